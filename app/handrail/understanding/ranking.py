"""Ranks the routines that retrieval shortlisted.

The nearest example alone confuses routines on one subject, such as asking for leave and asking how much is
left. A ridge regression fitted on the shortlist's own passages learns what tells them apart.
Shared words count beside the vectors, since the embedder blurs names and jargon.
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from handrail import __version__, language
from handrail.language.asking import opens_as_question
from handrail.language.dates import find_dates
from handrail.language.folding import Span
from handrail.language.months import find_months
from handrail.language.numbers import find_numbers
from handrail.language.units import unit_of
from handrail.language.words import overlaps, words
from handrail.memory.procedures import Neighbour
from handrail.memory.term_file import Terms

_SHORTLIST = 16
_PASSAGES_EACH = 32
_UNSEEN_WEIGHT = 0.55
_ANY_DAY = date(2000, 1, 1)
_CODE_WEIGHT = 0.3
_RIDGE = 0.5
_NEARNESS_WEIGHT = 0.5


@dataclass(frozen=True)
class Match:
    routine: str
    score: float
    nearness: float
    """The cosine of its nearest request."""
    shares_words: bool
    has_code: bool


def rank(
    message: str,
    vector: list[float],
    shortlist: Mapping[str, Neighbour],
    coded: set[str],
    terms_of: Callable[[str], Terms],
) -> list[Match]:
    """`coded`: the routines with an input whose pattern something in the message fits."""
    routines = [key for place, key in enumerate(shortlist) if place < _SHORTLIST or key in coded]
    query = np.array(vector)
    chosen = [
        (index, neighbour.passages[position], neighbour.vectors[position])
        for index, neighbour in enumerate(shortlist[routine] for routine in routines)
        for position in np.argsort(-(neighbour.vectors @ query))[:_PASSAGES_EACH]
    ]
    owners, passages, rows = zip(*chosen, strict=True)
    vectors, labels = np.array(rows, np.float64), np.eye(len(routines))[list(owners)]
    own, theirs = find_terms(message), [terms_of(passage.text) for passage in passages]
    shared = _shared_term_weights([own, *theirs])
    likeness = shared @ shared.T
    np.fill_diagonal(likeness, 1)
    among, to_query = vectors @ vectors.T + likeness[1:, 1:], vectors @ query + likeness[0, 1:]
    fitted = to_query @ np.linalg.solve(among + _RIDGE * np.eye(len(passages)), labels)
    cosines = (vectors @ query) * [passage.is_request for passage in passages]
    nearness = (labels * cosines[:, None]).max(axis=0)
    has_code = np.array([routine in coded for routine in routines])
    scores = fitted + _NEARNESS_WEIGHT * nearness + _CODE_WEIGHT * has_code
    said = {term for term, weight in own.items() if weight == 1 and term != "@question"}
    sharing = {owner for owner, each in zip(owners, theirs, strict=True) if said & each.keys()}
    return [
        Match(routines[i], float(scores[i]), float(nearness[i]), i in sharing, bool(has_code[i]))
        for i in np.argsort(-scores)
    ]


def finder_id() -> str:
    """Changes whenever `find_terms` may have, in a checkout too."""
    sources = [Path(__file__), *Path(language.__file__).parent.glob("*.py")]
    return f"{__version__} {max((path.stat().st_mtime_ns for path in sources if path.exists()), default=0)}"


def find_terms(text: str) -> Terms:
    """Words and word pairs. A value counts as its kind: that it is an amount matters, not which."""
    dates = find_dates(text, _ANY_DAY, "en")
    months, numbers = find_months(text, _ANY_DAY, "en"), find_numbers(text, _ANY_DAY, "en")
    kinds = ["@date" if each.range_id is None else "@range" for each in dates] + ["@month"] * len(months)
    kinds += ["@money" if each.currencies else f"@{unit_of(each.unit)}" for each in numbers]
    kinds += ["@question"] * opens_as_question(text)
    values: list[Span] = [*dates, *months, *numbers]
    rest = [word for word in words(text) if not word.text.isdigit() and not overlaps(word, values)]
    pairs = {f"{a.stem} {b.stem}": 0.5 for a, b in pairwise(rest)}
    return pairs | {word.stem: 1.0 if word.meaningful else 0.4 for word in rest} | dict.fromkeys(kinds, 1.0)


def _shared_term_weights(rows: list[Terms]) -> NDArray[np.float64]:
    """TF-IDF rows, the message's first. Words that no passage has weigh less: most are chatter.

    Most terms are in one text only. They count in its length, but get no column: those would take megabytes.
    """
    counts = Counter(term for row in rows[1:] for term in row)
    column = {term: index for index, term in enumerate({**counts, **rows[0]})}
    rarities = np.array([math.log(1 + (len(rows) - 1) / max(counts[term], 1)) for term in column])
    rarities[len(counts) :] *= _UNSEEN_WEIGHT
    in_row = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    in_column = np.array([column[term] for row in rows for term in row], np.intp)
    values = np.array([weight for row in rows for weight in row.values()]) * rarities[in_column]
    values /= np.maximum(np.sqrt(np.bincount(in_row, values**2)), 1e-9)[in_row]
    is_shared = np.bincount(in_column)[in_column] > 1
    kept, places = np.unique(in_column[is_shared], return_inverse=True)
    weights = np.zeros((len(rows), len(kept)))
    weights[in_row[is_shared], places] = values[is_shared]
    return weights
