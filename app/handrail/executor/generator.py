"""Greedy generation under a grammar, reusing the prompt's prefix."""

import re
from functools import partial
from typing import Any

import numpy as np
from llguidance import LLMatcher
from numpy.typing import NDArray

from handrail.executor.chat_format import ChatFormat
from handrail.executor.interface import ExecutorError, OnText, Prompt, PromptTooLong
from handrail.executor.language_model import LanguageModel, PrefixKeeper

_ALTERNATIVES = 24
_NAME_GOES_ON = re.compile(r"\w{0,30}(?: [A-Z]\w{0,30}){0,6}")
_CLAUSE_GOES_ON = re.compile(r"[\w' -]{0,60}")


class Generator:
    def __init__(self, native: LanguageModel, file: str, prefixes: PrefixKeeper) -> None:
        self._native = native
        self._prefixes = prefixes
        self._holds_draft = False
        self._prompt: Prompt | None = None
        self._format = ChatFormat(native, file)
        self._tokenizer = native.grammar_tokenizer()
        self._never_written = [token for token in self._format.special_tokens if not native.ends_turn(token)]

    def constrained(
        self, prompt: Prompt, grammar: str, max_tokens: int, resume: bool = False, begun: str = ""
    ) -> dict[str, Any]:
        """With `resume`, the grammar or `begun` repeats part of the last answer, so the context is kept."""
        native = self._native
        matcher = LLMatcher(self._tokenizer, LLMatcher.grammar_from_lark(grammar), log_level=0)
        _check(matcher)
        if resume and prompt == self._prompt:
            tokens = [token for part in self._format.tokens(prompt) for token in part]
        else:
            unread = self._begin(prompt, max_tokens)
            tokens = native.tokens + unread
        self._prompt, written = prompt, b""
        start, reused, batches = len(tokens), len(native.tokens), 0
        decisions: list[dict[str, Any]] = []
        given = self._format.as_text(begun)
        while True:
            # Tokens that the grammar forces are read in one batch with the one before, not written singly.
            matcher.consume_tokens(given)
            forced = matcher.compute_ff_tokens()
            matcher.consume_tokens(forced)
            forced, given = given + forced, []
            _check(matcher)
            written += b"".join(map(native.piece, forced))
            tokens += forced
            if matcher.is_stopped() or matcher.is_accepting():
                native.usage.tokens_written += max(len(tokens) - max(start, reused), 0)
                return {
                    "text": written.decode(),
                    "decisions": decisions,
                    "reused": reused,
                    "batches": batches,
                }
            if len(tokens) - start >= max_tokens:
                raise PromptTooLong("The model's answer is too long. Say it in fewer words.")
            batches += native.go_to(tokens, partial(self._rest_of_the_quotation, prompt, written, matcher))
            mask = np.unpackbits(np.frombuffer(matcher.compute_bitmask(), dtype=np.uint8), bitorder="little")
            among = np.flatnonzero(mask[: self._tokenizer.vocab_size])
            ranked, allowed = _ranked(native.logits(among), among)
            pieces = [(native.piece(token).hex(), probability) for token, probability in ranked]
            decisions.append({"at": len(written), "tokens": pieces, "allowed": allowed})
            tokens.append(ranked[0][0])
            matcher.consume_token(tokens[-1])
            written += native.piece(tokens[-1])

    def free(self, prompt: Prompt, max_tokens: int, on_text: OnText) -> dict[str, Any]:
        """Plain text. Special tokens are barred, so no thinking block can start."""
        unread = self._begin(prompt, max_tokens)
        written = b""
        for _ in range(max_tokens):
            self._native.extend(unread)
            logits = self._native.logits()
            logits[self._never_written] = -np.inf
            unread = [int(logits.argmax())]
            self._native.usage.tokens_written += 1
            if self._native.ends_turn(unread[0]):
                return {"text": written.decode(errors="ignore"), "complete": True}
            written += self._native.piece(unread[0])
            on_text(written.decode(errors="ignore"))
        return {"text": written.decode(errors="ignore"), "complete": False}

    def prepare(self, prompt: Prompt) -> float | None:
        prefix, _ = self._tokens(prompt, 0)
        return self._prefixes.build(prefix)

    def read_ahead(self, prompt: Prompt) -> None:
        prefix, _ = self._tokens(prompt, 0)
        typed = self._format.as_text(prompt.message)[:-1]  # the last token may yet grow
        self._prefixes.enter(prefix, typed)
        self._holds_draft = True
        self._native.extend(typed[len(self._native.tokens) - len(prefix) :])

    def _rest_of_the_quotation(self, prompt: Prompt, written: bytes, matcher: LLMatcher) -> list[int]:
        """A quotation that has begun mostly runs on to the end of the name, or of the clause."""
        _, opened, begun = written.decode(errors="ignore").rpartition(': "')
        if not (opened and begun) or (start := prompt.message.rfind(begun)) < 0:
            return []
        rest = (_NAME_GOES_ON if begun[0].isupper() else _CLAUSE_GOES_ON).match(
            prompt.message, start + len(begun)
        )
        tokens = self._format.as_text(rest[0]) if rest else []
        return tokens[: matcher.validate_tokens(tokens)]

    def _begin(self, prompt: Prompt, max_tokens: int) -> list[int]:
        """Brings the context past the prefix and any draft, and returns the tokens still to read."""
        prefix, rest = self._tokens(prompt, max_tokens)
        self._prefixes.enter(prefix, rest[:-1] if self._holds_draft else ())
        self._holds_draft = False
        unread = rest[len(self._native.tokens) - len(prefix) :]
        self._native.usage.tokens_read += len(unread)
        return unread

    def _tokens(self, prompt: Prompt, max_tokens: int) -> tuple[list[int], list[int]]:
        self._prompt = None  # the context is about to change
        prefix, rest = self._format.tokens(prompt)
        if len(prefix) + len(rest) + max_tokens > self._native.context_size:
            raise PromptTooLong("That is too long for the model to read. Say it in fewer words.")
        return prefix, rest


def _ranked(logits: NDArray[np.float32], allowed: NDArray[np.intp]) -> tuple[list[tuple[int, float]], float]:
    """The likeliest of the allowed tokens, with their shares among those; and the share of all of those."""
    scores = logits[allowed].astype(np.float64)
    if not allowed.size or not np.isfinite(scores).all():
        raise ExecutorError("The model gave no usable answer; its file may be damaged. Install it again.")
    weights, top = np.exp(scores - scores.max()), float(logits.max())
    share = weights.sum() * np.exp(scores.max() - top) / np.exp(logits - top).sum(dtype=np.float64)
    weights /= weights.sum()
    return [(int(allowed[i]), float(weights[i])) for i in np.argsort(-weights)[:_ALTERNATIVES]], min(
        float(share), 1.0
    )


def _check(matcher: LLMatcher) -> None:
    if matcher.is_error():
        cause = matcher.get_error().splitlines()[0]
        raise ExecutorError(f"The grammar for this answer failed ({cause}), so the model was not used.")
