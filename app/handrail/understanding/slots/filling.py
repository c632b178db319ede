"""One request being read against one tool: what is settled, and how words tie a value to a slot."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from handrail.language.folding import Span
from handrail.language.words import (
    CALENDAR_WORDS,
    Stretch,
    Word,
    has_chinese,
    is_negated,
    keywords,
    overlaps,
    words,
)
from handrail.memory.tool_text import text_of
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.candidates import Candidate, proper_nouns
from handrail.understanding.situation import Situation
from handrail.understanding.slots.slot import Slot

_CLAUSE_END = re.compile(r"[,;!?，。；？！\n]|\.(?!\w)|\b(?:and|but|while)\b|和")
_QUOTED = re.compile(
    r"(?<![A-Za-z0-9])'(\S(?:[^'\n]|(?<=\w)'(?=\w)){0,400}?)'(?![A-Za-z0-9])|\"([^\"\n]{1,400})\""
    r"|[“‘「《]([^“‘「《\n]{1,400}?)[”’」》](?![a-z])"
)
_FROM_NAMES = ("from", "origin", "source", "start", "departure", "base", "initial", "begin", "出发")
_TO_NAMES = ("to", "destination", "target", "end", "arrival", "final", "recipient", "目的")
_LOW_NAMES = ("min", "minimum", "least", "lower", "above", "over")
_HIGH_NAMES = ("max", "maximum", "most", "upper", "below", "under", "limit", "budget")
_GAP = r"(?: (?:the|an?|years?|\w+ of))? ?$"
_LEADS = (
    (_FROM_NAMES, _TO_NAMES, re.compile(rf"(?:\b(?:from|between|since|start\w* (?:at|with|in))|从){_GAP}")),
    (_TO_NAMES, _FROM_NAMES, re.compile(rf"(?:\b(?<!up )(?:to|into|until)|[去到往至]){_GAP}")),
    (
        _LOW_NAMES,
        _HIGH_NAMES,
        re.compile(
            r"(?:(?<!no )(?<!not )\b(?:over|above|at least|(?:more|greater) than)|至少|(?<!不)超过) ?$"
        ),
    ),
    (
        _HIGH_NAMES,
        _LOW_NAMES,
        re.compile(
            r"(?:\b(?:under|below|at most|up to|within|(?:less|fewer|not? more) than)|不超过|低于) ?$"
        ),
    ),
)
_LEFT_OUT = re.compile(
    r"(?:\b(?:exclud\w+|ignor\w+|leav\w+ out|omit\w*|without|except|apart from|other than)(?: \w+){0,2}"
    r"|(?:\bnot|n['’]t|\bnever)(?: (?:yet|been|be|being|already|count|include|the|any))*|\bnon-?|\byet to be"
    r"|\b(?:waiting|still|needs?) to be|不含|不包括|不算|除了?|[未没非]被?) ?$",
    re.IGNORECASE,
)
_LATIN_NAME = re.compile(r"\b[A-Z][a-z]+(?: [A-Z][a-z]+)*\b", re.ASCII)
_OWNER = re.compile(r"\b(?:is|was|are|what['’]?s|who['’]?s) ([a-z]+(?: [a-z]+)?)['’]s\b")
_NO_NAME = keywords("today tomorrow yesterday week month year last next everyone anyone someone")
_REACH = 5
_COMMON_START = 5


class Filling:
    def __init__(self, request: str, tool: ToolSpec, slots: list[Slot], situation: Situation) -> None:
        self.request, self.tool, self.slots, self.situation = request, tool, slots, situation
        self.values: dict[Slot, Any] = {}
        self.sources: dict[Slot, list[Stretch]] = {}
        self.used: list[Stretch] = []
        self._closed: set[Slot] = set()
        self.words = words(request)

    def open(self, *kinds: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.kind in kinds and slot not in self._closed]

    def close(self, *slots: Slot) -> None:
        """Nothing more is tried for them."""
        self._closed.update(slots)

    def take(self, slot: Slot, value: Any, *spans: Span) -> None:
        self.values[slot] = value
        self.sources[slot] = [Stretch(span.start, span.end) for span in spans]
        self.used += self.sources[slot]
        self.close(slot)

    def within(self, part: Span, slots: list[Slot]) -> "Filling":
        """A part of the request, to be read against other slots."""
        inner = Filling(self.request[part.start : part.end], self.tool, slots, self.situation)
        inner.used = [Stretch(each.start - part.start, each.end - part.start) for each in self.used]
        return inner

    def is_free(self, span: Span) -> bool:
        return not overlaps(span, self.used)

    def is_denied(self, span: Span) -> bool:
        before = self.request[max(0, span.start - 40) : span.start]
        return is_negated(self.request, span) or _LEFT_OUT.search(before) is not None

    def candidate(self, start: int, end: int) -> Candidate:
        return Candidate(start, end, self.request[start:end], self.request[start:end])

    @cached_property
    def subject(self) -> set[str]:
        """The words of the tool's name: they say what is wanted, rather than giving a value."""
        return keywords(text_of(self.tool).name)

    @cached_property
    def quoted(self) -> list[Candidate]:
        return [self.candidate(*match.span(match.lastindex or 0)) for match in _QUOTED.finditer(self.request)]

    def names(self, known: Iterable[str] = ()) -> list[Candidate]:
        """The unused proper nouns. Without capitals, only an owner is one: "what is ada's title"."""
        if has_chinese(self.request):
            found = [self.candidate(*match.span()) for match in _LATIN_NAME.finditer(self.request)]
        else:
            found = proper_nouns(self.request, CALENDAR_WORDS | set(known))
        if not found:
            owners = (self.candidate(*match.span(1)) for match in _OWNER.finditer(self.request))
            common = {*known, *CALENDAR_WORDS, *_NO_NAME}
            found = [
                each
                for each in owners
                if all(word.meaningful and word.stem not in common for word in words(each.text))
            ]
        return [each for each in found if self.is_free(each)]

    def cue(self, slot: Slot, span: Span, rivals: Sequence[Slot], others: Iterable[Span] = ()) -> float:
        """How strongly the nearby words point to the slot: about 2 for its name right beside the value."""
        before, after = map(_terms, self._surroundings(span, others))
        weights = sorted(
            (
                self._telling(slot, term, rivals) * 0.8**distance * side_weight
                for side, side_weight in ((before[::-1][:_REACH], 1.0), (after[: _REACH - 2], 0.9))
                for distance, term in enumerate(side)
            ),
            reverse=True,
        )
        return sum(weight / 2**rank for rank, weight in enumerate(weights)) + self.lead(slot, span)

    def lead(self, slot: Slot, span: Span) -> float:
        """What a preposition says: "from" for an origin, "under" for a maximum."""
        before = self.request[max(0, span.start - 30) : span.start].lower().rstrip("'\"")
        return sum(
            1.5 * (slot.is_named(*names) - slot.is_named(*opposites))
            for names, opposites, pattern in _LEADS
            if pattern.search(before)
        )

    def context(self, span: Span, others: Iterable[Span]) -> str:
        """A value with a few words on each side."""
        before, after = self._surroundings(span, others)
        return " ".join([*before.split()[-4:], self.request[span.start : span.end], *after.split()[:3]])

    def _surroundings(self, span: Span, others: Iterable[Span]) -> tuple[str, str]:
        """The text on each side, within the clause and short of the next value."""
        others = [*others, *self.used]
        start = max([span.start - 80, 0, *(each.end for each in others if each.end <= span.start)])
        end = min([span.end + 50, *(each.start for each in others if each.start >= span.end)])
        before = _CLAUSE_END.split(self.request[start : span.start])[-1]
        after = _CLAUSE_END.split(self.request[span.end : end])[0]
        return before, after

    def _telling(self, slot: Slot, term: str, rivals: Sequence[Slot]) -> float:
        own = _claim(slot, term)
        sharers = sum(_claim(rival, term) >= own for rival in rivals if rival is not slot)
        return own / (1 + sharers)


def akin(term: str, known: Iterable[str]) -> bool:
    """Whether a stem is one of these, or another form of one: "invest" for "investment"."""
    return any(
        term == each or (min(len(term), len(each)) >= _COMMON_START and _same_start(term, each))
        for each in known
    )


def _same_start(left: str, right: str) -> bool:
    length = max(_COMMON_START, min(len(left) - 1, len(right) - 1, 6))
    return left[:length] == right[:length]


def _claim(slot: Slot, term: str) -> float:
    return 2.0 if akin(term, slot.name_words) else 1.0 if akin(term, slot.own_words) else 0.0


def _terms(text: str) -> list[str]:
    """As `keywords`, but in order."""
    kept: list[Word] = [word for word in words(text) if word.meaningful and not word.text.isdigit()]
    terms = []
    for word, following in zip(kept, [*kept[1:], None], strict=False):
        if not has_chinese(word.text):
            terms.append(word.stem)
        elif following and following.start == word.end and has_chinese(following.text):
            terms.append(word.text + following.text)
    return terms
