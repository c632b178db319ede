"""Finds the stretches of time that a question is about: "this year", "Q2", "the last 30 days"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from handrail.language import numerals_en, numerals_zh
from handrail.language.dates import Prefer, find_dates
from handrail.language.days import add_months, end_of_month, monday_of
from handrail.language.folding import Folded, leftmost_longest
from handrail.language.months import find_months
from handrail.language.neighbours import QUANTIFIES
from handrail.language.words import Stretch, overlaps

_DAY = timedelta(1)
_STEPS = {"this": 0, "current": 0, "last": -1, "previous": -1, "next": 1, "coming": 1}
_STEPS |= {"本": 0, "这": 0, "今": 0, "上": -1, "去": -1, "前": -2, "下": 1, "明": 1}
_UNITS = {
    "天": "day",
    "日": "day",
    "周": "week",
    "星期": "week",
    "月": "month",
    "季度": "quarter",
    "年": "year",
}
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_ORDINALS = {
    "first": 1,
    "second": 2,
    "third": 3,
    "fourth": 4,
    "一": 1,
    "二": 2,
    "三": 3,
    "四": 4,
    "上": 1,
    "下": 2,
}
_PART = (
    r"\b(?:(?P<letter>[qh])(?P<digit>[1-4])|(?P<rank>first|second|third|fourth) (?P<unit>quarter|half))\b"
    r"|第?(?P<quarter>[一二三四1-4])季度|(?P<half>[上下])半年"
)
_BESIDE = r"(?:,| of| in|'s)? ?的?"
_THROUGH = r" ?(?:to|through|until|till|[-~到至]) ?(?:the end of )?"
_PAST = re.compile(
    r"\b(?:did|was|were|had|spent|took|taken|paid|since|last|ago|so far|\w{3,}[^e]ed|have (?:i|we))\b|[了过]",
    re.IGNORECASE,
)
_FUTURE = re.compile(r"\b(?:will|next|upcoming|going to|book|can i take|coming)\b|将|打算", re.IGNORECASE)


@dataclass(frozen=True)
class Period(Stretch):
    first: date
    last: date


def leaning(text: str) -> Prefer:
    """Which way a day without a year lies, by the tense."""
    return "future" if _FUTURE.search(text) else "past" if _PAST.search(text) else None


def find_years(text: str, today: date) -> list[Period]:
    """Whole calendar years, also where they only date a month or a quarter."""
    folded = Folded(text)
    return [_typed(folded, each) for each in _years(folded, today)]


def find_periods(text: str, today: date, locale: str) -> list[Period]:
    """In order. A single day is a period too, and "from January to March" is one."""
    folded, prefer = Folded(text), leaning(text)
    years = list(_years(folded, today))
    rolling = [_typed(folded, each) for each in _rolling(folded, today)]
    named = [_typed(folded, each) for each in (*_parts(folded, today, years, prefer), *_units(folded, today))]
    # The day finder reads "last week" as five working days, which would drop a weekend's records.
    days = [each for each in _days(text, today, locale, prefer) if not _is_among(each, rolling + named)]
    found = [*days, *(each for each in rolling if not overlaps(each, days))]
    found += [each for each in named if not overlaps(each, found) and not _holds_a_day(each, days)]
    for month in find_months(text, today, locale, prefer):
        if not month.retracted and not overlaps(month, found):
            first = date.fromisoformat(f"{month.value}-01")
            found.append(Period(month.start, month.end, first, end_of_month(first)))
    whole = [each for year in years if not overlaps(each := _typed(folded, year), found)]
    found += [year for year in whole if not any(year.first <= each.first <= year.last for each in found)]
    return _joined(text, leftmost_longest(found))


def _is_among(period: Period, others: list[Period]) -> bool:
    return any(each.start <= period.start + len("the ") and period.end <= each.end for each in others)


def _holds_a_day(period: Period, days: list[Period]) -> bool:
    return any(period.first <= each.first <= period.last for each in days)


def _typed(folded: Folded, period: Period) -> Period:
    return Period(*folded.typed_span(period), period.first, period.last)


def _days(text: str, today: date, locale: str, prefer: Prefer) -> Iterator[Period]:
    ranges: dict[int, list[Period]] = {}
    for index, day in enumerate(find_dates(text, today, locale, prefer)):
        if day.value and not day.retracted:
            key = -1 - index if day.range_id is None else day.range_id
            ranges.setdefault(key, []).append(Period(day.start, day.end, day.value, day.value))
    yield from map(_covering, ranges.values())


def _covering(periods: list[Period]) -> Period:
    start, end = min(each.start for each in periods), max(each.end for each in periods)
    return Period(start, end, min(each.first for each in periods), max(each.last for each in periods))


def _joined(text: str, periods: list[Period]) -> list[Period]:
    joined: list[Period] = []
    for period in periods:
        if joined and joined[-1].first <= period.first:
            gap, before = text[joined[-1].end : period.start], text[: joined[-1].start].lower()
            listed = gap.strip() in ("and", "和") and (
                before.endswith("between ") or joined[-1].last + _DAY == period.first
            )
            if listed or re.fullmatch(_THROUGH, gap, re.IGNORECASE):
                joined[-1] = _covering([joined[-1], period])
                continue
        joined.append(period)
    return joined


def _years(folded: Folded, today: date) -> Iterator[Period]:
    written = rf"(?<![\w#/.$£€¥-])(?:fy ?)?((?:19|20)\d\d)(?:年度?|(?!\w|[-/]\d|{QUANTIFIES}))"
    said = (
        r"\b(?:(?<!the )(this|current|last|previous|next)|the (current|previous)) year\b|([今本去前明])年度?"
    )
    so_far = r"\bytd\b|\byear[ -]to[ -]date\b"
    for match in folded.find(rf"{written}|{said}|{so_far}"):
        step = _STEPS.get(match[2] or match[3] or match[4], 0)
        year = int(match[1]) if match[1] else today.year + step
        last = today if re.fullmatch(so_far, match[0]) else date(year, 12, 31)
        yield Period(*match.span(), date(year, 1, 1), last)


def _units(folded: Folded, today: date) -> Iterator[Period]:
    pattern = (
        r"\b(this|current|last|previous|next|coming) (week|quarter)\b"
        r"|([本这上下])个?(周|星期|季度)(?![末一二三四五六日天])"
    )
    for match in folded.find(pattern):
        step, unit = _STEPS[match[1] or match[3]], match[2] or _UNITS[match[4]]
        if unit == "week":
            yield Period(*match.span(), monday_of(today, step), monday_of(today, step + 1) - _DAY)
        else:
            first = add_months(today.replace(day=1), 3 * step - (today.month - 1) % 3)
            yield Period(*match.span(), first, add_months(first, 3) - _DAY)


def _parts(folded: Folded, today: date, years: list[Period], prefer: Prefer) -> Iterator[Period]:
    """Numbered quarters and halves of a year."""
    for match in folded.find(_PART):
        rank = match["digit"] or match["rank"] or match["quarter"] or match["half"]
        months = 6 if match["letter"] == "h" or match["unit"] == "half" or match["half"] else 3
        offset = ((_ORDINALS.get(rank) or int(rank)) - 1) * months
        if offset >= 12:
            continue
        year = years[0].first.year if len(years) == 1 else today.year
        span = Stretch(*match.span())
        for each in years:
            if (
                folded.between(span, each, _BESIDE)
                if each.start > span.start
                else folded.between(each, span, _BESIDE)
            ):
                year, span = each.first.year, Stretch(min(span.start, each.start), max(span.end, each.end))
        first = add_months(date(year, 1, 1), offset)
        if not years and prefer == "past" and first > today:
            first = add_months(first, -12)
        yield Period(span.start, span.end, first, add_months(first, months) - _DAY)


def _rolling(folded: Folded, today: date) -> Iterator[Period]:
    """Counted from today, which is included."""
    english = (
        rf"\b(?:(last|past|previous|next|coming) ({numerals_en.COUNT})|past|the last(?= year))"
        r" (day|week|month|quarter|year)s?\b"
    )
    chinese = rf"(最近|过去|近|未来|接下来)的?({numerals_zh.COUNT})个?({'|'.join(_UNITS)})"
    for match in folded.find(english):
        count = numerals_en.small_number(match[2]) if match[2] else 1
        yield _from_today(match, today, count if match[1] in ("next", "coming") else -count, match[3])
    for match in folded.find(chinese):
        count = numerals_zh.small_number(match[2])
        yield _from_today(match, today, count if match[1] in ("未来", "接下来") else -count, _UNITS[match[3]])


def _from_today(match: re.Match[str], today: date, count: int, unit: str) -> Period:
    if unit in _MONTHS_IN:
        beyond = add_months(today, count * _MONTHS_IN[unit])
    else:
        beyond = today + timedelta(count * (7 if unit == "week" else 1))
    period = Period(*match.span(), today, today)
    if count < 0:
        return replace(period, first=beyond + _DAY)
    return replace(period, last=max(today, beyond - _DAY))
