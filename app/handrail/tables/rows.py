"""The operations that choose, order and reshape rows."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from handrail.errors import HandrailError
from handrail.tables.cells import is_blank, moment_in
from handrail.tables.conditions import PARTS, Conditions
from handrail.tables.frame import Frame, listed, spelled
from handrail.tables.records import Record

Arguments = Mapping[str, Any]

ORDERS = {"asc": "ascending|up|lowest", "desc": "descending|down|highest"}
DATE_PARTS = {
    "year": "",
    "quarter": "",
    "month": "year month",
    "week": "",
    "day": "date",
    "weekday": "day of week",
}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MOST_ROWS = 2**31


def filter_rows(frame: Frame, arguments: Arguments) -> list[Record]:
    single = {part: arguments[part] for part in PARTS if part in arguments}
    if ("column" not in single) if single else not {"where", "any"} & set(arguments):
        raise HandrailError("`table.filter` needs `column` and `value`, or conditions in `where`.")
    conditions = Conditions(frame)
    test = conditions.sql([*filter(None, [single]), *listed(arguments.get("where"))])
    if "any" in arguments:
        test += " AND " + conditions.sql(arguments["any"], "OR")
    return frame.pick(f"SELECT row FROM t WHERE {test} ORDER BY row", conditions.bound)


def sort_rows(frame: Frame, arguments: Arguments) -> list[Record]:
    terms = []
    for name, direction in _ordering(frame, arguments, "asc"):
        column = frame.keys(name)
        # Blanks come last either way, and stray text after the numbers or dates.
        terms += [f"{column} IS NULL", f"substr({column}, 1, 1)", f"{column} {direction}"]
    return frame.pick(f"SELECT row FROM t ORDER BY {', '.join([*terms, 'row'])}")


def limit_rows(frame: Frame, arguments: Arguments) -> list[Record]:
    count, offset = (min(int(arguments.get(name, 0)), _MOST_ROWS) for name in ("count", "offset"))
    per = ", ".join(frame.keys(name) for name in listed(arguments.get("per")))
    partition = f"PARTITION BY {per}" if per else ""
    for name, _ in _ordering(frame, arguments, "desc")[:1]:
        if frame.currency_of(name) not in [frame.column(each) for each in listed(arguments.get("per"))]:
            frame.require_one_currency(name, range(len(frame.flat)))
    ordering = [(frame.keys(name), direction) for name, direction in _ordering(frame, arguments, "desc")]
    order = ", ".join(f"{column} {direction} NULLS LAST" for column, direction in ordering) or "row"
    first = ordering[0][0] if ordering else ""
    comparable = f"substr({first}, 1, 1) = (SELECT min(substr({first}, 1, 1)) FROM t)" if first else "1"
    # After an offset, places count different values: the second highest is never a tie for the highest.
    place = f"{'dense_rank' if offset else 'rank'}() OVER ({partition} ORDER BY {order})"
    return frame.pick(
        f"SELECT row FROM (SELECT row, {place} AS place FROM t WHERE {comparable}) "
        "WHERE place > ? AND place <= ? ORDER BY place, row",
        (offset, offset + count),
    )


def distinct_rows(frame: Frame, arguments: Arguments) -> list[Record]:
    names = [frame.column(name) for name in listed(arguments.get("columns"))]
    columns = ", ".join(frame.keys(name) for name in names or frame.names) or "NULL"
    rows = [row for (row,) in frame.query(f"SELECT min(row) FROM t GROUP BY {columns} ORDER BY 1")]
    if not names:
        return [frame.records[row] for row in rows]
    return [{name: frame.flat[row].get(name) for name in names} for row in rows]


def select_columns(frame: Frame, arguments: Arguments) -> list[Record]:
    wanted = arguments["columns"]
    pairs = wanted.items() if isinstance(wanted, Mapping) else ((frame.column(n), n) for n in listed(wanted))
    sources = {name: frame.column(source) for name, source in pairs}
    # Without its currency, a later step would add yen to pounds.
    for source in list(sources.values()):
        currency = frame.currency_of(source)
        if currency and currency not in sources.values() and frame.mixes_currencies(source):
            sources.setdefault(currency, currency)
    return [{name: record.get(source) for name, source in sources.items()} for record in frame.flat]


def add_date_part(frame: Frame, arguments: Arguments) -> list[Record]:
    part = spelled(arguments["part"], DATE_PARTS, "a part of a date")
    name = arguments.get("as", part)
    rows = []
    for record, cell in zip(frame.records, frame.cells(arguments["column"]), strict=True):
        found = moment_in(cell)
        if not found and not is_blank(cell):
            raise HandrailError(
                f"The column `{arguments['column']}` holds {str(cell)[:40]!r}, which is not a date such as "
                "2027-03-15. Use another column, or filter such rows out first."
            )
        rows.append({**record, name: part_of(found[0], part) if found else None})
    return rows


def part_of(moment: datetime, part: str) -> str | int:
    if part == "year":
        return moment.year
    if part == "quarter":
        return f"{moment.year}-Q{(moment.month + 2) // 3}"
    if part == "week":
        return "{}-W{:02}".format(*moment.isocalendar())
    if part == "weekday":
        return _WEEKDAYS[moment.weekday()]
    return moment.isoformat()[: 7 if part == "month" else 10]


def _ordering(frame: Frame, arguments: Arguments, usual: str) -> list[tuple[str, str]]:
    if "descending" in arguments:
        usual = "desc" if arguments["descending"] else "asc"
    usual = spelled(arguments.get("order", usual), ORDERS, "an order")
    ordering = []
    for name in map(str, listed(arguments.get("by"))):
        column, _, word = name.rpartition(" ")
        if name not in frame.names and word.lower() in ORDERS:
            ordering.append((column, word.lower()))
        elif name not in frame.names and name.startswith("-"):
            ordering.append((name[1:], "desc"))
        else:
            ordering.append((name, usual))
    return ordering
