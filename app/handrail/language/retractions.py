"""Values that a message takes back: "Friday, sorry, Thursday", "80 not 60", 不是周五，是周四."""

from collections.abc import Sequence
from itertools import pairwise

from handrail.language.folding import Folded, Span

_FILLER = (
    r"(?:[ ,.;:!。…\n-]|\b(?:i|it|it's|its|that|that's|was|is|should|be|have|been|make|meant?|to"
    r"|say|said|on|for|in|the|from|until|till|starting|ending|just|only"
    r"|let's|do|no|wait|sorry|actually|rather|um+|uh|er|oh)\b"
    r"|应该|我|说的|其实|[是为在从到哦啊呃嗯要请就])"
)
_SECOND_THOUGHT = (
    r"(?:\b(?:sorry|i meant?|actually|oops|whoops|wait|correction|scratch that|my bad|my mistake|typo"
    r"|or rather|make (?:it|that)|change (?:it|that) to|no|nope)\b"
    r"|不对|哦不|啊不|[说写打记搞]错了?|错了|抱歉|不好意思|对不起"
    r"|[改换][成为到]?|应该是|我是说|还是改|不是?(?=,))"
)
CORRECTION = rf"[^\n]{{0,40}}?{_SECOND_THOUGHT}(?:{_FILLER}|{_SECOND_THOUGHT}){{0,16}}+"
_DENIAL = (
    r"(?:(?<!why )(?<!if )(?<!or )\b(?:not|isn't|wasn't|instead of|rather than|except|excluding)"
    r"(?: (?:on|for|in|from|until|till|the|starting))* |(?<!是)不是[从到在]?|不要|而非|除了)"
)
_INSTEAD_OF = r"[^\n]{0,30}?(?:not|n't|instead of|rather than|不是|不要|而非)[a-z 从到在]{0,16}"
_BUT = rf"(?: off| \w+(?=,| but))?(?:{_FILLER}|\bbut\b|而){{1,16}}+"
_CHANGE = r"\b(?:change|move|switch|shift|reschedule|push|swap|correct|update) (?:(?!to )[a-z']+ ){0,4}"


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
    return folded.between(old, new, " to ") and folded.before(old.start, _CHANGE) is not None
