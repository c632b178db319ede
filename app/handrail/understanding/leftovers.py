"""The values, negations and exceptions in a message that nothing was done with."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from handrail.language.clauses import clause_around
from handrail.language.dates import DateMention, find_dates, find_lengths
from handrail.language.markers import markers
from handrail.language.numbers import NumberMention, find_numbers
from handrail.language.times import TimeMention, find_times
from handrail.language.words import CALENDAR_WORDS, Stretch, keywords, leftover, overlaps, words
from handrail.understanding.candidates import Candidate
from handrail.understanding.findings import Findings
from handrail.understanding.form import leaves
from handrail.understanding.reading import Leftover, Reading

_NEARBY = 3
_MOST = 20
_DENIAL = 16
"""Characters before a value in which a marker denies it."""


def leftovers(findings: Findings, reading: Reading, marked: Sequence[Stretch] = ()) -> list[Leftover]:
    """`marked`: those that the model pointed out."""
    text, held = findings.text, findings.held | findings.form.flat(reading.values)
    settled: list[Stretch] = [*findings.taken, *reading.used]
    found = [Leftover(span, span) for span in marked if not overlaps(span, settled)]
    for name, candidates in findings.found.items():
        values = held[name] if isinstance(held.get(name), list) else [held.get(name)]
        settled += [
            c
            for c in candidates
            if (
                _is_replaced(findings, name, c, held)
                if c.retracted
                else c.value in values and c.value is not None
            )
        ]
    for span in takewhile(lambda _: len(found) < _MOST, _values(findings)):
        if not overlaps(span, [*settled, *(each.words for each in found)]):
            fields = (name for name, fitting in findings.found.items() if overlaps(span, fitting))
            found.append(Leftover(span, _nearby(text, span, settled), tuple(fields)))
    turns = markers(text, "exception", "negation")
    for turn in turns[:_MOST]:
        opens = text[turn.start : turn.end].lower() == "no" and not leftover(text[: turn.start], [])
        if not (
            opens or overlaps(turn, [*settled, *(each.clause for each in found if each.words in turns)])
        ) and (rest := _turned(findings, turn, settled, [each.words for each in found])):
            found = [each for each in found if not overlaps(each.words, [rest])]
            found.append(Leftover(turn, rest))
    return sorted(found, key=lambda each: each.clause.start)


def _is_replaced(findings: Findings, name: str, denied: Candidate, held: Mapping[str, Any]) -> bool:
    """ "Thursday, not Friday" needs no more said. "All week, not Friday" leaves a wrong day in."""
    before = findings.text[max(0, denied.start - _DENIAL) : denied.start]
    period = findings.form.period
    if markers(before, "exception") and not markers(before, "negation"):
        return name in findings.of_type("choice") and findings.form.blanks[name].many
    lasts_days = period and name in period and held.get(period[0]) != held.get(period[1])
    return not (lasts_days and markers(before, "negation")) or denied.value in findings.held.values()


def _values(findings: Findings) -> list[Stretch]:
    """Whether or not the form has a field for them."""
    text, today, locale = findings.text, findings.situation.today, findings.situation.locale
    said: list[DateMention | NumberMention | TimeMention] = [
        *find_dates(text, today, locale),
        *find_numbers(text, today, locale),
        *find_times(text),
    ]
    spans = [Stretch(each.start, each.end) for each in said if not each.retracted]
    spans += (
        [] if findings.context.opening else [Stretch(each.start, each.end) for each in find_lengths(text)]
    )
    named = (each for name in findings.of_type("choice", "month", "text") for each in findings.found[name])
    return [*spans, *(Stretch(each.start, each.end) for each in named)]


def _turned(
    findings: Findings, turn: Stretch, settled: list[Stretch], unused: list[Stretch]
) -> Stretch | None:
    """From the marker to the end of its clause, unless what it turns around was applied."""
    text, clause = findings.text, clause_around(findings.text, turn)
    rest = Stretch(turn.end, clause.end)
    said = keywords(text[rest.start : rest.end])
    replaced = said and said <= keywords(*leaves(dict(findings.context.values)))
    if replaced or markers(text[rest.start : rest.end].lstrip(), "affirmation")[:1]:
        return None  # "not New York" and "not right" only announce a correction
    if (
        not markers(text[turn.start : turn.end], "exception")
        and overlaps(clause, settled)
        and not overlaps(rest, unused)
    ):
        return None
    spare = [word for word in leftover(text, settled) if overlaps(word, [rest])]
    applied = overlaps(rest, settled) and not overlaps(rest, unused)
    idle = findings.form.errand_words - CALENDAR_WORDS  # an example's Wednesday is no word for the errand
    if applied or not (overlaps(rest, unused) or keywords(*(word.text for word in spare)) - idle):
        return None
    start = next((word.start for word in words(text) if overlaps(word, [turn])), turn.start)
    return Stretch(start, clause.end)


def _nearby(text: str, span: Stretch, settled: list[Stretch]) -> Stretch:
    """With a few words on each side, short of those that were used."""
    clause = clause_around(text, span)
    start = max([clause.start, *(each.end for each in settled if each.end <= span.start)])
    end = min([clause.end, *(each.start for each in settled if each.start >= span.end)])
    around = [word for word in words(text) if start <= word.start and word.end <= end]
    before = [word for word in around if word.end <= span.start][-_NEARBY:]
    after = [word for word in around if word.start >= span.end][:_NEARBY]
    while after and not after[-1].meaningful:
        after.pop()
    return Stretch(before[0].start if before else span.start, after[-1].end if after else span.end)
