"""An author's steps: start a pack, sign it and zip it."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from handrail.errors import HandrailError
from handrail.packs.archive import pack_root, zip_entries, zipped
from handrail.packs.doubts import open_doubts
from handrail.packs.example import starter_files
from handrail.packs.files import SIGNATURE_FILE, located, read_contents
from handrail.packs.keys import read_private_key
from handrail.packs.problems import BrokenPack, Problem
from handrail.packs.reader import read_pack
from handrail.packs.signing import signature_for, verified_key
from handrail.routines.pack import Pack
from handrail.text_files import write_whole

_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY-----\s+[A-Za-z0-9+/]{60}")


def new_pack(
    folder: Path, pack_id: str | None = None, connection: str = "", bind: Mapping[str, str] | None = None
) -> str:
    """Returns its id. For a `connection` it is empty, and else it has an example for the demo."""
    if folder.exists() and (folder.is_file() or any(folder.glob("[!.]*"))):
        raise HandrailError(f"{folder} already exists and is not an empty folder. Give a new name.")
    name = pack_id or folder.resolve().name
    pack_id = re.sub(r"[^\w.-]+", "-", name).strip("-.") or "my-pack"
    files = dict(starter_files())
    for key, value in (("id", pack_id), ("name", name)):
        line = f"{key}: {json.dumps(value, ensure_ascii=False)}"
        files["pack.yaml"] = files["pack.yaml"].replace(f"{key}: starter".encode(), line.encode(), 1)
    read_pack(files, str(folder))
    if connection:
        keys = {
            "format": 1,
            "id": pack_id,
            "name": name,
            "version": "0.1.0",
            "connections": [connection],
            "bind": bind,
        }
        lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items() if value)
        files = {"pack.yaml": "".join(lines).encode()}
    for path, content in files.items():
        write_whole(folder / path, content)
    return pack_id


def sign_pack(path: Path, key: Path) -> Pack:
    """Adds or replaces pack.sig, in a folder or a zip."""
    path = located(path)
    files, pack = _checked(path)
    signature = signature_for(files, read_private_key(key))
    if path.is_dir():
        write_whole(path / SIGNATURE_FILE, signature)
        return pack
    with zip_entries(path) as entries:
        everything = {entry.name: entry.read() for entry in entries}
        everything[pack_root(path, entries) + SIGNATURE_FILE] = signature
    write_whole(path, zipped(everything))
    return pack


def build_pack(path: Path, output: Path | None = None, key: Path | None = None) -> Path:
    """Zips the files that are read. `output` is the zip, or a folder for ID-VERSION.zip."""
    path = located(path)
    files, pack = _checked(path)
    if key:
        files[SIGNATURE_FILE] = signature_for(files, read_private_key(key))
    verified_key(files, str(path))
    output = output or Path()
    if output.is_dir() or output.suffix.lower() != ".zip":
        output /= re.sub(r"[^\w.+-]+", "-", f"{pack.manifest.id}-{pack.manifest.version}.zip")
    write_whole(output, zipped(files))
    return output


def unsettled(path: Path) -> list[Problem]:
    """The doubts that a build of this pack would carry to the desks."""
    return list(open_doubts(read_contents(path).files, str(path)))


def _checked(path: Path) -> tuple[dict[str, bytes], Pack]:
    contents = read_contents(path)
    pack, _ = read_pack(contents.files, str(path), contents.problems)
    if len({name.lower() for name in contents.files}) < len(contents.files):
        raise BrokenPack(contents.problems)  # a folder gets away with it, but its zip would not
    for name, content in contents.files.items():
        if _PRIVATE_KEY.search(content):
            raise HandrailError(f"{path / name} holds a private key. Move it out of the pack.")
    return contents.files, pack
