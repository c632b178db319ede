"""Values for a routine's inputs that code can't make up: free text, codes, and words that imply a choice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any

import numpy as np

from handrail.authoring.trials.suite import Suite
from handrail.language.words import has_chinese, keywords, words
from handrail.research.distilling.editing import leaves, names_in
from handrail.research.distilling.requests import Request
from handrail.research.distilling.teacher import Teacher
from handrail.research.distilling.wordings import language_of
from handrail.routines.format import Input, in_language, wordings
from handrail.understanding.candidates import NUMERIC, candidates, is_free_text, names_of
from handrail.understanding.form import Form
from handrail.understanding.situation import Situation

_LETTERS = "ABCDEFGHKLMNPRSTVW"
_LONGEST = 80
_MOST_CHOICES = 12
_IMPLIES = 0.52
_MARGIN = 0.1


@dataclass
class Words:
    """For one input."""

    own: list[Any] = field(default_factory=list)
    """The values that the pack's examples and tests give it."""
    suggested: list[str] = field(default_factory=list)
    implying: dict[Any, list[str]] = field(default_factory=dict)
    """By choice, words for it that are none of its aliases."""


def vocabulary_of(
    suite: Suite, routine: str, form: Form, seeds: list[Request], teacher: Teacher, situation: Situation
) -> dict[tuple[str, ...], Words]:
    vocabulary = {}
    for names, spec in leaves(form.fields):
        own = [each.value for seed in seeds for each in seed.opening.mentions if names_in(each.path) == names]
        for text in _texts_about(suite, routine, names, spec):
            if is_free_text(spec):
                own.append(text)
            elif spec.type in ("text", *NUMERIC):
                own += [each.value for each in candidates(spec, text, situation) if not each.doubt]
        vocabulary[names] = known = Words(list(dict.fromkeys(own)))
        label = in_language(spec.description or spec.label or spec.ask, "en") or names[-1].replace("_", " ")
        if spec.choices:
            known.implying = dict(_implying(label, spec, teacher, situation))
        elif is_free_text(spec) or (spec.type == "text" and not own):
            shape = "" if is_free_text(spec) else f", which matches {spec.pattern}"
            known.suggested = _suggested(label + shape, spec, known.own, teacher)
    return vocabulary


def _texts_about(suite: Suite, routine: str, names: tuple[str, ...], spec: Input) -> Iterator[str]:
    for test in (case.dialogue for case in suite.cases if case.dialogue.routine == routine):
        for name, answers in test.answers.items():
            if tuple(key for key in name.split(".") if not key.isdigit()) == names:
                yield answers[-1]
    if spec.pattern and not is_free_text(spec):  # "A claim number looks like C1003."
        yield from (text for each in (spec.ask, spec.description, spec.invalid) for text in wordings(each))


def _suggested(label: str, spec: Input, own: list[str], teacher: Teacher) -> list[str]:
    """Any text is right as a value, since it is put into the request as one. It should only be varied."""
    english = [value for value in own if language_of(value) == "en"]
    models = sorted(english, key=lambda value: -sum(map(str.isalpha, value)))[:3] or [label]
    said = [teacher.another(label, model, letter) for letter, model in zip(_LETTERS, cycle(models))]
    said += [value for shown in (models, said[:3]) for value in teacher.more(label, shown)]
    found = list(own)
    for value in said:
        plain = len(value) <= _LONGEST and re.fullmatch(r"\w[^:;\"<>{}]*\w", value) and not has_chinese(value)
        fresh = keywords(value) - keywords(label, *found) and not any(each in value for each in found)
        stammers = len(words(value)) > 2 * len({word.text for word in words(value)})
        if plain and fresh and not stammers and spec.fits_pattern(value):
            found.append(value)
    return found[len(own) :]


def _implying(
    label: str, spec: Input, teacher: Teacher, situation: Situation
) -> Iterator[tuple[Any, list[str]]]:
    """The teacher must give a word for a choice, and the embedder find it nearest to that choice."""
    choices = spec.choices or {}
    english = {key: [n for n in names_of(key, choices[key]) if not has_chinese(n)] for key in choices}
    if len(choices) > _MOST_CHOICES or not all(english.values()):
        return
    for place, (key, names) in enumerate(english.items()):
        if len(names) < 2:  # the author saw no other way to say it
            continue
        said = teacher.more(f"{label} ({names[0]})", names[1:7])
        new = [
            word
            for word in dict.fromkeys(said)
            if 0 < len(words(word)) <= 2
            and word.replace(" ", "").isalpha()
            and not candidates(spec, word, situation)
        ]
        if new:
            nearness = np.array([situation.similarities(new, each).max(axis=1) for each in english.values()])
            rival = np.delete(nearness, place, axis=0).max(axis=0, initial=0)
            sure = (nearness[place] >= _IMPLIES) & (nearness[place] - rival >= _MARGIN)
            yield key, [word for word, kept in zip(new, sure, strict=True) if kept]
