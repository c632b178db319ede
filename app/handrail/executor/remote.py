"""The executor for a model on the company's llama.cpp server. While that is away, code reads alone."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

from handrail.errors import Cancelled, HandrailError
from handrail.executor.base import BaseExecutor
from handrail.executor.generator import Generator
from handrail.executor.interface import ExecutorError, OnText, Prompt, PromptTooLong
from handrail.executor.process import ModelProcess, ProcessDied
from handrail.executor.server_model import ServerModel
from handrail.models import calibrations
from handrail.models.belief import Thresholds
from handrail.models.calibrations import Calibration
from handrail.models.library import Helpers, ModelFile, known_by_name

RETRY_SECONDS = 15.0


class RemoteExecutor(BaseExecutor):
    def __init__(
        self,
        address: str,
        key: Callable[[], str],
        embedder: ModelFile,
        helpers: Helpers,
        cancel: threading.Event,
        notify: Callable[[str], None],
    ) -> None:
        super().__init__(embedder, helpers)
        self._address, self._key, self._cancel, self._notify = address, key, cancel, notify
        self.name, self.is_reader, self.thresholds = "Model server", False, Thresholds()
        self.device = f"on {urlsplit(address).netloc}: your words leave this computer"
        self.calibration: Calibration | None = None
        self._languages: tuple[str, ...] = ("en",)
        self._model: tuple[ServerModel, Generator] | None = None
        self._process: ModelProcess | None = None
        self._away_until = 0.0

    @property
    def languages(self) -> tuple[str, ...]:
        """None for a while after a failure, so that one turn doesn't wait for the server again and again."""
        return self._languages if time.monotonic() >= self._away_until else ()

    def load(self) -> None:
        try:
            with self._reaching():
                self._connect()
        except ExecutorError as error:
            self._notify(str(error))

    def calibrate(self, found: Calibration) -> None:
        assert self._model, "it has just been measured"
        self.calibration, self.thresholds = found, found.thresholds
        calibrations.keep(self._model[0].file_name, self._address, found)

    def leave_gpu(self) -> bool:
        return False

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None

    def _generate(
        self,
        prompt: Prompt,
        grammar: str | None,
        max_tokens: int,
        on_text: OnText | None,
        resume: bool,
        begun: str = "",
    ) -> Any:
        with self._reaching():
            generator = self._model[1] if resume and self._model else self._connect()
            sent = prompt.as_sent(briefly=self.is_reader)
            if grammar is None:
                return generator.free(sent, max_tokens, on_text or (lambda text: None))
            return generator.constrained(sent, grammar, max_tokens, resume, begun)

    def _connect(self) -> Generator:
        if self._model is None or not self._model[0].is_unchanged():
            model = ServerModel(self._address, self._key(), self._cancel.is_set, self.usage)
            self._model, known = (
                (model, Generator(model, model.file_name, model)),
                known_by_name(model.file_name),
            )
            self.name, self._languages, self.is_reader = known.name, known.languages, known.is_reader
            self.calibration = calibrations.calibration_of(model.file_name, self._address)
            self.thresholds = self.calibration.thresholds if self.calibration else known.thresholds
        return self._model[1]

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except (Cancelled, PromptTooLong):
            raise
        except (HandrailError, ValueError, LookupError, TypeError) as error:
            cause = (
                error if isinstance(error, HandrailError) else "it doesn't answer as llama.cpp's server does."
            )
            self._model, self._away_until = None, time.monotonic() + RETRY_SECONDS
            raise ExecutorError(
                f"The model server {self._address} can't be used: {cause} "
                "Nothing is lost, but Handrail asks more questions until it is back."
            ) from None

    def _ask(self, do: str, **arguments: Any) -> Any:
        with suppress(ProcessDied):
            return self._embedding().ask(self._cancel, do, **arguments)
        self.close()
        return self._embedding().ask(self._cancel, do, **arguments)

    def _embedding(self) -> ModelProcess:
        if self._process is None:
            self._process = ModelProcess()
            self._load_embedder(self._process)
        return self._process
