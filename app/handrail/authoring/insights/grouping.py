"""Puts reports that mean the same together."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from handrail.executor.interface import EmbeddingEnglish, Executor
from handrail.feedback.formats import Report
from handrail.language.words import has_chinese

Embed = Callable[[Sequence[str]], list[list[float]]]
Vectors = NDArray[np.float32]

MOST_GROUPED = 1000
_ALIKE, _BATCH, _READ_LENGTH = 0.62, 32, 300


@dataclass(frozen=True)
class Group:
    reports: list[Report]
    texts: list[str]
    """Each wording once, the most typical first."""
    vectors: Vectors
    meant: str
    """The routine that they all name as the one that they wanted."""


def words_of(report: Report) -> str:
    return " ".join((report.request or report.comment or report.reply).split())


def embedded(texts: Sequence[str], embed: Embed) -> Vectors:
    batches = (
        [text[:_READ_LENGTH] for text in texts[at : at + _BATCH]] for at in range(0, len(texts), _BATCH)
    )
    return np.array([vector for batch in batches for vector in embed(batch)], np.float32)


def embedder_for(reports: Sequence[Report], executor: Executor) -> Embed:
    """The English one tells near requests apart better."""
    is_english = not any(has_chinese(words_of(each)) for each in reports)
    if is_english and isinstance(executor, EmbeddingEnglish) and executor.embed_english(["a"]):
        return lambda texts: executor.embed_english(texts) or []
    return executor.embed


def grouped(reports: Sequence[Report], embed: Embed) -> list[Group]:
    """The first `MOST_GROUPED` wordings, in groups that are alike on average. The largest comes first."""
    by_text: dict[str, list[Report]] = {}
    for report in reports:
        by_text.setdefault(words_of(report), []).append(report)
    texts = list(filter(None, by_text))[:MOST_GROUPED]
    if not texts:
        return []
    vectors, groups = embedded(texts, embed), []
    meant = np.array([commonest(each.meant for each in by_text[text] if each.meant) for text in texts])
    alike = np.where(meant[:, None] == meant, np.where(meant != "", 1, vectors @ vectors.T), -1)
    for cluster in _joined(alike):
        members = [cluster[at] for at in np.argsort(-vectors[cluster] @ vectors[cluster].sum(axis=0))]
        own = [texts[at] for at in members]
        told = [report for text in own for report in by_text[text]]
        groups.append(Group(told, own, vectors[members], str(meant[members[0]])))
    return sorted(groups, key=lambda each: -len(each.reports))


def commonest(names: Iterable[str]) -> str:
    return next((name for name, _ in Counter(names).most_common(1)), "")


def _joined(alike: Vectors) -> list[list[int]]:
    clusters = [[at] for at in range(len(alike))]
    np.fill_diagonal(alike, -np.inf)
    while alike.max() >= _ALIKE:
        kept, gone = divmod(int(alike.argmax()), len(alike))
        sizes = len(clusters[kept]), len(clusters[gone])
        alike[kept] = alike[:, kept] = (alike[kept] * sizes[0] + alike[gone] * sizes[1]) / sum(sizes)
        alike[gone] = alike[:, gone] = -np.inf
        clusters[kept], clusters[gone] = clusters[kept] + clusters[gone], []
    return [each for each in clusters if each]
