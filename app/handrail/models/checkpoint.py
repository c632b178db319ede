"""A model as it is published for transformers: JSON settings beside safetensors files."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from handrail.errors import HandrailError
from handrail.text_files import read_text

Floats = NDArray[np.float32]

# NumPy has no bfloat16, which is why the safetensors library can't read most models without PyTorch.
_STORED_AS: dict[str, np.dtype[Any]] = {
    "F32": np.dtype("<f4"),
    "F16": np.dtype("<f2"),
    "BF16": np.dtype("<u2"),
}
_LONGEST_HEADER = 100_000_000  # the format's own limit
_FETCH_AGAIN = "Download or copy the model again."


@dataclass(frozen=True)
class StoredTensor:
    path: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def rows(self, start: int, stop: int) -> Floats:
        """Only these rows are read from the disk."""
        stored_as = _STORED_AS.get(self.dtype)
        if stored_as is None:
            raise HandrailError(
                f"{self.path}: its {self.dtype} weights can't be converted. "
                "Use the model's unquantized release, or a GGUF of it."
            )
        width = math.prod(self.shape[1:])
        offset = self.offset + start * width * stored_as.itemsize
        values = np.fromfile(self.path, stored_as, count=(stop - start) * width, offset=offset)
        if self.dtype == "BF16":
            values = (values.astype(np.uint32) << 16).view(np.float32)
        return values.astype(np.float32, copy=False).reshape(stop - start, *self.shape[1:])


def read_json(path: Path) -> dict[str, Any]:
    if not path.exists():
        raise HandrailError(f"{path} is missing. Copy it from the model's repository into that folder.")
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise HandrailError(f"{path}:{error.lineno}: not valid JSON ({error.msg}). {_FETCH_AGAIN}") from None
    if not isinstance(document, dict):
        raise HandrailError(f"{path}: a JSON object was expected. {_FETCH_AGAIN}")
    return document


def weight_files(folder: Path) -> list[Path]:
    # macOS leaves "._" files beside those it copies to a USB stick.
    files = sorted(path for path in folder.glob("*.safetensors") if not path.name.startswith("."))
    if not files:
        raise HandrailError(
            f"{folder} has no .safetensors file. Give a .gguf file, or a folder that holds "
            "config.json, tokenizer.json, tokenizer_config.json and the safetensors weights."
        )
    return files


def stored_tensors(folder: Path) -> dict[str, StoredTensor]:
    """Those of every shard, by name."""
    return {name: tensor for path in weight_files(folder) for name, tensor in _index(path).items()}


def _index(path: Path) -> dict[str, StoredTensor]:
    damaged = HandrailError(f"{path}: this is not a whole safetensors file. {_FETCH_AGAIN}")
    size = path.stat().st_size
    with path.open("rb") as file:
        header_size = int.from_bytes(file.read(8), "little")
        if header_size > min(size, _LONGEST_HEADER):
            raise damaged
        header = file.read(header_size)
    tensors = {}
    try:
        for name, description in json.loads(header).items():
            if name == "__metadata__":
                continue
            start, end = (8 + header_size + offset for offset in description["data_offsets"])
            tensor = StoredTensor(path, start, description["dtype"], tuple(description["shape"]))
            stored_as = _STORED_AS.get(tensor.dtype)
            if end > size or (stored_as is not None and end - start != tensor.size * stored_as.itemsize):
                raise damaged
            tensors[name] = tensor
    except (ValueError, KeyError, TypeError, AttributeError):
        raise damaged from None
    return tensors
