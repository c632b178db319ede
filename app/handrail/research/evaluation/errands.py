"""The trials of packs' dialogues, in each mode."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from handrail.authoring.trials.pack_tests import select
from handrail.authoring.trials.playing import Player
from handrail.authoring.trials.suite import Case
from handrail.errors import HandrailError
from handrail.research.evaluation.baseline import BaselineErrand
from handrail.research.evaluation.bench import Bench
from handrail.research.evaluation.briefing import Briefer
from handrail.research.evaluation.judging import errand_score, judge_errand, judge_in_order
from handrail.research.evaluation.plan import HANDRAIL, Models, Plan, Trial
from handrail.research.evaluation.right_history import (
    History,
    WithoutLanguageModel,
    calls_in,
    history_of,
    right_history,
)
from handrail.research.evaluation.scores import Score, TurnCost


class Errands:
    def __init__(self, bench: Bench, plan: Plan, models: Models, closing: ExitStack) -> None:
        self._bench, self._plan, self._models = bench, plan, models
        self._player, self._walker = (
            closing.enter_context(Player(bench.whole, executor, bench.parts))
            for executor in (models.executor, WithoutLanguageModel(models.executor))
        )
        self._histories: dict[int, History | None] = {}

    def trials(self) -> Iterator[Trial]:
        plan, whole = self._plan, self._bench.whole
        cases = select(whole.cases, plan.only)
        if not cases:
            raise HandrailError(f"No test's name, routine or file holds `{plan.only}`. Leave out --only.")
        table = " + ".join(part.pack.manifest.id for part in self._bench.parts)
        names = _names(cases)
        for column in (*plan.modes, *plan.ablations):
            briefer = Briefer(self._bench, column, plan.distractors, self._models.executor)
            for case in plan.sample(cases, column):
                run = (
                    partial(self._handrail, case)
                    if column == HANDRAIL
                    else partial(self._baseline, briefer, case)
                )
                distractors = plan.distractors if column == "distractors" else 0
                depends_on = (whole.pack.digest, case.dialogue, case.stubs, distractors)
                yield Trial(table, column, names[id(case)], depends_on, run)

    def _handrail(self, case: Case) -> Score:
        whole, recording = self._bench.whole, self._player.play(case)
        made, right = calls_in(history_of(recording, case.dialogue)), self._right_history(case)
        score = errand_score(
            judge_errand(made, right, whole, case),
            None if right is None else judge_in_order(made, right, whole, case),
            sum(len(turn.questions) for turn in recording.turns),
            len(recording.needless),
        )
        turns = [TurnCost(turn.seconds, turn.model_calls, turn.usage) for turn in recording.turns]
        faults = [f"! {fault}" for fault in (*recording.stub_faults, recording.stuck) if fault]
        return replace(score, turns=turns, transcript=[*recording.transcript(), *faults])

    def _baseline(self, briefer: Briefer, case: Case) -> Score:
        return BaselineErrand(
            self._bench, case, self._right_history(case), briefer, self._models.chat
        ).score()

    def _right_history(self, case: Case) -> History | None:
        if id(case) not in self._histories:
            self._histories[id(case)] = right_history(self._bench.whole, case, self._walker)
        return self._histories[id(case)]


def _names(cases: list[Case]) -> dict[int, str]:
    """Two packs may have a file and a test of the same names."""
    names: dict[int, str] = {}
    for case in cases:
        name = f"{Path(case.document.file).name}: {case.dialogue.name}"
        names[id(case)] = f"{case.document.file}: {case.dialogue.name}" if name in names.values() else name
    return names
