"""Which examples each step learns from, and how they are dealt out to passes and devices."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from handrail.research.training.recipe import Recipe

T = TypeVar("T")


@dataclass(frozen=True)
class Example:
    """In tokens."""

    prefix: tuple[int, ...]
    message: tuple[int, ...]
    answer: tuple[int, ...]


def steps_of(examples: Sequence[Example], recipe: Recipe) -> list[list[Example]]:
    """Those of all epochs. They don't depend on the devices, so a run can resume on others."""
    chance, steps = random.Random(recipe.seed), []
    for _ in range(recipe.epochs):
        steps += _cut(_in_groups(examples, recipe.group_size, chance), recipe.batch_size)
    return steps


def passes_per_device(recipe: Recipe, devices: int) -> int:
    return math.ceil(recipe.batch_size / recipe.group_size / devices)


def rows_of(step: Sequence[Example], count: int) -> list[list[Example]]:
    """Always `count` rows, some of which may be empty: all devices must take the same number of passes."""
    return [list(step[row * len(step) // count : (row + 1) * len(step) // count]) for row in range(count)]


def _in_groups(examples: Sequence[Example], size: int, chance: random.Random) -> list[Example]:
    """Every example once, in shuffled groups that share a prefix. The leftovers form mixed groups."""
    by_prefix: dict[tuple[int, ...], list[Example]] = {}
    for example in chance.sample(examples, len(examples)):
        by_prefix.setdefault(example.prefix, []).append(example)
    groups = [group for same in by_prefix.values() for group in _cut(same, size)]
    leftovers = _cut([example for group in groups if len(group) < size for example in group], size)
    whole = [group for group in groups + leftovers if len(group) == size]
    chance.shuffle(whole)
    return [
        example for group in whole + [each for each in leftovers if len(each) < size] for example in group
    ]


def _cut(items: list[T], size: int) -> list[list[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
