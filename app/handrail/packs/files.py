"""A pack's files, read from a folder or a zip."""

import hashlib
import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from handrail.errors import HandrailError
from handrail.packs.archive import pack_root, zip_entries
from handrail.packs.entries import MAX_BYTES, MAX_FILES, Entry, composed, decode_name, is_litter
from handrail.packs.problems import Problem
from handrail.paths import DATA_ROOT

SIGNATURE_FILE = "pack.sig"
ROUTINE_FILE = re.compile(r"routines/.+\.(ya?ml|json)", re.IGNORECASE)
_MANIFESTS = ("pack.yaml", "pack.yml")
_FOLDERS = ("routines", "docs", "tests")
_PART_OF_PACK = re.compile(r"(pack|policies)\.ya?ml|(?-i:pack\.sig)|(routines|docs|tests)/.+", re.IGNORECASE)
_LOOKS_READABLE = re.compile(r"(\.\./)?(routines/)?[^/.~][^/]*\.(ya?ml|json)(\.txt)?", re.IGNORECASE)
_NOT_ON_WINDOWS = re.compile(
    r'[<>:"|?*\\]|[. ](/|$)|(^|/)(con|prn|aux|nul|com[1-9]|lpt[1-9])([./]|$)', re.IGNORECASE
)
_CLOCK_TICK_SECONDS = 2  # the coarsest that a file system keeps


@dataclass(frozen=True)
class Contents:
    files: dict[str, bytes]
    problems: list[Problem]
    """What `overlooked` reports."""


@dataclass(frozen=True)
class Stamp:
    """The names, sizes and times of a pack's files: a cheap way to see that none has changed."""

    value: str
    settled: bool
    """False just after a write, when a second one could leave the same time."""


def read_contents(path: Path) -> Contents:
    path = located(path)
    with _entries(path) as entries:
        wanted = [entry for entry in entries if _PART_OF_PACK.fullmatch(entry.name)]
        if sum(entry.size for entry in wanted) > MAX_BYTES:
            raise HandrailError(f"{path} is over {MAX_BYTES // 10**6} MB. Remove large files from it.")
        problems = list(_problems(path, entries))
        return Contents({entry.name: entry.read() for entry in wanted}, problems)


def read_folder(path: Path) -> dict[str, bytes]:
    """The files that make up the pack in a folder or a zip, by their path inside it."""
    return read_contents(path).files


def overlooked(path: Path) -> Iterator[Problem]:
    """Files that look like part of the pack but are not read, such as `policy.yaml` or `a.yaml.txt`."""
    path = located(path)
    with _entries(path) as entries:
        return iter(list(_problems(path, entries)))


def located(path: Path) -> Path:
    """The folder or the zip. `pack.yaml` stands for its folder, as does a folder that only wraps it."""
    with _explained(path):
        if path.is_file() and path.name.lower() in _MANIFESTS:
            return path.parent
        if path.is_dir():
            return _unwrapped(path)
        if path.is_file() and _is_zip(path):
            return path
        what = "is not a folder or a zip" if path.exists() else "does not exist"
    raise HandrailError(f"{path} {what}. Give the folder that holds pack.yaml, or a zip of it.")


