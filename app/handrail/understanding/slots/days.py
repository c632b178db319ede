"""Gives days, months, quarters and the two ends of a period to slots."""

import re
from dataclasses import replace
from datetime import date, timedelta

from handrail.language.dates import find_dates
from handrail.language.days import add_months
from handrail.language.months import find_months
from handrail.language.words import Stretch
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.assignment import assign
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.periods import Period, find_periods, leaning
from handrail.understanding.slots.slot import Slot

_STARTS = ("start", "from", "begin", "since", "after", "first", "min", "earliest", "in", "checkin", "开始")
_ENDS = (
    "end",
    "to",
    "until",
    "before",
    "last",
    "max",
    "latest",
    "out",
    "checkout",
    "through",
    "结束",
    "截止",
)
_BOUND_BEFORE = re.compile(
    r"(?:\b(?:(?P<since>since|from|starting(?: on| from)?)|(?P<after>after)|(?P<before>before|prior to)"
    r"|(?P<until>until|till|up to|by|through)) (?:the (?:start of |beginning of |end of )?)?"
    r"|(?P<since_zh>[自从])|(?P<until_zh>截[至止]到?))$",
    re.IGNORECASE,
)
_BOUND_AFTER = re.compile(r"(?P<since>以来|起|开始| onwards?)|(?P<after>[以之]后)|(?P<before>[以之]前)")
_MONTHS = ["January", "February", "March", "April", "May", "June", "July", "August", "September"]
_MONTHS += ["October", "November", "December"]
_IS_FROM = re.compile(r"\bfrom $", re.IGNORECASE)


def read_days(filling: Filling) -> None:
    for kind in ("date", "month"):
        slots = [slot for slot in filling.open(kind) if not slot.depth]
        slots += [slot for slot in filling.open("text") if kind == "date" and _may_be_a_day(slot)]
        starts = [slot for slot in slots if slot.is_named(*_STARTS)]
        ends = [slot for slot in slots if slot.is_named(*_ENDS) and slot not in starts]
        if len(starts) == len(ends) == 1 or (len(slots) == 1 and starts + ends):
            _read_period(filling, next(iter(starts), None), next(iter(ends), None))
        _read_singly(filling, kind)


def _may_be_a_day(slot: Slot) -> bool:
    """A plain `start` is a day if the request has a period, and otherwise text."""
    dated = not slot.description or re.search(r"(?i)\b(?:day|date|period)\b|日期", slot.description)
    return slot.label in ("start", "end", "from", "to", "since", "until") and not slot.depth and bool(dated)


def read_quarter(filling: Filling) -> None:
    """Its words stay free, since they may give the year too."""
    slots = [
        slot
        for slot in filling.open("integer", "choice", "text", "code")
        if slot.label in ("quarter", "季度")
    ]
    periods = (
        find_periods(filling.request, filling.situation.today, filling.situation.locale) if slots else []
    )
    if len(slots) != 1 or len(periods) != 1 or slots[0].depth:
        return
    slot, period = slots[0], periods[0]
    if period.first.month % 3 == period.first.day == 1 and add_months(
        period.first, 3
    ) == period.last + timedelta(1):
        number, year = period.first.month // 3 + 1, period.first.year
        example = re.search(r"\d{4}(\W?)Q", slot.description)
        spellings: list[int | str] = [
            number,
            *([f"{year}{example[1]}Q{number}"] if example else []),
            f"Q{number}",
            f"q{number}",
        ]
        spellings += [f"{year}-Q{number}", f"{year}Q{number}", str(number)]
        if value := next((each for each in spellings if _takes(slot, each)), None):
            filling.take(slot, value)
            filling.sources[slot] = [Stretch(period.start, period.end)]


def _takes(slot: Slot, value: int | str) -> bool:
    if slot.options:
        return value in slot.options
    return (
        slot.kind == "integer"
        if isinstance(value, int)
        else slot.kind != "integer" and slot.fits_pattern(value)
    )


