"""Puts other values in the places of a request's own."""

import re
from typing import Any

from handrail.language.words import Stretch, overlaps, words
from handrail.research.distilling.editing import by_place, joined, leaves, names_in, saying, spliced
from handrail.research.distilling.requests import Mention, Message
from handrail.research.distilling.silence import telling
from handrail.research.distilling.values import ValueMaker
from handrail.routines.format import Input
from handrail.understanding.candidates import is_free_text, names_of
from handrail.understanding.form import Form

_ON = re.compile(r"\bon (?:the )?$", re.IGNORECASE)
_RANGE_OPENER = re.compile(r"(?:\b(?:from|between|on) (?:the )?|从)$", re.IGNORECASE)
_PREPOSITION = re.compile(r"\b(?:for|of|is|are|be|put|use|have|during|in) $|[:=] $", re.IGNORECASE)
_ARTICLE = re.compile(r"\b(?:an?|the) $", re.IGNORECASE)
_BEFORE_A_NOUN = re.compile(r"(?:^|[,.:;=-] |\b(?:an?|the|my|for|is|be|of|about|under|and) )$", re.IGNORECASE)


def refilled(form: Form, message: Message, maker: ValueMaker) -> Message:
    """A choice keeps its words where the rest of the sentence may depend on them."""
    specs = dict(leaves(form.fields))
    swappable = not telling(form, message.text, message.mentions)
    for (start, end), here in reversed(by_place(message.mentions).items()):
        here = sorted(here, key=lambda each: not is_free_text(specs[names_in(each.path)]))
        path, spec, before = here[0].path, specs[names_in(here[0].path)], message.text[:start]
        if spec.type == "boolean" or (spec.choices and not swappable):
            continue
        if spec.choices:
            start, piece = _other_choice(message, here[0], spec, maker)
        elif spec.type == "date" and len({each.value for each in here}) > 1:
            first, last = sorted(here, key=lambda each: each.value)
            start = _start_of(_RANGE_OPENER, before)
            piece = maker.period(first.path, last.path, spec, bare=bool(_PREPOSITION.search(before[:start])))
        elif spec.type == "date":
            start = _start_of(_ON, before)
            day = maker.value(path, spec, on=start < len(before))
            start = start if start < len(before) else _start_of(_ARTICLE, before)
            piece = saying(day.text, {each.path: day.mentions[0].value for each in here})
        else:
            piece = maker.value(path, spec)
            # "the Marigold invoice" takes any name, but "the a desk" won't do.
            start = _start_of(_ARTICLE, before) if _ARTICLE.match(piece.text.split()[0] + " ") else start
        message = spliced(message, start, end, piece)
    return message


def _start_of(pattern: re.Pattern[str], before: str) -> int:
    found = pattern.search(before)
    return found.start() if found else len(before)


def _other_choice(message: Message, old: Mention, spec: Input, maker: ValueMaker) -> tuple[int, Message]:
    text, choices = message.text, spec.choices or {}
    said, before = text[old.start : old.end], text[: old.start]
    key: Any = maker.draw.choice(list(choices))
    following = words(text[old.end :])[:1]
    in_compound = any(
        word.start <= 1
        and text[old.end].isalpha() | text[old.end].isspace()
        and word.meaningful
        and not overlaps(Stretch(old.end + word.start, old.end + word.end), message.mentions)
        for word in following
    )
    if maker.language == "zh":
        # Words with the same last character are the same part of speech more often than not.
        alone = not (before[-1:].isalpha() or text[old.end : old.end + 1].isalpha())
        fitting = [name for name in maker.names(spec, key) if alone or name[-1] == said[-1]]
        piece = saying(maker.draw.choice(fitting), {old.path: key}) if fitting else None
    elif not in_compound and _BEFORE_A_NOUN.search(before):
        piece = maker.choice(old.path, spec, key)
    else:
        is_key = said.lower() == names_of(old.value, [])[0].lower()
        piece = saying(names_of(key, [])[0], {old.path: key}) if is_key and in_compound else None
    if piece is None:
        return old.start, saying(said, {old.path: old.value})
    return _with_article(before, piece)


def _with_article(before: str, piece: Message) -> tuple[int, Message]:
    article = re.search(r"\ban? $", before, re.IGNORECASE)
    if not article:
        return len(before), piece
    plural = re.search(r"[^su]s$|ing$|^some", piece.text)
    return article.start(), joined("" if plural else "an " if piece.text[0] in "aeiou" else "a ", piece)
