"""Gives a required slot the default that the tool states, where the request is silent on it."""

from handrail.language.words import leftover
from handrail.understanding.slots.described import default_of
from handrail.understanding.slots.filling import Filling, akin
from handrail.understanding.slots.quantities import quantities


def read_defaults(filling: Filling) -> None:
    """Not while its name or a spare number may stand for a value that wasn't understood."""
    for slot in filling.open("integer", "number", "boolean", "choice", "text"):
        if not slot.required or slot.depth or (default := default_of(slot)) in (None, ""):
            continue
        spare = leftover(filling.request, filling.used)
        spoken_of = any(akin(word.stem, slot.name_words - filling.subject) for word in spare)
        rival = quantities(filling) if slot.kind in ("integer", "number") else filling.names(filling.subject)
        if not spoken_of and not rival:
            filling.take(slot, default)
