"""Lengths of time, such as "three days" and 两周."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from handrail.language import numerals_en, numerals_zh
from handrail.language.days import FRIDAY, add_months
from handrail.language.folding import Folded, leftmost_longest
from handrail.language.month_phrases import MONTH_NAME
from handrail.language.retractions import find_retractions

Unit = Literal["day", "working day", "night", "week", "month"]

_UNITS: dict[str, Unit] = {
    "day": "day",
    "天": "day",
    "night": "night",
    "晚": "night",
    "夜": "night",
    "weekday": "working day",
    "workday": "working day",
    "工作日": "working day",
    "month": "month",
    "月": "month",
}
_KIND_OF_DAY = (
    r"(?:(?P<working>working|business|work)|calendar|single|full|whole|more|consecutive"
    r"|sick|vacation|personal)"
)
_ADDED = r"(?:another|extra|additional|further|fewer|less|couple)"
_ENGLISH = (
    rf"(?<![\w$£€¥#/])(?<!\d[.,-])"
    rf"(?P<count>(?:a )?couple(?: of)?|another(?! {numerals_en.COUNT}\b)|{numerals_en.COUNT})"
    rf"(?:[ -]|(?<=\d))(?:(?:{_KIND_OF_DAY}|{_ADDED}) ){{0,2}}"
    r"(?P<unit>weekday|workday|day|night|week|wk|fortnight|month)s?\b"
)
# Around these, the words are only part of a count.
_PART_BEFORE = rf"\b(?:half|half of|quarter of|hundred|hundred and|point) |\b{numerals_en.COUNT} (?:or|to) "
_PART_AFTER = r"'?s? (?:and a half|or two)\b"
_NO_LENGTH_BEFORE = (
    r"\b(?:in|within|every|per|last|past|once|twice|times|than|up to) "
    r"|\b(?:days?|weeks?|months?),? (?:and )?"
)
_NO_LENGTH_AFTER = (
    r"'?s? (?:ago|back(?! to back)|later|earlier|early|late|left|remaining|notice|time|old|before|after"
    r"|from now|in advance|(?:a|per|each|every) (?:week|month|year)|or (?:so|more)"
    rf"|(?:and )?{numerals_en.COUNT} days?)\b"
)
_CHINESE = (
    rf"(?P<count>{numerals_zh.COUNT})(?:个?整)?"
    r"(?P<unit>天|晚|夜|个?工作日|周(?![一二三四五六日年岁末])|个?星期|个?礼拜|个月)"
    r"(?![半多])"
)
_PART_BEFORE_ZH = (
    rf"[\d.第几零百-]|(?<![周期拜])[{numerals_zh.NUMERAL}]|(?<![上下这本个一两])(?:周|星期|礼拜)|\d[到至~]"
)
_NO_LENGTH_BEFORE_ZH = r"[每前这那哪某上后过]|(?<![上下这本个])(?:周|星期|礼拜)|(?<!一)下|剩|还有"
_NO_LENGTH_AFTER_ZH = rf"[以之]?[前后内]|左右|零|{numerals_zh.COUNT}[天次]"
# Past two working weeks, people count calendar days.
_LONGEST_IN_WORKING_DAYS = 10


@dataclass(frozen=True)
class Duration:
    start: int
    end: int
    count: int
    unit: Unit

    def last_day(self, first: date) -> date:
        """The last day of a stretch that includes `first`. A stay of nights ends on the morning after."""
        if self.unit == "working day":
            return add_working_days(first - timedelta(1), self.count)
        if self.unit == "month":
            later = add_months(first, self.count)
            return later - timedelta(1) if later.day == first.day else later
        days = self.count * 7 if self.unit == "week" else self.count
        return first + timedelta(days if self.unit == "night" else days - 1)

    def is_ambiguous(self, first: date) -> bool:
        """Whether counting only working days ends elsewhere, as "three days" from a Thursday does."""
        if self.unit != "day" or not 1 < self.count <= _LONGEST_IN_WORKING_DAYS:
            return False
        return self.last_day(first) != replace(self, unit="working day").last_day(first)


def add_working_days(day: date, count: int) -> date:
    """The day `count` days from Monday to Friday later, or earlier if negative. Holidays are not known."""
    step = timedelta(1 if count > 0 else -1)
    for _ in range(abs(count)):
        day += step
        while day.weekday() > FRIDAY:
            day += step
    return day


def lengths(folded: Folded) -> list[Duration]:
    """Every whole number of days, nights, weeks or months, with offsets into the folded text."""
    return leftmost_longest(length for length in (*_english(folded), *_chinese(folded)) if length.count)


def stated_duration(folded: Folded) -> Duration | None:
    """The one length that the text states and does not take back, with offsets into the folded text."""
    found = [length for length in lengths(folded) if _is_stated(folded, length)]
    retracted = find_retractions(folded, found)
    standing = [length for index, length in enumerate(found) if index not in retracted]
    return standing[0] if len({(length.count, length.unit) for length in standing}) == 1 else None


def _is_stated(folded: Folded, length: Duration) -> bool:
    """Whether it says how long something is, rather than how much longer, how late or how often."""
    if folded.text[length.end - 1].isascii():
        added = re.search(_ADDED, folded.text[length.start : length.end])
        return not (
            added
            or folded.before(length.start, _NO_LENGTH_BEFORE)
            or folded.after(length.end, _NO_LENGTH_AFTER)
        )
    return not (
        folded.before(length.start, _NO_LENGTH_BEFORE_ZH) or folded.after(length.end, _NO_LENGTH_AFTER_ZH)
    )


def _english(folded: Folded) -> Iterator[Duration]:
    for match in folded.find(_ENGLISH):
        start, end = match.span()
        rate = match["count"] == "a" and folded.before(
            start, r"(?:[$£€¥][\d.,]+|\d|dollars|pounds|euros|hours|km|miles) "
        )
        day_of_month = match["count"].isdigit() and folded.before(
            start, rf"(?<!\d )(?<!\d\w\w )\b{MONTH_NAME} "
        )
        if rate or day_of_month or folded.before(start, _PART_BEFORE) or folded.after(end, _PART_AFTER):
            continue
        words = match["count"]
        count = 2 if "couple" in words else 1 if words == "another" else numerals_en.small_number(words)
        count *= 2 if match["unit"] == "fortnight" else 1
        unit = _UNITS.get(match["unit"], "week")
        yield Duration(start, end, count, "working day" if match["working"] and unit == "day" else unit)


def _chinese(folded: Folded) -> Iterator[Duration]:
    for match in folded.find(_CHINESE):
        if not folded.before(match.start(), _PART_BEFORE_ZH):
            unit = _UNITS.get(match["unit"].removeprefix("个"), "week")
            yield Duration(*match.span(), numerals_zh.small_number(match["count"]), unit)
