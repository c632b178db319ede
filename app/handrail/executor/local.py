"""The executor on this machine: llama.cpp in a child process that is restarted when it dies."""

import threading
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from handrail.executor.base import BaseExecutor
from handrail.executor.interface import CONTEXT, ExecutorError, OnText, Prompt
from handrail.executor.loader import Loader, WrongAnswers
from handrail.executor.process import ModelProcess, ProcessDied, ProcessHung
from handrail.models import calibrations
from handrail.models.belief import DISBELIEF, Thresholds
from handrail.models.calibrations import Calibration
from handrail.models.library import NO_HELPERS, Helpers, ModelFile


class LocalExecutor(BaseExecutor):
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
        helpers: Helpers = NO_HELPERS,
        cache: Path | None = None,
    ) -> None:
        """What is learnt about the GPU is kept in the `cache` folder."""
        super().__init__(embedder, helpers)
        self.name = language.name
        self.calibration: Calibration | None = None
        self._language = language
        self.is_reader = language.is_reader
        self.device = ""
        """Where the language model runs; empty until it is loaded."""
        self._states = states
        self._cancel, self._notify, self._spawn = cancel, notify, spawn
        self._process: ModelProcess | None = None
        self._holds_embedder = False
        self.loader = Loader(language.path, CONTEXT, self._new_process, notify, gpu=gpu, cache=cache)
        self._take_up_calibration()

    @property
    def languages(self) -> tuple[str, ...]:
        return self._language.languages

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
        on_text: OnText | None,
        resume: bool,
        begun: str = "",
    ) -> Any:
        return self._ask(
            "generate",
            on_text=on_text,
            prompt=self._sent(prompt),
            grammar=grammar,
            max_tokens=max_tokens,
            resume=resume,
            begun=begun,
        )

    def _ask(self, do: str, **arguments: Any) -> Any:
        generating, restarted = do not in ("embed", "embed_english", "write_query"), False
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
            self._load_embedder(self._process)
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
