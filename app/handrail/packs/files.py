"""A pack's files, read from a folder."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from handrail.errors import HandrailError

MAX_BYTES = 100_000_000
_PART_OF_PACK = re.compile(r"(pack|policies)\.ya?ml|(routines|docs|tests)/.+", re.IGNORECASE)


def read_folder(folder: Path) -> dict[str, bytes]:
    """The files that make up the pack, by their path inside it."""
    if folder.is_file() and folder.name.lower() == "pack.yaml":
        folder = folder.parent
    if not folder.is_dir():
        what = "is not a folder" if folder.exists() else "does not exist"
        raise HandrailError(f"{folder} {what}. Give the folder that holds pack.yaml.")
    files: dict[str, bytes] = {}
    size = 0
    try:
        for path in _candidates(folder):
            name = path.relative_to(folder).as_posix()
            if not _PART_OF_PACK.fullmatch(name) or re.search(r"/(\.|~\$)", name):
                continue
            if path.is_symlink():
                raise HandrailError(f"{path} is a link. Put the file itself in the pack.")
            if path.is_file():
                size += path.stat().st_size
                if size > MAX_BYTES:
                    raise HandrailError(
                        f"{folder} is over {MAX_BYTES // 10**6} MB. Remove large files from it."
                    )
                files[name] = path.read_bytes()
    except OSError as error:
        raise HandrailError(
            f"{error.filename}: can't be read ({error.strerror}). Check its rights."
        ) from None
    return files


def digest_of(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode(errors="replace") + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()


def _candidates(folder: Path) -> list[Path]:
    top = list(folder.iterdir())
    inside = [path for part in top if _PART_OF_PACK.fullmatch(f"{part.name}/x") for path in part.rglob("*")]
    return sorted(top + inside)
