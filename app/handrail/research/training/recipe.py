"""The options that decide what a run learns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    """The first four defaults are the Routine paper's."""

    rank: int = 8
    learning_rate: float = 1e-4
    epochs: int = 3
    batch_size: int = 16
    """The examples in a step of the optimiser, on all devices together."""
    group_size: int = 8
    """The examples of one routine that are read in one pass, behind one copy of their prefix."""
    seed: int = 0
