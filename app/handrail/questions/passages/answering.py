"""Answers with a section of the documents, offers the closest ones, or finds that none covers a question."""

from dataclasses import dataclass

import numpy as np

from handrail.documents.statements import statements
from handrail.documents.terms import terms
from handrail.exporting import markdown_text
from handrail.language.asking import named_things
from handrail.questions.passages.quoting import shown
from handrail.questions.passages.sections import Search, Section, closest_sections, finalists
from handrail.questions.passages.signs import Question
from handrail.questions.passages.weights import chance
from handrail.understanding import passage_check
from handrail.understanding.situation import Situation

# The chance that a section holds the answer.
SURE = 0.6
LIKELY = 0.4
WORTH_OFFERING = 0.12
_PAST_DOUBT = 0.9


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
    markdown: str
    citations: list[Citation]
    strength: float
    """The chance that its first section answers the question."""
    is_sure: bool

    @property
    def is_likely(self) -> bool:
        """Enough to come before a tool or a routine."""
        return self.strength >= LIKELY


def answer_from(message: str, search: Search, situation: Situation) -> Answer | None:
    """None when the documents don't cover it."""
    question = Question.of(message)
    candidates = finalists(question, search, situation) if terms(question.told) else []
    sections = closest_sections(candidates) if candidates else []
    chances = [chance(each.signs(question, situation)) for each in sections]
    if not sections or (strength := chances[0]) < WORTH_OFFERING:
        return None
    for section, likely in zip(sections, chances, strict=True):
        said = likely >= _PAST_DOUBT or passage_check.answers(section.titled, question.told, situation)
        if said is not False:
            if (said or likely >= SURE) and not _lacks_a_name(section, question):
                return _marked(section, max(likely, SURE))
            break
    return _offered(sections, min(strength, SURE))


def _lacks_a_name(section: Section, question: Question) -> bool:
    """The limit for "other cities" may or may not be Chicago's."""
    held = set(terms(f"{section.best.found.source} {section.titled}"))
    return any(held.isdisjoint(terms(each.text)) for each in named_things(question.asked))


def _marked(section: Section, strength: float) -> Answer:
    found = section.best.found
    statement = statements(found.text)[int(np.argmax(section.best.fits))]
    text = shown(section.passages, (found.text, statement))
    citation = _cited(section, found.text[statement.start : statement.end])
    return Answer(text.text, text.markdown, [citation], strength, is_sure=True)


def _offered(sections: list[Section], strength: float) -> Answer:
    """Each under its heading, which tells the reader whether it is on their subject at all."""
    parts = [(each.best.found.heading or each.best.found.source, shown(each.passages)) for each in sections]
    return Answer(
        "\n\n".join(f"{title}\n{each.text}" for title, each in parts),
        "\n\n".join(f"**{markdown_text(title)}**\n\n{each.markdown}" for title, each in parts),
        [_cited(each, "\n".join(each.passages)) for each in sections],
        strength,
        is_sure=False,
    )


def _cited(section: Section, quote: str) -> Citation:
    found = section.best.found
    return Citation(found.source, found.place, quote, "\n".join(section.passages))
