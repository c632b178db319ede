"""English phrases that name a day."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from handrail.language.day_roles import TIME_OFF
from handrail.language.days import (
    FRIDAY,
    LAST,
    DayPhrase,
    Prefer,
    Shift,
    add_months,
    full_year,
    monday_of,
    numbered_week,
)
from handrail.language.durations import add_working_days
from handrail.language.en.months import (
    MONTH_NAME,
    RELATIVE_MONTH,
    STEPS,
    YEAR,
    month_number,
    relative_month_in,
    year_in,
)
from handrail.language.en.neighbours import FUNCTION_WORD, STANDS_FREE, STREET
from handrail.language.en.numerals import COUNT, ORDINAL, small_number
from handrail.language.folding import Folded
from handrail.language.neighbours import QUANTIFIES

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
WEEKDAY = (
    r"(?:mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday|ensday|nsday)?|thu(?:r|rs|rsday)?|fri(?:day)?|sat(?:urday)?"
    r"|sun(?:day)?)\b"
)
DATE_PREPOSITION = r"\b(?:on|from|until|till?|by|since|starting|between|through|thru|dated|due) "

_SUFFIX = "(?:st|nd|rd|th)"
_NUMBER_START = r"(?<![\w#$£€¥])(?<!\d[.,:/])"
_ORDINAL_DAY = rf"(?:\d\d?{_SUFFIX}|{ORDINAL})"
_ANY_MONTH = rf"(?:(?P<name>{MONTH_NAME}){YEAR}?|{RELATIVE_MONTH}|the month\b)"
_WEEK = (
    r"(?:(?:the |this )?(?P<week_step>this|current|next|coming|last|previous) (?:week|wk)\b(?! of\b| in\b (?:"
    rf"{MONTH_NAME}))|(?:the )?week (?P<two_weeks>after next(?: week)?|before last))"
)
_TOMORROW = r"(?:tom{1,2}or{1,2}ow|tmrw?|tmw|tomoz|2moro)"
_DAYS_AHEAD = {
    rf"(?:the )?day after {_TOMORROW}": 2,
    _TOMORROW: 1,
    r"today|tonight|tonite|this (?:morning|afternoon|evening|lunchtime)|now(?= (?:until|till?|through) )": 0,
    r"yesterday|yday|last (?:night|evening)(?! of\b)": -1,
    r"(?:the )?(?:day before yesterday|night before last)": -2,
}
_SAID_OF_A_DAY = r" (?:available|free|fine|possible|work|looks?|sounds?|suit|leaving|arriving|picking up)\b"
_UNIT = r"(?P<unit>(?:working|business) day|day|night|week|fortnight|month)s?"
_UNIT_DAYS = {"day": 1, "night": 1, "week": 7, "fortnight": 14}
_ENDS_A_STEP = r" ?(?:\Z|[^\w ])| (?:too|as|also|off|please|and|but|so|or|for|at|on|with|instead|because)\b"
_NO_SINGLE_DAY = r"\b(?:every|each|every other|any|good|black|cyber|easter|happy|a|first|second) "
_UNREADABLE = (
    rf"\bthe (?:first )?{WEEKDAY} (?:before|after|following|of)"
    r"(?= (?!next\b|last\b|that\b|(?:\w+ )?(?:week|[ck]w))\w)",
    rf"\b(?:the )?{WEEKDAY} (?:(?:of |in )?{RELATIVE_MONTH}|in {MONTH_NAME})",
    rf"\b(?:{WEEKDAY} (?:in |of )?)?(?:the )?(?:{_ORDINAL_DAY}|last) week (?:of|in) "
    rf"(?:{MONTH_NAME}|\w+ month)",
    rf"\b(?:bank holiday|whit|ash|shrove|palm|black|cyber) {WEEKDAY}(?={STANDS_FREE})(?!,? (?:the )?\d)",
)
OTHER_CALENDAR = r"\b(?:lunar(?! new year)|hijri|(?:chinese|islamic|hebrew|jewish|persian) calendar)\b"
GREGORIAN = r"\b(?:gregorian|which is|that is) "


def english_days(folded: Folded, today: date, prefer: Prefer) -> Iterator[DayPhrase]:
    yield from _day_then_month(folded, today)
    yield from _month_then_day(folded, today)
    yield from _parts_of_months(folded, today)
    yield from _weekdays(folded, today)
    yield from _weeks(folded, today)
    yield from _counted_from_today(folded, today)
    yield from _bare_days(folded, today)
    yield from _numbered_weeks(folded, today, prefer)
    yield from _hanging_days(folded)


def shift_of(folded: Folded, phrase: DayPhrase) -> Shift | None:
    """The words before the phrase that move it: "two days after 5 May", "the week of 15 March"."""
    if week := folded.before(phrase.start, r"\b(?:(?:the )?week (?:of|commencing|beginning)|w/c) "):
        return Shift(week.start(), phrase.end, to="its week")
    beside = rf"\b(?:the week|(?:the )?(?:first )?(?P<name>{WEEKDAY})) (?P<link>after|before|following) "
    if match := folded.before(phrase.start, beside):
        days = -1 if match["link"] == "before" else 1
        return Shift(match.start(), phrase.end, days, _weekday(match["name"]) if match["name"] else "week")
    length = rf"\b(?P<count>{COUNT}|the) (?P<unit>day|night|week|fortnight)s?"
    link = "after|before"
    if phrase.is_bare_weekday or phrase.fixed:
        link += "|(?:(?<=week )|(?<=weeks ))on|ago"
        # With no word of leave, "a week from Friday" is one day rather than a week off.
        if not folded.holds(rf"{TIME_OFF}|\b(?:take|book|for)\b"):
            link += "|(?:(?<=week )|(?<=weeks ))from"
    match = (
        folded.before(phrase.start, rf"{length} (?P<link>{link}) ")
        or folded.before(phrase.start, rf"(?<=\b(?:on|by|is) ){length} (?P<link>from) ")
        or folded.before(phrase.start, r"(?:^|(?<=\bon ))(?P<count>)(?P<unit>day) (?P<link>after|before) ")
    )
    if not match:
        return None
    is_the = match["count"] in ("the", "")
    days = (1 if is_the else small_number(match["count"])) * _UNIT_DAYS[match["unit"]]
    # These words may also give a length of leave: "three days after the 5th".
    sure = is_the and days == 1
    return Shift(
        match.start(), phrase.end, -days if match["link"] in ("before", "ago") else days, None, not sure
    )


def _weekday(name: str) -> int:
    return _WEEKDAYS.index(name[:3])


def _numbered_weeks(folded: Folded, today: date, prefer: Prefer) -> Iterator[DayPhrase]:
    name = r"(?:(?:calendar |iso )?(?:week|wk)s?(?: no\.?| number)? ?|[ck]w[ -]?)"
    more = rf"(?P<more>(?: ?[-/&] ?| to | and )\d\d?\b(?!{QUANTIFIES}| {MONTH_NAME}))"
    for match in folded.find(
        rf"\b{name}(?P<number>\d\d?)\b(?!{QUANTIFIES})(?:(?:,| of| in)?[ /](?P<year>20\d\d)\b)?{more}?"
    ):
        if folded.before(
            match.start(), rf"\b(?:{'|'.join(STEPS)}|{COUNT}|per|each|every|that|same|q[1-4])[ -]"
        ):
            continue
        if folded.after(match.end(), rf" (?:of\b|{MONTH_NAME})|(?:-| to )\d+ {MONTH_NAME}"):
            continue
        monday = numbered_week(int(match["number"]), int(match["year"] or 0), today, prefer)
        if match["more"] or not monday.value:
            yield DayPhrase(*match.span(), unreadable=True)
        else:
            yield DayPhrase(
                *match.span(),
                weekday=0,
                week=monday.value,
                period="week",
                ambiguous=monday.ambiguous,
                weak=True,
            )


def _hanging_days(folded: Folded) -> Iterator[DayPhrase]:
    """Those that depend on another day: one that was just named, or one that is not known here."""
    for match in folded.find(r"\bthe (?:day (after|before)(?: that)?|(next|following|previous) day)\b"):
        if match[2] or folded.after(match.end(), _ENDS_A_STEP):
            yield DayPhrase(*match.span(), step=-1 if (match[1] or match[2]) in ("before", "previous") else 1)
        else:
            yield DayPhrase(*match.span(), unreadable=True)
    for pattern in _UNREADABLE:
        for match in folded.find(pattern):
            yield DayPhrase(*match.span(), unreadable=True)


def _in_month(match: re.Match[str], today: date, day: int | None) -> DayPhrase:
    """`day` of the month in a match that holds `_ANY_MONTH`. "The month" is left open."""
    if match["name"]:
        return DayPhrase(
            *match.span(), year=year_in(match, today), month=month_number(match["name"]), day=day
        )
    if match["month_step"] or match["two_months"]:
        month = relative_month_in(match, today)
        return DayPhrase(*match.span(), year=month.year, month=month.month, day=day)
    return DayPhrase(*match.span(), day=day)


def _day_then_month(folded: Folded, today: date) -> Iterator[DayPhrase]:
    for match in folded.find(rf"{_NUMBER_START}(\d\d?)([-/]?)({MONTH_NAME})\2(\d\d)(?![\w-])"):
        year = full_year(int(match[4]), today)
        yield DayPhrase(*match.span(), year=year, month=month_number(match[3]), day=int(match[1]))
    day = rf"(?P<day>{_ORDINAL_DAY}|\d\d?)(?P<link>(?: day)? of |\.? |[-/])?"
    for match in folded.find(rf"{_NUMBER_START}(?:the )?{day}{_ANY_MONTH}"):
        if _is_day_then_month(folded, match):
            phrase = _in_month(match, today, small_number(match["day"]))
            # In "20 Feb 25" the day could be either number; "laptop 25 Feb 1999" may end in a price.
            two_days = not phrase.year and folded.after(match.end(), rf" [12]\d(?!\d|{QUANTIFIES})")
            announced = folded.before(match.start(), rf"^|: ?|\b{FUNCTION_WORD} |\bborn ")
            far = phrase.year and abs(phrase.year - today.year) > 2
            price = far and ("," in match[0] or not announced)
            yield replace(phrase, ambiguous=bool((two_days and match["day"].isdigit()) or price))


def _is_day_then_month(folded: Folded, match: re.Match[str]) -> bool:
    start, end = match.span()
    plain = match["day"].isdigit()
    if not small_number(match["day"]) or folded.after(end, rf" {STREET}(?! ?to\b)"):
        return False
    if "of" in (match["link"] or ""):
        return True
    if not match["name"]:
        return not plain and bool(match["month_step"])
    if plain and folded.after(end, rf" (?:the )?\d\d?{_SUFFIX}|\.? \d\d?, 20\d\d"):
        return False
    if not match["day"][0].isdigit() and folded.before(start, r"\b(?:my|our|a) "):
        return False
    if match["name"] != "may" or match["year"]:
        return True
    if folded.after(end, " (?:be|have|not|need)\\b") and not folded.is_capital(match.start("name")):
        return False
    return bool(
        folded.is_capital(match.start("name"))
        or folded.after(end, STANDS_FREE)
        or folded.before(start, rf"{DATE_PREPOSITION}|(?:\d|{_SUFFIX}|may) ?(?:-|to) ?")
    )


def _month_then_day(folded: Folded, today: date) -> Iterator[DayPhrase]:
    day = rf"(?P<day>(?:the )?{_ORDINAL_DAY}\b|\d\d?\b(?!{QUANTIFIES}|/\d))"
    for match in folded.find(rf"\b(?P<name>{MONTH_NAME})(?:\.? ?|-){day}{YEAR}?"):
        number = small_number(match["day"].removeprefix("the "))
        verb = folded.before(match.start(), r"\b(?:i|we|you|they) ")
        counts = match["day"][-1].isalpha() and folded.after(match.end(), " (?:half|week|floor|time)")
        if 1 <= number <= 39 and not verb and not counts:
            yield _in_month(match, today, number)


def _parts_of_months(folded: Folded, today: date) -> Iterator[DayPhrase]:
    for match in folded.find(rf"\b(?:the )?(?P<edge>end|last day|start|beginning) of {_ANY_MONTH}"):
        phrase = _in_month(match, today, LAST if match["edge"] in ("end", "last day") else 1)
        yield replace(phrase, ambiguous=match["edge"] == "beginning")
    for match in folded.find(r"\b(?:month[ -]end|end of month)\b(?! (?:report|close|closing))"):
        yield DayPhrase(*match.span(), day=LAST)
    for match in folded.find(r"\b(?:the )?end of (?:the|this) year\b"):
        yield DayPhrase(*match.span(), year=today.year, month=12, day=31)
    nth = r"(?P<nth>first|second|third|fourth|1st|2nd|3rd|4th|last)"
    for match in folded.find(rf"\b(?:the )?{nth} (?P<weekday>{WEEKDAY}) (?:of |in ){_ANY_MONTH}"):
        phrase = _in_month(match, today, None)
        if not phrase.month:
            phrase = replace(phrase, year=today.year, month=today.month, ambiguous=True)
        count = LAST if match["nth"] == "last" else small_number(match["nth"])
        yield replace(phrase, nth=count, weekday=_weekday(match["weekday"]))
    for match in folded.find(rf"\b(?:all|(?:the )?(?:whole|entire)(?: month)?) (?:of )?{_ANY_MONTH}"):
        phrase = _in_month(match, today, 1)
        if phrase.month and folded.after(match.end(), STANDS_FREE):
            yield replace(phrase, period="month")
    for match in folded.find(r"\b(?:the )?rest of (?:the|this) (week|month)\b"):
        yield DayPhrase(*match.span(), fixed=today, period="week" if match[1] == "week" else "month")


def _monday(match: re.Match[str], today: date) -> date:
    if match["two_weeks"]:
        return monday_of(today, 2 if match["two_weeks"].startswith("after") else -2)
    return monday_of(today, STEPS[match["week_step"]])


def _weekdays(folded: Folded, today: date) -> Iterator[DayPhrase]:
    lean = r"(?:(?:this |the )?(?P<lean>this|coming|upcoming|next|last|past|previous|following) )?"
    stop = r" ?(?:\Z|[^\w ])"
    tail = rf"(?P<tail> after next| before last| week\b| after(?={stop}| that)| next(?={stop}))?"
    for match in folded.find(rf"\b{lean}(?P<name>{WEEKDAY}){tail}"):
        phrase = DayPhrase(*match.span(), weekday=_weekday(match["name"]))
        if folded.before(match.start(), _NO_SINGLE_DAY):
            continue
        if match["tail"]:
            yield _weekday_with_tail(phrase, match["tail"].strip(), today)
        elif match["lean"] in ("coming", "upcoming", "past"):
            step = -1 if match["lean"] == "past" else 1
            days = (step * ((phrase.weekday or 0) - today.weekday())) % 7 or 7
            yield replace(phrase, fixed=today + timedelta(step * days))
        elif match["lean"]:
            yield replace(phrase, lean=match["lean"].replace("previous", "last"))
        else:
            announced = folded.before(match.start(), DATE_PREPOSITION) or folded.after(match.end(), r" off\b")
            is_word = match["name"] in ("sat", "sun", "wed") and not folded.is_all(*match.span())
            yield replace(phrase, weak=is_word and not announced)


def _weekday_with_tail(phrase: DayPhrase, tail: str, today: date) -> DayPhrase:
    if tail in ("after next", "before last"):
        return replace(phrase, week=monday_of(today, 2 if tail == "after next" else -2), ambiguous=True)
    if tail == "week":
        return replace(phrase, shift=7, ambiguous=True)
    return replace(phrase, lean="next" if tail == "next" else "following")


def _weeks(folded: Folded, today: date) -> Iterator[DayPhrase]:
    whole = r"(?P<whole>all (?:of )?|(?:the )?(?:whole|entire) (?:of )?)?"
    for match in folded.find(rf"\b{whole}{_WEEK}"):
        yield DayPhrase(
            *match.span(), weekday=0, week=_monday(match, today), period="week", weak=not match["whole"]
        )
    for match in folded.find(rf"\b(?:the )?(?P<edge>end|start|beginning) of (?:{_WEEK}|(?:the )?week\b)"):
        week = _monday(match, today) if match["week_step"] or match["two_weeks"] else None
        yield DayPhrase(*match.span(), weekday=FRIDAY if match["edge"] == "end" else 0, week=week)


def _counted_from_today(folded: Folded, today: date) -> Iterator[DayPhrase]:
    for words, days in _DAYS_AHEAD.items():
        for match in folded.find(rf"\b(?:{words})\b"):
            if not (days == -1 and folded.before(match.start(), r"\b(?:the|my|our) ")):
                yield DayPhrase(*match.span(), fixed=today + timedelta(days))
    length = rf"(?P<count>{COUNT}) {_UNIT}\b"
    for pattern, sign in (
        (rf"\bin {length}(?:'s?)?(?: time| from (?:now|today))?(?! (?:of|off|and a half)\b)", 1),
        (rf"{_NUMBER_START}{length} (?:from now|(?<=week )today)\b", 1),
        (rf"{_NUMBER_START}{length} (?:ago|back(?! to))\b", -1),
    ):
        for match in folded.find(pattern):
            if folded.before(match.start(), r"(?:\bor |\bhalf |\band |\d ?(?:-|to) ?)"):
                continue
            count, unit = sign * small_number(match["count"]), match["unit"]
            if unit == "month":
                day = add_months(today, count)
            elif unit in _UNIT_DAYS:
                day = today + timedelta(count * _UNIT_DAYS[unit])
            else:
                day = add_working_days(today, count)
            rough = folded.before(match.start(), r"\b(?:about|around|roughly|over|maybe|like) ")
            yield DayPhrase(*match.span(), fixed=day, ambiguous=bool(rough) or unit == "month")


def _bare_days(folded: Folded, today: date) -> Iterator[DayPhrase]:
    for match in folded.find(
        rf"{_NUMBER_START}(?P<the>the )?(?P<day>{_ORDINAL_DAY}|\d\d?)\b(?!{QUANTIFIES})"
    ):
        day = small_number(match["day"])
        if 1 <= day <= 31 and not folded.before(match.start(), r"\b(?:a|per) "):
            # "My 2nd" is a day only where a range makes it one.
            is_owned = folded.before(match.start(), r"\b(?:my|our|your|his|her) ")
            phrase = DayPhrase(
                *match.span(), day=day, weak=bool(is_owned) or not _is_bare_day(folded, match, day)
            )
            # The year of "March 15-19, 2028" comes after the second day.
            year = folded.after(match.end(), YEAR)
            if year and folded.before(match.start(), rf"\b{MONTH_NAME}\.? \d.{{1,16}}"):
                phrase = replace(phrase, end=year.end(), year=year_in(year, today))
            yield phrase


def _is_bare_day(folded: Folded, match: re.Match[str], day: int) -> bool:
    start, end = match.span()
    announced = folded.before(start, rf"{DATE_PREPOSITION}|\b{WEEKDAY},? ")
    if match["day"].isdigit():
        return bool(match["the"] and announced and folded.after(end, r"[.!?]?\Z"))
    if match["the"] and match["day"][0].isdigit() and folded.after(end, _SAID_OF_A_DAY):
        return True
    if not folded.after(end, STANDS_FREE) or folded.after(end, rf"-(?!{FUNCTION_WORD}|{WEEKDAY})[a-z]{{4}}"):
        ranked = folded.after(
            end, rf" (?:floor|time|attempt|line|item|row|page|anniversary|birthday|{STREET})"
        )
        return bool(announced and day > 5 and not ranked)
    if match["day"][0].isdigit():
        return True
    return bool(match["the"] and (announced or day > 5 or folded.is_all(start, end)))
