"""Markdown that can load nothing, open nothing and hide nothing."""

import html
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from handrail.exporting import markdown_text
from handrail.ui.widgets import Text, breakable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Links, images and HTML have no rule here, so they stay the text they were written as.
_RULES = ["backticks", "emphasis", "escape", "fence", "heading", "list", "newline", "table"]
_LISTS = ("bullet_list_open", "ordered_list_open")
_EMPHASES = ("em_open", "em_close", "strong_open", "strong_close")
_TAGS = {
    "table_open": '<table cellspacing="0" cellpadding="4">',
    "th_open": '<th align="left">',
    "list_item_open": '<li style="margin-bottom: 3px">',
    "heading_open": "<p><b>",
    "heading_close": "</b></p>",
}


def to_html(text: str, markdown: str | None = None) -> str:
    """Only an author's own marks are Markdown. Any other text may hold users' and tools' words."""
    return str(_parser().render(markdown or markdown_text(text))).rstrip()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # not needed before the first reply

    parser = MarkdownIt("zero", {"breaks": True}).enable(_RULES)
    for name in (*_TAGS, *_LISTS, *_EMPHASES, "text", "fence"):
        parser.add_render_rule(name, _render)
    return parser


def _render(_renderer: Any, tokens: "Sequence[Token]", index: int, *_: Any) -> str:
    token = tokens[index]
    if token.type in _TAGS:
        return _TAGS[token.type]
    if token.type in _LISTS:
        start = token.attrs.get("start", 1)
        return f'<{token.tag} start="{start}" style="-qt-list-indent: 0; margin-left: 26px">'
    if token.type == "text":
        return html.escape(breakable(token.content))
    if token.type == "fence":
        code = html.escape(breakable(f"{token.info}\n{token.content}".strip("\n")))
        return f'<pre style="white-space: pre-wrap">{code}</pre>'
    if token.markup == "**":
        return "<b>" if token.nesting > 0 else "</b>"
    return token.markup  # `2*3*4` and `_draft_` are more often data than italics


class Markdown(Text):
    def __init__(self, text: str, markdown: str | None = None) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.show_markdown(text, markdown)

    def show_markdown(self, text: str, markdown: str | None = None) -> None:
        self.setAccessibleName(text)
        QLabel.setText(self, text and to_html(text, markdown))
