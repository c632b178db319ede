"""Changing the models folder: one writer at a time, with room to spare, and never half a file in place."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from handrail import paths
from handrail.errors import HandrailError
from handrail.models.progress import Progress, size_text
from handrail.text_files import replace_file

CHUNK_BYTES = 1 << 20
_MOVE_HINT = "or set HANDRAIL_MODELS to another folder"


@contextmanager
def writing_models(progress: Progress) -> Iterator[Path]:
    """The models folder, locked against other processes. The system's errors become messages."""
    folder = paths.models_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / ".lock")
        while not _acquired(lock):
            progress("Waiting for another Handrail to finish with the models", 0, 0)
        try:
            yield folder
        finally:
            lock.release()
    except OSError as error:
        raise HandrailError(
            f"{error.filename or folder}: {error.strerror or error}. "
            f"Check the rights and the free space there, {_MOVE_HINT}."
        ) from None


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to write, which becomes `target` only if the block succeeds."""
    target.parent.mkdir(exist_ok=True)
    draft = target.with_name(target.name + ".part")
    try:
        yield draft
        move_into_place(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def move_into_place(draft: Path, target: Path) -> None:
    # Without this, a power cut can leave a file with the right name and size and the wrong content.
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    replace_file(draft, target)


def require_space(folder: Path, size: int, name: str) -> None:
    free = shutil.disk_usage(folder).free
    if free < size:
        raise HandrailError(
            f"{name} needs {size_text(size)} in {folder}, which has {size_text(free)} free. "
            f"Free some space, {_MOVE_HINT}."
        )


def read_chunks(path: Path, task: str, progress: Progress) -> Iterator[bytes]:
    size = path.stat().st_size
    with path.open("rb") as file:
        while chunk := file.read(CHUNK_BYTES):
            yield chunk
            progress(task, file.tell(), size)


def sha256_of(path: Path, task: str, progress: Progress) -> str:
    digest = hashlib.sha256()
    for chunk in read_chunks(path, task, progress):
        digest.update(chunk)
    return digest.hexdigest()


def hash_file(model: Path) -> Path:
    """Holds a converted model's SHA-256 as it was made. The catalogue knows only its source's."""
    return model.with_name(f"{model.name}.sha256")


def _acquired(lock: filelock.BaseFileLock) -> bool:
    try:
        lock.acquire(timeout=0.2)
    except filelock.Timeout:
        return False
    return True
