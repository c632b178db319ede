"""The reading that code can make alone: each value that has one field, in a field that has one value."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from handrail.language.acts import opening_answer
from handrail.language.markers import markers
from handrail.language.words import Stretch, keywords, leftover, overlaps, words
from handrail.understanding.candidates import Candidate, distinct_values, is_free_text, live, names_of
from handrail.understanding.findings import Findings

Placed = dict[str, list[Candidate]]
"""By field. Only a list has more than one."""


def read_plainly(findings: Findings) -> Placed:
    placed = _period(findings)
    wanted: Placed = defaultdict(list)
    for name, candidate in _only_homes(findings, placed):
        wanted[name].append(candidate)
    for name, found in wanted.items():
        spec, in_range = findings.form.blanks[name], any(c.day and c.day.range_id is not None for c in found)
        if spec.many and not in_range:  # which days of a range count is the user's to say
            placed[name] = list(
                {(each.value, each.start * (not spec.choices)): each for each in found}.values()
            )
        elif len(distinct_values(found)) == 1 and not (spec.type == "boolean" and found[0].value is None):
            placed[name] = found[:1]
    asked = findings.context.asked
    if asked in findings.of_type("boolean") and (answer := opening_answer(findings.text)) is not None:
        first = words(findings.text)[0]
        if all(each.value in (answer, None) for each in findings.found[asked]):
            placed[asked] = [Candidate(first.start, first.end, first.text, answer)]
    return placed | one_day(findings, placed)


def accounts_for(findings: Findings, placed: Placed) -> bool:
    """Whether nothing is left but small words, and the pack's own for the errand and these fields."""
    form, text = findings.form, findings.text
    used: list[Stretch] = [*findings.taken, *(each for found in placed.values() for each in found)]
    values = {(name, each.value) for name, found in placed.items() for each in found}
    for name, found in findings.found.items():
        used += [each for each in found if (name, each.value) in values]
        if any(not overlaps(each, used) for each in found):
            return False
    known = set().union(*map(form.own_words, placed)) | keywords(form.title)
    known |= keywords(*(each.unit for found in placed.values() for each in found))
    if findings.context.opening:
        # Words from the pack's examples may be a text's value, or imply a choice.
        unsaid = [spec for name, spec in form.blanks.items() if name not in placed]
        hidden = any(spec.choices or spec.type == "boolean" or is_free_text(spec) for spec in unsaid)
        known |= keywords(form.topic) if hidden else form.errand_words
    turning = markers(text, "negation", "exception")
    turning += markers(text, "comparison") if placed.keys() & findings.held.keys() else []
    switched = any(form.blanks[name].type == "boolean" for name in placed) and len(words(text)) > 3
    return not (
        switched or spare_words(text, used) - known or any(not overlaps(each, used) for each in turning)
    )


def spare_words(text: str, used: list[Stretch]) -> set[str]:
    rest = [" "] * len(text)
    for word in leftover(text, used):
        rest[word.start : word.end] = text[word.start : word.end]
    return keywords("".join(rest))


def one_day(findings: Findings, placed: Placed) -> Placed:
    """The last day too, where the only day that was given is the whole period."""
    form, held = findings.form, findings.held
    if not form.period or form.period[0] not in placed or form.period[1] in placed:
        return {}
    (first, last), day = form.period, placed[form.period[0]][0]
    if len(live(findings.found[last])) > 1 or not day.day or day.day.role not in (None, "only"):
        return {}
    examples = (form.flat(each.inputs or {}) for each in form.examples)
    taught = any(first in given and given[first] == given.get(last) for given in examples)
    longer = keywords(findings.text) & keywords("days weeks months")
    was_one_day = last in held and held.get(first) == held[last]
    whole = day.day.role == "only" or was_one_day or (findings.context.opening and taught and not longer)
    return {last: [replace(day, computed=True)]} if whole else {}


def overrules_by_alias(findings: Findings, name: str, candidate: Candidate) -> bool:
    """In the answer to another question, a word such as "lunch" is too little to change a choice."""
    spec, asked = findings.form.blanks[name], findings.context.asked
    if not spec.choices or asked in (None, name) or findings.held.get(name) in (None, candidate.value):
        return False
    return is_alias(candidate)


def is_alias(choice: Candidate) -> bool:
    """The message has another word for the choice than its own name."""
    return keywords(choice.text) != keywords(names_of(choice.value, [])[0])


def _only_homes(findings: Findings, placed: Placed) -> list[tuple[str, Candidate]]:
    """Each candidate that fits one open field better than any other."""
    asked, held = findings.context.asked, findings.held
    used = [each for found in placed.values() for each in found]
    offers = [
        (name, each, 2 * fit + (name == asked))
        for name, found in findings.found.items()
        for each in live(found)
        if name not in placed and not overlaps(each, used) and (fit := findings.fit(name, each)) >= 0
    ]
    homes = []
    for name, candidate, score in offers:
        rivals = [
            theirs
            for other, each, theirs in offers
            if other != name and overlaps(each, [candidate]) and not (each.computed or candidate.computed)
        ]
        if rivals and findings.form.period == (name, _last(findings)) and _opens_period(findings, candidate):
            score += 1
        shadowed = any(
            other == name and each.computed and each != candidate and overlaps(each, [candidate])
            for other, each, _ in offers
        )
        changes_unasked = (
            asked not in (None, name)
            and name in held
            and score == 0
            and not findings.form.blanks[name].choices
        )
        if score > max(rivals, default=-1) and not (
            shadowed or changes_unasked or overrules_by_alias(findings, name, candidate)
        ):
            homes.append((name, candidate))
    return homes


def _last(findings: Findings) -> str | None:
    return findings.form.period[1] if findings.form.period else None


def _opens_period(findings: Findings, day: Candidate) -> bool:
    """A lone day is the first, unless a longer period is on the form already."""
    first, last = findings.form.period or ("", "")
    days = [each for each in live(findings.found[last]) if not each.computed]
    return len(days) == 1 and findings.held.get(first) == findings.held.get(last)


def _period(findings: Findings) -> Placed:
    """One range, or days in a row such as "Monday and Tuesday", fills both ends."""
    if findings.form.period is None:
        return {}
    first, last = findings.form.period
    days = [each for each in live(findings.found[first]) if each.day]
    starts, ends = (
        [
            c
            for c in live(findings.found[name])
            if c.day and c.day.range_id is not None and findings.fit(name, c) > 0
        ]
        for name in (first, last)
    )
    if len(starts) == len(ends) == 1:
        return {first: starts, last: ends}
    ranged = starts or ends
    pairs = (pair for pair in pairwise(days) if _only_joins(findings.text[pair[0].end : pair[1].start]))
    listed = sorted({each for pair in pairs for each in pair if each.value}, key=lambda each: each.value)
    values = [each.day.value for each in listed if each.day and each.day.value]
    if len(values) > 1 and not ranged and all((b - a).days == 1 for a, b in pairwise(values)):
        whole = Stretch(min(each.start for each in listed), max(each.end for each in listed))
        return {first: [replace(listed[0], start=whole.start, end=whole.end)], last: listed[-1:]}
    return {}


def _only_joins(between: str) -> bool:
    return len(words(between)) <= 2 and not leftover(between, []) and not set(between) & set(".;!?。；")
