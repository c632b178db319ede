"""Measures a model on a small labelled set, through the real prompts and checks, and fits its thresholds."""

import re
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from ruamel.yaml import YAML

from handrail.executor.interface import Blank, Executor, Prompt, WritingQueries
from handrail.language.words import keywords
from handrail.models.belief import DISBELIEF, KINDS, NEVER, Kind, Thresholds
from handrail.models.calibrations import Calibration
from handrail.paths import DATA_ROOT
from handrail.routines.format import Routine, in_language
from handrail.routines.wants import Option
from handrail.understanding import passage_check, picks
from handrail.understanding.classifying import read_act
from handrail.understanding.findings import Findings
from handrail.understanding.form import Form
from handrail.understanding.form_prompt import AT_THE_CARD
from handrail.understanding.plain import read_plainly
from handrail.understanding.proposals import Proposals, propose
from handrail.understanding.query_grammar import Columns, grammar_for
from handrail.understanding.query_prompt import Asked, Listed
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation, stop_measuring
from handrail.understanding.weighing import claims, weigh

_GRID = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999, 0.9999)
# By kind: the lowest threshold that is tried, and the share of the choices above it that must be right.
_DEMANDS: dict[Kind, tuple[float, float]] = {
    # Code alone fails some of these hard turns too, and missing this mark turns the model off.
    "confirmed": (0.2, 0.8),
    "placed": (0.4, 0.8),
    "unaided": (0.9, 0.9),
    "silence": (0.98, 0.9),
    "act": (0.8, 0.9),
    "judgement": (0.8, 0.9),
    "passage": (0.8, 0.9),
    "query": (0.5, 0.9),
}
_FEWEST: dict[str, int] = defaultdict(lambda: 4, passage=10, query=10)
"""Fewer choices than this above a threshold prove nothing. A yes or a no is soon right by luck."""
_BASICS_TO_PASS, _MOST_WRONG_QUERIES = 7, 2
_BASICS_PROMPT = Prompt("Give the next word.", (("Grass is", '{"word": "green"}'),), "")
_MEASURING = Thresholds(confirmed=0.0, placed=0.0, unaided=0.0)
Sample = tuple[float, bool]
"""A choice's probability, and whether it was right."""


@cache
def labelled_set() -> dict[str, Any]:
    return dict(
        YAML(typ="safe").load((DATA_ROOT / "resources" / "reading" / "calibration.yaml").read_text("utf-8"))
    )


def fit(kind: Kind, samples: Sequence[Sample]) -> float:
    """The lowest threshold above which the model was right often enough."""
    lowest, precision = _DEMANDS[kind]
    # A model must not earn belief by being right only where it is certain that code is.
    highest = Thresholds.confirmed if kind == "confirmed" else NEVER
    for threshold in (each for each in _GRID if lowest <= each <= highest):
        above = [right for probability, right in samples if probability > threshold]
        if len(above) >= _FEWEST[kind] and sum(above) >= precision * len(above):
            return threshold
    return NEVER


