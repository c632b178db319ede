"""Runs a query on SQLite in memory, within limits of time and rows, and never across currencies."""

import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from sqlglot import exp

from handrail.errors import HandrailError
from handrail.tables.cells import as_json, is_blank, number_in, text_in, unit_in
from handrail.tables.currencies import currency_column
from handrail.tables.records import Record, rows_in
from handrail.tables.sql.compiling import Compiler
from handrail.tables.sql.functions import Functions
from handrail.tables.sql.headings import headings
from handrail.tables.sql.links import link_tables
from handrail.tables.sql.relation import Relation, Stored
from handrail.tables.sql.resolving import Relations, resolve
from handrail.tables.sql.syntax import TOTALS, own, parse

MAX_SECONDS = 10
MAX_ROWS = 100_000
_NO_CURRENCY = "no currency"


def run_query(text: str, tables: Any) -> list[Record]:
    return rows_for(*_prepared(text, tables))


def rows_behind(text: str, tables: Any) -> list[Record]:
    """The whole rows that the query's result is made from."""
    query, relations = _prepared(text, tables)
    rows = []
    for select in [
        each for each in query.find_all(exp.Select) if each is query or not each.find_ancestor(exp.Where)
    ]:
        whole = select.copy()
        is_total = whole.args.get("group") or any(own(whole, exp.AggFunc))
        for clause in ("group", "having", "order", "limit") if is_total else ():
            whole.set(clause, None)
        whole.set("expressions", [exp.Star()])
        rows += rows_for(whole, relations)
    return rows


def _prepared(text: str, tables: Any) -> tuple[exp.Query, Relations]:
    if not isinstance(tables, dict) or any(
        isinstance(each, str) and each.isidentifier() for each in tables.values()
    ):
        raise HandrailError('`tables` must give each name a result, as in {claims: "${claims}"}.')
    relations = {str(name): Relation(rows_in(value)) for name, value in tables.items()}
    query = parse(text, {name for table, each in relations.items() for name in (table, *each.names)})
    resolve(query, relations)
    link_tables(query, relations)
    return query, relations


def rows_for(query: exp.Query, relations: Relations) -> list[Record]:
    """Of a resolved and linked query. Amounts that it totals or ranks are taken a currency at a time."""
    priced = _currencies(query, relations)
    codes = sorted({code for each in priced.values() for code in each})
    if not codes or (len(codes) == 1 and codes[0] == _NO_CURRENCY):
        return _run(query, relations, {})[0]
    runs = {
        code: _run(
            query, relations, {table: [each == code for each in marks] for table, marks in priced.items()}
        )
        for code in codes
    }
    found = [(code, rows) for code, (rows, matched) in runs.items() if matched]
    if not found:
        return runs[codes[0]][0]
    return [row if code in row.values() else row | {"currency": code} for code, rows in found for row in rows]


def _currencies(query: exp.Query, relations: Relations) -> dict[str, list[str]]:
    """By table, each row's currency."""
    priced = {}
    for node in query.find_all(*TOTALS, exp.Ordered):
        for column in () if isinstance(node, exp.Count) else node.find_all(exp.Column):
            relation = relations[column.table]
            if column.find_ancestor(exp.Count) or not relation.rows or relation.type(column.name) != "number":
                continue
            amount = relation.names[column.name]
            currency = currency_column(amount, relation.names.values())
            marks = (row.get(currency) if currency else unit_in(row.get(amount)) for row in relation.rows)
            codes = [_NO_CURRENCY if is_blank(mark) else text_in(mark).upper() for mark in marks]
            if currency or len(set(codes) - {_NO_CURRENCY}) > 1:
                priced[column.table] = codes
    return priced


def _run(query: exp.Query, relations: Relations, kept: Mapping[str, list[bool]]) -> tuple[list[Record], bool]:
    """Its rows, and whether any row of the tables met its conditions."""
    compiler = Compiler(relations)
    sql, outputs = compiler.query(query), compiler.outputs(query)
    own_values = len(compiler.values)
    any_row = f"SELECT 1 {compiler.source(query)} LIMIT 1" if isinstance(query, exp.Select) and kept else ""
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA temp_store = MEMORY")  # a large sort must not spill pay onto the disk
        for place, (table, columns) in enumerate(compiler.columns.items()):
            _load(database, f"t{place}", relations[table], columns, kept.get(table))
        functions, give_up = Functions(database), time.monotonic() + MAX_SECONDS
        database.set_progress_handler(lambda: time.monotonic() > give_up, 10_000)
        try:
            rows = database.execute(sql, compiler.values[:own_values]).fetchmany(MAX_ROWS + 1)
            bound = compiler.values if len(compiler.values) > own_values else ()
            matched = bool(database.execute(any_row, bound).fetchone() if any_row else rows)
        except sqlite3.Error as error:
            slow = f"The query took over {MAX_SECONDS} seconds. Narrow it." * (time.monotonic() > give_up)
            raise HandrailError(functions.complaint or slow or f"The query can't be run: {error}.") from None
    if len(rows) > MAX_ROWS:
        raise HandrailError(f"The query gives more than {MAX_ROWS:,} rows. Narrow it.")
    names, cells = headings(outputs, relations), [_cells_of(each, relations) for each in outputs]
    return [
        {name: known.get(value, _plain(value)) for name, known, value in zip(names, cells, row, strict=True)}
        for row in rows
    ], matched


def _load(
    database: sqlite3.Connection, name: str, relation: Relation, columns: list[str], kept: list[bool] | None
) -> None:
    database.execute(f"CREATE TABLE {name} (row{''.join(f', c{place}' for place in range(len(columns)))})")
    rows = zip(
        range(len(relation.rows)), *map(relation.values, columns if relation.rows else ()), strict=True
    )
    database.executemany(
        f"INSERT INTO {name} VALUES (?{', ?' * len(columns)})",
        (row for row in rows if not kept or kept[row[0]]),
    )


def _cells_of(output: exp.Expr, relations: Relations) -> Mapping[Stored, Any]:
    """A value that comes straight from a column is shown as that column writes it."""
    column = output.this if isinstance(output, exp.Min | exp.Max) else output
    if not isinstance(column, exp.Column) or not relations[column.table].rows:
        return {}
    return relations[column.table].cells(column.name)


def _plain(value: Stored) -> Stored:
    number = number_in(value) if isinstance(value, float) else None
    return value if number is None else as_json(number)
