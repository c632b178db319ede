"""Gives each column of a query its table."""

from collections.abc import Mapping

from sqlglot import exp

from handrail.errors import HandrailError
from handrail.suggestions import suggest
from handrail.tables.sql.links import link_between
from handrail.tables.sql.relation import Relation
from handrail.tables.sql.syntax import join_to, own, tables_of

Relations = Mapping[str, Relation]


def resolve(query: exp.Query, relations: Relations) -> None:
    """A table that a column needs is joined, and a table with no known columns may have any."""
    for select in list(query.find_all(exp.Select)):
        tables = tables_of(select)
        for name in {*tables, *(each.table for each in own(select, exp.Column))} - {"", *relations}:
            raise HandrailError(f"There is no table `{name}`. {suggest(name, relations)}")
        if len(set(tables)) < len(tables):
            raise HandrailError("A query can't join a table to itself. Use a subquery.")
        for column in list(own(select, exp.Column)):
            table = _holder(column, tables_of(select), relations)
            column.set("table", exp.to_identifier(table))
            if table not in tables_of(select):
                join_to(select, table)


def _holder(column: exp.Column, tables: list[str], relations: Relations) -> str:
    name, among = column.name, [column.table] if column.table else tables
    holders = [each for each in among if name in relations[each].names]
    holders += [each for each in among if not relations[each].names]
    if not (holders or column.table):
        others = (each for each in relations if name in relations[each].names)
        holders = [each for each in others if any(link_between(each, table, relations) for table in tables)]
        holders = holders if len(holders) == 1 else []
    if not holders:
        known = (each for table in among for each in relations[table].names)
        raise HandrailError(f"There is no column `{name}` in {' or '.join(among)}. {suggest(name, known)}")
    return holders[0]
