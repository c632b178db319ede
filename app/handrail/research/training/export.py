"""The export stage: the base and the adapter as one GGUF, which names its base."""

import json

from handrail.models.adapter import SETTINGS, WEIGHTS
from handrail.models.checkpoint import read_json
from handrail.models.convert import convert
from handrail.models.progress import Progress
from handrail.models.tuning import Tuning
from handrail.research.training.base import Base
from handrail.research.training.workshop import Workshop
from handrail.text_files import write_whole


def export(base: Base, workshop: Workshop, progress: Progress, *, is_reader: bool) -> None:
    weights = base.weights(workshop.downloads, progress)
    base.require_room(weights, workshop.folder)
    tuned, origin = workshop.tuned, Tuning(base.name, base.sha256, is_reader).metadata()
    convert(weights, tuned, tuned.stem, base.quantization, progress, origin, workshop.adapter)


def export_adapter(workshop: Workshop) -> None:
    """In 16 bits, and without the settings that name this machine's folders."""
    from safetensors.numpy import load_file, save

    tensors = {name: each.astype("float16") for name, each in load_file(workshop.adapter / WEIGHTS).items()}
    settings = read_json(workshop.adapter / SETTINGS)
    kept = {key: settings[key] for key in ("peft_type", "task_type", "r", "lora_alpha")}
    kept["target_modules"] = sorted({name.rpartition(".")[2] for name in settings["target_modules"]})
    write_whole(workshop.shipped / WEIGHTS, save(tensors))
    write_whole(workshop.shipped / SETTINGS, json.dumps(kept, indent=2).encode() + b"\n")
