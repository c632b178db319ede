"""English phrases that name a time or a part of the day."""

import re
from collections.abc import Iterator
from dataclasses import replace

from handrail.language.clock import PartOfDay, Standing, TimePhrase
from handrail.language.en.days import WEEKDAY
from handrail.language.en.months import MONTH_NAME
from handrail.language.en.neighbours import MEASURE, STANDS_FREE
from handrail.language.en.numerals import BELOW_100, small_number
from handrail.language.folding import Folded
from handrail.language.neighbours import QUANTIFIES

_AT = r"(?:at|by|until|till?|around|at about|at around)"
_DAY = rf"(?:tomorrow|today|yesterday|(?:on )?(?:this |next |last )?{WEEKDAY})"
PART_THEN_TIME = rf",? (?:{_AT} |about |from |between )?"
TIME_THEN_PART = r",? "
DAY_BETWEEN = rf",? {_DAY} "
TO = r" (?:to|untill?|till?|through) | ?[-~] ?"
BETWEEN, AND = r"\bbetween ", " and "
FROM = r"\b(?:from|between) "
# The 12 of "taxi this morning 12" may be a price.
DATED_PART = r"(?:this|last|to)(?=night| )|(?<=day )|(?<=morrow )"
ANNOUNCES_TIME = rf"\b(?:{_AT}|from|since|before|after) "

_OPENS = {"morning": 0, "lunchtime": 10, "afternoon": 11, "evening": 13, "night": 17, "tonight": 17}
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_FRACTIONS = {"half": 30, "quarter": 15}
_START = r"(?<![\w#$£€¥])(?<!\d[.,:/])"
_HOUR = r"(?:\d\d?(?!\d)|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)"
_MINUTE_WORDS = rf"(?:oh |(?=ten|fift|twen|thir|fou?rty)){BELOW_100}\b"
_O_CLOCK = r" ?o['\"`”]? ?clock\b"
_MERIDIEM = r" ?(?P<meridiem>[ap])(?:m|\.m)\b(?:(?<=\.m)\.)?"
_CLOCK = (
    rf"{_START}(?P<hour>{_HOUR})(?:(?P<mark>[:.])(?P<minute>\d\d)(?::\d\d)?(?!\d)"
    rf"|[ -](?P<words>{_MINUTE_WORDS})| (?P<spaced>[0-5]\d)(?= ?[ap]m\b))?"
    rf"(?P<o_clock>{_O_CLOCK})?(?:{_MERIDIEM})?"
)
_PAST_OR_TO = (
    rf"{_START}(?:(?:a )?(?P<fraction>half|quarter)|(?P<count>\d\d?|{BELOW_100})(?P<unit> min(?:ute)?s?)?)"
    rf"[ -](?P<way>past|after|to|till?|before)[ -](?P<hour>{_HOUR}|{'|'.join(_NAMED_HOURS)})"
    rf"(?:{_O_CLOCK})?(?:{_MERIDIEM})?"
)
_ENDS_A_TIME = (
    rf"(?! (?:each|per|a (?:night|day|head|piece|person)|an hour)\b|/| ?[x×*] ?[$£€¥]?\d"
    rf"|[-~]\d+ {MEASURE})"
    rf"(?:{STANDS_FREE}| (?:{WEEKDAY}|sharp|tonight)|-?ish\b)"
)
_IS_A_DAY = rf"\bthe |(?<!\d )(?<!\d\w\w )(?<! of )\b{MONTH_NAME}\.? |\b(?:room|floor|gate|week|number) "
_IS_A_PRICE = r"\b(?:paid|spent|costs?|claim(?:ed)?|charged) "
_GREETING_ENDS = r" ?(?:\Z|[,.!:;\n-])| (?:all|team|everyone|there|folks|handrail|i)\b"


def times(folded: Folded, answering: bool) -> Iterator[TimePhrase]:
    yield from _past_or_to(folded)
    for match in folded.find(rf"\b(?:12(?::00)? ?|twelve )?({'|'.join(_NAMED_HOURS)})\b"):
        yield TimePhrase(*match.span(), _NAMED_HOURS[match[1]], padded=True)
    for match in folded.find(rf"{_START}([0-2]?\d)(h?)([0-5]\d)(?: ?(hrs|h|hours)\b|{_MERIDIEM}|\b)"):
        if standing := _run_together(folded, match, answering):
            padded = len(match[1]) == 2 and not match["meridiem"]
            yield TimePhrase(*match.span(), int(match[1]), int(match[3]), _opens(match), padded, standing)
    for match in folded.find(rf"(?<=\bat )half ({_HOUR})(?={_ENDS_A_TIME})"):
        yield TimePhrase(*match.span(), small_number(match[1]), 30)
    for match in folded.find(_CLOCK):
        minute = small_number(match["minute"] or match["words"] or match["spaced"] or "0")
        phrase = TimePhrase(*match.span(), small_number(match["hour"]), minute, _opens(match))
        if standing := _standing(folded, match, answering):
            yield replace(phrase, padded=match["hour"].startswith("0"), standing=standing)


