"""How strongly the words around a value tie it to a field."""

import re

from handrail.language.units import unit_of
from handrail.language.words import keywords, stem, words
from handrail.understanding.candidates import NUMERIC, Candidate
from handrail.understanding.sheet import Sheet

IMPOSSIBLE = -9
_CLAUSE_END = re.compile(r"[,;.!?，。；\n](?!\d)|\b(?:and|but|plus)\b|和")
_NEW_VALUE = re.compile(r"(?:\bto|[改调提降]高?[成到为至]) ?$")
_UNIT_PRICE = keywords("per unit rate daily nightly monthly hourly apiece 单价 每个")
_EACH = re.compile(
    r"\0 ?(?:each\b|apiece|a head|a night|(?:per |/ ?)(?!month|year))|(?:每.|单价)是? ?\0|\0一[个台张件晚]"
)
_TOTAL = re.compile(
    r"\0 ?(?:in total|total|altogether|all in|for the lot)|(?:total(?: of)?|一共|总共|合计) ?\0"
)


def cue(sheet: Sheet, name: str, candidate: Candidate) -> int:
    """Below zero, the wording points away from the field."""
    before, after = _surroundings(sheet, candidate)
    score = _kind_cue(sheet, name, candidate, after) if sheet.form.fields[name].type in NUMERIC else 0
    if keywords(before, after) & (sheet.form.telling_words(name) - keywords(sheet.form.title)):
        score += 2
    elif (
        score >= 0
        and before
        and any(_last_word(text) == _last_word(before) for text, _, _ in sheet.form.taught(name))
    ):
        score += 1
    if score > 0 and _NEW_VALUE.search(before):
        score += 1  # "it is 5% now, put it up to 7%"
    if any(each.retracted and each.value == sheet.current.get(name) for each in sheet.found[name]):
        score += 4  # "90, not 80" corrects the field that holds 80
    return score


def _surroundings(sheet: Sheet, candidate: Candidate) -> tuple[str, str]:
    """A few words on each side, within the clause and short of the next value."""
    values = (found for name, found in sheet.found.items() if not sheet.form.fields[name].choices)
    others = [each for found in values for each in found if not each.retracted]
    start = max((each.end for each in others if each.end <= candidate.start), default=0)
    end = min((each.start for each in others if each.start >= candidate.end), default=len(sheet.text))
    before = _CLAUSE_END.split(sheet.text[max(start, candidate.start - 60) : candidate.start])[-1]
    after = _CLAUSE_END.split(sheet.text[candidate.end : min(end, candidate.end + 60)])[0]
    recent, coming = words(before)[-4:], words(after)[:3]
    return before[recent[0].start :] if recent else "", after[: coming[-1].end] if coming else ""


def _kind_cue(sheet: Sheet, name: str, candidate: Candidate, after: str) -> int:
    spec, form = sheet.form.fields[name], sheet.form
    own = form.own_words(name) | {
        stem(word) for _, _, text in form.taught(name) if (word := _first_word(text))
    }
    units = {unit for word in own if (unit := unit_of(word))}
    per_item = own & _UNIT_PRICE or re.search(r"(?i)\b(?:each|one)\b|每", str(spec.ask))
    around = (
        f"{sheet.text[max(0, candidate.start - 12) : candidate.start]}\0{sheet.text[candidate.end :][:16]}"
    )
    if spec.type == "money" and not form.is_record and (_TOTAL if per_item else _EACH).search(around.lower()):
        return IMPOSSIBLE  # a price each is not the total, nor the total a price each
    if candidate.has_currency:
        could_be_money = spec.type == "number" and not units and not sheet.of_type("money")
        return 3 if spec.type == "money" else 1 if could_be_money else IMPOSSIBLE
    noun = candidate.unit or _first_word(after)
    unit = unit_of(noun)
    if spec.type == "money":
        return IMPOSSIBLE if unit else -1 if candidate.unit else 0
    if unit in units or (noun and stem(noun) in own):
        return 3
    if not unit and any(unit_of(word) in units for word in keywords(after)):
        return 3  # "4 extra hours"
    # A field with a unit takes no other. A plain count takes things and people, but no measure.
    if (units and (unit or candidate.unit)) or unit not in (None, "people"):
        return -1
    return int(not units and bool(keywords(after) & keywords(form.title)))


def _last_word(text: str) -> str:
    return next((word.text for word in reversed(words(text))), "")


def _first_word(text: str) -> str:
    """The meaningful word that follows at once, if any."""
    first = next(iter(words(text[:40])), None)
    return first.text if first and first.meaningful and not text[: first.start].strip() else ""
