"""Where the user types. `/` lists the routines."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QEvent, QMimeData, QObject, Qt, QTemporaryDir, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QPlainTextEdit

from handrail.ui.access import announce
from handrail.ui.files import ask_for_files
from handrail.ui.two_line_list import NOTE, TwoLinePainter
from handrail.ui.widgets import ENTER_KEYS, IconButton, column, panel, row, set_look

if TYPE_CHECKING:
    from handrail.wiring import RoutineCard

_MOST_LINES, _MOST_ROUTINES = 6, 5
_ROUTINE_ID = Qt.ItemDataRole.UserRole


class _Editor(QPlainTextEdit):
    """Pasted files and pictures are attached, and only text is typed."""

    pasted = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self._pictures: QTemporaryDir | None = None

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasImage() or source.hasUrls() or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files := [each.toLocalFile() for each in source.urls() if each.isLocalFile()]:
            self.pasted.emit(files)
        elif source.hasImage() and not source.hasText():  # a spreadsheet's cells come as both
            self._pictures = self._pictures or QTemporaryDir()
            path = self._pictures.filePath(
                f"{QDateTime.currentDateTime().toString('yyyy-MM-dd HH.mm.ss')}.png"
            )
            source.imageData().save(path)
            self.pasted.emit([path])
        else:
            super().insertFromMimeData(source)

    def forget_pictures(self) -> None:
        self._pictures = None


class Composer(QFrame):
    attached = Signal(list)
    submitted = Signal(str)
    stopped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.routines: Sequence[RoutineCard] = []
        self._composing = self._working = False
        self.editor = _Editor()
        self.editor.pasted.connect(self.attached)
        self.editor.setAccessibleName(self.tr("Message"))
        self.editor.setPlaceholderText(self.tr("Ask for something, or type / to see the routines"))
        self.editor.setTabChangesFocus(True)
        self.editor.setAcceptDrops(False)  # a dropped file is for the window
        self.editor.installEventFilter(self)
        self.editor.textChanged.connect(self._text_changed)
        self.editor.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.button = IconButton("send", self.tr("Send"), self._press, "primary")
        self.menu = QListWidget()
        self.menu.setProperty("look", "menu")
        self.menu.setAccessibleName(self.tr("Routines"))
        self.menu.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.menu.setItemDelegate(TwoLinePainter(self.menu))
        self.menu.itemClicked.connect(self._submit)
        clip = IconButton("attach", self.tr("Attach a file"), lambda: ask_for_files(self, self.attached.emit))
        QShortcut(QKeySequence("Ctrl+O"), clip).activated.connect(clip.click)
        field = row(self.editor, gap=4, margins=(10, 8, 8, 8))
        field.addWidget(clip, 0, Qt.AlignmentFlag.AlignBottom)
        field.addWidget(self.button, 0, Qt.AlignmentFlag.AlignBottom)
        self._field = panel(field, "field")
        self.setLayout(column(self.menu, self._field, gap=4))
        self.setFocusProxy(self.editor)
        self._text_changed()

    def set_working(self, working: bool) -> None:
        self._working = working
        self.button.change(*(("stop", self.tr("Stop")) if working else ("send", self.tr("Send"))))
        self.button.setEnabled(working or bool(self.editor.toPlainText().strip()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            self._composing = bool(event.preeditString())
        elif event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            set_look(self._field, "focused-field" if event.type() == QEvent.Type.FocusIn else "field")
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._handle(event)
        return False

    def _handle(self, event: QKeyEvent) -> bool:
        key = event.key()
        if self._composing:
            return key in ENTER_KEYS
        if key in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._submit()
        elif self.menu.isVisible() and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            offset = 1 if key == Qt.Key.Key_Down else -1
            self.menu.setCurrentRow((self.menu.currentRow() + offset) % self.menu.count())
            announce(self, self.menu.currentItem().text())
        elif self.menu.isVisible() and key == Qt.Key.Key_Escape:
            self.menu.hide()
        else:
            return False
        return True

    def _press(self) -> None:
        if self._working:
            self.stopped.emit()
        else:
            self._submit()

    def _submit(self) -> None:
        text = self.editor.toPlainText().strip()
        if self.menu.isVisible():
            text = f"/{self.menu.currentItem().data(_ROUTINE_ID)}"
        if text:
            self.submitted.emit(text)

    def _text_changed(self) -> None:
        self.set_working(self._working)
        self._fit()
        text = self.editor.toPlainText()
        self.menu.clear()
        if text.startswith(("/", "／")):
            self._list_routines(text[1:].strip().casefold())
        self.menu.setVisible(self.menu.count() > 0)

    def _list_routines(self, wanted: str) -> None:
        found = [card for card in self.routines if wanted in f"{card.id} {card.name}".casefold()]
        for card in sorted(found, key=lambda card: card.id != wanted):
            item = QListWidgetItem(card.name, self.menu)
            item.setData(NOTE, card.description)
            item.setData(_ROUTINE_ID, card.id)
        self.menu.setCurrentRow(0)
        self.menu.setFixedHeight(max(0, self.menu.sizeHintForRow(0)) * min(len(found), _MOST_ROUTINES) + 10)

    def _fit(self) -> None:
        lines = int(self.editor.document().size().height())  # a plain text layout counts lines
        policy = Qt.ScrollBarPolicy
        self.editor.setVerticalScrollBarPolicy(
            policy.ScrollBarAsNeeded if lines > _MOST_LINES else policy.ScrollBarAlwaysOff
        )
        self.editor.setFixedHeight(min(max(lines, 1), _MOST_LINES) * self.fontMetrics().lineSpacing() + 10)
