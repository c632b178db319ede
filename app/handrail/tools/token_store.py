"""The SDK's store for OAuth tokens, kept in the keyring."""

import json
import time
import uuid
from typing import Any

import anyio
from filelock import FileLock
from mcp.client.oauth import StoreKey

from handrail.paths import home_folder
from handrail.tools.secrets import SecretStore

# Windows keeps at most 1,280 characters in an entry, and tokens are often longer.
_PIECE_LENGTH = 1000
_LOCK_SECONDS = 10


class KeyringTokenStore:
    """A value is a row of pieces and a heading that names them. The heading changes last, in one write."""

    def __init__(self, store: SecretStore) -> None:
        self._store = store

    async def get(self, key: StoreKey, /) -> str | None:
        def read() -> str | None:
            with _lock():
                return self._value(self._heading(key))

        return await anyio.to_thread.run_sync(read, abandon_on_cancel=True)

    async def compare_and_set(
        self, key: StoreKey, expected: str | None, value: str | None, ttl: int | None, /
    ) -> bool:
        def swap() -> bool:
            with _lock():
                old = self._heading(key)
                if self._value(old) != expected:
                    return False
                if value is None:
                    self._store.delete(f"oauth/{key}")
                else:
                    self._write(key, value, ttl)
                for piece in old["pieces"] if old else ():
                    self._store.delete(piece)
                return True

        return await anyio.to_thread.run_sync(swap, abandon_on_cancel=True)

    def _heading(self, key: StoreKey) -> Any:
        return json.loads(self._store.get(f"oauth/{key}") or "null")

    def _value(self, heading: Any) -> str | None:
        if heading is None or (heading["expires"] and heading["expires"] <= time.time()):
            return None
        pieces = [self._store.get(name) for name in heading["pieces"]]
        return None if None in pieces else "".join(filter(None, pieces))

    def _write(self, key: StoreKey, value: str, ttl: int | None) -> None:
        pieces = []
        for start in range(0, len(value), _PIECE_LENGTH):
            pieces.append(f"oauth/{uuid.uuid4().hex[:16]}")
            self._store.set(pieces[-1], value[start : start + _PIECE_LENGTH])
        expires = None if ttl is None else time.time() + ttl
        self._store.set(f"oauth/{key}", json.dumps({"pieces": pieces, "expires": expires}))


def _lock() -> FileLock:
    """A refresh token may work only once, so the window and a command must not both spend it."""
    return FileLock(home_folder() / "sign-in.lock", timeout=_LOCK_SECONDS)
