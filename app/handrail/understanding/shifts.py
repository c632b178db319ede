"""Relative changes, such as "a week later". The model names the operation; code finds the amount."""

from dataclasses import dataclass
from typing import Literal

from handrail.language.dates import find_dates, find_lengths
from handrail.language.markers import markers
from handrail.language.measures import find_measures
from handrail.language.words import Stretch, overlaps, words
from handrail.understanding.candidates import NUMERIC, live
from handrail.understanding.classifying import classify
from handrail.understanding.commands import Shift, Unclear
from handrail.understanding.findings import Findings
from handrail.understanding.form import Form
from handrail.understanding.reading import Context, Doubt
from handrail.understanding.situation import Situation

_REPLACE = "replace"
_LENGTHS = ("longer", "shorter")  # "I come back a day later" is longer
_Unit = Literal["day", "working day", "month", "minute", "one"]


@dataclass(frozen=True)
class Shifted:
    command: Shift | Unclear
    words: Stretch
    is_all: bool
    """The message has no other value."""


@dataclass(frozen=True)
class _Amount:
    words: Stretch
    size: float
    unit: _Unit
    operations: dict[str, tuple[tuple[str, ...], int]]
    """By the model's name for it: the fields that move, and which way."""


def read(form: Form, text: str, situation: Situation, context: Context, index: int) -> Shifted | None:
    if not form.flat(context.values):
        return None
    findings = Findings(form, text, situation, context)
    amount = _of_days(findings) or _of_minutes(findings) or _of_a_number(findings)
    if not amount:
        return None
    chosen = classify("changes", text, situation, among=[*amount.operations, _REPLACE])
    if chosen.label == _REPLACE and (chosen.is_(_REPLACE) or not markers(text, "comparison")):
        return None
    fields, sign = amount.operations.get(chosen.label) or next(iter(amount.operations.values()))
    command = Shift(fields, sign * amount.size, amount.unit, index)
    others = [
        each for found in findings.found.values() for each in found if not overlaps(each, [amount.words])
    ]
    is_all = not (others or findings.names() or markers(text, "negation", "exception"))
    # The message may name another operation outright, and the choice is then in doubt.
    named = {word.text for word in words(text)} & amount.operations.keys()
    is_sure = chosen.is_(*amount.operations) and (
        not named or bool(named & set(chosen.label.split())) or chosen.label in _LENGTHS
    )
    return Shifted(
        command if is_sure else Unclear(fields[0], Doubt("unclear"), index),
        amount.words,
        is_all,
    )


def _of_days(findings: Findings) -> _Amount | None:
    text, situation, period = findings.text, findings.situation, findings.form.period
    lengths, held = find_lengths(text), _held(findings, "date")
    days = [
        each for each in find_dates(text, situation.today, situation.locale) if not overlaps(each, lengths)
    ]
    compared = markers(text, "comparison")
    if len(lengths) != 1 or days or not held or (findings.context.asked and not compared):
        return None
    (length,), moving = lengths, tuple(held)
    counts = [
        name
        for name in findings.of_type(*NUMERIC)
        if findings.form.unit(name) == "days"
        or any(findings.fit(name, each) > 0 for each in findings.found[name])
    ]
    if counts and not compared:
        return None
    operations = {"later": (moving, 1), "earlier": (moving, -1)}
    if period and set(period) <= set(held):
        first, last = period
        operations = {
            "later": (period, 1),
            "earlier": (period, -1),
            "longer": ((last,), 1),
            "shorter": ((last,), -1),
        }
        operations |= {"start earlier": ((first,), -1), "start later": ((first,), 1)}
    elif len(held) > 1:
        return None
    elif len(counts) == 1 and counts[0] in findings.held and length.unit in ("day", "night"):
        operations |= {"longer": ((counts[0],), 1), "shorter": ((counts[0],), -1)}
    unit: _Unit = length.unit if length.unit in ("month", "working day") else "day"
    return _Amount(
        Stretch(length.start, length.end),
        length.count * (7 if length.unit == "week" else 1),
        unit,
        operations,
    )


def _of_minutes(findings: Findings) -> _Amount | None:
    text, situation, held = findings.text, findings.situation, tuple(_held(findings, "time"))
    if not held or not markers(text, "comparison") or any(findings.found[name] for name in held):
        return None
    lengths = [
        each
        for each in find_measures(text, situation.today, situation.locale, "minutes")
        if each.unit == "minutes"
    ]
    if len(lengths) != 1 or any(
        findings.form.unit(name) in ("hours", "minutes") for name in findings.form.blanks
    ):
        return None
    operations = {"later": (held, 1), "earlier": (held, -1)}
    if len(held) == 2:
        operations |= {"longer": (held[1:], 1), "shorter": (held[1:], -1)}
    return _Amount(Stretch(lengths[0].start, lengths[0].end), lengths[0].value, "minute", operations)


def _of_a_number(findings: Findings) -> _Amount | None:
    offers = [
        (findings.fit(name, each), name, each)
        for name in _held(findings, *NUMERIC)
        for each in live(findings.found[name])
        if not each.doubt and not each.computed and name != findings.context.asked
    ]
    best = [offer for offer in offers if offer[0] == max(fit for fit, _, _ in offers) >= 0]
    if len(best) != 1:
        return None
    _, name, number = best[0]
    around = findings.text[max(0, number.start - 16) : number.end + 16]
    operations: dict[str, tuple[tuple[str, ...], int]] = {"more": ((name,), 1), "less": ((name,), -1)}
    return _Amount(number, number.value, "one", operations) if markers(around, "comparison") else None


def _held(findings: Findings, *types: str) -> list[str]:
    blanks = findings.form.blanks
    return [
        name
        for name in findings.of_type(*types)
        if name in findings.held and name in findings.form.fields and not blanks[name].many
    ]
