"""Runs trials, and keeps each score so that an interrupted run resumes."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from pydantic import TypeAdapter, ValidationError

from handrail import __version__
from handrail.errors import HandrailError
from handrail.research.evaluation.plan import Trial
from handrail.research.evaluation.scores import Score

Results: TypeAlias = dict[str, dict[str, dict[str, Score]]]
"""By table, column and case."""

_SCORE = TypeAdapter(Score)


class KeptScores:
    """A file each. One that a kill cut short is measured again."""

    def __init__(self, folder: Path, model: str) -> None:
        self._folder, self._model = folder, model

    def find(self, trial: Trial) -> Score | None:
        with suppress(OSError, ValidationError):
            return _SCORE.validate_json(self._path(trial).read_bytes())
        return None

    def keep(self, trial: Trial, score: Score) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._path(trial).write_bytes(_SCORE.dump_json(score))
        except OSError as error:
            raise HandrailError(
                f"Results can't be kept in {self._folder} ({error.strerror}). Make room there, and run again."
            ) from None

    def forget(self, trial: Trial) -> None:
        with suppress(OSError):
            self._path(trial).unlink()

    def _path(self, trial: Trial) -> Path:
        key = repr((__version__, self._model, trial.table, trial.column, trial.name, trial.depends_on))
        return self._folder / f"{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:32]}.json"


def run_trials(
    trials: Sequence[Trial], kept: KeptScores, on_progress: Callable[[str], None], *, fresh: bool = False
) -> Results:
    if fresh:  # all at once, so that resuming this run takes up nothing older
        for trial in trials:
            kept.forget(trial)
    found = [kept.find(trial) for trial in trials]
    if resumed := sum(score is not None for score in found):
        on_progress(f"{resumed} of {len(trials)} were kept from an earlier run; --fresh measures them again.")
    results: Results = {}
    for number, (trial, score) in enumerate(zip(trials, found, strict=True), 1):
        if score is None:
            score = trial.run()
            kept.keep(trial, score)
            verdict = "right" if score.right else "wrong"
            on_progress(
                f"{number}/{len(trials)} {trial.column}, {trial.name}: {verdict}, {score.seconds:.1f} s"
            )
        results.setdefault(trial.table, {}).setdefault(trial.column, {})[trial.name] = score
    return results
