"""Gives identifiers to slots: what fits a pattern, looks like the description's example, or is labelled."""

import re
from dataclasses import replace

from handrail.language.words import keywords, overlaps
from handrail.routines.format import Input
from handrail.understanding.candidates import Candidate, candidates, live
from handrail.understanding.slots.assignment import Claims, assign
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.numbers import is_year
from handrail.understanding.slots.slot import Slot

_CODE = re.compile(
    r"(?<![\w$£€¥.,@/-])(?=[\w/-]{0,40}\d)[A-Za-z0-9]\w*(?:[-/]\w+)*(?![\w@%]|[.,:]\d)", re.ASCII
)
_EXAMPLE = re.compile(r"(?<![\w-])([A-Z]{1,6})([-_]?)\d[\d-]+(?!\w)", re.ASCII)
_ADDRESSES = {
    ("email", "mail"): re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+", re.ASCII),
    ("url", "endpoint", "link", "website"): re.compile(r"https?://[!-~]*[\w/]", re.ASCII),
}
_LABEL = re.compile(
    r"(?:(?P<id>\b(?:ids?|identifier|number(?:ed)?|no\.|ref\w*)|#|号码?|(?<=[^ -~])id)|(?P<noun>\w+))"
    r"(?: is| of| as|[:：是为])? ?['\"]?$",
    re.IGNORECASE,
)
_NO_CODE = re.compile(
    r"\d+(?:st|nd|rd|th|[ap]m|-[a-z-]+)|[qh][1-4]|fy\d+|\d{4}-\d\d(?:-\d\d)?", re.IGNORECASE
)


def is_identifier(slot: Slot) -> bool:
    last = slot.label.rpartition(" ")[2]
    return last in ("id", "ids", "number", "no", "ref", "reference", "identifier") or last.endswith("编号")


def _all_claims(filling: Filling) -> Claims:
    slots = [slot for slot in filling.open("code", "text") if not is_year(slot)]
    claims = {slot: _claims(filling, slot, slots) for slot in slots}
    return {slot: scores for slot, scores in claims.items() if scores}


def read_codes(filling: Filling) -> None:
    claims = _all_claims(filling)
    for slot, each in assign({slot: scores for slot, scores in claims.items() if not slot.depth}).items():
        filling.take(slot, each.value, each)
    for slot, scores in claims.items():
        if slot.depth == 1 and (found := [each for each in scores if filling.is_free(each)]):
            filling.take(slot, [each.value for each in found], *found)


def _claims(filling: Filling, slot: Slot, rivals: list[Slot]) -> dict[Candidate, float]:
    if found := _by_shape(filling, slot):
        return {each: 2 + filling.cue(slot, each, rivals, found) for each in found if filling.is_free(each)}
    if slot.kind == "code" or not (is_identifier(slot) or slot.is_named("code", "centre", "center", "grade")):
        return {}
    found = [filling.candidate(*match.span()) for match in _CODE.finditer(filling.request)]
    found = [each for each in found if filling.is_free(each) and not _NO_CODE.fullmatch(each.text)]
    example = _EXAMPLE.search(slot.description)
    claims = {}
    for each in found:
        cue = filling.cue(slot, each, rivals, found)
        partial = any(overlaps(each, [quote]) and quote.text != each.text for quote in filling.quoted)
        # Bare digits, and a code of another series than the example's, must be labelled as this one.
        sure = (
            is_identifier(slot)
            and not example
            and not each.text.isdigit()
            and not re.fullmatch(r"\d+[a-z]+", each.text)
        )
        labelled = cue >= 1 and _is_labelled(filling, slot, each)
        if not partial and (sure or labelled):
            claims[each] = cue + sure
    return claims


def _is_labelled(filling: Filling, slot: Slot, code: Candidate) -> bool:
    label = _LABEL.search(filling.request, max(0, code.start - 40), code.start)
    return bool(label and (label["id"] or keywords(label["noun"]) & slot.name_words))


def _by_shape(filling: Filling, slot: Slot) -> list[Candidate]:
    request = filling.request
    if slot.kind == "code":
        return live(candidates(Input.model_validate({"pattern": slot.pattern}), request, filling.situation))
    for names, pattern in _ADDRESSES.items():
        if slot.is_named(*names):
            return [filling.candidate(*match.span()) for match in pattern.finditer(request)]
    return [
        replace(filling.candidate(*match.span()), value=f"{letters}{joint}{match[1]}")
        for letters, joint in dict.fromkeys(_EXAMPLE.findall(slot.description))
        for match in re.finditer(rf"(?<![\w-]){letters}[-_]?(\d+(?:-\d+)*)(?!\w)", request, re.I | re.ASCII)
    ]
