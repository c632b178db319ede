"""Divides a message into the records of a list, such as the lines of an expense report."""

from dataclasses import dataclass

from handrail.language.clauses import Break, breaks, clause_around
from handrail.language.words import Stretch, overlaps
from handrail.understanding.candidates import NUMERIC, Candidate, is_free_text, live
from handrail.understanding.findings import Findings

_Record = list[tuple[str, Candidate]]


@dataclass(frozen=True)
class Part(Stretch):
    shared: dict[str, Candidate]
    """Values said once for several records, as in "yesterday: a taxi for 20 and lunch for 12"."""


def divide(findings: Findings) -> list[Part]:
    """A new record begins where a field would get a second value."""
    mentions = _mentions(findings)
    cuts = [cut for cut in breaks(findings.text) if not any(m.start < cut.start < m.end for _, m in mentions)]
    records: list[_Record] = [[]]
    starts, ends = [0], []
    for name, mention in mentions:
        earlier = next((each for other, each in reversed(records[-1]) if other == name), None)
        if earlier and (cut := _cut(findings, name, earlier, mention, records[-1], cuts)):
            moved = [pair for pair in records[-1] if pair[1].start >= cut.end]
            records[-1] = [pair for pair in records[-1] if pair not in moved]
            records.append(moved)
            ends.append(cut.start)
            starts.append(cut.end)
        records[-1].append((name, mention))
    spans = zip(starts, [*ends, len(findings.text)], strict=True)
    return [Part(start, end, _shared(findings, records, index)) for index, (start, end) in enumerate(spans)]


def _mentions(findings: Findings) -> _Record:
    form = findings.form
    naming = [name for name, spec in form.blanks.items() if is_free_text(spec) and form.holds_a_name(name)]
    by_place: dict[int, tuple[int, str, Candidate]] = {}
    for name, spec in form.blanks.items():
        for mention in findings.names() if naming == [name] else live(findings.found[name]):
            score = findings.fit(name, mention) if spec.type in NUMERIC else 0
            if not mention.computed and score > by_place.get(mention.start, (-1,))[0]:
                by_place[mention.start] = score, name, mention
    return [(name, mention) for _, (_, name, mention) in sorted(by_place.items())]


def _cut(
    findings: Findings, name: str, earlier: Candidate, mention: Candidate, record: _Record, cuts: list[Break]
) -> Break | None:
    between = [cut for cut in cuts if earlier.end <= cut.start and cut.end <= mention.start]
    counting = findings.of_type(*NUMERIC)
    counted = any(other in counting for other, _ in record)
    if counting and name not in counting and not counted and not any(cut.strong for cut in between):
        return None  # "hotel breakfast", or the dates of the whole trip before the first line
    if mention.day and mention.day.role == "last" and mention.day.range_id is not None:
        return None
    if between:
        return next((cut for cut in reversed(between) if cut.strong), between[-1])
    return (
        Break(mention.start, mention.start, strong=False)
        if name in counting or record[0][0] == name
        else None
    )


def _shared(findings: Findings, records: list[_Record], index: int) -> dict[str, Candidate]:
    """A day that leads some records, or the only day when it has a clause to itself."""
    shared = {}
    for name in findings.of_type("date", "month"):
        everywhere = [mention for record in records for other, mention in record if other == name]
        others = [mention for record in records for other, mention in record if other != name]
        leading = [record[0][1] for record in records[: index + 1] if record and record[0][0] == name]
        if any(each.day and each.day.range_id is not None for each in everywhere):
            continue
        if len(everywhere) == 1 and _stands_apart(findings.text, everywhere[0], others):
            shared[name] = everywhere[0]
        elif leading and all(any(r and r[0][1] == each for r in records) for each in everywhere):
            shared[name] = leading[-1]
    return shared


def _stands_apart(text: str, day: Candidate, others: list[Candidate]) -> bool:
    clause = clause_around(text, day)
    has_other_words = text[clause.start : clause.end].strip() != day.text
    return has_other_words and not overlaps(clause, others)
