"""What can be measured of how a passage fits a question. `weights.py` says how much each sign counts."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

import numpy as np

from handrail.documents.cutting import HEADING_BORDER
from handrail.documents.relevance import Query, Vectors, centre, embedded_texts
from handrail.documents.terms import terms
from handrail.executor.interface import EmbeddingEnglish, ExecutorError
from handrail.language import asking
from handrail.language.clauses import sentences
from handrail.language.words import has_chinese, words
from handrail.memory.documents import Found
from handrail.understanding.situation import Situation

Signs = Mapping[str, float]
Embed = Callable[[Sequence[str]], Sequence[Sequence[float]]]

_LONGEST = 1200
_PLAIN_LETTERS = 0.9
_MOST_STRAYS = 8


@dataclass(frozen=True)
class Question:
    told: str
    """The whole message, with its story."""
    asked: str
    """Its sentences that ask."""

    @classmethod
    def of(cls, message: str) -> "Question":
        told = " ".join(message.split())[-_LONGEST:]
        parts = (told[each.start : each.end] for each in sentences(told))
        asked = " ".join(part for part in parts if asking.holds_a_question(part))
        return cls(told, asked if terms(asked) else told)


@dataclass(frozen=True)
class Candidate:
    found: Found
    signs: Signs
    fits: Sequence[float]
    """For each of its statements."""


def measured(question: Question, found: Sequence[Found], situation: Situation) -> list[Candidate]:
    """By shared words and the multilingual embedder. The first of `found` must be for the whole message."""
    embed, rarity = situation.executor.embed, found[0].rarity
    asked, told = (
        Query(text, _vectors([text], embed)[0], {term: rarity.get(term, 0.5) for term in terms(text)})
        for text in (question.asked, question.told)
    )
    unknown = sum(each == 1 for each in asked.rarity.values()) / (len(asked.rarity) or 1)
    candidates = []
    for each in found:
        texts = embedded_texts(each.heading, each.text)
        vectors = _vectors(texts, embed) if each.vectors is None else each.vectors
        worded = f"{PurePosixPath(each.source).stem} {each.heading} {each.text}"
        signs = {
            "asked_words": asked.share_in(worded),
            "told_words": told.share_in(worded),
            "unknown_words": unknown,
            "asked_meaning": float((vectors @ asked.vector).max()),
            "told_meaning": float((vectors @ told.vector).max()),
            "whole_meaning": float(centre(vectors) @ told.vector),
            "length": math.log1p(len(each.text) / 100),
            "same_script": float(has_chinese(each.text) == has_chinese(question.told)),
        }
        fits = vectors @ (asked.vector + told.vector) + [told.share_in(text) for text in texts]
        candidates.append(Candidate(each, signs, fits.tolist()))
    return candidates


def in_english(question: Question, candidates: Sequence[Candidate], situation: Situation) -> list[Candidate]:
    """Measured again by the English embedder, which knows far more paraphrases. Empty where it can't help."""
    executor = situation.executor
    readable = [each for each in candidates if _is_english(each.found.text)]
    if not (isinstance(executor, EmbeddingEnglish) and _is_english(question.told)):
        return []
    if not readable or readable[0] is not candidates[0]:
        return []
    groups = [
        [_title(each.found), _whole(each.found), *embedded_texts(each.found.heading, each.found.text)]
        for each in readable
    ]
    try:
        made = executor.embed_english([question.asked, question.told, *(t for each in groups for t in each)])
    except ExecutorError as error:
        situation.on_model_error(str(error))
        return []
    if made is None:
        return []
    starts = np.cumsum([2, *map(len, groups[:-1])])
    (asked, told), *of_each = np.split(np.array(made, np.float32), starts)
    remeasured = []
    for each, vectors in zip(readable, of_each, strict=True):
        title, whole, statements = vectors[0], vectors[1], vectors[2:]
        signs = {
            "asked_english": float((statements @ asked).max()),
            "told_english": float((statements @ told).max()),
            "whole_english": float(whole @ told),
            "title_english": float(title @ told),
        }
        fits = statements @ (asked + told) + np.array(each.fits) / 2
        remeasured.append(replace(each, signs={**each.signs, **signs}, fits=fits.tolist()))
    return remeasured


def stray_word(question: Question, text: str, situation: Situation) -> float:
    """How much of what is asked rests on one word with no counterpart in the text, as "adoption" may."""
    held, asked = set(terms(text)), question.asked
    strays = [word for word in _content_words(asked) if held.isdisjoint(terms(word))][:_MOST_STRAYS]
    if not strays:
        return 0
    shortened = [re.sub(re.escape(word), "", asked, flags=re.IGNORECASE) for word in strays]
    lost = 1 - situation.similarities(shortened, [asked])[:, 0]
    return float(lost.max())


def _content_words(text: str) -> list[str]:
    english = [word.text for word in words(text) if word.meaningful and re.fullmatch(r"[a-z]\S+", word.text)]
    return list(dict.fromkeys([*english, *filter(has_chinese, terms(text))]))


def _title(found: Found) -> str:
    return found.heading.replace(HEADING_BORDER, ": ") or PurePosixPath(found.source).stem


def _whole(found: Found) -> str:
    return f"{found.heading.replace(HEADING_BORDER, ': ')}: {found.text}".removeprefix(": ")


def _vectors(texts: Sequence[str], embed: Embed) -> Vectors:
    return np.array(embed(texts), np.float32)


def _is_english(text: str) -> bool:
    """As far as its letters tell."""
    letters = [character for character in text if character.isalpha()]
    return sum(map(str.isascii, letters)) >= _PLAIN_LETTERS * len(letters)