def parts_of_day(folded: Folded, answering: bool) -> Iterator[PartOfDay]:
    for match in folded.find(rf"\b(?P<lead>in the |at |this |last |the )?(?P<name>{'|'.join(_OPENS)})\b"):
        start, end = match.span()
        is_night = match["name"].endswith("night")
        greets = folded.before(start, r"(?:^|\b(?:hi|hello|hey),? )") and folded.after(end, _GREETING_ENDS)
        is_answer = answering and folded.is_all(start, end) and "!" not in folded.text
        counted = match[0] == "night" and folded.before(
            start, rf"(?:\d|\b(?:{BELOW_100}|a|per|each|extra))[ -]?|/"
        )
        if folded.before(start, r"\bgood ") or counted or (greets and not match["lead"] and not is_answer):
            continue
        alone = match["lead"] in ("in the ", "at ") if is_night else match["lead"] != "last "
        yield PartOfDay(start, end, _OPENS[match["name"]], alone)
    for match in folded.find(r"(?:(?<=day )|(?<=morrow ))([ap])m\b(?! i\b)"):
        yield PartOfDay(*match.span(), 0 if match[1] == "a" else 12)
    for match in folded.find(r"\b(?<!and )(?<!and a )(?:a )?half[ -](?:(?:a|the|of the)[ -])?days?\b"):
        yield PartOfDay(*match.span(), None)


def _opens(match: re.Match[str]) -> int | None:
    return {"a": 0, "p": 12}.get(match["meridiem"])


def _standing(folded: Folded, match: re.Match[str], answering: bool) -> Standing | None:
    start, end = match.span()
    if match["mark"] == ":":
        return "sure"
    if match["meridiem"] or match["o_clock"]:
        return "sure" if match["mark"] or match["o_clock"] or small_number(match["hour"]) <= 12 else None
    if folded.before(start, f"{_IS_A_DAY}|{_IS_A_PRICE}"):
        return None
    if not folded.after(end, rf"{_ENDS_A_TIME}| (?:{_DAY} )?(?:{'|'.join(_OPENS)})(?<! night)\b"):
        return None
    announced = folded.before(start, rf"\b{_AT} ") or (answering and folded.is_all(start, end))
    return "bare" if announced else "weak"


def _run_together(folded: Folded, match: re.Match[str], answering: bool) -> Standing | None:
    """For 1730 hrs, 730pm and 17h30. "1200 hours" and "1h45" are more likely lengths."""
    announced = folded.before(match.start(), ANNOUNCES_TIME) or (answering and folded.is_all(*match.span()))
    if match["meridiem"]:
        return "sure"
    if match[2]:
        return "sure" if announced or int(match[1]) > 12 else None
    if match[4]:
        return "sure" if len(match[1]) == 2 and (announced or match[4] != "hours" or match[1] < "1") else None
    plausible = folded.is_all(*match.span()) or (len(match[1]) == 2 and match[1] < "19")
    return "bare" if announced and plausible and folded.after(match.end(), _ENDS_A_TIME) else None


def _past_or_to(folded: Folded) -> Iterator[TimePhrase]:
    for match in folded.find(_PAST_OR_TO):
        minutes = _FRACTIONS.get(match["fraction"]) or small_number(match["count"])
        is_past = match["way"] in ("past", "after")
        # "Ten to six" is a range, unless it is "at ten to six".
        at = folded.before(match.start(), r"\b(?:at|by) ") and match["way"] == "to" and minutes % 5 == 0
        is_clear = match["fraction"] or match["unit"] or match["way"] == "past" or at
        ends = match["meridiem"] or not folded.after(match.end(), rf"{QUANTIFIES}| {MONTH_NAME}")
        if is_clear and ends and minutes <= 30:
            named = match["hour"] in _NAMED_HOURS
            hour = _NAMED_HOURS[match["hour"]] if named else small_number(match["hour"])
            phrase = TimePhrase(*match.span(), hour, minutes if is_past else -minutes, _opens(match), named)
            if match["meridiem"] and hour == 12 and not is_past:
                # A quarter to 12 pm is still in the morning.
                phrase = replace(phrase, opens=12 - (phrase.opens or 0))
            yield phrase
