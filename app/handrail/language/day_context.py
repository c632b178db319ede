"""What a day leaves unsaid and takes from elsewhere in the message: its week, month or year."""

from dataclasses import replace
from datetime import date

from handrail.language.day_phrases import link
from handrail.language.days import DayPhrase, MonthPhrase, Prefer, monday_of
from handrail.language.durations import Duration
from handrail.language.en import day_links as en
from handrail.language.en import months as en_months
from handrail.language.folding import Folded, Span, either
from handrail.language.retractions import CORRECTION
from handrail.language.zh import day_links as zh
from handrail.language.zh import months as zh_months

_SAME_THOUGHT = rf"(?:(?!{either(en.NEW_THOUGHT, zh.NEW_THOUGHT)}).){{0,40}}"
_PLAIN_GAP = f"(?:[ ,:]|{zh.PLAIN_GAP})*{en.PLAIN_GAP}"
_YEARS_AHEAD = en_months.YEARS_AHEAD | zh_months.YEARS_AHEAD
_LOOSE_YEAR = either(f"(?P<word>{'|'.join(_YEARS_AHEAD)})", en.YEAR, zh.YEAR)


def with_weeks(folded: Folded, phrases: list[DayPhrase]) -> list[DayPhrase]:
    """Gives "next week" to the weekdays that it describes, in place of standing for the whole week."""
    result = list(phrases)
    used = set()
    for index, week in enumerate(phrases):
        if not week.weak:
            continue
        for other in (index - 1, index + 1):
            if not 0 <= other < len(phrases) or index in used:
                continue
            day = result[other]
            left, right = (day, week) if other < index else (week, day)
            if not folded.between(left, right, _SAME_THOUGHT) or folded.between(left, right, CORRECTION):
                continue
            if day.is_bare_weekday:
                result[other] = replace(day, week=week.week, ambiguous=day.ambiguous or week.ambiguous)
                if folded.between(left, right, en.WEEKDAY_OF_WEEK):
                    result[other] = replace(result[other], start=left.start, end=right.end)
                used.add(index)
            elif day.day and not day.period:
                used.add(index)
    return [phrase for index, phrase in enumerate(result) if index not in used]


def whole_weeks(
    folded: Folded, phrases: list[DayPhrase], length: Duration | None, today: date, prefer: Prefer
) -> list[DayPhrase]:
    """Settles the weeks still in doubt: "next week off" is all of it, "a taxi last week" is no day at all."""
    is_a_week = length is None or (length.count, length.unit) in ((1, "week"), (5, "day"), (5, "working day"))
    time_off = folded.holds(either(en.WHOLE_WEEK, zh.WHOLE_WEEK))
    result = []
    for phrase in phrases:
        if not phrase.weak:
            result.append(phrase)
        elif folded.before(phrase.start, either(en.STARTS_BEFORE, zh.STARTS_BEFORE)) or folded.after(
            phrase.end, zh.STARTS_AFTER
        ):
            if phrase.week and phrase.week > today:
                result.append(replace(phrase, period=None, ambiguous=True))
        elif is_a_week and not _is_part_of_week(folded, phrase, length):
            begun = phrase.week == monday_of(today) and prefer == "future" and today.weekday() > 0
            meant = time_off or folded.is_all(phrase.start, phrase.end)
            if meant or (phrase.week and phrase.week > today):
                from_today = replace(phrase, fixed=today, weekday=None) if begun else phrase
                result.append(replace(from_today, ambiguous=phrase.ambiguous or begun or not meant))
    return result


def _is_part_of_week(folded: Folded, phrase: DayPhrase, length: Duration | None) -> bool:
    if length:
        return False
    return bool(
        folded.before(phrase.start, either(en.PART_OF_WEEK_BEFORE, zh.PART_OF_WEEK_BEFORE))
        or folded.after(phrase.end, either(en.PART_OF_WEEK_AFTER, zh.PART_OF_WEEK_AFTER))
        or folded.holds(either(en.SOME_DAYS, zh.SOME_DAYS))
    )


