"""Numbers that a request gives without a figure: "the next month", "twice", "paid quarterly"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from handrail.language.words import keywords
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.conversions import as_value, fits
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.measures import unit_named, units_in
from handrail.understanding.slots.slot import Slot

_ONE_LENGTH = re.compile(
    r"\b(?:the (?:next|last|past|previous|(?:up)?coming)|(?:for|over|within) an?)"
    r" (hour|day|week|month|year|decade|night)\b(?! of)",
    re.IGNORECASE,
)
_FROM_NOTHING = re.compile(r"\b(?:from (?:rest|scratch|nothing|a standstill)|initially at rest)\b", re.I)
_COUNTED = re.compile(r"(?:\bin|number of(?: \w+)??) (\w+s)\b", re.IGNORECASE)
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_TIMES_A_YEAR = {"annually": 1, "yearly": 1, "semi-annually": 2, "semiannually": 2, "half-yearly": 2}
_TIMES_A_YEAR |= {"quarterly": 4, "monthly": 12, "weekly": 52, "daily": 365}
_COUNTS_TIMES = re.compile(r"\b(?:times|frequency|periods)\b", re.IGNORECASE)
_IN_A_YEAR = re.compile(r"\b(?:per|a|each) (?:year|annum)|compound", re.IGNORECASE)


def read_standing_start(filling: Filling, slots: list[Slot]) -> None:
    """What starts "from nothing" starts at 0."""
    first = [slot for slot in slots if slot.is_named("initial", "starting", "opening") and not slot.depth]
    if (match := _FROM_NOTHING.search(filling.request)) and len(first) == 1 and fits(first[0], 0):
        nothing = _worth(filling, match, 0)
        filling.take(first[0], as_value(filling, first[0], nothing), nothing)


def _worth(filling: Filling, match: re.Match[str], value: int | None) -> Candidate:
    return replace(filling.candidate(*match.span()), value=value)


def read_unsaid_number(filling: Filling, slot: Slot) -> None:
    found = [each for each in (*_lengths(filling, slot), *_times(filling, slot)) if filling.is_free(each)]
    if len(found) == 1 and fits(slot, value := as_value(filling, slot, found[0])):
        filling.take(slot, value, found[0])


def _lengths(filling: Filling, slot: Slot) -> Iterator[Candidate]:
    counted = keywords(slot.label, *_COUNTED.findall(slot.description))
    for match in () if slot.is_named("per", "age") else _ONE_LENGTH.finditer(filling.request):
        name = match[1].lower()
        unit = unit_named(name)
        whole = unit and any(
            each.size <= unit.size if each.scale == unit.scale else each == unit_named("day")
            for each in units_in(counted)
        )
        if whole or keywords(name) <= counted:
            yield replace(filling.candidate(*match.span()), value=1, unit=name)


def _times(filling: Filling, slot: Slot) -> Iterator[Candidate]:
    about = f"{slot.label} {slot.description}"
    yearly = _IN_A_YEAR.search(about)
    spellings = _TIMES_A_YEAR if yearly else _TIMES
    pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(spellings)})\b", re.IGNORECASE)
    for match in pattern.finditer(filling.request) if _COUNTS_TIMES.search(about) else ():
        word = _worth(filling, match, spellings.get(match[0].lower()))
        if word.value and (filling.cue(slot, word, []) >= 0.8 if yearly else slot.required):
            yield word
