import copy

import pytest

from handrail.errors import HandrailError
from handrail.tables.tools import TABLE_TOOLS, run_table_tool

CLAIMS = [
    {"id": 1, "kind": "Travel", "amount": 23.10, "day": "2027-03-01T23:30:00-05:00", "by": {"name": "Ana"}},
    {"id": 2, "kind": "travel ", "amount": "41.20", "day": "2027-03-02", "tags": ["java", "sql"]},
    {"id": 3, "kind": "餐饮", "amount": 100, "day": "2026-12-31", "tags": ["javascript"]},
    {"id": 4, "kind": None, "amount": None, "day": None},
    {"id": 5, "kind": "hotel", "amount": 100.0, "day": "2027/1/5"},
]


def run(tool, table=CLAIMS, **arguments):
    return run_table_tool(f"table.{tool}", {"table": table, **arguments})


@pytest.mark.parametrize(
    ("tool", "arguments", "ids"),
    [
        ("filter", {"column": "Kind", "value": "TRAVEL"}, [1, 2]),
        ("filter", {"column": "kind", "op": "is not", "value": ["travel", "餐饮"]}, [4, 5]),
        ("filter", {"column": "amount", "op": "gt", "value": "30"}, [2, 3, 5]),
        ("filter", {"column": "day", "op": "<=", "value": "2027-03-01"}, [1, 3, 5]),
        ("filter", {"column": "day", "op": ">", "value": "2027-03-02T04:45:00Z"}, [2]),
        ("filter", {"column": "day", "value": 2027}, [1, 2, 5]),
        ("filter", {"column": "day", "op": "between", "value": ["2026-12", "2027-01"]}, [3, 5]),
        ("filter", {"column": "tags", "op": "contains", "value": "java"}, [2]),
        ("filter", {"column": "kind", "op": "ends_with", "value": "饮"}, [3]),
        ("filter", {"column": "kind", "op": "contains", "value": "%"}, []),
        ("filter", {"column": "amount", "op": "empty"}, [4]),
        ("filter", {"column": "by.name", "value": "ana"}, [1]),
        ("filter", {"column": "amount", "op": ">", "value_column": "id"}, [1, 2, 3, 5]),
        ("filter", {"where": {"kind": "travel", "amount": {">": 30}}}, [2]),
        ("filter", {"any": [{"kind": "hotel"}, {"id": 1}]}, [1, 5]),
        ("filter", {"column": "id", "value": []}, []),
        ("sort", {"by": "amount", "descending": True}, [3, 5, 2, 1, 4]),
        ("sort", {"by": ["kind", "-id"]}, [5, 2, 1, 3, 4]),
        ("limit", {"count": 2, "offset": 1}, [2, 3]),
        ("limit", {"count": 1, "by": "amount"}, [3, 5]),
        ("limit", {"count": 1, "by": "amount", "offset": 1}, [2]),
        ("limit", {"count": 1, "by": "amount", "order": "asc", "per": "kind"}, [1, 3, 5]),
    ],
)
def test_rows_are_chosen_and_ordered(tool, arguments, ids, time_zone):
    time_zone("America/New_York")
    before = copy.deepcopy(CLAIMS)
    assert run(tool, **arguments) == [CLAIMS[each - 1] for each in ids]
    assert before == CLAIMS


def test_groups_ignore_case_and_keep_their_order():
    assert run("group", by="kind", aggregates={"spent": "sum(amount)", "claims": "count"}) == [
        {"kind": "Travel", "spent": 64.3, "claims": 2},
        {"kind": "餐饮", "spent": 100, "claims": 1},
        {"kind": None, "spent": 0, "claims": 1},
        {"kind": "hotel", "spent": 100, "claims": 1},
    ]


@pytest.mark.parametrize(
    ("function", "cells", "total"),
    [
        ("sum", [0.1, 0.2], 0.3),
        ("sum", [10**30, 1], 10**30 + 1),
        ("sum", ["$1,200.10", "$0.20", "n/a", float("nan")], 1200.3),
        ("average", [1, None, 2], 1.5),
        ("median", [1, 9, 2, 4], 3),
        ("max", [2**70 + 1, 2**70, "unknown"], 2**70 + 1),
        ("min", ["10", "9"], 9),
        ("count_distinct", ["a", "A", None, 1, "1.0", "01"], 3),
    ],
)
def test_totals_are_exact(function, cells, total):
    assert run("aggregate", [{"n": cell} for cell in cells], **{function: "n", "as": "x"}) == [{"x": total}]


