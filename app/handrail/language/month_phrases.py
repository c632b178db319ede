"""How months and years are written, in English, Chinese and digits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from handrail.language import numerals_en, numerals_zh
from handrail.language.days import add_months
from handrail.language.folding import Folded, leftmost_longest
from handrail.language.neighbours import QUANTIFIES, STANDS_FREE, STREET

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH_NAME = (
    r"(?:jan(?:uary)?|feb(?:r?uary|rary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
STEPS = {"this": 0, "the": 0, "current": 0, "next": 1, "coming": 1, "last": -1, "previous": -1}
YEAR_EN = (
    rf"(?:\.?,? ?(?:of |-|/)?(?P<year>(?:19|20)\d\d)(?!\d|{QUANTIFIES})|\.? ?'(?P<short_year>\d\d)\b"
    r"|,? (?:of )?(?P<year_step>this|next|last) year\b)"
)
RELATIVE_MONTH_EN = (
    r"(?:the )?(?:(?P<month_step>this|current|next|coming|last|previous) month\b"
    r"|month (?P<two_months>after next|before last))"
)
_YEARS_ZH = {"前": -2, "去": -1, "今": 0, "本": 0, "明": 1, "后": 2}
MONTH_ZH = (
    rf"(?:(?:(?<!\d)(?P<year>{numerals_zh.YEAR_NUMBER})年的?|(?P<year_step>[前去今本明后])年的?|(?<!\d))"
    rf"(?P<month>{numerals_zh.MONTH_NUMBER}|元)月份?|(?P<month_step>(?:上{{1,2}}|下{{1,2}}|这)一?个?|本|当)月份?)"
)

# Month names that are also verbs or people's names need a sign that a month is meant.
_ALSO_WORDS = ("may", "march", "mar")
_BEFORE_MONTH = (
    r"\b(?:in|for|of|from|since|until|during|about|and|or|to|not|my|the|meant?|sorry|it|early|late),? "
)
_MONTHLY_THING = r"(?:'s)? (?:pay|salary|wage|expense|invoice|statement|report|budget|claim|bonus)"
_NOT_A_MONTH = rf" (?:{STREET}|(?:i|we|be|have|not|need|want)\b)"


@dataclass(frozen=True)
class MonthPhrase:
    start: int
    end: int
    month: int
    year: int | None


def month_number(name: str) -> int:
    return _MONTHS.index(name[:3]) + 1


def full_year(year: int, today: date) -> int:
    """A year of two digits is at most twenty years ahead."""
    if year >= 100:
        return year
    return year + (2000 if 2000 + year <= today.year + 20 else 1900)


def year_en(match: re.Match[str], today: date) -> int | None:
    """The year in a match that holds `YEAR_EN`."""
    if digits := match["year"] or match["short_year"]:
        return full_year(int(digits), today)
    return today.year + STEPS[match["year_step"]] if match["year_step"] else None


def relative_month_en(match: re.Match[str], today: date) -> date:
    """A day of the month in a match that holds `RELATIVE_MONTH_EN`."""
    if match["two_months"]:
        return add_months(today, 2 if match["two_months"] == "after next" else -2)
    return add_months(today, STEPS[match["month_step"]])


def month_zh(match: re.Match[str], today: date) -> tuple[int | None, int]:
    """The year and month in a match that holds `MONTH_ZH`."""
    if step := match["month_step"]:
        day = add_months(today, step.count("下") - step.count("上"))
        return day.year, day.month
    month = 1 if match["month"] == "元" else numerals_zh.small_number(match["month"])
    if match["year"]:
        return full_year(numerals_zh.small_number(match["year"]), today), month
    return (today.year + _YEARS_ZH[match["year_step"]] if match["year_step"] else None), month


def month_phrases(folded: Folded, today: date) -> list[MonthPhrase]:
    """Every month in the text, including those that are part of a full date."""
    return leftmost_longest([*_named(folded, today), *_relative(folded, today), *_others(folded, today)])


def _named(folded: Folded, today: date) -> Iterator[MonthPhrase]:
    for match in folded.find(rf"\b(?:(?P<lean>this|next|last) )?(?P<name>{MONTH_NAME}){YEAR_EN}?(?!\w)"):
        month, year = month_number(match["name"]), year_en(match, today)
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
    for match in folded.find(rf"\b{RELATIVE_MONTH_EN}(?! of\b)"):
        day = relative_month_en(match, today)
        yield MonthPhrase(*match.span(), day.month, day.year)
    for match in folded.find(rf"\b({numerals_en.COUNT}) months? (?:ago|back)\b"):
        day = add_months(today, -numerals_en.small_number(match[1]))
        yield MonthPhrase(*match.span(), day.month, day.year)
    for match in folded.find(rf"(?<![\d百])({numerals_zh.COUNT})个月[以之]?前"):
        day = add_months(today, -numerals_zh.small_number(match[1]))
        yield MonthPhrase(*match.span(), day.month, day.year)


def _others(folded: Folded, today: date) -> Iterator[MonthPhrase]:
    for match in folded.find(MONTH_ZH):
        # In 查一下月报 ("look up the monthly report") 下月 is no word.
        in_word = match[0] == "下月" and folded.before(match.start(), "一")
        if not in_word and not folded.after(match.end(), "[一两几]次"):
            year, month = month_zh(match, today)
            yield MonthPhrase(*match.span(), month, year)
    year_digits = r"(?P<year>(?:19|20)\d\d)"
    for pattern in (
        rf"{year_digits}(?:[-/]|\.(?=0))(?P<month>0?[1-9]|1[0-2])",
        rf"(?P<month>0?[1-9]|1[0-2])[-/.]{year_digits}",
    ):
        for match in folded.find(rf"(?<![\w#/.$£€¥-]){pattern}(?!\w|[-/]\d|{QUANTIFIES})"):
            yield MonthPhrase(*match.span(), int(match["month"]), int(match["year"]))
