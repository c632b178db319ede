"""A reply's series as a small bar or line chart."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from handrail.dialogue.events import Chart
from handrail.ui.theme import current_theme
from handrail.ui.widgets import Text, column, panel, plain_tooltip

_HEIGHT, _WIDEST_BAR, _LABEL_ROOM, _GAP = 180, 44, 84, 8
_CENTRE = Qt.AlignmentFlag.AlignCenter


def chart_card(chart: Chart) -> QWidget:
    return panel(column(Text(chart.title, "strong"), Plot(chart), gap=4, margins=(14, 10, 14, 8)), "card")


def chart_points(chart: Chart) -> list[tuple[str, float]]:
    return [point for point in zip(chart.labels, chart.values, strict=False) if math.isfinite(point[1])]


def chart_values(chart: Chart) -> str:
    return "; ".join(f"{label}: {_figure(value)}" for label, value in chart_points(chart))


def ticks(values: Sequence[float]) -> list[float]:
    """Round levels that take in every value and zero, so that heights compare truly."""
    low, high = min(0.0, *values), max(0.0, *values)
    rough = high / 4 - low / 4
    if rough < 1e-9:
        return [0, 1]
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
    return [round(step * at, 10) for at in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _figure(value: float) -> str:
    value = round(value, 9) + 0.0  # and no minus before a zero
    return QLocale().toString(value, "f", QLocale.FloatingPointPrecisionOption.FloatingPointShortest.value)


class Plot(QWidget):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self._kind, self._points = chart.kind, chart_points(chart)
        self._ticks = ticks([value for _, value in self._points])
        self._area = QRectF()
        self.setFixedHeight(_HEIGHT)
        translate = QCoreApplication.translate
        name = translate("Chart", "Bar chart: {0}")
        if chart.kind == "line":
            name = translate("Chart", "Line chart: {0}")
        self.setAccessibleName(name.format(chart.title))
        self.setAccessibleDescription(chart_values(chart))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            label, value = self._points[
                min(range(len(self._points)), key=lambda at: abs(self._x(at) - event.x()))
            ]
            QToolTip.showText(event.globalPos(), plain_tooltip(f"{label}: {_figure(value)}"), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            font = QFont(self.font())
            font.setPixelSize(max(font.pixelSize() - 2, 11))
            painter.setFont(font)
            metrics = painter.fontMetrics()
            left = max(metrics.horizontalAdvance(_figure(tick)) for tick in self._ticks) + _GAP
            line = metrics.height()
            below = line + 4 + (line if self._ticks[0] < 0 else 0)  # room for a figure under a bar
            self._area = QRectF(self.rect()).adjusted(left, line + 2, 0, -below)
            self._paint_scale(painter)
            self._paint_labels(painter)
            self._paint_figures(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            (self._paint_bars if self._kind == "bar" else self._paint_line)(painter)

    @property
    def _slot(self) -> float:
        return max(self._area.width(), 1) / len(self._points)

    def _x(self, at: int) -> float:
        return self._area.left() + self._slot * (at + 0.5)

    def _y(self, value: float) -> float:
        low, high = self._ticks[0], self._ticks[-1]
        return self._area.bottom() - self._area.height() * (value - low) / (high - low)

    def _paint_scale(self, painter: QPainter) -> None:
        theme = current_theme()
        for tick in self._ticks:
            y = round(self._y(tick))
            painter.setPen(theme.colour("line" if tick else "outline"))
            painter.drawLine(QPointF(self._area.left(), y), QPointF(self._area.right(), y))
            painter.setPen(theme.colour("muted"))
            place = QRectF(0, y - 12, self._area.left() - _GAP, 24)
            painter.drawText(
                place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, _figure(tick)
            )

    def _paint_labels(self, painter: QPainter) -> None:
        metrics = painter.fontMetrics()
        labels = [" ".join(label.split()) for label, _ in self._points]
        # A line's labels can skip; a bar's is its only name, so it is cut while that tells it apart.
        least = min(max(map(metrics.horizontalAdvance, labels)) + _GAP, _LABEL_ROOM)
        short = {
            metrics.elidedText(each, Qt.TextElideMode.ElideRight, int(self._slot) - 4) for each in labels
        }
        fits = self._kind == "bar" and len(short) == len(set(labels)) and self._slot >= _LABEL_ROOM / 3
        every = 1 if fits else math.ceil(least / self._slot)
        for at in range(0, len(labels), every):
            text = metrics.elidedText(labels[at], Qt.TextElideMode.ElideRight, int(self._slot * every) - 4)
            width = metrics.horizontalAdvance(text) + 2
            if every == 1 or self._x(at) + width / 2 <= self.width():
                left = max(0, self._x(at) - width / 2)
                place = QRectF(left, self.height() - metrics.height(), width, metrics.height())
                painter.drawText(place, _CENTRE, text)

    def _paint_figures(self, painter: QPainter) -> None:
        metrics = painter.fontMetrics()
        if any(metrics.horizontalAdvance(_figure(value)) + 4 > self._slot for _, value in self._points):
            return
        painter.setPen(current_theme().colour("text"))
        for at, (_, value) in enumerate(self._points):
            top = self._y(value) + (2 if value < 0 else -metrics.height() - 3)
            place = QRectF(self._x(at) - self._slot / 2, top, self._slot, metrics.height())
            painter.drawText(place, _CENTRE, _figure(value))

    def _paint_bars(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(current_theme().colour("accent"))
        width = min(self._slot * 0.7, _WIDEST_BAR)
        for at, (_, value) in enumerate(self._points):
            top, bottom = sorted((self._y(value), self._y(0)))
            painter.drawRoundedRect(QRectF(self._x(at) - width / 2, top, width, max(bottom - top, 1)), 2, 2)

    def _paint_line(self, painter: QPainter) -> None:
        accent = current_theme().colour("accent")
        places = [QPointF(self._x(at), self._y(value)) for at, (_, value) in enumerate(self._points)]
        painter.setPen(QPen(accent, 2))
        painter.drawPolyline(places)
        painter.setBrush(accent)
        for place in places if self._slot > 2 * _GAP else ():
            painter.drawEllipse(place, 2.5, 2.5)
