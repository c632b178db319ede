"""Gives free text to slots: what the model quotes, weighed with what code spots by itself."""

from dataclasses import replace

from handrail.language.thesaurus import glosses
from handrail.language.words import find_phrase, has_chinese, keywords, overlaps
from handrail.understanding.candidates import Candidate
from handrail.understanding.slots.assignment import Claims, assign
from handrail.understanding.slots.described import examples_of, lists_every_value
from handrail.understanding.slots.filling import Filling
from handrail.understanding.slots.labelled import kinds_of, labelled_values
from handrail.understanding.slots.lists import items_of, with_rest_of_list
from handrail.understanding.slots.numbers import is_year
from handrail.understanding.slots.opinion import ask_model
from handrail.understanding.slots.quotes import is_value, located, trimmed
from handrail.understanding.slots.slot import Slot

_EXAMPLE = 2.0
"""The score of a value that the slot's own description lists."""
_CERTAIN = 3.5
"""The score of one that no quotation of other words outweighs."""
_SAME_KIND = 0.4
_RELATED_KIND = 0.3


def read_texts(filling: Filling) -> None:
    slots = [slot for slot in filling.open("text") if not is_year(slot) and slot.depth < 2]
    names = filling.names()
    spotted = {slot: _spotted(filling, slot, slots, names) for slot in slots}
    if not any(slot.required or spotted[slot] or _is_spoken_of(filling, slot) for slot in slots):
        return
    # Settled slots are shown too: a model that sees where a value belongs puts it nowhere else.
    opinion = ask_model(filling, {slot: () for slot in filling.slots if slot.kind == "text"})
    claims: Claims = {}
    for slot in slots:
        scores = dict(spotted[slot])
        filled = opinion.get(slot)
        if filled and filled.value and (quote := located(filling, slot, filled.value)):
            backing = [each for each in scores if overlaps(each, [quote])]
            best = max(backing, key=scores.__getitem__, default=quote)
            belief = _belief(filling, slot, quote, filled.probability, slots) + scores.get(best, 0.0)
            is_listed = scores.get(best) == _EXAMPLE and (quote.text.islower() or best.text == quote.text)
            is_listed = is_listed or scores.get(best) == _CERTAIN
            scores[best if is_listed and not slot.depth else quote] = belief
        claims[slot] = {each: score for each, score in scores.items() if score > 0}
    for slot, each in assign(_parted(filling, claims)).items():
        whole = with_rest_of_list(filling, slot, each, list(spotted[slot])) if slot.depth else each
        filling.take(slot, items_of(filling, whole) if slot.depth else _in_full(slot, each.value), whole)


def _spotted(
    filling: Filling, slot: Slot, rivals: list[Slot], names: list[Candidate]
) -> dict[Candidate, float]:
    """What code finds unaided: text in quotes, names, and the description's own examples."""
    found: dict[Candidate, float] = {}
    quoted = [each for each in filling.quoted if filling.is_free(each)]
    for each in [*quoted, *(name for name in names if not overlaps(name, quoted))]:
        telling = each in quoted or keywords(each.text) - filling.subject - slot.name_words
        if telling and is_value(filling, slot, each):
            cue = filling.cue(slot, each, rivals, quoted + names)
            found[each] = min(cue, 2) / 4 + (0.4 if each in quoted else 0.1)
    listed = _CERTAIN if lists_every_value(slot) else _EXAMPLE
    for example in examples_of(slot):
        glossed = [each for each in glosses(filling.request) if keywords(each.term) == keywords(example)]
        for span in find_phrase(filling.words, example) or glossed:
            in_a_name = any(
                overlaps(span, [name]) and len(name.text) > span.end - span.start for name in names
            )
            if (
                filling.is_free(span)
                and not filling.is_denied(span)
                and not in_a_name
                and slot.fits_pattern(example)
            ):
                found = {each: score for each, score in found.items() if not overlaps(each, [span])}
                found[replace(filling.candidate(span.start, span.end), value=example)] = listed
    if slot.required:
        found = dict.fromkeys(kinds_of(filling, slot), 0.3) | found
    return found | dict.fromkeys(labelled_values(filling, slot), _CERTAIN)


def _in_full(slot: Slot, value: str) -> str:
    """As the description spells it, where it has this very value: "Austin, TX" for Austin."""
    return next((each for each in examples_of(slot) if each.startswith(f"{value}, ")), value)


def _is_spoken_of(filling: Filling, slot: Slot) -> bool:
    said = keywords(filling.request) - filling.subject
    return bool(said & slot.own_words or (said and examples_of(slot)))


def _belief(filling: Filling, slot: Slot, quote: Candidate, probability: float, rivals: list[Slot]) -> float:
    """A model would rather quote something than nothing, so an optional slot needs a second sign."""
    cue = min(filling.cue(slot, quote, rivals), 2.0)
    if slot.required:
        return 1 + probability + cue / 2
    is_name = not quote.text.islower() and quote.start > 0 and not has_chinese(quote.text)
    kin = [slot.label, slot.description or slot.label, *examples_of(slot)[:6]]
    least = _RELATED_KIND if probability > filling.situation.sure else _SAME_KIND
    of_its_kind = float(filling.situation.similarities([quote.text], kin).max()) >= least
    of_its_kind = of_its_kind or (slot.is_exclusion and filling.is_denied(quote))
    return probability * (0.6 + 0.3 * is_name + 0.5 * of_its_kind) + cue / 4


def _parted(filling: Filling, claims: Claims) -> Claims:
    """A quotation may run into another slot's: "Lyon, France" for a city, where there is a country too."""
    firsts = {slot: max(scores, key=scores.__getitem__) for slot, scores in claims.items() if scores}
    parted = {slot: dict(scores) for slot, scores in claims.items()}
    for slot, quote in firsts.items():
        for rival, other in firsts.items():
            if rival is slot or not overlaps(quote, [other]) or quote in filling.quoted:
                continue
            if not rival.required and claims[rival][other] < _EXAMPLE and "," not in quote.text:
                continue
            for start, end in ((quote.start, other.start), (other.end, quote.end)):
                if start < end and (rest := trimmed(filling, slot, filling.candidate(start, end))):
                    parted[slot].setdefault(rest, claims[slot][quote] - 0.3)
    return parted
