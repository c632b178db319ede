"""The export stage: the base and the adapter as one GGUF, which carries its base and its calibration."""

import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import gguf

from handrail.executor.interface import Executor
from handrail.models.convert import convert
from handrail.models.progress import Progress
from handrail.models.storage import move_into_place
from handrail.models.tuning import CONFIDENCE_KEY, Tuning, marks
from handrail.research.distilling.dataset import Dataset
from handrail.research.training.base import Base
from handrail.research.training.calibration import safest_best, try_thresholds
from handrail.research.training.workshop import Workshop
from handrail.text_files import write_whole

OpenExecutor = Callable[[str], Executor]
"""Takes what the `model` setting does."""


def export(
    dataset: Dataset, base: Base, workshop: Workshop, open_executor: OpenExecutor, progress: Progress
) -> None:
    """The file gets its name only once it is calibrated."""
    draft = workshop.uncalibrated
    if not draft.exists():
        weights = base.weights(workshop.downloads, progress)
        base.require_room(weights, workshop.folder)
        tuning = Tuning(
            base.name, base.sha256, marks(each.instructions for each, _ in dataset.prompts("train"))
        )
        name = workshop.tuned.stem
        convert(weights, draft, name, base.quantization, progress, tuning.metadata(), workshop.adapter)
    # The quantized file itself is calibrated, since quantizing moves the probabilities.
    with closing(open_executor(str(draft))) as executor:
        tried = try_thresholds(dataset, executor, progress)
    confidence = safest_best(tried)
    record = {"confidence": confidence, "tried": list(map(asdict, tried))}
    write_whole(workshop.calibration, json.dumps(record, indent=2).encode())
    _state_confidence(draft, confidence)
    move_into_place(draft, workshop.tuned)


def _state_confidence(model: Path, confidence: float) -> None:
    """In place. The file is unmapped on return, as Windows requires before a rename."""
    reader = gguf.GGUFReader(model, "r+")
    field = reader.fields[CONFIDENCE_KEY]
    field.parts[field.data[0]][0] = confidence
    reader.data.flush()
