"""Finds quantities in the unit that is wanted: "1 hour 45 minutes" is 1.75 hours."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import pairwise

from handrail.language.amounts import Amount, read_amounts
from handrail.language.en import measures as en
from handrail.language.en import times as en_times
from handrail.language.en.neighbours import STANDS_FREE
from handrail.language.folding import Folded, either, leftmost_longest
from handrail.language.numbers import NumberMention, as_mentions
from handrail.language.time_phrases import is_range, sure_times
from handrail.language.units import Unit, unit_of
from handrail.language.zh import measures as zh
from handrail.language.zh import times as zh_times

_MINUTES = {"minute": Decimal(1), "hour": Decimal(60)}
_KILOMETRES = {"km": Decimal(1), "mile": Decimal("1.609344")}
# How many hours make a day is for the company to say.
_SIZES: dict[Unit, tuple[dict[str, Decimal], str]] = {
    "hours": (_MINUTES, "hour"),
    "minutes": (_MINUTES, "minute"),
    "days": ({"day": Decimal(1), "week": Decimal(7), "fortnight": Decimal(14)}, "day"),
    "km": (_KILOMETRES, "km"),
    "miles": (_KILOMETRES, "mile"),
}
_LONGEST_ON_A_CLOCK = 12


def find_measures(text: str, today: date, locale: str, unit: Unit) -> list[NumberMention]:
    """The numbers in `text`. One that converts to `unit` is converted, and spans its whole phrase."""
    sizes, own = _SIZES[unit]
    folded = Folded(text)
    # "1:45" is hidden along with the times, so it is read first.
    phrases = list(_clock_lengths(folded))
    amounts = read_amounts(folded, today, locale)
    for start, end, value, word in (*en.quantities(folded), *zh.quantities(folded)):
        phrases.append(Amount(start, end, value, unit=unit_of(word) or word))
    pieces = [phrase for phrase in phrases if phrase.unit in sizes]
    pieces += [_with_unit(folded, amount, sizes) for amount in amounts]
    return as_mentions(
        folded,
        [
            _converted(piece, sizes[piece.unit] / sizes[own], unit) if piece.unit in sizes else piece
            for piece in _compounds(folded, leftmost_longest(pieces), sizes)
        ],
    )


def _clock_lengths(folded: Folded) -> Iterator[Amount]:
    """Reads "1:45" as a length, unless something makes it a time of day."""
    times = sure_times(folded)
    timed = {each.start for pair in pairwise(times) if is_range(folded, *pair) for each in pair}
    timed |= {at for time in times if time.opens is not None for at in range(time.start, time.end)}
    for match in folded.find(r"(?<![\w.:])(\d\d?)[:h]([0-5]\d)(?![\d:])( ?(?:h|hrs?|hours?)\b|个?小时)?"):
        start = match.start()
        announced = folded.before(start, either(en_times.ANNOUNCES_TIME, zh_times.ANNOUNCES_TIME))
        if start not in timed and not announced and (match[3] or int(match[1]) <= _LONGEST_ON_A_CLOCK):
            yield Amount(*match.span(), Decimal(int(match[1]) * 60 + int(match[2])), unit="minute")


def _with_unit(folded: Folded, amount: Amount, sizes: dict[str, Decimal]) -> Amount:
    """If it converts, the amount with its unit's plain name, and a span that reaches over the unit."""
    name = unit_of(amount.unit)
    if name is None or name not in sizes:
        return amount
    if unclear := folded.after(amount.end, en.UNCLEAR_UNIT):
        return replace(amount, unit=unclear[0].strip())
    if amount.unit in folded.text[amount.start : amount.end]:
        return replace(amount, unit=name)
    word = folded.after(amount.end, either(en.BEFORE_UNIT, zh.BEFORE_UNIT) + amount.unit + "(?![a-z])")
    return replace(amount, end=word.end() if word else amount.end, unit=name)


def _compounds(folded: Folded, pieces: list[Amount], sizes: dict[str, Decimal]) -> list[Amount]:
    """Makes one amount, in the smaller unit, of "1 hour 45 minutes" and "a week and two days"."""
    joined = pieces[:1]
    for right in pieces[1:]:
        left = joined[-1]
        if left.unit == "hour" and (minutes := _bare_minutes(folded, left, right)):
            right = minutes
        is_smaller = left.unit in sizes and right.unit in sizes and sizes[right.unit] < sizes[left.unit]
        if is_smaller and left.unit != "mile" and folded.between(left, right, either(en.AND, zh.AND)):
            value = left.value * sizes[left.unit] / sizes[right.unit] + right.value
            joined[-1] = replace(right, start=left.start, value=value)
        else:
            joined.append(right)
    return joined


def _bare_minutes(folded: Folded, hours: Amount, number: Amount) -> Amount | None:
    """The 30 of "2 hours 30" and 两小时30分."""
    ending = folded.after(number.end, f"{zh.MINUTE}|(?={STANDS_FREE})")
    plain = not number.unit and not number.currencies and 5 <= number.value < 60
    if ending and plain and folded.between(hours, number, " ?"):
        return replace(number, end=ending.end(), unit="minute")
    return None


def _converted(amount: Amount, factor: Decimal, unit: Unit) -> Amount:
    return replace(amount, value=amount.value if factor == 1 else round(amount.value * factor, 2), unit=unit)
