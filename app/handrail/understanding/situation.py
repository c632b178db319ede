"""What reading needs besides the message, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from handrail.executor.interface import (
    Blank,
    Calibrated,
    Executor,
    ExecutorError,
    Filled,
    Prompt,
    PromptTooLong,
)
from handrail.language.words import Stretch

MAX_MODEL_MESSAGE = 1200
"""Past this many characters the wait for the model costs more than asking does."""


@dataclass(frozen=True)
class Situation:
    executor: Executor
    today: date
    locale: str
    currency: str | None
    on_model_error: Callable[[str], None]
    calibrated: float | None = None

    def reading(self, prompt: Prompt) -> "Situation":
        """A tuned model has a confidence of its own for the forms that it was trained on."""
        if not isinstance(self.executor, Calibrated):
            return self
        return replace(self, calibrated=self.executor.confidence_for(prompt.instructions))

    @property
    def sure(self) -> float:
        """The probability at which the model is believed alone."""
        return self.calibrated or self.executor.confidence

    @property
    def likely(self) -> float:
        """The probability at which it is believed when other evidence agrees: 0.53 where `sure` is 0.9."""
        return self.sure**6

    def fill(self, prompt: Prompt, blanks: Sequence[Blank]) -> dict[str, Filled]:
        """Empty when the model can't answer: the errand goes on, with more questions."""
        try:
            return self.executor.fill(prompt, blanks)
        except PromptTooLong:
            return {}
        except ExecutorError as error:
            self.on_model_error(str(error))
            return {}

    def similarities(self, left: Sequence[str], right: Sequence[str]) -> NDArray[np.float64]:
        vectors = np.array(self.executor.embed([*left, *right]))
        return np.asarray(vectors[: len(left)] @ vectors[len(left) :].T, dtype=np.float64)


@dataclass(frozen=True)
class Doubt:
    """Why a value that the message seems to give was not taken."""

    kind: Literal["no_such_day", "currency", "not_whole", "unclear"]
    quote: str = ""


@dataclass
class Reading:
    values: dict[str, Any] = field(default_factory=dict)
    doubts: dict[str, Doubt] = field(default_factory=dict)
    assumed: dict[str, str] = field(default_factory=dict)
    """By field, words with two readings, such as "next Friday": the one taken must be stated."""
    used: list[Stretch] = field(default_factory=list)
    """Where in the message the values stand."""

    def __bool__(self) -> bool:
        return bool(self.values or self.doubts)
