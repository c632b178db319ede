"""Writes into a folder without replacing anything that a person made or changed."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from handrail.errors import HandrailError
from handrail.packs.entries import is_litter
from handrail.text_files import read_text, write_whole

_LEDGER = ".written-from-traces"
"""A line for each file: its SHA-256 and its name."""


def is_vacant(folder: Path) -> bool:
    """New, or empty but for what a file manager leaves. Raises `OSError`."""
    return not folder.exists() or all(is_litter(each.name) and each.is_file() for each in folder.iterdir())


def json_file(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def check_folder(folder: Path) -> None:
    try:
        if (folder / _LEDGER).is_file() or is_vacant(folder):
            return
    except OSError as error:
        raise HandrailError(f"{folder}: can't be used ({error.strerror}). Name a new folder.") from None
    raise HandrailError(f"{folder} holds files that this command did not write. Name a new or empty folder.")


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces the files of an earlier run, and leaves any others."""
    check_folder(folder)
    ledger = folder / _LEDGER
    before = set(read_text(ledger).splitlines()) if ledger.is_file() else set()
    now = {_entry(name, content) for name, content in files.items()}
    try:
        earlier = _untouched(folder, before, files)
        write_whole(ledger, "\n".join(sorted(before | now)).encode())  # so that a stopped run can be repeated
        for name, content in files.items():
            write_whole(folder / name, content)
        for path in (path for name, path in earlier.items() if name not in files):
            path.unlink()
            with suppress(OSError):  # the folders that this empties
                path.parent.rmdir()
                path.parent.parent.rmdir()
    except OSError as error:
        raise HandrailError(
            f"{error.filename}: can't be replaced ({error.strerror}). Name a new folder."
        ) from None
    write_whole(ledger, "\n".join(sorted(now)).encode())


def _untouched(folder: Path, ledger: set[str], files: Mapping[str, bytes]) -> dict[str, Path]:
    """The files of an earlier run. Raises if one was changed since, or another's is in the way."""
    names = {entry.partition(" ")[2] for entry in ledger} | files.keys()
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    ours = {name: path for name, path in found.items() if name in names}
    for name, path in ours.items():
        if _entry(name, path.read_bytes()) not in ledger:
            raise HandrailError(f"{path} has changes that this would lose. Move it, or name a new folder.")
    return ours


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()} {name}"
