"""A web page, or rendered Markdown with whatever HTML was typed in it, as blocks."""

import re
from dataclasses import dataclass
from html import unescape
from html.parser import HTMLParser

from handrail.documents.blocks import MINOR_HEADING, Block, Kind, Unreadable, could_be_heading, row_of, tidy
from handrail.documents.raised import lowered, raised

NOTE_TAG = "note-mark"
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_CELLS = {"td", "th"}
_BLOCKS = {
    *_HEADINGS,
    *("p", "div", "pre", "blockquote", "section", "details", "summary", "center", "dt", "dd", "hr"),
    *(
        "ul",
        "ol",
        "li",
        "table",
        "caption",
        "tr",
        "figcaption",
        "main",
        "article",
        "header",
        "footer",
        "aside",
    ),
}
_EMPTY = {"br", "hr", "img", "input", "col", "wbr", "meta", "link", NOTE_TAG}
_UNSHOWN = {"del", "s", "strike", "rt", "nav", "svg", "template", "noscript", "select", "button"}
_STYLED = (
    (r"line-through|display\s*:\s*none|visibility\s*:\s*hidden", "del"),
    (r"vertical-align\s*:\s*super", "sup"),
    (r"vertical-align\s*:\s*sub", "sub"),
)
# Unclosed, as in "Dear <title>", the tags of the second kind would swallow the rest of the document.
_NOT_TEXT = re.compile(
    r"(?is)<!--.*?(?:-->|\Z)|<(script|style)\b.*?</\1>"
    r"|</?(?:script|style|title|textarea|xmp|iframe|noembed|noframes|plaintext)\b[^<>]*>"
)


@dataclass
class _Open:
    tag: str
    acts_as: str
    span: tuple[int, int]
    """A cell's columns and rows."""


def page_blocks(markup: str) -> list[Block]:
    title = re.search(r"(?is)<title\b[^>]*>(.*?)</title>", markup)
    blocks = html_blocks(markup.replace(title[0], "") if title else markup, {})
    if not blocks:
        raise Unreadable("it holds no text. If a script fills the page, print it to a PDF.")
    is_titled = any(each.kind == "heading" and each.level == 1 for each in blocks)
    return blocks if is_titled or not title else [Block("heading", tidy(unescape(title[1])), 1), *blocks]


def html_blocks(markup: str, notes: dict[str, list[Block]]) -> list[Block]:
    reader = _Reader(notes)
    text = _NOT_TEXT.sub("", markup).replace("<![", "&lt;![")  # the parser raises on a malformed one
    reader.feed(f"<body>{text}</body>")
    reader.close()
    return reader.blocks


class _Reader(HTMLParser):
    def __init__(self, notes: dict[str, list[Block]]) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._notes, self._noted = notes, list[Block]()
        self._open: list[_Open] = []
        self._text, self._number, self._all_bold = "", "", True
        self._cells: list[str] = []
        self._from_above: dict[int, list[str]] = {}
        """By column, the text of a merged cell once for each row that it still covers."""
        self._has_header = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == NOTE_TAG and not self._inside(_UNSHOWN):
            self._noted += self._notes.pop(given.get("id", ""), [])
            self._text += raised("*")
        elif tag == "br":
            self._text += "\n"
        elif tag in (*_CELLS, "tr", "li"):
            self._close_sibling(tag)
        if tag in _BLOCKS:
            self._end_block()
        if tag == "li":
            self._number = f"{given['value']}. " if given.get("value") else ""
        elif tag == "table" and not self._inside(_CELLS):
            self._has_header, self._from_above = False, {}
        if tag not in _EMPTY:
            styled = (like for pattern, like in _STYLED if re.search(pattern, given.get("style", ""), re.I))
            span = _count(given.get("colspan", "")), _count(given.get("rowspan", ""))
            self._open.append(_Open(tag, "del" if "hidden" in given else next(styled, tag), span))

    def handle_endtag(self, tag: str) -> None:
        """Also ends what was left open inside it."""
        while any(each.tag == tag for each in self._open):
            last = self._open[-1]
            is_nested = sum(each.tag in _CELLS for each in self._open) > (last.tag in _CELLS)
            if last.tag in _CELLS and not is_nested:
                self._end_cell(*last.span)
            elif last.tag == "tr" and not is_nested:
                self._end_row()
            elif last.tag in (*_BLOCKS, *_CELLS, "body"):
                self._end_block()
            if self._open.pop().tag == tag:
                break

    def handle_data(self, data: str) -> None:
        if self._inside(_UNSHOWN):
            return
        is_linked_mark = self._inside({"a"}) and data.isdigit() and re.search(r"[^\s$€£¥]\Z", self._text[-1:])
        if self._inside({"sup"}) or is_linked_mark:
            self._text += raised(data)
        else:
            self._text += lowered(data) if self._inside({"sub"}) else data
            self._all_bold &= not data.strip() or self._inside({"strong", "b"})

    def _inside(self, tags: set[str]) -> bool:
        return any(each.tag in tags or each.acts_as in tags for each in self._open)

    def _close_sibling(self, tag: str) -> None:
        """HTML lets the end tags of cells, rows and items be left out."""
        for each in reversed(self._open):
            if each.tag in ("table", "ul", "ol"):
                return
            if each.tag == tag or {each.tag, tag} <= _CELLS:
                return self.handle_endtag(each.tag)

    def _end_block(self) -> None:
        if self._inside(_CELLS):
            self._text += "\n"
            return
        text, all_bold = tidy(self._text), self._all_bold
        self._text, self._all_bold = "", True
        if heading := next((each.tag for each in self._open if each.tag in _HEADINGS), None):
            self._add("heading", text, int(heading[1]))
        elif self._inside({"li"}):
            self._add("item", text and self._number + text)
        elif all_bold and could_be_heading(text):
            self._add("heading", text, MINOR_HEADING)
        else:
            self._add("paragraph", text)
        if text or not self._inside({"li"}):
            self._number = ""

    def _end_cell(self, columns: int, rows: int) -> None:
        self._fill_from_above()
        for _ in range(columns):
            self._from_above[len(self._cells)] = [self._text] * (rows - 1)
            self._cells.append(self._text)
        self._text, self._all_bold = "", True

    def _end_row(self) -> None:
        self._fill_from_above()
        self._add("row" if self._has_header else "header", row_of(self._cells))
        self._cells, self._has_header = [], True

    def _fill_from_above(self) -> None:
        while waiting := self._from_above.get(len(self._cells)):
            self._cells.append(waiting.pop())

    def _add(self, kind: Kind, text: str, level: int = 0) -> None:
        if text:
            self.blocks.append(Block(kind, text, level, notes=tuple(self._noted)))
            self._noted = []


def _count(value: str) -> int:
    return int(value) if re.fullmatch("[0-9]{1,3}", value) else 1