class Measuring:
    """It can be stopped between any two items, and goes on from there."""

    def __init__(self, executor: Executor) -> None:
        data = labelled_set()
        self._situation = Situation(
            executor, data["today"], data["locale"], data["currency"], stop_measuring, _MEASURING
        )
        self.samples: dict[Kind, list[Sample]] = defaultdict(list)
        self._basics: list[bool] = []
        self._turns: list[tuple[Findings, Proposals, dict[str, Any], float]] = []
        self._items: list[Callable[[], None]] = [partial(self._basic, *each) for each in data["basics"]]
        for each in data["forms"]:
            fields = {key: value for key, value in each.items() if key != "turns"}
            form = Form.of(Routine.model_validate({**fields, "id": "form", "steps": [{"reply": "."}]}))
            self._items += [partial(self._turn, form, turn) for turn in each["turns"]]
        self._items += [partial(self._act, *each) for each in data["acts"]]
        self._items += [partial(self._pick, *each) for each in data["picks"]]
        self._items += [partial(self._passage, *each) for each in data["passages"]]
        if isinstance(executor, WritingQueries) and not executor.is_reader:
            self._items += [partial(self._query, executor, *each) for each in data["queries"]["questions"]]
        self.done, self.total = 0, len(self._items)

    @property
    def fails_the_basics(self) -> bool:
        return len(self._basics) == len(labelled_set()["basics"]) and sum(self._basics) < _BASICS_TO_PASS

    def steps(self) -> Iterator[None]:
        while self.done < self.total and not self.fails_the_basics:
            self._items[self.done]()
            self.done += 1
            yield

    def result(self) -> Calibration:
        turns = sum(len(each["turns"]) for each in labelled_set()["forms"])
        thresholds = Thresholds(**{kind: fit(kind, self.samples[kind]) for kind in KINDS})
        if self.fails_the_basics or not self._turns:
            return Calibration(DISBELIEF, 0, turns, 0.0)
        # A model that is wrong even where it should be easy is not believed on its own either.
        thresholds = thresholds if thresholds.can_believe("confirmed") else DISBELIEF
        right = 0
        for findings, proposals, meant, _ in self._turns:
            findings.situation = replace(self._situation, thresholds=thresholds)
            placed = weigh(findings, read_plainly(findings), proposals).placed
            given = {name: found[0].value for name, found in placed.items()}
            right += all(_is_right(findings, name, given.get(name), meant) for name in {*given, *meant})
        return Calibration(
            thresholds, right, turns, round(statistics.median(each[-1] for each in self._turns), 2)
        )

    def _basic(self, start: str, right: str, wrong: str) -> None:
        filled = self._situation.choose(
            _BASICS_PROMPT.about(start), Blank("word", (wrong, right), nullable=False)
        )
        self._basics.append(filled is not None and filled.value == right)

    def _turn(self, form: Form, turn: dict[str, Any]) -> None:
        held, meant = (
            {name: _plain(value) for name, value in turn.get(key, {}).items()} for key in ("has", "means")
        )
        asked = turn.get("asked")
        question = in_language(form.fields[asked].ask, "en") if asked else AT_THE_CARD if held else ""
        started = time.monotonic()
        findings = Findings(form, turn["say"], self._situation, Context(held, asked, question))
        plain = read_plainly(findings)
        proposals = propose(findings, plain) or Proposals()
        seconds, made = time.monotonic() - started, claims(findings, plain, proposals)
        for claim in made:
            self.samples[claim.kind].append(
                (claim.probability, _is_right(findings, claim.name, claim.words.value, meant))
            )
        for name in plain.keys() - {each.name for each in made}:
            self.samples["silence"].append(
                (proposals.complete, not _is_right(findings, name, plain[name][0].value, meant))
            )
        self._turns.append((findings, proposals, meant, seconds))

    def _act(self, question: str, text: str, meant: str) -> None:
        chosen = read_act(text, question, self._situation, closed=question == AT_THE_CARD)
        self.samples["act"].append((chosen.probability, chosen.label == meant))

    def _pick(self, labels: list[str], text: str, meant: int | None) -> None:
        place, probability = picks.by_model([Option(label, label) for label in labels], text, self._situation)
        if place is not None:
            self.samples["judgement"].append((probability, place + 1 == meant))

    def _passage(self, passage: str, question: str, answers: bool) -> None:
        said, probability = passage_check.by_model(passage, question, self._situation)
        self.samples["passage"].append((probability, said == answers))

    def _query(self, executor: WritingQueries, question: str, *meant: str) -> None:
        if [right for _, right in self.samples["query"]].count(False) > _MOST_WRONG_QUERIES:
            return  # it can't pass any more, and these are the slowest items
        data, situation = labelled_set()["queries"], self._situation
        tables = [Listed(name, tuple(columns.split())) for name, columns in data["tables"].items()]
        asked, writer = Asked(tables, question, values=data["values"]), executor.query_writers()[0]
        grammar = grammar_for(
            asked, situation.today, situation.locale, Columns((), {}), first=True, may_guess=False
        )
        written = next(writer.write(asked.prompt(briefly=False), grammar), None)
        if written is None:
            return
        bare = re.sub(r" ON \S+ = \S+|\b[a-z_]+\.|;", "", written.text)
        self.samples["query"].append(
            (written.probability, any(re.fullmatch(each, bare, re.I) for each in meant))
        )


def _is_right(findings: Findings, name: str, value: Any, meant: dict[str, Any]) -> bool:
    spec = findings.form.blanks[name]
    usual = findings.held.get(name, spec.default)
    expected, value = meant.get(name, usual), usual if value is None else value
    if spec.type == "text" and isinstance(value, str) and expected:
        return keywords(value) == keywords(expected)
    return bool(value == expected)


def _plain(value: Any) -> Any:
    return value.isoformat() if hasattr(value, "isoformat") else value
