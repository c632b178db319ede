"""What understanding needs besides the message: the model, the day and the user's conventions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from handrail.executor.interface import (
    Blank,
    Entry,
    Executor,
    ExecutorError,
    Filled,
    Prompt,
    PromptTooLong,
    QueryWriter,
    WritingQueries,
    Written,
)
from handrail.language.words import language_of
from handrail.models.belief import Kind, Thresholds, Verdict

MAX_MODEL_MESSAGE = 1200
"""Past this many characters the wait for the model costs more than asking does."""


@dataclass(frozen=True)
class Situation:
    executor: Executor
    today: date
    locale: str
    currency: str | None
    on_model_error: Callable[[str], None]
    thresholds: Thresholds | None = None
    """In place of the model's own, while those are being measured."""

    def verdict(self, kind: Kind, probability: float) -> Verdict:
        return (self.thresholds or self.executor.thresholds).verdict(kind, probability)

    def believes(self, kind: Kind, probability: float) -> bool:
        return (self.thresholds or self.executor.thresholds).believes(kind, probability)

    def can_believe(self, kind: Kind) -> bool:
        return (self.thresholds or self.executor.thresholds).can_believe(kind)

    def model_reads(self, text: str) -> bool:
        """If not, the finders, the aliases and the embedder take what is unambiguous."""
        known = language_of(text) in self.executor.languages
        return known and len(text) <= MAX_MODEL_MESSAGE and self.can_believe("confirmed")

    def add_entry(
        self, prompt: Prompt, written: Written, blanks: Sequence[Blank], *, may_end: bool
    ) -> Entry | None:
        """None when the model can't answer: the errand goes on, with more questions."""
        try:
            return self.executor.add_entry(prompt, written, blanks, may_end=may_end)
        except PromptTooLong:
            return None
        except ExecutorError as error:
            self.on_model_error(str(error))
            return None

    def choose(self, prompt: Prompt, blank: Blank, written: Written = ()) -> Filled | None:
        entry = self.add_entry(prompt, written, [blank], may_end=False)
        return entry.filled if entry else None

    def query_writer(self, language: str) -> QueryWriter | None:
        """The language model once calibration trusts its queries, or where it alone reads the question."""
        if not (
            writers := self.executor.query_writers() if isinstance(self.executor, WritingQueries) else []
        ):
            return None
        own, *tuned = writers
        is_usable = bool(own.languages) and self.can_believe("confirmed") and not self.executor.is_reader
        is_better = self.can_believe("query") or all(language not in each.languages for each in tuned)
        if is_usable and (not tuned or (is_better and language in own.languages)):
            return own
        return next(iter(tuned), None)

    def similarities(self, left: Sequence[str], right: Sequence[str]) -> NDArray[np.float64]:
        vectors = np.array(self.executor.embed([*left, *right]))
        return np.asarray(vectors[: len(left)] @ vectors[len(left) :].T, dtype=np.float64)


def stop_measuring(message: str) -> None:
    """In a chat a failed model only means more questions. In a measurement it would falsify a score."""
    raise ExecutorError(message)
