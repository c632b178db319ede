"""The rail: a list view, so that the keyboard and screen readers work, painted as a line with forks."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from handrail.ui.icons import paint_icon
from handrail.ui.rail_rows import RailLayout, RailRow
from handrail.ui.runs import Run
from handrail.ui.theme import current_theme
from handrail.ui.wording import status_mark

Index = QModelIndex | QPersistentModelIndex

_FIRST_LANE, _LANE_GAP, _DEEPEST_LANE = 26, 26, 5
_NODE, _PADDING, _EDGE = 20, 7, 16
_WRAP = int(Qt.TextFlag.TextWordWrap)


class RailModel(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.rows: list[RailRow] = []

    def show(self, rows: list[RailRow]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.rows[index.row()].title
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            return self.rows[index.row()].spoken
        return None


class _RowShape:
    """Where a row's parts go, from its top left corner."""

    def __init__(self, row: RailRow, font: QFont, width: int) -> None:
        self.title_font, self.small_font = QFont(font), QFont(font)
        self.title_font.setWeight(
            QFont.Weight.DemiBold if row.is_current or row.status == "taken" else QFont.Weight.Normal
        )
        self.small_font.setPixelSize(max(font.pixelSize() - 2, 11))
        large, small = QFontMetrics(self.title_font), QFontMetrics(self.small_font)
        x = _FIRST_LANE + _LANE_GAP * min(row.lane, _DEEPEST_LANE)
        self.node = QRectF(x - _NODE / 2, _PADDING + (large.height() - _NODE) / 2, _NODE, _NODE)
        left = x + _NODE // 2 + 8
        room = width - left - _EDGE
        aside = small.horizontalAdvance(row.duration) if row.folded is None else 16
        self.aside = QRect(width - _EDGE - aside, _PADDING, aside, large.height())
        self.title = _wrapped(large, row.title, left, _PADDING, room - (aside and aside + 8))
        self.note = _wrapped(small, row.note, left, self.title.bottom() + 3, room)
        bottom = (self.note if row.note else self.title).bottom()
        self.badges = []
        for badge in row.badges:
            badge_width = min(room, small.horizontalAdvance(badge.words) + 34)
            self.badges.append(QRect(left, bottom + 5, badge_width, small.height() + 6))
            bottom = self.badges[-1].bottom()
        self.height = bottom + 1 + _PADDING


def _wrapped(metrics: QFontMetrics, text: str, left: int, top: int, width: int) -> QRect:
    return QRect(left, top, width, metrics.boundingRect(QRect(0, 0, width, 0), _WRAP, text).height())


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rail: "Rail") -> None:
        super().__init__(rail)
        self._rail = rail

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._rail.shape(index.row()).height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, shape, theme = self._rail.rows[index.row()], self._rail.shape(index.row()), current_theme()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        self._paint_ground(painter, option, row)
        mark = status_mark(row.status)
        icon = row.shape if row.shape and row.status in ("pending", "done") else mark.icon
        paint_icon(painter, icon, mark.tone, shape.node)
        painter.setFont(shape.title_font)
        painter.setPen(theme.colour("accent" if row.status == "taken" else "text" if row.walked else "muted"))
        painter.drawText(shape.title, _WRAP, row.title)
        painter.setFont(shape.small_font)
        painter.setPen(theme.colour("muted" if row.status in ("taken", "done") else mark.tone))
        painter.drawText(shape.note, _WRAP, row.note)
        painter.setPen(theme.colour("muted"))
        if row.folded is None:
            painter.drawText(shape.aside, Qt.AlignmentFlag.AlignVCenter, row.duration)
        else:
            place = QRectF(shape.aside.left(), shape.node.center().y() - 8, 16, 16)
            paint_icon(painter, "closed" if row.folded else "open", "muted", place)
        for badge, box in zip(row.badges, shape.badges, strict=True):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(f"{badge.tone}_tint"))
            painter.drawRoundedRect(box, 6, 6)
            paint_icon(painter, badge.icon, badge.tone, QRectF(box.left() + 6, box.center().y() - 6, 14, 14))
            painter.setPen(theme.colour(badge.tone))
            painter.drawText(box.adjusted(25, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, badge.words)
        painter.restore()

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem, row: RailRow) -> None:
        theme, state = current_theme(), QStyle.StateFlag
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if row.is_current:
            painter.setBrush(theme.colour("accent_tint"))
        elif option.state & (state.State_Selected | state.State_MouseOver):
            painter.setBrush(theme.colour("hover"))
        focused = option.state & state.State_HasFocus
        painter.setPen(QPen(theme.colour("accent"), 1.5) if focused else QPen(Qt.PenStyle.NoPen))
        painter.drawRoundedRect(QRectF(8, 1, option.rect.width() - 16, option.rect.height() - 2), 8, 8)


