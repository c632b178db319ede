"""Which steps and branches of a pack some dialogues reached."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from handrail.authoring.trials.branches import way_id, ways
from handrail.authoring.trials.recording import Recording
from handrail.dialogue import events
from handrail.routines.format import CallStep, RoutineStep, Step, in_language
from handrail.routines.numbering import every_step, is_borrowed, routine_prefix
from handrail.routines.pack import Pack


@dataclass(frozen=True)
class Tally:
    covered: int
    total: int
    uncovered: list[str]


@dataclass(frozen=True)
class Coverage:
    steps: Tally
    branches: Tally


def coverage_by_routine(pack: Pack, recordings: Iterable[Recording]) -> dict[str, Coverage]:
    reached: dict[str | None, set[str]] = {}
    for recording in recordings:
        routines = recording.routines
        for step in recording.all(events.StepChanged):
            if step.status in ("done", "failed"):
                reached.setdefault(routines.get(step.run), set()).add(step.step)
        for fork in recording.all(events.BranchTaken):
            reached.setdefault(routines.get(fork.run), set()).add(way_id(fork.step, fork.index))
    for name, routine in pack.routines.items():
        for key, call in every_step(routine.steps):
            if isinstance(call, RoutineStep):  # what a caller reaches in a routine counts for that routine
                inside = routine_prefix(key)
                own = {each.removeprefix(inside) for each in reached.get(name, ()) if each.startswith(inside)}
                reached.setdefault(call.routine, set()).update(own)
    return {
        name: Coverage(
            _tally(
                {key: _title(step) for key, step in every_step(routine.steps) if not is_borrowed(key)},
                reached.get(name),
            ),
            _tally(
                {way.id: way.name for way in ways(routine) if way.counted and not is_borrowed(way.id)},
                reached.get(name),
            ),
        )
        for name, routine in pack.routines.items()
    }


def in_total(by_routine: Mapping[str, Coverage]) -> Coverage:
    def added(tallies: dict[str, Tally]) -> Tally:
        uncovered = [f"{routine}: {name}" for routine, each in tallies.items() for name in each.uncovered]
        total = sum(each.total for each in tallies.values())
        return Tally(total - len(uncovered), total, uncovered)

    return Coverage(
        added({routine: each.steps for routine, each in by_routine.items()}),
        added({routine: each.branches for routine, each in by_routine.items()}),
    )


def _title(step: Step) -> str:
    """A step with no name is told by its tool, or by the keys that it is written with."""
    if name := in_language(step.name, "en"):
        return name
    if isinstance(step, CallStep):
        return f"({step.tool})"
    return f"({', '.join(sorted(step.model_fields_set))})"


def _tally(names: dict[str, str], reached: set[str] | None) -> Tally:
    uncovered = [f"{key} {name}".strip() for key, name in names.items() if key not in (reached or ())]
    return Tally(len(names) - len(uncovered), len(names), uncovered)
