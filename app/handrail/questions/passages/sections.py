"""The sections that come closest to a question: each a passage, with as much around it as fits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from handrail.documents.blocks import width
from handrail.memory.documents import Found
from handrail.questions.passages.signs import Candidate, Question, Signs, in_english, measured, stray_word
from handrail.questions.passages.weights import ranked
from handrail.understanding.situation import Situation

Search = Callable[[str], Sequence[Found]]

_FINALISTS = 16
_SECTION_WIDTH = 850
_MOST_SECTIONS = 2


@dataclass(frozen=True)
class Section:
    best: Candidate
    passages: list[str]
    """In the document's order."""
    share: float
    """The chance that it is the best of all that were found."""

    @property
    def titled(self) -> str:
        return f"{self.best.found.heading}: {' '.join(self.passages)}".removeprefix(": ")

    def signs(self, question: Question, situation: Situation) -> Signs:
        stray = stray_word(question, self.titled, situation)
        return {**self.best.signs, "share": self.share, "stray_word": stray}


def finalists(question: Question, search: Search, situation: Situation) -> list[Candidate]:
    wordings = dict.fromkeys([question.told, question.asked])
    found = list(dict.fromkeys(each for text in wordings for each in search(text)))
    if not found:
        return []
    best = [each for each, _ in ranked(measured(question, found, situation))[:_FINALISTS]]
    return in_english(question, best, situation) or best


def closest_sections(candidates: Sequence[Candidate]) -> list[Section]:
    order = ranked(candidates)
    shares = {each.found.text: share for each, share in reversed(order)}
    sections: list[Section] = []
    shown: set[str] = set()
    for candidate, _ in order:
        if candidate.found.text not in shown and len(sections) < _MOST_SECTIONS:
            passages = _widened(candidate.found, shares, shown)
            sections.append(Section(candidate, passages, sum(shares.get(each, 0) for each in passages)))
            shown.update(passages)
    return sections


def _widened(found: Found, shares: Mapping[str, float], shown: set[str]) -> list[str]:
    """A rule's conditions and exceptions mostly follow it, so what comes after wins a tie."""
    kept = [found.text]
    for text in sorted([found.after, found.before], key=lambda each: -shares.get(each, 0)):
        if text and text not in shown and width("".join([*kept, text])) <= _SECTION_WIDTH:
            kept.append(text)
    return [text for text in dict.fromkeys([found.before, found.text, found.after]) if text in kept]
