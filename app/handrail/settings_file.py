"""Changing the user's `settings.toml` without losing their comments or layout."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from handrail.errors import HandrailError
from handrail.settings import FILE_NAME
from handrail.text_files import make_private_folder, read_text, replace_file


def update_settings(home: Path, changes: Mapping[str, str | None]) -> None:
    """Sets keys such as `theme` or `user.id`; None removes one. The file is replaced whole or not at all."""
    if not changes:
        return
    path = (home / FILE_NAME).resolve()
    try:
        document = tomlkit.parse(read_text(path) if path.exists() else "")
    except TOMLKitError as error:
        raise HandrailError(f"{path}: not valid TOML: {error}. Correct the file, then try again.") from None
    for key, value in changes.items():
        table, _, name = key.rpartition(".")
        section = document.setdefault(table, tomlkit.table()) if table else document
        if value is None:
            section.pop(name, None)
        else:
            section[name] = value
    draft = path.with_name(f"{path.name}.new")
    try:
        make_private_folder(home)
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        replace_file(draft, path)
    except OSError as error:
        raise HandrailError(f"{path}: can't be written ({error.strerror}). Check its rights.") from None


def locked_keys(machine: Path) -> set[str]:
    """The keys that the machine folder sets. A file that can't be read stops the app from starting anyway."""
    try:
        return set(tomllib.loads(read_text(machine / FILE_NAME)))
    except (HandrailError, tomllib.TOMLDecodeError):
        return set()
