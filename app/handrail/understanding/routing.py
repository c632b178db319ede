"""Decides which routine a message asks for: run it, ask which, or none."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from ruamel.yaml import YAML

from handrail.executor.interface import Executor
from handrail.language.asking import opens_as_question
from handrail.memory.procedures import Passage, ProcedureMemory
from handrail.memory.term_file import TermFile
from handrail.models.belief import Kind
from handrail.paths import DATA_ROOT
from handrail.routines.format import Input, Routine, wordings
from handrail.routines.pack import Pack
from handrail.understanding.candidates import has_its_code, names_of
from handrail.understanding.ranking import Match, find_terms, finder_id, rank

# Tuned with `handrail eval`, for the embedder in the catalogue.
RUN_NEARNESS = 0.48
QUESTION_NEARNESS = 0.57
OFFER_NEARNESS = 0.33
INTENT_NEARNESS = 0.56
RUN_MARGIN = 0.26
_NEIGHBOURS = 120
_HINTED_CHOICES = 12
# The model helps with messages far from all examples; between near twins it is no better than chance.
_CONSULT_NEARNESS = (0.36, 0.62)
_CONSULT_MARGIN = 0.08
_BUILT_IN = "@"


@dataclass(frozen=True)
class Route:
    decision: Literal["run", "clarify", "none"]
    routines: list[str]
    """Best first. With `none`, the nearest ones."""
    nearness: float = 0.0
    intent: str | None = None
    """With `none`: `handover` or `help`, when the message is one of those."""
    lead: Kind | None = None
    """With `clarify`: how much support the model would have in choosing the first. None: don't ask it."""


@cache
def _built_in_passages() -> list[Passage]:
    intents = YAML(typ="safe").load((DATA_ROOT / "resources" / "intents.yaml").read_text("utf-8"))
    return [Passage(_BUILT_IN + intent, text) for intent, texts in intents.items() for text in texts]


def passages_of(routine: Routine) -> list[Passage]:
    requests = [
        *wordings(routine.name),
        *wordings(routine.description),
        *(each.text for each in routine.examples),
    ]
    texts = dict.fromkeys(_hints(routine.inputs), False) | dict.fromkeys(requests, True)
    return [Passage(routine.id, text, is_request) for text, is_request in texts.items() if text.strip()]


def _hints(inputs: Mapping[str, Input]) -> Iterator[str]:
    for spec in inputs.values():
        yield from (question for question in wordings(spec.ask) if "${" not in question)
        yield from (
            " ".join(names_of(*choice)) for choice in list((spec.choices or {}).items())[:_HINTED_CHOICES]
        )
        yield from _hints(spec.inputs)


class Router:
    def __init__(self, memory: ProcedureMemory, executor: Executor, term_file: Path) -> None:
        self._terms = TermFile(term_file, finder_id(), find_terms)
        self._memory, self._executor = memory, executor
        self._indexed: list[Pack] | None = None
        # A turn routes the same words several times: whole, and in halves.
        self._ranked: dict[str, list[Match]] = {}
        self.routines: dict[str, tuple[Pack, Routine]] = {}

    @property
    def packs(self) -> list[Pack]:
        return self._indexed or []

    def use(self, packs: Iterable[Pack]) -> None:
        """Begins a turn. An id that two packs share belongs to the first."""
        self._ranked.clear()
        packs = list(packs)
        if self._indexed is not None and [p.digest for p in packs] == [p.digest for p in self._indexed]:
            return
        routines: dict[str, tuple[Pack, Routine]] = {}
        for pack in packs:
            for routine in pack.routines.values():
                routines.setdefault(routine.id, (pack, routine))
        asked_for = (routine for _, routine in routines.values() if not routine.hidden)
        passages = [passage for routine in asked_for for passage in passages_of(routine)]
        passages += _built_in_passages()
        self._indexed = None
        self._memory.hold(passages)
        self._terms.hold(passage.text for passage in passages)
        self._indexed, self.routines = packs, routines

    def route(self, message: str) -> Route:
        named = message.strip().removeprefix("/")
        if named in self.routines:
            return Route("run", [named], 1.0)
        if message not in self._ranked:
            self._ranked[message] = self._rank(message)
        matches = self._ranked[message]
        own = [match for match in matches if not match.routine.startswith(_BUILT_IN)]
        route, top = self._decide(message, own), matches[0]
        # A pack's own routine for the same matter comes first.
        covered = route.decision == "run" and route.nearness >= top.nearness - 0.15
        if top not in own and top.nearness >= INTENT_NEARNESS and not covered:
            return Route(
                "none", [each.routine for each in own[:3]], intent=top.routine.removeprefix(_BUILT_IN)
            )
        return route

    def guess(self, draft: str) -> Route:
        """Routes words that are still being typed, and keeps nothing of them."""
        route = self.route(draft)
        self._ranked.pop(draft, None)
        return route

    def _rank(self, message: str) -> list[Match]:
        vector = self._executor.embed([message])[0]
        shortlist = self._memory.nearest(vector, _NEIGHBOURS)
        coded = {
            key
            for key in shortlist
            if key in self.routines and has_its_code(self.routines[key][1].inputs, message)
        }
        return rank(message, vector, shortlist, coded, self._terms.terms)

    def _decide(self, message: str, own: list[Match]) -> Route:
        nearest = [match.routine for match in own[:3]]
        if not any(_worth_offering(message, match) for match in own[:3]):
            return Route("none", nearest)
        best = own[0]
        margin = best.score - (own[1].score if len(own) > 1 else 0.0)
        # A wide margin makes up for some distance: a long message is far from every short example.
        nearness = best.nearness + 0.4 * min(max(margin - RUN_MARGIN, 0), 0.3) + 0.15 * best.has_code
        # Most out-of-scope messages are general questions, and the model finds a routine for any of them.
        question = opens_as_question(message)
        if margin >= RUN_MARGIN and nearness >= (QUESTION_NEARNESS if question else RUN_NEARNESS):
            return Route("run", [best.routine], nearness)
        close = margin >= _CONSULT_MARGIN and _CONSULT_NEARNESS[0] <= nearness <= _CONSULT_NEARNESS[1]
        lead: Kind = "unaided" if not close else "confirmed" if margin >= RUN_MARGIN else "placed"
        return Route("clarify", nearest, nearness, lead=None if question else lead)


def _worth_offering(message: str, match: Match) -> bool:
    """Declining loses the errand, so a little evidence will do; most idle talk is a question with none."""
    if opens_as_question(message):
        return match.nearness >= (OFFER_NEARNESS if match.shares_words else RUN_NEARNESS)
    return match.has_code or match.nearness >= OFFER_NEARNESS - (0.15 if match.shares_words else 0.05)
