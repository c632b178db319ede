"""A LoRA adapter as PEFT saves it, added to a model's weights while they are converted."""

from dataclasses import dataclass
from pathlib import Path

from handrail.errors import HandrailError
from handrail.models.catalogue import Adapter
from handrail.models.checkpoint import Floats, StoredTensor, read_json, stored_tensors
from handrail.models.storage import sha256_of

WEIGHTS, SETTINGS = "adapter_model.safetensors", "adapter_config.json"
_PREFIX, _DOWN, _UP = "base_model.model.", ".lora_A.weight", ".lora_B.weight"


@dataclass(frozen=True)
class Change:
    """What the adapter adds to one matrix."""

    up: Floats
    down: Floats

    def added_to(self, rows: Floats, start: int) -> Floats:
        # In 32 bits: most changes are smaller than a step of bfloat16, where they would round to nothing.
        return rows + self.up[start : start + len(rows)] @ self.down


def verified(adapter: Adapter) -> Path:
    file = adapter.path / WEIGHTS
    if not file.is_file() or sha256_of(file, "", lambda *_: None) != adapter.sha256:
        raise HandrailError(f"{file} is missing or damaged. Reinstall Handrail.")
    return adapter.path


def read_adapter(folder: Path, base: dict[str, StoredTensor]) -> dict[str, Change]:
    """By the name of the base's tensor."""
    settings = read_json(folder / SETTINGS)
    scale = settings["lora_alpha"] / settings["r"]
    stored = {name: each.rows(0, each.shape[0]) for name, each in stored_tensors(folder).items()}
    changes = {}
    for name in (name for name in stored if name.endswith(_DOWN)):
        module = name.removesuffix(_DOWN)
        target, up, down = f"{module.removeprefix(_PREFIX)}.weight", stored[module + _UP], stored[name]
        if target not in base or base[target].shape != (len(up), down.shape[1]):
            raise HandrailError(f"{folder}: this adapter was trained on another model. Train it again.")
        changes[target] = Change(up * scale, down)
    return changes
