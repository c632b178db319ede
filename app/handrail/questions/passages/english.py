"""Picks the statement that answers an English question, with the embedder that reads only English.

It knows far more paraphrases than the multilingual one, so the language model need not restate the question.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from handrail.documents.relevance import Query, Vectors
from handrail.executor.interface import EmbeddingEnglish, ExecutorError
from handrail.questions.passages.evidence import Candidate, Pick, stray_word, stray_words, without
from handrail.understanding.situation import Situation

_PLAIN_LETTERS = 0.9
_COMMON_WORD = re.compile(r"(?i)\b(?:the|and|are|you|must|with|from)\b")
_WHETHER_ANY = re.compile(r"(?i)\b(?:(?:is|are) there|do (?:we|you) (?:get|have|offer))\b")
"""Such a question names one thing, and a text about something like it is no answer."""
_ASKS_FOR_FIGURE = re.compile(
    r"(?i)\bhow (?:much|many|long|often)\b|\bwhat\b.*\b(?:rate|limit|allowance|cap|price|fee|cost)\b"
)
_FIGURE = re.compile(
    r"(?i)\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|half|once|twice|free|every|no)\b"
)
_NO_FIGURE = 0.08
_GREATEST_LEAD = 0.25
_LONE_LEAD = 0.1

# A logistic regression on the questions of benchmarks/documents.py.
_BASE = -2.2
_SIMILARITY = 3.9
_LEAD = 9.8
_STRAY_WORD = -9.6
_REWORDED = 5.0
_ASKS_WHETHER_ANY = -2.0


def is_english(text: str) -> bool:
    """As far as its letters tell."""
    letters = [character for character in text if character.isalpha()]
    return sum(map(str.isascii, letters)) >= _PLAIN_LETTERS * len(letters)


def english_pick(query: Query, ranked: Sequence[Candidate], situation: Situation) -> Pick | None:
    """None without that embedder, or when the question or the documents are in another language."""
    readable = [each for each in ranked if is_english(each.text)]
    if not is_english(query.text) or not any(_COMMON_WORD.search(each.text) for each in readable):
        return None
    vectors = _embedded([query.text, *(each.text for each in readable)], situation)
    if vectors is None:
        return None
    asked, *stated = vectors
    reranked = [
        replace(each, vector=vector, relevance=float(vector @ asked))
        for each, vector in zip(readable, stated, strict=True)
    ]
    wants_figure = bool(_ASKS_FOR_FIGURE.search(query.text))
    reranked.sort(
        key=lambda each: _NO_FIGURE * (wants_figure and not _FIGURE.search(each.text)) - each.relevance
    )
    evidence = _evidence(query, reranked, situation)
    return Pick(reranked[0], reranked, _BASE + sum(weight * value for weight, value in evidence))


def _evidence(query: Query, ranked: list[Candidate], situation: Situation) -> list[tuple[float, float]]:
    best = ranked[0]
    leads = (best.relevance - each.relevance for each in ranked if each.found.text != best.found.text)
    return [
        (_SIMILARITY, best.relevance),
        (_LEAD, min(_GREATEST_LEAD, next(leads, _LONE_LEAD))),
        (_STRAY_WORD, stray_word(query, best, situation)),
        (_REWORDED, _reworded(query.text, best, situation)),
        (_ASKS_WHETHER_ANY, bool(_WHETHER_ANY.match(query.text))),
    ]


def _reworded(question: str, candidate: Candidate, situation: Situation) -> float:
    """What the words that the passage lacks do to the similarity: a synonym adds, a new subject doesn't."""
    shortened = [without(word, question) for word in stray_words(question, candidate)]
    vectors = _embedded(shortened, situation) if shortened else None
    return 0 if vectors is None else float((candidate.relevance - vectors @ candidate.vector).sum())


def _embedded(texts: list[str], situation: Situation) -> Vectors | None:
    executor = situation.executor
    try:
        vectors = executor.embed_english(texts) if isinstance(executor, EmbeddingEnglish) else None
    except ExecutorError as error:
        situation.on_model_error(str(error))
        return None
    return None if vectors is None else np.array(vectors, np.float32)
