"""Reads a question about saved tables."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from handrail.errors import HandrailError
from handrail.questions.queries.assembly import assemble
from handrail.questions.queries.choosing import model_pick
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.fields import Table
from handrail.questions.queries.joining import join_step
from handrail.questions.queries.query import Query, TableStep
from handrail.questions.queries.topic import Topic
from handrail.questions.queries.wording import read_words
from handrail.tables.records import Record
from handrail.tables.totals import totals_in
from handrail.understanding.situation import Situation

_LONGEST_QUESTION = 400
_MOST_RIVALS = 4


def plan(
    question: str,
    tables: Mapping[str, list[Record]],
    situation: Situation,
    *,
    used: Collection[str] = (),
    about: str = "",
    chosen: Collection[str] = (),
) -> Query:
    """The steps that answer the question from the last of `tables`, joined to an earlier one if need be.

    `used` are stretches of the question that went into the tool's arguments, `about` is the tool's name and
    description, and `chosen` holds the user's picks after a doubt.
    """
    if len(question) > _LONGEST_QUESTION:
        return Query(unexplained=[question[:40] + "…"])
    *earlier, name = tables
    if not tables[name]:
        return Query()
    main = Table(tables[name])
    reader = _Reader(question, main, Topic(f"{name} {about}"), situation, used)
    query = reader.query(chosen)
    for other in reversed(earlier):
        if not _shortfall(query, main):
            break
        if joined := _joined(reader, other, tables, chosen):
            step, wider, widened = joined
            if _shortfall(widened, wider.table) < _shortfall(query, main):
                return replace(widened, steps=[step, *widened.steps])
    return query


class _Reader:
    def __init__(
        self, question: str, table: Table, topic: Topic, situation: Situation, used: Collection[str]
    ) -> None:
        self.question, self.table, self.topic, self.situation, self.used = (
            question,
            table,
            topic,
            situation,
            used,
        )

    def query(self, chosen: Collection[str]) -> Query:
        query = self._assemble(chosen)
        while query.doubt and not query.unexplained and (pick := self._settle(query.doubt, chosen)):
            chosen = [*chosen, pick]
            query = self._assemble(chosen)
        return self._shaped(query)

    def _assemble(self, chosen: Collection[str]) -> Query:
        clues = Clues(self.question, self.table, self.topic, self.situation, self.used)
        read_words(clues)
        return assemble(clues, chosen)

    def _result(self, query: Query) -> list[Record] | None:
        try:
            return query.run({"": self.table.records})
        except HandrailError:  # it is reported when the steps are run for the answer
            return None

    def _settle(self, rivals: list[str], chosen: Collection[str]) -> str | None:
        """No one is asked about a choice that makes no difference."""
        if len(rivals) > _MOST_RIVALS:
            return None
        queries = [self._assemble([*chosen, name]) for name in rivals]
        answers = [(query.answer_columns, self._result(query)) for query in queries]
        if all(answer == answers[0] for answer in answers):
            return rivals[0]
        return model_pick(self.question, rivals, self.situation)

    def _shaped(self, query: Query) -> Query:
        """With what only the result shows: whether it is one value, and whether anything repeats."""
        rows = self._result(query)
        if rows is None:
            return query
        steps, asked = query.steps, query.answer_columns
        if steps and steps[-1].tool == "table.distinct":
            kept = self._result(replace(query, steps=steps[:-1])) or []
            steps, rows = (steps[:-1], kept) if len(kept) == len(rows) else (steps, rows)
        if rows and any("." in name and name not in rows[0] for name in asked):
            names = [column.name for column in self.table.fields if not column.formula]
            steps = [*steps, TableStep("table.select", {"columns": list(dict.fromkeys([*names, *asked]))})]
        by_currency = (
            query.shape != "rows" and steps[-1].tool != "table.compute" and rows and len(rows[0]) > len(asked)
        )
        beside = {str(row[name]) for row in rows for name in row if name not in asked}
        if by_currency and len(beside) > 1 and len(rows) > 1:
            return replace(query, steps=steps, shape="rows", answer_columns=list(rows[0]))
        single = query.shape == "rows" and len(rows) == len(asked) == 1
        return replace(query, steps=steps, shape="value" if single else query.shape)


def _shortfall(query: Query, table: Table) -> float:
    """An id is a poor answer where another table has the name."""
    coded = any(
        column.is_id and column.is_person and column.name in query.answer_columns for column in table.fields
    )
    return len(query.unexplained) + 0.5 * coded


def _joined(
    reader: _Reader, other: str, tables: Mapping[str, list[Record]], chosen: Collection[str]
) -> tuple[TableStep, _Reader, Query] | None:
    step = join_step(reader.table, other, Table(tables[other])) if tables[other] else None
    if not step:
        return None
    try:
        rows = Query([step]).run(tables)
    except HandrailError:
        return None
    wider = _Reader(
        reader.question, Table(rows), Topic(f"{other} {reader.topic.text}"), reader.situation, reader.used
    )
    query = wider.query(chosen)
    own = {column.name for column in reader.table.measures}
    totals = [
        t
        for each in query.steps
        if each.tool in ("table.group", "table.aggregate")
        for t in totals_in(each.arguments)
    ]
    if len(rows) > len(reader.table.records) and any(
        total.column in own or not total.column for total in totals
    ):
        return None  # the join repeats the main table's rows, which would be counted twice
    return step, wider, query
