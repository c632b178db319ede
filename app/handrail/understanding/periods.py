"""Gives dates to a form's first and last day."""

import re
from datetime import date, timedelta
from itertools import pairwise

from handrail.language.dates import find_duration
from handrail.language.words import keywords, leftover, overlaps
from handrail.routines.expressions import parse
from handrail.routines.inputs import named_inputs
from handrail.understanding.candidates import Candidate, candidates, live
from handrail.understanding.cues import cue
from handrail.understanding.form import Form
from handrail.understanding.sheet import Sheet

_LIST_JOINT = r"[\s,，、&+和]*(?:and\s+)?(?:the\s+)?"
_RETURN_WORDS = keywords("back return returning home 回来 返回 返程 回程")
_END_WORDS = _RETURN_WORDS | keywords("end last finish through till checkout 结束 最后 截止")
_START_WORDS = keywords("start first begin leave depart 开始 出发")


def period_of(form: Form) -> tuple[str, str] | None:
    """The fields that are the two ends of one stretch of days."""
    for first, last in pairwise(name for name, spec in form.blanks.items() if spec.type == "date"):
        checks = [parse(check) for name in (first, last) if (check := form.fields[name].check)]
        compared = any({first, last} <= named_inputs([check], form.fields) for check in checks)
        named = form.own_words(last) & _END_WORDS or {"to", "until", "out"} & set(last.lower().split("_"))
        if compared or named:
            return first, last
    return None


def read_period(sheet: Sheet, first: str, last: str) -> None:
    _read_near_current(sheet, first, last)
    days = live(sheet.found[first])
    ranges = {each.day.range_id for each in days if each.day} - {None}
    if len(ranges) > 1:
        return _give_up(sheet, first, last)
    by_role: dict[str | None, list[Candidate]] = {}
    for each in days:
        if each.day and (not ranges or each.day.range_id is not None):
            by_role.setdefault("return" if each.day.returning else each.day.role, []).append(each)
    if any(len({each.value for each in same}) > 1 for role, same in by_role.items() if role):
        return _give_up(sheet, first, last)
    if "only" in by_role and len(days) == len(by_role["only"]):
        sheet.take(first, days[0])
        return sheet.take(last, days[0])
    if "first" in by_role:
        sheet.take(first, by_role["first"][0])
    if ending := by_role.get("last") or by_role.get("return"):
        if "last" in by_role or sheet.form.own_words(last) & _RETURN_WORDS:
            sheet.take(last, _after_first(sheet, first, last, ending[0]))
        else:  # the day of return is not the last day away, and weekends hide which day is
            sheet.used.append(ending[0])
            sheet.doubt(last)
    _place_plain_days(sheet, first, last, by_role.get(None, []) + by_role.get("only", []))
    return _derive_last(sheet, first, last)


def drop_derived_ends(sheet: Sheet) -> None:
    """With no field for a last day, "9 March for 2 nights" names one day and a number."""
    if duration := find_duration(sheet.text):
        for name in sheet.of_type("date"):
            found = sheet.found[name]
            sheet.found[name] = [
                d for d in found if not (d.day and d.day.role == "last" and overlaps(d, [duration]))
            ]


def _give_up(sheet: Sheet, first: str, last: str) -> None:
    sheet.doubt(first)
    sheet.doubt(last)


def _read_near_current(sheet: Sheet, first: str, last: str) -> None:
    """In a correction or an answer, "the 19th" is in the month under discussion."""
    if held := sheet.current.get(first):
        start = date.fromisoformat(held)
        # From the start of its week, so that "make it Thursday" can move a Friday back by a day.
        near = max(start - timedelta(days=start.weekday()), min(start, sheet.situation.today))
        sheet.found[first] = candidates(sheet.form.fields[first], sheet.text, sheet.situation, near)
        sheet.found[last] = sheet.found[first]


def _after_first(sheet: Sheet, first: str, last: str, ending: Candidate) -> Candidate:
    held = sheet.reading.values.get(first) or sheet.current.get(first)
    if not held or (ending.day and ending.day.range_id is not None):
        return ending
    again = candidates(sheet.form.fields[last], sheet.text, sheet.situation, date.fromisoformat(held))
    return next((each for each in again if each.start == ending.start), ending)


