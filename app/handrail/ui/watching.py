"""Keeps the home's cards fresh, and tells of decisions on the user's requests."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QProcess, QTimer, Signal
from PySide6.QtWidgets import QSystemTrayIcon

from handrail.dialogue import events as ev
from handrail.ui.chat_source import Phase
from handrail.ui.driver import Driver
from handrail.ui.icons import app_icon

if TYPE_CHECKING:
    from handrail.assistant.home import Look

LOOK_MILLISECONDS = 5 * 60 * 1000
_SETTLE_MILLISECONDS = 300


class Watching(QObject):
    looked = Signal(object)
    """The home's cards."""

    def __init__(self, driver: Driver, parent: QObject) -> None:
        super().__init__(parent)
        self._driver, self._is_due = driver, True
        self._tray = QSystemTrayIcon(app_icon(), self)
        self.timer = QTimer(self, interval=LOOK_MILLISECONDS)
        self.timer.timeout.connect(self._fall_due)
        self.timer.start()
        self._soon = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._soon.timeout.connect(self._look)
        driver.phase_changed.connect(self._soon.start)
        driver.conversation_replaced.connect(self._fall_due)
        driver.packs_changed.connect(self._fall_due)
        driver.event_applied.connect(self._note)

    def _note(self, event: ev.Event) -> None:
        # A new request must be seen undecided, for its decision to be news.
        if isinstance(event, ev.RoutineFinished):
            self._fall_due()

    def _fall_due(self) -> None:
        self._is_due = True
        self._soon.start()

    def _look(self) -> None:
        if self._is_due and self._driver.phase is Phase.READY:
            self._is_due = False
            self._driver.look_around(self._show, self._fall_due)

    def _show(self, look: "Look") -> None:
        if look.cards or self._driver.conversation.is_blank:
            self.looked.emit(look.cards)
        for decision in look.decisions:
            self._driver.notify(decision)
        if look.decisions:
            self._notify("\n".join(look.decisions).replace("<", "‹"))  # some desktops read it as markup

    def _notify(self, text: str) -> None:
        if QSystemTrayIcon.isSystemTrayAvailable():
            self._tray.show()
            self._tray.showMessage("Handrail", text)
        else:  # as on GNOME
            QProcess.startDetached("notify-send", ["--app-name=Handrail", "--", "Handrail", text])
