"""The Admin window: a list of pages beside the chosen one. To add a page, add a line to `_pages`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from handrail.ui.access import order_tab_stops, scroll_to_focus, wrap_focus
from handrail.ui.admin.connections import ConnectionsPage, entry_for
from handrail.ui.admin.editor import EditorPage
from handrail.ui.admin.insights import InsightsPage
from handrail.ui.admin.packs import PacksPage
from handrail.ui.driver import Driver
from handrail.ui.drops import Drops
from handrail.ui.icons import tinted_icon
from handrail.ui.widgets import Line, column, panel, row

P = TypeVar("P", bound=QWidget)

_LIST_WIDTH = 164


class AdminPage(NamedTuple):
    icon: str
    title: str
    make: Callable[..., QWidget]
    """Called when the page is first shown. Slow work goes to `Driver.chores`."""


class AdminWindow(QWidget):
    def __init__(self, driver: Driver, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(self.tr("Handrail Admin"))
        self.setMinimumSize(parent.minimumSize())
        self.resize(QSize(1240, 780).boundedTo(self.screen().availableSize() * 0.92))
        self._driver = driver
        self._made: dict[object, QWidget] = {}
        self.stack, self.contents = QStackedWidget(), QListWidget()
        self.contents.setProperty("look", "pages")
        self.contents.ensurePolished()  # or its rows are placed without their padding
        self.contents.setAccessibleName(self.tr("Admin pages"))
        for number, page in enumerate(self._pages()):
            QListWidgetItem(tinted_icon(page.icon), page.title, self.contents)
            shortcut = QShortcut(QKeySequence(f"Ctrl+{number + 1}"), self)
            shortcut.activated.connect(lambda number=number: self.contents.setCurrentRow(number))
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.close)
        heading = row(Line(self.tr("Admin"), "heading"), margins=(9, 0, 0, 0))
        side = panel(column(heading, self.contents, gap=14, margins=(8, 22, 8, 8)), "left")
        side.setFixedWidth(_LIST_WIDTH)
        self.setLayout(row(side, self.stack, gap=0))
        self.contents.currentRowChanged.connect(self._show_page)
        self.contents.setCurrentRow(0)
        Drops(self, lambda paths: self.take_file(paths[0]))

    def take_file(self, path: Path) -> None:
        """A description or a spreadsheet to connect, or else a pack."""
        if entry := entry_for(path):
            self.turn_to(ConnectionsPage).add(entry)
        else:
            self.turn_to(PacksPage).import_pack(path)

    def edit_draft(self, routine: Mapping[str, Any]) -> None:
        self.turn_to(EditorPage).take_draft(routine)

    def turn_to(self, kind: type[P]) -> P:
        self.contents.setCurrentRow([page.make for page in self._pages()].index(kind))
        return cast(P, self.stack.currentWidget())

    def _pages(self) -> list[AdminPage]:
        return [
            AdminPage("pack", self.tr("Packs"), PacksPage),
            AdminPage("edit", self.tr("Editor"), EditorPage),
            AdminPage("plug", self.tr("Connections"), ConnectionsPage),
            AdminPage("chart", self.tr("Insights"), InsightsPage),
        ]

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_tab_stops(self)
        moved = wrap_focus(self, forwards) or super().focusNextPrevChild(forwards)
        scroll_to_focus(self)
        return moved

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.layout():
            for number, page in enumerate(self._pages()):
                self.contents.item(number).setIcon(tinted_icon(page.icon))

    def _show_page(self, number: int) -> None:
        self.stack.setCurrentWidget(self._page(self._pages()[number].make))

    def _page(self, kind: Callable[..., P]) -> P:
        if kind not in self._made:
            # Proposals change the pack that is open in the editor.
            shared = [self._page(EditorPage).work] if kind is InsightsPage else []
            self._made[kind] = kind(self._driver, *shared)
            self.stack.addWidget(page := self._made[kind])
            if isinstance(page, ConnectionsPage):
                page.to_draft.connect(lambda name, tools: self.turn_to(EditorPage).draft_for(name, tools))
        return cast(P, self._made[kind])
