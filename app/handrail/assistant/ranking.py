"""Ranks the routines that retrieval shortlisted.

The nearest example alone confuses routines on one subject, such as asking for leave and asking how much is
left. A ridge regression fitted on the shortlist's own passages learns what tells them apart, in about a
millisecond. Shared words count beside the vectors, since the embedder blurs names and jargon.
"""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from handrail.language.words import words
from handrail.memory.procedures import Neighbour

_SHORTLIST = 12
_PASSAGES_EACH = 24
_WORDS_WEIGHT = 0.4
_RIDGE = 0.5
_NEARNESS_WEIGHT = 0.5


@dataclass(frozen=True)
class Match:
    routine: str
    score: float
    nearness: float
    """The cosine of its nearest passage."""


def rank(message: str, vector: list[float], shortlist: Mapping[str, Neighbour]) -> list[Match]:
    routines = list(shortlist)[:_SHORTLIST]
    if not routines:
        return []
    query = np.array(vector)
    texts, rows, owners = [], [], []
    for index, routine in enumerate(routines):
        neighbour = shortlist[routine]
        for position in np.argsort(-(neighbour.vectors @ query))[:_PASSAGES_EACH]:
            texts.append(neighbour.texts[position])
            rows.append(neighbour.vectors[position])
            owners.append(index)
    vectors, labels = np.array(rows), np.eye(len(routines))[owners]
    terms = _term_weights([message, *texts])
    among = vectors @ vectors.T + _WORDS_WEIGHT * terms[1:] @ terms[1:].T
    to_query = vectors @ query + _WORDS_WEIGHT * terms[1:] @ terms[0]
    fitted = to_query @ np.linalg.solve(among + _RIDGE * np.eye(len(texts)), labels)
    nearness = (labels * (vectors @ query)[:, None]).max(axis=0)
    scores = fitted + _NEARNESS_WEIGHT * nearness
    return [Match(routines[i], float(scores[i]), float(nearness[i])) for i in np.argsort(-scores)]


@lru_cache(maxsize=4096)
def _terms(text: str) -> frozenset[str]:
    stems = [word.stem for word in words(text) if not word.text.isdigit()]
    return frozenset([*stems, *(f"{a} {b}" for a, b in pairwise(stems))])


def _term_weights(texts: list[str]) -> NDArray[np.float64]:
    """TF-IDF rows of unit length, over words and word pairs."""
    counts = Counter(term for text in texts for term in _terms(text))
    column = {term: index for index, term in enumerate(counts)}
    weights = np.zeros((len(texts), len(column)))
    for row, text in enumerate(texts):
        for term in _terms(text):
            weights[row, column[term]] = math.log(1 + len(texts) / counts[term]) * (0.5 if " " in term else 1)
    return np.asarray(weights / np.maximum(np.linalg.norm(weights, axis=1, keepdims=True), 1e-9))
