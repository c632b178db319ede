"""Tells the step tracker where a run is, from the machine's own position."""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from handrail.dialogue import events
from handrail.dialogue.log import ConversationLog
from handrail.dialogue.state import ErrandState
from handrail.dialogue.voice import humanise
from handrail.exporting import MASK
from handrail.memory.variables import preview
from handrail.routines.expressions import parse
from handrail.routines.facts import follow
from handrail.routines.format import CallStep, ForkStep, Routine, SummarizeStep
from handrail.routines.numbering import branch_prefix, every_step, is_borrowed, routine_prefix
from handrail.routines.pack import Pack
from handrail.routines.wants import Position, Visit, WantTool
from handrail.runs.outlines import branch_name, outline_of, step_name
from handrail.runs.sensitive import Sensitive, sensitive_in


class _Stopwatch:
    """Adds up each step's time between walks: connecting, and the model's reading. Never the user's time."""

    def __init__(self, state: ErrandState) -> None:
        self._state = state
        self.seconds: dict[str, float] = defaultdict(float)
        self._step_id, self._connecting, self._read, self._since = "", False, self._readings(), 0.0

    def start(self, position: Position) -> None:
        self._step_id, self._read, self._since = position.step_id, self._readings(), time.monotonic()
        self._connecting = isinstance(position.want, WantTool) and not self._state.unanswered

    def stop(self) -> None:
        # Both lead straight to the next walk, so a stretch that held one held no question.
        if self._connecting or self._readings() - self._read:
            self.seconds[self._step_id] += time.monotonic() - self._since

    def _readings(self) -> set[str]:
        judgements = self._state.facts.judgements
        return {*self._state.searched, *(f"{step_id} {made.basis}" for step_id, made in judgements.items())}


