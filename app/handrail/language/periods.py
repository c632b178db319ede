"""The stretches of time that a message names: years, quarters, months, days, and ranges."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from handrail.language.dates import find_dates
from handrail.language.days import Prefer, add_months, monday_of
from handrail.language.en import periods as en
from handrail.language.folding import Folded, either
from handrail.language.months import find_months
from handrail.language.numerals import count_in
from handrail.language.zh import periods as zh

_DAY = timedelta(1)
_STEPS = en.STEPS | zh.STEPS
_UNITS = en.UNITS | zh.UNITS
_YEAR = rf"(?:(?:19|20)\d\d(?![\d,.]\d|\d)年?|{en.YEAR}|{zh.YEAR})度?"
_LONGEST_COUNT = 1000


@dataclass(frozen=True)
class Period:
    start: int
    end: int
    first: date | None  # None: an open end, as in "until March"
    last: date | None  # included

    def bounds(self) -> list[str]:
        """As coarse as they can be written: 2027, 2027-03 or 2027-03-15."""
        whole_months = (not self.first or self.first.day == 1) and (
            not self.last or (self.last + _DAY).day == 1
        )
        return [day.isoformat()[: 7 if whole_months else 10] for day in (self.first, self.last) if day]

    @property
    def year(self) -> int | None:
        """If it is exactly one calendar year."""
        if self.first and (self.first, self.last) == _months(self.first.year, 1, 12):
            return self.first.year
        return None


def find_periods(text: str, today: date, locale: str, *, prefer: Prefer = None) -> list[Period]:
    """The periods in `text`, in order. A single day is one too, and so is "from January to March".

    Without `prefer`, the tense says which way a period without a year lies.
    """
    whole, rest = Folded(text), Folded(text)
    prefer = prefer or tense_of(text)
    found: list[Period] = []
    # Each hides its words from the next, so that the 2026 of "Q2 2026" is no period of its own.
    for finder in (
        _rolling(rest, today),
        _parts_of_years(rest, today, prefer),
        _stepped(rest, today),
        _days_and_months(rest, today, locale, prefer),
        _years(rest, today),
    ):
        found += finder
        rest.blank(found)
    found.sort(key=lambda period: period.start)
    periods = [_with_edge(whole, period) for period in _joined(whole, found, prefer)]
    return [Period(*whole.typed_span(period), period.first, period.last) for period in periods]


def shifted(day: date, count: float, unit: str) -> date:
    """The day so many days, weeks, months or years later."""
    if months := {"year": 12, "month": 1}.get(_UNITS.get(unit, "")):
        whole = count * months
        return add_months(day, int(whole)) + timedelta(round(whole % 1 * 30) * (1 if whole > 0 else -1))
    return day + timedelta(count * (1 if _UNITS.get(unit) == "day" else 7))


def tense_of(text: str) -> Prefer:
    folded = Folded(text)
    if folded.holds(either(en.FUTURE, zh.FUTURE)):
        return "future"
    return "past" if folded.holds(either(en.PAST, zh.PAST)) else None


def _year(words: str, today: date) -> int:
    if words[:4].isdigit():
        return int(words[:4])
    return today.year + _STEPS.get(words.split()[0], _STEPS.get(words[0], 0))


def _months(year: int, month: int, count: int) -> tuple[date, date]:
    first = add_months(date(year, 1, 1), month - 1)
    return first, add_months(first, count) - _DAY


def _years(folded: Folded, today: date) -> Iterator[Period]:
    for match in folded.find(rf"(?<![\w,.]){_YEAR}|{en.THIS_YEAR}"):
        year = _year(match[0], today)
        during = folded.before(match.start(), en.DURING) and 0 <= today.year - year <= 3
        amount = folded.before(match.start(), either("[$£€¥#-]", en.NO_YEAR_BEFORE, zh.NO_YEAR_BEFORE))
        if (during or not amount) and not folded.after(
            match.end(), either(en.NO_YEAR_AFTER, zh.NO_YEAR_AFTER)
        ):
            yield Period(*match.span(), *_months(year, 1, 12))


def _rolling(folded: Folded, today: date) -> Iterator[Period]:
    for match in (*folded.find(en.ROLLING), *folded.find(zh.ROLLING)):
        lean, words = match["lean"], match["count"]
        if words or lean in en.ALWAYS_ROLLING or folded.before(match.start(), en.ROLLING_AFTER):
            count = 0.5 if words == zh.HALF else min(count_in(words or "1"), _LONGEST_COUNT)
            other = shifted(today, count if lean in en.AHEAD + zh.AHEAD else -count, match["unit"])
            yield Period(*match.span(), min(today, other), max(today, other))


def _parts_of_years(folded: Folded, today: date, prefer: Prefer) -> Iterator[Period]:
    for part in en.PARTS_OF_YEAR + zh.PARTS_OF_YEAR:
        dated = rf"(?:(?P<before>{_YEAR})(?:的|[ -])?)?{part}(?:,? (?:of |in )?(?P<after>{_YEAR}))?"
        for match in folded.find(dated):
            size = 6 if _UNITS[match["size"]] == "half" else 3
            place = (en.PLACES | zh.PLACES).get(match["place"]) or int(match["place"])
            month = 13 - size if place == -1 else (place - 1) * size + 1
            named = match["before"] or match["after"]
            year = _year(named, today) if named else today.year - (prefer == "past" and month > today.month)
            if month <= 12:
                yield Period(*match.span(), *_months(year, month, size))


def _stepped(folded: Folded, today: date) -> Iterator[Period]:
    """This quarter or week, the last or the next. Unlike a week off, a week here includes its weekend."""
    for words in (en, zh):
        for match in folded.find(words.QUARTER):
            month = (today.month - 1) // 3 * 3 + 1 + 3 * _STEPS[match["step"]]
            yield Period(*match.span(), *_months(today.year, month, 3))
        for match in folded.find(words.WEEK):
            monday = monday_of(today, _STEPS[match["step"]])
            yield Period(*match.span(), monday, monday + 6 * _DAY)


def _days_and_months(folded: Folded, today: date, locale: str, prefer: Prefer) -> Iterator[Period]:
    rest = folded.typed_rest()
    months = [
        Period(*folded.folded_span(each), *_months(int(each.value[:4]), int(each.value[5:]), 1))
        for each in find_months(rest, today, locale, prefer)
        if 1000 < int(each.value[:4]) < 9000
    ]
    in_months = {at for month in months for at in range(month.start, month.end)}
    days: dict[int, Period] = {}
    for each in find_dates(rest, today, locale, prefer):
        start, end = folded.folded_span(each)
        if each.value and 1000 < each.value.year < 9000 and in_months.isdisjoint(range(start, end)):
            days[start] = Period(start, end, days[start].first if start in days else each.value, each.value)
    yield from (period for period in (*months, *days.values()) if not folded.after(period.start, en.LENGTH))


def _joined(folded: Folded, periods: list[Period], prefer: Prefer) -> list[Period]:
    """The two ends of a range as one period."""
    joined: list[Period] = []
    compared = folded.holds(en.COMPARED)
    for period in periods:
        left = joined[-1] if joined else None
        linked = (
            left
            and not compared
            and left.end <= period.start
            and (
                folded.between(left, period, either(en.TO, zh.TO))
                or (folded.before(left.start, en.BETWEEN) and folded.between(left, period, en.AND))
            )
        )
        if not (left and linked and left.first and period.last):
            joined.append(period)
            continue
        first, last = left.first, period.last
        if last < first:
            first, last = (
                (add_months(first, -12), last) if prefer == "past" else (first, add_months(last, 12))
            )
        joined[-1] = Period(left.start, period.end, first, last)
    return joined


def _with_edge(folded: Folded, period: Period) -> Period:
    assert period.first and period.last
    for edge in en.EDGES:
        leading, trailing = map(either, en.EDGES[edge], zh.EDGES[edge])
        before, after = folded.before(period.start, leading), folded.after(period.end, trailing)
        if before or after:
            first = {"since": period.first, "after": period.last + _DAY}.get(edge)
            last = {"until": period.last, "before": period.first - _DAY}.get(edge)
            return Period(
                before.start() if before else period.start, after.end() if after else period.end, first, last
            )
    return period
