"""A table in SQLite. Only keys go in, under names made up here, and row numbers come back."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from handrail.errors import HandrailError
from handrail.suggestions import suggest
from handrail.tables.cells import is_blank, key, number_in
from handrail.tables.currencies import currencies_in, currency_column, require_one_currency
from handrail.tables.records import Record, column_names, flatten

_MAX_LOADED = 500  # SQLite allows a table 2,000 columns


class Frame:
    def __init__(self, database: sqlite3.Connection, records: list[Record], alias: str = "t") -> None:
        self.database = database
        self.records = records
        self.flat = [flatten(record) for record in records]
        self.names = column_names(self.flat)
        self._alias = alias
        self._loaded: list[list[Any]] = []

    def column(self, name: Any) -> str:
        """The column's own spelling. Without rows, any name will do."""
        if name in self.names or not self.records:
            return str(name)
        alike = [each for each in self.names if _loosely(each) == _loosely(name)]
        if len(alike) != 1:
            raise HandrailError(
                f"The table has no column `{name}`. {suggest(str(name), map(str, self.names))}"
            )
        return alike[0]

    def cells(self, name: Any) -> list[Any]:
        column = self.column(name)
        return [record.get(column) for record in self.flat]

    def keys(self, name: Any, make: Callable[[Any], Any] = key) -> str:
        """The SQL name of a column that holds `make` of each cell."""
        made: dict[str, Any] = {}  # text repeats, and is slow to read

        def remembered(cell: Any) -> Any:
            if not isinstance(cell, str):
                return make(cell)
            if cell not in made:
                made[cell] = make(cell)
            return made[cell]

        return self.add([remembered(cell) for cell in self.cells(name)])

    def numbers(self, name: Any) -> str:
        """The SQL name of a column of decimal text. Anything else in it would make a total wrong."""

        def decimal_text(cell: Any) -> str | None:
            number = number_in(int(cell) if isinstance(cell, bool) else cell)
            if number is None and not is_blank(cell):
                raise HandrailError(
                    f"The column `{name}` holds {str(cell)[:40]!r}, which is not a number. "
                    "Use another column, or filter such rows out first."
                )
            return None if number is None else str(number)

        return self.keys(name, decimal_text)

    def currency_of(self, name: Any) -> str | None:
        return currency_column(self.column(name), self.names)

    def require_one_currency(self, name: Any, rows: Iterable[int]) -> None:
        """Raises if the column's amounts in these rows are in different currencies."""
        require_one_currency(self.column(name), [self.flat[row] for row in rows], self.currency_of(name))

    def mixes_currencies(self, name: Any) -> bool:
        return len(currencies_in(self.column(name), self.flat, self.currency_of(name))) > 1

    def add(self, values: list[Any]) -> str:
        if len(self._loaded) == _MAX_LOADED:
            raise HandrailError(f"One step can work on {_MAX_LOADED} columns at most. Name fewer.")
        self._loaded.append(values)
        return f"{self._alias}.c{len(self._loaded) - 1}"

    def load(self) -> None:
        """Makes the SQL table, once every column that the query needs has been asked for."""
        names = "".join(f", c{index}" for index in range(len(self._loaded)))
        self.database.execute(f"CREATE TABLE {self._alias} (row INTEGER PRIMARY KEY{names})")
        self.database.executemany(
            f"INSERT INTO {self._alias} VALUES (?{', ?' * len(self._loaded)})",
            zip(range(len(self.records)), *self._loaded, strict=True),
        )
        self._loaded.clear()

    def query(self, sql: str, bound: Sequence[Any] = ()) -> Iterable[Any]:
        self.load()
        return self.database.execute(sql, bound)

    def pick(self, sql: str, bound: Sequence[Any] = ()) -> list[Record]:
        """The records whose row numbers the query gives."""
        return [self.records[row] for (row,) in self.query(sql, bound)]


def listed(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def spelled(word: Any, spellings: Mapping[str, str], what: str) -> str:
    """The proper name for `word`. `spellings` gives each name's other spellings, between bars."""
    typed = re.sub(r"[\s_-]+", " ", str(word).strip().lower())
    for name, others in spellings.items():
        if typed == name.replace("_", " ") or typed in others.split("|"):
            return name
    raise HandrailError(f"`{word}` is not {what}. {suggest(str(word), spellings)}")


def _loosely(name: Any) -> str:
    return re.sub(r"[\s_.-]+", "", str(name).casefold())
