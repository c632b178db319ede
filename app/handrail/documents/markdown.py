"""Markdown as blocks. It is rendered first, so that its own markup and the HTML in it are read alike."""

import html
import re
from collections import Counter

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from handrail.documents.blocks import Block
from handrail.documents.html_blocks import NOTE_TAG, html_blocks
from handrail.documents.typed_marks import NOTE_MARK, RAISED, STRUCK

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n\w[\w-]*:.*?\n---[ \t]*\n", re.DOTALL)
_NOTE = re.compile(rf"(?m)^ {{0,3}}{NOTE_MARK.pattern}:(.*(?:\n(?! *(?:$|\[\^|#)).*|\n+(?: {{4}}|\t).*)*)")
_TYPED = ((STRUCK, ""), (NOTE_MARK, f'<{NOTE_TAG} id="{{}}"/>'), (RAISED, "<sup>{}</sup>"))


def markdown_blocks(text: str) -> list[Block]:
    parser = MarkdownIt("commonmark").enable("table")
    parser.inline.ruler.before("link", "typed_mark", _typed_mark)
    text = _FRONT_MATTER.sub("", text.replace("\0", ""))
    uses = Counter(NOTE_MARK.findall(text))
    notes: dict[str, list[Block]] = {}

    def lift(note: re.Match[str]) -> str:
        if uses[note[1]] == 1:  # nothing points to it, so it is read where it stands
            return f"\n{note[2].strip()}\n"
        notes[note[1]] = html_blocks(parser.renderInline(note[2]), {})
        return ""

    tokens = parser.parse(_NOTE.sub(lift, text))
    for item in (token for token in tokens if token.type == "list_item_open"):
        item.attrSet("value", item.info)  # the number as typed, by which other clauses refer to it
    return html_blocks(parser.renderer.render(tokens, parser.options, {}), notes)


def _typed_mark(state: StateInline, silent: bool) -> bool:
    # A link's label is scanned silently, and there a note mark must count as brackets.
    for pattern, markup in _TYPED[:1] if silent else _TYPED:
        if match := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push("html_inline", "", 0).content = markup.format(*map(html.escape, match.groups()))
            state.pos = match.end()
            return True
    return False
