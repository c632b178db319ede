"""Opens the window. The assistant is imported and started on a worker once the window is up."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, QTimer
from PySide6.QtWidgets import QApplication

from handrail import paths
from handrail.dialogue.events import Event
from handrail.errors import HandrailError
from handrail.settings import Settings, load_settings
from handrail.ui.chat_source import Phase
from handrail.ui.driver import Driver
from handrail.ui.single_instance import Doorbell, raise_running_window
from handrail.ui.window import Window

if TYPE_CHECKING:
    from handrail.wiring import Session

# The window's thread needs the interpreter back after each call into Qt. At the default of 5 ms, a busy
# worker would make a repaint of a few hundred calls take a second.
_SWITCH_SECONDS = 0.0002
_GRACE_SECONDS = 1.0


def run_window() -> int:
    app = application()
    if raise_running_window(paths.home_folder()):
        print("Handrail is already open; its window was brought forward.", file=sys.stderr)
        return 0
    window = make_window(app)
    doorbell = Doorbell(paths.home_folder(), window)
    doorbell.rung.connect(window.bring_forward)
    window.driver.session_opened.connect(doorbell.listen)
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: app.quit())
    heartbeat = QTimer(window, interval=250)  # Python sees a signal only when some Python runs
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    window.show()
    QTimer.singleShot(0, window.driver.start)
    try:
        return app.exec()
    finally:
        doorbell.close()
        if window.driver.phase is Phase.LOADING:
            _exit_soon()
        window.driver.close()


def _exit_soon() -> None:
    """Loading can't be interrupted and holds the home's lock. No data is lost, and the children end too."""
    timer = threading.Timer(_GRACE_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()


def application() -> QApplication:
    sys.setswitchinterval(_SWITCH_SECONDS)
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(["handrail"])
    app.setApplicationName("Handrail")
    app.setDesktopFileName("handrail")
    return app


def make_window(app: QApplication, today: date | None = None) -> Window:
    """Not yet shown or started. `today` fixes the date, for tests and screenshots."""

    def open_session(emit: Callable[[Event], None]) -> "Session":
        from handrail.wiring import Session

        return Session(emit, today=today)

    try:
        settings = load_settings(paths.home_folder(), paths.machine_folder())
    except HandrailError:
        settings = Settings()  # the session will meet the same error, and the window shows it
    return Window(
        app, Driver(open_session, settings), lambda: QDate(*(today or date.today()).timetuple()[:3])
    )
