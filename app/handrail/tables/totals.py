"""Groups and their totals, in exact decimals."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal, localcontext
from statistics import median
from typing import Any

from handrail.errors import HandrailError
from handrail.suggestions import suggest
from handrail.tables.cells import EXACT, as_json, key, number_in
from handrail.tables.conditions import Conditions
from handrail.tables.frame import Frame, listed, spelled
from handrail.tables.records import Record

FUNCTIONS = {
    "count": "",
    "count_distinct": "distinct|distinct count",
    "sum": "total",
    "average": "avg|mean",
    "median": "",
    "min": "minimum",
    "max": "maximum",
}
_CALL = re.compile(r"\s*(\w+)\s*(?:\((.*)\))?\s*", re.DOTALL)
_PARTS = ("function", "column", "as", "where")


@dataclass(frozen=True)
class Total:
    name: str
    function: str
    column: str | None
    where: Any = None


class _Numbers:
    """An SQLite aggregate over decimal text."""

    def __init__(self) -> None:
        self._function = ""
        self._numbers: list[Decimal] = []

    def step(self, function: str, text: str | None) -> None:
        self._function = function
        if text is not None:
            self._numbers.append(Decimal(text))

    def finalize(self) -> str | None:
        return str(total_of(self._function, self._numbers)) if self._numbers else None


def total_of(function: str, numbers: list[Decimal]) -> Decimal:
    with localcontext(EXACT):
        if function == "median":
            return median(numbers)
        return sum(numbers, Decimal(0)) / (len(numbers) if function == "average" else 1)


def totals_in(arguments: Mapping[str, Any]) -> list[Total]:
    """The totals that the arguments of `table.group` ask for; a count if they name none."""
    asked: list[Any] = []
    for function in FUNCTIONS:
        columns = [each for each in listed(arguments.get(function)) if each is not False]
        asked += [{"function": function, "column": None if each is True else each} for each in columns]
    if "function" in arguments or "column" in arguments:
        asked.append({part: arguments.get(part) for part in ("function", "column")})
    several = arguments.get("aggregates")
    if isinstance(several, Mapping):
        asked += [{**_as_map(each), "as": name} for name, each in several.items()]
    else:
        asked += map(_as_map, listed(several))
    asked = asked or [{"function": "count"}]
    if "as" in arguments:
        if len(asked) > 1:
            raise HandrailError("`as` names one total. To name several, list them under `aggregates`.")
        asked = [{**asked[0], "as": arguments["as"]}]
    return [_total(each) for each in asked]


def group_rows(frame: Frame, arguments: Mapping[str, Any]) -> list[Record]:
    by = [frame.column(name) for name in listed(arguments.get("by"))]
    totals = totals_in(arguments)
    names = [*by, *(total.name for total in totals)]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise HandrailError(f"Two columns of the result would be named `{twice}`. Rename one with `as`.")
    frame.database.create_aggregate("exact", 2, _Numbers)  # type: ignore[arg-type]  # the stubs allow only int
    conditions = Conditions(frame)
    selected = ", ".join(_sql(frame, total, conditions) for total in totals)
    amounts = [each for each in totals if not each.function.startswith("count")]
    selected += "".join(f", {_filtered('json_group_array(row)', each, conditions)}" for each in amounts)
    groups = f"GROUP BY {', '.join(frame.keys(name) for name in by)} ORDER BY 1" if by else ""
    result = []
    for row, *values in frame.query(f"SELECT min(row), {selected} FROM t {groups}", conditions.bound):
        record = {name: frame.flat[row].get(name) for name in by}
        record |= {
            total.name: _read(frame, total, value) for total, value in zip(totals, values, strict=False)
        }
        for total, listing in zip(amounts, values[len(totals) :], strict=True):
            frame.require_one_currency(total.column, rows := json.loads(listing))
            if rows and not total.where and (currency := frame.currency_of(total.column)):
                record.setdefault(currency, frame.flat[rows[0]].get(currency))  # a total keeps its currency
        result.append(record)
    return result


def _as_map(total: Any) -> Mapping[str, Any]:
    if isinstance(total, str) and (call := _CALL.fullmatch(total)):
        return {"function": call[1], "column": (call[2] or "").strip().strip("*") or None}
    if not isinstance(total, Mapping):
        raise HandrailError(f"{str(total)[:60]!r} is not a total. Write it as `sum(amount)` or `count`.")
    return total


def _total(asked: Mapping[str, Any]) -> Total:
    if unknown := next((name for name in asked if name not in _PARTS), None):
        raise HandrailError(f"A total has no `{unknown}`. {suggest(str(unknown), _PARTS)}")
    if not asked.get("function"):
        raise HandrailError("A total needs a `function`, such as `sum`.")
    function, column = spelled(asked["function"], FUNCTIONS, "a kind of total"), asked.get("column")
    if column is None and function != "count":
        raise HandrailError(f"`{function}` needs a column, as in `{function}: amount`.")
    name = asked.get("as") or (function if column is None else f"{function}_{column}")
    return Total(str(name), function, column, asked.get("where"))


def _sql(frame: Frame, total: Total, conditions: Conditions) -> str:
    if total.function in ("sum", "average", "median"):
        conditions.bound.append(total.function)
        call = f"exact(?, {frame.numbers(total.column)})"
    elif total.function in ("min", "max"):
        call = f"{total.function}({frame.add(_keys_with_rows(frame.cells(total.column)))})"
    else:
        counted = "*" if total.column is None else frame.keys(total.column)
        call = f"count({'DISTINCT ' if total.function == 'count_distinct' else ''}{counted})"
    return _filtered(call, total, conditions)


def _filtered(call: str, total: Total, conditions: Conditions) -> str:
    return f"{call} FILTER (WHERE {conditions.sql(total.where)})" if total.where else call


def _keys_with_rows(cells: list[Any]) -> list[bytes | None]:
    """The row number rides behind the key, to find the cell again. Stray text among numbers is left out."""
    keys = [key(cell) for cell in cells]
    kind = min((each[0] for each in keys if each), default=0)
    return [each + row.to_bytes(8) if each and each[0] == kind else None for row, each in enumerate(keys)]


def _read(frame: Frame, total: Total, value: Any) -> Any:
    if value is None:
        return 0 if total.function == "sum" else None
    if isinstance(value, bytes):
        cell = frame.flat[int.from_bytes(value[-8:])][frame.column(total.column)]
        return as_json(number) if isinstance(cell, str) and (number := number_in(cell)) is not None else cell
    return as_json(Decimal(value)) if isinstance(value, str) else value
