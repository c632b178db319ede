"""A loaded GGUF with one context: the only place that calls llama.cpp to run a model."""

import ctypes
import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import llama_cpp as llama
import numpy as np
from llguidance import LLTokenizer
from llguidance.llamacpp import lltokenizer_from_vocab
from numpy.typing import NDArray

from handrail.errors import Cancelled
from handrail.executor import backends, devices
from handrail.executor.interface import ExecutorError
from handrail.executor.prefixes import shared_length
from handrail.executor.usage import Usage

BATCH = 512
MOST_GUESSED = 7
_ABORTED = 2
_WORTH_KEEPING = re.compile(r"error|failed|assigned to device|model buffer size")
_load_log: list[str] = []


class GpuFailed(ExecutorError):
    """After this, nothing that the process computes can be trusted."""


@llama.llama_log_callback  # type: ignore[untyped-decorator]
def _keep_log(_level: int, text: bytes, _data: ctypes.c_void_p) -> None:
    line = text.decode(errors="replace").strip()
    if len(_load_log) < 2000 and _WORTH_KEEPING.search(line):
        _load_log.append(line)


def start_backend(*, gpu: bool = False) -> str:
    llama.llama_log_set(_keep_log, ctypes.c_void_p(0))
    return backends.start(gpu=gpu)


def offloaded_layers(log: Sequence[str], device_id: str) -> tuple[int, int]:
    """On the device, and in all. llama.cpp's own "offloaded" line only repeats what it was asked for."""
    text = "\n".join(log)
    places = dict(re.findall(r"layer +(\d+) assigned to device (\w+)", text))
    holds_weights = re.search(rf"\b{re.escape(device_id)}(_\w+)? model buffer size", text)
    return list(places.values()).count(device_id) if holds_weights else 0, len(places)


