"""What a training process is told, and the checkpoints that it leaves."""

from dataclasses import dataclass
from pathlib import Path

from handrail.research.training.batches import Example
from handrail.research.training.hardware import Hardware
from handrail.research.training.recipe import Recipe

WHOLE = "whole"
"""An empty file, written last into a checkpoint or an adapter. A kill can cut the other files short."""


@dataclass(frozen=True)
class Job:
    weights: Path
    begins_from: Path | None
    """An adapter to go on with."""
    steps: list[list[Example]]
    recipe: Recipe
    hardware: Hardware
    processes: int
    checkpoints: Path
    checkpoint_every: int
    adapter: Path
    meeting: Path
    """A file that doesn't exist yet, through which several processes find each other."""


def last_checkpoint(folder: Path) -> Path | None:
    whole = [mark.parent for mark in folder.glob(f"checkpoint-*/{WHOLE}")]
    return max(whole, key=step_of, default=None)


def step_of(checkpoint: Path) -> int:
    return int(checkpoint.name.removeprefix("checkpoint-"))
