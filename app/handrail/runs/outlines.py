"""A routine's steps as the tracker lists them."""

from collections.abc import Sequence

from handrail.dialogue import events
from handrail.dialogue.voice import Voice
from handrail.routines.format import (
    CalledRoutine,
    CallStep,
    ComputeStep,
    ForkStep,
    RoutineStep,
    SayStep,
    Step,
)
from handrail.routines.numbering import branch_prefix, error_prefix, numbered, routine_prefix


def outline_of(steps: Sequence[Step], voice: Voice, prefix: str = "") -> list[events.OutlineStep]:
    outline = []
    for step_id, step in numbered(steps, prefix):
        branches = []
        if isinstance(step, ForkStep):
            for index, branch in enumerate(step.branches):
                inside = outline_of(branch.steps, voice, branch_prefix(step_id, index))
                branches.append(events.OutlineBranch(name=branch_name(step, index, voice), steps=inside))
        on_error = (
            outline_of(step.on_error, voice, error_prefix(step_id)) if isinstance(step, CallStep) else []
        )
        inner = (
            outline_of(step.steps, voice, routine_prefix(step_id)) if isinstance(step, CalledRoutine) else []
        )
        name, kind = step_name(step, voice), _kind(step)
        outline.append(
            events.OutlineStep(
                step=step_id, name=name, kind=kind, branches=branches, on_error=on_error, steps=inner
            )
        )
    return outline


def step_name(step: Step, voice: Voice) -> str:
    tool = step.tool if isinstance(step, CallStep) else step.routine if isinstance(step, RoutineStep) else ""
    names = voice.listing(list(step.set)) if isinstance(step, ComputeStep) else ""
    return voice.text(step.name) if step.name else voice(f"step_{_kind(step)}", tool=tool, names=names)


def branch_name(fork: ForkStep, index: int, voice: Voice) -> str:
    return voice.text(fork.branches[index].name) or voice("branch", number=index + 1)


def _kind(step: Step) -> events.StepKind:
    if isinstance(step, RoutineStep):
        return "routine"
    if isinstance(step, CallStep):
        return "call"
    if isinstance(step, ForkStep):
        return "fork"
    return "compute" if isinstance(step, ComputeStep) else "say" if isinstance(step, SayStep) else "finish"
