"""Weighs the best statements, and quotes those that answer."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from handrail.documents.relevance import Query
from handrail.documents.terms import terms
from handrail.language.words import has_chinese
from handrail.memory.documents import Found
from handrail.questions.passages.english import english_pick, is_english
from handrail.questions.passages.evidence import Candidate, Pick, candidates, prior_odds, query_of
from handrail.questions.passages.quoting import excerpt
from handrail.questions.passages.restating import restated
from handrail.questions.passages.verdict import model_odds
from handrail.understanding.situation import Situation

Search = Callable[[str], Sequence[Found]]

_QUESTION_LENGTH = 400
_CONTENDERS = 3
_CLOSE_BEHIND = 0.1
_TRANSLATION = 0.75
"""Two statements in different languages that are this similar say the same."""

# Log odds.
_HOPELESS = -2.0
_ENOUGH = 0.6
_CONVINCING = 1.0
_CERTAIN = 2.5
_CLOSE_CALL = 1.0
_LEANING_TO_YES = 0.5
_VERDICT_WEIGHT = 2.0


@dataclass(frozen=True)
class Citation:
    source: str
    place: str
    quote: str
    """Exactly as it stands in the passage."""
    passage: str


@dataclass(frozen=True)
class Answer:
    text: str
    citations: list[Citation]
    strength: float
    """Roughly the chance that the quotation answers the question: always over a half."""


def answer_from(
    question: str,
    found: Sequence[Found],
    situation: Situation,
    search: Search | None = None,
) -> Answer | None:
    """None when the passages don't say. With `search`, a doubtful question is looked up in other words."""
    question = " ".join(question.split())[-_QUESTION_LENGTH:]
    if not found or not terms(question):
        return None
    asked = query_of(question, found, situation)
    ranked = candidates(asked, found, situation)
    weighed = []
    if english := english_pick(asked, ranked, situation):
        weighed.append(_settled(english, question, situation))
    if not english or not is_english(_in_language_of(question, ranked[0], ranked).text):
        weighed.append(_in_any_language(asked, ranked, found, situation, search))
    odds, best = max(weighed, key=lambda each: each[0])
    if odds <= 0:
        return None
    shown, passage = excerpt(best.candidate, best.ranked), best.candidate.found
    citation = Citation(passage.source, passage.place, shown.quote, passage.text)
    return Answer(shown.text, [citation], 1 / (1 + math.exp(-odds)))


def _settled(pick: Pick, question: str, situation: Situation) -> tuple[float, Pick]:
    """The English embedder's pick and its log odds. Only a close call goes to the language model."""
    said = model_odds(pick.candidate.text, question, situation) if abs(pick.prior) < _CLOSE_CALL else None
    return pick.prior + (said or 0), pick


def _in_any_language(
    asked: Query, ranked: list[Candidate], found: Sequence[Found], situation: Situation, search: Search | None
) -> tuple[float, Pick]:
    """The multilingual embedder's pick and its log odds. It needs more of the language model's help."""
    verdict = cache(lambda statement: model_odds(statement, asked.text, situation))

    def odds_of(pick: Pick) -> float:
        said = verdict(pick.candidate.text) if _HOPELESS < pick.prior < _CERTAIN else None
        return pick.prior + (0 if said is None else _VERDICT_WEIGHT * (said - _LEANING_TO_YES))

    picks = [_best(asked, ranked, situation)]
    doubtful = picks[0].prior > _HOPELESS and odds_of(picks[0]) < _CONVINCING
    if (
        doubtful
        and (title := restated(asked.text, situation))
        and (again := search(title) if search else found)
    ):
        reranked = candidates(query_of(title, again, situation), again, situation)
        picks.append(_best(asked, reranked, situation))
    best = max(picks, key=odds_of)
    return (odds_of(best) if odds_of(best) >= _ENOUGH else -math.inf), best


def _best(asked: Query, ranked: list[Candidate], situation: Situation) -> Pick:
    """Whatever wording ranked the statements, each is held to the question as it was asked."""
    picks = [
        Pick(each, ranked, prior_odds(asked, each, ranked, situation))
        for each in _contenders(asked.text, ranked)
    ]
    return max(picks, key=lambda pick: pick.prior)


def _contenders(question: str, ranked: list[Candidate]) -> list[Candidate]:
    """The best statement of each passage that is near the top."""
    best: dict[str, Candidate] = {}
    for candidate in ranked:
        if len(best) == _CONTENDERS or candidate.relevance < ranked[0].relevance - _CLOSE_BEHIND:
            break
        candidate = _in_language_of(question, candidate, ranked)
        best.setdefault(candidate.found.text, candidate)
    return list(best.values())


def _in_language_of(question: str, candidate: Candidate, ranked: list[Candidate]) -> Candidate:
    """The same statement in the question's language, if the documents have it."""
    similarities = {
        each: float(each.vector @ candidate.vector)
        for each in ranked
        if has_chinese(each.text) == has_chinese(question) != has_chinese(candidate.text)
    }
    twins = [each for each, similarity in similarities.items() if similarity > _TRANSLATION]
    return max(twins, key=lambda each: similarities[each], default=candidate)
