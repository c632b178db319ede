"""Lengths of time, such as "three days" and 两周."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal, get_args

from handrail.language.days import FRIDAY, add_months
from handrail.language.en import durations as en
from handrail.language.en import numerals as numerals_en
from handrail.language.en.months import MONTH_NAME
from handrail.language.folding import Folded, leftmost_longest
from handrail.language.retractions import find_retractions
from handrail.language.zh import durations as zh
from handrail.language.zh import numerals as numerals_zh

Unit = Literal["day", "working day", "night", "week", "month"]

_UNITS: dict[str, Unit] = {
    word: unit for unit in get_args(Unit) for words in (en, zh) for word in words.UNITS[unit]
}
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
    words = en if folded.text[length.end - 1].isascii() else zh
    return not (
        re.search(en.ADDED, folded.text[length.start : length.end])
        or folded.before(length.start, words.NO_LENGTH_BEFORE)
        or folded.after(length.end, words.NO_LENGTH_AFTER)
    )


def _english(folded: Folded) -> Iterator[Duration]:
    for match in folded.find(en.LENGTH):
        start, end = match.span()
        rate = match["count"] == "a" and folded.before(start, en.PRICE_BEFORE)
        day_of_month = match["count"].isdigit() and folded.before(
            start, rf"(?<!\d )(?<!\d\w\w )\b{MONTH_NAME} "
        )
        if rate or day_of_month or folded.before(start, en.PART_BEFORE) or folded.after(end, en.PART_AFTER):
            continue
        words = match["count"]
        count = 2 if "couple" in words else 1 if words == "another" else numerals_en.small_number(words)
        count *= 2 if match["unit"] == "fortnight" else 1
        unit = _UNITS[match["unit"]]
        yield Duration(start, end, count, "working day" if match["working"] and unit == "day" else unit)


def _chinese(folded: Folded) -> Iterator[Duration]:
    for match in folded.find(zh.LENGTH):
        if not folded.before(match.start(), zh.PART_BEFORE):
            unit = _UNITS[match["unit"]]
            yield Duration(*match.span(), numerals_zh.small_number(match["count"]), unit)
