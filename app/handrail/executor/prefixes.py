"""Brings the model's context to the end of a prompt's prefix, reading as little as it can."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from handrail.executor.saved_states import SavedStates

if TYPE_CHECKING:  # llama.cpp is loaded only in the model's process
    from handrail.executor.native import Native

_STEP = 64
"""Tokens: the most that an interruption loses. Smaller batches are read more slowly."""


class Prefixes:
    def __init__(self, native: "Native", states: SavedStates) -> None:
        self._native, self._states = native, states
        self._building: list[int] = []
        self._set_aside: tuple[bytearray, list[int]] | None = None
        """The part of `_building` that had been read when a turn needed the context."""

    def enter(self, prefix: list[int], kept: Sequence[int] = ()) -> None:
        """What the context already holds of `kept`, the tokens after the prefix, stays."""
        native = self._native
        self._recall(prefix, kept)
        native.usage.tokens_reused += len(native.tokens)
        if unread := prefix[len(native.tokens) :]:
            native.extend(unread)
            native.usage.tokens_read += len(unread)
            self._states.save(prefix, native.state())

    def build(self, prefix: list[int]) -> float | None:
        """Reads a little more. Once the state is saved, returns its share of the space for states."""
        if share := self._states.share(prefix):
            return share
        native = self._native
        if prefix != self._building:
            self._building, self._set_aside = prefix, None
        self._recall(prefix)
        native.extend(prefix[len(native.tokens) :][:_STEP])
        if native.tokens != prefix:
            return None
        self._building, self._set_aside = [], None
        self._states.save(prefix, native.state())
        return self._states.share(prefix) or 1.0  # the disk is full

    def _recall(self, prefix: list[int], kept: Sequence[int] = ()) -> None:
        native = self._native
        half_built = native.tokens and native.tokens == self._building[: len(native.tokens)]
        if half_built and prefix != self._building and not self._set_aside:
            self._set_aside = native.state(), list(native.tokens)
        if native.tokens[: len(prefix)] != prefix:
            self._states.restore(prefix, native.restore)
        if prefix == self._building and self._set_aside:
            (state, tokens), self._set_aside = self._set_aside, None
            if len(tokens) > shared_length(native.tokens, prefix):
                native.restore(state, tokens)
        native.keep_first(shared_length(native.tokens, [*prefix, *kept]))


class UnsavedPrefixes:
    """For prefixes that change with each question, and hold the names in tools' results."""

    def __init__(self, native: "Native") -> None:
        self._native = native

    def enter(self, prefix: list[int], kept: Sequence[int] = ()) -> None:
        native = self._native
        native.keep_first(shared_length(native.tokens, prefix))
        native.usage.tokens_reused += len(native.tokens)
        native.usage.tokens_read += len(prefix) - len(native.tokens)
        native.extend(prefix[len(native.tokens) :])

    def build(self, prefix: list[int]) -> float | None:
        return 1.0


def shared_length(left: Sequence[int], right: Sequence[int]) -> int:
    pairs = enumerate(zip(left, right, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(left), len(right)))
