"""The executor on this machine: llama.cpp in a child process that is restarted when it dies."""

import re
import threading
from array import array
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from handrail.executor.forms import grammar_for, read_entry
from handrail.executor.interface import CONTEXT, Blank, Entry, ExecutorError, OnText, Prompt, Written
from handrail.executor.loader import Loader, WrongAnswers
from handrail.executor.process import ModelProcess, ProcessDied, ProcessHung
from handrail.executor.usage import Usage
from handrail.models import calibrations
from handrail.models.belief import DISBELIEF, Thresholds
from handrail.models.calibrations import Calibration
from handrail.models.library import ModelFile

_THINKING = re.compile(r"<think>.*?(</think>|\Z)|\A.*?</think>", re.DOTALL)
_FORM_TOKENS = 600
_KEPT_VECTORS = 4096
_NAME_LENGTH = 32


class LocalExecutor:
    def __init__(
        self,
        language: ModelFile,
        embedder: ModelFile,
        states: Path,
        cancel: threading.Event,
        notify: Callable[[str], None],
        spawn: Callable[[], ModelProcess] = ModelProcess,
        *,
        gpu: bool = True,
        english_embedder: ModelFile | None = None,
        cache: Path | None = None,
    ) -> None:
        """What is learnt about the GPU is kept in the `cache` folder."""
        self.name = language.name
        self.calibration: Calibration | None = None
        self._language, self.languages = language, language.languages
        self.is_reader = language.is_reader
        self.embedder_id = f"{embedder.id} {embedder.path.stat().st_size}"
        self.calls = 0
        self.usage = Usage()
        self.device = ""
        """Where the language model runs; empty until it is loaded."""
        self._embedder, self._states = embedder, states
        self._cancel, self._notify, self._spawn = cancel, notify, spawn
        self._process: ModelProcess | None = None
        self._vectors: dict[str, array[float]] = {}
        self._english_embedder = english_embedder
        self._english_vectors: dict[str, array[float]] = {}
        self._holds_embedder = False
        self._answering: Prompt | None = None
        self.loader = Loader(language.path, CONTEXT, self._new_process, notify, gpu=gpu, cache=cache)
        self._take_up_calibration()

    def load(self) -> None:
        """Loads the language model now rather than at its first use."""
        self._running(with_language_model=True)
        self.loader.settle()

    def calibrate(self, found: Calibration) -> None:
        self.calibration, self.thresholds = found, found.thresholds
        calibrations.keep(self._language.path, self._gpu_key(), found)

    def leave_gpu(self) -> bool:
        if not (placement := self.loader.placement):
            return False
        self.close()
        self.loader.step_down(placement, WrongAnswers("It got the simplest questions wrong."))
        return True

    def add_entry(self, prompt: Prompt, written: Written, blanks: Sequence[Blank], *, may_end: bool) -> Entry:
        grammar = grammar_for(blanks, written, may_end=may_end)
        resume, self._answering = bool(written) and prompt == self._answering, prompt
        answer = self._generate(prompt, grammar, _FORM_TOKENS, None, resume)
        return read_entry(blanks, written, answer["text"], answer["decisions"])

    def write(self, prompt: Prompt, max_tokens: int, on_sentence: OnText | None = None) -> str:
        told = ""

        def tell(text: str) -> None:
            nonlocal told
            if on_sentence and (sentences := _whole_sentences(text)) != told:
                on_sentence(told := sentences)

        answer = self._generate(prompt, None, max_tokens, tell)
        return (
            _THINKING.sub("", answer["text"]).strip()
            if answer["complete"]
            else _whole_sentences(answer["text"])
        )

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Words and names, such as those of choices, recur in every turn, so the latest ones are kept."""
        kept = self._vectors
        vectors = {text: kept[text].tolist() for text in texts if text in kept}
        if missing := [text for text in dict.fromkeys(texts) if text not in vectors]:
            vectors.update(zip(missing, self._ask("embed", texts=missing), strict=True))
        for text in filter(_is_name, vectors):
            kept[text] = kept.pop(text) if text in kept else array("f", vectors[text])
        while len(kept) > _KEPT_VECTORS:
            del kept[next(iter(kept))]
        return [vectors[text] for text in texts]

    def embed_english(self, texts: Sequence[str]) -> list[list[float]] | None:
        """The same passages are weighed for many questions, so the latest vectors are kept."""
        if self._english_embedder is None:
            return None
        kept = self._english_vectors
        if missing := [text for text in dict.fromkeys(texts) if text not in kept]:
            made = self._ask("embed_english", path=str(self._english_embedder.path), texts=missing)
            kept.update(zip(missing, (array("f", vector) for vector in made), strict=True))
        vectors = [kept[text].tolist() for text in texts]
        while len(kept) > _KEPT_VECTORS:
            del kept[next(iter(kept))]
        return vectors

    def prepare(self, prompt: Prompt) -> float | None:
        share: float | None = self._ask("prepare", prompt=self._sent(prompt))
        return share

    def read_ahead(self, prompt: Prompt) -> None:
        self._ask("read_ahead", prompt=self._sent(prompt))

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process, self.device = None, ""

    def _sent(self, prompt: Prompt) -> dict[str, Any]:
        return asdict(prompt.as_sent(briefly=self.is_reader))

    def _generate(
        self,
        prompt: Prompt,
        grammar: str | None,
        max_tokens: int,
        on_text: OnText | None = None,
        resume: bool = False,
    ) -> Any:
        self.calls += not resume
        return self._ask(
            "generate",
            on_text=on_text,
            prompt=self._sent(prompt),
            grammar=grammar,
            max_tokens=max_tokens,
            resume=resume,
        )

    def _ask(self, do: str, **arguments: Any) -> Any:
        generating, restarted = do not in ("embed", "embed_english"), False
        while True:
            try:
                process = self._running(with_language_model=generating)
                patience = self.loader.patience if generating else None
                answer = process.ask(self._cancel, do, patience=patience, **arguments)
            except ProcessDied as death:
                on_gpu = self.loader.placement if generating and self.device else None
                self.close()
                if on_gpu and (restarted or isinstance(death, ProcessHung)):
                    self.loader.step_down(on_gpu, death)
                elif restarted:
                    self.loader.acquit()
                    raise ExecutorError(f"{death} Free some memory, or choose a smaller model.") from None
                else:
                    self._notify("The model's process stopped and was restarted. Nothing was lost.")
                restarted = True
            else:
                if generating:
                    self.loader.settle()
                return answer

    def _running(self, *, with_language_model: bool) -> ModelProcess:
        if with_language_model and not self.device:
            running, self._process = self._process, None
            self._process = self.loader.load("load_model", self._states, running)
            self.device = self.loader.device
            self._take_up_calibration()
        if self._process is None:
            self._process = self._new_process()
        if not self._holds_embedder:
            try:
                self._process.ask(None, "load_embedder", path=str(self._embedder.path))
            except ExecutorError:
                self.close()
                raise
            self._holds_embedder = True
        return self._process

    def _take_up_calibration(self) -> None:
        """The catalogue's thresholds are the CPU's, so a GPU has to earn its own."""
        listed, gpu = self._language.thresholds, self._gpu_key()
        self.calibration = calibrations.calibration_of(self._language.path, gpu)
        unmeasured = Thresholds() if gpu and listed != DISBELIEF else listed
        self.thresholds = self.calibration.thresholds if self.calibration else unmeasured

    def _gpu_key(self) -> str:
        return self.loader.placement.device.key if self.loader.placement else ""

    def _new_process(self) -> ModelProcess:
        process, self._holds_embedder = self._spawn(), False
        process.usage = self.usage
        return process


def _is_name(text: str) -> bool:
    return len(text) <= _NAME_LENGTH and text.count(" ") < 3


def _whole_sentences(text: str) -> str:
    return re.sub(r"(?s)(.*(?:[.!?]\s|[。！？]))?.*", r"\1", _THINKING.sub("", text)).strip()
