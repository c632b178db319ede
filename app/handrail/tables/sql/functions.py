"""A query's functions, with exact decimals and the table tools' own parts of a date."""

import sqlite3
import statistics
from collections.abc import Callable
from decimal import Decimal, localcontext
from functools import partial
from typing import Any

from handrail.errors import HandrailError
from handrail.tables.cells import EXACT, as_json, moment_in, number_in
from handrail.tables.rows import part_of
from handrail.tables.sql.relation import Stored, stored
from handrail.tables.sql.syntax import DATE_PARTS

_OPERATIONS = {"+": EXACT.add, "-": EXACT.subtract, "*": EXACT.multiply, "/": EXACT.divide}
_TOTALS: dict[str, Callable[[list[Decimal]], Any]] = {
    "sum": sum,
    "average": lambda numbers: sum(numbers) / len(numbers),
    "median": statistics.median,
}


class Functions:
    """SQLite drops the message of an error inside a function, so it is kept here."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.complaint = ""
        database.create_function("calculated", 3, self._calculated, deterministic=True)
        database.create_function("own_days", 2, _days, deterministic=True)
        for part in DATE_PARTS:
            database.create_function(f"own_{part}", 1, partial(_part, part), deterministic=True)
        for name, total in _TOTALS.items():
            aggregate: Any = partial(_Total, self._number, total)
            database.create_aggregate(f"exact_{name}", 1, aggregate)

    def _calculated(self, left: Stored, sign: str, right: Stored) -> Stored:
        if left is None or right is None or (sign == "/" and right == 0):
            return None
        result = _OPERATIONS[sign](self._number(left), self._number(right))
        return float(result) if sign == "/" else stored(as_json(result))

    def _number(self, value: Stored) -> Decimal:
        if (number := number_in(value)) is None:
            self.complaint = (
                f"{str(value)[:40]!r} is not a number. Use another column, or filter such rows out."
            )
            raise HandrailError(self.complaint)
        return number


class _Total:
    def __init__(self, number: Callable[[Stored], Decimal], total: Callable[[list[Decimal]], Any]) -> None:
        self._number, self._total = number, total
        self._numbers: list[Decimal] = []

    def step(self, value: Stored) -> None:
        if value is not None:
            self._numbers.append(self._number(value))

    def finalize(self) -> Stored:
        with localcontext(EXACT):
            return stored(as_json(self._total(self._numbers))) if self._numbers else None


def _part(part: str, value: Stored) -> Stored:
    found = moment_in(value)
    if found is None:
        return value if part == "year" and isinstance(value, int) else None
    return part_of(found[0], part)


def _days(first: Stored, last: Stored) -> int | None:
    start, end = moment_in(first), moment_in(last)
    return (end[0].date() - start[0].date()).days if start and end else None
