"""Finds the amounts and quantities in a message, in English and Chinese."""

from dataclasses import dataclass
from datetime import date

from handrail.language.amounts import Amount, read_amounts
from handrail.language.folding import Folded
from handrail.language.money import with_currencies, with_rates
from handrail.language.retractions import find_retractions


@dataclass(frozen=True)
class NumberMention:
    start: int
    end: int  # the span includes the currency's sign or word, but not the unit
    value: int | float
    currencies: frozenset[str] = frozenset()  # the ISO codes that the message allows
    unit: str = ""  # what is being counted
    retracted: bool = False
    rate: bool = False  # a price for each of something: "189 a night"


def find_numbers(text: str, today: date, locale: str) -> list[NumberMention]:
    """The numbers in `text`, in order, apart from those in dates, times, ordinals and identifiers."""
    folded = Folded(text)
    return as_mentions(folded, read_amounts(folded, today, locale))


def as_mentions(folded: Folded, amounts: list[Amount]) -> list[NumberMention]:
    amounts = with_currencies(folded, with_rates(folded, amounts))
    retracted = _retracted(folded, amounts)
    return [
        NumberMention(
            *folded.typed_span(amount),
            value=int(amount.value) if amount.value == int(amount.value) else float(amount.value),
            currencies=amount.currencies,
            unit=amount.unit,
            retracted=index in retracted,
            rate=amount.rate,
        )
        for index, amount in enumerate(amounts)
    ]


def _retracted(folded: Folded, amounts: list[Amount]) -> set[int]:
    """In "$45 for 3 people, sorry, $54" the correction takes back the number of its own kind."""
    retracted: set[int] = set()
    for old, new in sorted(find_retractions(folded, amounts).items()):
        if new is None or new < old:
            retracted.add(old)
            continue
        heir = amounts[new]
        alike = [
            index
            for index in range(old, max(-1, old - 3), -1)
            if index not in retracted and _may_replace(heir, amounts[index])
        ]
        if alike and not heir.unit and not heir.currencies and amounts[alike[0]].unit:
            alike.sort(key=lambda index: abs(amounts[index].value - heir.value))
        retracted.update(alike[:1])
    return retracted


def _may_replace(new: Amount, old: Amount) -> bool:
    if new.currencies:
        return not old.unit
    return not new.unit or (not old.currencies and old.unit.rstrip("s") in ("", new.unit.rstrip("s")))
