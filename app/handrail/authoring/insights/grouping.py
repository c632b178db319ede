"""Puts reports that mean the same together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from handrail.feedback.formats import Report

Embed = Callable[[Sequence[str]], list[list[float]]]
Vectors = NDArray[np.float32]

MOST_GROUPED = 1000
_ALIKE, _BATCH, _READ_LENGTH = 0.55, 32, 300


@dataclass(frozen=True)
class Group:
    reports: list[Report]
    texts: list[str]
    """Each wording once, the most typical first."""
    vectors: Vectors


def words_of(report: Report) -> str:
    return " ".join((report.request or report.comment or report.reply).split())


def embedded(texts: Sequence[str], embed: Embed) -> Vectors:
    batches = (
        [text[:_READ_LENGTH] for text in texts[at : at + _BATCH]] for at in range(0, len(texts), _BATCH)
    )
    return np.array([vector for batch in batches for vector in embed(batch)], np.float32)


def grouped(reports: Sequence[Report], embed: Embed) -> list[Group]:
    """The first `MOST_GROUPED` wordings, in groups that are alike on average. The largest comes first."""
    by_text: dict[str, list[Report]] = {}
    for report in reports:
        by_text.setdefault(words_of(report), []).append(report)
    texts = list(filter(None, by_text))[:MOST_GROUPED]
    if not texts:
        return []
    vectors, groups = embedded(texts, embed), []
    for cluster in _joined(vectors):
        members = [cluster[at] for at in np.argsort(-vectors[cluster] @ vectors[cluster].sum(axis=0))]
        own = [texts[at] for at in members]
        groups.append(Group([report for text in own for report in by_text[text]], own, vectors[members]))
    return sorted(groups, key=lambda each: -len(each.reports))


def _joined(vectors: Vectors) -> list[list[int]]:
    clusters, alike = [[at] for at in range(len(vectors))], vectors @ vectors.T
    np.fill_diagonal(alike, -np.inf)
    while alike.max() >= _ALIKE:
        kept, gone = divmod(int(alike.argmax()), len(alike))
        sizes = len(clusters[kept]), len(clusters[gone])
        alike[kept] = alike[:, kept] = (alike[kept] * sizes[0] + alike[gone] * sizes[1]) / sum(sizes)
        alike[gone] = alike[:, gone] = -np.inf
        clusters[kept], clusters[gone] = clusters[kept] + clusters[gone], []
    return [each for each in clusters if each]
