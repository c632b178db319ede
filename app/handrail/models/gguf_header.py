"""A quick look at a GGUF file: its plain metadata, and whether all of its tensors are there.

This runs at every start, so it steps over the vocabulary and imports nothing heavy. The `gguf` library's
reader builds an array for every token, which takes seconds.
"""

import math
import mmap
import struct
from pathlib import Path

from handrail.errors import HandrailError

Metadata = dict[str, str | float]

# Written by the converter, so that a converted catalogue model is still known on another machine.
CATALOGUE_ID_KEY = "handrail.catalogue_id"
CHAT_TEMPLATE_KEY = "tokenizer.chat_template"

# Tensor type: the elements in a block, and the bytes in it.
BLOCK_SIZES = {
    0: (1, 4),  # F32
    1: (1, 2),  # F16
    2: (32, 18),  # Q4_0
    3: (32, 20),  # Q4_1
    6: (32, 22),  # Q5_0
    7: (32, 24),  # Q5_1
    8: (32, 34),  # Q8_0
    10: (256, 84),  # Q2_K
    11: (256, 110),  # Q3_K
    12: (256, 144),  # Q4_K
    13: (256, 176),  # Q5_K
    14: (256, 210),  # Q6_K
    20: (32, 18),  # IQ4_NL
    23: (256, 136),  # IQ4_XS
    30: (1, 2),  # BF16
}
_ONE_BIT_EACH = (8, 1)  # a lower bound for the other types
_NUMBERS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}
_STRING, _ARRAY = 8, 9


class BrokenModel(HandrailError):
    """The file is not a whole GGUF."""


def read_metadata(path: Path, fix: str = "Download or copy the file again.") -> Metadata:
    """Everything but the arrays. Raises `BrokenModel`, ending with `fix`, unless the file is a whole GGUF."""
    try:
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise BrokenModel(f"{path}: this is not a GGUF model file. {fix}")
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
                metadata, needed = _Cursor(data).header()
                size = len(data)
    except OSError as error:
        raise HandrailError(
            f"{path}: can't be read ({error.strerror}). Check the path and its rights."
        ) from None
    except (struct.error, ValueError, KeyError, ArithmeticError):
        raise BrokenModel(f"{path}: the model's header is truncated or damaged. {fix}") from None
    if size < needed:
        raise BrokenModel(f"{path}: the model is truncated ({size:,} of {needed:,} bytes). {fix}")
    return metadata


class _Cursor:
    def __init__(self, data: mmap.mmap) -> None:
        self._data = data
        self._position = 4

    def header(self) -> tuple[Metadata, int]:
        """The metadata, and the size that the file must have."""
        if self._integer("I") not in (2, 3):
            raise ValueError("unknown version")
        tensor_count, key_count = self._integer("Q"), self._integer("Q")
        metadata: Metadata = {}
        for _ in range(key_count):
            key, kind = self._string(), self._integer("I")
            if kind == _ARRAY:
                self._skip_array()
            else:
                metadata[key] = self._string() if kind == _STRING else self._number(_NUMBERS[kind])
        if not tensor_count or "general.architecture" not in metadata:
            raise ValueError("no model in the file")
        tensors_end = max(self._tensor_end() for _ in range(tensor_count))
        padding = -self._position % int(metadata.get("general.alignment", 32))
        return metadata, self._position + padding + tensors_end

    def _tensor_end(self) -> int:
        self._string()
        dimensions = self._integer("I")
        if dimensions > 4:
            raise ValueError("too many dimensions")
        elements = math.prod(self._integer("Q") for _ in range(dimensions))
        block_elements, block_bytes = BLOCK_SIZES.get(self._integer("I"), _ONE_BIT_EACH)
        return self._integer("Q") + elements // block_elements * block_bytes

    def _skip_array(self) -> None:
        kind, count = self._integer("I"), self._integer("Q")
        if kind != _STRING:
            self._position += count * struct.calcsize("<" + _NUMBERS[kind])
            return
        length_at, data, position = struct.Struct("<Q").unpack_from, self._data, self._position
        for _ in range(count):
            position += 8 + length_at(data, position)[0]
        self._position = position

    def _string(self) -> str:
        length = self._integer("Q")
        start = self._position
        self._position += length
        if self._position > len(self._data):
            raise ValueError("the string runs past the end")
        return self._data[start : self._position].decode(errors="replace")

    def _integer(self, code: str) -> int:
        return int(self._number(code))

    def _number(self, code: str) -> float:
        value: float = struct.unpack_from("<" + code, self._data, self._position)[0]
        self._position += struct.calcsize("<" + code)
        return value
