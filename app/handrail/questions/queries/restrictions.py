"""The conditions that a question puts on rows: values, periods, yes-or-no columns and negations."""

from dataclasses import dataclass, replace
from typing import Any

from handrail.language.days import add_months
from handrail.language.periods import Period
from handrail.questions.queries.choosing import Chooser
from handrail.questions.queries.clues import Clues
from handrail.questions.queries.fields import Field
from handrail.questions.queries.text import fold
from handrail.questions.queries.values import Value
from handrail.questions.queries.vocabulary import UNITS
from handrail.tables.conditions import OPPOSITES

_NEGATIONS = {**OPPOSITES, ">": "<=", "<": ">="}
_NEGATIONS |= {plain: opposite for opposite, plain in _NEGATIONS.items()}
_LABELLING = r"(?: (?:is|was|are|by|to|as|in|at|for))?(?: the)? |: ?|[是为]|给|"
_MOST_LISTED = 5


@dataclass(frozen=True)
class Restriction:
    start: int
    end: int
    column: Field
    op: str
    value: Any = None
    value_column: str | None = None

    def negated(self) -> "Restriction":
        return replace(self, op=_NEGATIONS[self.op])

    def condition(self) -> dict[str, Any]:
        single = self.value[0] if isinstance(self.value, list) and len(self.value) == 1 else self.value
        parts = {
            "column": self.column.name,
            "op": self.op,
            "value": single,
            "value_column": self.value_column,
        }
        return {name: part for name, part in parts.items() if part is not None}


def of_value(value: Value, clues: Clues, chooser: Chooser) -> Restriction:
    column = _column_of(value, clues, chooser)
    values, op = value.options[column], "="
    word = clues.text.whole[value.start : value.end]
    if any(isinstance(cell, list) for cell in column.filled[:20]):
        op = "contains"
    elif len(values) > _MOST_LISTED:
        stem = next(
            (w for w in (word, word[:-1]) if {t for t in column.texts if w in fold(t)} == set(values)), ""
        )
        values, op = ([stem], "contains") if stem else (values, op)
    restriction = Restriction(value.start, value.end, column, op, values)
    return restriction.negated() if value.negated else restriction


def _column_of(value: Value, clues: Clues, chooser: Chooser) -> Field:
    text = clues.text
    for mention in clues.free():
        # "Managed by Ana" and "the Berlin office" say which column; "Ana's manager" asks for one.
        beside = text.between(mention, value, _LABELLING) or text.between(value, mention, " ?")
        best = max(map(mention.score, mention.matched), default=0)
        holding = [column for column in value.options if mention.score(column) > best - 0.4]
        if beside and not mention.names_rows and (column := chooser.named(mention, holding.__contains__)):
            return column
    columns = list(value.options)
    whole = [c for c in columns if len(value.options[c][0]) <= value.end - value.start + 2]
    people = [column for column in clues.people()[:1] if column in columns]
    label = [column for column in columns if column is clues.table.label]
    grouping = [column for column in columns if column.type == "category" and len(value.options[column]) == 1]
    return chooser.among(people or whole or label or grouping or columns)


def of_period(period: Period, clues: Clues, chooser: Chooser) -> list[Restriction]:
    table, span = clues.table, (period.start, period.end)
    words = [mention for mention in clues.mentions if not mention.names_rows and not mention.senses & UNITS]
    named = any(column.is_date for mention in words for column in mention.matched)
    years = [column for column in table.fields if column.is_year]
    if years and period.year and not named:
        return [Restriction(*span, chooser.among(years), "=", [period.year])]
    # A list of people has dates of joining, which say nothing about this year's leave.
    column = (
        chooser.date(period) if named or not (clues.rows_are_people and table.with_sense("hire")) else None
    )
    bounds = column and _bounds(period, column, clues)
    if not column or not bounds:
        current = "year" in clues.topic.senses or any(c.senses & {"left", "used"} for c in table.measures)
        if column or period.year != clues.situation.today.year or not current:
            clues.unexplained.append(period)
        return []
    if len(bounds) == 1:
        return [Restriction(*span, column, ">=" if period.first else "<=", bounds[0])]
    ends = [each for each in table.dates if "end" in each.senses and each is not column]
    if "start" in column.senses and ends and not named and len(bounds[0]) > 7:  # "who is off next week"
        return [Restriction(*span, column, "<=", bounds[1]), Restriction(*span, ends[0], ">=", bounds[0])]
    if period.year or bounds[0] == bounds[1]:
        return [Restriction(*span, column, "=", [period.year or bounds[0]])]
    return [Restriction(*span, column, "between", bounds)]


def _bounds(period: Period, column: Field, clues: Clues) -> list[str]:
    """None if the period is too short for a column of months."""
    bounds = period.bounds()
    if column.type != "month" or len(bounds[0]) == 7 or not period.first or not period.last:
        return bounds
    if (period.last - period.first).days < 28:
        return []
    # "The last six months" are six rows, whether or not this month's is there yet.
    counts_this_month = period.last != clues.situation.today or bounds[1][:7] in column.texts
    return [f"{add_months(period.first, int(counts_this_month)):%Y-%m}", bounds[1][:7]]


def filter_arguments(found: list[Restriction], clues: Clues) -> list[dict[str, Any]]:
    """The arguments of one filter for each condition, or for each set of alternatives."""
    groups: list[list[Restriction]] = []
    for each in sorted(found, key=lambda each: each.start):
        if group := next((group for group in groups if _are_alternatives(group[-1], each, clues)), None):
            group.append(each)
        else:
            groups.append([each])
    return [_alternatives(group) for group in groups]


def _are_alternatives(left: Restriction, right: Restriction, clues: Clues) -> bool:
    if left.column is right.column and {left.op, right.op} <= {"=", "between"}:
        # In "in 2026, during March" one period narrows the other.
        years = sum(isinstance(each.value[0], int) for each in (left, right))
        return not left.column.is_date or years != 1
    excluding = left.op in OPPOSITES and right.op in OPPOSITES
    return not excluding and clues.text.between(
        left, right, r"(?: \w+)?,? or (?!more|less|over|under|fewer|above|below|\w+er )(?:\w+ ){0,2}|或者?是?"
    )


def _alternatives(group: list[Restriction]) -> dict[str, Any]:
    first = group[0]
    if len(group) == 1:
        return first.condition()
    if all(each.column is first.column and each.op == first.op == "=" for each in group):
        values = [v for each in group for v in (each.value if isinstance(each.value, list) else [each.value])]
        return replace(first, value=list(dict.fromkeys(values))).condition()
    return {"any": [each.condition() for each in group]}
