"""Days that are counted from another: "two days after 5 May", "the Tuesday after Easter", 春节前一天."""

from dataclasses import replace
from datetime import date, timedelta

from handrail.language.days import FRIDAY, WEEK, DayPhrase, Prefer, Shift, monday_of, read_day
from handrail.language.en import days as en
from handrail.language.folding import Folded
from handrail.language.zh import days as zh


def shifted(folded: Folded, phrase: DayPhrase, today: date, prefer: Prefer, near: date | None) -> DayPhrase:
    """The phrase with the words around it that move it."""
    shift = en.shift_of(folded, phrase) or zh.shift_of(folded, phrase)
    if not shift:
        return phrase
    moved = replace(phrase, start=shift.start, end=shift.end)
    if phrase.unreadable:
        return moved
    if shift.to is None:
        return replace(moved, shift=shift.days, ambiguous=phrase.ambiguous or shift.ambiguous)
    if shift.to == "its week" and phrase.fixed:
        return replace(moved, fixed=monday_of(phrase.fixed), weekday=None, period="week", ambiguous=True)
    if shift.to == "its week":
        return replace(moved, period="week")
    anchor = read_day(phrase, today, prefer, near)
    if not anchor.value or phrase.period:
        return DayPhrase(shift.start, shift.end, unreadable=True)
    landed = DayPhrase(shift.start, shift.end, ambiguous=anchor.ambiguous)
    if shift.to == "week":
        day = _weekday_beside(anchor.value, 0 if shift.days > 0 else FRIDAY, shift)
        return replace(landed, weekday=0, week=monday_of(day), period="week", weak=True)
    return replace(landed, fixed=_weekday_beside(anchor.value, shift.to, shift))


def _weekday_beside(anchor: date, weekday: int, shift: Shift) -> date:
    day = monday_of(anchor) + timedelta(weekday)
    return day if (day - anchor).days * shift.days > 0 else day + WEEK * shift.days
