"""What the embedder and the wording say about whether a statement answers a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from handrail.documents.relevance import Query, Vectors, embedded_texts, in_context, relevance
from handrail.documents.statements import Statement, statements
from handrail.documents.terms import terms
from handrail.language.words import has_chinese, words
from handrail.memory.documents import Found
from handrail.understanding.situation import Situation

_MOST_WORDS = 12
_UNRELATED = 0.3
_SYNONYMOUS = 0.8

# A logistic regression on the questions of benchmarks/documents.py.
_BASE = -2.3
_RELEVANCE = 3.9
_LEAD = 6.9
_STRAY_WORD = -9.6
_OTHER_CHARACTERS = -1.7


@dataclass(frozen=True, eq=False)
class Candidate:
    found: Found
    statement: Statement
    vector: Vectors
    relevance: float

    @property
    def text(self) -> str:
        return in_context(self.found.heading, self.statement)

    @property
    def passage(self) -> str:
        return f"{self.found.heading} {self.found.text}"


@dataclass(frozen=True)
class Pick:
    """The best statement for one wording of the question."""

    candidate: Candidate
    ranked: list[Candidate]
    prior: float
    """The log odds that it answers, before the language model is asked."""


def query_of(question: str, found: Sequence[Found], situation: Situation) -> Query:
    vector = np.array(situation.executor.embed([question])[0], np.float32)
    return Query(question, vector, {term: found[0].rarity.get(term, 0.5) for term in terms(question)})


def candidates(query: Query, found: Sequence[Found], situation: Situation) -> list[Candidate]:
    """Every statement of the passages, the most relevant first."""
    ranked = []
    for each in found:
        vectors = each.vectors
        if vectors is None:
            vectors = np.array(situation.executor.embed(embedded_texts(each.heading, each.text)), np.float32)
        fits = relevance(query, each.heading, each.text, vectors)
        ranked += [
            Candidate(each, *parts) for parts in zip(statements(each.text), vectors, fits, strict=True)
        ]
    return sorted(ranked, key=lambda candidate: -candidate.relevance)


def prior_odds(query: Query, candidate: Candidate, ranked: list[Candidate], situation: Situation) -> float:
    """The log odds that it answers, before the language model is asked."""
    odds = _BASE + _RELEVANCE * candidate.relevance + _LEAD * _lead(candidate, ranked)
    if has_chinese(query.text) and has_chinese(candidate.text):
        # The embedder finds any two Chinese texts alike, but a true paraphrase shares more characters.
        odds += _OTHER_CHARACTERS * (1 - query.share_in(candidate.passage))
    return odds + _STRAY_WORD * stray_word(query, candidate, situation)


def _lead(candidate: Candidate, ranked: list[Candidate]) -> float:
    """Over the other passages. Where nothing answers, several are about equally near."""
    best = {each.found.text: each.relevance for each in reversed(ranked)}
    others = sorted((fit for text, fit in best.items() if text != candidate.found.text), reverse=True)[:4]
    return min(0.3, candidate.relevance - float(np.mean(others))) if others else 0.1


def stray_words(question: str, candidate: Candidate) -> list[str]:
    """The question's words that the passage lacks."""
    held = set(terms(candidate.passage))
    return [word for word in _content_words(question) if held.isdisjoint(terms(word))][:_MOST_WORDS]


def stray_word(query: Query, candidate: Candidate, situation: Situation) -> float:
    """How much of the question's meaning rests on one word that has no counterpart in the text."""
    strays, statement = stray_words(query.text, candidate), candidate.text
    if not strays:
        return 0
    shortened = np.array(situation.executor.embed([without(word, query.text) for word in strays]))
    nearest = situation.similarities(strays, _content_words(statement) or [statement]).max(axis=1)
    unmatched = np.clip((_SYNONYMOUS - nearest) / (_SYNONYMOUS - _UNRELATED), 0, 1)
    return float(((1 - shortened @ query.vector) * unmatched).max())


def _content_words(text: str) -> list[str]:
    english = [word.text for word in words(text) if word.meaningful and re.fullmatch(r"[a-z]\S+", word.text)]
    return list(dict.fromkeys([*english, *filter(has_chinese, terms(text))]))


def without(word: str, text: str) -> str:
    pattern = word if has_chinese(word) else rf"(?a)\b{re.escape(word)}\b"
    return " ".join(re.sub(pattern, "", text, flags=re.IGNORECASE).split())
