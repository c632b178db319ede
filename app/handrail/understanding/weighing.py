"""Checks what the model proposed against what code found, and takes, asks about or drops each value."""

from dataclasses import dataclass, field, replace
from typing import Any

from handrail.language.words import Stretch, overlaps
from handrail.models.belief import Kind, Verdict
from handrail.understanding import quotations
from handrail.understanding.candidates import NUMERIC, Candidate, is_free_text, live
from handrail.understanding.findings import Findings
from handrail.understanding.form_prompt import UNUSED, written
from handrail.understanding.meanings import meanings
from handrail.understanding.plain import Placed, is_alias, one_day, overrules_by_alias
from handrail.understanding.proposals import Claim, Proposal, Proposals
from handrail.understanding.quoted_claims import quoted_claims
from handrail.understanding.reading import Doubt

_WORTH_A_QUESTION = 0.6


@dataclass
class Weighed:
    placed: Placed = field(default_factory=dict)
    doubts: dict[str, Doubt] = field(default_factory=dict)
    marked: list[Stretch] = field(default_factory=list)
    """What the model put under `unused`."""


def weigh(findings: Findings, plain: Placed, proposals: Proposals) -> Weighed:
    situation, weighed = findings.situation, Weighed()
    for claim in claims(findings, plain, proposals):
        verdict = situation.verdict(claim.kind, claim.probability)
        if claim.name not in findings.form.blanks:
            weighed.marked += [claim.words] * (verdict is Verdict.TAKE)
        elif verdict is Verdict.TAKE or _among(claim.words, plain.get(claim.name, [])):
            weighed.placed.setdefault(claim.name, []).append(claim.words)
        elif verdict is Verdict.ASK and claim.hinted and findings.held.get(claim.name) != claim.words.value:
            weighed.doubts[claim.name] = Doubt("unclear")
    _add_what_was_left_out(
        findings, plain, weighed, complete=situation.believes("silence", proposals.complete)
    )
    weighed.placed |= one_day(findings, weighed.placed)
    weighed.doubts = {name: doubt for name, doubt in weighed.doubts.items() if name not in weighed.placed}
    return weighed


def claims(findings: Findings, plain: Placed, proposals: Proposals) -> list[Claim]:
    blanks = findings.form.blanks
    quoted = [each for each in proposals.entries if each.name in blanks and is_free_text(blanks[each.name])]
    picked = [each for each in proposals.entries if each.name in blanks and each not in quoted]
    spans = [span for each in quoted if (span := quotations.locate(findings, each.text))]
    picked = [each for each in picked if not _inside_a_name(findings, each.name, each.candidate, spans)]
    spoken_for: list[Stretch] = [*spans, *(each.candidate for each in picked if each.candidate)]
    found = [_claim(findings, plain, each, picked, spoken_for) for each in picked]
    # What the model says only when pressed is never its own strong view.
    found = [
        replace(claim, probability=0.0) if made.pressed and claim.kind == "unaided" else claim
        for claim, made in zip(found, picked, strict=True)
    ]
    # A choice's alias may well be part of a description; a date or an amount is not.
    values = findings.of_type("date", "month", "time", "text", *NUMERIC)
    taken: list[Stretch] = [each.words for each in found if each.name in values]
    taken += [
        each
        for name in findings.of_type("date", "month", "time", "text", "money")
        for each in plain.get(name, [])
        if name not in findings.held and not _inside_a_name(findings, name, each, spans)
    ]
    marked = [
        Claim(UNUSED, Candidate(span.start, span.end, each.text, None), "silence", each.probability)
        for each in proposals.entries
        if each.name not in blanks and (span := quotations.locate(findings, each.text))
    ]
    found += quoted_claims(findings, quoted, [*findings.taken, *taken])
    return [*(_at_most_asked(each) if each.name in proposals.wavering else each for each in found), *marked]


def _at_most_asked(claim: Claim) -> Claim:
    return replace(claim, kind="unaided", probability=_WORTH_A_QUESTION) if claim.kind == "placed" else claim


