"""Reads Spider's questions, and puts their SQL into Handrail's subset."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from handrail.errors import HandrailError
from handrail.tables.sql.syntax import own, parse, sql_name, tables_of, written
from handrail.text_files import read_text

Schema = Mapping[str, Sequence[str]]
Pair = frozenset[str]


@dataclass
class Database:
    schema: dict[str, list[str]]
    questions: list[tuple[list[str], exp.Query]] = field(default_factory=list)
    """Each in its wordings."""


def read_spider(folder: Path) -> list[Database]:
    """Leaves out the few queries that the subset can't say."""
    try:
        databases = {
            name: Database({sql_name(table): list(map(sql_name, tables[table])) for table in tables})
            for name, tables in json.loads(read_text(folder / "schemas.json")).items()
        }
        for line in filter(None, read_text(folder / "train.jsonl").split("\n")):
            each = json.loads(line)
            database, wordings = databases[each["database"]], [each["question"], each["reworded"]]
            with suppress(HandrailError):
                database.questions.append((wordings, without_aliases(each["sql"], database.schema)))
    except (ValueError, KeyError, TypeError) as error:
        raise HandrailError(
            f"{folder} doesn't hold Spider's questions as `docs/train.md` says: {error}"
        ) from None
    for database in databases.values():
        twice_linked = linked_twice(query for _, query in database.questions)
        for _, query in database.questions:
            shorten(query, database.schema, twice_linked)
    return [database for database in databases.values() if database.questions]


def without_aliases(sql: str, schema: Schema) -> exp.Query:
    """With every column under its table's own name."""
    try:
        query = sqlglot.parse_one(re.sub(r'"([^"]*)"', lambda m: exp.Literal.string(m[1]).sql(), sql))
    except SqlglotError as error:
        raise HandrailError(str(error)) from None
    for select in list(query.find_all(exp.Select)):
        tables = {each.alias_or_name.lower(): _named(each.name, schema) for each in own(select, exp.Table)}
        if len(set(tables.values())) < len(list(own(select, exp.Table))):
            raise HandrailError("It joins a table to itself.")
        for column in own(select, exp.Column):
            among = [_named(tables.get(column.table.lower(), column.table), schema)] if column.table else []
            holders = {
                _bare(name): each for each in reversed(among or tables.values()) for name in schema[each]
            }
            if _bare(column.name) not in holders or holders[_bare(column.name)] not in tables.values():
                raise HandrailError(f"It has no column {column.name}.")
            table = holders[_bare(column.name)]
            column.set("this", exp.to_identifier(_named(column.name, schema[table])))
            column.set("table", exp.to_identifier(table))
        for each in own(select, exp.Table):
            each.set("this", exp.to_identifier(_named(each.name, schema)))
            each.set("alias", None)
    return parse(written(query), {*schema, *(name for columns in schema.values() for name in columns)})


def linked_twice(queries: Iterable[exp.Query]) -> set[Pair]:
    """The pairs of tables that are joined in more than one way, as flights and airports are."""
    ways: dict[Pair, set[Pair]] = defaultdict(set)
    for query in queries:
        for join in query.find_all(exp.Join):
            ways[_pair(join)].add(frozenset(map(written, join.find_all(exp.Column))))
    return {pair for pair, each in ways.items() if len(each) > 1}


def shorten(query: exp.Query, schema: Schema, twice_linked: Collection[Pair]) -> None:
    """Drops what code works out by itself: the one link between two tables, and a column's one table."""
    for select in query.find_all(exp.Select):
        tables, joins = tables_of(select), list(own(select, exp.Join))
        equal = [set(map(written, join.find_all(exp.Column))) for join in joins]
        for join in joins:
            if _pair(join) not in twice_linked or not isinstance(join.args.get("on"), exp.EQ):
                join.set("on", None)
        for column in own(select, exp.Column):
            holders = [f"{table}.{column.name}" for table in tables if column.name in schema[table]]
            in_a_link = isinstance(column.find_ancestor(exp.Join, exp.Select), exp.Join)
            if not in_a_link and (len(holders) == 1 or set(holders) in equal):
                column.set("table", None)


def _pair(join: exp.Join) -> Pair:
    return frozenset(column.table for column in join.find_all(exp.Column))


def _named(name: str, names: Iterable[str]) -> str:
    found = next((each for each in names if _bare(each) == _bare(name)), None)
    if found is None:
        raise HandrailError(f"It has no {name}.")
    return found


def _bare(name: str) -> str:
    return sql_name(name).replace("_", "")
