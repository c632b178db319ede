"""English phrases that name a month or a year."""

import re
from collections.abc import Iterator
from datetime import date

from handrail.language.days import MonthPhrase, add_months, full_year
from handrail.language.en.neighbours import STANDS_FREE, STREET
from handrail.language.en.numerals import COUNT, small_number
from handrail.language.folding import Folded
from handrail.language.neighbours import QUANTIFIES

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH_NAME = (
    r"(?:jan(?:uary)?|feb(?:r?uary|rary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
STEPS = {"this": 0, "the": 0, "current": 0, "next": 1, "coming": 1, "last": -1, "previous": -1}
YEAR = (
    rf"(?:\.?,? ?(?:of |-|/)?(?P<year>(?:19|20)\d\d)(?!\d|{QUANTIFIES})|\.? ?'(?P<short_year>\d\d)\b"
    r"|,? (?:of )?(?P<year_step>this|next|last) year\b)"
)
RELATIVE_MONTH = (
    r"(?:the )?(?:(?P<month_step>this|current|next|coming|last|previous) month\b"
    r"|month (?P<two_months>after next|before last))"
)
# Month names that are also verbs or people's names need a sign that a month is meant.
_ALSO_WORDS = ("may", "march", "mar")
_BEFORE_MONTH = (
    r"\b(?:in|for|of|from|since|until|during|about|and|or|to|not|my|the|meant?|sorry|it|early|late),? "
)
_MONTHLY_THING = r"(?:'s)? (?:pay|salary|wage|expense|invoice|statement|report|budget|claim|bonus)"
_NOT_A_MONTH = rf" (?:{STREET}|(?:i|we|be|have|not|need|want)\b)"
LINK = r",? (?:and|or|to|through|until|&) |, ?| ?[-~/] ?"
IS_RELATIVE = "(?:the |this |last |next )+month"
YEARS_AHEAD = {"last year": -1, "this year": 0, "next year": 1}


def months(folded: Folded, today: date) -> Iterator[MonthPhrase]:
    yield from _named(folded, today)
    yield from _relative(folded, today)


def month_number(name: str) -> int:
    return _MONTHS.index(name[:3]) + 1


def year_in(match: re.Match[str], today: date) -> int | None:
    """The year in a match that holds `YEAR`."""
    if digits := match["year"] or match["short_year"]:
        return full_year(int(digits), today)
    return today.year + STEPS[match["year_step"]] if match["year_step"] else None


def relative_month_in(match: re.Match[str], today: date) -> date:
    """A day of the month in a match that holds `RELATIVE_MONTH`."""
    if match["two_months"]:
        return add_months(today, 2 if match["two_months"] == "after next" else -2)
    return add_months(today, STEPS[match["month_step"]])


def _named(folded: Folded, today: date) -> Iterator[MonthPhrase]:
    for match in folded.find(rf"\b(?:(?P<lean>this|next|last) )?(?P<name>{MONTH_NAME}){YEAR}?(?!\w)"):
        month, year = month_number(match["name"]), year_in(match, today)
        if not year and not _names_a_month(folded, match):
            continue
        if not year and match["lean"]:
            step = STEPS[match["lean"]]
            year = today.year + (step if (month - today.month) * step <= 0 else 0)
        yield MonthPhrase(*match.span(), month, year)


def _names_a_month(folded: Folded, match: re.Match[str]) -> bool:
    start, end = match.span()
    if folded.before(start, r"\b(?:mrs?|ms|dr|named?|called|ask|tell|manager|colleague|i'm|i am)\.? "):
        return False
    if folded.after(end, f" {STREET}"):
        return False
    if match["name"] not in _ALSO_WORDS or folded.is_all(start, end) or folded.after(end, _MONTHLY_THING):
        return True
    if folded.before(start, r"\b(?:in|for|of|since|during) "):
        return True
    if match["name"] == "may" and folded.after(end, _NOT_A_MONTH):
        return False
    capital = folded.is_capital(match.start("name"))
    announced = match["lean"] or folded.before(start, _BEFORE_MONTH)
    return bool(capital or announced) and bool(folded.after(end, STANDS_FREE) or (capital and announced))


def _relative(folded: Folded, today: date) -> Iterator[MonthPhrase]:
    for match in folded.find(rf"\b{RELATIVE_MONTH}(?! of\b)"):
        day = relative_month_in(match, today)
        yield MonthPhrase(*match.span(), day.month, day.year)
    for match in folded.find(rf"\b({COUNT}) months? (?:ago|back)\b"):
        day = add_months(today, -small_number(match[1]))
        yield MonthPhrase(*match.span(), day.month, day.year)
