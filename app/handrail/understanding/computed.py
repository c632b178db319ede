"""Values that code works out from the message's own: a total, a last day, the ends of "last month"."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from handrail.language.dates import DateMention, Role, find_duration
from handrail.language.periods import Period, find_periods
from handrail.language.words import keywords, overlaps
from handrail.routines.functions import exact
from handrail.understanding.candidates import Candidate, live
from handrail.understanding.form import Form
from handrail.understanding.situation import Situation

_MONTHS_IN = {"year": 12, "quarter": 3, "month": 1}


def computed_numbers(
    form: Form, name: str, text: str, situation: Situation, found: Sequence[Candidate]
) -> list[Candidate]:
    if form.blanks[name].type == "money":
        counts = [each for each in found if not (each.rate or each.has_currency)]
        prices = [each for each in found if each.rate and counts and not form.is_per_item(name)]
        return [
            _times(text, min(counts, key=lambda each: abs(each.start - price.start)), price)
            for price in prices
        ]
    part = next((each for each in _MONTHS_IN if keywords(name) == keywords(each)), None)
    if not (form.filters and part):
        return []
    periods = find_periods(text, situation.today, situation.locale)
    return [
        Candidate(each.start, each.end, text[each.start : each.end], number, unit=part, computed=True)
        for each in periods
        if (number := _number_of(each, _MONTHS_IN[part]))
    ]


def _number_of(period: Period, months: int) -> int | None:
    """Of the one year, quarter or month that the period lies in."""
    places = {(day.year, (day.month - 1) // months + 1) for day in (period.first, period.last) if day}
    if len(places) > 1 or not (period.first and period.last):
        return None
    return places.pop()[months < 12]


def computed_days(
    form: Form, text: str, situation: Situation, found: Mapping[str, list[Candidate]], held: Mapping[str, Any]
) -> dict[str, list[Candidate]]:
    """The candidates of the date fields, where they differ from the days that the message names."""
    length = find_duration(text)
    if form.period is None:  # "9 March for 2 nights" then names one day and a number
        return {
            name: [
                d for d in days if not (length and d.day and d.day.role == "last" and overlaps(d, [length]))
            ]
            for name, days in found.items()
        }
    first, last = form.period
    if form.filters and (periods := find_periods(text, situation.today, situation.locale)):
        return {first: _ends(text, periods, "first"), last: _ends(text, periods, "last")}
    starts = [each.value for each in live(found[first]) if each.value] or [held.get(first)]
    if not length or len(starts) > 1 or not starts[0] or overlaps(length, found[last]):
        return {}
    start = date.fromisoformat(starts[0])
    end = _day(text, length.start, length.end, length.last_day(start), "last")
    return {last: [*found[last], replace(end, ambiguous=length.is_ambiguous(start))]}


def _times(text: str, count: Candidate, price: Candidate) -> Candidate:
    start, end, total = (
        min(count.start, price.start),
        max(count.end, price.end),
        exact(count.value) * exact(price.value),
    )
    value = int(total) if total == int(total) else float(total)
    return Candidate(start, end, text[start:end], value, doubt=price.doubt, has_currency=True, computed=True)


def _ends(text: str, periods: list[Period], role: Role) -> list[Candidate]:
    days = ((each, each.first if role == "first" else each.last) for each in periods)
    return [
        _day(text, each.start, each.end, day, role, index) for index, (each, day) in enumerate(days) if day
    ]


def _day(text: str, start: int, end: int, day: date, role: Role, range_id: int | None = None) -> Candidate:
    mention = DateMention(start, end, day, role, range_id)
    return Candidate(start, end, text[start:end], day.isoformat(), day=mention, computed=True)
