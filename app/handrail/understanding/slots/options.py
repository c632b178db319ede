"""Settles slots with fixed options: by their names, and failing that by meaning and the model together."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from handrail.language.names import spelled_out
from handrail.language.thesaurus import glosses
from handrail.language.words import Stretch, Word, has_chinese, keywords, leftover, overlaps, words
from handrail.routines.format import Input
from handrail.routines.functions import as_text
from handrail.understanding.candidates import Candidate, candidates
from handrail.understanding.slots.assignment import Claims, assign
from handrail.understanding.slots.filling import Filling, akin
from handrail.understanding.slots.opinion import ask_model
from handrail.understanding.slots.slot import Slot

_MAX_PHRASES = 48
_MAX_OPTIONS = 60
_RELATED = 0.3
_NEAR = 0.5
_SYNONYM = 0.78
_MARGIN = 0.08
_COUNTED_IN = re.compile(
    r"(?:\b(?:including|counting|even|plus)(?: the| any)? |包括|包含|连)\0"
    r"|\0(?: \w+)? (?:too|as well|included)\b|\0.{0,2}也",
    re.IGNORECASE,
)
# In "how much was I paid" it is the user who is paid, not a record.
_OF_THE_USER = re.compile(
    r"\b(?:(?:was|am|were|are) (?:i|we)|(?:i|we) (?:was|were|get|got)) \0", re.IGNORECASE
)
_OPPOSITE = re.compile(r"\b(?:un|non|dis)\w{4}|[未没不非]", re.IGNORECASE)
_BY_GROUP = re.compile(r"\b(?:by|per|each|every|which) $", re.IGNORECASE)


def _named_options(filling: Filling, slot: Slot) -> list[Candidate]:
    """Where the request names one, including those that it denies or takes back."""
    texts = [option for option in slot.options if isinstance(option, str)]
    if not texts:
        return []
    spec = Input.model_validate(
        {"choices": {option: [spelled_out(option), f"{option}s"] for option in texts}}
    )
    found = candidates(spec, filling.request, filling.situation)
    found = [each for each in found if _is_that_form(each) and len(each.value) > 1 and filling.is_free(each)]
    found = [each for each in found if not _is_no_typo(filling, each)]
    for option in texts:  # too short or too common to find loosely
        if option.strip() and not keywords(option) and (option.isupper() or has_chinese(option)):
            for match in re.finditer(
                rf"(?<![A-Za-z])(?<!^){re.escape(option)}(?![A-Za-z'])", filling.request
            ):
                around = filling.request[match.start() - 1 : match.end() + 1]
                if not (has_chinese(option) and keywords(around) & slot.own_words):  # the 长 of 长度
                    found.append(replace(filling.candidate(*match.span()), value=option))
    for gloss in glosses(filling.request):
        meant = [option for option in texts if set() < keywords(option) <= keywords(gloss.meaning)]
        if len(meant) == 1 and filling.is_free(gloss) and not overlaps(gloss, found):
            found.append(replace(filling.candidate(gloss.start, gloss.end), value=meant[0]))
    found = [replace(each, retracted=each.retracted or _is_no_filter(filling, slot, each)) for each in found]
    exact = [each for each in found if each.text == each.value]
    return [each for each in found if each in exact or not overlaps(each, exact)]


def read_named_options(filling: Filling) -> None:
    slots = filling.open("choice")
    claims: Claims = {}
    found = {slot: _named_options(filling, slot) for slot in slots}
    for slot in slots:
        said = [each for each in found[slot] if not each.retracted]
        telling = [each for each in said if not set() < keywords(as_text(each.value)) <= filling.subject]
        said = telling or (said if slot.required else [])
        values = list(dict.fromkeys(each.value for each in sorted(said, key=lambda each: each.start)))
        alike = sum(bool(set(other.options) & set(slot.options)) for other in slots)
        if slot.depth and said:
            further = [each for each in _partly_named(filling, slot, said) if each not in values]
            filling.take(slot, values + further, *said)
        elif len(values) > alike and not slot.required and not _one_stands_out(filling, slot, said):
            filling.close(slot)  # a filter on one of them would drop the others
        elif said:
            claims[slot] = {each: 1.5 + filling.cue(slot, each, slots, said) for each in said}
    for slot, each in assign(claims).items():
        filling.take(slot, each.value, each)
    filling.close(*(slot for slot in slots if any(each.retracted for each in found[slot])))


def read_implied_options(filling: Filling) -> None:
    """No option was named, so meaning must carry it: "taxi" for travel, 年假 for annual."""
    phrases = _phrases(filling)
    doubtful: dict[Slot, tuple[Any, float, Stretch]] = {}
    for slot in filling.open("choice"):
        partly = _partly_named(filling, slot, []) if slot.required else {}
        if partly and (slot.depth or len(partly) == 1):
            filling.take(slot, list(partly) if slot.depth else next(iter(partly)), *partly.values())
            continue
        options = [option for option in slot.options if isinstance(option, str) and option.strip()]
        spans = [span for span in phrases if filling.is_free(span) and _may_imply(filling, slot, span)]
        if not spans or not 1 < len(options) <= _MAX_OPTIONS:
            continue
        texts = [filling.request[span.start : span.end] for span in spans]
        nearness = filling.situation.similarities(
            [spelled_out(each).lower() or each for each in options], texts
        )
        best, second = nearness.max(axis=1).argsort()[::-1][:2]
        score, span = float(nearness[best].max()), spans[int(nearness[best].argmax())]
        clear = score - nearness[second].max() >= _MARGIN
        if clear and score >= _SYNONYM and (slot.required or has_chinese(filling.request)):
            filling.take(slot, [options[best]] if slot.depth else options[best], span)
        elif score >= (_RELATED if slot.required else _NEAR) and (clear or slot.required):
            doubtful[slot] = options[best], score, span
    asked = {slot: [as_text(option) for option in slot.options] for slot in doubtful}
    for slot, filled in ask_model(filling, asked).items():
        nearest, score, span = doubtful[slot]
        agreed = filled.probabilities.get(nearest, 0.0)
        enough = filling.situation.likely if slot.required or score >= _SYNONYM else filling.situation.sure
        if agreed > enough and (score >= _NEAR or agreed > filling.situation.sure):
            filling.take(slot, [nearest] if slot.depth else nearest, span)


def _is_no_filter(filling: Filling, slot: Slot, span: Stretch) -> bool:
    """It is denied, or only counted in: "rejected ones too" doesn't ask for those alone."""
    around = f"{filling.request[max(0, span.start - 24) : span.start]}\0{filling.request[span.end :][:16]}"
    if not slot.required and _OF_THE_USER.search(around):
        return True
    counted_in = not slot.required and not slot.depth and _COUNTED_IN.search(around)
    return filling.is_denied(span) or bool(counted_in)


