"""The ways through a routine's forks, as tests and coverage name them."""

from collections.abc import Iterator
from dataclasses import dataclass

from handrail.routines.format import ForkStep, Routine, in_language, wordings
from handrail.routines.numbering import every_step


@dataclass(frozen=True)
class Way:
    id: str
    """`3-2` for the second branch of step 3, and `3-none` for none of its branches."""
    name: str
    names: list[str]
    """All that a test may call it."""
    conditions: list[str]
    """Its prose condition, in each language."""
    counted: bool = True
    title: str | dict[str, str] | None = None


def way_id(fork_id: str, index: int | None) -> str:
    return f"{fork_id}-{'none' if index is None else index + 1}"


def ways(routine: Routine) -> Iterator[Way]:
    for step_id, step in every_step(routine.steps):
        if not isinstance(step, ForkStep):
            continue
        for index, branch in enumerate(step.branches):
            key, name = way_id(step_id, index), in_language(branch.name, "en")
            yield Way(
                key, name, [key, *wordings(branch.name)], wordings(branch.prose), title=branch.name or key
            )
        if all(branch.when or branch.prose for branch in step.branches):
            # Several `when` conditions may leave no case over, and then no test could reach it.
            reachable = len(step.branches) == 1 or any(branch.prose for branch in step.branches)
            key = way_id(step_id, None)
            yield Way(key, "None taken", [key], [], reachable)
