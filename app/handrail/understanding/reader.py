"""Reads a whole form from a message."""

import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from handrail.language.acts import position_in
from handrail.language.words import has_chinese, keywords, leftover, words
from handrail.understanding.candidates import NUMERIC, distinct_values, is_free_text, live
from handrail.understanding.choices import read_boolean, read_choice, read_implied_choice
from handrail.understanding.cues import cue
from handrail.understanding.form import Form
from handrail.understanding.periods import drop_derived_ends, period_of, read_period
from handrail.understanding.placing import place
from handrail.understanding.quotations import read_quotation
from handrail.understanding.records import divide
from handrail.understanding.sheet import Sheet
from handrail.understanding.situation import Doubt, Reading, Situation

_MAX_RECORDS = 50
_ADDS = re.compile(r"\b(?:add|also|another|plus|forgot|as well|too)\b|再加|还有|加上|另外", re.IGNORECASE)
_REMOVES = re.compile(
    r"\b(?:remove|drop|delete|take out|leave out|without)\b|去掉|删掉|删除|不要", re.IGNORECASE
)


def read(
    form: Form,
    text: str,
    situation: Situation,
    current: Mapping[str, Any] | None = None,
    asked: str | None = None,
) -> Reading:
    """`current` holds the values so far, and is None for an opening message. `asked` is the open question."""
    sheet = Sheet(form, text, situation, current, asked)
    for name, spec in form.fields.items():
        if spec.type == "group":
            _read_group(sheet, name)
        elif spec.many and not spec.source:
            _read_list(sheet, name)
    _read_blanks(sheet)
    if sheet.opening:
        for name in sheet.of_type("choice", "date", "month", *NUMERIC):
            if name in sheet.reading.values and not _is_plain(sheet, name) and sheet.contradicts(name):
                del sheet.reading.values[name]
                sheet.doubt(name)
    return sheet.reading


def _is_plain(sheet: Sheet, name: str) -> bool:
    """Nothing in the message could stand for another value, so the model is not asked to check this one."""
    found = live(sheet.found[name])
    if name in (period_of(sheet.form) or ()) and len(found) == 2:
        ranges = {each.day and each.day.range_id for each in found}
        return len(ranges) == 1 and None not in ranges
    if any(each.value != sheet.reading.values[name] for each in found):
        return False
    if not found or not sheet.form.fields[name].choices:
        return True
    spare = keywords(*(word.text for word in leftover(sheet.text, sheet.used)))
    return not has_chinese(sheet.text) and spare <= keywords(sheet.form.topic)


def _read_blanks(sheet: Sheet) -> None:
    """From the values that code finds most surely to those it doesn't: each uses up words."""
    texts = sheet.of_type("text")
    place(sheet, [name for name in texts if not is_free_text(sheet.form.fields[name])])
    period = period_of(sheet.form)
    if period:
        read_period(sheet, *period)
    else:
        drop_derived_ends(sheet)
    place(sheet, [name for name in sheet.of_type("date") if name not in (period or ())])
    place(sheet, sheet.of_type("month"))
    place(sheet, sheet.of_type(*NUMERIC))
    for name in sheet.of_type("choice"):
        read_choice(sheet, name)
    for name in sheet.of_type("boolean"):
        read_boolean(sheet, name)
    for name in sheet.of_type("choice"):
        # A value that is already there gives way to a hint only when the message can mean nothing else.
        if sheet.is_open(name) and (name not in sheet.current or not (sheet.reading or sheet.asked)):
            read_implied_choice(sheet, name)
    for name in texts:
        if is_free_text(sheet.form.fields[name]):
            read_quotation(sheet, name)


def _read_list(sheet: Sheet, name: str) -> None:
    numeric = sheet.form.fields[name].type in NUMERIC
    found = [each for each in sheet.found[name] if not numeric or cue(sheet, name, each) >= 0]
    said = live(found)
    if doubt := next((each.doubt for each in said if each.doubt), None):
        sheet.reading.doubts[name] = doubt
        return
    if any(each.day and each.day.range_id is not None for each in said):
        return sheet.doubt(name)  # which days of the range count is the user's to say
    values = [each.value for each in said] if numeric else distinct_values(said)
    held = list(sheet.current.get(name) or [])
    dropped = [each.value for each in found if each.retracted or _REMOVES.search(sheet.text)]
    if held and name != sheet.asked and (dropped or _ADDS.search(sheet.text)):
        values = [value for value in held + [v for v in values if v not in held] if value not in dropped]
    if values:
        sheet.reading.values[name] = values
        sheet.used += found
    return None


