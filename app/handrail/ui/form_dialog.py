"""A dialog that stays open, with what was typed, until its work has succeeded."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QPlainTextEdit, QWidget

from handrail.errors import HandrailError
from handrail.ui.access import announce
from handrail.ui.problems import ProblemText
from handrail.ui.widgets import STRETCH, Button, Callout, Page, Part, Text, column, panel, row


class FormDialog(QDialog):
    def lay_out(self, title: str, verb: str, height: int, submit: Callable[[], None], *parts: Part) -> None:
        """`submit` may raise `HandrailError`; otherwise its work calls `settle`."""
        translate = QCoreApplication.translate
        self.setWindowTitle(title)
        self.resize(580, min(height, int(self.screen().availableSize().height() * 0.9)))
        self._submit, self._busy = submit, False
        self._problem = ProblemText()
        failure = Callout("failed", "bad", translate("Dialog", "Nothing was changed"), self._problem)
        self._failure = panel(column(failure, margins=(24, 4, 24, 12)))
        self.confirm = Button(verb, self._begin, "primary")
        self.cancel = Button(translate("Dialog", "Cancel"), self.reject)
        self.body = Page(column(Text(title, "heading"), *parts, gap=12, margins=(0, 18, 0, 12)))
        layout = column(gap=0)
        layout.addWidget(self.body, 1)
        layout.addWidget(self._failure)
        layout.addWidget(panel(row(STRETCH, self.cancel, self.confirm, margins=(24, 12, 24, 12)), "bottom"))
        self.setLayout(layout)
        self.confirm.setDefault(True)
        self._failure.hide()
        self.finished.connect(self._delete_when_idle)

    def settle(self, problem: str) -> None:
        self._busy = False
        if problem:
            self._problem.setText(problem)
            self._failure.show()
            self.show()  # also if it was closed meanwhile, so that no failure goes unseen
            announce(self, problem)
        else:
            self.accept()

    def stay_open(self) -> None:
        """Its work has succeeded, and there may be more."""
        self._busy = False
        self._failure.hide()

    def _begin(self) -> None:
        if not self._busy:
            self._busy = True
            try:
                self._submit()
            except HandrailError as error:
                self.settle(str(error))

    def _delete_when_idle(self) -> None:
        if not self._busy:
            self.deleteLater()


def captioned(control: QWidget, hint: str = "") -> QWidget:
    """The control under its accessible name."""
    control.setAccessibleDescription(hint)
    hints = [Text(hint, "small")] if hint else []
    return panel(column(Text(control.accessibleName(), "muted"), control, *hints, gap=4))


def text_box(name: str, text: str = "", example: str = "", lines: int = 0) -> QPlainTextEdit:
    box = QPlainTextEdit(text)
    box.setProperty("look", "box")
    box.setAccessibleName(name)
    box.setPlaceholderText(example)
    box.setTabChangesFocus(True)
    if lines:
        box.setFixedHeight(lines * box.fontMetrics().lineSpacing() + 20)
    return box


def lines_in(box: QPlainTextEdit) -> list[str]:
    return [line.strip() for line in box.toPlainText().splitlines() if line.strip()]


def check_box(name: str, checked: bool) -> QCheckBox:
    box = QCheckBox(name)
    box.setAccessibleName(name)
    box.setChecked(checked)
    return box


def chooser(name: str, options: list[str], chosen: int = 0) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(options)
    box.setCurrentIndex(chosen)
    return box
