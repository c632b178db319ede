"""Line icons, tinted from the theme and drawn as vectors so that they are sharp at any scale."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from handrail.ui.theme import ICONS, Tone, current_theme


def paint_icon(painter: QPainter, name: str, tone: Tone, place: QRectF) -> None:
    _renderer(name, current_theme().colour(tone).name()).render(painter, place)


def tinted_icon(name: str, tone: Tone = "muted") -> QIcon:
    icon = QIcon()
    for side in (16, 32, 48):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_icon(painter, name, tone, QRectF(pixmap.rect()))
        icon.addPixmap(pixmap)
    return icon


def app_icon() -> QIcon:
    return QIcon(str(ICONS / "handrail.svg"))


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer((ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode()))


class Icon(QWidget):
    """Decoration: the words beside it say the same."""

    def __init__(self, name: str, tone: Tone = "muted", side: int = 18) -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self.change(name, tone)

    def change(self, name: str, tone: Tone) -> None:
        self._name, self._tone = name, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, self._name, self._tone, QRectF(self.rect()))
