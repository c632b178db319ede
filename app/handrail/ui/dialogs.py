"""Small dialogs. They are opened, never run, so that events keep arriving behind them."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QWidget

from handrail.ui.widgets import STRETCH, Button, Field, Text, column, row

_WIDTH = 420


def ask(parent: QWidget, title: str, body: QWidget, verb: str, accepted: Callable[[], object]) -> None:
    dialog = QDialog(parent.window())
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    cancel = Button(QCoreApplication.translate("Dialog", "Cancel"), dialog.reject)
    accept = Button(verb, dialog.accept, "primary")
    buttons = row(STRETCH, cancel, accept)
    dialog.setLayout(column(Text(title, "heading"), body, buttons, gap=14, margins=(20, 18, 20, 18)))
    dialog.setFixedSize(_WIDTH, dialog.heightForWidth(_WIDTH))
    # Enter finishes typing, but never deletes by itself.
    (accept if isinstance(body, Field) else cancel).setDefault(True)
    dialog.accepted.connect(accepted)
    dialog.open()
