"""The top-level window. It applies the theme and the language, and outlives a change of either."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QDate, QLocale, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QWidget

from handrail.dialogue.events import Question
from handrail.ui.access import order_tab_stops, scroll_to_focus, wrap_focus
from handrail.ui.driver import Driver
from handrail.ui.drops import Drops
from handrail.ui.icons import app_icon
from handrail.ui.language import Translations
from handrail.ui.theme import apply_theme
from handrail.ui.watching import Watching
from handrail.ui.widgets import column, discard
from handrail.ui.workspace import Workspace

if TYPE_CHECKING:
    from handrail.ui.admin.window import AdminWindow

_FOR_THE_ADMIN = (".zip", ".yaml", ".yml", ".json")


class Window(QWidget):
    def __init__(
        self, app: QApplication, driver: Driver, today: Callable[[], QDate] = QDate.currentDate
    ) -> None:
        super().__init__()
        self._app, self.driver, self._today = app, driver, today
        self.admin: AdminWindow | None = None
        self.setWindowTitle("Handrail")
        self.setWindowIcon(app_icon())
        self.setMinimumSize(860, 560)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() * 0.92))
        self._translations = Translations(self)
        self._apply_theme()
        self._translations.use(driver.settings.locale)
        self._layout = column()
        self.setLayout(self._layout)
        self.watching = Watching(driver, self)
        self._build()
        Drops(self, self._take_files)
        app.styleHints().colorSchemeChanged.connect(self._apply_theme)
        driver.session_opened.connect(self._take_up_settings)

    def open_settings(self) -> None:
        from handrail.ui.settings_dialog import SettingsDialog  # not needed to show the window

        dialog = SettingsDialog(self.driver, self)
        dialog.saved.connect(self._settings_saved)
        dialog.open()

    def open_admin(self) -> "AdminWindow":
        from handrail.ui.admin.window import AdminWindow  # not needed to show the window

        self.admin = self.admin or AdminWindow(self.driver, self)
        if self.admin.isVisible():
            _bring_forward(self.admin)
        self.admin.show()
        return self.admin

    def bring_forward(self) -> None:
        _bring_forward(self)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_tab_stops(self)
        moved = wrap_focus(self, forwards) or super().focusNextPrevChild(forwards)
        scroll_to_focus(self)
        return moved

    def closeEvent(self, event: QCloseEvent) -> None:
        self.driver.stop()
        if self.admin:
            self.admin.close()
        super().closeEvent(event)

    def _take_files(self, paths: list[Path]) -> None:
        """A pack or a description is for the Admin window, unless a question is waiting for a file."""
        asked = [each.event for each in self.driver.conversation.entries[-1:] if each.state == "open"]
        is_wanted = any(isinstance(each, Question) and each.kind == "file" for each in asked)
        if not is_wanted and (paths[0].is_dir() or paths[0].suffix.lower() in _FOR_THE_ADMIN):
            self.open_admin().take_file(paths[0])
        else:
            self.workspace.chat.attach(list(map(str, paths)))

    def _build(self) -> None:
        self.setLocale(QLocale())
        self._internals = self.driver.settings.show_internals
        self.workspace = Workspace(self.driver, self.open_settings, self.open_admin, self._today)
        self.workspace.tracker.draft_wanted.connect(lambda run: self.open_admin().edit_draft(run.draft))
        self.watching.looked.connect(self.workspace.chat.welcome.show_home)
        self._layout.addWidget(self.workspace)
        self.workspace.chat.setFocus()

    def _apply_theme(self) -> None:
        apply_theme(self._app, self.driver.settings.theme)

    def _settings_saved(self, changes: dict[str, Any]) -> None:
        settings = self.driver.settings
        if "user.id" in changes:
            changes = changes | {"user": settings.user.model_copy(update={"id": changes["user.id"]})}
        self.driver.settings = settings.model_copy(
            update={key: each for key, each in changes.items() if "." not in key}
        )
        self._take_up_settings()
        if changes.keys() - {"theme", "show_internals"}:
            self.driver.start()

    def _take_up_settings(self) -> None:
        self._apply_theme()
        if (
            self._translations.use(self.driver.settings.locale)
            or self._internals != self.driver.settings.show_internals
        ):
            draft = self.workspace.chat.composer.editor.toPlainText()
            discard(self.workspace)
            if self.admin:
                self.admin.close()
                self.admin = None  # not deleted: its work in the background may still call back
            self._build()
            self.workspace.chat.composer.editor.insertPlainText(draft)


def _bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
