"""The model's process. It answers each line of JSON with a line, and ends with its input."""

import json
import os
import queue
import signal
import sys
import threading
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TextIO

import llama_cpp
import numpy as np

from handrail.errors import Cancelled, HandrailError
from handrail.executor import backends, devices, native, placement
from handrail.executor.cores import physical_cores
from handrail.executor.generator import Generator
from handrail.executor.interface import CHAT_CONTEXT, CONTEXT, Prompt, PromptTooLong
from handrail.executor.prefixes import Prefixes, UnsavedPrefixes
from handrail.executor.saved_states import SavedStates
from handrail.executor.tool_chat_generator import ToolChatGenerator
from handrail.executor.trial import TEXT, Logits, agrees, logits_on_trial
from handrail.executor.usage import Usage
from handrail.models.gguf_header import read_metadata

EMBEDDER_CONTEXT = 256
WRITER_CONTEXT = 2048

Offload = tuple[str, int] | None


class Worker:
    def __init__(self, answers: TextIO) -> None:
        self._answers = answers
        self.requests: queue.Queue[dict[str, Any]] = queue.Queue()
        self.cancel = threading.Event()
        self.embedder: native.Native
        self.english_embedder: native.Native | None = None
        self.query_writer: Generator | None = None
        self.generator: Generator
        self.chat_generator: ToolChatGenerator
        self.usage = Usage()
        self._cpu_variant: str | None = None
        """None until the backends are started."""
        self._expected: Logits | None = None

    def listen(self) -> None:
        # On Windows, loading a driver's library can hang while a thread waits on standard input itself.
        requests = os.fdopen(os.dup(0), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        for line in requests:
            request = json.loads(line)
            if request["do"] == "cancel":
                self.cancel.set()
            else:
                self.cancel.clear()
                self.requests.put(request)
        os._exit(0)  # the app has gone, perhaps killed: stop even in the middle of a computation

    def tell(self, message: dict[str, Any]) -> None:
        print(json.dumps(message), file=self._answers, flush=True)

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            return {"result": getattr(self, request.pop("do"))(**request)}
        except Cancelled:
            return {"cancelled": True}
        except native.GpuFailed as error:
            return {"error": str(error), "fatal": True}
        except HandrailError as error:
            return {"error": str(error), "too_long": isinstance(error, PromptTooLong)}

    def build(self) -> dict[str, Any]:
        return {"id": backends.build_id(), "gpu_backends": backends.gpu_backends()}

    def gpus(self) -> list[dict[str, Any]]:
        """The only request that starts a driver. It must come before any model is loaded."""
        self._start(gpu=True)
        return [asdict(device) for device in devices.gpus()]

    def footprint(self, path: str, context: int) -> dict[str, Any]:
        metadata, tensors = read_metadata(Path(path)), devices.tensor_sizes(Path(path))
        return asdict(placement.footprint(metadata, tensors, context, native.BATCH))

    def rehearse(self, path: str, states: str) -> None:
        """Has the CPU work out what a GPU must find on trial. It is kept, so it is done once for a model."""
        kept, key = _saved_states(Path(path), Path(states, "trials"), None), TEXT.encode()

        def take(data: memoryview, _: object) -> None:
            self._expected = np.frombuffer(bytes(data), np.float32)

        kept.restore(key, take)
        if self._expected is None:
            with closing(self._open(Path(path), native.BATCH, mapped=True)) as model:
                self._expected = logits_on_trial(model)
            kept.save(key, bytearray(self._expected.tobytes()))

    def load_embedder(self, path: str) -> None:
        self.embedder = self._open(Path(path), EMBEDDER_CONTEXT, embeddings=True)

    def load_model(self, path: str, states: str, offload: Offload, trial: bool) -> dict[str, Any]:
        model = self._open(Path(path), CONTEXT, offload)
        self.generator = Generator(
            model, path, Prefixes(model, _saved_states(Path(path), Path(states), offload))
        )
        return self._report(model, trial)

    def load_chat(self, path: str, states: str, offload: Offload, trial: bool) -> dict[str, Any]:
        model = self._open(Path(path), CHAT_CONTEXT, offload)
        self.chat_generator = ToolChatGenerator(model, path, _saved_states(Path(path), Path(states), offload))
        return self._report(model, trial)

    def prepare_chat(self, tools: list[dict[str, Any]]) -> None:
        self.chat_generator.prepare(tools)

    def chat(self, **request: Any) -> str:
        return self.chat_generator.reply(**request)

    def embed(self, texts: list[str]) -> list[list[float]]:
        return _embeddings(self.embedder, texts)

    def embed_english(self, path: str, texts: list[str]) -> list[list[float]]:
        if self.english_embedder is None:
            self.english_embedder = self._open(Path(path), EMBEDDER_CONTEXT, embeddings=True)
        return _embeddings(self.english_embedder, texts)

    def generate(
        self, prompt: dict[str, Any], grammar: str | None, max_tokens: int, resume: bool, begun: str
    ) -> dict[str, Any]:
        if grammar is None:
            return self.generator.free(Prompt(**prompt), max_tokens, lambda text: self.tell({"so_far": text}))
        return self.generator.constrained(Prompt(**prompt), grammar, max_tokens, resume, begun)

    def write_query(
        self, path: str, prompt: dict[str, Any], grammar: str, max_tokens: int, begun: str
    ) -> dict[str, Any]:
        if self.query_writer is None:
            model = self._open(Path(path), WRITER_CONTEXT)
            self.query_writer = Generator(model, path, UnsavedPrefixes(model))
        return self.query_writer.constrained(Prompt(**prompt), grammar, max_tokens, bool(begun), begun)

    def prepare(self, prompt: dict[str, Any]) -> float | None:
        return self.generator.prepare(Prompt(**prompt))

    def read_ahead(self, prompt: dict[str, Any]) -> None:
        self.generator.read_ahead(Prompt(**prompt))

    def _start(self, *, gpu: bool) -> None:
        if self._cpu_variant is None:
            self._cpu_variant = native.start_backend(gpu=gpu)

    def _report(self, model: native.Native, trial: bool) -> dict[str, Any]:
        found = logits_on_trial(model) if trial else None
        sound = found is None or self._expected is None or agrees(found, self._expected)
        cpu = {"threads": physical_cores(), "cpu_variant": self._cpu_variant}
        return {"layers": model.offloaded, "of": model.layers, "sound": sound, **cpu}

    def _open(
        self,
        path: Path,
        context: int,
        offload: Offload = None,
        *,
        embeddings: bool = False,
        mapped: bool = False,
    ) -> native.Native:
        self._start(gpu=False)
        return native.Native(
            path,
            context=context,
            threads=physical_cores(),
            embeddings=embeddings,
            cancelled=self.cancel.is_set,
            usage=self.usage,
            long_prompts=context == CHAT_CONTEXT,
            mapped=mapped,
            offload=offload,
            progressed=lambda: self.tell({"progress": True}),
        )


def _embeddings(embedder: native.Native, texts: list[str]) -> list[list[float]]:
    room = embedder.context_size - 1
    tokenized = (embedder.tokenize(text, ends=True) for text in texts)
    return [embedder.embedding(tokens[:-1][:room] + tokens[-1:]) for tokens in tokenized]


def _saved_states(file: Path, folder: Path, offload: Offload) -> SavedStates:
    """States fit any number of layers. Each GPU has its own, so that a faulty one can't spoil the CPU's."""
    gpu = offload is not None and next(each.key for each in devices.gpus() if each.id == offload[0])
    identity = f"{file} {file.stat().st_size} {file.stat().st_mtime_ns} {llama_cpp.__version__} {gpu}"
    return SavedStates(folder, identity)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the app's to handle
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)  # what a driver prints must not mix with the answers
    if sys.argv[1:] == ["room"]:
        native.start_backend(gpu=True)
        print(json.dumps(placement.room_for_a_model(devices.gpus())), file=answers, flush=True)
        os._exit(0)  # some drivers crash when they are unloaded
    worker = Worker(answers)
    threading.Thread(target=worker.listen, daemon=True).start()
    while True:
        before = replace(worker.usage)
        answer = worker.answer(worker.requests.get())
        worker.tell({**answer, "usage": asdict(worker.usage.since(before))})


if __name__ == "__main__":
    main()
