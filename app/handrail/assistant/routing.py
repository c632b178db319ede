"""Decides which routine a message asks for: run it, ask which, or none."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from ruamel.yaml import YAML

from handrail.assistant.ranking import Match, rank
from handrail.executor.interface import Executor
from handrail.memory.procedures import Passage, ProcedureMemory
from handrail.paths import DATA_ROOT
from handrail.routines.format import Routine, wordings
from handrail.routines.pack import Pack

# Tuned with benchmarks/routing.py and benchmarks/errands.py, for the embedder in the catalogue.
RUN_NEARNESS = 0.5
OFFER_NEARNESS = 0.38
RUN_MARGIN = 0.26
_NEIGHBOURS = 60
_BUILT_IN = "@"


@dataclass(frozen=True)
class Route:
    decision: Literal["run", "clarify", "none"]
    routines: list[str]
    """Best first. With `none`, the nearest ones."""
    nearness: float = 0.0
    intent: str | None = None
    """With `none`: `handover` or `help`, when the message is one of those."""


@cache
def _built_in_passages() -> list[Passage]:
    intents = YAML(typ="safe").load((DATA_ROOT / "resources" / "intents.yaml").read_text("utf-8"))
    return [Passage(_BUILT_IN + intent, text) for intent, texts in intents.items() for text in texts]


def passages_of(routine: Routine) -> list[Passage]:
    texts = [
        *wordings(routine.name),
        *wordings(routine.description),
        *(each.text for each in routine.examples),
    ]
    return [Passage(routine.id, text.strip()) for text in dict.fromkeys(texts) if text.strip()]


class Router:
    def __init__(self, memory: ProcedureMemory, executor: Executor) -> None:
        self._memory, self._executor = memory, executor
        self._indexed: list[Pack] | None = None
        self.routines: dict[str, tuple[Pack, Routine]] = {}

    def use(self, packs: Iterable[Pack]) -> None:
        """An id that two packs share belongs to the first."""
        packs = list(packs)
        if self._indexed is not None and [p.digest for p in packs] == [p.digest for p in self._indexed]:
            return
        routines: dict[str, tuple[Pack, Routine]] = {}
        for pack in packs:
            for routine in pack.routines.values():
                routines.setdefault(routine.id, (pack, routine))
        passages = [passage for _, routine in routines.values() for passage in passages_of(routine)]
        self._indexed = None
        self._memory.hold([*passages, *_built_in_passages()])
        self._indexed, self.routines = packs, routines

    def route(self, message: str) -> Route:
        named = message.strip().removeprefix("/")
        if named in self.routines:
            return Route("run", [named], 1.0)
        vector = self._executor.embed([message])[0]
        matches = rank(message, vector, self._memory.nearest(vector, _NEIGHBOURS))
        own = [match for match in matches if not match.routine.startswith(_BUILT_IN)]
        nearest = [match.routine for match in own[:3]]
        built_in = matches[0].routine.startswith(_BUILT_IN) and matches[0].nearness >= RUN_NEARNESS
        # A pack's own routine for the same matter comes first.
        if built_in and not (own and own[0].nearness >= max(RUN_NEARNESS, matches[0].nearness - 0.15)):
            return Route("none", nearest, intent=matches[0].routine.removeprefix(_BUILT_IN))
        if not own or max(match.nearness for match in own[:3]) < OFFER_NEARNESS:
            return Route("none", nearest)
        return _decide(own)


def _decide(matches: list[Match]) -> Route:
    best = matches[0]
    margin = best.score - (matches[1].score if len(matches) > 1 else 0.0)
    if best.nearness >= RUN_NEARNESS and margin >= RUN_MARGIN:
        return Route("run", [best.routine], best.nearness)
    close = [each for each in matches[:3] if each.nearness >= OFFER_NEARNESS - 0.1]
    return Route(
        "clarify", [each.routine for each in (close if len(close) > 1 else matches[:2])], best.nearness
    )
