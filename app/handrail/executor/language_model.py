"""A language model as the generator drives it: a context of tokens, and the logits that follow it."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from llguidance import LLTokenizer
from numpy.typing import NDArray

from handrail.executor.usage import Usage


class LanguageModel(Protocol):
    usage: Usage
    context_size: int
    tokens: list[int]
    """What the context holds."""

    def tokenize(self, text: str, *, control: bool = False) -> list[int]: ...

    def piece(self, token: int) -> bytes: ...

    def special_tokens(self) -> list[int]: ...

    def ends_turn(self, token: int) -> bool: ...

    def chat_template(self) -> str | None: ...

    def boundary_texts(self) -> tuple[str, str]: ...

    def grammar_tokenizer(self) -> LLTokenizer: ...

    def go_to(self, tokens: list[int], guess: Callable[[], list[int]]) -> bool:
        """Makes `logits` those that follow the tokens. False if they were at hand. It may use the guess."""
        ...

    def extend(self, tokens: Sequence[int]) -> None: ...

    def logits(self, among: NDArray[np.intp] | None = None) -> NDArray[np.float32]:
        """For every token. Only those `among` that could matter need be exact."""
        ...


class PrefixKeeper(Protocol):
    def enter(self, prefix: list[int], kept: Sequence[int] = ()) -> None: ...

    def build(self, prefix: list[int]) -> float | None: ...
