"""Runs a pack's tests, and reports on them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from handrail.authoring.trials.coverage import Coverage, coverage_by_routine, in_total
from handrail.authoring.trials.judging import judge
from handrail.authoring.trials.playing import Player
from handrail.authoring.trials.recording import Recording
from handrail.authoring.trials.suite import Case, Suite
from handrail.executor.interface import Executor
from handrail.packs.problems import Problem


@dataclass(frozen=True)
class Verdict:
    case: Case
    recording: Recording
    failures: list[Problem]


def select(cases: Iterable[Case], text: str) -> list[Case]:
    def names(case: Case) -> tuple[str, ...]:
        return case.dialogue.name, case.dialogue.routine or "", Path(case.document.file).name

    return [case for case in cases if any(text.casefold() in name.casefold() for name in names(case))]


def run_tests(suite: Suite, cases: Iterable[Case], executor: Executor) -> Iterator[Verdict]:
    with Player(suite, executor) as player:
        for case in cases:
            recording = player.play(case)
            yield Verdict(case, recording, judge(suite, case, recording))


def coverage_of(suite: Suite, verdicts: Iterable[Verdict]) -> dict[str, Coverage]:
    return coverage_by_routine(suite.pack, (each.recording for each in verdicts if not each.failures))


def as_data(suite: Suite, verdicts: Sequence[Verdict]) -> dict[str, Any]:
    by_routine, failed = coverage_of(suite, verdicts), sum(bool(each.failures) for each in verdicts)
    routines = {routine: asdict(each) for routine, each in by_routine.items()}
    return {
        "pack": suite.pack.manifest.id,
        "passed": len(verdicts) - failed,
        "failed": failed,
        "tests": [_test_as_data(each) for each in verdicts],
        "coverage": {**asdict(in_total(by_routine)), "routines": routines},
    }


def _test_as_data(verdict: Verdict) -> dict[str, Any]:
    place = verdict.case.problem("")
    return {
        "name": verdict.case.dialogue.name,
        "file": place.file,
        "line": place.line,
        "passed": not verdict.failures,
        "failures": [{"line": each.line, "message": each.message} for each in verdict.failures],
        "turns": [
            {key: getattr(turn, key) for key in ("message", "seconds", "model_calls", "questions")}
            for turn in verdict.recording.turns
        ],
        "needless_questions": verdict.recording.needless,
        "transcript": verdict.recording.transcript(),
    }
