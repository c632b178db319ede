"""Gives ISO codes to the slots that ask for a currency."""

import re
from dataclasses import replace

from handrail.language.currencies import CURRENCIES, CURRENCY_AFTER
from handrail.language.folding import Folded
from handrail.language.words import Stretch
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.assignment import assign
from handrail.understanding.slots.filling import Filling

_BESIDE_AMOUNT = re.compile(r"\d ?\0|\0 ?\d")
_SOURCES = ("from", "source", "base")


def read_currencies(filling: Filling) -> None:
    """The words stay free, since they may be part of an amount too."""
    slots = [
        slot
        for slot in filling.open("text", "code", "choice")
        if slot.label.rpartition(" ")[2] in ("currency", "币种", "货币") and not slot.depth
    ]
    found = _mentions(filling) if slots else []
    claims = {
        slot: {
            each: 1 + filling.lead(slot, each) + (slot.is_named(*_SOURCES) and _has_amount(filling, each))
            for each in found
            if slot.fits_pattern(each.value) and each.value in (slot.options or [each.value])
            # The sign of an amount says what the amount is in, and is no filter.
            if slot.required or each.text.isalpha() or " " in each.text
        }
        for slot in slots
    }
    for slot, each in assign(claims).items():
        filling.take(slot, each.value)
        filling.sources[slot] = [Stretch(each.start, each.end)]


def _mentions(filling: Filling) -> list[Candidate]:
    """A word for several currencies, such as "dollars", counts only if the pack's is one of them."""
    folded, found = Folded(filling.request), []
    for match in folded.find(rf"(?<![a-z]){CURRENCY_AFTER}"):
        codes = CURRENCIES[match[0]]
        code = min(codes) if len(codes) == 1 else filling.situation.currency
        mention = filling.candidate(*folded.typed_span(Stretch(*match.span())))
        if code in codes and not filling.is_denied(mention):
            found.append(replace(mention, value=code))
    return found


def _has_amount(filling: Filling, mention: Candidate) -> bool:
    around = f"{filling.request[: mention.start][-2:]}\0{filling.request[mention.end :][:2]}"
    return _BESIDE_AMOUNT.search(around) is not None
