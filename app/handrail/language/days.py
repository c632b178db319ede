"""What a phrase says about a day, and which day of the calendar that is."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

Prefer = Literal["future", "past"] | None

LAST = -1  # as a day: the month's last; as `nth`: the last such weekday of the month
FRIDAY = 4
WEEK = timedelta(weeks=1)
# A day this close on the other side of today may be the one meant, whatever is preferred.
_CLOSE = timedelta(days=14)


@dataclass(frozen=True)
class DayPhrase:
    """The parts of a day that were written. Offsets index the folded text."""

    start: int
    end: int
    fixed: date | None = None  # "tomorrow", "3 days ago"
    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    nth: int | None = None  # "the second Monday of May"
    week: date | None = None  # the Monday of the week that was named
    lean: str = ""  # "this", "next", "last" or "following", before a weekday
    shift: int = 0  # days to add: "a week on Friday"
    period: Literal["week", "month"] | None = None  # the phrase names all of one
    ambiguous: bool = False
    weak: bool = False  # "15", "sat", "next week": its neighbours decide whether it names a day
    step: int = 0  # days from the one named before it: "and the day after"
    unreadable: bool = False  # a day is named, but which cannot be worked out

    @property
    def is_bare_weekday(self) -> bool:
        named = self.fixed or self.day or self.nth or self.week or self.lean or self.shift or self.period
        return self.weekday is not None and not named

    @property
    def is_bare_day(self) -> bool:
        return self.day is not None and self.month is None and self.fixed is None


@dataclass(frozen=True)
class MonthPhrase:
    start: int
    end: int
    month: int
    year: int | None


@dataclass(frozen=True)
class Reading:
    value: date | None
    ambiguous: bool = False


@dataclass(frozen=True)
class Shift:
    """Words that move a day. The span holds the day too."""

    start: int
    end: int
    days: int = 0  # with `to`, only the direction
    to: int | Literal["week", "its week"] | None = None  # a weekday, or a whole week
    ambiguous: bool = False


def read_day(phrase: DayPhrase, today: date, prefer: Prefer, near: date | None = None) -> Reading:
    if phrase.unreadable or phrase.step:
        return Reading(near + timedelta(phrase.step), True) if near and phrase.step else Reading(None)
    reading = _read(phrase, today, prefer, near)
    if reading.value and phrase.weekday not in (None, reading.value.weekday()):
        # The weekday outranks the preference: "Friday 26 February" may be the one just gone.
        nearest = _read(phrase, today, None, None).value
        reading = Reading(nearest if nearest and nearest.weekday() == phrase.weekday else None)
    elif phrase.day and phrase.weekday is not None:
        reading = Reading(reading.value)
    if reading.value is None:
        return Reading(None)
    return Reading(reading.value + timedelta(phrase.shift), reading.ambiguous or phrase.ambiguous)


def choose_yearly(days: list[date], origin: date, prefer: Prefer) -> Reading:
    """Which year's is meant, of a day that comes round every year."""
    chosen = _choose(days, origin, prefer)
    return Reading(chosen, any(day != chosen and abs(day - origin) <= _CLOSE for day in days))


def numbered_week(number: int, year: int | None, today: date, prefer: Prefer) -> Reading:
    """The Monday of an ISO week. The current week counts as past and as future."""
    years = [year] if year else range(today.year - 1, today.year + 2)
    having = [each for each in years if 1 <= number <= date(each, 12, 28).isocalendar().week]
    mondays = [date.fromisocalendar(each, number, 1) for each in having]
    return choose_yearly(mondays, monday_of(today), prefer) if mondays else Reading(None)


def monday_of(day: date, weeks_ahead: int = 0) -> date:
    return day - timedelta(day.weekday()) + weeks_ahead * WEEK


def full_year(year: int, today: date) -> int:
    """A year of two digits is at most twenty years ahead."""
    if year >= 100:
        return year
    return year + (2000 if 2000 + year <= today.year + 20 else 1900)


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return _clamped(year, month + 1, day.day)


