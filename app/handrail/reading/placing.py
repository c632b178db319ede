"""Gives numbers, codes, months and lone dates to fields, by the words around them and then by the model."""

import re

from handrail.language.units import unit_of
from handrail.language.words import keywords, stem, words
from handrail.reading.candidates import NUMERIC, Candidate, distinct_values, live
from handrail.reading.sheet import Sheet

_IMPOSSIBLE = -9
_SHORT_MESSAGE = 12
_NEW_VALUE = re.compile(r"(?:\bto|[改调提降]高?[成到为至]) ?$")
_UNIT_PRICE = keywords("per unit rate daily nightly monthly hourly apiece 单价 每个")
_EACH = re.compile(
    r"\0 ?(?:each\b|apiece|a head|a night|(?:per |/ ?)(?!month|year))|(?:每.|单价)是? ?\0|\0一[个台张件晚]",
    re.I,
)
_TOTAL = re.compile(
    r"\0 ?(?:in total|total|altogether|all in|for the lot)|(?:total(?: of)?|一共|总共|合计) ?\0", re.I
)
_CLAUSE_END = re.compile(r"[,;.!?，。；\n](?!\d)")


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
    least = 1 if stray and sheet.form.fields[name].type in NUMERIC else 0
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
        if name == sheet.asked or (needed and not _rivals(claims, name, only) and not _is_aside(sheet, name)):
            return name, only
    return None


def _is_aside(sheet: Sheet, name: str) -> bool:
    """In a long message a date may be part of the story, as in "I'm short this month"."""
    dated = sheet.form.fields[name].type in ("date", "month")
    rambling = sheet.opening and len(sheet.text.split()) > _SHORT_MESSAGE
    return dated and rambling and sheet.probability(name, None) > sheet.situation.sure**2


def _by_model(sheet: Sheet, claims: Claims) -> tuple[str, Candidate] | None:
    for name, scores in claims.items():
        if not scores:
            continue
        best = _best(scores)
        threshold = sheet.situation.sure
        if len(distinct_values(best)) == 1 and sheet.opening:
            threshold = sheet.situation.likely
        elif not sheet.form.fields[name].required:  # it won't be asked for, so doubt would drop it unseen
            threshold **= 3
        favourite = sheet.favourite(name, best, threshold)
        rivals = (other for other in claims if other != name and favourite)
        if favourite and not any(sheet.probability(other, favourite.text) > 0.5 for other in rivals):
            return name, favourite
    return None


def cue(sheet: Sheet, name: str, candidate: Candidate) -> int:
    """How strongly the wording ties the candidate to the field. Below zero it points elsewhere."""
    score = _kind_cue(sheet, name, candidate) if sheet.form.fields[name].type in NUMERIC else 0
    others = [each for found in sheet.found.values() for each in found if each.end <= candidate.start]
    start = max((each.end for each in others if each.value is not None and not each.retracted), default=0)
    before = _CLAUSE_END.split(sheet.text[start : candidate.start])[-1]
    recent = words(before)[-4:]
    if recent and keywords(before[recent[0].start :]) & (
        sheet.form.telling_words(name) - keywords(sheet.form.title)
    ):
        score += 2
    elif recent and any(_last_word(text) == recent[-1].text for text, _, _ in sheet.form.taught(name)):
        score += 1 if score >= 0 else 0
    if score > 0 and _NEW_VALUE.search(before):
        score += 1  # "it is 5% now, put it up to 7%"
    if any(each.retracted and each.value == sheet.current.get(name) for each in sheet.found[name]):
        score += 4  # "90, not 80" corrects the field that holds 80
    return score


def _kind_cue(sheet: Sheet, name: str, candidate: Candidate) -> int:
    spec = sheet.form.fields[name]
    own = sheet.form.own_words(name) | {
        stem(word) for _, _, after in sheet.form.taught(name) if (word := _first_word(after))
    }
    units = {unit for word in own if (unit := unit_of(word))}
    per_item = bool(own & _UNIT_PRICE) or bool(re.search(r"(?i)\b(?:each|one)\b|每", str(spec.ask)))
    if spec.type == "money" and (_TOTAL if per_item else _EACH).search(_around(sheet.text, candidate)):
        return _IMPOSSIBLE  # a price each is not the total, nor the total a price each
    if candidate.has_currency:
        could_be_money = spec.type == "number" and not units and not sheet.of_type("money")
        return 3 if spec.type == "money" else 1 if could_be_money else _IMPOSSIBLE
    following = keywords(*(word.text for word in words(sheet.text[candidate.end : candidate.end + 40])[:3]))
    if (
        spec.type != "money"
        and not units
        and not unit_of(candidate.unit)
        and following & keywords(sheet.form.title)
    ):
        return 1  # a count of the very thing that the errand is about
    if not candidate.unit:
        after = _first_word(sheet.text[candidate.end :])
        return (
            2 if after and (unit_of(after) in units or stem(after) in sheet.form.telling_words(name)) else 0
        )
    unit = unit_of(candidate.unit)
    if spec.type == "money":
        return _IMPOSSIBLE if unit else -1
    if unit in units or stem(candidate.unit) in own:
        return 3
    if not unit and any(unit_of(word) in units for word in following):
        return 3  # "4 extra hours"
    # A plain count such as "quantity" takes any noun, but no measure; a field with a unit takes no other.
    return -1 if unit or units else 0


def _around(text: str, candidate: Candidate) -> str:
    return (
        f"{text[max(0, candidate.start - 12) : candidate.start]}\0{text[candidate.end : candidate.end + 16]}"
    )


def _last_word(text: str) -> str:
    return next((word.text for word in reversed(words(text))), "")


def _first_word(text: str) -> str:
    """The meaningful word that follows at once, if any."""
    first = next(iter(words(text[:40])), None)
    return first.text if first and first.meaningful and not text[: first.start].strip() else ""
