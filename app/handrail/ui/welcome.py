"""A new chat: the installed routines as cards with a sample request."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from handrail.ui.widgets import STRETCH, Callout, Page, Part, RichButton, Text, column, discard

if TYPE_CHECKING:
    from handrail.wiring import RoutineCard

_TWO_COLUMNS_FROM = 520


class Welcome(Page):
    def __init__(self, send: Callable[[str], None]) -> None:
        self._greeting, self._lead = Text(look="title"), Text(look="muted")
        self._notices, self._grid = column(), QGridLayout()
        self._grid.setSpacing(8)
        heading = column(self._greeting, self._lead, gap=6, margins=(0, 0, 0, 8))
        parts: list[Part] = [STRETCH, heading, self._notices, self._grid, STRETCH]
        super().__init__(column(*parts, margins=(0, 28, 0, 12)))
        self._send = send
        self._routines: Sequence[RoutineCard] = []
        self._cards: list[QWidget] = []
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

    def _arrange(self) -> None:
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, self._columns - 1)
        for number, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(number, self._columns))
