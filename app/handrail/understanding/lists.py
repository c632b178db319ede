"""Lists: a group's records, each read from its own part of the message, and changes to a list."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from handrail.language.acts import position_in
from handrail.language.markers import markers
from handrail.language.words import Stretch, keywords, words
from handrail.understanding.candidates import NUMERIC
from handrail.understanding.classifying import classify
from handrail.understanding.filler import fill
from handrail.understanding.findings import Findings
from handrail.understanding.form import Form
from handrail.understanding.reading import Context, Doubt, Reading
from handrail.understanding.records import divide
from handrail.understanding.situation import Situation

_MAX_RECORDS = 50
_OPERATIONS = ("add", "remove", "replace")
_Record = dict[str, Any]


def fill_with_lists(
    form: Form, text: str, situation: Situation, context: Context, taken: Sequence[Stretch] = ()
) -> Reading:
    listed = Reading()
    for name, spec in form.fields.items():
        if spec.type == "group" and spec.many:
            _read_records(listed, form, name, text, situation, context)
    reading = fill(form, text, situation, context, [*taken, *listed.used])
    for name, spec in form.blanks.items():
        if spec.many and name != context.asked and context.values.get(name):
            _change_list(reading, name, Findings(form, text, situation, context))
    reading.values |= listed.values
    reading.doubts |= listed.doubts
    reading.used += listed.used
    return reading


def _change_list(reading: Reading, name: str, findings: Findings) -> None:
    held, said = list(findings.context.values[name]), reading.values.get(name, [])
    denied = [each for each in findings.found[name] if each.retracted and each.value in held]
    if denied:
        kept = [value for value in held if value not in [each.value for each in denied]]
        reading.values[name] = kept + [value for value in said if value not in kept]
        reading.used += denied
    elif said:
        operation = _operation(findings, removable=all(value in held for value in said))
        new = {
            "add": held + [value for value in said if value not in held],
            "remove": [value for value in held if value not in said],
            "replace": said,
        }
        reading.values[name] = new.get(operation or "")
    if name in reading.values and not reading.values[name]:
        del reading.values[name]
        reading.doubts[name] = Doubt("unclear")


def _read_records(
    reading: Reading, form: Form, name: str, text: str, situation: Situation, context: Context
) -> None:
    inner, held = form.inside(name), context.values.get(name)
    whole = Findings(inner, text, situation, Context())
    parts = divide(whole)
    if len(parts) > _MAX_RECORDS:
        reading.doubts[name] = Doubt("unclear")
        return
    records, used = [], []
    for part in parts:
        line = fill(inner, text[part.start : part.end], situation)
        shared = {leaf: each for leaf, each in part.shared.items() if leaf not in line.values and each.value}
        records.append(
            line.values | {leaf: each.value for leaf, each in shared.items()} if line.values else {}
        )
        used.append([Stretch(part.start + each.start, part.start + each.end) for each in line.used])
        for doubt in (each for each in line.doubts.values() if each.kind != "unclear"):
            reading.doubts[name] = doubt
    counted, correcting = whole.of_type(*NUMERIC), bool(held) and name != context.asked
    # One stray date or hint is no record.
    if (
        len(records) == 1
        and not held
        and name != context.asked
        and counted
        and not records[0].keys() & counted
    ):
        return
    # Nor is a lone number in a sentence of its own before the list: "I have 2 more. Ann 24 and Bo 21."
    alone = len(records) > 1 and len(records[0]) == 1 and min(map(len, records[1:])) > 1
    if alone and records[0].keys() & counted and text[parts[0].end :][:1] in tuple(".!?。！"):
        records[0], used[0] = {}, []
    said = [record for record in records if record]
    changed = _amended(whole, held or [], said) if correcting else said
    if changed is None:
        reading.doubts[name] = Doubt("unclear")
    elif changed:
        reading.values[name] = changed
        reading.used += [span for spans in used for span in spans]
        reading.used += [
            each for found in whole.found.values() for each in found if each.retracted and correcting
        ]


def _amended(whole: Findings, held: list[_Record], said: list[_Record]) -> list[_Record] | None:
    """The list after a correction; None when it isn't clear what is meant."""
    denied = [
        {leaf: each.value} for leaf in whole.of_type("choice") for each in whole.found[leaf] if each.retracted
    ]
    if not said and not denied and _numbered(whole.text, len(held)) is None:
        return []
    meant = [_meant(whole, held, change) for change in said or denied or [{}]]
    unchanged = all(
        index is not None and change.items() <= held[index].items()
        for index, change in zip(meant, said, strict=False)
    )
    operation = _operation(whole, removable=unchanged)
    if operation == "add":
        return held + said
    if operation == "replace" and len(said) >= max(len(held), 2):
        return said
    if operation is None or None in meant:
        return None
    if operation == "remove":
        return [record for index, record in enumerate(held) if index not in meant] or None
    records = deepcopy(held)
    for index, change in zip(meant, said, strict=False):
        record = records[index or 0]
        # "Colm should get 55" names the record; it doesn't shorten the name.
        record |= {k: v for k, v in change.items() if not (isinstance(v, str) and v in str(record.get(k)))}
    return records


def _operation(findings: Findings, *, removable: bool) -> str | None:
    """`removable`: the message only names what is on the list already."""
    among = [each for each in _OPERATIONS if each != ("add" if removable else "remove")]
    evidence = {"remove": 3.0, "replace": 1.0 if markers(findings.text, "comparison") else 2.0}
    chosen = classify("changes", findings.text, findings.situation, among=among, evidence=evidence)
    return chosen.label if chosen.is_(*among) else None


def _meant(whole: Findings, held: list[_Record], change: _Record) -> int | None:
    if (index := 0 if len(held) == 1 else _numbered(whole.text, len(held))) is not None:
        return index
    old = [(leaf, each.value) for leaf, found in whole.found.items() for each in found if each.retracted]
    shared = [sum(record.get(leaf) == value for leaf, value in [*change.items(), *old]) for record in held]
    said = keywords(whole.text)
    for index, record in enumerate(held):
        shared[index] += any(said & keywords(str(record.get(leaf, ""))) for leaf in whole.of_type("text"))
    return shared.index(max(shared)) if max(shared) and shared.count(max(shared)) == 1 else None


def _numbered(text: str, count: int) -> int | None:
    ordinals = (
        word.text
        for word in words(text)
        if word.text.isalpha() and word.text.isascii() and word.text != "last"
    )
    return next((index for word in ordinals if (index := position_in(word, count)) is not None), None)
