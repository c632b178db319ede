"""Keeps large results and arguments beside a conversation's state, so that each is written only once."""

import hashlib
from collections.abc import Mapping
from typing import Any

from pydantic_core import from_json, to_json

LARGE_BYTES = 50_000
_REFERENCE = "$part"


class Parts:
    """The context in which a state is dumped or restored; see `routines.facts.Bulky`."""

    def __init__(self, stored: Mapping[str, bytes] | None = None) -> None:
        self._texts = dict(stored or {})
        # Results and arguments are never changed in place, so the same object needs no second look.
        self._known: dict[int, tuple[Any, str]] = {}
        self._used: set[int] = set()

    def set_aside(self, value: Any) -> Any:
        if id(value) not in self._known:
            text = to_json(value)
            if len(text) < LARGE_BYTES and not _is_reference(value):
                return value
            digest = hashlib.sha256(text).hexdigest()
            self._texts[digest], self._known[id(value)] = text, (value, digest)
        self._used.add(id(value))
        return {_REFERENCE: self._known[id(value)][1]}

    def fetch(self, value: Any) -> Any:
        if not _is_reference(value):
            return value
        digest = value[_REFERENCE]
        value = from_json(self._texts.get(digest, b""))  # a missing part fails validation
        self._known[id(value)] = value, digest
        return value

    def in_use(self) -> dict[str, bytes]:
        """The JSON, by its digest, of what was set aside since the last call. The rest is forgotten."""
        self._known, self._used = {key: self._known[key] for key in self._used}, set()
        self._texts = {digest: self._texts[digest] for _, digest in self._known.values()}
        return self._texts


def _is_reference(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == {_REFERENCE}
