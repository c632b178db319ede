"""A sheet's cells as values. A column's figures and dates are read one way, or it is said to be ambiguous."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from babel.dates import get_month_names

from handrail.documents.blocks import Unreadable
from handrail.documents.sheets import as_shown
from handrail.language.folding import plain_forms
from handrail.language.names import is_key
from handrail.tables.cells import as_json
from handrail.tables.records import Record
from handrail.tools.sheets.layout import Table

_SIGN = r"[$£€¥₹元]|[A-Z]{3}"
_FIGURE = re.compile(
    rf"(?P<open>[-−+(])? ?(?P<before>{_SIGN})? ?(?P<minus>[-−])?"
    rf"(?P<digits>[\d.,' ]*\d) ?(?P<after>{_SIGN}|%)?(?P<end>[-)])?",
    re.ASCII,
)
_WRITTEN = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:[{groups}' ]\d{{3}})+"
        rf"|[1-9]\d?(?:{groups}\d\d)+{groups}\d{{3}})(?:{re.escape(mark)}\d+)?"
    )
    for mark, groups in ((".", ","), (",", r"\."))
}
_A_CODE = re.compile(r"0\d+|\d{16,}|\+\d[\d ]{6,}")
_A_DATE = re.compile(r"(\d{1,4})([./-])(\d\d?)\2(\d{4}|\d\d?)(?:[ T](\d\d?:\d\d(?::\d\d)?))?")
_A_SPELLED_DATE = re.compile(
    r"(?:(?P<day>\d\d?)[ -])?(?P<month>[A-Za-z]{3,9})\.?[ -](?:(?P<later>\d\d?),? )?(?P<year>\d{4}|\d\d)"
)
_MONTHS = {
    name.lower(): number
    for width in ("wide", "abbreviated")
    for number, name in get_month_names(width, locale="en").items()
} | {"sept": 9}
_WITH_AN_EXPONENT = re.compile(r"-?\d[.,]\d+E[+-]\d\d")
_LONGEST_EXACT = 15


@dataclass(frozen=True)
class Conventions:
    decimal: str | None
    dates: str | None
    """What the admin has said, for a file that doesn't show it."""
    delimiter: str
    """Empty for a workbook."""


def cell_of(cell: Any) -> Any:
    """A workbook's cell. Where its format adds zeros or a currency, that is part of its value."""
    value, shape = (cell.value, cell.number_format) if cell else (None, "")
    if isinstance(value, datetime | date | time):
        return as_shown(value, shape)
    if isinstance(value, timedelta):
        return value / timedelta(hours=1)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    if re.fullmatch("00+", shape):
        return as_shown(value, shape)
    number = as_json(Decimal(f"{value:.{_LONGEST_EXACT}g}")) if isinstance(value, float) else value
    sign = re.search(r"\[\$([^\]-]+)|([£€¥₹元]|(?<!\[)\$)", shape)
    return _Priced(number, sign[1] or sign[2]) if sign else number


@dataclass(frozen=True)
class _Priced:
    number: float
    sign: str

    def __str__(self) -> str:
        return str(self.number)


def typed(table: Table, conventions: Conventions) -> Iterator[Record]:
    cells = [[row[place] for _, row in table.rows] for place in range(len(table.names))]
    shown = {
        mark
        for name, column in zip(table.names, cells, strict=True)
        if not is_key(name)
        for mark in _marks_shown(column)
    }
    reading = _Reading(table, conventions, shown.pop() if len(shown) == 1 else None)
    columns = [reading.column(name, column) for name, column in zip(table.names, cells, strict=True)]
    return (dict(zip(table.names, row, strict=True)) for row in zip(*columns, strict=True))


