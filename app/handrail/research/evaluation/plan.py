"""What a run is to measure, and the models that it measures with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from handrail.executor.interface import Executor
from handrail.executor.tool_chat import Chat
from handrail.research.evaluation.scores import Score, spread

T = TypeVar("T")

HANDRAIL = "handrail"
NO_ROUTINE = "no-routine"
ROUTINE_IN_PROMPT = "routine-in-prompt"


@dataclass(frozen=True)
class Plan:
    modes: tuple[str, ...] = (HANDRAIL,)
    ablations: tuple[str, ...] = ()
    distractors: int = 2
    limit: int | None = None
    baseline_limit: int | None = None
    only: str = ""
    items: str = "all"
    draws: int = 3

    def sample(self, cases: list[T], mode: str) -> list[T]:
        """A baseline's cases are among Handrail's, so that their times compare."""
        chosen = spread(cases, self.limit)
        return chosen if mode == HANDRAIL else spread(chosen, self.baseline_limit)


@dataclass(frozen=True)
class Models:
    executor: Executor
    chat: Chat
    """The same language model, calling tools by itself."""


@dataclass(frozen=True)
class Trial:
    """One case in one column of one table."""

    table: str
    column: str
    name: str
    depends_on: object
    """With the model, all that a kept score is good for. Its `repr` must not vary between runs."""
    run: Callable[[], Score]