def _is_no_typo(filling: Filling, found: Candidate) -> bool:
    """A parameter's name is meant as typed: "rating" is no slip for the option "racing"."""
    typed = keywords(found.text)
    differing = typed - keywords(spelled_out(found.value), found.value)
    return any(differing & slot.name_words for slot in filling.slots)


def _is_that_form(found: Candidate) -> bool:
    """ "To approve" is not the status "approved"."""
    return not str(found.value).lower().endswith("ed") or found.text.lower().endswith("ed")


def _one_stands_out(filling: Filling, slot: Slot, said: list[Candidate]) -> bool:
    cued = {each.value for each in said if filling.cue(slot, each, [], said) >= 1.5}
    listed = any(
        re.fullmatch(r",? ?(?:and|or|vs\.?|[/和或、])? ?", filling.request[a.end : b.start])
        for a, b in pairwise(said)
    )
    return len(cued) == 1 and not listed


def _partly_named(filling: Filling, slot: Slot, said: list[Candidate]) -> dict[Any, Word]:
    """The options of which the request has half the words, and one that no other option has."""
    general = filling.subject | slot.name_words
    spare = [word for word in leftover(filling.request, [*said, *filling.used]) if word.stem not in general]
    stems = {option: keywords(spelled_out(option)) for option in slot.options if isinstance(option, str)}
    found = {}
    for option, own in stems.items():
        others = {stem for other in stems if other != option for stem in stems[other]}
        heard = {stem: word for stem in own for word in spare if _is_form_of(word, stem)}
        telling = [word for stem, word in heard.items() if stem not in others]
        denied = any(_is_no_filter(filling, slot, word) for word in heard.values())
        claimed = (own - heard.keys()) & keywords(*(each.text for each in said))
        if telling and 2 * len(heard) >= len(own) and not (denied or claimed or _OPPOSITE.match(option)):
            found[option] = min(telling, key=lambda word: word.start)
    return found


def _is_form_of(word: Word, stem: str) -> bool:
    """Or its clipping, in the plural: "specs" for specifications."""
    clipped = len(word.stem) >= 4 and word.text.endswith("s") and stem.startswith(word.stem)
    return clipped or akin(word.stem, [stem])


def _may_imply(filling: Filling, slot: Slot, span: Stretch) -> bool:
    """The slot's own name implies no option: "by category", "which status"."""
    text = filling.request[span.start : span.end]
    if _is_no_filter(filling, slot, span) or _OPPOSITE.search(text):
        return False
    general = filling.subject | slot.name_words
    return bool(keywords(text) - general) and not _BY_GROUP.search(filling.request[: span.start])


def _phrases(filling: Filling) -> list[Stretch]:
    """Words and pairs of words; in Chinese, two to four characters."""
    spare = [word for word in words(filling.request) if word.meaningful and not word.text.isdigit()]
    spans = []
    for index, word in enumerate(spare):
        for length in (2, 3, 4) if has_chinese(word.text) else (1, 2):
            run = spare[index : index + length]
            if len(run) == length and all(
                b.start - a.end <= (not has_chinese(a.text)) for a, b in pairwise(run)
            ):
                spans.append(Stretch(word.start, run[-1].end))
    kept = [span for span in spans if filling.is_free(span)]
    return sorted(kept, key=lambda span: span.end - span.start)[:_MAX_PHRASES]
