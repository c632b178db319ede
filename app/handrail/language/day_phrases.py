"""The phrases of a message that name days, once their neighbours have had their say."""

from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import Literal

from handrail.language.days import DayPhrase
from handrail.language.days_en import WEEKDAY, english_days, shifted
from handrail.language.days_numeric import numeric_days
from handrail.language.days_zh import chinese_days
from handrail.language.folding import Folded, leftmost_longest
from handrail.language.locales import conventions
from handrail.language.neighbours import STANDS_FREE
from handrail.language.retractions import CORRECTION

Link = Literal["range", "and", "comma"] | None

_PART_OF_DAY = r"(?:\.| (?:morning|afternoon|evening|night)|[上下中]午|早上|晚上)?"
_TO = (
    r"(?:,? (?:to|until|untill|till?|'til|thru|through(?: to| until)?|up (?:to|until)|(?:up )?to and including) "
    r"| ?(?:-{1,2}>?|~|→|\.\.) ?| ?(?:开始|起)?,?(?:一直|直|请假?|休假?)?[到至] ?)"
)
_AND = r"(?:,? (?:and|&|\+|or|plus) (?:on )?| ?[&+] ?|[和与及跟或]|以及|还有|)"
_SAME_DAY = r"\.?,? ?(?:\(|on |也就是|即)?"


def day_phrases(folded: Folded, today: date, locale: str) -> list[DayPhrase]:
    """The phrases in text order. Only a week that may not be meant whole is still `weak`."""
    found = leftmost_longest(
        [
            *numeric_days(folded, today, conventions(locale)),
            *chinese_days(folded, today),
            *english_days(folded, today),
        ]
    )
    phrases = _confirmed(folded, _joined(folded, found))
    return leftmost_longest(shifted(folded, phrase) for phrase in phrases)


def link(folded: Folded, left: DayPhrase, right: DayPhrase) -> Link:
    if folded.between(left, right, _PART_OF_DAY + _TO):
        return "range"
    if folded.between(left, right, " and ") and folded.before(left.start, r"\bbetween "):
        return "range"
    if folded.between(left, right, "[和与]") and folded.after(right.end, "之间"):
        return "range"
    if folded.between(left, right, _AND):
        return "and"
    return "comma" if folded.between(left, right, ", ?|、|/") else None


def _joined(folded: Folded, phrases: list[DayPhrase]) -> list[DayPhrase]:
    """Makes one phrase of "Friday 5 March". A weekday goes with the date after it rather than the one before."""
    for weekday_first in (True, False):
        joined: list[DayPhrase] = []
        for phrase in phrases:
            both = None
            if joined and folded.between(joined[-1], phrase, _SAME_DAY):
                left = joined[-1]
                both = _same_day(folded, left, phrase) if weekday_first else _same_day(folded, phrase, left)
            if both:
                closes = "(" in folded.text[left.end : phrase.start] and folded.after(phrase.end, r"\)")
                joined[-1] = replace(both, start=left.start, end=phrase.end + bool(closes))
            else:
                joined.append(phrase)
        phrases = joined
    return phrases


def _same_day(folded: Folded, name: DayPhrase, day: DayPhrase) -> DayPhrase | None:
    """`day` with the weekday or word such as "tomorrow" that stands beside it."""
    if name.day or name.period or day.period or day.weekday is not None or not (day.day or day.fixed):
        return None
    if name.weekday is None:
        agree = name.fixed and day.day == name.fixed.day and day.month in (None, name.fixed.month)
        return name if agree and not day.weak else None
    if day.weak:
        # "Mon 15 - Fri 19 March" has days of the month, but "taxi on Monday 15" may have a price.
        in_range = folded.after(day.end, rf"{_TO}(?:{WEEKDAY} )?\d") or folded.before(
            name.start, rf"\d\w*{_TO}"
        )
        if not in_range or name.start > day.start:
            return None
    return replace(day, weekday=name.weekday, weak=False)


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
            sure[index] = two_weekdays or (sure[index + 1] and _leads_to(folded, left, right))
    for index, kind in enumerate(links):
        left, right = phrases[index], phrases[index + 1]
        if sure[index] and not sure[index + 1] and not right.period:
            sure[index + 1] = _follows_from(folded, left, right, kind)
    return [
        replace(phrase, weak=not is_sure)
        for phrase, is_sure in zip(phrases, sure, strict=True)
        if is_sure or phrase.period
    ]


def _leads_to(folded: Folded, weak: DayPhrase, sure: DayPhrase) -> bool:
    if not weak.is_bare_day:
        return True
    month_first = (
        folded.after(sure.start, r"(?!the )[a-z]{3,9}\.? ?\d|\d+[月年]|\d{4}") and sure.weekday is None
    )
    counted = folded.before(weak.start, r"\b(?:cost|costs|was|paid|spent|room|number|no\.) |[a-z]-")
    return sure.day is not None and not month_first and not counted and weak.end < sure.start


def _follows_from(folded: Folded, sure: DayPhrase, weak: DayPhrase, kind: Link) -> bool:
    if not weak.is_bare_day:
        return kind is not None
    if sure.day is None or sure.end == weak.start or not folded.after(weak.end, rf"{STANDS_FREE}|, ?20\d\d"):
        return False
    if kind is None:
        # "15 March, sorry, 16" corrects the day, unless there is another number to correct.
        alone = not folded.before(sure.start, r"\d.*") and not folded.between(sure, weak, r".*\d.*")
        return alone and folded.between(sure, weak, CORRECTION)
    # After "25 Feb", a dash or "and" may lead to a price; after "Feb 25" it leads to a day.
    ends_in_day = folded.before(sure.end, r"\d(?:st|nd|rd|th)?|[日号一二三四五六七八九十]")
    is_ordinal = not folded.text[weak.start : weak.end].isdigit()
    return bool(ends_in_day or is_ordinal or (kind == "range" and not folded.between(sure, weak, " ?- ?")))