def stamp_of(path: Path) -> Stamp:
    with _explained(path):
        path = _unwrapped(path) if path.is_dir() else path
        found = [(name, each.stat()) for name, each in _walk(path)] if path.is_dir() else [("", path.stat())]
    marks = sorted((name, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for name, each in found)
    now = time.time()
    settled = all(abs(now - each.st_mtime) > _CLOCK_TICK_SECONDS for _, each in found)
    return Stamp(hashlib.sha256(ascii(marks).encode()).hexdigest(), settled)


def packs_in(folder: Path) -> list[Path]:
    """The subfolders and zips of a folder of packs. Raises `OSError`."""
    return sorted(
        path
        for path in folder.iterdir()
        if not is_litter(path.name) and (path.suffix.lower() == ".zip" or path.is_dir())
    )


def demo_packs(folder: Path = DATA_ROOT / "routines") -> list[Path]:
    """The others there are starters, for an admin to copy."""
    return [path for path in packs_in(folder) if path.name.startswith("demo-")]


def family_of(name: str) -> str:
    """What acme-1.0.zip and acme-1.1.zip share: the name without its version and extension."""
    return re.sub(r"\.zip$|[\W_]+v?\d.*", "", name.lower())


def digest_of(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode(errors="replace") + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()


def plain_name(name: str) -> str:
    """A name from the file system as text that can be stored, whatever bytes it was made of."""
    try:
        name.encode()
    except UnicodeEncodeError:
        name = decode_name(os.fsencode(name))
    return composed(name)


def _unwrapped(folder: Path) -> Path:
    """Unzipping acme.zip often gives acme/acme/pack.yaml."""
    inner = folder
    while True:
        children = [child for child in inner.iterdir() if not is_litter(child.name)]
        if any(child.name.lower() in _MANIFESTS for child in children):
            return inner
        if len(children) != 1 or children[0].is_symlink() or not children[0].is_dir():
            return folder
        inner = children[0]


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix.lower() == ".zip" or file.read(2) == b"PK"


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HandrailError(
            f"{error.filename or path}: can't be read ({error.strerror}). Check its rights."
        ) from None


@contextmanager
def _entries(path: Path) -> Iterator[list[Entry]]:
    with _explained(path):
        if path.is_dir():
            found = [Entry(name, each.stat().st_size, Path(each).read_bytes) for name, each in _walk(path)]
            yield sorted(found, key=lambda entry: entry.name)
            return
        with zip_entries(path) as entries:
            root = pack_root(path, entries)
            inside = [
                replace(
                    each, name=each.name[len(root) :] if each.name.startswith(root) else f"../{each.name}"
                )
                for each in entries
            ]
            yield sorted(inside, key=lambda entry: entry.name)


def _walk(folder: Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """The files on top, and all those in the folders that are read."""
    waiting, count = [("", str(folder))], 0
    while waiting:
        prefix, place = waiting.pop()
        with os.scandir(place) as listing:
            children = list(listing)
        if (count := count + len(children)) > MAX_FILES:
            raise HandrailError(f"{folder} holds over {MAX_FILES:,} files. Remove some, or split the pack.")
        for child in children:
            if is_litter(child.name):
                continue
            name = prefix + plain_name(child.name)
            is_read = bool(prefix or name.lower() in _FOLDERS or _PART_OF_PACK.fullmatch(name))
            if is_read and child.is_symlink():
                raise HandrailError(f"{child.path} is a link. Put the file itself in the pack.")
            if child.is_file():
                yield name, child
            elif is_read and child.is_dir():
                waiting.append((f"{name}/", child.path))


def _problems(path: Path, entries: list[Entry]) -> Iterator[Problem]:
    names = [entry.name for entry in entries]
    has_policies = any(name.lower() in ("policies.yaml", "policies.yml") for name in names)
    for name in filter(_LOOKS_READABLE.fullmatch, names):
        if (ROUTINE_FILE if "/" in name else _PART_OF_PACK).fullmatch(name):
            continue
        if name.lower().removeprefix("../").startswith("polic") and not has_policies:
            message = "these rules would not apply. Name the file policies.yaml, and put it beside pack.yaml."
            yield Problem(str(path / name), 1, message)
        else:
            message = "this file is not read. A routine goes in routines/, and ends in .yaml or .json."
            yield Problem(str(path / name), 1, message, warning=True)
    seen: dict[str, str] = {}
    for name in filter(_PART_OF_PACK.fullmatch, names):
        if (twin := seen.get(name.lower())) == name:
            raise HandrailError(f"{path} holds {name} twice. Remove one.")
        if twin:
            message = f"its name differs from {twin} only by case, so Windows and macOS keep one. Rename it."
            yield Problem(str(path / name), 1, message, warning=path.is_dir())
        if _NOT_ON_WINDOWS.search(name):
            message = 'Windows allows no file of this name. Avoid <>:"|?*\\ and names such as con and aux.'
            yield Problem(str(path / name), 1, message, warning=True)
        seen[name.lower()] = name
