"""Divides a message into the records of a list, such as the lines of an expense report."""

import re
from dataclasses import dataclass

from handrail.language.clauses import Break, breaks
from handrail.understanding.candidates import NUMERIC, Candidate, is_free_text, live
from handrail.understanding.cues import cue
from handrail.understanding.quotations import is_name
from handrail.understanding.sheet import Sheet

_APPLIES_TO_ALL = re.compile(r"\b(?:both|all|each|same day)\b|都|均|全部", re.IGNORECASE)


@dataclass(frozen=True)
class Part:
    text: str
    shared: dict[str, Candidate]
    """Values said once for several records, as in "yesterday: a taxi for 20 and lunch for 12"."""


def divide(sheet: Sheet) -> list[Part]:
    """A new record begins where a field would get a second value."""
    mentions = _mentions(sheet)
    cuts = [cut for cut in breaks(sheet.text) if not any(m.start < cut.start < m.end for _, m in mentions)]
    records: list[list[tuple[str, Candidate]]] = [[]]
    starts, ends = [0], []
    for name, mention in mentions:
        earlier = next((each for other, each in reversed(records[-1]) if other == name), None)
        cut = _cut(sheet, name, earlier, mention, records[-1], cuts) if earlier else None
        if cut:
            moved = [pair for pair in records[-1] if pair[1].start >= cut.end]
            records[-1] = [pair for pair in records[-1] if pair not in moved]
            records.append(moved)
            ends.append(cut.start)
            starts.append(cut.end)
        records[-1].append((name, mention))
    spans = zip(starts, [*ends, len(sheet.text)], strict=True)
    return [Part(sheet.text[start:end], _shared(sheet, records, i)) for i, (start, end) in enumerate(spans)]


def _mentions(sheet: Sheet) -> list[tuple[str, Candidate]]:
    by_place: dict[int, tuple[int, str, Candidate]] = {}
    naming = [
        name
        for name in sheet.of_type("text")
        if is_free_text(sheet.form.fields[name]) and is_name(sheet.form, name)
    ]
    for name, spec in sheet.form.blanks.items():
        for mention in sheet.names() if naming == [name] else live(sheet.found[name]):
            score = cue(sheet, name, mention) if spec.type in NUMERIC else 0
            if score >= 0 and score > by_place.get(mention.start, (-1,))[0]:
                by_place[mention.start] = score, name, mention
    return [(name, mention) for _, (_, name, mention) in sorted(by_place.items())]


def _cut(
    sheet: Sheet,
    name: str,
    earlier: Candidate,
    mention: Candidate,
    record: list[tuple[str, Candidate]],
    cuts: list[Break],
) -> Break | None:
    between = [cut for cut in cuts if earlier.end <= cut.start and cut.end <= mention.start]
    kind = sheet.form.fields[name].type
    counted = any(sheet.form.fields[other].type in NUMERIC for other, _ in record)
    if (
        kind not in NUMERIC
        and not counted
        and sheet.of_type(*NUMERIC)
        and not any(cut.strong for cut in between)
    ):
        return None  # "hotel breakfast", or the dates of the whole trip before the first line
    if mention.day and mention.day.role == "last" and mention.day.range_id is not None:
        return None
    if between:
        return next((cut for cut in reversed(between) if cut.strong), between[-1])
    return (
        Break(mention.start, mention.start, strong=False) if kind in NUMERIC or record[0][0] == name else None
    )


def _shared(sheet: Sheet, records: list[list[tuple[str, Candidate]]], index: int) -> dict[str, Candidate]:
    shared = {}
    for name in sheet.of_type("date", "month"):
        everywhere = [mention for record in records for other, mention in record if other == name]
        leading = [record[0][1] for record in records[: index + 1] if record and record[0][0] == name]
        if any(each.day and each.day.range_id is not None for each in everywhere):
            continue
        if len(everywhere) == 1 and _APPLIES_TO_ALL.search(sheet.text):
            shared[name] = everywhere[0]
        elif leading and all(any(r and r[0][1] == each for r in records) for each in everywhere):
            shared[name] = leading[-1]
    return shared