@pytest.mark.parametrize("empty", [[], {"claims": [], "total": 0}])
def test_an_empty_table_has_every_column(empty):
    assert run("filter", empty, column="amount", op=">", value=1) == []
    assert run("aggregate", empty, count=True, sum="n", max="n") == [{"count": 0, "sum_n": 0, "max_n": None}]


def test_odd_names_and_values_stay_data():
    name, value = 'a"; DROP TABLE t; -- `é`', "'); --\x00\ud83d"
    rows = [{name: value, "row": 2}, {name: "x", "row": 3}]
    assert run("filter", rows, column=name, value=value) == rows[:1]
    assert run("group", rows, by=name, sum="row")[0] == {name: value, "sum_row": 2}


def test_columns_are_selected_renamed_and_derived():
    assert run("select", columns={"who": "by.name"})[:2] == [{"who": "Ana"}, {"who": None}]
    assert run("distinct", columns="amount") == [{"amount": each} for each in (23.1, "41.20", 100, None)]
    quarters = [row["quarter"] for row in run("date_part", column="day", part="quarter")]
    assert quarters == ["2027-Q1", "2027-Q1", "2026-Q4", None, "2027-Q1"]


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("(`unit price` + 0.2) * 数量", 0.9),
        ("round(2.675, 2) - abs(-1)", 1.68),
        ("100 * 数量 / sum(数量)", 75),
        ("数量 / 0", None),
        ("days_between(day, '2027-03-03')", 2),
    ],
)
def test_formulas(expression, result):
    rows = [{"unit price": 0.1, "数量": 3, "day": "2027-03-01"}, {"数量": 1}]
    assert run("compute", rows, expression=expression)[0]["result"] == result


def test_joins():
    people = [{"id": 7, "name": "Ana"}, {"id": 8, "name": "Ben"}, {"id": None, "name": "Cy"}]
    desks = [{"owner": "7", "name": "D1"}, {"owner": None, "name": "D2"}]

    def join(**more):
        return run("join", people, other=desks, on={"id": "owner"}, **more)

    assert join() == [{"id": 7, "name": "Ana", "owner": "7", "other_name": "D1"}]
    assert [row["other_name"] for row in join(kind="left")] == ["D1", None, None]
    assert join(kind="unmatched") == people[1:]


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("sort", {"by": "amuont"}, "Did you mean `amount`"),
        ("sort", {"bye": "amount"}, "Did you mean `by`"),
        ("sort", {"table": "claims", "by": "id"}, "list of records"),
        ("limit", {"count": -1}, "`count`"),
        ("filter", {"column": "amount"}, "has no value"),
        ("filter", {"column": "amount", "op": "betwen", "value": 1}, "Did you mean `between`"),
        ("filter", {"column": "day", "op": ">", "value": "last week"}, "can't be compared"),
        ("group", {"sum": "kind"}, "'Travel', which is not a number"),
        ("group", {"table": [{"n": "$1"}, {"n": "€1"}], "sum": "n"}, "mixes"),
        ("date_part", {"column": "kind", "part": "year"}, "not a date"),
        ("compute", {"expression": "amount ** 2"}, "Can't read the formula"),
        ("compute", {"expression": "1" + " + 1" * 70}, "two steps"),
        (
            "join",
            {"table": [{"k": 1}] * 2000, "other": [{"k": 1}] * 2000, "on": "k"},
            "more than 100,000 rows",
        ),
    ],
)
def test_mistakes_are_named(tool, arguments, message):
    with pytest.raises(HandrailError, match=message):
        run(tool, **arguments)


def test_the_longest_formula_runs():
    assert run("compute", expression="n" + "+n" * 124, table=[{"n": 1}])[0]["result"] == 125


def test_checking_arguments_never_reads_the_rows():
    class Unread(list):
        def __iter__(self):
            raise AssertionError

    assert not TABLE_TOOLS["table.sort"].violations({"table": Unread(CLAIMS), "by": "id"})
