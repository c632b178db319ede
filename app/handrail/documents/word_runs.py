"""The text of a Word paragraph as it reads once every change is accepted."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from docx.oxml.ns import qn

from handrail.documents.raised import lowered, raised
from handrail.documents.word_styles import Styles, is_on, position, size

_CHARACTERS = {
    qn("w:tab"): " ",
    qn("w:ptab"): " ",
    qn("w:br"): "\n",
    qn("w:cr"): "\n",
    qn("w:noBreakHyphen"): "-",
}
_SYMBOL_FONT = {"2D": "−", "A3": "≤", "B0": "°", "B1": "±", "B3": "≥", "B4": "×", "B8": "÷", "BB": "≈"}
_FORMULA_PARTS = {qn("m:sup"): "^({})", qn("m:sub"): "_({})", qn("m:d"): "({})", qn("m:rad"): "√({})"}
# A text box is stored twice, and `rt` is the pronunciation printed over Chinese characters.
_UNREAD = {
    *map(qn, ("w:del", "w:moveFrom", "w:rt")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
_NUDGE = 2
"""In half points. Files converted from PDF move ordinary text this far off the line."""


class Run(NamedTuple):
    element: Any
    text: str
    look: dict[str, str]


def children(parent: Any, *tags: str) -> Iterator[Any]:
    """Looks through wrappers, such as links, form fields and tracked insertions."""
    wanted = set(map(qn, tags))
    for child in parent:
        if child.tag in wanted:
            yield child
        elif child.tag not in _UNREAD:
            yield from children(child, *tags)


def shown_runs(paragraph: Any, styles: Styles) -> Iterator[Run]:
    for run in children(paragraph, "w:r", "m:oMath"):
        look = styles.look(run, paragraph)
        if not any(is_on(look, tag) for tag in ("w:vanish", "w:strike", "w:dstrike")):
            yield Run(run, _formula(run) if run.tag == qn("m:oMath") else _text(run), look)


def text_of(runs: list[Run]) -> str:
    # A paragraph may be moved as a whole, so the line is where its words stand.
    letters: Counter[float] = Counter()
    for run in runs:
        letters[position(run.look)] += sum(map(str.isalpha, run.text))
    heights = [position(run.look) for run in runs if run.text.strip()]
    line = 0 if 0 in heights else max(heights, key=lambda height: letters[height], default=0)
    largest = max((size(run.look) for run in runs if run.text.strip()), default=0)
    pieces = []
    for run in runs:
        nudge = 0 if size(run.look) < largest * 0.85 else _NUDGE
        alignment, height = run.look.get(qn("w:vertAlign")), position(run.look) - line
        if alignment == "superscript" or height > nudge:
            pieces.append(raised(run.text))
        else:
            pieces.append(lowered(run.text) if alignment == "subscript" or height < -nudge else run.text)
    return "".join(pieces)


def _text(run: Any) -> str:
    pieces = []
    for child in run:
        if child.tag == qn("w:t"):
            pieces.append(child.text or "")
        elif child.get(qn("w:customMarkFollows")) in ("1", "true", "on"):
            break
        elif child.tag == qn("w:sym"):
            is_known = child.get(qn("w:font")) == "Symbol"
            pieces.append(_SYMBOL_FONT.get(child.get(qn("w:char"), "")[-2:].upper() if is_known else "", " "))
        elif child.tag == qn("w:ruby"):
            pieces += map(_text, children(child, "w:r"))
        else:
            pieces.append(_CHARACTERS.get(child.tag, ""))
    return "".join(pieces)


def _formula(element: Any) -> str:
    """An equation on one line."""
    if element.tag == qn("m:t"):
        return element.text or ""
    text = "".join(_formula(child) for child in element if child.tag not in _UNREAD)
    if element.tag in (qn("m:num"), qn("m:den")):
        text = text if text.isalnum() else f"({text})"
        return f" {text}/" if element.tag == qn("m:num") else f"{text} "
    return _FORMULA_PARTS.get(element.tag, "{}").format(text) if text else ""
