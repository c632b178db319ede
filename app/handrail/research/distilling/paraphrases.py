"""Keeps a teacher's rewording only if it gives the same values to the same inputs.

It looks for each value in the text. It never asks whether Handrail gets the rewording right.
"""

import re
from collections import Counter
from dataclasses import replace

from handrail.language.asking import opens_as_question
from handrail.language.dates import DateMention, find_dates, find_duration
from handrail.language.folding import Span
from handrail.language.numbers import NumberMention, find_numbers
from handrail.language.words import Stretch, is_negated, keywords, overlaps, words
from handrail.research.distilling.editing import by_place, leaves, names_in
from handrail.research.distilling.requests import Mention, Message, Request
from handrail.research.distilling.silence import is_silent
from handrail.research.distilling.wordings import language_of
from handrail.routines.format import Input
from handrail.understanding.candidates import NUMERIC, candidates, is_free_text
from handrail.understanding.form import Form
from handrail.understanding.situation import Situation

LOST = "lost a value"
INVENTED = "may have added a value"
SWAPPED = "may have swapped values"
OTHER_MEANING = "changed the meaning"
A_REPLY = "answered the request"
UNCHANGED = "unchanged"

_SAME_MEANING = 0.7
_DENIAL = re.compile(r"\b(?:no|not|never|without|instead)\b|n['’]t\b|[不没别]", re.IGNORECASE)
_AS_ASSISTANT = re.compile(
    r"^(?:yes|no|sure|here is|i found|i'm sorry)\b|\b(?:your|for you|(?:assist|help) you)\b"
    r"|[你您]|请(?:提供|确[认定])",
    re.IGNORECASE,
)
_ASKING = re.compile(r"\b(?:need|want|like|please|wonder\w*|tell|show)\b|[?？请吗想要]", re.IGNORECASE)


class Rejected(Exception):
    """Its message is one of the reasons above."""


def paraphrase_of(request: Request, text: str, form: Form, situation: Situation) -> Request:
    """Raises `Rejected`."""
    original = request.opening
    situation = replace(situation, today=request.today, locale=request.locale)
    if [word.text for word in words(text)] == [word.text for word in words(original.text)]:
        raise Rejected(UNCHANGED)
    if not words(text) or language_of(text) != language_of(original.text):
        raise Rejected(OTHER_MEANING)
    if _is_a_reply(original.text, text):
        raise Rejected(A_REPLY)
    specs = dict(leaves(form.fields))
    pairs: list[tuple[Mention, Mention]] = []
    for (start, end), here in by_place(original.mentions).items():
        taken, spec = [new for _, new in pairs], specs[names_in(here[0].path)]
        places = _verbatim(original.text[start:end], text)
        # "4 May" is also in "4 May 2020", and "40" in "40 yuan".
        if not places or (
            spec.type in ("date", "month", "time", *NUMERIC)
            and _respelled(here, spec, original.text, situation)
        ):
            places = _respelled(here, spec, text, situation)
        place = _only([each for each in places if not overlaps(each, taken)])
        pairs += [(each, each.model_copy(update=vars(place))) for each in here]
    if len(pairs) < len(original.mentions):  # implied by words that we can't point to
        raise Rejected(LOST)
    message = Message(text=text, mentions=tuple(new for _, new in pairs))
    _check_additions(request, message, form, situation)
    _check_roles(original, message, pairs, specs)
    denials = [len(_DENIAL.findall(each.text)) for each in (original, message)]
    if denials[0] != denials[1] or situation.similarities([text], [original.text])[0, 0] < _SAME_MEANING:
        raise Rejected(OTHER_MEANING)
    return request.model_copy(update={"opening": message, "paraphrased": True})


def _is_a_reply(original: str, text: str) -> bool:
    """A small teacher sometimes answers where it should reword."""
    was_question = opens_as_question(original) or "?" in original
    new_voice = {*_AS_ASSISTANT.findall(text.lower())} - {*_AS_ASSISTANT.findall(original.lower())}
    return bool(new_voice) or (was_question and not (opens_as_question(text) or _ASKING.search(text)))


