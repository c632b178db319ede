"""A card's batch or list as a table, with a tick for each line. Its changes are sent as a message."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QWidget

from handrail.dialogue.events import Line, Lines, ShownValue
from handrail.ui.files import excerpt_button
from handrail.ui.widgets import Field, IconButton, Text, column, panel


class LineTable(QFrame):
    edited = Signal()
    entered = Signal()

    def __init__(self, lines: Lines) -> None:
        super().__init__()
        self._lines = lines
        self._ticks: dict[int, QCheckBox] = {}
        self._fields: list[tuple[int, ShownValue, Field]] = []
        self._headings = list(dict.fromkeys(each.label for line in lines.rows for each in line.values))
        self._grid = grid = QGridLayout()
        grid.setContentsMargins(12, 8, 8, 8)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(4)
        for place, heading in enumerate(self._headings, 1):
            grid.addWidget(Text(heading, "small"), 0, place)
            cells = (each for line in lines.rows for each in line.values if each.label == heading)
            grid.setColumnStretch(place, max(min(len(each.value), 40) for each in cells) + 6)
        for place, line in enumerate(lines.rows, 1):
            self._add_line(place, line)
        self.setProperty("look", "card")
        self.setLayout(grid)

    @property
    def is_valid(self) -> bool:
        has_a_line = not self._ticks or any(tick.isChecked() for tick in self._ticks.values())
        return has_a_line and all(field.text().strip() for _, _, field in self._fields)

    def changes(self) -> list[str]:
        label, kept = (
            self._lines.label,
            [str(number) for number, tick in self._ticks.items() if tick.isChecked()],
        )
        return [
            f"{label} #{number} {value.label}: {field.text().strip()}"
            for number, value, field in self._fields
            if field.text().split() != value.value.split() and str(number) in kept
        ] + [f"{label} ✓ {' '.join(kept)}"] * (len(kept) < len(self._ticks))

    def _add_line(self, place: int, line: Line) -> None:
        grid, name = self._grid, ", ".join(each.value for each in line.values)
        grid.setRowMinimumHeight(place, 30)
        if self._lines.label:
            tick = self._ticks[line.number] = QCheckBox()
            tick.setAccessibleName(name)
            tick.setChecked(True)
            tick.toggled.connect(self.edited)
            grid.addWidget(tick, place, 0)
        editors: list[tuple[QWidget, Field]] = []
        for value in line.values:
            shown, at = Text(value.value), self._headings.index(value.label) + 1
            cell = column(shown, gap=0)
            if value.editable:
                field = Field(self.tr("{0}, line {1}").format(value.label, line.number), value.value)
                field.textChanged.connect(self.edited)
                field.returnPressed.connect(self.entered)
                cell.addWidget(field)
                field.hide()
                self._fields.append((line.number, value, field))
                editors.append((shown, field))
            if value.source:
                cell.addWidget(
                    excerpt_button(value.source, value.label, narrow=True), 0, Qt.AlignmentFlag.AlignLeft
                )
            grid.addWidget(panel(cell), place, at)

        def edit() -> None:
            for text, field in editors:
                text.hide()
                field.show()
            editors[0][1].setFocus()

        if editors:
            pencil = IconButton("edit", self.tr("Edit line {0}").format(line.number), edit, side=28)
            grid.addWidget(pencil, place, len(self._headings) + 1)
