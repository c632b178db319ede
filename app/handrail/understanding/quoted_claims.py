"""Checks the model's quotations: where each begins and ends, and which field it is for."""

from dataclasses import replace
from itertools import pairwise

from handrail.language.words import Stretch, keywords, overlaps
from handrail.models.belief import Kind
from handrail.routines.format import in_language
from handrail.understanding import quotations
from handrail.understanding.candidates import Candidate, is_free_text
from handrail.understanding.findings import Findings
from handrail.understanding.proposals import Claim, Proposal

_WILLING = 0.3
"""Below this the model wanted other words than the message has, and its choice counts for less."""
_UNWILLING = 0.01
_LIKER = 0.15
_AT_MOST_ASKED = 0.6
_EXACT = 0.75


def quoted_claims(findings: Findings, quoted: list[Proposal], taken: list[Stretch]) -> list[Claim]:
    """The shortest first, since a long one often runs over another: "Hikari Sushi in San Fran"."""
    found: list[Claim] = []
    for made in sorted(
        _without_pieces(findings, quoted), key=lambda each: (len(each.text), -_rank(findings, each))
    ):
        span = quotations.locate(findings, made.text, taken)
        words = quotations.trimmed(findings.text, span, taken) if span else None
        if words and findings.form.holds_a_name(made.name):
            words = quotations.name_within(findings, words)
        if not words or not quotations.says_something(findings, made.name, words.text):
            continue
        if (
            made.name != findings.context.asked
            and findings.is_another_kind(words)
            and findings.fit(made.name, words) <= 0
        ):
            continue
        if made.name != findings.context.asked and quotations.is_unspecific(findings, made.name, words):
            continue
        if made.pressed and made.name != findings.context.asked and not overlaps(words, findings.names()):
            continue
        if made.name != findings.context.asked and _restates_another(findings, made.name, words, quoted):
            continue
        claim = _claim(findings, made, words, quoted)
        found.append(claim)
        taken = [*taken, words] if findings.situation.believes(claim.kind, claim.probability) else taken
    return sorted(found, key=lambda each: each.words.start)


def _restates_another(findings: Findings, name: str, words: Candidate, quoted: list[Proposal]) -> bool:
    """A place that stays the destination is not the origin too."""
    kept = findings.held.keys() - {name, *(each.name for each in quoted)}
    return findings.form.holds_a_name(name) and any(findings.held[other] == words.text for other in kept)


def _claim(findings: Findings, made: Proposal, words: Candidate, quoted: list[Proposal]) -> Claim:
    name, asked = made.name, findings.context.asked
    texts = [each for each, spec in findings.form.blanks.items() if is_free_text(spec)]
    given_others = {each.name for each in quoted if each.text != made.text}
    rivals = [each for each in texts if each != name and each not in given_others]
    shaped, probability = quotations.has_the_right_shape(findings, name, words), made.probability
    fit, rival_fit = findings.fit(name, words), max((findings.fit(each, words) for each in rivals), default=0)
    likeness = _likeness(findings, [name, *rivals], words) if rivals and shaped else {name: 0.0}
    likest = max(likeness, key=likeness.__getitem__)
    if (
        likeness[likest] - likeness[name] > _LIKER * (1 + (name == asked))
        and findings.fit(likest, words) >= fit
        and not (name == asked and findings.held.get(likest) == words.text)
    ):
        return Claim(likest, words, "placed", probability)  # a city given as the name of an event
    owed = (each for each in rivals if findings.form.blanks[each].required and each not in findings.held)
    if (
        made.exact < _EXACT
        and _holds_two_names(findings, words)
        and any(map(findings.form.holds_a_name, owed))
    ):
        return Claim(name, words, "unaided", _AT_MOST_ASKED)  # the second may be another field's
    if name == asked and rival_fit <= fit:
        return Claim(name, words, "confirmed", probability * min(made.willing / _UNWILLING, 1.0), shaped)
    likest_by_far = len(likeness) > 1 and all(likeness[name] - likeness[each] > _LIKER for each in rivals)
    if (
        shaped
        and words.text[0].isupper()
        and made.willing > _UNWILLING
        and (fit > rival_fit or (likest_by_far and fit == rival_fit))
    ):
        return Claim(name, words, "confirmed", probability)
    twice = any(
        each.text == made.text and each.name != name and _rank(findings, each) * 2 > _rank(findings, made)
        for each in quoted
    )
    twins = [each for each in rivals if likeness[name] - likeness.get(each, 1) <= _LIKER]
    skips = findings.skips_a_field(name, words, twins)
    kind: Kind = "placed" if shaped and not (twice or skips) and rival_fit <= fit else "unaided"
    probability *= min(made.willing / _WILLING, 1.0) * (kind == "placed" or not made.pressed)
    return Claim(name, words, kind, min(probability, _AT_MOST_ASKED) if twice else probability, shaped)


def _holds_two_names(findings: Findings, words: Candidate) -> bool:
    inside = [each for each in findings.names() if overlaps(each, [words])]
    return any(findings.text[a.end : b.start].strip().islower() for a, b in pairwise(inside))


def _rank(findings: Findings, made: Proposal) -> float:
    return made.probability * made.willing + 4 * (made.name == findings.context.asked)


def _without_pieces(findings: Findings, quoted: list[Proposal]) -> list[Proposal]:
    """A model with a field left to fill cuts a piece out of a name: "London" from "London Marriott"."""
    spans = {each: quotations.locate(findings, each.text, whole_names=False) for each in quoted}

    def is_a_piece(made: Proposal) -> bool:
        own = spans[made]
        if own is None or findings.text.count(made.text) > 1:
            return False
        around = (
            span
            for span in spans.values()
            if span and span != own and span.start <= own.start and own.end <= span.end
        )
        return any(quotations.is_part_of_a_name(findings.text, own, span) for span in around)

    return [replace(each, text=each.text.strip()) for each in quoted if not is_a_piece(each)]


def _likeness(findings: Findings, names: list[str], words: Candidate) -> dict[str, float]:
    """How like each field's examples, its value and its own name the words are, by the embedder."""
    form, samples = findings.form, {}
    for name in names:
        known, held = [value for _, value, _ in form.taught(name)], findings.held.get(name)
        # "Toronto" is no hotel for being in the name of one.
        if isinstance(held, str) and (held == words.text or not keywords(held) & keywords(words.text)):
            known.append(held)
        samples[name] = [
            *known[:4],
            name.replace("_", " "),
            in_language(form.blanks[name].description, "en") or name,
        ]
    return {
        name: float(findings.situation.similarities([words.text], texts).max())
        for name, texts in samples.items()
    }