def _place_plain_days(sheet: Sheet, first: str, last: str, days: list[Candidate]) -> None:
    ends = [name for name in (first, last) if sheet.is_open(name)]
    if not days or not ends:
        return
    if len(days) == 1 and (name := _end_for(sheet, first, last, ends, days[0])):
        sheet.take(name, days[0] if name == first else _after_first(sheet, first, last, days[0]))
        if name == first and sheet.is_open(last) and _is_single_day(sheet, first, last, days[0]):
            sheet.take(last, days[0])
    elif len(ends) == 2 and len(listed := _listed_together(sheet, days)) > 1 and _is_unbroken(listed):
        sheet.take(first, listed[0])
        sheet.take(last, listed[-1])
    elif len(days) > 1 and leftover(sheet.text[days[0].end : days[-1].start], []):
        _place_by_model(sheet, first, last, days)
    elif not sheet.opening:
        for name in ends:
            sheet.doubt(name)


def _end_for(sheet: Sheet, first: str, last: str, ends: list[str], day: Candidate) -> str | None:
    said = keywords(sheet.text[max(0, day.start - 24) : day.end + 4])
    scores = {
        first: cue(sheet, first, day) + 2 * bool(said & _START_WORDS),
        last: cue(sheet, last, day) + 2 * bool(said & _END_WORDS),
    }
    if len(ends) == 1:
        return ends[0]
    if abs(scores[first] - scores[last]) >= 2:
        return max(scores, key=lambda name: scores[name])
    if sheet.asked in ends:
        return sheet.asked
    unset_or_one_day = last not in sheet.current or sheet.current.get(first) == sheet.current[last]
    return first if unset_or_one_day else None


def _is_single_day(sheet: Sheet, first: str, last: str, day: Candidate) -> bool:
    if not sheet.opening:
        return last in sheet.current and sheet.current.get(first) == sheet.current[last]
    if find_duration(sheet.text) or keywords(sheet.text) & keywords("days weeks months"):
        return False
    taught = any(
        (given := each.inputs or {}).get(first) and given[first] == given.get(last)
        for each in sheet.form.examples
    )
    return taught or sheet.probability(last, day.text) > sheet.situation.sure


def _listed_together(sheet: Sheet, days: list[Candidate]) -> list[Candidate]:
    """The days that only "and" or a comma separates from another."""
    pairs = (
        pair for pair in pairwise(days) if re.fullmatch(_LIST_JOINT, sheet.text[pair[0].end : pair[1].start])
    )
    return list(dict.fromkeys(day for pair in pairs for day in pair))


def _is_unbroken(days: list[Candidate]) -> bool:
    values = [each.day.value for each in days if each.day and each.day.value]
    return len(values) == len(days) and all((b - a).days == 1 for a, b in pairwise(values))


def _place_by_model(sheet: Sheet, first: str, last: str, days: list[Candidate]) -> None:
    in_order = len(days) == 2 and sheet.is_open(first) and sheet.is_open(last)
    for name, expected in ((first, days[0]), (last, days[-1])):
        among = [each for each in days if each not in sheet.used]
        supported = sheet.favourite(name, among, sheet.situation.likely) if in_order else None
        chosen = supported if supported == expected else sheet.favourite(name, among, sheet.situation.sure)
        if chosen and sheet.is_open(name):
            sheet.take(name, chosen if name == first else _after_first(sheet, first, last, chosen))


def _derive_last(sheet: Sheet, first: str, last: str) -> None:
    start = sheet.reading.values.get(first) or sheet.current.get(first)
    duration = find_duration(sheet.text)
    if duration and start and sheet.is_open(last):
        quote = sheet.text[duration.start : duration.end]
        first_day = date.fromisoformat(start)
        sheet.take(
            last, Candidate(duration.start, duration.end, quote, duration.last_day(first_day).isoformat())
        )
        if duration.is_ambiguous(first_day):
            sheet.reading.assumed[last] = quote
