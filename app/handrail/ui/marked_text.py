"""Text with some of its words marked."""

import html
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel

from handrail.ui.theme import current_theme
from handrail.ui.widgets import Text, breakable


class Piece(NamedTuple):
    text: str
    marked: bool = False


class MarkedText(Text):
    """All of the text is escaped, so the marks are the only markup."""

    def __init__(self) -> None:
        self._pieces: Sequence[Piece] = ()
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)

    def show_pieces(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        self.setAccessibleName("".join(piece.text for piece in pieces))
        self._draw()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._pieces:
            self._draw()

    def _draw(self) -> None:
        theme = current_theme()
        mark = f'<b style="color: {theme.accent}; background-color: {theme.accent_tint}">{{}}</b>'
        body = "".join(
            (mark if marked else "{}").format(html.escape(breakable(text))) for text, marked in self._pieces
        )
        QLabel.setText(self, f'<p style="white-space: pre-wrap">{body}</p>')