class Tracker:
    def __init__(
        self, log: ConversationLog, packs: Sequence[Pack], routine: Routine, state: ErrandState
    ) -> None:
        self._log, self._routine, self._state = log, routine, state
        self.steps = dict(every_step(routine.steps))
        self._statuses: dict[str, events.StepStatus] = {}
        self._visits: dict[str, Visit] = {}
        self._variables = events.Variables(previews={}, run=state.run)
        self._packs = packs
        self.sensitive = Sensitive()
        self._stopwatch = _Stopwatch(state)
        self._catching_up = bool(state.facts.calls or state.facts.judgements)
        self.seconds: dict[str, float] = defaultdict(float)
        """How long each step's tool took."""

    def name(self, step_id: str) -> str:
        voice, step = self._log.voice, self.steps.get(step_id)
        return step_name(step, voice) if step else voice.text(self._routine.name)

    def announce(self) -> None:
        routine, name = self._routine, self._log.voice.text(self._routine.name)
        outline = outline_of(routine.steps, self._log.voice)
        if self._state.inquiry:
            self._log.emit(events.Improvised(run=self._state.run, name=name, outline=outline))
        else:
            self._log.emit(
                events.RoutineStarted(routine=routine.id, run=self._state.run, name=name, outline=outline)
            )

    def extend(self, routine: Routine) -> None:
        """An improvised run has gained steps."""
        if routine.steps != self._routine.steps:
            self._routine, self.steps = routine, dict(every_step(routine.steps))
            self.announce()

    def start_again(self) -> None:
        self._log.emit(events.StepsReset(steps=list(self._statuses), run=self._state.run))
        self._statuses, self._visits = {}, {}

    def mark(self, step_id: str, status: events.StepStatus) -> None:
        if step_id and self._statuses.get(step_id) != status:
            self._statuses[step_id] = status
            seconds = self._duration(step_id) if status in ("done", "failed") else None
            name, run = self.name(step_id), self._state.run
            self._log.emit(
                events.StepChanged(step=step_id, name=name, status=status, run=run, seconds=seconds)
            )

    def follow(self, position: Position) -> None:
        """Emits what has changed since the last position."""
        self._stopwatch.stop()
        reached = {visit.step_id for visit in position.visits}
        skipped = {step_id for visit in position.visits for step_id in self._not_taken(visit)}
        skipped |= set(filter(self._had_nothing_to_do, reached))
        inside = {each for each in self.steps if position.step_id.startswith(routine_prefix(each))} - reached
        undone = [
            step_id
            for step_id, status in self._statuses.items()
            if step_id not in (skipped if status == "skipped" else {*reached, *inside, position.step_id})
        ]
        if undone:
            for step_id in undone:
                del self._statuses[step_id]
            self._log.emit(events.StepsReset(steps=undone, run=self._state.run))
        for visit in position.visits:
            if self._visits.get(visit.step_id) != visit or self._statuses.get(visit.step_id) in (
                None,
                "running",
            ):
                self._pass(visit, position)
        self._visits = {visit.step_id: visit for visit in position.visits}
        self.note_sensitive(position)
        previews = {name: self.preview(value) for name, value in position.memory.items()}
        variables = events.Variables(
            previews=previews, run=self._state.run, sensitive=sorted(self.sensitive.held)
        )
        if variables != self._variables:
            self._variables = variables
            self._log.emit(variables)
        for step_id in sorted(inside):
            self.mark(step_id, "running")
        if position.step_id not in reached and self._statuses.get(position.step_id) != "unknown":
            self.mark(position.step_id, "running")
        self._catching_up &= isinstance(position.want, WantTool)
        self._stopwatch.start(position)

    def note_sensitive(self, position: Position) -> None:
        self.sensitive = sensitive_in(self._packs, self._routine, self._state.facts, position)

    def preview(self, value: Any) -> str:
        return MASK if self._state.withheld else preview(value)

    def _duration(self, step_id: str) -> float | None:
        """None for a step done before a restart."""
        if self._catching_up:
            return None
        return round(self._stopwatch.seconds.pop(step_id, 0) + self.seconds.pop(step_id, 0), 3)

    def _pass(self, visit: Visit, position: Position) -> None:
        step = self.steps[visit.step_id]
        self.mark(visit.step_id, "running")
        if isinstance(step, SummarizeStep) and (not is_borrowed(visit.step_id) or self._has_failed(position)):
            return  # it is done once its text is written
        if isinstance(step, ForkStep):
            taken = None if visit.branch is None else branch_name(step, visit.branch, self._log.voice)
            reason = visit.reason or self._conditions(visit)
            values = "" if visit.reason else self._deciding_values(visit, position)
            run = self._state.run
            self._log.emit(
                events.BranchTaken(
                    step=visit.step_id,
                    taken=taken,
                    reason=reason,
                    run=run,
                    index=visit.branch,
                    values=values,
                    is_code=not visit.reason and any(not each.in_prose for each in visit.tests),
                )
            )
        if visit.said and self._state.said.get(visit.step_id) != visit.said:
            self._state.said[visit.step_id] = visit.said
            self._log.emit(events.Reply(text=visit.said, markdown=visit.markdown))
        had_nothing_to_do = self._had_nothing_to_do(visit.step_id)
        self.mark(visit.step_id, "failed" if visit.failed else "skipped" if had_nothing_to_do else "done")
        for step_id in self._not_taken(visit):
            self.mark(step_id, "skipped")

    def _has_failed(self, position: Position) -> bool:
        return any(visit.failed for visit in position.visits)

    def _had_nothing_to_do(self, step_id: str) -> bool:
        """A call for each item of an empty list."""
        return isinstance(self.steps[step_id], CallStep) and step_id not in self._state.facts.calls

    def _not_taken(self, visit: Visit) -> list[str]:
        step = self.steps[visit.step_id]
        branches = enumerate(step.branches) if isinstance(step, ForkStep) else ()
        return [
            step_id
            for index, branch in branches
            if index != visit.branch
            for step_id, _ in every_step(branch.steps, branch_prefix(visit.step_id, index))
        ]

    def _conditions(self, visit: Visit) -> str:
        voice = self._log.voice
        deciding = [test for test in visit.tests if test.held] or visit.tests
        lines = []
        for test in deciding:
            values = f" ({test.values})" if test.values not in ("", test.condition) else ""
            lines.append(voice("test_held" if test.held else "test_failed", test=test.condition + values))
        return "\n".join(lines) or voice("otherwise")

    def _deciding_values(self, visit: Visit, position: Position) -> str:
        """Empty for a prose condition, and when a later step has saved over one of them."""
        voice, names = self._log.voice, {**position.memory, "inputs": position.inputs}
        for later in position.visits[position.visits.index(visit) :]:
            step = self.steps[later.step_id]
            for name in [*getattr(step, "set", ()), getattr(step, "save", "")]:
                names.pop(name, None)
        tests = [test for test in visit.tests if test.held] or visit.tests
        if any(test.in_prose for test in tests):
            return ""
        paths = {
            used.path: None for test in tests if test.values for used in parse(test.condition).references
        }
        if not all(test.values for test in tests) or any(path[0] not in names for path in paths):
            return ""
        ends, shown = [path[-1] for path in paths], []
        for path in paths:
            value = follow(names, list(path))
            text = preview(voice.value(len(value) if isinstance(value, list) else value), 40) or "—"
            label = humanise(" ".join(path[-2:]) if ends.count(path[-1]) > 1 else path[-1])
            shown.append(voice("labelled", label=label, value=text))
        return voice.listing(shown)
