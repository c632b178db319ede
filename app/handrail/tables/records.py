"""Finds the table in a tool's result, and describes its columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from handrail.tables.cells import is_blank, moment_in, number_in, text_in

Record = dict[str, Any]
ColumnType = Literal["number", "date", "month", "boolean", "category", "text"]

_MAX_DEPTH = 4
_SAMPLES = 3
_MAX_CATEGORIES = 50
_LONGEST_CATEGORY = 40
_FIELDS_OF_A_RECORD = 3
_ABOUT_A_LIST = re.compile("page|count|total|limit|offset|cursor|next|prev|more|size|success|status|ok", re.I)
_ENVELOPE = frozenset(["columns", "errors", "fields", "links", "_links", "meta", "metadata", "warnings"])


@dataclass(frozen=True)
class Column:
    name: str
    type: ColumnType
    values: tuple[Any, ...]
    """The first few different ones."""


@dataclass(frozen=True)
class Profile:
    rows: int
    columns: tuple[Column, ...]


def records_of(value: Any) -> list[Record] | None:
    """A list of records, or the only such list that an object wraps. An empty list shows no table."""
    found = [each for each in _lists_of_records(value, _MAX_DEPTH) if each]
    return found[0] if len(found) == 1 else None


def is_empty_table(value: Any) -> bool:
    """An empty list, or an object that wraps nothing but empty ones."""
    found = list(_lists_of_records(value, _MAX_DEPTH))
    return bool(found) and not any(found)


def rows_in(value: Any) -> list[Record]:
    """Any result as a table: its list, the lists of several calls, its one record, or its plain value."""
    if isinstance(value, list) and value and all(map(_wraps_a_list, value)):
        return [row for each in value for row in rows_in(each)]
    if isinstance(value, list):
        return [each if isinstance(each, dict) else {"result": each} for each in value]
    if not isinstance(value, dict):
        return [] if is_blank(value) else [{"result": value}]
    if not _wraps_a_list(value):
        return [value]
    beside = {name: cell for name, cell in value.items() if name.lower() == "currency"}
    return [row | beside | row for row in records_of(value) or ()] if beside else records_of(value) or []


def _wraps_a_list(value: Any) -> bool:
    """Beside a list there may be counts and cursors, but a record with fields of its own is no wrapper."""
    if not isinstance(value, dict | list) or (records_of(value) is None and not is_empty_table(value)):
        return False
    own = (
        [name for name in value if not isinstance(value[name], list | dict)]
        if isinstance(value, dict)
        else []
    )
    return len([name for name in own if not _ABOUT_A_LIST.search(name)]) < _FIELDS_OF_A_RECORD


def flatten(record: Record, depth: int = _MAX_DEPTH) -> Record:
    """With the fields of nested objects as columns of their own, such as `owner.name`."""
    if not depth or dict not in map(type, record.values()):
        return record
    flat: Record = {}
    for name, cell in record.items():
        if isinstance(cell, dict) and cell:
            for inner, value in flatten(cell, depth - 1).items():
                flat.setdefault(f"{name}.{inner}", value)
        else:
            flat[name] = cell
    return flat


def column_names(flat: Sequence[Record]) -> list[str]:
    names: dict[str, Any] = {}
    for record in flat:
        names.update(record)
    # Where an object is null in some rows, its fields are the columns.
    parents = {str(name).rpartition(".")[0] for name in names}
    return [n for n in names if n not in parents or not all(is_blank(record.get(n)) for record in flat)]


def profile(records: Sequence[Record]) -> Profile:
    flat = [flatten(record) for record in records]
    cells: dict[str, list[Any]] = {name: [] for name in column_names(flat)}
    for record in flat:
        for name, cell in record.items():
            if name in cells and not is_blank(cell):
                cells[name].append(cell)
    return Profile(len(records), tuple(_column(name, each) for name, each in cells.items()))


def _column(name: str, cells: list[Any]) -> Column:
    different = list({text_in(c) if isinstance(c, list | dict) else c: c for c in cells}.values())
    return Column(name, type_of(different, len(cells)), tuple(different[:_SAMPLES]))


def type_of(different: list[Any], filled: int) -> ColumnType:
    if not different:
        return "text"
    if all(isinstance(cell, bool) for cell in different):
        return "boolean"
    if all(number_in(cell) is not None for cell in different):
        return "number"
    if all(map(moment_in, different)):
        return "month" if all(found[1] == "month" for c in different if (found := moment_in(c))) else "date"
    repeats = len(different) <= _MAX_CATEGORIES and len(different) <= 0.75 * filled
    short = all(isinstance(cell, str) and len(cell) <= _LONGEST_CATEGORY for cell in different)
    return "category" if repeats and short else "text"


def _lists_of_records(value: Any, depth: int) -> Iterator[list[Record]]:
    if isinstance(value, list):
        if all(isinstance(item, dict) for item in value):
            yield value
    elif isinstance(value, dict) and depth:
        if grid := _grid(value):
            yield grid
            return
        for name, part in value.items():
            if isinstance(part, list | dict) and (name not in _ENVELOPE or len(value) == 1):
                yield from _lists_of_records(part, depth - 1)


def _grid(value: Record) -> list[Record] | None:
    """Headings and rows given apart, as reports and databases give them."""
    names, rows = value.get("columns"), value.get("rows")
    if not isinstance(names, list) or not isinstance(rows, list):
        return None
    if not all(isinstance(name, str) for name in names) or not all(isinstance(row, list) for row in rows):
        return None
    return [dict(zip(names, row, strict=False)) for row in rows]
