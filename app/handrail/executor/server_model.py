"""A model on a llama.cpp server, asked for one token's probabilities at a time.

The grammar stays on this side, so it is the very one that a local model gets, on any build of the server.
"""

import json
import re
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Sequence
from functools import lru_cache
from http.client import HTTPException
from typing import Any

import numpy as np
from llguidance import LLTokenizer, TokenizerWrapper
from numpy.typing import NDArray

from handrail.errors import Cancelled
from handrail.executor.interface import CONTEXT, ExecutorError
from handrail.executor.prefixes import shared_length
from handrail.executor.usage import Usage
from handrail.proxies import web_opener

_REACH_SECONDS, _ANSWER_SECONDS = 4, 60
_SHORTLISTS = (48, 1500)
"""How many of the likeliest tokens are asked for, in turn, before the whole vocabulary is."""
_UNSEEN_SHARE = 0.01
_FAR_BELOW = -200.0
_MARKUP = re.compile(rb"<[^\s<>]{1,60}>|\[[A-Z_/]{3,30}\]")


class ServerFailed(ExecutorError):
    pass


class ServerModel:
    def __init__(self, address: str, key: str, cancelled: Callable[[], bool], usage: Usage) -> None:
        self._address, self._key, self._cancelled, self.usage = address, key, cancelled, usage
        self._opener = web_opener()
        self._tokenized = lru_cache(4096)(self._tokenize)
        self._asked: tuple[list[int], int, NDArray[np.float32]] | None = None
        self.tokens: list[int] = []
        self._about = self._request("props", None)
        self.file_name = _file_name(self._about)
        self.context_size = min(CONTEXT, self._about["default_generation_settings"]["n_ctx"])
        self._size = self._request("v1/models", None)["data"][0]["meta"]["n_vocab"]
        (self._plain_token, *_), (self._end, *_) = (
            self.tokenize("a"),
            self.tokenize(self._about["eos_token"], control=True),
        )
        self._pieces = self._read_vocabulary()

    def is_unchanged(self) -> bool:
        """Another model may have been put on the server, and its tokens are other ones."""
        return _file_name(self._request("props", None)) == self.file_name

    def tokenize(self, text: str, *, control: bool = False) -> list[int]:
        return list(self._tokenized(text, control)) if text else []

    def piece(self, token: int) -> bytes:
        return self._pieces[token]

    def special_tokens(self) -> list[int]:
        return [token for token, piece in enumerate(self._pieces) if _MARKUP.fullmatch(piece)]

    def ends_turn(self, token: int) -> bool:
        return bool(token == self._end)

    def chat_template(self) -> str | None:
        return self._about.get("chat_template") or None

    def boundary_texts(self) -> tuple[str, str]:
        return self._about["bos_token"], self._about["eos_token"]

    def grammar_tokenizer(self) -> LLTokenizer:
        return LLTokenizer(TokenizerWrapper(_Vocabulary(self, self._pieces, self._end)))

    def go_to(self, tokens: list[int], guess: Callable[[], list[int]]) -> bool:
        """The server gives probabilities after the last token only, so a guess is of no use."""
        moved, self.tokens = tokens != self.tokens, list(tokens)
        return moved

    def extend(self, tokens: Sequence[int]) -> None:
        self.tokens += tokens

    def enter(self, prefix: list[int], kept: Sequence[int] = ()) -> None:
        """The server keeps the prefixes that it has read."""
        self.usage.tokens_reused += shared_length(self.tokens, prefix)
        self.tokens = list(prefix)

    def build(self, prefix: list[int]) -> float | None:
        return 1.0

    def logits(self, among: NDArray[np.intp] | None = None) -> NDArray[np.float32]:
        for count in (*_SHORTLISTS, self._size):
            if not (self._asked and self._asked[0] == self.tokens and self._asked[1] >= count):
                logits = np.full(self._size, _FAR_BELOW, np.float32)
                for each in self._likeliest(self.tokens, count):
                    logits[each["id"]] = max(each["logprob"] or 0, _FAR_BELOW + 1)
                self._asked = list(self.tokens), count, logits
            logits = self._asked[2]
            # No token that was left off is likelier than the last on the list.
            least = float(np.exp(logits[logits > _FAR_BELOW].min()))
            if among is None or least < _UNSEEN_SHARE * np.exp(logits[among].astype(np.float64)).sum():
                break
        return logits.copy()

    def _likeliest(self, tokens: list[int], count: int) -> Any:
        # The server reports nothing after half a character, so it is made to pick a plain token.
        choice = {"temperature": 0, "logit_bias": [[self._plain_token, 1000]], "post_sampling_probs": False}
        began = time.perf_counter()
        answer = self._request(
            "completion", {"prompt": tokens, "n_predict": 1, "n_probs": count, "cache_prompt": True, **choice}
        )
        self.usage.decode_seconds += time.perf_counter() - began
        return answer["completion_probabilities"][0]["top_logprobs"]

    def _read_vocabulary(self) -> list[bytes]:
        """The server lists its tokens only with their probabilities, and leaves control tokens blank."""
        pieces = [b""] * self._size
        for each in self._likeliest([self._plain_token], self._size):
            pieces[each["id"]] = bytes(each["bytes"])
        blank = [token for token, piece in enumerate(pieces) if not piece]
        written = self._request("detokenize", {"tokens": blank})["content"]
        for token in set(blank).intersection(self.tokenize(written, control=True)):
            pieces[token] = self._request("detokenize", {"tokens": [token]})["content"].encode()
        return pieces

    def _tokenize(self, text: str, control: bool) -> tuple[int, ...]:
        content = text.encode(errors="replace").decode()
        return tuple(self._request("tokenize", {"content": content, "parse_special": control})["tokens"])

    def _request(self, path: str, body: dict[str, Any] | None) -> Any:
        if self._cancelled():
            raise Cancelled
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            f"{self._address}/{path}", data, {"Content-Type": "application/json"}
        )
        if self._key:
            request.add_unredirected_header("Authorization", f"Bearer {self._key}")
        try:
            with self._opener.open(request, timeout=_ANSWER_SECONDS if body else _REACH_SECONDS) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as error:
            hint = " Check `model_server_key`." if error.code in (401, 403) else ""
            raise ServerFailed(f"it answered {error.code} {error.reason}.{hint}") from None
        except (OSError, HTTPException) as error:
            raise ServerFailed(f"it can't be reached ({getattr(error, 'reason', error)}).") from None


class _Vocabulary:
    """As llguidance takes a tokenizer."""

    bos_token_id = None

    def __init__(self, model: ServerModel, pieces: list[bytes], end: int) -> None:
        self._model, self.eos_token_id = model, end
        self.special_token_ids = model.special_tokens()
        self.tokens = pieces

    def __call__(self, text: bytes) -> list[int]:
        try:
            return self._model.tokenize(text.decode(errors="ignore"))
        except (ServerFailed, Cancelled):  # the library can't pass it on, and the next request meets it again
            return []


def _file_name(about: Any) -> str:
    return "".join(filter(str.isprintable, re.split(r"[\\/]", about["model_path"])[-1]))[:120]
