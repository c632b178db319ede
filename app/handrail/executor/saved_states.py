"""The model's state after each prompt prefix, cached on disk. A damaged or missing one is made again."""

import hashlib
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

MAX_BYTES = 2_000_000_000


class SavedStates:
    def __init__(self, folder: Path, model_identity: str) -> None:
        self._folder = folder
        self._identity = model_identity

    def load(self, tokens: Sequence[int]) -> bytearray | None:
        path = self._path(tokens)
        with suppress(OSError), path.open("rb") as file:
            data = bytearray(max(path.stat().st_size - 4, 0))
            checksum = file.read(4)
            file.readinto(data)
            if data and checksum == zlib.crc32(data).to_bytes(4):
                path.touch()
                return data
        return None

    def save(self, tokens: Sequence[int], data: bytearray) -> None:
        path = self._path(tokens)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                file.write(zlib.crc32(data).to_bytes(4))
                file.write(data)
            self._drop_least_used()
        except OSError:
            # A cache must not take the space that the journal needs.
            with suppress(OSError):
                path.unlink()

    def _drop_least_used(self) -> None:
        total = 0
        for path in sorted(self._folder.glob("*.state"), key=lambda each: -each.stat().st_mtime):
            total += path.stat().st_size
            if total > MAX_BYTES:
                path.unlink()

    def _path(self, tokens: Sequence[int]) -> Path:
        key = hashlib.sha256(f"{self._identity}{list(tokens)}".encode(errors="replace")).hexdigest()
        return self._folder / f"{key[:32]}.state"
