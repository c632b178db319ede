"""Procedure memory: routines' descriptions and examples in embedded Chroma. It is a cache of the packs."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from handrail.errors import Cancelled, HandrailError

Embed = Callable[[Sequence[str]], list[list[float]]]
OnProgress = Callable[[int, int], None]

_BATCH = 32
_SEAL = "seal"


@dataclass(frozen=True)
class Passage:
    routine: str
    text: str
    is_request: bool = True
    """False for text that only hints at the routine, such as its questions and its choices."""


@dataclass(frozen=True)
class Neighbour:
    """All of one routine's passages."""

    passages: list[Passage]
    vectors: NDArray[np.float64]


class ProcedureMemory:
    """Only one process may open a folder: Chroma doesn't see another's writes."""

    def __init__(self, folder: Path, embedder_id: str, embed: Embed, on_progress: OnProgress) -> None:
        self._folder, self._embedder_id = folder, embedder_id
        self._embed, self._on_progress = embed, on_progress
        self._client: Any = None
        self._collection: Any = None
        self._passages: dict[str, Passage] = {}
        self._ids: dict[str, list[str]] = {}

    def hold(self, passages: Iterable[Passage]) -> None:
        """Makes the index hold exactly these. Only new ones are embedded."""
        self._passages = {self._id(passage): passage for passage in passages}
        self._ids = {}
        for key, passage in self._passages.items():
            self._ids.setdefault(passage.routine, []).append(key)
        self._rebuilding_once(self._synchronise)

    def nearest(self, vector: list[float], passages: int) -> dict[str, Neighbour]:
        """The routines that own the nearest passages, nearest first."""
        return dict(self._rebuilding_once(lambda: self._nearest(vector, passages))) if self._passages else {}

    def close(self) -> None:
        if self._client is not None:
            self._release()
            with suppress(OSError):
                (self._folder / _SEAL).write_text(self._fingerprint())

    def _nearest(self, vector: list[float], passages: int) -> dict[str, Neighbour]:
        count = min(passages, len(self._passages))
        found = self._collection.query(query_embeddings=[vector], n_results=count, include=[])["ids"][0]
        if not found:
            raise LookupError("the index is empty")
        routines = dict.fromkeys(self._passages[key].routine for key in found)
        stored = self._collection.get([key for r in routines for key in self._ids[r]], include=["embeddings"])
        vectors = dict(zip(stored["ids"], stored["embeddings"], strict=True))
        return {
            routine: Neighbour(
                [self._passages[key] for key in keys], np.array([vectors[key] for key in keys])
            )
            for routine in routines
            for keys in [self._ids[routine]]
        }

    def _synchronise(self) -> None:
        if self._client is None:
            self._open()
        stored = set(self._collection.get(include=[])["ids"])
        stale = sorted(stored - self._passages.keys())
        for start in range(0, len(stale), 1000):
            self._collection.delete(stale[start : start + 1000])
        missing = [key for key in self._passages if key not in stored]
        for start in range(0, len(missing), _BATCH):
            self._on_progress(start, len(missing))
            batch = missing[start : start + _BATCH]
            self._collection.add(batch, embeddings=self._embed([self._passages[key].text for key in batch]))
        if missing:
            self._on_progress(len(missing), len(missing))

    def _open(self) -> None:
        # Chroma can crash the process on a damaged file, so only what it left at a clean close is opened.
        try:
            intact = (self._folder / _SEAL).read_text() == self._fingerprint()
            (self._folder / _SEAL).unlink()
        except (OSError, ValueError):
            intact = False
        if not intact:
            shutil.rmtree(self._folder, ignore_errors=True)
        with _without_outside_settings():
            import chromadb
            from chromadb.config import Settings

            settings = Settings(anonymized_telemetry=False, _env_file=None)
            self._client = chromadb.PersistentClient(str(self._folder), settings)
        self._collection = self._client.get_or_create_collection(
            "routines", embedding_function=None, configuration={"hnsw": {"space": "cosine"}}
        )

    def _rebuilding_once(self, action: Callable[[], Any]) -> Any:
        try:
            return action()
        except (HandrailError, Cancelled):
            raise
        except Exception:
            self._release()
        try:
            self._synchronise()
            return action()
        except (HandrailError, Cancelled):
            raise
        except Exception as error:
            self._release()
            raise HandrailError(
                f"The index in {self._folder} can't be built ({error}). Check that the disk has free space."
            ) from None

    def _release(self) -> None:
        client, self._client, self._collection = self._client, None, None
        if client is not None:
            with suppress(Exception):
                client.close()

    def _fingerprint(self) -> str:
        digest = hashlib.sha256()
        for path in sorted(self._folder.rglob("*")):
            if path.is_file() and path.name != _SEAL:
                with path.open("rb") as file:
                    digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def _id(self, passage: Passage) -> str:
        key = f"{self._embedder_id}\0{passage.routine}\0{passage.text}"
        return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


@contextmanager
def _without_outside_settings() -> Iterator[None]:
    """Chroma reads the working folder's `.env` and CHROMA_ variables, which could point it at a server."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.upper().startswith("CHROMA_")}
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        if Path(".env").exists():
            with tempfile.TemporaryDirectory() as empty, chdir(empty):
                yield
        else:
            yield
    finally:
        os.environ.update(hidden)
