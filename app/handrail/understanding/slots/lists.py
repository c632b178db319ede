"""Lists of texts: where one ends in the request, and its items."""

import re

from handrail.language.words import overlaps
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.filling import Filling, akin
from handrail.understanding.slots.slot import Slot

LIST_JOINT = re.compile(r",? (?:and|or|&) (?:the |an? )?|, ?|; ?|[、，和或]")
_QUOTED_JOINT = re.compile(rf"['\"’”]?(?:{LIST_JOINT.pattern})['\"‘“]?")
# What follows a verb or the subject of a new clause, and so no item of a list.
_NEW_CLAUSE = re.compile(
    r" (?:an?|the|my|our|me|us|it|them|i|you|is|are|ha(?:s|ve|ving)|with|of|\d+)\b", re.I
)
_MAX_ITEM_WORDS = 3


def with_rest_of_list(filling: Filling, slot: Slot, quote: Candidate, spotted: list[Candidate]) -> Candidate:
    """The model often stops after a list's first item."""
    start, end = quote.start, quote.end
    for each in sorted(filter(filling.is_free, spotted), key=lambda each: abs(each.start - quote.start)):
        if _QUOTED_JOINT.fullmatch(filling.request, end, each.start):
            subject = re.match(r" ha(?:s|ve|ving)\b", filling.request[each.end :])
            end = end if subject else each.end
        elif _QUOTED_JOINT.fullmatch(filling.request, each.end, start):
            start = each.start
    while (quote.text.islower() or quote.text.isupper()) and (
        further := _end_of_next_item(filling, slot, start, end)
    ):
        end = further
    return filling.candidate(start, end)


def _end_of_next_item(filling: Filling, slot: Slot, start: int, end: int) -> int | None:
    """A few words, written like the first item, after a comma or the list's only "and"."""
    joint = LIST_JOINT.match(filling.request, end)
    if not joint or re.search(r" (?:and|or) ", filling.request[start:end]):
        return None
    at, taken = joint.end(), 0
    for word in (word for word in filling.words if word.start >= joint.end()):
        typed = filling.request[word.start : word.end]
        alike = typed.isupper() if filling.request[start:end].split()[0].isupper() else typed.islower()
        plain = word.meaningful and alike and filling.is_free(word)
        if not plain or filling.request[at : word.start] not in ("", " ", "-", "_"):
            break
        if akin(word.stem, slot.name_words):
            break
        at, taken = word.end, taken + 1
    closes = "and" in joint[0] or "or" in joint[0] or LIST_JOINT.match(filling.request, at)
    is_item = 0 < taken <= _MAX_ITEM_WORDS and not _NEW_CLAUSE.match(filling.request, at)
    return at if is_item and closes else None


def items_of(filling: Filling, quote: Candidate) -> list[str]:
    if quoted := [each.text for each in filling.quoted if overlaps(each, [quote])]:
        return quoted
    items = [re.sub(r"^(?:an?|the) ", "", each.strip(" []")) for each in LIST_JOINT.split(quote.text)]
    return [each for each in items if each]
