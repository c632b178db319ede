"""`table.query`."""

import pytest

from handrail.errors import HandrailError
from handrail.tables.sql import running
from handrail.tables.tools import run_table_tool


def table(columns, *rows):
    return [dict(zip(columns.split(), row, strict=True)) for row in rows]


TABLES = {
    "claims": table(
        "id date category amount holder end",
        ("C1", "2026-06-10", "Travel", 23.10, "E1", None),
        ("C2", "2026-11-02", "meals", "1,030.00", "E1", "2026-11-05"),
        ("C3", "2027-01-15T09:30:00", "travel ", 41.20, "E2", None),
        ("C4", "2027-02-20", None, 41.20, None, None),
    ),
    "staff": {
        "total": 3,
        "items": table("staff_id name team_id", ("E1", "Ana", 1), ("E2", "Ben", 2), ("E3", "Cy", 2)),
    },
    "teams": table("id title budget", (1, "Sales", 100), (2, "IT", 0)),
    "me": {"name": "Ana", "account": 12345678901234567890123, "code": "007", "bank": {"sortCode": "12-34"}},
    "empty": [],
}


def run(query, tables=TABLES):
    return run_table_tool("table.query", {"query": query, "tables": tables})


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("SELECT sum(amount) FROM claims WHERE category = 'TRAVEL'", [[64.3]]),
        ("select count(*) from claims where category != 'travel'", [[2]]),
        ("SELECT sum(amount), avg(amount), count(*) FROM claims WHERE amount > 5000", [[0, None, 0]]),
        ("SELECT id FROM claims WHERE date = '2027'", [["C3"], ["C4"]]),
        ("SELECT id FROM claims WHERE date BETWEEN '2026-11' AND '2027-01-15'", [["C2"], ["C3"]]),
        ("SELECT id FROM claims WHERE date > 2026 AND category IS NOT NULL", [["C3"]]),
        ("SELECT id FROM claims WHERE category NOT LIKE '%RAV%'", [["C2"], ["C4"]]),
        ("SELECT id FROM claims WHERE amount < 100 ORDER BY amount DESC LIMIT 1", [["C3"], ["C4"]]),
        ("SELECT max(amount) FROM claims", [["1,030.00"]]),
        ("SELECT days(date, end) FROM claims WHERE end IS NOT NULL", [[3]]),
        ("SELECT year(date), count(*) FROM claims GROUP BY year(date)", [[2026, 2], [2027, 2]]),
        ("SELECT category FROM claims GROUP BY category HAVING count(*) > 1", [["Travel"]]),
        ("SELECT 100 * count(*) FILTER (WHERE holder = 'E2') / count(*) FROM claims", [[25]]),
        ("SELECT title, 5 / budget FROM teams", [["Sales", 0.05], ["IT", None]]),
        ("SELECT name, sum(amount) FROM claims JOIN staff GROUP BY name", [["Ana", 1053.1], ["Ben", 41.2]]),
        ("SELECT name FROM staff WHERE title = 'IT'", [["Ben"], ["Cy"]]),
        ("SELECT sum(amount) FROM claims JOIN teams WHERE title = 'IT'", [[41.2]]),
        ("SELECT name FROM staff WHERE staff_id NOT IN (SELECT holder FROM claims)", [["Cy"]]),
        ("SELECT name FROM staff WHERE staff_id = (SELECT holder FROM claims)", [["Ana"], ["Ben"]]),
        ("SELECT id FROM claims WHERE amount > (SELECT avg(amount) FROM claims)", [["C2"]]),
        ("SELECT staff_id FROM staff EXCEPT SELECT holder FROM claims", [["E3"]]),
        ("SELECT count(*) FROM (SELECT team_id FROM staff GROUP BY team_id)", [[2]]),
        ("SELECT account, code, bank_sort_code FROM me", [[12345678901234567890123, "007", "12-34"]]),
        ("SELECT sum(cost) FROM empty WHERE kind = 'x'", [[0]]),
        ("SELECT name FROM staff WHERE name = 'x''; DROP TABLE t0; --'", []),
    ],
)
def test_it_gives_exact_rows(query, rows):
    assert [list(row.values()) for row in run(query)] == rows


def test_a_heading_names_the_columns_that_it_came_from():
    (row,) = run("SELECT sum(amount), count(*), max(amount) - min(amount) FROM claims")
    assert list(row) == ["sum_amount", "count", "max_amount_minus_min_amount"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("DELETE FROM claims", "one SELECT"),
        ("SELECT id FROM claims; SELECT id FROM teams", "one SELECT"),
        ("SELECT load_extension('x') FROM claims", "can't have"),
        ("SELECT name FROM sqlite_master", "no table `sqlite_master`"),
        ("WITH x AS (SELECT id FROM claims) SELECT id FROM x", "can't have"),
        ("SELECT id FROM claims LEFT JOIN staff ON holder = staff_id", "can't have"),
        ("SELECT id FROM claims LIMIT 1 OFFSET 1", "can't have"),
        ("SELECT amont FROM claims", "amount"),
        ("SELECT sum(category) FROM claims", "'travel' is not a number"),
        ("SELECT title FROM teams JOIN empty", "Nothing links"),
        ("SELECT id FROM claims WHERE count(*) > 1", "can't be run"),
        ("SELECT FROM WHERE", "can't be read"),
        ("SELECT 1", "needs a FROM"),
        ("SELECT " + "(" * 900 + "1" + ")" * 900 + " FROM me", "can't be read"),
    ],
)
def test_what_it_cannot_do_is_named(query, cause):
    with pytest.raises(HandrailError, match=cause):
        run(query)


@pytest.mark.parametrize(
    "rows",
    [
        table("kind amount ccy", ("a", 20, "GBP"), ("a", 5000, "JPY"), ("a", 13, "gbp"), ("b", 1, "EUR")),
        table("kind amount", ("a", "£20"), ("a", "¥5000"), ("a", "£13"), ("b", "€1")),
    ],
)
def test_amounts_are_totalled_a_currency_at_a_time(rows):
    found = run("SELECT sum(amount) FROM costs WHERE kind = 'a'", {"costs": rows})
    assert [row["sum_amount"] for row in found] == [33, 5000] and len({row["currency"] for row in found}) == 2
    assert run("SELECT count(amount) FROM costs", {"costs": rows}) == [{"count_amount": 4}]


def test_it_stops_at_its_limits(monkeypatch):
    rows = [{"key_id": 1, "n": n} for n in range(400)]
    tables, joined = dict.fromkeys("abc", rows), "FROM a JOIN b ON a.key_id = b.key_id"
    with pytest.raises(HandrailError, match="more than 100,000 rows"):
        run(f"SELECT a.n {joined}", tables)
    monkeypatch.setattr(running, "MAX_SECONDS", 0)
    with pytest.raises(HandrailError, match="took over"):
        run(f"SELECT count(*) {joined} JOIN c ON c.key_id = a.key_id", tables)