def _read_period(filling: Filling, start: Slot | None, end: Slot | None) -> None:
    today = filling.situation.today
    periods = find_periods(filling.request, today, filling.situation.locale)
    periods = [each for each in periods if filling.is_free(each)]
    bounds = [_bounds(filling.request, period, start, end) for period in periods]
    firsts = [first for first, _, _ in bounds if first]
    lasts = [last for _, last, _ in bounds if last]
    if len(firsts) > 1 or len(lasts) > 1:
        # Several periods in one filter would drop some of them. Two plain days may still be its two ends.
        if any(each.first != each.last for each in periods):
            filling.close(*(slot for slot in (start, end) if slot))
        return
    if firsts and not lasts and end and end.required and firsts[0] <= today:
        lasts = [today] if re.search(r"(?i)\bsince\b|以来", filling.request) else []
    # With one end only, the other half of the period is still the caller's to apply.
    whole = (start or not firsts) and (end or not lasts)
    for slot, days in ((start, firsts), (end, lasts)):
        if slot and days:
            spans = [span for _, _, span in bounds] if whole or periods[0].first == periods[0].last else []
            filling.take(slot, _written(slot, days[0], is_end=slot is end), *spans)
        elif slot and periods:
            filling.close(slot)


def _bounds(
    request: str, period: Period, start: Slot | None, end: Slot | None
) -> tuple[date | None, date | None, Stretch]:
    before = _BOUND_BEFORE.search(request, max(0, period.start - 30), period.start)
    match = _BOUND_AFTER.match(request, period.end) or before
    bound = (match.lastgroup or "").removesuffix("_zh") if match else ""
    if match is before and period.first != period.last and _is_within(request, period):
        bound = ""
    if not match or not bound:
        return period.first, period.last, period
    span = Stretch(min(period.start, match.start()), max(period.end, match.end()))
    if bound == "after":
        return period.last + timedelta(not (start and start.is_named("after"))), None, span
    if bound == "before":
        return None, period.first - timedelta(not (end and end.is_named("before"))), span
    return (period.first, None, span) if bound == "since" else (None, period.last, span)


def _is_within(request: str, period: Period) -> bool:
    """ "Claims from March" and "from 1 to 5 May" have an end, unlike "since March"."""
    return _IS_FROM.search(request[: period.start]) is not None or request[: period.start].endswith("从")


def _read_singly(filling: Filling, kind: str) -> None:
    slots = filling.open(kind)
    if not slots:
        return
    found = [each for each in _mentions(filling, kind) if filling.is_free(each)]
    found = [each for each in found if not _is_spelled_out(filling.request, each, found)]
    for slot in slots:
        if slot.depth == 1 and found and len(slots) == 1:
            filling.take(slot, [_written(slot, each.value) for each in found], *found)
    single = [slot for slot in slots if not slot.depth]
    stated = float(len(single) == 1)
    claims = {
        slot: {each: stated + filling.cue(slot, each, single, found) for each in found} for slot in single
    }
    if len(single) == 1 and not single[0].required and len({each.value for each in found}) > 1:
        return
    for slot, each in assign(claims).items():
        filling.take(slot, _written(slot, each.value), each)


def _is_spelled_out(request: str, vague: Candidate, found: list[Candidate]) -> bool:
    """In "next month (April 2027)" the second says which is meant."""
    exact = (each for each in found if re.search(r"\d", each.text))
    beside = any(request[vague.end : each.start] in (" (", "（") for each in exact)
    return beside and not re.search(r"\d", vague.text)


def _mentions(filling: Filling, kind: str) -> list[Candidate]:
    request, today, locale = filling.request, filling.situation.today, filling.situation.locale
    if kind == "month":
        return [
            replace(filling.candidate(month.start, month.end), value=date.fromisoformat(f"{month.value}-01"))
            for month in find_months(request, today, locale, leaning(request) or "past")
            if not month.retracted
        ]
    days = [day for day in find_dates(request, today, locale, leaning(request)) if not day.retracted]
    # A last day that is only worked out, as in "for 3 nights", leaves the number to a slot of its own.
    counted = bool(filling.open("integer", "number")) and len(filling.open("date")) == 1
    return [
        replace(filling.candidate(day.start, day.end), value=day.value)
        for day in days
        if day.value and not (counted and day.role == "last" and len(days) > 1)
    ]


def _written(slot: Slot, day: date, *, is_end: bool = False) -> str:
    if slot.schema.get("format") == "date-time":
        return f"{day.isoformat()}T{'23:59:59' if is_end else '00:00:00'}Z"
    layout = (slot.month_layout or "yyyy-mm") if slot.kind == "month" else slot.day_layout or "yyyy-mm-dd"
    if "month" in layout:
        return (
            re.sub("dd?", str(day.day), layout)
            .replace("yyyy", str(day.year))
            .replace("month", _MONTHS[day.month - 1])
        )
    return (
        layout.replace("yyyy", f"{day.year:04}")
        .replace("mm", f"{day.month:02}")
        .replace("dd", f"{day.day:02}")
    )
