"""The one filler: reads a message against a form, for inputs, open arguments and tools' own questions."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from handrail.language.markers import markers
from handrail.language.words import Stretch, leftover, overlaps
from handrail.understanding import quotations
from handrail.understanding.candidates import NUMERIC, Candidate, candidates, is_free_text, live
from handrail.understanding.doubts import add_doubts
from handrail.understanding.findings import Findings
from handrail.understanding.form import Form
from handrail.understanding.leftovers import leftovers
from handrail.understanding.meanings import meanings
from handrail.understanding.plain import Placed, accounts_for, read_plainly, spare_words
from handrail.understanding.proposals import propose
from handrail.understanding.reading import Context, Doubt, Reading
from handrail.understanding.situation import Situation
from handrail.understanding.weighing import Weighed, weigh

_OPENING = Context()
_LONGEST_CHOICE = 4


def fill(
    form: Form, text: str, situation: Situation, context: Context = _OPENING, taken: Sequence[Stretch] = ()
) -> Reading:
    findings = Findings(form, text, situation, context, taken)
    plain = read_plainly(findings)
    # "A monitor" answers "what is it?", though it is also a word for the choice that was made.
    restates = all(findings.held.get(name) == found[0].value for name, found in plain.items())
    describes = plain and restates and _found_no_description(findings, Weighed(plain))
    if (accounts_for(findings, plain) and not describes) or not form.blanks:
        return _reading(findings, Weighed(plain))
    proposals = propose(findings, plain) if situation.model_reads(text) else None
    weighed = weigh(findings, plain, proposals) if proposals else None
    if weighed is None or _found_no_description(findings, weighed):
        weighed = _unaided(findings, plain)
    return _reading(findings, _with_unknown_choice(findings, weighed))


def fill_by_code(form: Form, text: str, situation: Situation, context: Context = _OPENING) -> Reading:
    """Empty unless code accounts for the whole message."""
    findings = Findings(form, text, situation, context)
    plain = read_plainly(findings)
    return _reading(findings, Weighed(plain)) if accounts_for(findings, plain) else Reading()


def _found_no_description(findings: Findings, weighed: Weighed) -> bool:
    """Any words can describe a thing, so an answer that the model makes nothing of is taken as typed."""
    form, asked = findings.form, findings.context.asked or ""
    describes = asked in form.blanks and is_free_text(form.blanks[asked]) and not form.holds_a_name(asked)
    corrects = any(
        findings.held.get(name) not in (None, found[0].value) for name, found in weighed.placed.items()
    )
    return describes and asked not in weighed.placed and not corrects


def _with_unknown_choice(findings: Findings, weighed: Weighed) -> Weighed:
    """An answer to a choice that names nothing else on the form is a choice that isn't offered."""
    text, asked = findings.text, findings.context.asked or ""
    if asked not in findings.of_type("choice") or weighed.placed or findings.found[asked]:
        return weighed
    spare = [
        word
        for word in leftover(text, markers(text, "negation"))
        if word.stem not in findings.form.own_words(asked)
    ]
    if (
        0 < len(spare) <= _LONGEST_CHOICE
        and not markers(text, "question")
        and not any(findings.found.values())
    ):
        weighed.doubts[asked] = Doubt("not_offered", text[spare[0].start : spare[-1].end])
    return weighed


def _unaided(findings: Findings, plain: Placed) -> Weighed:
    """With no model, or in a language that it doesn't know."""
    placed, asked = dict(plain), findings.context.asked
    for name in findings.of_type("choice"):
        spec = findings.form.blanks[name]
        extra = not spec.required and spec.default is None  # nobody is given one on the embedder's word
        wanted = name == asked or not (name in findings.held or extra)
        if wanted and not (name in placed or live(findings.found[name])):
            implied = meanings(findings, name, _spans(placed)).values()
            if synonyms := [each.words for each in implied if each.is_synonym]:
                placed[name] = synonyms
    form, names = findings.form, findings.names()
    texts = [name for name, spec in form.blanks.items() if is_free_text(spec) and name not in findings.held]
    naming = [
        name
        for name in texts
        if form.holds_a_name(name) or (not form.from_pack and form.blanks[name].required)
    ]
    naming = [name for name in naming if asked in (None, name)]
    answered = form.blanks.get(asked or "")
    if len(naming) == len(names) == 1 and not markers(findings.text, "negation"):
        placed[naming[0]] = names
    elif asked and answered and is_free_text(answered):
        if changed := _only_a_new_figure(findings):
            return Weighed(placed | changed)
        # Any words can answer this question, so a date among them must not replace one that is there.
        correcting = any(each.start == 0 for each in markers(findings.text, "negation", "condition"))
        placed = {name: found for name, found in placed.items() if correcting or name not in findings.held}
        values = {name: found for name, found in placed.items() if not findings.form.blanks[name].choices}
        if not placed.keys() & findings.held.keys():
            typed = quotations.as_typed(findings.text, _spans(values), many=answered.many)
            placed |= {asked: typed} if typed else {}
    return Weighed(placed)


def _only_a_new_figure(findings: Findings) -> Placed:
    """ "Actually make it 6" describes nothing, so it is for the one figure that the form holds."""
    figures = {
        name: found
        for name in findings.of_type(*NUMERIC)
        if name in findings.held and (found := live(findings.found[name]))
    }
    spans = _spans(figures)
    in_a_sentence = len(spans) == 1 and spans[0].start > 0
    return figures if in_a_sentence and not spare_words(findings.text, [*spans]) else {}


def _reading(findings: Findings, weighed: Weighed) -> Reading:
    form, reading = findings.form, Reading(doubts=dict(weighed.doubts))
    placed = _with_last_day_after_first(findings, weighed.placed)
    for name, found in placed.items():
        reading.used += [each for each in found if each.end > each.start]
        if not form.blanks[name].many:
            reading.sources[name] = [Stretch(each.start, each.end) for each in found]
        if doubt := next((each.doubt for each in found if each.doubt), None):
            reading.doubts[name] = doubt
            continue
        _store(
            reading.values,
            findings,
            name,
            [each.value for each in found] if form.blanks[name].many else found[0].value,
        )
        if found[0].ambiguous:
            reading.assumed[name] = found[0].text
    reading.leftovers = leftovers(findings, reading, weighed.marked)
    add_doubts(findings, reading, placed)
    return reading


def _with_last_day_after_first(findings: Findings, placed: Placed) -> Placed:
    """In "from 28 April, back on the 3rd", the 3rd is May's."""
    period = findings.form.period
    if not period or not all(name in placed for name in period):
        return placed
    start, end = (placed[name][0] for name in period)
    if (
        not start.value
        or end.computed
        or overlaps(start, [end])
        or (end.day and end.day.range_id is not None)
    ):
        return placed
    spec, near = findings.form.blanks[period[1]], date.fromisoformat(start.value)
    again = candidates(spec, findings.text, findings.situation, near)
    return placed | {period[1]: [next((each for each in again if each.start == end.start), end)]}


def _store(values: dict[str, Any], findings: Findings, name: str, value: Any) -> None:
    """A group keeps those of its inputs that the message leaves alone."""
    held = findings.context.values
    *groups, leaf = [name] if name in findings.form.fields else name.split(".")
    for group in groups:
        held = held.get(group) or {}
        values = values.setdefault(group, dict(held))
        values |= {key: dict(each) for key, each in values.items() if isinstance(each, dict)}
    values[leaf] = value


def _spans(placed: Placed) -> list[Candidate]:
    return [each for found in placed.values() for each in found]