class Rail(QListView):
    step_selected = Signal(str)
    """The step's id, or nothing when the selection is cleared."""

    def __init__(self, internals: bool = True) -> None:
        super().__init__()
        self._internals = internals
        self._run: Run | None = None
        self._unfolded: set[str] = set()
        self.notes: dict[str, str] = {}
        """For an editor: words under the rows, by their keys."""
        self._shapes: dict[tuple[int, int], _RowShape] = {}
        self._model = RailModel(self)
        self.setModel(self._model)
        self.setItemDelegate(_RowPainter(self))
        self.setAccessibleName(self.tr("Steps of the routine"))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportMargins(0, 8, 0, 0)
        self.setMouseTracking(True)
        self.setWordWrap(True)  # makes the view ask for heights again when its width changes
        self.clicked.connect(self._toggle)
        self.selectionModel().selectionChanged.connect(lambda: self.step_selected.emit(self.selected_step))

    @property
    def rows(self) -> list[RailRow]:
        return self._model.rows

    @property
    def selected_step(self) -> str:
        return next((self.rows[index.row()].step for index in self.selectedIndexes()), "")

    @property
    def selected_key(self) -> str:
        return next((self.rows[index.row()].key for index in self.selectedIndexes()), "")

    def select(self, key: str) -> None:
        if self._run and "-e_" in key:
            self._unfolded.add(f"{key.rpartition('-e_')[0]}/error")
            self.show_run(self._run)
        for number in (number for number, row in enumerate(self.rows) if row.key == key):
            self.setCurrentIndex(self._model.index(number))

    def show_run(self, run: Run) -> None:
        same = self._run is not None and self._run.started.run == run.started.run
        selected = [self.rows[index.row()].key for index in self.selectedIndexes()] if same else []
        scrolled = self.verticalScrollBar().value() if same else 0
        self._run, self._unfolded = run, self._unfolded if same else set()
        self._shapes.clear()
        rows = RailLayout(run, self._unfolded, self._internals).rows
        self._model.show([replace(row, note=self.notes.get(row.key, row.note)) for row in rows])
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        for number, row in enumerate(self.rows):
            if row.key in selected:
                self.blockSignals(True)  # the user didn't select it anew
                self.setCurrentIndex(self._model.index(number))
                self.blockSignals(False)
            elif row.key == run.current and not selected:
                self.scrollTo(self._model.index(number))

    def shape(self, number: int) -> _RowShape:
        width = self.viewport().width()
        if (number, width) not in self._shapes:
            self._shapes[number, width] = _RowShape(self.rows[number], self.font(), width)
        return self._shapes[number, width]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.selectionModel().select(
                self.currentIndex(), QItemSelectionModel.SelectionFlag.ClearAndSelect
            )
            self._toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = current_theme()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # Lines to a fork's branches share a lane, and the walked one must come out on top.
            for number, row in sorted(enumerate(self.rows), key=lambda pair: pair[1].walked):
                if row.follows is not None:
                    pen = (
                        QPen(theme.colour("accent"), 2) if row.walked else QPen(theme.colour("outline"), 1.5)
                    )
                    if row.status in ("skipped", "unreached"):
                        pen.setDashPattern([2, 2.5])
                    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
                    painter.strokePath(_line(self._node(row.follows), self._node(number)), pen)

    def _node(self, number: int) -> QRectF:
        return self.shape(number).node.translated(
            QPointF(self.visualRect(self._model.index(number)).topLeft())
        )

    def _toggle(self, index: QModelIndex) -> None:
        if self._run and index.isValid() and self.rows[index.row()].folded is not None:
            self._unfolded ^= {self.rows[index.row()].key}
            self.show_run(self._run)


def _line(start: QRectF, end: QRectF) -> QPainterPath:
    x, y = start.center().x(), end.center().y()
    path = QPainterPath(QPointF(x, start.bottom()))
    if end.center().x() == x:
        path.lineTo(x, end.top())
    elif end.center().x() < x:
        level, lane = start.bottom() + 7, end.center().x()
        path.quadTo(x, level, x - 7, level)
        path.lineTo(lane + 7, level)
        path.quadTo(lane, level, lane, min(level + 7, end.top()))
        path.lineTo(lane, end.top())
    else:
        path.lineTo(x, y - 10)
        path.quadTo(x, y, x + 10, y)
        path.lineTo(end.left(), y)
    return path
