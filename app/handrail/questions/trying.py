"""Tries the model's likeliest queries out, and keeps the answer that most of its belief goes to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from typing import Any

from sqlglot import exp

from handrail.errors import HandrailError
from handrail.executor.interface import Candidate
from handrail.language import asking
from handrail.language.words import keywords, words
from handrail.questions.accounting import Unused, unused_by
from handrail.questions.grounding import Unknown, Unusable
from handrail.questions.inquiry import Inquiry
from handrail.questions.means import Means
from handrail.questions.shown_tables import ShownTables
from handrail.questions.staging import NothingFound, Staging, StepAdded
from handrail.questions.writing import Writing
from handrail.tables.records import Record
from handrail.tables.sql.running import rows_for
from handrail.tables.sql.syntax import own, parse
from handrail.understanding.query_prompt import SEARCH

_MOST_TRIED = 4
_SETTLED, _WORTH_TRYING = 0.8, 0.06
_IF_DOUBTFUL, _IF_EMPTY = 0.3, 0.5
_SYNONYM, _MOST_WORDS = 0.55, 40


@dataclass(eq=False)
class Trial:
    text: str
    chance: float
    staging: Staging
    query: exp.Query
    rows: list[Record] | None = None
    """None when a step has to be taken first."""
    unused: Unused = field(default_factory=Unused)
    is_unsafe: bool = False
    """Its join may be the wrong one or repeat the rows that it adds up, or nobody asked for its filter."""
    support: float = 0.0
    """The chance of all the queries that give this answer."""

    @property
    def weight(self) -> float:
        doubtful = self.unused.doubtful or self.is_unsafe
        return self.support * (_IF_DOUBTFUL if doubtful else 1) * (_IF_EMPTY if self.rows == [] else 1)


def query_in(text: str, tables: ShownTables) -> exp.Query:
    sql = text.removesuffix(";")
    return parse(sql.removeprefix(f"{SEARCH} (")[:-1] if sql.startswith(SEARCH) else sql, tables.names)


@dataclass(frozen=True)
class Trying:
    inquiry: Inquiry
    memory: Mapping[str, Any]
    tables: ShownTables
    writing: Writing
    means: Means

    def best(self, candidates: Iterable[Candidate], earlier: Iterable[Candidate] = ()) -> Trial | None:
        """Raises `Unknown` if the likeliest filters on something that isn't there, and no other places it.

        `earlier` were written before the data was seen, and are tried last.
        """
        unknown: Unknown | None = None
        trials: list[Trial] = []
        incomplete: Trial | None = None
        impossible = 0.0
        for candidate in chain(islice(candidates, _MOST_TRIED), earlier):
            if unknown and not all(each.lower() in candidate.text.lower() for each in unknown.quotes):
                continue
            try:
                trial = self._tried(candidate)
            except Unusable:
                impossible += candidate.probability
                continue
            except Unknown as error:
                unknown = unknown or (None if trials else error)
                impossible += candidate.probability
                continue
            if trial.unused.conditions:
                incomplete = incomplete or trial
                continue
            same = next((each for each in trials if _agree(each.rows, trial.rows)), trial)
            same.support += trial.chance
            if same is trial:
                trials.append(trial)
            elif same.rows and trial.rows and _columns(same.rows) < _columns(trial.rows):
                trial.support, trials[trials.index(same)] = (
                    same.support,
                    trial,
                )  # it also has the other's answer
            if trials[0].rows is None or same.weight > _SETTLED or candidate.runner_up < _WORTH_TRYING:
                break
        if unknown and not trials:
            raise unknown
        best = max(trials, key=lambda each: each.weight, default=incomplete)
        if best:
            # A query that can't run says that the model is lost, as well as that the others are likelier.
            best.support /= 1 - min(impossible, 1) / 2
        return best

    def _tried(self, candidate: Candidate) -> Trial:
        inquiry, tables = self.inquiry.model_copy(deep=True), self.tables
        staging = Staging(inquiry, self.writing.wording, tables, self.memory, self.means)
        try:
            trial = Trial(candidate.text, candidate.probability, staging, query_in(candidate.text, tables))
            staging.stage(trial.query)
            trial.rows = rows_for(trial.query, tables.saved)
        except StepAdded:
            return trial
        except NothingFound:
            trial.rows = []
        except HandrailError:
            raise Unusable from None
        as_written = query_in(candidate.text, tables)
        trial.unused = unused_by(as_written, self.writing.question, inquiry.used, tables, self.means)
        if inquiry.earlier and not asking.named_things(inquiry.question):
            before = unused_by(as_written, inquiry.earlier, inquiry.used, tables, self.means)
            names = [each.text for each in asking.named_things(inquiry.earlier)]
            trial.unused.doubtful += [
                each for each in (*before.conditions, *before.doubtful) if each in names
            ]
        trial.is_unsafe = any(link.has_rival for link in staging.links) or self._repeats(trial)
        trial.is_unsafe |= self._filters_unasked(as_written)
        return trial

    def _filters_unasked(self, query: exp.Query) -> bool:
        """By a value that the question neither says nor comes near in meaning."""
        wording = self.writing.wording
        texts = {each.name for each in query.find_all(exp.Literal) if each.is_string} - {"today"}
        if not (foreign := [each for each in texts if keywords(each).isdisjoint(keywords(wording))]):
            return False
        said = [each.text for each in words(wording)][:_MOST_WORDS]
        phrases = [wording, *said, *map(" ".join, pairwise(said))]
        return bool((self.means.situation.similarities(foreign, phrases).max(axis=1) < _SYNONYM).any())

    def _repeats(self, trial: Trial) -> bool:
        for select in trial.query.find_all(exp.Select) if trial.rows else ():
            totals = (each for each in own(select, exp.Func) if isinstance(each, exp.Sum | exp.Avg))
            added = [{each.table for each in total.find_all(exp.Column)} for total in totals]
            for join in own(select, exp.Join):
                ends = list(join.find_all(exp.Column))
                for one, other in zip(ends, ends[::-1], strict=True):
                    if {one.table} in added and not self.tables.saved[other.table].is_unique(other.name):
                        return True
        return False


def _agree(one: list[Record] | None, other: list[Record] | None) -> bool:
    """The one may only show more columns than the other."""
    if not (one and other):
        return one == other == []
    return _columns(one) <= _columns(other) or _columns(other) <= _columns(one)


def _columns(rows: list[Record]) -> set[frozenset[str]]:
    return {frozenset(str(row.get(name)) for row in rows) for name in rows[0]}
