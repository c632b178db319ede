"""Changing the user's `mcp.json`. Unknown keys are kept, and the file is replaced whole or not at all."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from handrail.errors import HandrailError
from handrail.settings import load_settings
from handrail.text_files import make_private_folder, replace_file
from handrail.tools.config import (
    KINDS,
    ConnectionConfig,
    key_lines,
    parse_json,
    read_document,
    read_entry,
    servers_key,
)
from handrail.tools.plain_secrets import move_secrets
from handrail.tools.secrets import SecretStore

Entry = dict[str, Any]
"""A connection as JSON."""

_SERVERS = "mcpServers"
_BUILT_IN = ("demo-hr", "demo-fin", "table")
_KEYS = {**KINDS, "command": ("args", "env", "cwd"), "url": ("headers", "oauth")}


@dataclass(frozen=True)
class Declared:
    name: str
    entry: Entry
    config: ConnectionConfig | None
    """None when it is disabled."""
    locked: bool


class ConfigFile:
    def __init__(self, home: Path, machine: Path) -> None:
        self.path = home / "mcp.json"
        self._home, self._machine = home, machine

    def barred(self) -> bool:
        """Whether the organisation allows only its own connections."""
        return not load_settings(self._home, self._machine).allow_user_connections

    def declared(self) -> dict[str, Declared]:
        own = {} if self.barred() else _load(self.path, locked=False)[1]
        return own | self._managed()

    def own(self, name: str) -> Entry:
        """The entry of a connection that the user may change."""
        self._refuse_if_managed(name)
        own = _load(self.path, locked=False)[1]
        if name not in own:
            known = ", ".join(own) or "none"
            raise HandrailError(f'There is no connection "{name}" in {self.path} (it has: {known}).')
        return own[name].entry

    def add(
        self, entries: Mapping[str, Entry], *, replace: bool = False, keyring: SecretStore | None = None
    ) -> list[str]:
        """Adds all or none. With a `keyring`, secrets written out go there; their names are returned."""
        if self.barred():
            raise HandrailError("Your organisation allows only its own connections. Ask IT to add this one.")
        document, own = _load(self.path, locked=False)
        for name, entry in entries.items():
            self._refuse_if_managed(name)
            if name in _BUILT_IN:
                raise HandrailError(f'"{name}" is a name that Handrail uses itself. Choose another.')
            if name in own and not replace:
                raise HandrailError(
                    f'There is already a connection "{name}". Rename this one, or replace that.'
                )
            _check(name, entry)
        moved: list[str] = []
        for name, entry in entries.items():
            kept, names = (entry, []) if keyring is None else move_secrets(name, entry, keyring)
            document.setdefault(servers_key(document), {})[name] = kept
            moved += names
        self._write(document)
        return moved

    def remove(self, name: str) -> None:
        self.own(name)
        document = _load(self.path, locked=False)[0]
        del document[servers_key(document)][name]
        self._write(document)

    def _managed(self) -> dict[str, Declared]:
        return _load(self._machine / "mcp.json", locked=True)[1]

    def _refuse_if_managed(self, name: str) -> None:
        if name in self._managed():
            raise HandrailError(f'The connection "{name}" is set by your organisation. Ask IT to change it.')

    def _write(self, document: dict[str, Any]) -> None:
        path = self.path.resolve()
        text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
        try:
            make_private_folder(self._home)
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                draft = Path(folder, path.name)
                with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                draft.chmod(0o600)
                if path.exists():
                    shutil.copymode(path, draft)
                replace_file(draft, path)
        except OSError as error:
            raise HandrailError(f"{path}: can't be written ({error.strerror}). Check its rights.") from None


def kind_of(entry: Mapping[str, Any]) -> str | None:
    """The key that says what it is."""
    return next((kind for kind in _KEYS if entry.get(kind)), None)


def edited(entry: Entry, changes: Mapping[str, Any]) -> Entry:
    """An empty value removes its key. A switch to another kind drops the old kind's keys."""
    new, old = kind_of(changes), kind_of(entry)
    switches = (
        new and old and new != old and not (new == "url" and old == "openapi" and "openapi" not in changes)
    )
    dropped = {old, "type", *_KEYS[old]} - {new, *_KEYS[new]} if new and old and switches else ()
    kept = {key: value for key, value in entry.items() if key not in dropped}
    empty = [
        key for key, value in changes.items() if value is None or value is False or value in ("", [], {})
    ]
    return {key: value for key, value in (kept | dict(changes)).items() if key not in empty}


def read_pasted(text: str, source: str) -> dict[str, Entry]:
    """The connections in a whole file of another app, or in the part of one that people copy."""
    text = re.sub(r"(?m)^[ \t]*```\w*[ \t\r]*$", "", text.removeprefix("\ufeff")).rstrip().removesuffix(",")
    if text.lstrip().startswith('"') or not text:
        text = f"{{{text}}}"
    path = Path(source)
    servers, lines = parse_json(path, text), key_lines(path, text)
    root = next(
        (keys for keys in ((_SERVERS,), ("servers",), ("mcp", "servers")) if keys in lines), tuple[str, ...]()
    )
    for key in root:
        servers = servers[key]
    if not (servers and isinstance(servers, dict)) or isinstance(servers.get(kind_of(servers)), str):
        example = '{"mcpServers": {"hr": {"url": "https://…"}}}'
        raise HandrailError(f"{source} holds no connection with a name. Write it as {example}.")
    lines = {(_SERVERS, *keys[len(root) :]): at for keys, at in lines.items() if keys[: len(root)] == root}
    for name, entry in servers.items():
        read_entry(path, lines, name, entry)
    return servers


def _check(name: str, entry: Entry) -> None:
    try:
        read_entry(Path("entry"), {(_SERVERS, name): 1}, name, entry)
    except HandrailError as error:  # it is in no file yet, so there is no line to name
        raise HandrailError(str(error).replace("entry:1: the", "The", 1)) from None


def _load(path: Path, *, locked: bool) -> tuple[dict[str, Any], dict[str, Declared]]:
    document, configs = read_document(path)
    entries = document.get(servers_key(document), {})
    return document, {name: Declared(name, entries[name], each, locked) for name, each in configs.items()}
