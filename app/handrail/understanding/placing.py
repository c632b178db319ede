"""Gives numbers, codes, months and lone dates to fields, by the words around them and then by the model."""

import re

from handrail.language.acts import is_correction
from handrail.understanding.candidates import NUMERIC, Candidate, distinct_values, live
from handrail.understanding.cues import cue
from handrail.understanding.sheet import Sheet

_SHORT_MESSAGE = 12
_SENTENCE_END = re.compile(r"[.!?]\s|[。！？]")


def place(sheet: Sheet, names: list[str]) -> None:
    """The fields compete for the same candidates. The clearest claim goes first, which frees the rest."""
    while names := [name for name in names if sheet.is_open(name)]:
        claims = {name: _claims(sheet, name) for name in names}
        decided = _by_cue(sheet, claims) or _by_elimination(sheet, claims) or _by_model(sheet, claims)
        if not decided:
            if not sheet.opening:
                for name in names:
                    if claims[name]:
                        sheet.doubt(name)
            return
        sheet.take(*decided)


Claims = dict[str, dict[Candidate, int]]


def _claims(sheet: Sheet, name: str) -> dict[Candidate, int]:
    scored = ((candidate, cue(sheet, name, candidate)) for candidate in sheet.free(name))
    # When the reply doesn't answer the question, a bare number in it belongs to no other field.
    stray = sheet.asked not in (None, name) and not live(sheet.found.get(sheet.asked or "", []))
    least = int(stray and sheet.form.fields[name].type in NUMERIC and not is_correction(sheet.text))
    return {candidate: score for candidate, score in scored if score >= least}


def _best(claims: dict[Candidate, int]) -> list[Candidate]:
    return [candidate for candidate, score in claims.items() if score == max(claims.values())]


def _rivals(claims: Claims, name: str, candidate: Candidate) -> list[int]:
    others = (scores for other, scores in claims.items() if other != name)
    return [score for scores in others for each, score in scores.items() if each.start == candidate.start]


def _by_cue(sheet: Sheet, claims: Claims) -> tuple[str, Candidate] | None:
    for name in sorted(claims, key=lambda each: -max(claims[each].values(), default=0)):
        best = _best(claims[name])
        if len(distinct_values(best)) == 1:
            score = claims[name][best[0]]
            if score > 0 and all(rival < score for rival in _rivals(claims, name, best[0])):
                return name, best[0]
    return None


def _by_elimination(sheet: Sheet, claims: Claims) -> tuple[str, Candidate] | None:
    for name, scores in claims.items():
        if len(distinct_values(scores)) != 1:
            continue
        only, spec = next(iter(scores)), sheet.form.fields[name]
        # A message may hold any number, so one that nothing points to doesn't replace a default.
        needed = spec.required or not sheet.opening or spec.type not in NUMERIC
        if name == sheet.asked or (
            needed and not _rivals(claims, name, only) and not _is_aside(sheet, name, only)
        ):
            return name, only
    return None


def _is_aside(sheet: Sheet, name: str, candidate: Candidate) -> bool:
    """In a long message a value may be part of the story: "I'm short this month", "my mum turns 70"."""
    if not sheet.opening or len(sheet.text.split()) <= _SHORT_MESSAGE:
        return False
    kind = sheet.form.fields[name].type
    if kind not in NUMERIC:
        wary = kind == "month" or _SENTENCE_END.search(sheet.text)
        return kind != "text" and sheet.probability(name, None) > sheet.situation.sure ** (2 if wary else 1)
    gaps = (
        sheet.text[min(each.end, candidate.end) : max(each.start, candidate.start)] for each in sheet.used
    )
    return all(_SENTENCE_END.search(gap) for gap in gaps) and _SENTENCE_END.search(sheet.text) is not None


def _by_model(sheet: Sheet, claims: Claims) -> tuple[str, Candidate] | None:
    for name, scores in claims.items():
        if not scores:
            continue
        best = _best(scores)
        threshold = sheet.situation.sure
        if scores[best[0]] == 0 and sheet.form.fields[name].type in NUMERIC:
            best = [each for each in best if not _is_aside(sheet, name, each)]
        if len(distinct_values(best)) == 1 and sheet.opening:
            threshold = sheet.situation.likely
        elif not sheet.form.fields[name].required:  # it won't be asked for, so doubt would drop it unseen
            threshold **= 3
        elif (
            len(scores) == sum(map(bool, claims.values())) > 1
        ):  # as many values as fields: only the order is open
            threshold **= 3
        favourite = sheet.favourite(name, best, threshold)
        rivals = (other for other in claims if other != name and favourite)
        if favourite and not any(sheet.probability(other, favourite.text) > 0.5 for other in rivals):
            return name, favourite
    return None
