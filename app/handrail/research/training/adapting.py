"""The training stage: from a dataset's prompts to an adapter."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from handrail.errors import HandrailError
from handrail.research.distilling.dataset import Dataset
from handrail.research.training.base import Base
from handrail.research.training.batches import Example, steps_of
from handrail.research.training.hardware import Hardware
from handrail.research.training.job import Job, last_checkpoint, step_of
from handrail.research.training.processes import in_child, in_children
from handrail.research.training.recipe import Recipe
from handrail.research.training.workshop import Workshop


@dataclass(frozen=True)
class Means:
    """The options that may change when a run is resumed."""

    gpu: bool = True
    processes: int | None = None
    """None is one for each GPU, or one on the CPU."""
    checkpoint_every: int = 5


def makes_a_reader(dataset: Dataset, base: Base) -> bool:
    return not dataset.teaches_queries and (dataset.is_general or base.adapter is not None)


def train_adapter(
    dataset: Dataset,
    base: Base,
    weights: Path,
    untuned: Path,
    workshop: Workshop,
    recipe: Recipe,
    means: Means,
    tell: Callable[[str], None],
) -> None:
    hardware: Hardware = in_child("handrail.research.training.hardware:find_hardware", means.gpu)
    processes = means.processes or hardware.gpus or 1
    if 0 < hardware.gpus < processes:
        raise HandrailError(f"Each process needs a GPU, and there are {hardware.gpus}. Lower --processes.")
    briefly = makes_a_reader(dataset, base)
    prompts = [(prompt.as_sent(briefly=briefly), answer) for prompt, answer in dataset.prompts("train")]
    examples: list[Example] = in_child("handrail.research.training.tokens:tokenized", untuned, prompts)
    if not examples:
        raise HandrailError(f"{dataset.folder} has no training prompt that this model can read. Distil more.")
    if too_long := len(prompts) - len(examples):
        tell(f"{too_long} prompts are too long for the model, and are left out.")
    steps = steps_of(examples, recipe)
    tell(
        f"Training on {len(examples)} examples in {len(steps)} steps, on the "
        f"{'GPU' if hardware.gpus else 'CPU'} in {'bfloat16' if hardware.bfloat16 else 'float32'}"
        + (f", with {processes} processes." if processes > 1 else ".")
    )
    if checkpoint := last_checkpoint(workshop.checkpoints):
        tell(f"Going on from step {step_of(checkpoint)}.")
    with tempfile.TemporaryDirectory(prefix="handrail-", ignore_cleanup_errors=True) as scratch:
        job = Job(
            weights=weights,
            begins_from=base.adapter,
            steps=steps,
            recipe=recipe,
            hardware=hardware,
            processes=processes,
            checkpoints=workshop.checkpoints,
            checkpoint_every=means.checkpoint_every,
            adapter=workshop.adapter,
            meeting=Path(scratch, "meeting"),
        )
        in_children(
            "handrail.research.training.fitting:fit", [(job, number) for number in range(processes)], tell
        )
    shutil.rmtree(workshop.checkpoints, ignore_errors=True)
