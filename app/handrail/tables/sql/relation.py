"""A table under the names that a query uses, with each cell as SQLite is to compare it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from handrail.tables.cells import is_blank, moment_in, number_in, text_in
from handrail.tables.records import ColumnType, Record, column_names, flatten, type_of
from handrail.tables.sql.syntax import sql_name

Stored = int | float | str | None
_LENGTHS = {"month": 7, "day": 10, "time": 26}
_LARGEST_INTEGER = 2**63 - 1


def stored(cell: Any) -> Stored:
    """Text without its case and spacing, and a time in the user's zone."""
    if isinstance(cell, bool):
        return int(cell)
    if is_blank(cell):
        return None
    if (number := number_in(cell)) is not None:
        if number != number.to_integral_value():
            return float(number)
        return int(number) if abs(number) <= _LARGEST_INTEGER else f"{number:f}"
    if found := moment_in(cell):
        return found[0].replace(tzinfo=None).isoformat()[: _LENGTHS[found[1]]]
    return text_in(cell).encode(errors="replace").decode()  # JSON can carry half a character


class Relation:
    def __init__(self, records: Sequence[Record] = (), fields: Sequence[str] = ()) -> None:
        """`fields` are those that its tool promises. They stand for the columns while there are no rows."""
        self.rows = [flatten(record) for record in records]
        self._fields = fields
        self._stored: dict[str, list[Stored]] = {}
        self._cells: dict[str, dict[Stored, Any]] = {}
        self._types: dict[str, ColumnType] = {}

    @cached_property
    def names(self) -> dict[str, str]:
        """Each column's own name, by the query's."""
        names: dict[str, str] = {}
        for name in column_names(self.rows) or self._fields:
            wish = sql_name(str(name))
            names[f"{wish}_{len(names)}" if wish in names else wish] = name
        return names

    def values(self, column: str) -> list[Stored]:
        if column not in self._stored:
            texts: dict[str, Stored] = {}  # text repeats, and is slow to read

            def remembered(cell: Any) -> Stored:
                if not isinstance(cell, str):
                    return stored(cell)
                return texts[cell] if cell in texts else texts.setdefault(cell, stored(cell))

            self._stored[column] = [remembered(row.get(self.names[column])) for row in self.rows]
        return self._stored[column]

    def cells(self, column: str) -> dict[Stored, Any]:
        """Each different value, with the first cell that has it."""
        if column not in self._cells:
            cells = self._cells[column] = {}
            for value, row in zip(self.values(column), self.rows, strict=True):
                if value is not None and value not in cells:
                    cells[value] = row[self.names[column]]
        return self._cells[column]

    def type(self, column: str) -> ColumnType:
        if column not in self._types:
            self._types[column] = type_of(list(self.cells(column).values()), len(self.rows))
        return self._types[column]

    def holds_dates(self, column: str) -> bool:
        return self.type(column) in ("date", "month")

    def is_unique(self, column: str) -> bool:
        return len(self.cells(column)) == len(self.rows) - self.values(column).count(None)
