"""After each result: a call, a query, a search or the conclusion. The model chooses, and code checks."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sqlglot import exp

from handrail.errors import HandrailError
from handrail.executor.interface import Candidate
from handrail.language.names import is_title
from handrail.questions.grounding import Unknown
from handrail.questions.inquiry import Answering, Conclusion, Inquiry, Query, template
from handrail.questions.means import Means
from handrail.questions.offer import tools_for
from handrail.questions.shown_tables import ShownTables
from handrail.questions.staging import Staging, StepAdded
from handrail.questions.trying import Trial, Trying, query_in
from handrail.questions.writing import Writing
from handrail.tables.currencies import currency_column
from handrail.tables.records import flatten, rows_in
from handrail.tables.sql.headings import headings
from handrail.tables.sql.syntax import TOTALS, own, sql_name, written
from handrail.understanding.query_prompt import SEARCH

WORTH_SHOWING = 0.18
"""A query that is less likely gives no figure at all."""
_WORTH_SHOWING_GLOSSED = 0.4


def next_step(inquiry: Inquiry, memory: Mapping[str, Any], means: Means) -> Inquiry | Conclusion:
    """The inquiry with one more step, or how it ends."""
    if inquiry.is_a_search:
        return Conclusion("documents")
    if inquiry.answering:
        return _answer(inquiry, inquiry.answering, memory, means)
    if inquiry.room < 1:
        return Conclusion("stuck")
    inquiry = inquiry.model_copy(deep=True)
    inquiry.offered = inquiry.offered or tools_for(
        inquiry.question, means, [e["tool"] for e in inquiry.steps]
    )
    tables = ShownTables(inquiry, memory, means)
    writing, used = Writing(inquiry, tables, means), [each["tool"] for each in inquiry.steps]
    named = [name for name, shape in tables.shapes.items() if shape.tool.name in used]
    try:
        if inquiry.query:
            with suppress(HandrailError):
                query = query_in(inquiry.query.text, tables)
                named = [each.name for each in query.find_all(exp.Table) if each.name in tables.shapes]
                Staging(inquiry, writing.wording, tables, memory, means).fetch_lists(query)
        trying, shown, trial = Trying(inquiry, memory, tables, writing, means), writing.digest(named), None
        if inquiry.query and (inquiry.query.written_for == shown or not inquiry.steps):
            trial = trying.best([Candidate(inquiry.query.text, inquiry.query.chance)])
        before = [Candidate(inquiry.query.text, inquiry.query.chance)] if inquiry.query else []
        trial = trial or trying.best(writing.again(named), before)
    except StepAdded:
        return inquiry
    except Unknown as unknown:
        return Conclusion("stuck", unknown=unknown.quotes)
    least = _WORTH_SHOWING_GLOSSED if writing.is_glossed else WORTH_SHOWING
    if trial is None or trial.unused.conditions or (trial.rows is not None and trial.support < least):
        someone = trial and trial.unused.names_a_colleague
        return Conclusion(
            "only_own" if someone else "stuck", unknown=trial.unused.conditions if trial else ()
        )
    inquiry = trial.staging.inquiry
    if trial.rows is None:
        inquiry.query = Query(text=trial.text, chance=trial.support, written_for=shown)
        return inquiry
    return _answering(trial, tables, writing, memory, means)


def _answering(
    trial: Trial, tables: ShownTables, writing: Writing, memory: Mapping[str, Any], means: Means
) -> Inquiry | Conclusion:
    staging, query, inquiry = trial.staging, trial.query, trial.staging.inquiry
    steps, for_documents = len(inquiry.steps), trial.text.startswith(SEARCH)
    is_staged = all(each.name in tables.saved for each in query.find_all(exp.Table))
    is_whole = query.is_star and len([each for each in query.args.values() if each]) == 2
    if is_staged and not is_whole:
        if isinstance(query, exp.Select) and not for_documents:
            _widen(query, tables)
        with suppress(StepAdded):
            staging.add_query(query)
    believed = writing.writer and trial.support > writing.writer.threshold and not writing.is_glossed
    inquiry.answering = Answering(
        save=list(staging.way)[-1] if trial.rows else "",
        way=list(staging.way.values()),
        is_sure=bool(believed) and not (trial.unused.doubtful or trial.is_unsafe),
        ignored=trial.unused.doubtful,
        series=_series(query, tables) if trial.rows else None,
        for_documents=for_documents,
    )
    return inquiry if len(inquiry.steps) > steps else _answer(inquiry, inquiry.answering, memory, means)


def _answer(
    inquiry: Inquiry, answering: Answering, memory: Mapping[str, Any], means: Means
) -> Inquiry | Conclusion:
    rows = [flatten(row) for row in rows_in(memory.get(answering.save))]
    if not answering.for_documents:
        return Conclusion("answer", rows, answering=answering)
    if means.documents is None or len(rows) != 1 or None in rows[0].values():
        return Conclusion("stuck")
    if not isinstance(memory[answering.save], list):  # a whole record is no fact for a rule to go by
        inquiry.add_search(inquiry.question)
        return inquiry
    question = " ".join(inquiry.question.replace(inquiry.named or "\0", " ").split())
    inquiry.add_search(question, [template([answering.save, 0, name]) for name in rows[0]])
    return inquiry


def _widen(select: exp.Select, tables: ShownTables) -> None:
    """Also shows what its rows are called, what they were picked by, and the currency of their amounts."""
    if select.is_star or select.args.get("distinct"):
        return
    asked, group = select.expressions, select.args.get("group")
    are_totals = [each.find(*TOTALS) is not None for each in asked]
    before = group.expressions if group and all(are_totals) else []
    after = [each.this for each in own(select, exp.Ordered) if select.args.get("limit")]
    if not (group or any(are_totals)):
        columns = [column for each in asked for column in each.find_all(exp.Column)]
        before = [] if any(is_title(each.name) for each in columns) else _title(columns[:1], tables)
        for column in columns:
            relation = tables.saved[column.table]
            if relation.rows and relation.type(column.name) == "number":
                currency = currency_column(relation.names[column.name], relation.names.values())
                after += [exp.column(sql_name(currency), column.table)] if currency else []
    shown = {written(each): each.copy() for each in (*before, *asked, *after)}
    select.set("expressions", list(shown.values()))


def _title(columns: list[exp.Column], tables: ShownTables) -> list[exp.Column]:
    """A table's name column, or else the first one where it has several rows."""
    for table in (each.table for each in columns):
        relation = tables.saved[table]
        names = [*filter(is_title, relation.names), *(relation.names if len(relation.rows) > 1 else ())]
        return [exp.column(name, table) for name in names[:1]]
    return []


def _series(query: exp.Query, tables: ShownTables) -> tuple[str, str] | None:
    if not (isinstance(query, exp.Select) and query.args.get("group")) or query.is_star:
        return None
    named = list(zip(headings(query.expressions, tables.saved), query.expressions, strict=True))
    labels, figures = (
        [name for name, each in named if bool(each.find(*TOTALS)) is flag] for flag in (False, True)
    )
    return (labels[0], figures[0]) if len(labels) == 1 and figures else None
