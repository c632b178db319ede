"""The output folder. It belongs to one dataset, base and recipe. Each stage finds its earlier work there."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import filelock

from handrail.errors import HandrailError
from handrail.research.distilling.dataset import Dataset
from handrail.research.traces.output_folder import is_vacant
from handrail.research.training.base import Base
from handrail.research.training.recipe import Recipe
from handrail.text_files import read_text, write_whole


class Workshop:
    def __init__(self, folder: Path, base: str, mark: str) -> None:
        self.folder = folder
        self.downloads, self.untuned = folder / "download", folder / "base" / f"{base}.gguf"
        self.checkpoints, self.adapter = folder / "checkpoints", folder / "adapter"
        self.tuned = folder / f"{base}-tuned-{mark}.gguf"
        self.calibration, self.evaluation = folder / "calibration.json", folder / "evaluation.json"
        self.scores, self.shipped = folder / "scores", folder / "shipped"


def digest_of(value: object) -> str:
    return hashlib.sha256(repr(value).encode(errors="replace")).hexdigest()


@contextmanager
def open_workshop(folder: Path, dataset: Dataset, base: Base, recipe: Recipe) -> Iterator[Workshop]:
    """Locked against a second run. The system's errors become messages."""
    run = {"dataset": digest_of(dataset.prompts("train")), "base": base.sha256, **asdict(recipe)}
    # The name becomes the model's id, so each run's is its own.
    stem = re.sub(r"[^\w.]+", "-", base.name.lower()).strip("-.")
    folder = folder.absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _refuse_another_run(folder, run)
        with filelock.FileLock(folder / ".lock", blocking=False):
            write_whole(folder / "run.json", json.dumps(run, indent=2).encode())
            yield Workshop(folder, stem, digest_of(run)[:6])
    except KeyboardInterrupt:
        raise HandrailError("Stopped. The same command goes on from here.") from None
    except filelock.Timeout:
        raise HandrailError(f"Another `handrail train` is using {folder}. Wait for it, or stop it.") from None
    except OSError as error:
        raise HandrailError(
            f"{error.filename or folder}: {error.strerror or error}. "
            "Check the rights and the free space there, then run the same command to go on."
        ) from None


def _refuse_another_run(folder: Path, run: dict[str, object]) -> None:
    record = folder / "run.json"
    if not record.exists():
        if not is_vacant(folder):
            raise HandrailError(f"{folder} holds other files. Give a new or empty folder as --output.")
        return
    try:
        earlier = dict(json.loads(read_text(record)))
    except (ValueError, TypeError):
        raise HandrailError(f"{record} is damaged. Give a new folder as --output.") from None
    differences = [
        f"another {key}" if key in ("dataset", "base") else f"--{key.replace('_', '-')} {earlier.get(key)}"
        for key, value in run.items()
        if earlier.get(key) != value
    ]
    if differences:
        raise HandrailError(
            f"{folder} holds a run with {' and '.join(differences)}. "
            "Repeat that command to go on with it, or give a new folder as --output."
        )
