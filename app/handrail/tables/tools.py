"""The built-in `table.*` tools: what they take, and running them."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from typing import Any

from handrail.errors import HandrailError
from handrail.routines.tool_spec import ToolSpec
from handrail.suggestions import suggest
from handrail.tables import rows
from handrail.tables.arithmetic import compute_column
from handrail.tables.conditions import OPERATORS
from handrail.tables.frame import Frame
from handrail.tables.joins import KINDS, join_rows
from handrail.tables.records import Record, is_empty_table, records_of
from handrail.tables.totals import FUNCTIONS, group_rows

TABLE_PARAMETERS = ("table", "other", "tables")
"""The parameters that hold whole tables."""
QUERY = ToolSpec(
    "table.query",
    "Run one SELECT over several tables.",
    {
        "type": "object",
        "properties": {
            "query": {"description": "The SELECT", "type": "string"},
            "tables": {"description": "Results, by the names that the query gives them"},
        },
        "required": ["query", "tables"],
        "additionalProperties": False,
    },
    read_only=True,
)


def _parameter(description: str, *types: str, **more: Any) -> dict[str, Any]:
    typed = {"type": list(types) if types[1:] else types[0]} if types else {}
    return {"description": description, **typed, **more}


def _word(description: str, words: Iterable[str]) -> dict[str, Any]:
    # No enum: other obvious spellings are accepted too.
    return _parameter(f"{description}: {', '.join(words)}", "string")


def _columns(description: str, *types: str) -> dict[str, Any]:
    return _parameter(description, "string", "array", *types, items={"type": "string"})


def _tool(name: str, description: str, required: list[str], parameters: dict[str, Any]) -> ToolSpec:
    # A table has no type here, so that checking the arguments never reads or prints its rows.
    table = _parameter("A list of records, or a result that holds one")
    schema = {
        "type": "object",
        "properties": {"table": table, **parameters},
        "required": ["table", *required],
        "additionalProperties": False,
    }
    return ToolSpec(f"table.{name}", description, schema, read_only=True)


_ORDER = {"order": _word("The direction", rows.ORDERS), "descending": _parameter("Highest first", "boolean")}
_AS = {"as": _parameter("The name of the new column", "string")}
_TOTALS = {
    "by": _columns("The columns to group by"),
    **{function: _columns(f"The columns to take the {function} of") for function in FUNCTIONS},
    "count": _columns("true to count rows, or the columns whose filled cells are counted", "boolean"),
    "function": _word("What to take of `column`", FUNCTIONS),
    "column": _parameter("The column for `function`", "string"),
    "aggregates": _parameter("Named totals, such as {spent: sum(amount), claims: count}", "object", "array"),
    **_AS,
}
_FILTER = {
    "column": _parameter("The column to test", "string"),
    "op": _word("The comparison; = if left out", OPERATORS),
    "value": _parameter("What to compare with. A list means any of its items"),
    "value_column": _parameter("A column to compare with, in place of `value`", "string"),
    "where": _parameter("Conditions that must all hold, such as {status: open}", "object", "array"),
    "any": _parameter("Conditions of which one must hold", "object", "array"),
}
_LIMIT = {
    "count": _parameter("How many rows", "integer", minimum=0),
    "offset": _parameter("How many to skip first", "integer", minimum=0),
    "by": _columns("Take the rows with the highest values of this column, with ties"),
    **_ORDER,
    "per": _columns("Take that many for each value of these columns"),
}
_JOIN = {
    "other": _parameter("The second table"),
    "on": _columns("The columns that must be equal", "object"),
    "other_on": _columns("Their names in the second table, if those differ"),
    "kind": _word("Which rows to keep; inner if left out", KINDS),
}
_DATE_PART = {"column": _parameter("A column of dates", "string"), "part": _word("The part", rows.DATE_PARTS)}
_EXPRESSION = {"expression": _parameter("A formula over columns, such as budget - spent", "string")}
_SELECT = {"columns": _columns("The columns to keep, or a map of new names to columns", "object")}

TABLE_TOOLS: dict[str, ToolSpec] = {
    spec.name: spec
    for spec in (
        _tool("filter", "Keep the rows that meet conditions.", [], _FILTER),
        _tool("sort", "Put rows in order.", ["by"], {"by": _columns("The columns to sort by"), **_ORDER}),
        _tool("limit", "Keep the first rows, or the top rows by a column.", ["count"], _LIMIT),
        _tool("distinct", "Drop repeated rows.", [], {"columns": _columns("Keep and compare only these")}),
        _tool("select", "Keep or rename columns.", ["columns"], _SELECT),
        _tool("group", "Count or total the rows of each group.", [], _TOTALS),
        _tool("aggregate", "Count or total all the rows.", [], _TOTALS),
        _tool("join", "Add the columns of matching rows in another table.", ["other", "on"], _JOIN),
        _tool("date_part", "Add a part of a date as a column.", ["column", "part"], _DATE_PART | _AS),
        _tool("compute", "Add a column worked out from others.", ["expression"], _EXPRESSION | _AS),
        QUERY,
    )
}
_ON_ONE_TABLE: dict[str, Callable[[Frame, Mapping[str, Any]], list[Record]]] = {
    "table.filter": rows.filter_rows,
    "table.sort": rows.sort_rows,
    "table.limit": rows.limit_rows,
    "table.distinct": rows.distinct_rows,
    "table.select": rows.select_columns,
    "table.group": group_rows,
    "table.aggregate": group_rows,
    "table.date_part": rows.add_date_part,
    "table.compute": compute_column,
}


def run_table_tool(name: str, arguments: Mapping[str, Any]) -> list[Record]:
    """The tables that it is given are left as they are."""
    if name not in TABLE_TOOLS:
        raise HandrailError(f"There is no tool `{name}`. {suggest(name, TABLE_TOOLS)}")
    given = {parameter: value for parameter, value in arguments.items() if value is not None}
    _check(TABLE_TOOLS[name], given)
    if name == QUERY.name:
        from handrail.tables.sql.running import run_query  # the parser is slow to load

        return run_query(given["query"], given["tables"])
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA temp_store = MEMORY")  # a large sort must not spill pay onto the disk
        frame = Frame(database, _table(given, "table"))
        if name == "table.join":
            return join_rows(frame, Frame(database, _table(given, "other"), "o"), given)
        return _ON_ONE_TABLE[name](frame, given)


def _check(spec: ToolSpec, arguments: dict[str, Any]) -> None:
    for parameter in arguments:
        if parameter not in spec.parameters:
            raise HandrailError(f"`{spec.name}` has no `{parameter}`. {suggest(parameter, spec.parameters)}")
    for violation in spec.violations(arguments):
        where = f"`{violation.absolute_path[0]}` of " if violation.absolute_path else ""
        raise HandrailError(f"Correct {where}`{spec.name}`: {violation.message[:200]}.")


def _table(arguments: Mapping[str, Any], parameter: str) -> list[Record]:
    value = arguments[parameter]
    records = records_of(value)
    if records is None and not is_empty_table(value):
        raise HandrailError(
            f"`{parameter}` must be a list of records, or a result that holds just one such list. "
            "Give the list itself, as in ${result.items}."
        )
    return records or []
