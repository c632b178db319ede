"""A reply's sources: chips that open the passage, with the quote marked."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from handrail.ui.access import announce
from handrail.ui.icons import Icon
from handrail.ui.marked_text import MarkedText, Piece
from handrail.ui.widgets import Line, RichButton, Text, chip_lines, column, panel, row

Citation = Mapping[str, str]


def citation_title(citation: Citation) -> str:
    return " · ".join(filter(None, [citation.get("source"), citation.get("place")]))


def around_quote(citation: Citation) -> tuple[str, str, str]:
    """The passage before the quote, the quote, and the rest. Line breaks may differ between the two."""
    quote, passage = citation.get("quote", ""), citation.get("passage", "")
    if found := re.search(r"\s*".join(map(re.escape, "".join(quote.split()))), passage):
        return passage[: found.start()], found[0], passage[found.end() :]
    return "", quote, passage and f"\n\n{passage}"


class Passage(MarkedText):
    def show_citation(self, citation: Citation) -> None:
        before, quote, after = around_quote(citation)
        self.show_pieces([Piece(before), Piece(quote, marked=True), Piece(after)])


class Citations(QFrame):
    def __init__(self, citations: Sequence[Citation]) -> None:
        super().__init__()
        self._chips: list[RichButton] = []
        for citation in citations:
            title = citation_title(citation)
            content = row(Icon("document", side=14), Line(title, "small"), gap=4, margins=(8, 4, 10, 4))
            action = partial(self._toggle, len(self._chips), citation)
            self._chips.append(RichButton(self.tr("Source: {0}").format(title), content, action, "source"))
            self._chips[-1].setCheckable(True)
        self._title, self.passage = Text(look="small"), Passage()
        self._card = panel(column(self._title, self.passage, gap=4, margins=(14, 10, 14, 12)), "card")
        lines = chip_lines(list(zip(map(citation_title, citations), self._chips, strict=True)), 60)
        self.setLayout(column(*lines, self._card, gap=6))
        self._card.hide()

    def _toggle(self, number: int, citation: Citation) -> None:
        for at, chip in enumerate(self._chips):
            chip.setChecked(at == number and chip.isChecked())
        self._title.setText(citation_title(citation))
        self.passage.show_citation(citation)
        self._card.setVisible(self._chips[number].isChecked())
        if self._card.isVisible():
            announce(self, self.passage.accessibleName())
