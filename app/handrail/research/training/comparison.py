"""The evaluation stage: each model on the held-out requests, and on the errands of packs it never saw."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from handrail import __version__
from handrail.assistant.calibrating import Calibrating
from handrail.errors import HandrailError
from handrail.executor.interface import Calibrated, Executor
from handrail.executor.tool_chat import ToolChat
from handrail.models.calibrations import Calibration
from handrail.models.library import ModelFile
from handrail.models.progress import Progress
from handrail.packs.files import demo_packs
from handrail.research.distilling.dataset import Dataset
from handrail.research.distilling.scoring import Answer, FieldScore, score_answers, score_fields
from handrail.research.evaluation.bench import Bench, read_bench
from handrail.research.evaluation.errands import Errands
from handrail.research.evaluation.plan import Models, Plan
from handrail.research.evaluation.running import KeptScores, run_trials
from handrail.research.training.verdict import Column, ErrandScore
from handrail.research.training.workshop import digest_of
from handrail.text_files import write_whole

T = TypeVar("T")


def unseen_packs(dataset: Dataset, given: Sequence[Path]) -> Bench | None:
    """With none given, those of the demo that the dataset was not made from."""
    if not given:
        unseen = [path for path in demo_packs() if path.name not in dataset.packs]
        return read_bench(unseen) if unseen else None
    bench = read_bench(given)
    for part in bench.parts:
        if part.pack.manifest.id in dataset.packs:
            raise HandrailError(
                f"The dataset was made from {part.pack.manifest.id}. Give another pack as --other-pack."
            )
    return bench


def calibrated(executor: Calibrated, progress: Progress) -> Calibration:
    """As `models calibrate` does, unless the model has been measured on this device already."""
    executor.load()
    if executor.calibration is None:
        for done, total in Calibrating(executor).steps():
            progress(f"Calibrating {executor.name}", done, total)
    assert executor.calibration
    return executor.calibration


@dataclass(frozen=True)
class Comparison:
    dataset: Dataset
    others: Bench | None
    other_limit: int | None
    unaided: bool
    kept: Path
    """Scores are kept here, so that a second run measures only what is new."""
    open_executor: Callable[[str], Calibrated]
    """Takes what the `model` setting does."""
    progress: Progress
    tell: Callable[[str], None]

    def measure(self, model: ModelFile) -> Column:
        self.tell(f"Evaluating {model.id}…")
        file = model.path.stat()
        with closing(self.open_executor(str(model.path))) as executor:
            # An unmeasured model is hardly believed, and would lose for that alone.
            thresholds = calibrated(executor, self.progress).thresholds
            identity = repr((__version__, str(model.path), file.st_size, file.st_mtime_ns, thresholds))
            fields = self._held_out(identity, executor, score_fields, TypeAdapter(FieldScore))
            answers = None
            if self.unaided:
                answers = self._held_out(identity, executor, score_answers, TypeAdapter(list[Answer]))
            errands = self._errands(self.others, model, identity, executor) if self.others else None
        return Column(model.id, fields, answers, errands)

    def _held_out(
        self, identity: str, executor: Executor, score: Callable[..., T], form: TypeAdapter[T]
    ) -> T:
        packs = [pack.digest for pack in self.dataset.packs.values()]
        key = digest_of((identity, score.__name__, packs, self.dataset.requests("test")))
        path = self.kept / f"{key[:32]}.json"
        with suppress(OSError, ValidationError):
            return form.validate_json(path.read_bytes())
        result = score(self.dataset, "test", executor, self.progress)
        write_whole(path, form.dump_json(result))
        return result

    def _errands(self, bench: Bench, model: ModelFile, identity: str, executor: Executor) -> ErrandScore:
        with ExitStack() as stack:
            # Only the baselines use it, and none is run.
            chat = stack.enter_context(closing(ToolChat(model, self.kept, gpu=False)))
            trials = list(
                Errands(bench, Plan(limit=self.other_limit), Models(executor, chat), stack).trials()
            )
            results = run_trials(trials, KeptScores(self.kept, identity), self.tell)
        scores = {
            name: score
            for table in results.values()
            for column in table.values()
            for name, score in column.items()
        }
        counts = sum((Counter(score.counts) for score in scores.values()), Counter[str]())
        return ErrandScore(
            packs=[part.pack.manifest.id for part in bench.parts],
            errands=len(scores),
            failed=[name for name, score in scores.items() if not score.right],
            wrong_writes=counts["Wrong writes"],
            questions=counts["Questions"],
        )
