"""A new chat: what the packs say about the user, then their routines as cards with a sample request."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from handrail.ui.widgets import STRETCH, Callout, Page, Part, RichButton, Text, column, discard, panel

if TYPE_CHECKING:
    from handrail.assistant.home import HomeCard
    from handrail.wiring import RoutineCard

_TWO_COLUMNS_FROM = 520
_MOST_LINES = 7


class Welcome(Page):
    def __init__(self, send: Callable[[str], None]) -> None:
        self._greeting, self._lead = Text(look="title"), Text(look="muted")
        self._notices, self._home, self._grid = column(), QGridLayout(), QGridLayout()
        self._home.setSpacing(8)
        self._grid.setSpacing(8)
        heading = column(self._greeting, self._lead, gap=6, margins=(0, 0, 0, 8))
        parts: list[Part] = [STRETCH, heading, self._notices, self._home, self._grid, STRETCH]
        super().__init__(column(*parts, margins=(0, 28, 0, 12)))
        self._send = send
        self._routines: Sequence[RoutineCard] = []
        self._cards: list[QWidget] = []
        self._facts: list[QWidget] = []
        self._shown: Sequence[HomeCard] = []
        self._callouts: dict[str, QWidget] = {}
        self._columns = 2

    def greet(self, name: str, routines: "Sequence[RoutineCard]", loading: bool) -> None:
        self._greeting.setText(self.tr("Hello, {0}").format(name) if name else self.tr("Hello"))
        lead = self.tr("Ask in your own words, or pick an errand. You approve each change before it is made.")
        if not routines:
            lead = self.tr("No routines are installed yet. Ask your admin for your company's pack.")
        if not routines and loading:
            lead = self.tr("Handrail is getting ready. You can type your request now.")
        self._lead.setText(lead)
        if routines != self._routines:
            for card in self._cards:
                discard(card)
            self._routines, self._cards = routines, [self._card(routine) for routine in routines]
            self._arrange()

    def show_home(self, cards: "Sequence[HomeCard]") -> None:
        if cards != self._shown:
            for each in self._facts:
                discard(each)
            self._shown, self._facts = cards, list(map(self._fact, cards))
            self._home.setContentsMargins(0, 0, 0, 12 * bool(cards))
            self._arrange()

    def show_notices(self, notices: list[str]) -> None:
        for notice in self._callouts.keys() - notices:
            discard(self._callouts.pop(notice))
        for notice in notices:
            if notice not in self._callouts:
                self._callouts[notice] = Callout("info", "muted", notice)
                self._notices.addWidget(self._callouts[notice])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        columns = 2 if self.width() >= _TWO_COLUMNS_FROM else 1
        if columns != self._columns:
            self._columns = columns
            self._arrange()

    def _card(self, routine: "RoutineCard") -> QWidget:
        parts = [Text(routine.name, "strong"), Text(routine.description, "small")]
        parts += [Text(f"“{sample}”", "sample") for sample in routine.samples[:1]]
        content = column(*parts, STRETCH, gap=3, margins=(14, 11, 14, 9))
        card = RichButton(routine.name, content, lambda: self._send(f"/{routine.id}"), "card")
        card.setAccessibleDescription(routine.description)
        return card

    def _fact(self, card: "HomeCard") -> QWidget:
        lines = card.reply.text.splitlines() if card.reply else [self.tr("Not available just now.")]
        lines[_MOST_LINES:] = ["…"] * (len(lines) > _MOST_LINES)
        text = Text("\n".join(re.sub("^- ", "• ", line) for line in lines))
        return panel(
            column(Text(card.title, "strong"), text, STRETCH, gap=4, margins=(14, 11, 14, 9)), "accent"
        )

    def _arrange(self) -> None:
        for grid, cards in ((self._home, self._facts), (self._grid, self._cards)):
            grid.setColumnStretch(0, 1)
            grid.setColumnStretch(1, self._columns - 1)
            for number, card in enumerate(cards):
                grid.removeWidget(card)
                grid.addWidget(card, *divmod(number, self._columns))
