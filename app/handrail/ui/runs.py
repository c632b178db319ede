"""What the tracker knows about one run, of a routine or improvised, folded from its events."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from handrail.dialogue import events as ev


@dataclass
class StepRecord:
    status: str = "pending"
    seconds: float | None = None
    branch: ev.BranchTaken | None = None
    policies: dict[str, ev.PolicyNotice] = field(default_factory=dict)
    calls: list[ev.ToolCall] = field(default_factory=list)
    results: list[ev.ToolResult] = field(default_factory=list)


class Run:
    def __init__(self, started: ev.RoutineStarted | ev.Improvised) -> None:
        self.started = started
        self.outline = started.outline
        self.improvised = isinstance(started, ev.Improvised)
        self.draft: dict[str, Any] | None = None
        """Of an improvised run that found an answer: its steps as a routine."""
        self.events: list[ev.Event] = []
        self.steps: dict[str, StepRecord] = {}
        self.variables: dict[str, str] = {}
        self.sensitive: set[str] = set()
        """The fields to mask in exports that it has held."""
        self.current: str | None = None
        """The step that changed last."""
        self.status = "running"
        """`running`, what it waits for (`answer`, `confirmation`), or its outcome."""
        self.finished = False

    def step(self, step: str) -> StepRecord:
        return self.steps.get(step) or StepRecord()

    def outline_step(self, step: str) -> ev.OutlineStep | None:
        return next((each for each in _every_step(self.outline) if each.step == step), None)

    @property
    def ended_early(self) -> bool:
        """A reply ended it before a call, such as the booking that there were too few days for."""
        calls = (self.step(each.step) for each in self.outline if each.kind == "call")
        return self.status == "done" and any(each.status == "pending" for each in calls)

    def after(self, count: int) -> "Run":
        """The run as it stood after its first `count` events."""
        earlier = Run(self.started)
        for event in self.events[:count]:
            earlier.apply(event)
        return earlier

    def apply(self, event: ev.Event) -> None:
        self.events.append(event)
        match event:
            case ev.StepChanged():
                record = self._record(event.step)
                record.status = event.status
                if event.seconds is not None:
                    record.seconds = event.seconds
                if event.status != "skipped":
                    self.current, self.status = event.step, "running"
            case ev.StepsReset():
                for step in event.steps:
                    self.steps.pop(step, None)
            case ev.BranchTaken():
                self._record(event.step).branch = event
            case ev.PolicyNotice():
                self._record(event.step).policies[event.rule] = event
            case ev.ToolCall():
                self._record(event.step).calls.append(event)
                self.status = "running"
            case ev.ToolResult():
                self._record(event.step).results.append(event)
            case ev.Variables():
                self.variables = event.previews
                self.sensitive.update(event.sensitive)
            case ev.Question():
                self.status = "answer"
            case ev.Confirmation():
                self.status = "confirmation"
            case ev.Improvised():
                self.outline = event.outline
            case ev.ImprovisedFinished():
                self.status, self.finished, self.draft = event.outcome, True, event.draft
            case ev.RoutineFinished():
                self.status, self.finished = event.outcome, True

    def _record(self, step: str) -> StepRecord:
        return self.steps.setdefault(step, StepRecord())


def _every_step(steps: Sequence[ev.OutlineStep]) -> Iterator[ev.OutlineStep]:
    for step in steps:
        yield step
        yield from _every_step([*step.on_error, *step.steps])
        for branch in step.branches:
            yield from _every_step(branch.steps)
