"""Settings and status: the model, language, theme and connections."""

from collections.abc import Iterable
from operator import attrgetter

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QDialog, QGridLayout, QWidget

from handrail import paths
from handrail.errors import HandrailError
from handrail.models.calibrations import calibrations_of
from handrail.models.catalogue import load_catalogue
from handrail.models.library import installed_models
from handrail.models.progress import size_text
from handrail.settings_file import locked_keys, update_settings
from handrail.ui.driver import Driver
from handrail.ui.icons import Icon
from handrail.ui.problems import ProblemText
from handrail.ui.widgets import (
    STRETCH,
    TOP,
    Button,
    Callout,
    Field,
    Line,
    Note,
    Page,
    Part,
    Text,
    column,
    discard,
    labelled_values,
    panel,
    row,
)
from handrail.ui.wording import device_text, health_mark, value_text

_LOCALES = ("en_US", "en_GB", "zh_CN")
Options = list[tuple[str, str | bool | None]]


class SettingsDialog(QDialog):
    saved = Signal(object)
    """The new values of the keys that changed."""

    def __init__(self, driver: Driver, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(560, 560)
        self._driver = driver
        self.choosers: dict[str, QComboBox] = {}
        self._problem = ProblemText()
        self._failure = Callout("failed", "bad", self.tr("The settings were not saved"), self._problem)
        self._device, self._measured = Text(look="small"), Text(self._measurements(), "small")
        self._connections, self._health = column(), QWidget()
        self._connections.addWidget(self._health)
        body = column(
            Text(self.tr("Settings"), "title"),
            self._form(),
            self._failure,
            column(Text(self.tr("Connections"), "heading"), self._connections, margins=(0, 8, 0, 0)),
            *self._other_locked_settings(),
            STRETCH,
            gap=14,
            margins=(0, 20, 0, 12),
        )
        save = Button(self.tr("Save"), self._save, "primary")
        buttons = row(STRETCH, Button(self.tr("Cancel"), self.reject), save, margins=(24, 12, 24, 12))
        self.setLayout(column(Page(body), panel(buttons, "bottom"), gap=0))
        save.setDefault(True)
        self._failure.hide()
        driver.status_changed.connect(self._show_status)
        self._show_status()

    def _form(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(1, 1)
        themes: Options = [
            (self.tr("Like the system"), "system"),
            (self.tr("Light"), "light"),
            (self.tr("Dark"), "dark"),
        ]
        locales: Options = [(_locale_name(name), name) for name in _LOCALES]
        devices: Options = [(self.tr("GPU, if there is one"), True), (self.tr("CPU only"), False)]
        details: Options = [
            (self.tr("For employees"), False),
            (self.tr("For admins: tools, values and timings"), True),
        ]
        lines = [
            self._chooser("locale", self.tr("Language"), locales),
            self._chooser("theme", self.tr("Theme"), themes),
            self._chooser("show_internals", self.tr("Details"), details),
            self._chooser("model", self.tr("Model"), self._models()),
            self._chooser("gpu", self.tr("Runs on"), devices),
        ]
        lines.insert(0, self._own_id())
        for number, (label, control) in enumerate(lines):
            caption = Line(label, "muted")
            caption.setContentsMargins(0, 7, 0, 0)  # level with the control, also when a note is under that
            grid.addWidget(caption, number, 0, TOP)
            grid.addLayout(control, number, 1)
        grid.addWidget(self._device, len(lines), 1)
        grid.addWidget(self._measured, len(lines) + 1, 1)
        return grid

    def _own_id(self) -> tuple[str, QBoxLayout]:
        """Routines act for this employee."""
        user = self._driver.settings.user
        self._id = Field(self.tr("Employee ID"), user.id or "")
        self._id.setEnabled(not (user.id_from_login or "user" in locked_keys(paths.machine_folder())))
        locked = [] if self._id.isEnabled() else [Note("lock", self.tr("Set by your organisation"))]
        return self._id.accessibleName(), column(self._id, *locked, gap=3)

    def _chooser(self, key: str, label: str, options: Options) -> tuple[str, QBoxLayout]:
        current = getattr(self._driver.settings, key)
        if all(value != current for _, value in options):
            options.append((_locale_name(current) if key == "locale" else current, current))
        chooser = self.choosers[key] = QComboBox()
        chooser.setAccessibleName(label)
        chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for text, value in options:
            chooser.addItem(text, value)
        chooser.setCurrentIndex([value for _, value in options].index(current))
        if key in ("model", "gpu") and self._driver.settings.model_server:
            chooser.setEnabled(False)
            return label, column(chooser, Note("lock", self.tr("The model server decides this")), gap=3)
        if key not in locked_keys(paths.machine_folder()):
            return label, column(chooser)
        chooser.setEnabled(False)
        chooser.setAccessibleDescription(self.tr("Set by your organisation"))
        return label, column(chooser, Note("lock", self.tr("Set by your organisation")), gap=3)

    def _other_locked_settings(self) -> list[Part]:
        """Those with no control here, by their names in settings.toml."""
        settings = self._driver.settings
        keys = sorted(settings.locked - self.choosers.keys() - {"user", "model_server_key"})
        values = labelled_values((key, value_text(attrgetter(key)(settings))) for key in keys)
        note = Note("lock", self.tr("Set by your organisation"))
        return [panel(column(note, values, margins=(14, 12, 14, 12)), "card")] if keys else []

    def _models(self) -> Options:
        options: Options = [(self.tr("The best one installed"), None)]
        try:
            catalogue = load_catalogue()
            installed = installed_models(catalogue)
        except HandrailError:
            return options  # the window behind already says what is wrong
        options += [(model.name, key) for key, model in installed.items() if key != catalogue.embedder.id]
        for key, entry in catalogue.entries.items():
            if key not in installed and entry != catalogue.embedder:
                words = self.tr("{0} ({1} download)").format(entry.title, size_text(entry.download_size))
                options.append((words, key))
        return options

    def _measurements(self) -> str:
        """What calibration found for each installed model, so that a slow desk can choose."""
        try:
            catalogue = load_catalogue()
            models = [
                each for key, each in installed_models(catalogue).items() if key != catalogue.embedder.id
            ]
        except HandrailError:
            return ""
        lines = []
        for model in models:
            found = calibrations_of(model.path)
            for device, each in found.items():
                words = self.tr("{0}, {1}: {2} of {3} hard turns right, {4} s a turn")
                seconds = QLocale().toString(each.seconds, "f", 2)
                lines.append(
                    words.format(model.name, "GPU" if device else "CPU", each.right, each.turns, seconds)
                )
            lines += [] if found else [self.tr("{0}: measured once it is in use").format(model.name)]
        return "\n".join(lines)

    def _show_status(self) -> None:
        status = self._driver.status
        in_use = status and self.tr("In use now: {0}").format(device_text(status.device))
        self._device.setText(in_use or self.tr("No model is loaded"))
        lines = list(self._health_lines())
        discard(self._health)
        content = column(
            *lines or [Text(self.tr("No connections are set up."), "muted")], margins=(14, 12, 14, 12)
        )
        self._health = panel(content, "card")
        self._connections.addWidget(self._health)

    def _health_lines(self) -> Iterable[Part]:
        for name, health in self._driver.status.connections.items() if self._driver.status else ():
            mark = health_mark(health.state)
            yield row(Line(name), STRETCH, Icon(mark.icon, mark.tone, 16), Line(mark.words, "muted"), gap=6)
            if health.reason:
                yield ProblemText(health.reason, "small")

    def _save(self) -> None:
        chosen = {key: chooser.currentData() for key, chooser in self.choosers.items()}
        changes = {
            key: value for key, value in chosen.items() if value != getattr(self._driver.settings, key)
        }
        if (
            self._id.isEnabled()
            and (own_id := self._id.text().strip() or None) != self._driver.settings.user.id
        ):
            changes["user.id"] = own_id
        try:
            update_settings(paths.home_folder(), changes)
        except HandrailError as error:
            self._problem.setText(str(error))
            self._failure.show()
            return
        self.accept()
        self.saved.emit(changes)


def _locale_name(name: str) -> str:
    locale = QLocale(name)
    language = "English" if locale.language() == QLocale.Language.English else locale.nativeLanguageName()
    return f"{language} ({locale.nativeTerritoryName()})"
