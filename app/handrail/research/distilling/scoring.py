"""How well an executor reads a dataset's requests: as the app does, and unaided."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any, Literal

from handrail.authoring.trials.suite import Suite
from handrail.executor.interface import Executor, Preparing, Prompt
from handrail.language.words import words
from handrail.models.progress import Progress
from handrail.research.distilling.dataset import Dataset
from handrail.research.distilling.forms import form_of
from handrail.research.distilling.lessons import FormLesson, at_the_card, form_lessons, situation_of
from handrail.research.distilling.requests import Message, Request, Split
from handrail.routines.format import Input
from handrail.understanding.candidates import is_free_text
from handrail.understanding.lists import fill_with_lists
from handrail.understanding.proposals import open_blanks
from handrail.understanding.reading import Context

_ARTICLES = frozenset({"a", "an", "the", "some"})
_MOST_ENTRIES = 24


@dataclass(frozen=True)
class Mistake:
    kind: Literal["wrong", "unread", "invented"]
    routine: str
    message: str
    field: str
    expected: Any
    read: Any


@dataclass
class FieldScore:
    """`fields`, `right` and `unread` count stated values only, so that easy omissions don't pad them."""

    requests: int = 0
    fields: int = 0
    right: int = 0
    wrong: int = 0
    """Stated values that were misread, and `invented` ones."""
    unread: int = 0
    """Stated, but it would be asked for or defaulted."""
    unstated: int = 0
    invented: int = 0
    """Of the `unstated`, those that were given a value."""
    questions: int = 0
    """Required inputs that were left without a value, stated or not."""
    model_calls: int = 0
    seconds: float = 0.0
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def errors(self) -> int:
        return self.wrong + self.unread


@dataclass(frozen=True)
class Answer:
    """What the model alone wrote for one field. A list's values are joined."""

    routine: str
    message: str
    blank: str
    expected: str | None
    given: str | None
    right: bool


def score_fields(dataset: Dataset, split: Split, executor: Executor, on_progress: Progress) -> FieldScore:
    """Each message is read once, as the assistant reads it, and no question is answered."""
    requests, score = dataset.requests(split), FieldScore()
    prompts = [lesson.prompt for each in requests for lesson in form_lessons(each, dataset.suites[each.pack])]
    _prepare(executor, prompts, on_progress)
    calls = executor.calls
    for done, request in enumerate(requests, 1):
        _score_request(score, request, dataset.suites[request.pack], executor)
        on_progress("Reading requests", done, len(requests))
    score.requests, score.model_calls = len(requests), executor.calls - calls
    return score


def score_answers(dataset: Dataset, split: Split, executor: Executor, on_progress: Progress) -> list[Answer]:
    """Leaves out the blanks in which the grammar gives the model no choice."""
    requests, answers = dataset.requests(split), []
    for done, request in enumerate(requests, 1):
        for lesson in form_lessons(request, dataset.suites[request.pack]):
            given = _unaided(lesson, executor)
            for blank in open_blanks(lesson.findings, []):
                ours, theirs = (
                    "; ".join(value for name, value in entries if name == blank.name and value) or None
                    for entries in (lesson.entries, given)
                )
                right = _same_words(ours, theirs) if blank.quote_from else ours == theirs
                answers.append(Answer(request.routine, lesson.findings.text, blank.name, ours, theirs, right))
        on_progress("Filling forms", done, len(requests))
    return answers


def _unaided(lesson: FormLesson, executor: Executor) -> list[tuple[str, str | None]]:
    """Up to where the model first stops. It is not asked again about what is left, as it is in the app."""
    entries: list[tuple[str, str | None]] = []
    while len(entries) < _MOST_ENTRIES and (blanks := open_blanks(lesson.findings, entries)):
        entry = executor.add_entry(lesson.prompt, entries, blanks, may_end=True)
        if entry.name is None:
            break
        entries.append((entry.name, entry.filled.value))
    return entries


def _prepare(executor: Executor, prompts: Iterable[Prompt], on_progress: Progress) -> None:
    """The app does this while idle, so it is no part of the time of a turn."""
    executor.load()
    prefixes = list({(each.instructions, each.examples): each for each in prompts}.values())
    for done, prompt in enumerate(prefixes if isinstance(executor, Preparing) else (), 1):
        while isinstance(executor, Preparing) and executor.prepare(prompt) is None:
            pass
        on_progress("Preparing prompts", done, len(prefixes))


def _score_request(score: FieldScore, request: Request, suite: Suite, executor: Executor) -> None:
    form = form_of(suite, suite.pack.routines[request.routine])
    situation = situation_of(request, suite.pack, executor)
    fields = {name: spec for name, spec in form.fields.items() if name not in request.unknown}

    def values_in(message: Message, context: Context) -> dict[str, Any]:
        started = time.perf_counter()
        values = fill_with_lists(form, message.text, situation, context).values
        score.seconds += time.perf_counter() - started
        return values

    held = request.opening.values
    for name, spec, expected, got in _leaves(fields, held, values_in(request.opening, Context())):
        score.questions += spec.required and got is None
        _count(score, spec, Mistake("wrong", request.routine, request.opening.text, name, expected, got))
    if correction := request.correction:
        values = values_in(correction, at_the_card(request))
        changed = {name: new for name, new in values.items() if new != held.get(name)}
        said = f"{request.opening.text} → {correction.text}"
        for name, spec, expected, got in _leaves(fields, correction.values, changed):
            if expected is not None or got is not None:
                score.questions += got is None
                _count(score, spec, Mistake("wrong", request.routine, said, name, expected, got))


def _count(score: FieldScore, spec: Input, reading: Mistake) -> None:
    expected, got = reading.expected, reading.read
    score.fields += expected is not None
    score.unstated += expected is None
    if _same_words(expected, got) if is_free_text(spec) and not spec.choices else expected == got:
        score.right += expected is not None
    elif got is None:
        score.unread += 1
        score.mistakes.append(replace(reading, kind="unread"))
    else:
        score.wrong += 1
        score.invented += expected is None
        score.mistakes.append(replace(reading, kind="invented" if expected is None else "wrong"))


def _leaves(
    fields: dict[str, Input], expected: Any, got: Any, inside: str = ""
) -> Iterator[tuple[str, Input, Any, Any]]:
    """Each field's name, its right value and the one read. A pick needs a tool's result, so none counts."""
    for name, spec in fields.items():
        ours, theirs = (expected or {}).get(name), (got or {}).get(name)
        if spec.type == "group" and not spec.many:
            yield from _leaves(spec.inputs, ours, theirs, f"{inside}{name}.")
        elif spec.type == "group" and (ours or theirs):
            for index, pair in enumerate(zip_longest(ours or (), theirs or ())):
                yield from _leaves(spec.inputs, *pair, f"{inside}{name}.{index}.")
        elif not spec.source:
            yield inside + name, spec, ours, theirs


def _same_words(expected: Any, got: Any) -> bool:
    """A quotation may differ in its article, its case and its punctuation."""
    if not isinstance(expected, str) or not isinstance(got, str):
        return bool(expected == got)
    ours, theirs = ([w.text for w in words(text) if w.text not in _ARTICLES] for text in (expected, got))
    return ours == theirs
