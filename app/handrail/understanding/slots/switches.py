"""Settles yes-or-no slots. The request must speak of the thing: silence is not a no."""

import re

from handrail.language.words import Stretch, find_phrase, has_chinese, keywords
from handrail.understanding.slots.filling import Filling, akin
from handrail.understanding.slots.opinion import ask_model
from handrail.understanding.slots.slot import Slot

_EMPTY = keywords(
    "include show return list flag enable allow whether true false default set option optional indicate "
    "specify result response information info data fetch retrieve provide consider "
    "want need use only friendly status mode 是否 包含 需要"
)
_DEGREES = keywords("full extra additional specific")
_REVERSING = ("no", "not", "non", "without", "skip", "exclude", "ignore", "hide", "omit", "avoid")
_AVOIDED = re.compile(r"\bavoid\w*(?: \w+){0,2} $", re.IGNORECASE)


def read_switches(filling: Filling) -> None:
    unspoken: list[Slot] = []
    for slot in filling.open("boolean"):
        spans = _spoken_of(filling, slot)
        if spans and not slot.depth:
            denied = any(filling.is_denied(s) or _AVOIDED.search(filling.request, 0, s.start) for s in spans)
            filling.take(
                slot, slot.answers[denied == slot.is_named(*_REVERSING)], *filter(filling.is_free, spans)
            )
        elif slot.required and not slot.depth:
            unspoken.append(slot)
    for slot, filled in ask_model(filling, dict.fromkeys(unspoken, ("yes", "no"))).items():
        if filled.value and filled.probability > filling.situation.sure:
            filling.take(slot, slot.answers[filled.value == "yes"])


def _spoken_of(filling: Filling, slot: Slot) -> list[Stretch]:
    """Every word of its name, or most of those of its description."""
    general = _EMPTY | keywords(*_REVERSING) | (set() if slot.required else filling.subject)
    named = slot.name_words - general
    named = named if slot.is_named("time") else named - _DEGREES or named
    by_name = [
        _where(filling, each, loosely=slot.required) or _in_full(filling, slot, each) for each in named
    ]
    if named and all(by_name):
        return [span for spans in by_name for span in spans]
    others = {word for other in filling.slots if other is not slot for word in other.name_words}
    described = keywords(re.split(r"[.。] ?", slot.description)[0]) - general - others
    found = [spans for each in described if (spans := _where(filling, each, loosely=True))]
    enough = len(found) >= max(min(2, len(described)), len(described) / 2)
    return [span for spans in found for span in spans] if enough else []


def _in_full(filling: Filling, slot: Slot, term: str) -> list[Stretch]:
    """Where a name is clipped, as `stats` is, the description has the whole word."""
    whole = {each for each in keywords(slot.description) if len(term) >= 4 and each.startswith(term)}
    return [Stretch(word.start, word.end) for word in filling.words if word.stem in whole]


def _where(filling: Filling, term: str, *, loosely: bool) -> list[Stretch]:
    if has_chinese(term):
        return find_phrase(filling.words, term)
    return [
        Stretch(word.start, word.end)
        for word in filling.words
        if term in (word.stem, f"{word.stem}er") or (loosely and akin(word.stem, [term]))
    ]
