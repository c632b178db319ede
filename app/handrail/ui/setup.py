"""The pages that stand in for the chat: no model yet, and a start that failed."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QFrame, QProgressBar

from handrail.dialogue.events import Progress
from handrail.ui.chat_source import Phase
from handrail.ui.driver import Driver
from handrail.ui.icons import Icon
from handrail.ui.problems import ProblemText
from handrail.ui.widgets import STRETCH, Button, Callout, Line, Page, Text, column, panel, row
from handrail.ui.wording import task_text

_WIDTH = 520
_BAR_STEPS = 1000  # a bar counts in 32 bits, which a model's bytes overflow


class ProgressLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._task, self._share = Line(look="muted"), Line(look="muted")
        self.bar = QProgressBar(textVisible=False, maximum=_BAR_STEPS)
        self.setLayout(column(row(self._task, STRETCH, self._share), self.bar, gap=6))

    def show_progress(self, progress: Progress | None, otherwise: str) -> None:
        self._task.setText(task_text(progress.task) if progress else otherwise)
        self.bar.setAccessibleName(self._task.text())
        share = min(1.0, progress.done / progress.total) if progress and progress.total else None
        self.bar.setVisible(share is not None)
        self.bar.setValue(round((share or 0) * _BAR_STEPS))
        self._share.setText("" if share is None else f"{int(share * 100)}%")


class ModelSetup(Page):
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._model, self._size = Text(look="strong"), Text(look="muted")
        self._download = Button(self.tr("Download"), driver.download_model, "primary")
        self._cancel = Button(self.tr("Cancel"), driver.stop)
        self._folder = Button(self.tr("Choose a folder…"), self._choose_folder)
        self.progress = ProgressLine()
        self._problem = ProblemText()
        self._failure = Callout("failed", "bad", self.tr("The model was not installed"), self._problem)
        lead = self.tr(
            "Handrail reads your requests with a model that runs on this computer. You download it once."
        )
        offline = self.tr("No internet here? Use a folder that holds the model and the embedder.")
        offer = _card("model", column(self._model, self._size, gap=2), self._download, self._cancel)
        offer.addWidget(self.progress)
        parts = (
            Text(self.tr("Set up a model"), "title"),
            Text(lead, "muted"),
            panel(offer, "card"),
            panel(_card("folder", column(Text(offline, "muted")), self._folder), "card"),
            self._failure,
        )
        super().__init__(column(STRETCH, *parts, STRETCH, gap=12, margins=(0, 16, 0, 32)), _WIDTH)
        self.setFocusProxy(self._download)

    def refresh(self) -> None:
        driver = self._driver
        installing, was_installing = driver.phase is Phase.INSTALLING, not self._cancel.isHidden()
        if driver.offer:
            self._model.setText(driver.offer.name)
            size = QLocale().formattedDataSize(driver.offer.size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
            words = (
                self.tr("{0} download") if driver.settings.model else self.tr("Recommended · {0} download")
            )
            self._size.setText(words.format(size))
        self._download.setVisible(not installing)
        self._cancel.setVisible(installing)
        self._folder.setEnabled(not installing)
        self.progress.setVisible(installing)
        self.progress.show_progress(driver.progress, self.tr("Starting…"))
        self._failure.setVisible(bool(driver.problem))
        self._problem.setText(driver.problem)
        if installing != was_installing:
            (self._cancel if installing else self._download).setFocus()

    def _choose_folder(self) -> None:
        dialog = QFileDialog(self.window(), self.tr("Choose the folder with the models"))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda folder: self._driver.add_models(Path(folder)))
        dialog.open()


def _card(icon: str, words: QBoxLayout, *buttons: Button) -> QBoxLayout:
    line = row(Icon(icon, "accent", 28), gap=12)
    line.addLayout(words, 1)
    for button in buttons:
        line.addWidget(button)
    return column(line, gap=12, margins=(16, 14, 16, 14))


class StartFailure(Page):
    def __init__(self, retry: Callable[[], None], open_settings: Callable[[], None]) -> None:
        self.problem = ProblemText()
        again = Button(self.tr("Try again"), retry, "primary")
        parts = (
            Text(self.tr("Handrail couldn't start"), "title"),
            Callout("failed", "bad", self.tr("What went wrong"), self.problem),
            row(
                again,
                Button(self.tr("Settings"), open_settings),
                STRETCH,
            ),
        )
        super().__init__(column(STRETCH, *parts, STRETCH, gap=12, margins=(0, 16, 0, 32)), _WIDTH)
        self.setFocusProxy(again)
