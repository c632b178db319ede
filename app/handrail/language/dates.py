"""Finds the days that a message names, in English and Chinese. Finding none is better than a wrong one."""

from dataclasses import dataclass, replace
from datetime import date

from handrail.language import day_context
from handrail.language.day_phrases import day_phrases
from handrail.language.day_ranges import DayReader
from handrail.language.day_roles import Role
from handrail.language.days import DayPhrase, Prefer
from handrail.language.durations import Duration, lengths, stated_duration
from handrail.language.folding import Folded
from handrail.language.month_phrases import month_phrases
from handrail.language.zh.numerals import DAY_NUMBER, small_number

__all__ = ["DateMention", "Duration", "Prefer", "Role", "find_dates", "find_duration", "find_lengths"]


@dataclass(frozen=True)
class DateMention:
    start: int
    end: int
    value: date | None  # None: no such day, a weekday that contradicts the date, or `unreadable`
    role: Role = None
    range_id: int | None = None  # shared by the two ends of a range, and by a correction of one of them
    ambiguous: bool = False  # `value` is the likelier of two readings
    retracted: bool = False
    returning: bool = False  # the day of return, which may or may not be the last day
    unreadable: bool = False  # `value` is None because the day cannot be worked out, as in the lunar calendar


def find_dates(
    text: str, today: date, locale: str, prefer: Prefer = None, *, near: date | None = None
) -> list[DateMention]:
    """The days in `text`, in order. Both ends of a whole week or month have the span of its words.

    `near` is a day that these follow or correct. A bare weekday or day of the month is then the first one
    on or after it, and a date without a year takes the year that puts it nearest.
    """
    folded = Folded(text)
    phrases = day_phrases(folded, today, locale, prefer, near) or _lone_number(folded)
    if not phrases:
        return []
    rest = Folded(text)
    rest.blank(phrases)
    length = stated_duration(rest)
    phrases = day_context.with_weeks(folded, phrases)
    phrases = day_context.whole_weeks(folded, phrases, length, today, prefer)
    phrases = day_context.with_months(folded, phrases, month_phrases(rest, today))
    phrases = day_context.with_lists(folded, phrases)
    phrases = day_context.with_years(folded, phrases, today)
    # A year found only now must reach the other end of its range too.
    phrases = day_context.with_lists(folded, phrases)
    return [
        DateMention(
            *folded.typed_span(day.phrase),
            value=day.reading.value,
            role=day.role,
            range_id=day.range_id,
            ambiguous=day.reading.ambiguous,
            retracted=day.retracted,
            returning=day.returning,
            unreadable=day.reading.value is None and bool(day.phrase.unreadable or day.phrase.step),
        )
        for day in DayReader(folded, today, prefer, near).read(phrases, length)
    ]


def find_duration(text: str) -> Duration | None:
    """The length of time that `text` states. None if it is vague, fractional or one of several."""
    folded = Folded(text)
    length = stated_duration(folded)
    return _as_typed(folded, length) if length else None


def find_lengths(text: str) -> list[Duration]:
    """Every length in `text`, whatever it is for: "two days longer", "a week earlier", "another day"."""
    folded = Folded(text)
    return [_as_typed(folded, length) for length in lengths(folded)]


def _as_typed(folded: Folded, length: Duration) -> Duration:
    start, end = folded.typed_span(length)
    return replace(length, start=start, end=end)


def _lone_number(folded: Folded) -> list[DayPhrase]:
    """A message that is only a number answers "which day?"."""
    match = next(folded.find(DAY_NUMBER), None)
    if not match or not folded.is_all(*match.span()) or folded.before(match.start(), "[-+$£€¥#.]"):
        return []
    day = small_number(match[0])
    return [DayPhrase(*match.span(), day=day)] if 1 <= day <= 31 and not folded.holds("[%$£€¥]") else []