def _claim(
    findings: Findings, plain: Placed, made: Proposal, all_made: list[Proposal], spoken_for: list[Stretch]
) -> Claim:
    name, spec, words = made.name, findings.form.blanks[made.name], made.candidate
    if spec.choices or spec.type == "boolean":
        keys: dict[Any, Any] = spec.choices or {True: [], False: []}
        value = next((key for key in keys if written(key) == made.text), None)
        if value is None:
            return _outside_the_choices(findings, made)
        if words is None:
            return _implied(findings, plain, made, value, spoken_for)
        disagrees = words.value not in (None, value) or overrules_by_alias(findings, name, words)
        words = replace(words, value=value)
    else:
        assert words, "the grammar offers nothing else"
        disagrees = findings.fit(name, words) < 0
    if _among(words, plain.get(name, [])):
        return Claim(name, words, "confirmed", made.probability)
    others = [each.candidate for each in all_made if each.candidate and each.name != name]
    # Another value that would fit this field, and that went nowhere else, makes it a guess.
    contested = not spec.many and any(
        each.value not in (None, words.value)
        and not overlaps(each, [words, *others])
        and findings.fit(name, each) >= 0
        for each in live(findings.found[name])
        if not any(overlaps(each, found) for other, found in plain.items() if other != name)
    )
    period = findings.form.period or ()
    theirs = [(other, each) for other, found in plain.items() for each in found if other != name]
    elsewhere = not words.computed and any(
        overlaps(words, [each]) and (not {name, other} <= set(period) or findings.fit(other, each) > 0)
        for other, each in theirs
    )
    twice = (
        not words.computed
        and any(overlaps(words, [each]) and not each.computed for each in others)
        and name in period
        and not (words.day and words.day.role)
    )
    passed_over = [
        other
        for other, found in findings.found.items()
        if overlaps(words, found) and other not in {each.name for each in all_made}
    ]
    disagrees = disagrees or findings.skips_a_field(name, words, passed_over)
    contrary = (
        disagrees
        or (twice and bool(plain.keys() & period))
        or contested
        or elsewhere
        or (name in plain and not spec.many)
    )
    unchecked = spec.type == "boolean" and name != findings.context.asked
    return Claim(name, words, "unaided" if contrary or unchecked else "placed", made.probability)


def _implied(
    findings: Findings, plain: Placed, made: Proposal, value: Any, spoken_for: list[Stretch]
) -> Claim:
    """No word of the message names this choice."""
    nowhere = Candidate(0, 0, "", value)
    if _among(nowhere, plain.get(made.name, [])):
        return Claim(made.name, plain[made.name][0], "confirmed", made.probability)
    implied = meanings(findings, made.name, spoken_for)
    meaning = implied.get(value)
    asked, named = made.name == findings.context.asked, bool(live(findings.found[made.name]))
    switch = findings.form.blanks[made.name].type == "boolean"
    kind: Kind = "unaided"
    if not named and ((meaning and meaning.is_clear) or (asked and switch)):
        kind = "confirmed" if asked and not switch else "placed"
    hinted = bool(meaning and meaning.is_related) or named
    worth_asking = named or bool(meaning and (meaning.is_near if switch else meaning.is_clear))
    # The message speaks of this field, and left unasked its default would be sent against the model's view.
    spoken_of = not switch and any(each.is_clear for each in implied.values())
    worth_asking |= spoken_of and findings.form.blanks[made.name].default not in (None, value)
    worth_asking |= findings.situation.can_believe("unaided")
    return Claim(
        made.name, meaning.words if meaning and hinted else nowhere, kind, made.probability, worth_asking
    )


def _outside_the_choices(findings: Findings, made: Proposal) -> Claim:
    """The model quoted the answer in place of a choice: it is one by another name, or none of them."""
    span = quotations.locate(findings, made.text) or Stretch(0, len(findings.text))
    named = [each for each in live(findings.found[made.name]) if overlaps(each, [span])]
    rest = [Stretch(0, span.start), Stretch(span.end, len(findings.text))]
    named += [each.words for each in meanings(findings, made.name, rest).values() if each.is_synonym]
    if named:
        return Claim(made.name, named[0], "confirmed", 1.0)
    quote = findings.text[span.start : span.end]
    refused = Candidate(span.start, span.end, quote, None, doubt=Doubt("not_offered", quote))
    return Claim(made.name, refused, "confirmed", made.probability)


def _add_what_was_left_out(findings: Findings, plain: Placed, weighed: Weighed, *, complete: bool) -> None:
    """Code's reading stands where the model said nothing, unless the model is sure that it had said all."""
    period, by_model = findings.form.period or (), dict(weighed.placed)
    for name, found in plain.items():
        many = findings.form.blanks[name].many
        if name in weighed.doubts or (name in weighed.placed and not many):
            continue
        spec, other_end = findings.form.blanks[name], name in period and bool(by_model.keys() & period)
        used = [
            each
            for other, theirs in by_model.items()
            for each in theirs
            if other == name
            or not (spec.choices or spec.type == "boolean")
            or not is_free_text(findings.form.blanks[other])
        ]
        free = [each for each in found if each.computed or other_end or not overlaps(each, used)]
        if other_end and not (found[0].day and found[0].day.role) and overlaps(found[0], used):
            continue  # the model gave this lone day to the other end
        if (
            spec.choices
            and not spec.required
            and findings.context.asked not in (None, name)
            and is_alias(found[0])
        ):
            weighed.doubts[name] = Doubt("unclear")  # "the first part" need not mean first class
        elif free and (other_end or not complete):
            weighed.placed[name] = sorted([*weighed.placed.get(name, []), *free], key=lambda each: each.start)


def _inside_a_name(findings: Findings, name: str, words: Candidate | None, spans: list[Stretch]) -> bool:
    if words is None or name not in findings.of_type(*NUMERIC) or words.has_currency:
        return False
    return any(
        overlaps(words, [span]) and quotations.is_part_of_a_name(findings.text, words, span) for span in spans
    )


def _among(words: Candidate, found: list[Candidate]) -> bool:
    return any(each.value == words.value for each in found)
