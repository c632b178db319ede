"""Makes a value of the model's quotation: finds it in the request, trims it, or rejects it."""

import re

from handrail.language.words import Word, has_chinese, keywords, overlaps
from handrail.memory.tool_text import text_of
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.codes import is_identifier
from handrail.understanding.slots.filling import Filling, akin
from handrail.understanding.slots.measures import unit_named
from handrail.understanding.slots.slot import Slot

_VAGUE = keywords(
    "team colleague manager boss supervisor approver person people employee everyone anyone someone whoever "
    "myself mine company current last next latest favourite favorite preferred usual "
    "经理 上司 同事 团队 公司"
)
_ENTITIES = (
    *("name", "person", "colleague", "employee", "manager", "supplier", "vendor", "customer", "client"),
    *("department", "office", "site", "project", "team", "company", "query"),
)
_REFERS = re.compile(
    r"\b(?:my|our|his|her|their|its|that|this|which|whose|each|every|any)(?: \w+['’]s)? $", re.I
)
_OWNED = re.compile(r" (?!(?:at|on|in|for|near|and)\b)\w")
_MEASURED = re.compile(r"\d ?([A-Za-z]+)")
_CALLED = re.compile(r"\b(?:id|identifier|ref|reference|number)(?: is| of|:)? ['\"]?$", re.IGNORECASE)


def located(filling: Filling, slot: Slot, text: str) -> Candidate | None:
    places = (
        re.finditer(rf"(?<![A-Za-z0-9]){re.escape(text.strip())}", filling.request) if text.strip() else ()
    )
    found = [filling.candidate(*match.span()) for match in places]
    if not found:
        return None
    quote = max(found, key=lambda each: (filling.is_free(each), filling.cue(slot, each, [])))
    inside = [each for each in filling.quoted if overlaps(each, [quote]) and filling.is_free(each)]
    if len(inside) == 1 and not slot.depth:
        return inside[0] if is_value(filling, slot, inside[0]) else None
    names = [each for each in filling.names() if quote.start < each.start and each.end <= quote.end]
    if (
        len(names) == 1
        and is_entity(slot)
        and keywords(quote.text) - keywords(names[0].text) <= filling.subject
    ):
        quote = names[0] if quote.text[0].islower() else quote  # "orders from Acme" repeats the tool's name
    return trimmed(filling, slot, quote)


def trimmed(filling: Filling, slot: Slot, quote: Candidate) -> Candidate | None:
    """Without another slot's value, and without "the" or the slot's own name at either end."""
    request = filling.request
    inside = [word for word in filling.words if overlaps(word, [quote])]
    whole = list(inside)

    def is_padding(word: Word) -> bool:
        typed, beside = (
            request[word.start : word.end],
            request[word.start - 1 : word.start] + request[word.end :][:1],
        )
        named = akin(word.stem, slot.name_words) and len(inside) > 1 and not slot.depth
        plain = (typed.islower() or word.start == 0) and not set(beside) & set("_-/")
        return not filling.is_free(word) or (plain and ((named and typed.islower()) or not word.meaningful))

    while inside and is_padding(inside[0]):
        inside.pop(0)
    inside = inside[: next((i for i, word in enumerate(inside) if not filling.is_free(word)), len(inside))]
    while inside and (is_padding(inside[-1]) or _labels_a_value(filling, slot, inside[-1])):
        inside.pop()
    if not inside:
        return None
    start = quote.start if inside[0] == whole[0] and quote.text[0] not in " ," else inside[0].start
    end = quote.end if inside[-1] == whole[-1] else inside[-1].end
    owning = r"['’]s\b.*" if is_entity(slot) and request[start].islower() else r"['’]s$"
    is_a_place = request[:start].endswith(" at ") and not _OWNED.match(request, end)  # "a table at Mario's"
    text = request[start:end] if is_a_place else re.sub(owning, "", request[start:end])
    rest = filling.candidate(start, start + len(text.rstrip(" ,.;:?!，。；？！")))
    return rest if rest.text and is_value(filling, slot, rest) else None


def _labels_a_value(filling: Filling, slot: Slot, word: Word) -> bool:
    """A quotation may run on into the name of the value that follows: "Leeds for year" before 2026."""
    return filling.request[word.start : word.end].islower() and any(
        word.stem in other.name_words and span.start >= word.end
        for other, spans in filling.sources.items()
        for span in spans
        if other is not slot and filling.request[word.end : span.start].isspace()
    )


def is_value(filling: Filling, slot: Slot, quote: Candidate) -> bool:
    """False for words that only speak of the value, such as "my boss" or "the supplier"."""
    before, said = filling.request[: quote.start], keywords(quote.text)
    if not slot.fits_pattern(quote.text) or (filling.is_denied(quote) and not slot.is_exclusion):
        return False
    if quote in filling.quoted:
        return True
    if not slot.required and said and _repeats_the_tool(filling, quote):
        return False
    if not slot.required and slot.is_named("unit", "units") and _is_one_unit_of_several(filling, quote):
        return False
    if is_identifier(slot) and quote.text.isdigit():  # had it been labelled, code would have taken it
        return False
    if is_identifier(slot) and not re.search(r"[\d_]", quote.text):  # a name is not an id
        return _CALLED.search(before) is not None or "name" in slot.own_words
    if not quote.text.islower() and not has_chinese(quote.text) and (quote.start or " " in quote.text):
        return quote.text != "I"
    general = slot.name_words | _VAGUE
    if is_entity(slot):
        general |= filling.subject | keywords(text_of(filling.tool).results, filling.tool.description)
        # The name of a thing may well hold a word of its kind: "the lemon cake", "my forklift course".
        of_a_thing = slot.is_named("name") and len(slot.name_words) > 1 and not slot.is_named(*_ENTITIES[1:])
        described = before.lower().endswith("the ") and said & (_VAGUE if of_a_thing else general)
        following = next((word.stem for word in filling.words if word.start >= quote.end), "")
        refers = _REFERS.search(before) and not (of_a_thing and following in slot.name_words - {"nam"})
        if refers or described or re.search(r"\b(?:my|our|whose|that)\b|我", quote.text):
            return False
    is_participle = quote.text.endswith("ed") and quote.text not in slot.label and not is_entity(slot)
    return bool(said - general) or is_participle or (not quote.text.islower() and not said)


def _is_one_unit_of_several(filling: Filling, quote: Candidate) -> bool:
    """The "kg" of "45 kg in 15 litres" is that number's, and not the result's."""
    measured = [match for match in _MEASURED.finditer(filling.request) if unit_named(match[1].lower())]
    return len({match[1] for match in measured}) > 1 and any(quote.start == m.start(1) for m in measured)


def _repeats_the_tool(filling: Filling, quote: Candidate) -> bool:
    """It is in the tool's name or description, and not as one of several cases: "civil or criminal"."""
    text, description = re.escape(quote.text), filling.tool.description
    a_case = re.search(rf"\b(?:or|like|such as) {text}\b|\b{text} or\b", description, re.IGNORECASE)
    return keywords(quote.text) <= filling.subject | keywords("" if a_case else description)


def is_entity(slot: Slot) -> bool:
    return slot.is_named(*_ENTITIES)
