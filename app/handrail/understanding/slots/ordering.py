"""Puts values in order where only their order tells slots apart."""

import re
from collections import defaultdict
from itertools import pairwise

from handrail.language.words import keywords
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.assignment import Claims
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.measures import unit_named
from handrail.understanding.slots.quantities import runs_of
from handrail.understanding.slots.slot import Slot

_NUMBERED = re.compile(r"\d$")
_BOUND = re.compile(r"\b(?:(min(?:imum)?|lower)|max(?:imum)?|upper)\b")
_ORDINAL = re.compile(r"\b(?:first|(?<![\d] )(?<!per )second|third|1st|2nd|3rd)\b|第", re.IGNORECASE)


def in_order(filling: Filling, taken: dict[Slot, Candidate], claims: Claims) -> dict[Slot, Candidate]:
    """`side1` comes before `side2` unless the request numbers them, and a minimum is below its maximum."""
    series: dict[tuple[str, ...], list[Slot]] = defaultdict(list)
    bounds: dict[tuple[str, ...], list[Slot]] = defaultdict(list)
    for slot in taken:
        if _NUMBERED.search(slot.label) and not _is_numbered(filling, slot):
            series[*slot.path[:-1], slot.label[:-1]].append(slot)
        elif _BOUND.search(slot.label) and not slot.depth:
            bounds[*slot.path[:-1], _BOUND.sub("", slot.label)].append(slot)
    numbered = [slot for slots in series.values() for slot in slots]
    if len(series) > 1 and all(_is_in_brackets(filling, taken[slot]) for slot in numbered):
        series = {(): numbered}  # points: x1 and y1, then x2 and y2
    orders = [
        (
            sorted(slots, key=lambda slot: (slot.label[-1], filling.slots.index(slot))),
            sorted(map(taken.__getitem__, slots), key=_place),
        )
        for slots in series.values()
    ]
    orders += [
        (sorted(slots, key=_is_upper), sorted(map(taken.__getitem__, slots), key=lambda each: each.value))
        for slots in bounds.values()
        if len({unit_named(taken[slot].unit) for slot in slots} - {None}) < 2
    ]
    said = keywords(filling.request)
    for run in runs_of(filling, [each for slot, each in taken.items() if not slot.depth]):
        slots = [slot for slot in filling.slots if taken.get(slot) in run]
        alike = len({(unit_named(each.unit), each.has_currency) for each in run}) == 1
        bare = all(
            re.fullmatch(r",? and |, ?|(?: \w+)? by | ?[x×] ?", filling.request[a.end : b.start])
            for a, b in pairwise(run)
        )
        telling = {
            word for slot in slots for word in slot.own_words if not all(word in s.own_words for s in slots)
        }
        if alike and bare and len(slots) == len(run) and not telling & said:
            orders.insert(0, (slots, run))
    ordered = dict(taken)
    for slots, values in orders:
        pairs = dict(zip(slots, values, strict=True))
        same = {ordered[slot] for slot in slots} == set(values)
        if same and all(each in claims[slot] for slot, each in pairs.items()):
            ordered |= pairs
    return ordered


def _is_numbered(filling: Filling, slot: Slot) -> bool:
    name = re.escape(slot.label[:-1].strip())
    return bool(
        _ORDINAL.search(filling.request) or re.search(rf"(?i)\b{name}[_ ]?[12](?![\d.,])", filling.request)
    )


def _is_in_brackets(filling: Filling, value: Candidate) -> bool:
    return re.search(r"[(\[][^()\[\]]*$", filling.request[: value.start]) is not None


def _place(value: Candidate) -> int:
    return value.start


def _is_upper(slot: Slot) -> bool:
    return not any(_BOUND.findall(slot.label))
