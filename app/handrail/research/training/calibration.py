"""Finds the probability above which a tuned model can be believed, on the validation split."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from handrail.executor.interface import Blank, Executor, Filled, Prompt
from handrail.models.progress import Progress
from handrail.models.tuning import LEAST_CONFIDENCE
from handrail.research.distilling.dataset import Dataset
from handrail.research.distilling.scoring import score_answers, score_fields
from handrail.research.evaluation.scores import wilson

_NEVER_BELIEVED = 1.0
_TRIED = (_NEVER_BELIEVED, 0.999, 0.997, 0.99, 0.97, 0.95, LEAST_CONFIDENCE)
_LEAST_PRECISION = 0.9
"""At the low end of its 95% interval, so that a few lucky answers prove nothing."""


@dataclass(frozen=True)
class Threshold:
    confidence: float
    believed: int
    """The values that the model alone gave with a higher probability. Nulls are easy, and don't count."""
    believed_right: int
    wrong: int
    """This and `errors` are of the fields as the whole reader gives them, at this confidence."""
    errors: int


def try_thresholds(dataset: Dataset, executor: Executor, progress: Progress) -> list[Threshold]:
    """From the strictest down. The reader also uses powers of the confidence, so each is tried through it."""
    remembering = _Remembering(executor)
    stand_in = cast(Executor, remembering)
    answers = score_answers(dataset, "validation", stand_in, progress)
    tried = []
    for done, confidence in enumerate(_TRIED):
        progress("Calibrating", done, len(_TRIED))
        remembering.confidence = confidence
        score = score_fields(dataset, "validation", stand_in, lambda *_: None)
        believed = [
            each.right for each in answers if each.given is not None and each.probability > confidence
        ]
        tried.append(Threshold(confidence, len(believed), sum(believed), score.wrong, score.errors))
    return tried


def safest_best(tried: Sequence[Threshold]) -> float:
    """The strictest of those with the fewest errors, among those that add no wrong value to code's own."""
    by_code_alone, *others = tried
    allowed = [
        each
        for each in others
        if each.wrong <= by_code_alone.wrong
        and each.believed
        and wilson(each.believed_right, each.believed)[0] >= _LEAST_PRECISION
    ]
    return min([by_code_alone, *allowed], key=lambda each: each.errors).confidence


class _Remembering:
    """Asks the model each thing once, whatever the confidence."""

    calls = 0

    def __init__(self, executor: Executor) -> None:
        self.confidence, self.load, self._executor = _NEVER_BELIEVED, executor.load, executor
        self._forms: dict[tuple[Prompt, tuple[Blank, ...]], dict[str, Filled]] = {}
        self._vectors: dict[str, list[float]] = {}

    def fill(self, prompt: Prompt, blanks: Sequence[Blank]) -> dict[str, Filled]:
        whole = tuple(Blank(each.name, each.options, each.quote_from, each.nullable) for each in blanks)
        if (prompt, whole) not in self._forms:
            self._forms[prompt, whole] = self._executor.fill(prompt, whole)
        return dict(self._forms[prompt, whole])

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        if missing := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            self._vectors.update(zip(missing, self._executor.embed(missing), strict=True))
        return [self._vectors[text] for text in texts]
