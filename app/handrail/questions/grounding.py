"""Puts the data's own values and real dates in place of a query's words, or finds that there are none."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from sqlglot import exp

from handrail.language.days import Prefer
from handrail.language.names import is_title
from handrail.language.periods import Period, find_periods, tense_of
from handrail.language.words import Stretch, find_phrase, keywords, leftover, overlaps, words
from handrail.tables.cells import moment_in, text_in
from handrail.tables.sql.relation import Relation, Stored, stored
from handrail.tables.sql.syntax import COMPARISONS, own, tables_of
from handrail.understanding.situation import Situation

_MOST_MATCHES = 30


class Unknown(Exception):
    """The question filters on words that the data doesn't know. Any figure would be of other rows."""

    def __init__(self, *quotes: str) -> None:
        self.quotes = list(quotes)


class Unusable(Exception):
    """The query can't be what was meant, and another may be tried."""


@dataclass(frozen=True)
class Grounding:
    question: str
    relations: Mapping[str, Relation]
    promised: Mapping[str, str]
    """By table, the values that its tool says it may give."""
    situation: Situation

    def apply(self, select: exp.Select) -> None:
        for days in own(select, exp.Anonymous):
            for day in (each for each in days.expressions if each.is_string):
                day.replace(exp.Literal.string(self._period(day.name, None).first))
        for test in list(own(select, exp.Predicate)):
            subject, values = test.this, _literals_in(test)
            part = subject.name.lower() if isinstance(subject, exp.Anonymous) else ""
            if part in ("year", "quarter", "month", "week") and any(each.is_string for each in values):
                subject = subject.replace(subject.expressions[0])
            if not isinstance(subject, exp.Column) or not (relation := self.relations[subject.table]).rows:
                continue
            kind, other = relation.type(subject.name), test.args.get("expression")
            theirs = self.relations.get(other.table) if isinstance(other, exp.Column) else None
            if other and theirs and theirs.rows and {kind, theirs.type(other.name)} == {"number", "date"}:
                raise Unusable
            if test.find(exp.Boolean) and relation.cells(subject.name).keys() - {0, 1}:
                raise Unusable
            if not any(each.is_string for each in values):
                continue
            if kind in ("date", "month"):
                test.replace(self._in_time(test, subject, values))
            elif kind == "number" and not isinstance(test, exp.Like):
                self._as_numbers(subject, values)
            else:
                self._as_cells(select, test, subject, values)

    def _in_time(self, test: exp.Expr, column: exp.Column, values: list[exp.Literal]) -> exp.Expr:
        if all(moment_in(each.name) for each in values) or (
            isinstance(test, exp.Like) and _is_digits(values[0])
        ):
            return test
        days, today = list(map(str, self.relations[column.table].cells(column.name))), self.situation.today
        prefer: Prefer = (
            "past" if max(days)[:10] <= str(today) else "future" if min(days) >= str(today) else None
        )
        periods = [self._period(each.name.strip("%"), prefer) for each in values]
        if isinstance(test, exp.Between):
            return _during(column, Period(0, 0, periods[0].first, periods[1].last))
        if isinstance(test, exp.In | exp.Like | exp.EQ | exp.NEQ):
            during = exp.or_(
                *(_during(column, self._as_said(*each)) for each in zip(values, periods, strict=True))
            )
            during = exp.paren(during) if len(periods) > 1 else during
            return exp.Not(this=during) if isinstance(test, exp.NEQ) or test.args.get("negate") else during
        (period,) = periods
        if not (period.first and period.last):
            return _during(column, period)
        bound = period.year or period.bounds()[isinstance(test, exp.GT | exp.LTE)]
        return type(test)(this=column.copy(), expression=exp.Literal.string(bound))

    def _as_said(self, value: exp.Literal, period: Period) -> Period:
        """The model may quote "November" out of "since November"."""
        start = self.question.lower().rfind(value.name.lower())
        said = find_periods(self.question, self.situation.today, self.situation.locale) if start >= 0 else []
        for each in said:
            if overlaps(each, [Stretch(start, start + len(value.name))]) and not (each.first and each.last):
                return self._period(self.question[each.start : each.end], "past" if each.first else None)
        return period

    def _period(self, text: str, prefer: Prefer) -> Period:
        today, prefer = self.situation.today, prefer or tense_of(self.question) or "past"
        for phrase in (text, f"in {text.title()}"):  # "may" is a month only in its place
            found = find_periods(phrase, today, self.situation.locale, prefer=prefer)
            if len(found) == 1 and not leftover(phrase, found):
                return found[0]
        raise Unknown(text)

    def _as_numbers(self, column: exp.Column, values: list[exp.Literal]) -> None:
        for value in (each for each in values if isinstance(stored(each.name), str)):
            year = self._period(value.name, None).year if "year" in column.name else None
            if year is None:
                raise Unknown(value.name)
            value.replace(exp.Literal.number(year))

    def _as_cells(
        self, select: exp.Select, test: exp.Expr, column: exp.Column, values: list[exp.Literal]
    ) -> None:
        if not isinstance(test, exp.EQ | exp.NEQ | exp.In | exp.Like):
            if isinstance(test, COMPARISONS) and stored(values[0].name) not in self._cells(column):
                raise Unusable
            return
        texts = [each.name.strip("%") for each in values]
        others = (
            exp.column(name, table) for table in tables_of(select) for name in self.relations[table].names
        )
        for each in (column, *others):
            if isinstance(test, exp.Like) and any(text_in(texts[0]) in str(v) for v in self._cells(each)):
                column.replace(each)
                return
            found = [self._matching(text, each, loosely=each is column or len(text) > 3) for text in texts]
            if all(found) or (each is column and any(found) and not isinstance(test, exp.Like)):
                cells = [exp.Literal.string(cell) for several in found for cell in several]
                among = exp.In(this=each.copy(), expressions=cells)
                negated = isinstance(test, exp.NEQ) or test.args.get("negate")
                if not all(found):
                    raise Unknown(*(text for text, several in zip(texts, found, strict=True) if not several))
                test.replace(exp.Not(this=among) if negated else among)
                return
        raise Unknown(*texts)

    def _matching(self, text: str, column: exp.Column, *, loosely: bool) -> list[str]:
        """The cells that are this text, else those that have it among their words."""
        cells, wanted = self._cells(column), stored(text)
        if wanted in cells:
            return [str(cells[wanted])]
        if keywords(text) and loosely:
            start = re.sub(r"\W.*", "", text_in(text))[:3]
            near = (str(cell) for value, cell in cells.items() if isinstance(value, str) and start in value)
            found = [
                cell for cell in near if find_phrase(words(cell), text, typos=not re.search(r"\d", text))
            ]
            if len(found) > (1 if is_title(column.name) and text.istitle() else _MOST_MATCHES):
                raise Unknown(text)  # two people of one first name
            if found:
                return found
        is_category = self.relations[column.table].type(column.name) == "category" or len(cells) == 1
        promised = self.promised.get(column.table, "").split(", ")
        return [text] if is_category and text_in(text).replace("_", " ") in promised else []

    def _cells(self, column: exp.Column) -> Mapping[Stored, object]:
        return self.relations[column.table].cells(column.name)


def _during(column: exp.Column, period: Period) -> exp.Expr:
    low, high = (exp.Literal.string(period.year or period.bounds()[end]) for end in (0, -1))
    if not (period.first and period.last):
        return (exp.GTE if period.first else exp.LTE)(this=column.copy(), expression=low)
    if low == high:
        return exp.EQ(this=column.copy(), expression=low)
    return exp.Between(this=column.copy(), low=low, high=high)


def _literals_in(test: exp.Expr) -> list[exp.Literal]:
    return [each for each in test.iter_expressions() if isinstance(each, exp.Literal)]


def _is_digits(pattern: exp.Literal) -> bool:
    return not re.search(r"[^\W\d]", pattern.name)