class Native:
    def __init__(
        self,
        path: Path,
        *,
        context: int,
        threads: int,
        embeddings: bool,
        cancelled: Callable[[], bool],
        usage: Usage | None = None,
        long_prompts: bool = False,
        mapped: bool = False,
        offload: tuple[str, int] | None = None,
        progressed: Callable[[], object] = lambda: None,
    ) -> None:
        """`offload` is a device's id and a number of layers. `progressed` shows that the GPU isn't hung.

        A `mapped` model is slower, and runs on the CPU even if it is larger than the memory.
        """
        self.usage = usage or Usage()
        self._cancelled, self._progressed, self._on_gpu = cancelled, progressed, offload is not None
        _load_log.clear()
        parameters = llama.llama_model_default_params()
        device_id, parameters.n_gpu_layers = offload or ("", 0)
        # The list ends at a null. An empty one keeps every GPU out of the computation.
        self._devices = (ctypes.c_void_p * 2)(devices.handle_of(device_id) if offload else None)
        parameters.devices = ctypes.cast(self._devices, ctypes.c_void_p)
        if offload:
            self._loading = llama.llama_progress_callback(lambda *_: progressed() or True)
            parameters.progress_callback = self._loading
        elif mapped:
            parameters.load_mode, parameters.use_extra_bufts = llama.LLAMA_LOAD_MODE_MMAP, False
        else:
            # llama.cpp repacks most weights for the CPU, so a mapped file would be a second copy of them.
            parameters.load_mode = llama.LLAMA_LOAD_MODE_NONE
        model = llama.llama_model_load_from_file(str(path).encode(sys.getfilesystemencoding()), parameters)
        if not model:
            raise self._load_error(path)
        self.model = model
        self.offloaded, self.layers = offloaded_layers(_load_log, device_id)
        if offload and not self.offloaded:
            raise GpuFailed("llama.cpp put no layer on it.")
        self.context_size = min(context, llama.llama_model_n_ctx_train(model))
        settings = llama.llama_context_default_params()
        settings.n_ctx = self.context_size
        settings.n_batch = settings.n_ubatch = BATCH
        settings.n_threads = settings.n_threads_batch = threads
        settings.embeddings = embeddings
        if long_prompts and not offload:
            # Deep in a context, the CPU's flash attention writes tokens more slowly than the plain kind.
            settings.flash_attn_type = llama.LLAMA_FLASH_ATTN_TYPE_DISABLED
        if not embeddings:
            settings.n_outputs_max = 1 + MOST_GUESSED  # or room is kept for a whole batch's logits
        handle, vocabulary = llama.llama_init_from_model(model, settings), llama.llama_model_get_vocab(model)
        if not handle or not vocabulary:
            llama.llama_model_free(model)
            raise self._load_error(path)
        self._context, self.vocabulary = handle, vocabulary
        self._memory = llama.llama_get_memory(handle)
        self._abort = llama.ggml_abort_callback(lambda _: cancelled())
        llama.llama_set_abort_callback(handle, self._abort, ctypes.c_void_p(0))
        self.vocabulary_size = llama.llama_vocab_n_tokens(vocabulary)
        self.tokens: list[int] = []
        """What the context holds."""
        self._outputs, self._row = 0, -1
        """How many of the last tokens have their logits at hand, and which of those `logits` gives."""

    def close(self) -> None:
        llama.llama_free(self._context)
        llama.llama_model_free(self.model)

    def tokenize(self, text: str, *, control: bool = False, ends: bool = False) -> list[int]:
        data = text.encode(errors="replace")
        buffer = (llama.llama_token * (2 * len(data) + 8))()
        count = llama.llama_tokenize(self.vocabulary, data, len(data), buffer, len(buffer), ends, control)
        return list(buffer[:count])

    def piece(self, token: int) -> bytes:
        buffer = ctypes.create_string_buffer(512)
        length = llama.llama_token_to_piece(self.vocabulary, token, buffer, len(buffer), 0, True)
        return buffer.raw[: max(length, 0)]

    def special_tokens(self) -> list[int]:
        special = llama.LLAMA_TOKEN_ATTR_CONTROL | llama.LLAMA_TOKEN_ATTR_USER_DEFINED
        return [
            token
            for token in range(self.vocabulary_size)
            if llama.llama_vocab_get_attr(self.vocabulary, token) & special and self.piece(token).strip()
        ]

    def ends_turn(self, token: int) -> bool:
        return bool(llama.llama_vocab_is_eog(self.vocabulary, token))

    def chat_template(self) -> str | None:
        template = llama.llama_model_chat_template(self.model, None)
        return template.decode(errors="replace") if template else None

    def boundary_texts(self) -> tuple[str, str]:
        """The beginning and end tokens, as templates write them."""
        first, last = llama.llama_vocab_bos(self.vocabulary), llama.llama_vocab_eos(self.vocabulary)
        begin, end = (
            self.piece(token).decode(errors="replace") if token >= 0 else "" for token in (first, last)
        )
        return begin, end

    def go_to(self, tokens: list[int], guess: Callable[[], list[int]]) -> bool:
        """Makes `logits` those that follow the tokens. False if they were at hand.

        A `guess` at what comes next is read in the same batch, which costs far less than a batch for each.
        """
        ahead = len(self.tokens) - len(tokens)
        if 0 <= ahead < self._outputs and self.tokens[: len(tokens)] == tokens:
            self._row = -1 - ahead
            return False
        self.keep_first(shared_length(self.tokens, tokens[:-1]))
        guessed = guess()[: min(MOST_GUESSED, self.context_size - len(tokens))]
        self.extend(tokens[len(self.tokens) :] + guessed, 1 + len(guessed))
        self._row = -1 - len(guessed)
        return True

    def keep_first(self, count: int) -> None:
        self._outputs = 0
        if not llama.llama_memory_seq_rm(self._memory, 0, count, -1):
            llama.llama_memory_clear(self._memory, False)
            count = 0
        del self.tokens[count:]

    def extend(self, tokens: Sequence[int], outputs: int = 1) -> None:
        # The first batch is the short one, so that the last holds all the outputs.
        for end in range(len(tokens) % BATCH or BATCH, len(tokens) + 1, BATCH):
            batch = tokens[max(end - BATCH, 0) : end]
            try:
                self._decode(batch, outputs if end == len(tokens) else 1)
            except GpuFailed:
                raise
            except (Cancelled, ExecutorError):
                self.keep_first(len(self.tokens))
                raise
            self.tokens += batch

    def grammar_tokenizer(self) -> LLTokenizer:
        return lltokenizer_from_vocab(self.vocabulary)

    def logits(self, among: object = None) -> NDArray[np.float32]:
        pointer = llama.llama_get_logits_ith(self._context, self._row)
        return np.ctypeslib.as_array(pointer, shape=(self.vocabulary_size,)).astype(np.float32)

    def embedding(self, tokens: Sequence[int]) -> list[float]:
        if self._memory:
            llama.llama_memory_clear(self._memory, False)
        self._decode(tokens)
        pointer = llama.llama_get_embeddings_seq(self._context, 0)
        if not pointer:
            raise ExecutorError(
                "The embedder's file has no pooling. Run `handrail models pull` to replace it."
            )
        vector = np.ctypeslib.as_array(pointer, shape=(llama.llama_model_n_embd(self.model),))
        return list(map(float, vector / (np.linalg.norm(vector) or 1)))

    def state(self) -> bytearray:
        size = llama.llama_state_seq_get_size(self._context, llama.llama_seq_id(0))
        data = bytearray(size)
        buffer = (ctypes.c_uint8 * size).from_buffer(data)
        llama.llama_state_seq_get_data(self._context, buffer, size, llama.llama_seq_id(0))
        return data

    def restore(self, data: bytearray | memoryview, tokens: Sequence[int]) -> None:
        self.keep_first(0)
        address = np.frombuffer(data, np.uint8).ctypes.data  # ctypes alone refuses read-only memory
        buffer = (ctypes.c_uint8 * len(data)).from_address(address)
        if llama.llama_state_seq_set_data(self._context, buffer, len(data), llama.llama_seq_id(0)):
            self.tokens = list(tokens)
        else:
            self.keep_first(0)

    def _decode(self, tokens: Sequence[int], outputs: int = 1) -> None:
        if self._on_gpu and self._cancelled():  # only the CPU stops in the middle of a batch
            raise Cancelled
        buffer = (llama.llama_token * len(tokens))(*tokens)
        batch = llama.llama_batch_get_one(buffer, len(tokens))
        wanted = (ctypes.c_int8 * len(tokens))(*[0] * (len(tokens) - outputs), *[1] * outputs)
        if outputs > 1:
            batch.logits = wanted
        self._outputs, self._row, began = outputs, -1, time.perf_counter()
        status = llama.llama_decode(self._context, batch)
        llama.llama_synchronize(self._context)  # a GPU is still computing when decode returns
        self.usage.decode_seconds += time.perf_counter() - began
        if status == _ABORTED:
            raise Cancelled
        if self._on_gpu:
            # Checked here, before a state that holds such numbers can be saved.
            if status or not np.isfinite(self.logits()).all():
                raise GpuFailed(f"It computed nothing usable (status {status}).")
            self._progressed()
        elif status:
            raise ExecutorError(
                f"llama.cpp failed with status {status}. Close other programs, then try again."
            )

    def _load_error(self, path: Path) -> ExecutorError:
        cause = next((line for line in _load_log if "error" in line or "failed" in line), "no reason given")
        if self._on_gpu:
            return GpuFailed(cause)
        return ExecutorError(
            f"{path} can't be loaded ({cause}). Delete it and run `handrail models pull`, "
            "or choose another `model` in settings.toml."
        )