def _read_group(sheet: Sheet, name: str) -> None:
    inner, held = sheet.form.inside(name), sheet.current.get(name)
    if not sheet.form.fields[name].many:
        reading = read(inner, sheet.text, sheet.situation, None if sheet.opening else held or {})
        if reading.values:
            sheet.reading.values[name] = {**(held or {}), **reading.values}
        return _keep_doubts(sheet, name, reading)
    whole = Sheet(inner, sheet.text, sheet.situation, None, None)
    parts = divide(whole)
    if len(parts) > _MAX_RECORDS:
        return sheet.doubt(name)
    records = []
    for part in parts:
        line = Sheet(inner, part.text, sheet.situation, None, None)
        _read_blanks(line)
        for leaf, mention in part.shared.items():
            if line.is_open(leaf):
                line.take(leaf, mention)
        _keep_doubts(sheet, name, line.reading)
        records.append(line.reading.values)
    # One stray date or hint is no record.
    counted = whole.of_type(*NUMERIC)
    if len(records) == 1 and not held and name != sheet.asked and counted and not records[0].keys() & counted:
        return None
    # Nor is a lone number in a sentence of its own before the list: "I have 2 more. Ann 24 and Bo 21."
    alone = len(records) > 1 and len(records[0]) == 1 and min(map(len, records[1:])) > 1
    if alone and records[0].keys() & counted and sheet.text[len(parts[0].text) :][:1] in tuple(".!?。！"):
        records.pop(0)
    records = [record for record in records if record]
    changed = _amended(whole, held, records) if held and name != sheet.asked else records
    if changed:
        sheet.reading.values[name] = changed
        sheet.used += [each for leaf in whole.of_type(*NUMERIC, "choice") for each in whole.found[leaf]]
        if not any(sheet.of_type("date")):
            sheet.used += [each for leaf in whole.of_type("date") for each in whole.found[leaf]]
    elif changed is None:
        sheet.doubt(name)
    return None


def _keep_doubts(sheet: Sheet, group: str, inner: Reading) -> None:
    explained = (doubt for doubt in inner.doubts.values() if doubt != Doubt("unclear"))
    if doubt := next(explained, None):
        sheet.reading.doubts[group] = doubt


def _amended(
    whole: Sheet, held: list[dict[str, Any]], said: list[dict[str, Any]]
) -> list[dict[str, Any]] | None:
    """The list after a correction; None when it isn't clear which record is meant."""
    if not said:
        return []
    if _ADDS.search(whole.text):
        return held + said
    if len(said) >= max(len(held), 2):
        return said
    records = deepcopy(held)
    for change in said:
        index = _meant(whole, held, change)
        if index is None:
            return None
        # "Colm should get 55" names the record; it doesn't shorten the name.
        change = {
            k: v for k, v in change.items() if not (isinstance(v, str) and v in str(records[index].get(k)))
        }
        records[index] = {} if _REMOVES.search(whole.text) else {**records[index], **change}
    return [record for record in records if record] or None


def _meant(whole: Sheet, held: list[dict[str, Any]], change: dict[str, Any]) -> int | None:
    ordinals = (word.text for word in words(whole.text) if word.text.isalpha() and word.text.isascii())
    numbered = [
        index for word in ordinals if word != "last" and (index := position_in(word, len(held))) is not None
    ]
    if len(held) == 1 or numbered:
        return numbered[0] if numbered else 0
    old = [(leaf, each.value) for leaf, found in whole.found.items() for each in found if each.retracted]
    shared = [sum(record.get(leaf) == value for leaf, value in [*change.items(), *old]) for record in held]
    said = keywords(whole.text)
    for index, record in enumerate(held):
        shared[index] += any(said & keywords(str(record.get(leaf, ""))) for leaf in whole.of_type("text"))
    return shared.index(max(shared)) if max(shared) and shared.count(max(shared)) == 1 else None
