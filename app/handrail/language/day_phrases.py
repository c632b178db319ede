"""The phrases of a message that name days, once their neighbours have had their say."""

import re
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import Literal

from handrail.language.day_roles import TIME_OFF
from handrail.language.day_shifts import shifted
from handrail.language.days import DayPhrase, Prefer, monday_of, read_day
from handrail.language.days_numeric import numeric_days
from handrail.language.en import day_links as en
from handrail.language.en.days import WEEKDAY, english_days
from handrail.language.en.neighbours import AFTER_HOUSE_NUMBER, STANDS_FREE
from handrail.language.feast_phrases import feast_days
from handrail.language.folding import Folded, either, leftmost_longest
from handrail.language.locales import conventions
from handrail.language.other_calendars import with_other_calendars
from handrail.language.retractions import CORRECTION
from handrail.language.time_phrases import sure_times
from handrail.language.zh import day_links as zh
from handrail.language.zh.days import chinese_days

Link = Literal["range", "and", "comma"] | None

_PART_OF_DAY = either(r"\.", en.PART_OF_DAY, zh.PART_OF_DAY, "")
_TO = either(en.TO, r" ?(?:--?>?|~|→|\.\.) ?", zh.TO) + f"(?:{en.TIME} (?:on )?)?"
_AND = either(en.AND, " ?[&+] ?", zh.AND, "")
_OPENS_A_LIST = rf"^|[^a-z ] ?|\b{either(en.OPENS_A_LIST, TIME_OFF)} "
_SAME_DAY = r"\.?,? ?" + either(r"\(", en.SAME_DAY, zh.SAME_DAY, "")


def day_phrases(
    folded: Folded, today: date, locale: str, prefer: Prefer = None, near: date | None = None
) -> list[DayPhrase]:
    """The phrases in text order. Only a week that may not be meant whole is still `weak`."""
    local = conventions(locale)
    candidates = [
        *feast_days(folded, today, local.territory, prefer, near),
        *numeric_days(folded, today, local),
        *chinese_days(folded, today, prefer),
        *english_days(folded, today, prefer),
    ]
    # "This evening at 8" is a day as well as a time, but its 8 is no day of the month.
    timed = {at for time in sure_times(folded) for at in range(time.start, time.end)} if candidates else ()
    found = leftmost_longest(day for day in candidates if not (day.day and day.end - 1 in timed))
    phrases = _confirmed(folded, _joined(folded, found, today))
    phrases = with_other_calendars(folded, phrases)
    return leftmost_longest(shifted(folded, phrase, today, prefer, near) for phrase in phrases)


def link(folded: Folded, left: DayPhrase, right: DayPhrase) -> Link:
    if folded.between(left, right, _PART_OF_DAY + _TO):
        return "range"
    if folded.between(left, right, en.BETWEEN_AND) and folded.before(left.start, en.BETWEEN):
        return "range"
    if folded.between(left, right, zh.BETWEEN_AND) and folded.after(right.end, zh.BETWEEN):
        return "range"
    if folded.between(left, right, _AND):
        return "and"
    return "comma" if folded.between(left, right, ", ?|、|/") else None


def _joined(folded: Folded, phrases: list[DayPhrase], today: date) -> list[DayPhrase]:
    """Makes one phrase of "Friday 5 March". A weekday goes with the date after it, if there is one."""
    for weekday_first in (True, False):
        joined = phrases[:1]
        for right in phrases[1:]:
            left = joined[-1]
            name, day = (left, right) if weekday_first else (right, left)
            both = _same_day(folded, name, day, today) if folded.between(left, right, _SAME_DAY) else None
            if both:
                closes = "(" in folded.text[left.end : right.start] and folded.after(right.end, r"\)")
                joined[-1] = replace(both, start=left.start, end=right.end + bool(closes))
            else:
                joined.append(right)
        phrases = joined
    return phrases


