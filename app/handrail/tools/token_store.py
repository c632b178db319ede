"""The SDK's store for OAuth tokens, kept in the keyring."""

import json
import time
from typing import Any

import anyio
from filelock import FileLock
from mcp.client.oauth import StoreKey

from handrail.paths import home_folder
from handrail.tools.secrets import SecretStore

_LOCK_SECONDS = 10


class KeyringTokenStore:
    """An entry holds the value and when it expires. An earlier version's names the value's `pieces`."""

    def __init__(self, store: SecretStore) -> None:
        self._store = store

    async def get(self, key: StoreKey, /) -> str | None:
        def read() -> str | None:
            with _lock():
                return self._value(self._entry(key))

        return await anyio.to_thread.run_sync(read, abandon_on_cancel=True)

    async def compare_and_set(
        self, key: StoreKey, expected: str | None, value: str | None, ttl: int | None, /
    ) -> bool:
        def swap() -> bool:
            with _lock():
                old = self._entry(key)
                if self._value(old) != expected:
                    return False
                if value is None:
                    self._store.delete(f"oauth/{key}")
                else:
                    expires = None if ttl is None else time.time() + ttl
                    self._store.set(f"oauth/{key}", json.dumps({"value": value, "expires": expires}))
                for piece in old.get("pieces", ()) if old else ():
                    self._store.delete(piece)
                return True

        return await anyio.to_thread.run_sync(swap, abandon_on_cancel=True)

    def _entry(self, key: StoreKey) -> Any:
        return json.loads(self._store.get(f"oauth/{key}") or "null")

    def _value(self, entry: Any) -> str | None:
        if entry is None or (entry["expires"] and entry["expires"] <= time.time()):
            return None
        if "value" in entry:
            return str(entry["value"])
        pieces = [self._store.get(name) for name in entry["pieces"]]
        return None if None in pieces else "".join(filter(None, pieces))


def _lock() -> FileLock:
    """A refresh token may work only once, so the window and a command must not both spend it."""
    return FileLock(home_folder() / "sign-in.lock", timeout=_LOCK_SECONDS)
