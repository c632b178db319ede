"""Turns a query into steps: a call for each table that it names, and the queries that lead to a lookup."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from sqlglot import exp

from handrail.errors import HandrailError
from handrail.language.names import entity_of, is_key, is_title, parts_of
from handrail.language.words import keywords
from handrail.memory.tool_text import text_of
from handrail.questions.grounding import Grounding, Unknown, Unusable
from handrail.questions.inquiry import Inquiry, template
from handrail.questions.means import Means
from handrail.questions.shown_tables import ShownTables
from handrail.questions.tool_shapes import CODE, ToolShape, names_a_role
from handrail.routines.expressions import literal_text
from handrail.routines.tool_spec import PAGING
from handrail.tables.cells import is_blank
from handrail.tables.sql.links import Link, link_tables
from handrail.tables.sql.resolving import resolve
from handrail.tables.sql.syntax import TOTALS, conjuncts, own, tables_of, written
from handrail.tables.tools import QUERY
from handrail.understanding.arguments import read_arguments
from handrail.understanding.parameters import as_input

_MOST_LOOKED_UP = 12
_PERIODS = keywords("year month date start end from until period")


class StepAdded(Exception):
    """It has to be taken before the query can be worked on further."""


class NothingFound(Exception):
    """A query that a lookup depends on gave no row."""


class Staging:
    """It adds its steps to the inquiry, so a query that is only being tried out gets a copy."""

    def __init__(
        self, inquiry: Inquiry, wording: str, tables: ShownTables, memory: Mapping[str, Any], means: Means
    ) -> None:
        self.inquiry, self._wording = inquiry, wording
        self._tables, self._memory, self._means = tables, memory, means
        self.way: dict[str, str] = {}
        """The results that the query rests on, each with its step's name."""
        self.links: list[Link] = []

    def fetch_lists(self, query: exp.Query) -> None:
        for table in query.find_all(exp.Table, bfs=False):
            if (shape := self._tables.shapes.get(table.name)) and not shape.key:
                self._called(table.name, shape)

    def stage(self, query: exp.Query) -> None:
        """Afterwards it names the steps' results, and can be run on them."""
        tables = self._tables
        try:
            self.fetch_lists(query)
            resolve(query, tables.relations)
            self.fetch_lists(query)
            lookups = {name for name, shape in tables.shapes.items() if shape.key}
            if any(
                lookups & set(tables_of(each))
                for each in query.find_all(exp.Select)
                if each.args.get("joins")
            ):
                raise Unusable
            self.links = link_tables(
                query, {n: each for n, each in tables.relations.items() if n not in lookups}
            )
            self.fetch_lists(query)
            for select in reversed(list(query.find_all(exp.Select))):
                self._stage_select(select)
        except HandrailError:
            raise Unusable from None

    def add_query(self, query: exp.Query) -> str:
        """The name of its result, once it has been run."""
        used = {table.name: template([table.name]) for table in query.find_all(exp.Table)}
        arguments = {"query": literal_text(written(query)), "tables": used}
        return self._step(self._means.describe(query), QUERY.name, arguments, "rows")

    def _stage_select(self, select: exp.Select) -> None:
        promised = {}
        for table in list(own(select, exp.Table)):
            name, shape = table.name, self._tables.shapes[table.name]
            save = self._looked_up(select, name, shape) if shape.key else self._called(name, shape)
            for node in (table, *(each for each in own(select, exp.Column) if each.table == name)):
                node.set("this" if node is table else "table", exp.to_identifier(save))
            text = text_of(shape.tool)
            promised[save] = f"{text.parameters}, {text.results}".lower()
        saved = self._tables.saved
        if any(
            saved[each.table].rows and each.name not in saved[each.table].names
            for each in own(select, exp.Column)
        ):
            raise Unusable
        Grounding(self._wording, saved, promised, self._means.situation).apply(select)

    def _called(self, name: str, shape: ToolShape) -> str:
        """With the arguments that the question gives. One that it lacks is asked for."""
        inquiry, tool = self.inquiry, shape.tool
        if step := next((each for each in inquiry.steps if each["tool"] == tool.name), None):
            self.way[step["save"]] = step["name"]
            return str(step["save"])
        # A list's optional filters are left to the query, which sees which values there are.
        is_whole = tool.schema.get(PAGING) == "none"
        filters = (each for each in tool.parameters if is_whole or not keywords(*parts_of(each)) & _PERIODS)
        skip = {*shape.bound, *(filters if shape.is_list and not shape.needs else ())}
        read = read_arguments(inquiry.question, tool, self._means.situation, skip=skip)
        inquiry.used += read.used
        arguments = {
            each: self._input(shape, each, read.values.get(each)) for each in (*read.values, *read.missing)
        }
        return self._call(name, shape, arguments)

    def _looked_up(self, select: exp.Select, name: str, shape: ToolShape) -> str:
        assert shape.key
        test = next(_keyed_by(select, shape), None)
        if test is None:
            if len(codes := CODE.findall(self.inquiry.question)) == 1:
                return self._by_name(name, shape, codes[0])
            if not shape.is_list and any(own(select, exp.Ordered)) | any(map(select.find, TOTALS)):
                raise Unusable  # one record can't be counted or ranked
            return self._called(name, shape)
        others = [each for each in conjuncts(select) if each is not test]
        select.set("where", exp.Where(this=exp.and_(*others, copy=False)) if others else None)
        source = test.args.get("query") or test.expression
        if isinstance(source, exp.Literal):
            return self._by_name(name, shape, source.name)
        keys = source.this
        if not isinstance(keys, exp.Select) or len(keys.expressions) != 1 or keys.is_star:
            raise Unusable
        keys.set("distinct", exp.Distinct())
        save = self.add_query(keys)
        rows = self._memory[save]
        column = next(iter(rows[0] if rows else ()), "")
        if not rows or any(row[column] is None for row in rows):
            raise NothingFound
        if len(rows) > _MOST_LOOKED_UP or not all(shape.tool.accepts(shape.key, row[column]) for row in rows):
            raise Unusable
        self.inquiry.named = str(rows[0][column])
        if len(rows) == 1:
            return self._call(name, shape, {shape.key: template([save, 0, column])})
        return self._call(name, shape, {shape.key: template(["item", column])}, each=template([save]))

    def _by_name(self, name: str, shape: ToolShape, named: str) -> str:
        inquiry, key = self.inquiry, str(shape.key)
        said = re.search(re.escape(named), f"{inquiry.question}\n{inquiry.earlier}", re.IGNORECASE)
        if not (said and named.strip()):
            raise Unusable
        digits = re.sub(r"\D", "", named)
        value = int(digits) if digits and shape.schema_of(key).get("type") == "integer" else said[0]
        if not shape.tool.accepts(key, value):
            raise Unusable
        given = next(
            (template(["inputs", each]) for each, held in inquiry.values.items() if held == value), None
        )
        inquiry.named = said[0]
        save = self._call(name, shape, {key: given or self._input(shape, key, value)})
        if _says_not_found(self._tables.saved[save].rows):
            raise Unknown(said[0])
        return save

    def _input(self, shape: ToolShape, parameter: str, value: Any) -> str:
        spec = as_input(parameter, shape.tool.parameters.get(parameter), shape.tool.schema)
        return self.inquiry.add_input(parameter, spec, value)

    def _call(self, table: str, shape: ToolShape, arguments: dict[str, Any], each: str = "") -> str:
        title = " ".join(parts_of(shape.tool.name.partition(".")[2])).capitalize()
        return self._step(
            title, shape.tool.name, {**arguments, **self._means.binding(shape.tool)}, table, each
        )

    def _step(self, name: str, tool: str, arguments: dict[str, Any], save: str, each: str = "") -> str:
        for step in self.inquiry.steps:
            if (step["tool"], step["args"], step.get("each", "")) == (tool, arguments, each):
                self.way[step["save"]] = step["name"]
                return str(step["save"])
        self.inquiry.add_step(name, tool, arguments, save, each)
        self.way[self.inquiry.steps[-1]["save"]] = name
        raise StepAdded


def _keyed_by(select: exp.Select, shape: ToolShape) -> Iterator[exp.Expr]:
    """The conditions that say which record is meant, the plainest first. Who reports to someone is none."""

    def is_its_own(column: str) -> bool:
        entity = entity_of(column)
        first = [parts_of(each) for each in shape.fields[:1]] == [parts_of(column)]
        return first or entity in ("", *shape.entities, entity_of(shape.key or "")) or is_title(column)

    tests = [
        each
        for each in conjuncts(select)
        if isinstance(each, exp.EQ | exp.In)
        and isinstance(each.this, exp.Column)
        and isinstance(each.args.get("query") or each.expression, exp.Literal | exp.Subquery)
    ]
    yield from (each for each in tests if is_its_own(each.this.name))
    plain = (each for each in tests if not (is_key(each.this.name) or names_a_role(each.this.name)))
    yield from (each for each in (plain if shape.fields else tests) if not shape.is_list)


def _says_not_found(rows: list[dict[str, Any]]) -> bool:
    return all(len(row) <= 2 and ("error" in row or all(map(is_blank, row.values()))) for row in rows)
