"""A pack's files, read from a folder."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from handrail.errors import HandrailError
from handrail.packs.problems import Problem

MAX_BYTES = 100_000_000
_PART_OF_PACK = re.compile(r"(pack|policies)\.ya?ml|(routines|docs|tests)/.+", re.IGNORECASE)
ROUTINE_FILE = re.compile(r"routines/.+\.(ya?ml|json)", re.IGNORECASE)
_LOOKS_READABLE = re.compile(r"(routines/)?[^/.~][^/]*\.(ya?ml|json)(\.txt)?", re.IGNORECASE)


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


def overlooked(folder: Path) -> Iterator[Problem]:
    """Files that look like part of the pack but are not read, such as `policy.yaml` or `a.yaml.txt`."""
    folder = folder.parent if folder.is_file() else folder
    names = [path.relative_to(folder).as_posix() for path in _candidates(folder)]
    has_policies = any(name.lower() in ("policies.yaml", "policies.yml") for name in names)
    for name in filter(_LOOKS_READABLE.fullmatch, names):
        if (ROUTINE_FILE if "/" in name else _PART_OF_PACK).fullmatch(name):
            continue
        if name.lower().startswith("polic") and not has_policies:
            yield Problem(str(folder / name), 1, "these rules would not apply. Name the file policies.yaml.")
        else:
            message = "this file is not read. A routine goes in routines/, and ends in .yaml or .json."
            yield Problem(str(folder / name), 1, message, warning=True)


def digest_of(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode(errors="replace") + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()


def _candidates(folder: Path) -> list[Path]:
    top = list(folder.iterdir())
    inside = [path for part in top if _PART_OF_PACK.fullmatch(f"{part.name}/x") for path in part.rglob("*")]
    return sorted(top + inside)
