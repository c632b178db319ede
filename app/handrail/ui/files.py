"""Files in the chat: attached, returned by a tool, and the place on a receipt that gave a value."""

import shutil
from collections.abc import Callable
from pathlib import Path, PurePath

from PySide6.QtCore import QCoreApplication, QLocale, QRectF, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QDialog, QFileDialog, QFrame, QLabel, QWidget

from handrail.dialogue.events import Excerpt, ShownFile
from handrail.errors import HandrailError
from handrail.ui.icons import Icon
from handrail.ui.theme import current_theme
from handrail.ui.widgets import STRETCH, Button, Line, Page, RichButton, column, panel, row

# Opening any other kind could run it.
_DOCUMENTS = {
    ".pdf",
    ".txt",
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".webp",
    ".heic",
    ".docx",
    ".xlsx",
    ".csv",
    ".ics",
}
_STRIP_WIDTH, _STRIP_HEIGHT, _PAGE_WIDTH = 230, 20, 560


def file_label(file: ShownFile) -> QFrame:
    size = QLocale().formattedDataSize(file.size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
    return panel(row(Icon("document", "accent", 20), Line(file.name, "strong"), Line(size, "small"), STRETCH))


def file_card(file: ShownFile, report: Callable[[Exception], None]) -> QFrame:
    translate = QCoreApplication.translate

    def open_it() -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(file.path)):
            message = translate("Files", "No program here opens {0}. Save it instead.")
            report(HandrailError(message.format(file.name)))

    def save(target: Path) -> None:
        try:
            shutil.copyfile(file.path, target)
        except OSError as error:
            message = translate("Export", "{0} can't be saved ({1}). Choose another folder.")
            report(HandrailError(message.format(target, error.strerror)))

    buttons = [Button(translate("Files", "Open"), open_it)] * (
        PurePath(file.name).suffix.lower() in _DOCUMENTS
    )
    buttons.append(Button(translate("Files", "Save…"), lambda: ask_where_to_save(card, file.name, save)))
    for button in buttons:
        button.setAccessibleDescription(file.name)
    card = panel(row(file_label(file), *buttons, margins=(14, 10, 10, 10)), "card")
    return card


def ask_for_files(parent: QWidget, chosen: Callable[[list[str]], object]) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.HomeLocation)
    dialog = QFileDialog(parent.window(), QCoreApplication.translate("Files", "Attach a file"), folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.filesSelected.connect(chosen)
    dialog.open()


def ask_where_to_save(parent: QWidget, name: str, chosen: Callable[[Path], object]) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent.window(), QCoreApplication.translate("Files", "Save as"), folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    dialog.open()


def attach_message(paths: list[str]) -> str:
    """As URLs, so that a line break in a name can't begin another command."""
    return "\n".join(f"/attach {Path(each).absolute().as_uri()}" for each in paths)


def excerpt_button(excerpt: Excerpt, label: str, *, narrow: bool = False) -> QWidget:
    """The printed line itself. Pressing it shows the whole page, with that line marked."""
    name = QCoreApplication.translate("Files", "Show {0} on {1}").format(label, excerpt.name)
    page, strip = QImage(excerpt.picture), QLabel()
    if not page.isNull():
        line = page.copy(_place(page, excerpt).toRect())
        strip.setPixmap(_scaled(line, _STRIP_WIDTH // (1 + narrow), _STRIP_HEIGHT, strip))
    button = RichButton(
        name, row(strip, margins=(4, 2, 4, 2)), lambda: _show_page(button, excerpt, name), "quiet"
    )
    button.setEnabled(not page.isNull())
    return button


def _show_page(parent: QWidget, excerpt: Excerpt, title: str) -> None:
    page = QImage(excerpt.picture).convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(page) as painter:
        painter.setPen(QPen(current_theme().colour("accent"), max(2, page.width() / 180)))
        painter.drawRoundedRect(_place(page, excerpt), 6, 6)
    dialog, picture = QDialog(parent.window()), QLabel()
    picture.setPixmap(_scaled(page, _PAGE_WIDTH, 20 * _PAGE_WIDTH, picture))
    scroll = Page(column(picture), margin=12, name=title)
    close = Button(QCoreApplication.translate("Files", "Close"), dialog.accept)
    dialog.setLayout(column(scroll, row(STRETCH, close, margins=(12, 0, 12, 12))))
    dialog.setWindowTitle(excerpt.name)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(_PAGE_WIDTH + 48, min(760, parent.window().height()))
    dialog.open()
    scroll.ensureVisible(0, round(excerpt.box[1] * picture.sizeHint().height()), 0, dialog.height() // 2)


def _place(page: QImage, excerpt: Excerpt) -> QRectF:
    left, top, right, bottom = excerpt.box
    exact = QRectF(
        left * page.width(),
        top * page.height(),
        (right - left) * page.width(),
        (bottom - top) * page.height(),
    )
    return exact.adjusted(-4, -2, 4, 2).intersected(QRectF(page.rect()))


def _scaled(image: QImage, width: int, height: int, on: QWidget) -> QPixmap:
    ratio = on.devicePixelRatioF()
    fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    pixmap = QPixmap.fromImage(image.scaled(round(width * ratio), round(height * ratio), fit, smooth))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
