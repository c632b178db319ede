"""Shares values out among slots so that the evidence adds up to the most."""

from dataclasses import dataclass

from handrail.language.words import overlaps
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.slot import Slot

Claims = dict[Slot, dict[Candidate, float]]

_BEAM = 64
_MAX_CLAIMS = 12
_NEEDED = 3.0
_STATED = 0.8
"""The evidence that an optional slot needs."""
_OUT_OF_ORDER = 0.3
_TIE = 0.05


@dataclass(frozen=True)
class _Way:
    score: float
    taken: dict[Slot, Candidate]


def assign(claims: Claims) -> dict[Slot, Candidate]:
    """Where nothing else tells, values come in the order of the slots. A slot that a spare value would
    fill just as well stays empty."""
    ways = [_Way(0.0, {})]
    for slot, scores in claims.items():
        best = sorted(scores, key=lambda each: -scores[each])[:_MAX_CLAIMS]
        longer = [
            _Way(way.score + _gain(slot, scores[each], each, way), {**way.taken, slot: each})
            for way in ways
            for each in best
            if not overlaps(each, way.taken.values())
        ]
        ways = sorted([*ways, *longer], key=lambda way: -way.score)[:_BEAM]
    taken = ways[0].taken
    return {slot: each for slot, each in taken.items() if not _is_tied(claims[slot], each, taken)}


def _gain(slot: Slot, score: float, value: Candidate, way: _Way) -> float:
    crossings = sum(earlier.start > value.start for earlier in way.taken.values())
    return score + (_NEEDED if slot.required else -_STATED) - _OUT_OF_ORDER * min(crossings, 2)


def _is_tied(scores: dict[Candidate, float], chosen: Candidate, taken: dict[Slot, Candidate]) -> bool:
    return any(
        each.value != chosen.value
        and abs(score - scores[chosen]) < _TIE
        and not overlaps(each, taken.values())
        for each, score in scores.items()
    )
