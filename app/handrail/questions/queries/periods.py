"""The stretches of time that a question names: years, quarters, months, days, and ranges."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from handrail.language import numerals_en, numerals_zh
from handrail.language.dates import find_dates
from handrail.language.days import Prefer, add_months, monday_of
from handrail.language.months import find_months
from handrail.language.words import Stretch, has_chinese, overlaps
from handrail.questions.queries.text import Text

COUNT = (
    r"(?:\d{1,4}|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty"
    r"|thirty)\b|[一二两三四五六七八九十]{1,3})"
)
ORDINALS = ("first", "second", "third", "fourth", "fifth")

_DAY = timedelta(1)
_STEPS = {"this": 0, "current": 0, "last": -1, "previous": -1, "next": 1}
_STEPS |= {"今": 0, "本": 0, "这": 0, "去": -1, "上": -1, "前": -2, "明": 1, "下": 1}
_YEAR = (
    r"(?:(?:19|20)\d\d(?![\d,.]\d|\d)年?|(?:this|last|next|previous"
    r"|current) (?:calendar )?year(?:'s)?|[今本去前明]年)度?"
)
_NTH = r"first|second|third|fourth|last|1st|2nd|3rd|4th"
_PART_OF_YEAR = (
    rf"(?:(?P<before>{_YEAR})(?:的|[ -])?)?(?:\b(?P<letter>[qh])(?P<digit>[1-4])\b"
    rf"|\b(?P<nth>{_NTH}) (?P<size>(?<!last )quarter|quarter(?= of (?:20|last|this))|half)\b(?: of the year)?"
    rf"|第?(?P<zh>[一二三四1-4])季度|(?P<half>[上下])半年)(?:,? (?:of |in )?(?P<after>{_YEAR}))?"
)
_QUARTER = r"\b(?P<step>this|current|last|previous|next) quarter(?:'s)?|(?P<zh>[这本上下])一?个?季度"
_ROLLING = (
    r"(?:\b(?P<lean>(?<=the )last|past|next|coming|last|previous|within) |(?P<zh>过去|最近|近|未来"
    r"|接下来)的?)"
    rf"(?P<count>{COUNT}|半)? ?个?(?P<unit>(?:day|week|month|year)s?\b|[天周月年]|星期)"
)
_NO_YEAR_BEFORE = (
    r"(?:[$£€¥#-]|\b(?:over|above|under|below|than|least|most|exceed\w*) |超过|[大小高低多少]于)"
)
_NO_YEAR_AFTER = r" ?(?:[元块]|dollars|pounds|euros|or (?:more|less)|以[上下])"
_EDGES = (
    (
        "since",
        r"\b(?:since|starting(?: from| in)?|on or after) (?:the (?:start|beginning) of |the )?|自从?",
        r" onwards?| or later|以来|起|开始|至今|到现在",
    ),
    (
        "until",
        r"\b(?:until|till|up to|through|by|on or before|before(?= the end)) (?:the end of |the )?"
        r"|截[至止]到?",
        r" or earlier|[底末]之?前",
    ),
    ("after", r"\b(?:after|later than) (?:the )?|晚于", r"[之以]?后"),
    ("before", r"\b(?:before|prior to|earlier than) (?:the )?|早于", r"[之以]?前"),
)


@dataclass(frozen=True)
class Period:
    start: int
    end: int
    first: date | None
    last: date | None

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


def count_in(word: str) -> int:
    if word.isdigit():
        return int(word)
    return numerals_zh.small_number(word) if has_chinese(word) else numerals_en.small_number(word)


def shifted(day: date, count: float, unit: str) -> date:
    if months := {"year": 12, "年": 12, "month": 1, "月": 1}.get(unit):
        whole = count * months
        return add_months(day, int(whole)) + timedelta(round(whole % 1 * 30) * (1 if whole > 0 else -1))
    return day + timedelta(count * (1 if unit in ("day", "天") else 7))


def find_periods(text: Text, today: date, locale: str, prefer: Prefer) -> list[Period]:
    """In order. Nothing is hidden."""
    scratch = Text(text.typed)
    scratch.rest = text.rest
    found = [*_rolling(scratch, today), *_parts_of_years(scratch, today, prefer), *_weeks(scratch, today)]
    found += _days_and_months(scratch, today, locale, prefer)
    for match in scratch.take(rf"(?<![\w,.]){_YEAR}|\b(?:year[ -]to[ -]date|ytd|the year)\b"):
        span = Stretch(*match.span())
        during = text.before(span, r"\bover ") and 0 <= today.year - _year(match[0], today) <= 3
        if (during or not text.before(span, _NO_YEAR_BEFORE)) and not text.after(span, _NO_YEAR_AFTER):
            found.append(Period(*match.span(), *_months(_year(match[0], today), 1, 12)))
    found.sort(key=lambda period: period.start)
    return [_with_edge(text, period) for period in _joined(text, found, prefer)]


def _year(words: str, today: date) -> int:
    if words[:4].isdigit():
        return int(words[:4])
    return today.year + _STEPS.get(words.split()[0], _STEPS.get(words[0], 0))


def _months(year: int, month: int, count: int) -> tuple[date, date]:
    first = add_months(date(year, 1, 1), month - 1)
    return first, add_months(first, count) - _DAY


def _rolling(text: Text, today: date) -> Iterator[Period]:
    for match in re.finditer(_ROLLING, text.rest, re.ASCII):
        lean, span = match["lean"] or match["zh"], Stretch(*match.span())
        if (
            not match["count"]
            and lean not in ("past", "coming")
            and not text.before(span, r"(?:in|over) the ")
        ):
            continue  # "last month" is the calendar's
        count = min(0.5 if match["count"] == "半" else count_in(match["count"] or "1"), 1000)
        ahead = lean in ("next", "coming", "within", "未来", "接下来")
        other = shifted(today, count if ahead else -count, match["unit"].removesuffix("s"))
        text.hide(span)
        yield Period(*match.span(), min(today, other), max(today, other))


def _parts_of_years(text: Text, today: date, prefer: Prefer) -> Iterator[Period]:
    for match in text.take(_PART_OF_YEAR):
        size = 6 if match["letter"] == "h" or match["size"] == "half" or match["half"] else 3
        word = match["digit"] or match["nth"] or match["zh"] or match["half"]
        if word == "last" or word == "下":
            index = 12 // size
        else:
            index = 1 if word == "上" else ORDINALS.index(word) + 1 if word in ORDINALS else count_in(word[0])
        month = (index - 1) * size + 1
        named = match["before"] or match["after"]
        year = _year(named, today) if named else today.year - (prefer == "past" and month > today.month)
        yield Period(*match.span(), *_months(year, month, size))
    for match in text.take(_QUARTER):
        month = (today.month - 1) // 3 * 3 + 1 + 3 * _STEPS[match["step"] or match["zh"]]
        yield Period(*match.span(), *_months(today.year, month, 3))


def _weeks(text: Text, today: date) -> Iterator[Period]:
    pattern = (
        r"(?<!day )\b(?P<step>this|last|next|previous) week(?:'s)?\b|(?P<zh>[这本上下])个?(?:周"
        r"|星期)(?!一(?!共)|[二三四五六日天])"
    )
    for match in text.take(pattern):
        monday = monday_of(today, _STEPS[match["step"] or match["zh"]])
        yield Period(*match.span(), monday, monday + 6 * _DAY)


def _days_and_months(text: Text, today: date, locale: str, prefer: Prefer) -> list[Period]:
    rest = text.typed_rest()
    months = [
        Period(each.start, each.end, *_months(int(each.value[:4]), int(each.value[5:]), 1))
        for each in find_months(rest, today, locale, prefer)
        if 1000 < int(each.value[:4]) < 9000
    ]
    days: dict[int, Period] = {}
    for each in find_dates(rest, today, locale, prefer):
        if each.value and 1000 < each.value.year < 9000 and not overlaps(each, months):
            first = days[each.start].first if each.start in days else each.value
            days[each.start] = Period(each.start, each.end, first, each.value)
    found = [period for period in [*months, *days.values()] if not _is_length(text, period)]
    for period in found:
        text.hide(period)
    return found


def _joined(text: Text, periods: list[Period], prefer: Prefer) -> list[Period]:
    """The two ends of a range as one period."""
    joined: list[Period] = []
    compared = text.has(r"\b(?:differen|change|increase|decrease|gap|compar|ratio|gr[eo]w)")
    for period in periods:
        left = joined[-1] if joined else None
        linked = (
            left
            and not compared
            and (
                text.between(left, period, r" (?:to|through|until|till) (?:the )?| ?[-–~] ?|[到至]")
                or (text.before(left, r"between (?:the )?") and text.between(left, period, " and (?:the )?"))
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


def _with_edge(text: Text, period: Period) -> Period:
    assert period.first and period.last
    for edge, leading, trailing in _EDGES:
        before, after = text.before(period, leading), text.after(period, trailing)
        if before or after:
            first = {"since": period.first, "after": period.last + _DAY}.get(edge)
            last = {"until": period.last, "before": period.first - _DAY}.get(edge)
            return Period(
                before.start() if before else period.start, after.end() if after else period.end, first, last
            )
    return period


def _is_length(text: Text, period: Period) -> bool:
    """ "In a month" and "more than a week ago" name no day."""
    words = text.whole[period.start : period.end]
    return bool(
        re.match(r"in (?:a|one) ", words) or ("ago" in words and text.before(period, r"(?:than|over|least) "))
    )