@dataclass(frozen=True)
class _Reading:
    table: Table
    conventions: Conventions
    usual_mark: str | None
    """The decimal mark, where the sheet's other figures show it."""

    def column(self, name: str, cells: list[Any]) -> list[Any]:
        texts = [each for each in cells if isinstance(each, str)]
        if (is_key(name) and not name.endswith("number")) or any(map(_A_CODE.fullmatch, texts)):
            return [None if each is None else str(each) for each in cells]
        if texts and all(each.lower() in ("true", "false") for each in texts):
            return [each.lower() == "true" if isinstance(each, str) else each for each in cells]
        dates = [_in_figures(each) if isinstance(each, str) else each for each in cells]
        if 2 * sum(isinstance(each, str) and bool(_A_DATE.fullmatch(each)) for each in dates) > len(texts):
            return self._dates(name, dates)
        filled = [each for each in cells if each is not None]
        if 2 * sum(not isinstance(each, str) or bool(_readings(each)) for each in filled) < len(filled):
            return [str(each) if isinstance(each, _Priced) else each for each in cells]
        return self._figures(name, cells)

    def _figures(self, name: str, cells: list[Any]) -> list[Any]:
        shown = _marks_shown(cells)
        if len(shown) > 1:
            comma = next(at for at, each in enumerate(cells) if _marks_shown([each]) == {","})
            raise self._ambiguous(
                name, comma, cells, "other rows have a decimal point", "Write them all one way"
            )
        by_delimiter = "." if self.conventions.delimiter == "," else None
        mark = next(iter(shown), None) or self.conventions.decimal or self.usual_mark or by_delimiter
        values: list[Any] = []
        for at, cell in enumerate(cells):
            readings = _readings(cell) if isinstance(cell, str) else {}
            if not mark and len(set(readings.values())) > 1:
                raise self._ambiguous(
                    name, at, cells, "it may have decimals or thousands", 'Set "decimal" to "." or ","'
                )
            values.append(readings.get(mark or ".") or next(iter(readings.values()), cell))
        signs = {each.sign for each in values if isinstance(each, _Priced)} - {""}
        # Amounts in several currencies keep their signs, so that they are never added up.
        return [
            each
            if not isinstance(each, _Priced)
            else each.number
            if len(signs) < 2
            else f"{'-' * (each.number < 0)}{each.sign}{abs(each.number)}"
            for each in values
        ]

    def _dates(self, name: str, cells: list[Any]) -> list[Any]:
        found = [_A_DATE.fullmatch(each) if isinstance(each, str) else None for each in cells]
        unclear = [each for each in found if each and len(each[1]) < 4]
        shown = {
            order for each in unclear for order, part in (("dmy", 1), ("mdy", 3)) if int(each[part]) > 12
        }
        if not shown and all(each[2] == "." or int(each[1]) == int(each[3]) for each in unclear):
            shown = {self.conventions.dates or "dmy"}
        order = shown.pop() if len(shown) == 1 else None if shown else self.conventions.dates
        values = list(cells)
        for at, each in ((at, each) for at, each in enumerate(found) if each):
            first, second, third = (int(each[part]) for part in (1, 3, 4))
            if len(each[1]) < 4 and (order is None or len(each[4]) < 4):
                why = "day and month may be either way round" if order is None else "its year has no century"
                raise self._ambiguous(
                    name,
                    at,
                    cells,
                    why,
                    "Write dates as 2027-03-15" + ', or set "dates" to "dmy" or "mdy"' * (order is None),
                )
            parts = (
                (first, second, third)
                if len(each[1]) == 4
                else (third, second, first)
                if order == "dmy"
                else (third, first, second)
            )
            try:
                values[at] = " ".join(
                    filter(
                        None,
                        [
                            date(*parts).isoformat(),
                            each[5] and each[5].zfill(5 + 3 * (each[5].count(":") - 1)),
                        ],
                    )
                )
            except ValueError:
                raise self._ambiguous(name, at, cells, "there is no such day", "Correct it") from None
        return values

    def _ambiguous(self, name: str, at: int, cells: list[Any], why: str, fix: str) -> Unreadable:
        return Unreadable(f"row {self.table.rows[at][0]} has {cells[at]!r} under `{name}`, and {why}. {fix}.")


def _in_figures(text: str) -> str:
    """A date whose month is spelled out, as in 15-Mar-2027. Other text stays as it is."""
    found = _A_SPELLED_DATE.fullmatch(text)
    if not found or found["month"].lower() not in _MONTHS or not (day := found["day"] or found["later"]):
        return text
    month, year = _MONTHS[found["month"].lower()], found["year"]
    return f"{year}-{month}-{day}" if len(year) == 4 else f"{day}.{month}.{year}"


def _readings(text: str) -> dict[str, _Priced]:
    """By the decimal mark that it would have."""
    if _WITH_AN_EXPONENT.fullmatch(text):
        return {"," if "," in text else ".": _Priced(as_json(Decimal(text.replace(",", "."))), "")}
    found = _FIGURE.fullmatch(" ".join(plain_forms(text).replace("’", "'").split()))
    if not found or (found["open"] == "(") != (found["end"] == ")"):
        return {}
    is_negative = found["open"] in ("-", "−", "(") or found["minus"] or found["end"]
    scale, sign = (
        Decimal(-1 if is_negative else 1) / (100 if found["after"] == "%" else 1),
        found["before"] or found["after"],
    )
    digits = found["digits"].strip()
    return {
        mark: _Priced(
            as_json(scale * Decimal(re.sub(rf"[^\d{mark}]", "", digits).replace(",", "."))),
            (sign or "").strip("%"),
        )
        for mark, written in _WRITTEN.items()
        if written.fullmatch(digits)
    }


def _marks_shown(cells: list[Any]) -> set[str]:
    readings = (
        _readings(each) for each in dict.fromkeys(cells) if isinstance(each, str) and re.search("[.,]", each)
    )
    return {mark for each in readings if len(each) == 1 for mark in each}
