"""What `models calibrate` found, kept beside the models so that every home on this machine shares it."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from handrail import paths
from handrail.models.belief import KINDS, Thresholds
from handrail.text_files import write_whole

_VERSION = 2
"""Of the prompts and the labelled set. A result for other ones is measured again."""


@dataclass(frozen=True)
class Calibration:
    thresholds: Thresholds
    right: int
    """Of the labelled turns, those that it read rightly with these thresholds."""
    turns: int
    seconds: float
    """For a turn, the median."""


def calibration_of(model: Path | str, device: str) -> Calibration | None:
    """`model`: a file, or a server's name for one. `device`: a GPU's key, a server, or empty for the CPU."""
    try:
        kept = _read()[_key(model, device)]
        thresholds = {kind: min(max(float(kept["thresholds"][kind]), 0.0), 1.0) for kind in KINDS}
        return Calibration(
            Thresholds(**thresholds), int(kept["right"]), int(kept["turns"]), float(kept["seconds"])
        )
    except (KeyError, TypeError, ValueError, OverflowError, OSError):
        return None


def calibrations_of(model: Path) -> dict[str, Calibration]:
    """By device."""
    start = _key(model, "").removesuffix("CPU")
    devices = (key.removeprefix(start).removesuffix("CPU") for key in _read() if key.startswith(start))
    return {device: found for device in devices if (found := calibration_of(model, device))}


def keep(model: Path | str, device: str, calibration: Calibration) -> None:
    write_whole(
        calibration_file(),
        json.dumps(_read() | {_key(model, device): asdict(calibration)}, indent=1).encode(),
    )


def calibration_file() -> Path:
    return paths.models_folder() / "calibration.json"


def _key(model: Path | str, device: str) -> str:
    name = model if isinstance(model, str) else f"{model.name} {model.stat().st_size}"
    return f"{_VERSION} | {name} | {device or 'CPU'}"


def _read() -> dict[str, dict[str, Any]]:
    with suppress(OSError, ValueError, RecursionError):
        kept = json.loads(calibration_file().read_bytes())
        return kept if isinstance(kept, dict) else {}
    return {}
