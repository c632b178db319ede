"""Step ids as in the paper: `3`, and `3-2_1` for the first step of the second branch of step 3."""

from collections.abc import Iterator, Sequence

from handrail.routines.facts import Path
from handrail.routines.format import CalledRoutine, CallStep, ForkStep, Step


def numbered(steps: Sequence[Step], prefix: str = "") -> Iterator[tuple[str, Step]]:
    return ((f"{prefix}{number}", step) for number, step in enumerate(steps, 1))


def branch_prefix(fork_id: str, index: int) -> str:
    return f"{fork_id}-{index + 1}_"


def error_prefix(call_id: str) -> str:
    return f"{call_id}-e_"


def routine_prefix(step_id: str) -> str:
    return f"{step_id}-r_"


def is_borrowed(step_id: str) -> bool:
    """Whether it is a step of a called routine."""
    return routine_prefix("") in step_id


def every_step(steps: Sequence[Step], prefix: str = "") -> Iterator[tuple[str, Step]]:
    """All steps, nested ones too, in reading order."""
    for step_id, step in numbered(steps, prefix):
        yield step_id, step
        if isinstance(step, ForkStep):
            for index, branch in enumerate(step.branches):
                yield from every_step(branch.steps, branch_prefix(step_id, index))
        elif isinstance(step, CallStep):
            yield from every_step(step.on_error, error_prefix(step_id))
        elif isinstance(step, CalledRoutine):
            yield from every_step(step.steps, routine_prefix(step_id))


def placed_steps(steps: Sequence[Step], at: Path = ("steps",)) -> Iterator[tuple[Path, Step]]:
    """All steps, nested ones too, with their paths in the file."""
    for index, step in enumerate(steps):
        yield (*at, index), step
        if isinstance(step, ForkStep):
            for number, branch in enumerate(step.branches):
                yield from placed_steps(branch.steps, (*at, index, "branches", number, "steps"))
        elif isinstance(step, CallStep):
            yield from placed_steps(step.on_error, (*at, index, "on_error"))