def _same_day(folded: Folded, name: DayPhrase, day: DayPhrase, today: date) -> DayPhrase | None:
    """`day` with the weekday or word such as "tomorrow" that stands beside it."""
    if name.day or name.period or day.period or day.weekday is not None or not (day.day or day.fixed):
        return None
    if name.start > day.end and folded.after(name.end, either(en.EXCEPTED, zh.EXCEPTED)):
        return None
    if name.weekday is None:
        agree = name.fixed and day.day == name.fixed.day and day.month in (None, name.fixed.month)
        return name if agree and not day.weak else None
    if day.fixed and re.search(either(en.WEEKS, zh.WEEKS), folded.text[day.start : day.end]):
        # "Monday in two weeks" counts weeks only roughly.
        return replace(name, week=monday_of(day.fixed), lean="", ambiguous=True, weak=False)
    both = replace(day, weekday=name.weekday, weak=False)
    if not day.weak:
        return both
    if name.start > day.start:
        return None
    if folded.after(day.end, rf"{_TO}(?:{WEEKDAY} )?\d") or folded.before(name.start, rf"\d\w*{_TO}"):
        return both
    # "Taxi on Monday 22" may hold a price, unless a Monday close by is the 22nd.
    fits = any(read_day(both, today, prefer).value for prefer in ("future", "past"))
    is_spaced = folded.between(name, day, " ")
    return (
        replace(both, ambiguous=True) if fits and is_spaced and folded.after(day.end, STANDS_FREE) else None
    )


def _confirmed(folded: Folded, phrases: list[DayPhrase]) -> list[DayPhrase]:
    """Keeps the weak phrases that a range or a list ties to a sure one: the 15 of "15-19 March"."""
    links = [link(folded, left, right) for left, right in pairwise(phrases)]
    # A comma alone ties nothing ("dinner for 4, 25 February"); the list must go on to an "and".
    for index in reversed(range(len(links))):
        if links[index] == "comma":
            goes_on = index + 1 < len(links) and links[index + 1] == "and"
            links[index] = (
                "and" if goes_on or folded.between(phrases[index], phrases[index + 1], "、") else None
            )
    sure = [not phrase.weak for phrase in phrases]
    for index in reversed(range(len(links))):
        left, right = phrases[index], phrases[index + 1]
        if left.weak and links[index] and not left.period:
            two_weekdays = left.is_bare_weekday and right.is_bare_weekday
            sure[index] = two_weekdays or (sure[index + 1] and _leads_to(folded, left, right, links[index]))
    for index, kind in enumerate(links):
        left, right = phrases[index], phrases[index + 1]
        if sure[index] and not sure[index + 1] and not right.period:
            sure[index + 1] = _follows_from(folded, left, right, kind)
    return [
        replace(phrase, weak=not is_sure)
        for phrase, is_sure in zip(phrases, sure, strict=True)
        if is_sure or phrase.period
    ]


def _leads_to(folded: Folded, weak: DayPhrase, sure: DayPhrase, kind: Link) -> bool:
    if not weak.is_bare_day:
        return True
    month_first = (
        folded.after(sure.start, either(en.MONTH_FIRST, zh.MONTH_FIRST, r"\d{4}")) and sure.weekday is None
    )
    counted = folded.before(weak.start, en.COUNTED)
    if kind == "and" and not folded.before(weak.start, _OPENS_A_LIST):
        return False
    return sure.day is not None and not month_first and not counted and weak.end < sure.start


def _follows_from(folded: Folded, sure: DayPhrase, weak: DayPhrase, kind: Link) -> bool:
    if not weak.is_bare_day:
        return kind is not None
    if (sure.day is None and not sure.unreadable) or sure.end == weak.start:
        return False
    runs_on = kind == "range" and (sure.day or 0) < (weak.day or 0) and not folded.between(sure, weak, " - ")
    # "I move on 1 April to 12 Elmwood" goes on to an address.
    address = folded.after(weak.end, AFTER_HOUSE_NUMBER) or folded.holds(en.ADDRESS)
    if not folded.after(weak.end, STANDS_FREE) and (address or not runs_on):
        return False
    if kind is None:
        # "15 March, sorry, 16" corrects the day, unless there is another number to correct.
        alone = not folded.before(sure.start, r"\d.*") and not folded.between(sure, weak, r".*\d.*")
        return alone and folded.between(sure, weak, CORRECTION)
    # After "25 Feb", a dash or "and" may lead to a price; after "Feb 25" it leads to a day.
    ends_in_day = folded.before(sure.end, either(en.ENDS_IN_DAY, zh.ENDS_IN_DAY))
    is_ordinal = not folded.text[weak.start : weak.end].isdigit()
    return bool(ends_in_day or is_ordinal or (kind == "range" and not folded.between(sure, weak, " ?- ?")))
