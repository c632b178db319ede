"""Secrets: where they are kept, how `mcp.json` refers to them, and keeping them out of messages."""

import json
import os
import re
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


class NoKeyring(HandrailError):
    """The system keyring is missing, locked or failing."""


class SecretStore(Protocol):
    def get(self, name: str) -> str | None: ...

    def set(self, name: str, value: str) -> None: ...

    def delete(self, name: str) -> bool:
        """Whether there was such a secret."""


class SystemKeyring:
    """Credential Manager, Keychain or the Secret Service. Each method raises `NoKeyring` without one."""

    def get(self, name: str) -> str | None:
        with _system_backend() as backend:
            return backend.get_password(_SERVICE, name)

    def set(self, name: str, value: str) -> None:
        with _system_backend() as backend:
            backend.set_password(_SERVICE, name, value)

    def delete(self, name: str) -> bool:
        with _system_backend() as backend:
            if backend.get_password(_SERVICE, name) is None:
                return False
            backend.delete_password(_SERVICE, name)
            return True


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
