"""The choice that a message implies without naming it, by the embedder: "a Vespa" for a motorbike."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from handrail.language.words import Stretch, has_chinese, is_negated, keywords, leftover
from handrail.routines.format import wordings
from handrail.understanding.candidates import Candidate, names_of
from handrail.understanding.findings import Findings

_MAX_PHRASES = 24
_MAX_NAMES = 400
_RELATED = 0.35
_NEAR = 0.45
_SYNONYM = 0.8
_MARGIN = 0.08


@dataclass(frozen=True)
class Meaning:
    words: Candidate
    """The nearest words of the message, with the choice as their value."""
    nearness: float
    leads: bool
    """No other choice is about as near."""

    @property
    def is_related(self) -> bool:
        return self.nearness >= _RELATED

    @property
    def is_near(self) -> bool:
        return self.nearness >= _NEAR

    @property
    def is_clear(self) -> bool:
        return self.leads and self.is_near

    @property
    def is_synonym(self) -> bool:
        return self.leads and self.nearness >= _SYNONYM


def meanings(findings: Findings, name: str, used: Sequence[Stretch]) -> dict[Any, Meaning]:
    """For each choice. For a yes-or-no field both answers get the words nearest to its subject."""
    spec, text = findings.form.blanks[name], findings.text
    denied = [each.value for each in findings.found[name] if each.retracted]
    subject = [name.replace("_", " "), *wordings(spec.label), *wordings(spec.ask)]
    choices = spec.choices or dict.fromkeys((True, False), subject)
    names = [
        (key, each)
        for key, aliases in choices.items()
        for each in (names_of(key, aliases) if spec.choices else aliases)
        if key not in denied
    ]
    spans = _phrases(findings, name, used)
    if not spans or not 0 < len(names) <= _MAX_NAMES:
        return {}
    quotes = [text[span.start : span.end] for span in spans]
    cosines = findings.situation.similarities(quotes, [each for _, each in names])
    best: dict[Any, tuple[float, int]] = {}
    for (key, alias), column in zip(names, cosines.T, strict=True):
        # "Nitrogen" is as good as "liquid nitrogen".
        scores = [
            max(float(c), _SYNONYM * (keywords(q) <= keywords(alias)))
            for q, c in zip(quotes, column, strict=True)
        ]
        best[key] = max(best.get(key, (0.0, 0)), max((score, -index) for index, score in enumerate(scores)))
    found = {}
    for key, (nearness, place) in best.items():
        span, rival = (
            spans[-place],
            max((score for other, (score, _) in best.items() if other != key), default=0),
        )
        found[key] = Meaning(
            Candidate(span.start, span.end, quotes[-place], key), nearness, nearness - rival >= _MARGIN
        )
    return found


def _phrases(findings: Findings, name: str, used: Sequence[Stretch]) -> list[Stretch]:
    """Single words and pairs that no field has used, and that aren't just the errand's own name."""
    form, text = findings.form, findings.text
    asking = keywords(*wordings(form.blanks[name].ask))
    # A question may list the choices, and their words tell them apart all the same.
    names = (
        each for key, aliases in (form.blanks[name].choices or {}).items() for each in names_of(key, aliases)
    )
    listed = [said for said in map(keywords, names) if said <= asking]
    general = keywords(form.title, name) | asking.difference(*listed)
    general |= form.errand_words if name != findings.context.asked else set()
    spare = [word for word in leftover(text, used) if not word.text.isdigit()]
    spans = [Stretch(word.start, word.end) for word in spare if not has_chinese(word.text)]
    spans += [Stretch(a.start, b.end) for a, b in pairwise(spare) if b.start - a.end <= 1]
    telling = (span for span in spans if keywords(text[span.start : span.end]) - general)
    return [span for span in telling if not is_negated(text, span)][:_MAX_PHRASES]
