"""A reply's records as a table that sorts and exports."""

import json
from collections.abc import Callable, Set
from contextlib import suppress
from datetime import time
from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDate,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QTableView

from handrail.dialogue.events import Table
from handrail.errors import HandrailError
from handrail.instants import instant_in
from handrail.ui.exports import save_text, table_csv
from handrail.ui.files import ask_where_to_save
from handrail.ui.widgets import STRETCH, Button, Line, column, plain_tooltip, row
from handrail.ui.wording import value_text

Index = QModelIndex | QPersistentModelIndex

_ROWS_IN_VIEW, _WIDEST_COLUMN, _LONGEST_SHOWN = 8, 280, 240
_ROOT = QModelIndex()


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _heading(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")


def _cell_text(value: Any) -> str:
    """A date reads as in the rest of the chat; sorting and exports keep its ISO form."""
    if isinstance(value, str) and value.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    if isinstance(value, dict):
        return ", ".join(f"{_heading(key)}: {_cell_text(each)}" for key, each in value.items())
    if isinstance(value, list):
        return "; ".join(map(_cell_text, value))
    text, moment = "" if value is None else value_text(value), instant_in(value)
    day = QDate.fromString(moment.date().isoformat() if moment else text, "yyyy-MM-dd")
    if not day.isValid():
        return text
    chinese = QLocale().language() == QLocale.Language.Chinese
    clock = f" {moment:%H:%M}" if moment and moment.time() != time() else ""
    return QLocale().toString(day, "yyyy年M月d日" if chinese else "d MMM yyyy") + clock


def _sort_key(value: Any) -> tuple[int, Any]:
    return (
        (0, value) if _is_number(value) else (2, "") if value is None else (1, value_text(value).casefold())
    )


class TableModel(QAbstractTableModel):
    def __init__(self, table: Table, parent: QObject) -> None:
        super().__init__(parent)
        self.columns = table.columns
        self.rows = [(line + [None] * len(table.columns))[: len(table.columns)] for line in table.rows]
        self._numeric = [
            all(line[at] is None or _is_number(line[at]) for line in self.rows)
            for at in range(len(self.columns))
        ]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(index.column())
        value = self.rows[index.row()][index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return value_text(_cell_text(value), _LONGEST_SHOWN)
        if role == Qt.ItemDataRole.UserRole:
            return _cell_text(value)
        if role == Qt.ItemDataRole.ToolTipRole and value is not None:
            return plain_tooltip(value_text(value, 1000))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(section)
        return _heading(self.columns[section]) if role == Qt.ItemDataRole.DisplayRole else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if column >= 0:
            self.layoutAboutToBeChanged.emit()
            self.rows.sort(
                key=lambda line: _sort_key(line[column]), reverse=order == Qt.SortOrder.DescendingOrder
            )
            self.layoutChanged.emit()

    def _alignment(self, at: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self._numeric[at] else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class _Grid(QTableView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            header, at = self.horizontalHeader(), max(0, self.currentIndex().column())
            again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (
                at,
                Qt.SortOrder.AscendingOrder,
            )
            self.sortByColumn(at, Qt.SortOrder.DescendingOrder if again else Qt.SortOrder.AscendingOrder)
        elif event.matches(QKeySequence.StandardKey.Copy):
            lines: dict[int, list[str]] = {}
            for index in sorted(self.selectedIndexes(), key=lambda index: (index.row(), index.column())):
                lines.setdefault(index.row(), []).append(index.data(Qt.ItemDataRole.UserRole))
            QApplication.clipboard().setText("\n".join("\t".join(line) for line in lines.values()))
        else:
            super().keyPressEvent(event)


class TableCard(QFrame):
    def __init__(self, table: Table, sensitive: Set[str], report: Callable[[Exception], None]) -> None:
        super().__init__()
        self._sensitive, self._report = sensitive, report
        self.model = TableModel(table, self)
        self.grid = self._grid()
        shown = len(table.rows)
        count, name = self.tr("Rows: {0}").format(shown), "table.csv"
        if table.total > shown:
            count = self.tr("The first {0} of {1} rows").format(shown, table.total)
            name = f"table-first-{shown}-of-{table.total}.csv"
        export = Button(self.tr("Export CSV"), lambda: ask_where_to_save(self, name, self._save), "quiet")
        self.setLayout(column(self.grid, row(Line(count, "small"), STRETCH, export), gap=2))

    def _grid(self) -> QTableView:
        grid, line = _Grid(), self.fontMetrics().height() + 14
        grid.setAccessibleName(self.tr("Table"))
        grid.setAccessibleDescription(self.tr("Space sorts by the current column."))
        grid.setModel(self.model)
        grid.setShowGrid(False)
        grid.setWordWrap(False)
        grid.setTabKeyNavigation(False)
        grid.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        grid.verticalHeader().hide()
        grid.verticalHeader().setDefaultSectionSize(line)
        header = grid.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setFixedHeight(line)
        grid.setSortingEnabled(True)
        for at, name in enumerate(self.model.columns):
            texts = [name, *(_cell_text(each[at])[:60] for each in self.model.rows[:30])]
            widest = max(map(self.fontMetrics().horizontalAdvance, texts))
            grid.setColumnWidth(at, min(widest + 32, _WIDEST_COLUMN))
        height = (min(len(self.model.rows), _ROWS_IN_VIEW) + 1) * line + 2
        grid.setFixedHeight(height)
        grid.horizontalScrollBar().rangeChanged.connect(
            lambda _, end: grid.setFixedHeight(height + 10 * bool(end))
        )
        return grid

    def _save(self, path: Path) -> None:
        try:
            save_text(path, table_csv(self.model.columns, self.model.rows, self._sensitive))
        except HandrailError as error:
            self._report(error)