def _verbatim(said: str, text: str) -> list[Stretch]:
    """A leading preposition may have gone, and a first letter may have changed its case."""
    core = re.sub(r"^(?:on|from) ", "", said)
    pattern = rf"(?<![A-Za-z0-9$£€¥])(?i:{re.escape(core[0])}){re.escape(core[1:])}(?![A-Za-z0-9]|[.,]\d)"
    return [Stretch(*found.span()) for found in re.finditer(pattern, text)]


def _respelled(here: list[Mention], spec: Input, text: str, situation: Situation) -> list[Stretch]:
    """The same value in other words: "June 2nd" for "2 June", or "cab" for "taxi"."""
    values = {each.value for each in here}
    found = [each for each in candidates(spec, text, situation) if each.value in values and not each.doubt]
    if len(values) == 1:
        return [Stretch(each.start, each.end) for each in found]
    is_range = [each.value for each in found] == sorted(values, key=str) and spec.type == "date"
    if is_range and len(words(text[found[0].end : found[-1].start])) <= 1:
        return [Stretch(found[0].start, found[-1].end)]
    return []


def _only(places: list[Stretch]) -> Stretch:
    if len(places) != 1:
        raise Rejected(INVENTED if places else LOST)
    return places[0]


def _check_additions(request: Request, message: Message, form: Form, situation: Situation) -> None:
    def others(said: Message) -> Counter[object]:
        text, today, locale = said.text, situation.today, situation.locale
        found: list[DateMention | NumberMention] = [
            *find_dates(text, today, locale),
            *find_numbers(text, today, locale),
        ]
        spare: Counter[object] = Counter(each.value for each in found if not overlaps(each, said.mentions))
        for names, spec in leaves(form.fields):
            if not is_free_text(spec):
                named = candidates(spec, text, situation)
                spare.update((names, each.value) for each in named if not overlaps(each, said.mentions))
        return spare + Counter(["a length"] * bool(find_duration(text)))

    before, after = others(request.opening), others(message)
    if after.keys() != before.keys():
        raise Rejected(INVENTED if after.keys() - before.keys() else LOST)
    # The words that were there already are known to give nothing.
    known = {word.stem for word in words(request.opening.text)}
    taken: list[Span] = [*message.mentions, *(word for word in words(message.text) if word.stem in known)]
    for name in form.fields.keys() - {*message.values, *request.unknown}:
        if not is_silent(form, name, message.text, taken, situation):
            raise Rejected(INVENTED)


def _check_roles(
    original: Message,
    message: Message,
    pairs: list[tuple[Mention, Mention]],
    specs: dict[tuple[str, ...], Input],
) -> None:
    """Values that could change places keep their order, and a word that said which is which."""
    in_records = [new for _, new in pairs if len(new.path) > 2]
    if (rows := [each.path[1] for each in sorted(in_records, key=lambda each: each.start)]) != sorted(rows):
        raise Rejected(SWAPPED)
    for old, new in pairs:
        if is_negated(original.text, old) != is_negated(message.text, new):
            raise Rejected(OTHER_MEANING)
        spec = specs[names_in(old.path)]
        twins = sum(each.type == spec.type for each in specs.values()) > 1
        shared = sum(other.start == old.start for other, _ in pairs) > 1
        if twins and not shared and not spec.choices and not _cues(original, old) <= _cues(message, new):
            raise Rejected(SWAPPED)
        if shared and spec.type == "date" and _bounds(message, new) - _bounds(original, old):
            raise Rejected(SWAPPED)


def _cues(message: Message, mention: Mention) -> set[str]:
    """The meaningful words next to it, within its clause."""
    start = max((each.end for each in message.mentions if each.end <= mention.start), default=0)
    end = min(
        (each.start for each in message.mentions if each.start >= mention.end), default=len(message.text)
    )
    before = re.split(r"[,.;?，。；]| - ", message.text[start : mention.start])[-1]
    after = re.split(r"[,.;?，。；]| - ", message.text[mention.end : end])[0]
    return keywords(before[-24:], after[:24]) | _bounds(message, mention)


def _bounds(message: Message, mention: Mention) -> set[str]:
    """Words that make a day one end of a period."""
    near = message.text[max(0, mention.start - 16) : mention.start].lower()
    said = set(re.findall(r"\b(?:until|till|by|before|after|since|starting|ending)\b", near))
    is_range = len({each.value for each in message.mentions if each.start == mention.start}) > 1
    return said | set(() if is_range else re.findall(r"\b(from|to) $", near))
