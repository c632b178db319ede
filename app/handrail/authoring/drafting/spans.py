"""A condition on a length of time, as in "starts in less than two weeks". The model says what it measures."""

from dataclasses import dataclass

from handrail.authoring.drafting.conditions import Evidence, sign_in
from handrail.authoring.drafting.fields import Field
from handrail.authoring.drafting.glossary import glossed, label, terms
from handrail.executor.interface import Blank, Executor, ExecutorError, Prompt
from handrail.language.durations import lengths
from handrail.language.folding import Folded
from handrail.language.words import language_of

_DAYS = {"day": 1, "night": 1, "week": 7, "month": 30}
_SIGNS = {"<": "under", "<=": "at most", ">": "over", ">=": "at least"}
_SOON, _AGO, _LONG = "how soon", "how long ago", "its length"
_PROMPT = Prompt(
    "Say what a condition's length of time tells about something: how soon it is, how long ago it was, "
    "or its length.",
    tuple(
        (f"Condition: {condition}", f'{{"tells": "{answer}"}}')
        for condition, answer in (
            ("the ship leaves in under three days", _SOON),
            ("the voyage is longer than a month", _LONG),
            ("it was posted over a week ago", _AGO),
            ("opens in less than a month", _SOON),
            ("they ask for at most five nights", _LONG),
            ("the parcel is more than 20 days late", _AGO),
            ("they give less than a week's notice", _SOON),
            ("the photo is under six months old", _AGO),
            ("the hire runs for over two weeks", _LONG),
            ("the exam is more than ten days away", _SOON),
            ("it expires within two days", _SOON),
        )
    ),
    "",
)


@dataclass(frozen=True)
class Span:
    source: str
    words: str


def as_span(condition: str, denied: bool, evidence: Evidence, executor: Executor) -> Span | None:
    found, sign, dates = lengths(Folded(condition)), sign_in(condition, denied), _dates(evidence)
    if not (sign and dates and len(found) == 1 and found[0].unit in _DAYS):
        return None
    said = (
        condition if language_of(condition) in executor.languages else f"{glossed(condition)} ({condition})"
    )
    blank = Blank("tells", (_SOON, _AGO, *([_LONG] if dates[1:] else [])))
    try:
        tells = executor.add_entry(
            _PROMPT.about(f"Condition: {said[:300]}"), (), [blank], may_end=False
        ).filled.value
    except ExecutorError:  # it stays prose, and is marked
        return None
    named = max(dates, key=lambda each: len(each.own_words & (terms(condition) - terms("day date"))))
    first, last = (label(each.name, "en") for each in (dates * 2)[:2])
    measures = {
        _SOON: (f"days_between(today, {named.path})", f"until “{label(named.name, 'en')}”"),
        _AGO: (f"days_between({named.path}, today)", f"since “{label(named.name, 'en')}”"),
        _LONG: (f"days_between({dates[0].path}, {(dates * 2)[1].path}) + 1", f"from “{first}” to “{last}”"),
    }
    if tells not in measures:
        return None
    (source, words), days = measures[tells], found[0].count * _DAYS[found[0].unit]
    return Span(f"{source} {sign} {days}", f"the days {words} are {_SIGNS[sign]} {days}")


def _dates(evidence: Evidence) -> list[Field]:
    """A result that repeats an input's date is passed over."""
    dates: dict[str, Field] = {}
    for each in (*evidence.inputs, *evidence.picked, *evidence.fields):
        if each.spec.type == "date" and not each.spec.many:
            dates.setdefault(each.name, each)
    return list(dates.values())