def with_months(folded: Folded, phrases: list[DayPhrase], months: list[MonthPhrase]) -> list[DayPhrase]:
    """Gives a month that stands apart to the bare day beside it: "in April, from the 5th"."""
    spans: list[Span] = [*phrases, *months]
    spans.sort(key=lambda span: span.start)
    result = []
    for index, span in enumerate(spans):
        if not isinstance(span, DayPhrase):
            continue
        phrase = span
        for month in spans[max(0, index - 1) : index + 2]:
            if isinstance(month, MonthPhrase) and phrase.is_bare_day:
                left, right = (month, phrase) if month.start < phrase.start else (phrase, month)
                if folded.between(left, right, _SAME_THOUGHT):
                    plain = folded.between(left, right, _PLAIN_GAP)
                    phrase = replace(phrase, year=month.year, month=month.month, ambiguous=not plain)
        result.append(phrase)
    return result


def with_years(folded: Folded, phrases: list[DayPhrase], today: date) -> list[DayPhrase]:
    """Gives a year that stands just apart to the day beside it: "next year, from 5 May"."""
    result = []
    for phrase in phrases:
        loose = folded.before(phrase.start, _LOOSE_YEAR + _PLAIN_GAP) or folded.after(
            phrase.end, rf",? ?{_LOOSE_YEAR}"
        )
        if loose and phrase.month and not phrase.year:
            word = loose["word"]
            year = today.year + _YEARS_AHEAD[word] if word else int(loose["after_in"] or loose["digits"])
            result.append(replace(phrase, year=year))
        else:
            result.append(phrase)
    return result


def with_lists(folded: Folded, phrases: list[DayPhrase]) -> list[DayPhrase]:
    """Carries the end of a list back to its start: "3, 4 and 7 May", "Monday and Tuesday next week"."""
    result = list(phrases)
    for index in reversed(range(len(result) - 1)):
        left, right = result[index], result[index + 1]
        kind = link(folded, left, right)
        if kind is None:
            continue
        if kind == "range":
            result[index] = _first_of_range(folded, left, right)
        elif left.is_bare_day and _month_comes_last(folded, right) and (left.day or 0) < (right.day or 0):
            result[index] = replace(left, year=right.year, month=right.month)
        elif right.is_bare_day and right.year and not left.year:
            result[index] = replace(left, year=right.year)
        elif left.is_bare_weekday and _week_comes_last(folded, right) and _in_order(left, right):
            result[index] = replace(left, week=right.week)
    return result


def inheriting(phrase: DayPhrase, source: DayPhrase) -> DayPhrase:
    """A correction or list item with what it leaves out taken from `source`: "5 May, sorry, the 6th"."""
    if phrase.is_bare_day and source.month:
        return replace(phrase, year=source.year, month=source.month)
    if phrase.month and source.month and not phrase.year:
        return replace(phrase, year=source.year if abs(phrase.month - source.month) <= 6 else None)
    if phrase.is_bare_weekday and not source.day:
        return replace(phrase, week=source.week, lean=source.lean)
    return phrase


def crosses_month(first_day: int, last_day: int) -> bool:
    """Whether days that go down run into the next month (29 to 2) rather than backwards (19 to 15)."""
    return first_day - last_day >= 20


def crosses_year(first_month: int, last_month: int) -> bool:
    """Whether months that go down run into the next year (December to January) rather than backwards."""
    return first_month - last_month > 2


def _first_of_range(folded: Folded, first: DayPhrase, last: DayPhrase) -> DayPhrase:
    if first.is_bare_day and last.month and first.day and last.day and _month_comes_last(folded, last):
        if last.day > 0 and crosses_month(first.day, last.day):
            year = last.year and last.year - (last.month == 1)
            return replace(first, year=year, month=(last.month - 2) % 12 + 1, ambiguous=True)
        return replace(first, year=last.year, month=last.month)
    if first.month and not first.year and last.year:
        return replace(first, year=last.year - crosses_year(first.month, last.month or first.month))
    if first.is_bare_weekday and last.week and _week_comes_last(folded, last):
        return replace(first, week=last.week if _in_order(first, last) else monday_of(last.week, -1))
    return first


def _in_order(left: DayPhrase, right: DayPhrase) -> bool:
    return (left.weekday or 0) < (right.weekday or 0)


def _month_comes_last(folded: Folded, phrase: DayPhrase) -> bool:
    """In "the 28th to April 2" and 28号到4月2号 the month belongs to the second day alone."""
    own_month = either(en.OWN_MONTH, zh.OWN_MONTH, r"\d{4}")
    return bool(phrase.month) and not folded.after(phrase.start, own_month)


def _week_comes_last(folded: Folded, phrase: DayPhrase) -> bool:
    return bool(phrase.week and not phrase.period and folded.after(phrase.start, en.WEEKDAY_FIRST))