def end_of_month(day: date) -> date:
    return _clamped(day.year, day.month, LAST)


def _read(phrase: DayPhrase, today: date, prefer: Prefer, near: date | None) -> Reading:
    if phrase.fixed:
        return Reading(phrase.fixed)
    if phrase.month and phrase.year:
        return Reading(_in_month(phrase, phrase.year, phrase.month))
    if phrase.month:
        return _yearless(phrase, phrase.month, near or today, None if near else prefer)
    if phrase.day:
        return _day_of_month(phrase.day, near or today, "future" if near else prefer)
    return _weekday(phrase, today, prefer, near)


def _yearless(phrase: DayPhrase, month: int, origin: date, prefer: Prefer) -> Reading:
    years = range(origin.year - 1, origin.year + 2)
    days = [_in_month(phrase, year, month) or _clamped(year, month, LAST) for year in years]
    chosen = choose_yearly(days, origin, prefer)
    return replace(chosen, value=chosen.value and _in_month(phrase, chosen.value.year, month))


def _day_of_month(day: int, origin: date, prefer: Prefer) -> Reading:
    months = [add_months(origin, ahead) for ahead in range(-2, 3)]
    days = [found for month in months if (found := _day_in(month.year, month.month, day))]
    if not days:
        return Reading(None)
    if day == LAST:
        return Reading(_choose(days, origin, prefer or "future"), prefer == "past")
    chosen = _choose(days, origin, prefer)
    return Reading(chosen, abs(chosen - origin).days > 31)


def _weekday(phrase: DayPhrase, today: date, prefer: Prefer, near: date | None) -> Reading:
    offset = timedelta(phrase.weekday or 0)
    if phrase.week:
        return Reading(phrase.week + offset)
    if near and phrase.lean in ("", "following"):
        same_week = monday_of(near) + offset
        if phrase.lean:
            return Reading(same_week + WEEK, same_week > near)
        return Reading(same_week if same_week >= near else same_week + WEEK)
    this_week = monday_of(today) + offset
    if phrase.lean in ("next", "following"):
        could_be_this_week = this_week > max(today, near or today)
        return Reading(this_week + WEEK, could_be_this_week or phrase.lean == "following")
    if phrase.lean == "last":
        return Reading(this_week, True) if this_week < today else Reading(this_week - WEEK)
    if phrase.lean == "this":
        if prefer == "past":
            return Reading(this_week) if this_week <= today else Reading(this_week - WEEK, True)
        return Reading(this_week) if this_week >= today else Reading(this_week + WEEK, prefer is None)
    days = [this_week - WEEK, this_week, this_week + WEEK]
    if this_week == today and prefer:
        days.remove(today)
    return Reading(_choose(days, today, prefer), this_week == today)


def _choose(days: list[date], origin: date, prefer: Prefer) -> date:
    preferred = [day for day in days if day == origin or (day > origin) == (prefer == "future")]
    return min(preferred if prefer and preferred else days, key=lambda day: abs(day - origin))


def _in_month(phrase: DayPhrase, year: int, month: int) -> date | None:
    if not 1 <= month <= 12:
        return None
    if phrase.nth:
        days = [date(year, month, day) for day in range(1, monthrange(year, month)[1] + 1)]
        alike = [day for day in days if day.weekday() == phrase.weekday]
        return alike[LAST if phrase.nth == LAST else phrase.nth - 1]
    return _day_in(year, month, phrase.day or 0)


def _day_in(year: int, month: int, day: int) -> date | None:
    return _clamped(year, month, day) if day == LAST or 1 <= day <= monthrange(year, month)[1] else None


def _clamped(year: int, month: int, day: int) -> date:
    length = monthrange(year, month)[1]
    return date(year, month, length if day == LAST else min(day, length))
