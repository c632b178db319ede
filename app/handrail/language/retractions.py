"""Values that a message takes back: "Friday, sorry, Thursday", "80 not 60", 不是周五，是周四."""

from collections.abc import Sequence
from itertools import pairwise

from handrail.language.en import retractions as en
from handrail.language.folding import Folded, Span, either
from handrail.language.zh import retractions as zh

_FILLER = either(r"[ ,.;:!。…\n-]", en.FILLER, zh.FILLER)
_SECOND_THOUGHT = either(en.SECOND_THOUGHT, zh.SECOND_THOUGHT)
_DENIAL = either(en.DENIAL, zh.DENIAL)
CORRECTION = rf"[^\n]{{0,40}}?{_SECOND_THOUGHT}(?:{_FILLER}|{_SECOND_THOUGHT}){{0,16}}+"
_INSTEAD_OF = rf"[^\n]{{0,30}}?{either(en.INSTEAD_OF, zh.INSTEAD_OF)}(?:[a-z ]|{zh.BEFORE_VALUE}){{0,16}}"
_BUT = rf"{en.AFTER_VALUE}?{either(_FILLER, en.BUT, zh.BUT)}{{1,16}}+"


def find_retractions(folded: Folded, values: Sequence[Span]) -> dict[int, int | None]:
    """Maps the index of each value that is taken back to the index of its replacement, if it has one."""
    denied = {index for index, value in enumerate(values) if folded.before(value.start, _DENIAL)}
    retracted: dict[int, int | None] = dict.fromkeys(denied)
    for left, (old, new) in enumerate(pairwise(values)):
        right = left + 1
        if right in denied:
            if left not in denied and folded.between(old, new, _INSTEAD_OF):
                retracted[right] = left
        elif (
            folded.between(old, new, CORRECTION)
            or is_change(folded, old, new)
            or (left in denied and folded.between(old, new, _BUT))
        ):
            retracted[left] = right
    return retracted


def is_change(folded: Folded, old: Span, new: Span) -> bool:
    """Whether "to" joins an old value to a new one, as in "move it from Monday to Tuesday"."""
    return folded.between(old, new, en.CHANGE_TO) and folded.before(old.start, en.CHANGE) is not None
