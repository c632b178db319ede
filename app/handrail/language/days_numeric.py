"""Dates written in digits alone."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from handrail.language.days import DayPhrase, full_year
from handrail.language.en.days import DATE_PREPOSITION
from handrail.language.folding import Folded
from handrail.language.locales import Conventions
from handrail.language.neighbours import QUANTIFIES

# Not inside a longer number, a path or an identifier such as INV-2027-03-15.
_START = r"(?<![\w#/$£€¥])(?<![a-z]-)(?<!\d[.,:])"
_END = r"(?![\d/]|\.\d|(?!t\d)[a-z])"
_YEAR = r"(?:19|20)\d\d"
_FRACTIONS = ("1/2", "1/3", "2/3", "1/4", "3/4", "24/7")


def numeric_days(folded: Folded, today: date, local: Conventions) -> Iterator[DayPhrase]:
    for match in folded.find(rf"{_START}({_YEAR})([-/.])(\d\d?)\2(\d\d?){_END}[日号]?"):
        yield _checked(DayPhrase(*match.span(), year=int(match[1]), month=int(match[3]), day=int(match[4])))
    for match in folded.find(rf"\b({_YEAR})(0[1-9]|1[0-2])([0-3]\d)\b"):
        if folded.is_all(*match.span()):
            yield _checked(
                DayPhrase(*match.span(), year=int(match[1]), month=int(match[2]), day=int(match[3]))
            )
    yield from _with_year_last(folded, today, local)
    yield from _yearless(folded, local)


def _with_year_last(folded: Folded, today: date, local: Conventions) -> Iterator[DayPhrase]:
    for match in folded.find(rf"{_START}(\d\d?)([-/.])(\d\d?)\2({_YEAR}|\d\d){_END}"):
        first, second, third = int(match[1]), int(match[3]), int(match[4])
        short = len(match[4]) == 2
        if short and local.year_first and len(match[1]) == 2:
            phrase = DayPhrase(*match.span(), year=full_year(first, today), month=second, day=third)
        else:
            phrase = replace(_ordered(match.span(), first, second, local), year=full_year(third, today))
        # Sort codes, phone numbers and versions have this shape too.
        in_code = folded.after(match.end(), r"-\d\d(?![-\d])") or folded.before(
            match.start(), r"(?:code|version) "
        )
        if not short or (_is_plausible(phrase) and not in_code):
            yield replace(
                _checked(phrase), ambiguous=local.year_first and (short or max(first, second) <= 12)
            )


def _yearless(folded: Folded, local: Conventions) -> Iterator[DayPhrase]:
    for match in folded.find(
        rf"{_START}(\d\d?)/(\d\d?){_END}(?!{QUANTIFIES}| of\b| an? (?:day|hour))[日号]?"
    ):
        phrase = _ordered(match.span(), int(match[1]), int(match[2]), local)
        announced = folded.before(match.start(), DATE_PREPOSITION) or folded.is_all(*match.span())
        if _is_plausible(phrase) and not folded.before(
            match.start(), r"\b(?:flat|apt|unit|rated|scored?|page) "
        ):
            yield replace(phrase, weak=match[0] in _FRACTIONS and not announced)
    for match in folded.find(rf"{_START}(\d\d?)\.(\d\d?)(?:[日号](?!元)|(?=[-~到至]\d\d?\.\d\d?[日号]))"):
        phrase = DayPhrase(*match.span(), month=int(match[1]), day=int(match[2]))
        if _is_plausible(phrase):
            yield phrase
    if local.decimal_mark == ",":
        for match in folded.find(rf"{_START}(\d\d?)\.(\d\d?)\.(?!\d)"):
            phrase = DayPhrase(*match.span(), month=int(match[2]), day=int(match[1]))
            if _is_plausible(phrase):
                yield phrase


def _ordered(span: tuple[int, int], first: int, second: int, local: Conventions) -> DayPhrase:
    """The locale's order, unless only the other order can be a date: 03/15 is 15 March everywhere."""
    day, month = (first, second) if local.day_first else (second, first)
    if month > 12 >= day:
        day, month = month, day
    return DayPhrase(*span, month=month, day=day)


def _is_plausible(phrase: DayPhrase) -> bool:
    return 1 <= (phrase.month or 0) <= 12 and 1 <= (phrase.day or 0) <= 31


def _checked(phrase: DayPhrase) -> DayPhrase:
    """A date with a part out of range, such as 2027-00-45, becomes one that no calendar has."""
    return phrase if _is_plausible(phrase) else replace(phrase, month=2, day=30)
