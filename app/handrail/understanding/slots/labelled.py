"""Texts that the request itself assigns to a slot: `title: "Q3 plan"`, or "in miles" for a unit."""

import re

from handrail.language.words import keywords
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.measures import unit_named
from handrail.understanding.slots.quotes import is_value
from handrail.understanding.slots.slot import Slot

_IN_UNIT = re.compile(r"\b(?:in|into) ((?:square )?[A-Za-z/]{2,})\b(?! (?:per|\d))", re.IGNORECASE)
_NO_KIND = keywords("new specific particular certain given good suitable different nice possible proper")


def labelled_values(filling: Filling, slot: Slot) -> list[Candidate]:
    if slot.depth:
        return []
    name = "[ _]?".join(map(re.escape, slot.label.split()))
    label = re.compile(rf"(?<!\w){name}['\"]? ?[:=：] ?['\"“‘]$", re.IGNORECASE)
    found = [each for each in filling.quoted if label.search(filling.request, 0, each.start)]
    if slot.is_named("unit", "units") and sum(each.is_named("unit", "units") for each in filling.slots) == 1:
        units = (filling.candidate(*match.span(1)) for match in _IN_UNIT.finditer(filling.request))
        found += [each for each in units if _is_unit(each.text) and "imperial" not in slot.own_words]
    return [each for each in found if filling.is_free(each) and slot.fits_pattern(each.text)]


def kinds_of(filling: Filling, slot: Slot) -> list[Candidate]:
    """The word between an article and the thing, for `room_type`: "a quiet room"."""
    *thing, last = slot.label.split() or [""]
    if last not in ("type", "kind", "category", "style") or not thing or slot.depth:
        return []
    pattern = re.compile(rf"\ban? ([a-z]+(?:-[a-z]+)?) {re.escape(thing[-1])}\b")
    found = (filling.candidate(*match.span(1)) for match in pattern.finditer(filling.request))
    return [
        each
        for each in found
        if filling.is_free(each) and not keywords(each.text) <= _NO_KIND and is_value(filling, slot, each)
    ]


def _is_unit(text: str) -> bool:
    unit = unit_named(text.lower().split()[-1])
    return unit is not None and unit.measure != "people"
