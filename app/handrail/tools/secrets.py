"""Secrets: where they are kept, how `mcp.json` refers to them, and keeping them out of messages."""

import json
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol
from urllib.parse import quote

from handrail.errors import HandrailError

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

_SERVICE = "handrail"
_REFERENCE = re.compile(r"\$\{(keyring|env):([^}]*)\}")
# Shorter values are flags and counts; masking them would garble a message and hide nothing.
_SHORTEST_MASKED = 4
CREDENTIAL = re.compile(r"(?=.*\d)(?![/~]|\w:|\w+(?:://|%3A)|[\d-]+$|.*(?:@|%40)[\w.-]+\.\w+$)\S{12,}")
# An entry on Windows holds 1,280 UTF-16 units, and a character takes up to two.
_ENTRY_LENGTH = 640
_HEADING = re.compile(r"handrail-pieces ([0-9a-f]{16}) (\d{1,5})")


class NoKeyring(HandrailError):
    """The system keyring is missing, locked or failing."""


class SecretStore(Protocol):
    def get(self, name: str) -> str | None: ...

    def set(self, name: str, value: str) -> None: ...

    def delete(self, name: str) -> bool:
        """Whether there was such a secret."""


class SystemKeyring:
    """Credential Manager, Keychain or the Secret Service. Each method raises `NoKeyring` without one.

    A long secret is a row of pieces, and a heading that names them. The heading changes last, in one write.
    """

    def get(self, name: str) -> str | None:
        with _system_backend() as backend:
            entry = backend.get_password(_SERVICE, name)
            pieces = [backend.get_password(_SERVICE, each) for each in _pieces_named_by(entry)]
        if not pieces:
            return entry
        return None if None in pieces else "".join(filter(None, pieces))

    def set(self, name: str, value: str) -> None:
        entry, pieces = value, []
        if len(value) > _ENTRY_LENGTH or _HEADING.fullmatch(value):
            pieces = [value[start : start + _ENTRY_LENGTH] for start in range(0, len(value), _ENTRY_LENGTH)]
            entry = f"handrail-pieces {uuid.uuid4().hex[:16]} {len(pieces)}"
        with _system_backend() as backend:
            old = backend.get_password(_SERVICE, name)
            try:
                for each, text in [*zip(_pieces_named_by(entry), pieces, strict=True), (name, entry)]:
                    backend.set_password(_SERVICE, each, text)
            except Exception:
                _delete(backend, _pieces_named_by(entry))
                raise
            _delete(backend, _pieces_named_by(old))

    def delete(self, name: str) -> bool:
        with _system_backend() as backend:
            entry = backend.get_password(_SERVICE, name)
            _delete(backend, [*_pieces_named_by(entry), name])
            return entry is not None


def _pieces_named_by(entry: str | None) -> list[str]:
    heading = _HEADING.fullmatch(entry or "")
    return [f"piece/{heading[1]}/{number}" for number in range(int(heading[2]))] if heading else []


def _delete(backend: "KeyringBackend", names: list[str]) -> None:
    for name in names:
        if backend.get_password(_SERVICE, name) is not None:
            backend.delete_password(_SERVICE, name)


@contextmanager
def _system_backend() -> Iterator["KeyringBackend"]:
    import keyring  # slow, and most connections need no secret

    advice = (
        "Start or unlock it, or put the secret in an environment variable and write ${env:NAME} in mcp.json."
    )
    try:
        chosen = keyring.get_keyring()
        backend = next(iter(getattr(chosen, "backends", ())), chosen)
        # These refuse a secret, drop it, or write it to a file.
        unfit = ("keyring.backends.fail", "keyring.backends.null", "keyrings.alt")
        if not type(backend).__module__.startswith(unfit):
            yield backend
            return
    except Exception as error:  # backends let the errors of D-Bus and the OS through
        raise NoKeyring(f"The system keyring can't be used ({type(error).__name__}). {advice}") from None
    raise NoKeyring(f"There is no system keyring. {advice}")


class Secrets:
    """Fills in one connection's references, and remembers the values in order to mask them."""

    def __init__(self, store: SecretStore) -> None:
        self.store = store
        self._spellings: frozenset[str] = frozenset()

    def fill(self, text: str) -> str:
        """May block while the keyring asks to be unlocked."""
        return _REFERENCE.sub(lambda reference: self._look_up(reference[1], reference[2]), text)

    def remember(self, value: str) -> None:
        parts = [part for part in (value, *value.split()) if len(part) >= _SHORTEST_MASKED]
        self._spellings |= {
            spelling for part in parts for spelling in (part, quote(part, safe=""), json.dumps(part)[1:-1])
        }

    def mask(self, text: str) -> str:
        for spelling in sorted(self._spellings, key=len, reverse=True):
            text = text.replace(spelling, "***")
        return text

    @property
    def credentials(self) -> list[str]:
        """Those that look like a key or a token. A region or an address may rightly stand in a result."""
        return sorted(filter(CREDENTIAL.fullmatch, self._spellings), key=len, reverse=True)

    def _look_up(self, source: str, name: str) -> str:
        if source == "env":
            value = os.environ.get(name)
            missing = f"The environment variable {name} is not set. Set it, then start Handrail again."
        else:
            value = self.store.get(name)
            missing = f'The keyring has no secret "{name}". Run `handrail connections secret set {name}`.'
        if value is None:
            raise HandrailError(missing)
        self.remember(value)
        return value
