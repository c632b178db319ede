"""What one case gave, in a form that can be kept and added up."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from handrail.executor.interface import Executor
from handrail.executor.usage import Usage, usage_of

T = TypeVar("T")

_Z = 1.96


@dataclass(frozen=True)
class TurnCost:
    seconds: float
    model_calls: int
    usage: Usage


@dataclass
class Score:
    right: bool
    shares: dict[str, list[bool]] = field(default_factory=dict)
    """By measure, whether each of its instances held."""
    counts: dict[str, int] = field(default_factory=dict)
    turns: list[TurnCost] = field(default_factory=list)
    right_history_seconds: float | None = None
    """A baseline's time for the calls of the right history: its errand, had it gone right."""
    transcript: list[str] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        return sum(turn.seconds for turn in self.turns)


def costed(executor: Executor, work: Callable[[], T]) -> tuple[T, TurnCost]:
    began, calls, before = time.perf_counter(), executor.calls, usage_of(executor)
    result = work()
    seconds = time.perf_counter() - began
    return result, TurnCost(seconds, executor.calls - calls, usage_of(executor).since(before))


def wilson(count: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    centre = count + _Z**2 / 2
    margin = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
    return max(0.0, (centre - margin) / (total + _Z**2)), min(1.0, (centre + margin) / (total + _Z**2))


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def spread(items: Sequence[T], limit: int | None) -> list[T]:
    """An evenly spaced sample, the same each time."""
    size = min(limit or len(items), len(items))
    return [items[index * len(items) // size] for index in range(size)]
