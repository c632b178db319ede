"""Everything inside the window: history, chat and tracker, between a title line and a status line."""

from collections.abc import Callable

from PySide6.QtCore import QDate, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from handrail.dialogue import events as ev
from handrail.ui.access import announce
from handrail.ui.chat import Chat
from handrail.ui.chat_source import Phase
from handrail.ui.driver import Driver
from handrail.ui.history import History
from handrail.ui.icons import Icon
from handrail.ui.setup import ModelSetup, StartFailure
from handrail.ui.tracker import Tracker
from handrail.ui.widgets import STRETCH, IconButton, Line, column, panel, plain_tooltip, row
from handrail.ui.wording import device_text

_BOTH_PANES_FROM = 1100


class Workspace(QFrame):
    def __init__(
        self,
        driver: Driver,
        open_settings: Callable[[], None],
        open_admin: Callable[[], object],
        today: Callable[[], QDate],
    ) -> None:
        super().__init__()
        self._driver = driver
        self._chat_tools: list[IconButton] = []
        internals = driver.settings.show_internals
        self.history, self.tracker = History(driver), Tracker(internals)
        self.chat = Chat(driver, self._show_run, today, internals)
        self.setup, self.failure = ModelSetup(driver), StartFailure(driver.start, open_settings)
        self._wanted: list[QWidget] = [self.tracker, self.history]
        """The side panes that are switched on. With room for only one, the last wins."""
        self._pages = QStackedWidget()
        for page in (self.chat, self.setup, self.failure):
            self._pages.addWidget(page)
        middle = panel(
            column(self._title_line(open_settings, open_admin), self._pages, self._status_line(), gap=0)
        )
        self.setLayout(row(self.history, middle, self.tracker, gap=0))
        self._shortcut("Ctrl+F", self._find)
        self._shortcut("Ctrl+L", self.chat.setFocus)
        self._redraw = QTimer(self, singleShot=True, interval=30)  # once for a burst of events
        self._redraw.timeout.connect(self._follow)
        self.tracker.step_selected.connect(self.chat.transcript.reveal)
        self.history.listed.connect(self._show_title)
        driver.phase_changed.connect(self._show_phase)
        driver.status_changed.connect(self._show_status)
        driver.conversation_replaced.connect(self._follow)
        driver.event_applied.connect(self._note_event)
        self._follow()
        self._show_phase()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._driver.phase is Phase.WORKING:
            self._driver.stop()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_panes()

    def _title_line(self, open_settings: Callable[[], None], open_admin: Callable[[], object]) -> QFrame:
        self._title = Line(look="strong")
        self._title.setContentsMargins(8, 0, 8, 0)
        self.demo = Line(self.tr("Demo company"), "badge")
        self.demo.setMinimumWidth(0)
        explanation = self.tr("Made-up people and data. Nothing here reaches a real HR or finance system.")
        self.demo.setToolTip(plain_tooltip(explanation))
        self.demo.setAccessibleDescription(explanation)
        line = row(
            self._tool("left-pane", self.tr("History"), "Ctrl+B", lambda: self._toggle(self.history)),
            self._tool("plus", self.tr("New chat"), "Ctrl+N", self._new_chat),
            gap=4,
            margins=(8, 8, 8, 8),
        )
        line.addWidget(self._title, 1)
        line.addWidget(self.demo, 0, Qt.AlignmentFlag.AlignVCenter)
        line.addWidget(self._tool("admin", self.tr("Admin"), "Ctrl+Shift+A", open_admin))
        line.addWidget(self._tool("settings", self.tr("Settings"), "Ctrl+,", open_settings))
        line.addWidget(
            self._tool("right-pane", self.tr("Steps"), "Ctrl+T", lambda: self._toggle(self.tracker))
        )
        return panel(line, "title-line")

    def _status_line(self) -> QFrame:
        self.model = Line(look="small")
        return panel(row(STRETCH, Icon("model", side=14), self.model, STRETCH, gap=6, margins=(12, 0, 12, 8)))

    def _tool(self, icon: str, name: str, keys: str, action: Callable[[], object]) -> IconButton:
        button = IconButton(icon, name, action)
        shown = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
        button.setToolTip(plain_tooltip(f"{name} ({shown})"))
        QShortcut(QKeySequence(keys), button).activated.connect(action)  # works only while the button shows
        if icon not in ("admin", "settings"):
            self._chat_tools.append(button)
        return button

    def _shortcut(self, keys: str, action: Callable[[], None]) -> None:
        QShortcut(QKeySequence(keys), self).activated.connect(action)

    def _new_chat(self) -> None:
        self._driver.new_conversation()
        self.chat.setFocus()

    def _find(self) -> None:
        self._open_pane(self.history)
        self.history.search.setFocus()
        self.history.search.selectAll()

    def _show_run(self, run: str) -> None:
        self._open_pane(self.tracker)
        self.tracker.show_run(self._driver.conversation.runs[run])

    def _toggle(self, pane: QWidget) -> None:
        if pane.isVisible():
            self._wanted.remove(pane)
            self._place_panes()
        else:
            self._open_pane(pane)

    def _open_pane(self, pane: QWidget) -> None:
        self._wanted = [*(other for other in self._wanted if other is not pane), pane]
        self._place_panes()

    def _place_panes(self) -> None:
        shown = self._wanted if self.width() >= _BOTH_PANES_FROM else self._wanted[-1:]
        chatting = self._pages.currentWidget() is self.chat
        for button in self._chat_tools:
            button.setVisible(chatting)
        for pane in (self.history, self.tracker):
            pane.setVisible(chatting and pane in shown)

    def _note_event(self, event: ev.Event) -> None:
        if isinstance(event, ev.Waiting | ev.ReplySoFar):
            return
        run = self._driver.conversation.active
        begins = isinstance(event, ev.RoutineStarted) or (run is not None and event is run.started)
        if begins and self.tracker in self._wanted:
            self._open_pane(self.tracker)
        if not self._redraw.isActive():
            self._redraw.start()

    def _follow(self) -> None:
        self.tracker.follow(self._driver.conversation)

    def _show_phase(self) -> None:
        driver = self._driver
        pages = {Phase.NO_MODEL: self.setup, Phase.INSTALLING: self.setup, Phase.FAILED: self.failure}
        page = pages.get(driver.phase, self.chat)
        if page is not self._pages.currentWidget():
            self._pages.setCurrentWidget(page)
            self._place_panes()
            page.setFocus()
        if page is self.setup:
            self.setup.refresh()
        self.failure.problem.setText(driver.problem)
        if driver.problem:
            announce(self, driver.problem)
        self._show_status()
        self._show_title()

    def _show_title(self) -> None:
        title = self.history.titles.get(self._driver.conversation_id or "", self.tr("New chat"))
        self._title.setText(title if self._pages.currentWidget() is self.chat else "Handrail")

    def _show_status(self) -> None:
        status, phase = self._driver.status, self._driver.phase
        self.demo.setVisible(bool(status and status.demo))
        if status:
            self.model.setText(f"{status.model} · {device_text(status.device)}")
        else:
            self.model.setText(
                self.tr("Starting…") if phase is Phase.LOADING else self.tr("No model is loaded")
            )
        self.model.setToolTip(plain_tooltip(self.model.text()))  # a GPU's name may not fit
