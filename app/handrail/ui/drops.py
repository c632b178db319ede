"""Files or a folder, dropped on a window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


class Drops(QObject):
    def __init__(self, window: QWidget, dropped: Callable[[list[Path]], object]) -> None:
        super().__init__(window)
        self._dropped = dropped
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        urls = event.mimeData().urls()
        if not (urls and all(each.isLocalFile() for each in urls)):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, its source would delete it
        event.accept()
        if event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, partial(self._dropped, [Path(each.toLocalFile()) for each in urls]))
        return True
