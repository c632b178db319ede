"""Step ids as in the paper: `3`, and `3-2_1` for the first step of the second branch of step 3."""

from collections.abc import Iterator, Sequence

from handrail.routines.format import CallStep, ForkStep, Step


def numbered(steps: Sequence[Step], prefix: str = "") -> Iterator[tuple[str, Step]]:
    return ((f"{prefix}{number}", step) for number, step in enumerate(steps, 1))


def branch_prefix(fork_id: str, index: int) -> str:
    return f"{fork_id}-{index + 1}_"


def error_prefix(call_id: str) -> str:
    return f"{call_id}-e_"


def every_step(steps: Sequence[Step], prefix: str = "") -> Iterator[tuple[str, Step]]:
    """All steps, nested ones too, in reading order."""
    for step_id, step in numbered(steps, prefix):
        yield step_id, step
        if isinstance(step, ForkStep):
            for index, branch in enumerate(step.branches):
                yield from every_step(branch.steps, branch_prefix(step_id, index))
        elif isinstance(step, CallStep):
            yield from every_step(step.on_error, error_prefix(step_id))
