"""Checks the steps that call other routines: that those exist, take what is given, and never lead back."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from handrail.packs.documents import Document
from handrail.packs.problems import Problem
from handrail.routines.composition import MOST_STEPS, called_by, saved_by
from handrail.routines.expressions import expressions_in
from handrail.routines.facts import Path
from handrail.routines.format import Routine, RoutineStep
from handrail.routines.functions import as_text
from handrail.routines.numbering import every_step, placed_steps
from handrail.routines.uses import every_expression
from handrail.suggestions import suggest

_DEEPEST = 8


def check_routine_calls(written: Sequence[tuple[Routine, Document]]) -> Iterator[Problem]:
    routines = {routine.id: routine for routine, _ in written}
    graph = {
        key: [each for each in called_by(routine) if each in routines] for key, routine in routines.items()
    }
    cycle: list[str] = []
    sizes, depths = dict[str, int](), dict[str, int]()
    try:
        for key in TopologicalSorter(graph).static_order():
            sizes[key] = len(list(every_step(routines[key].steps))) + sum(sizes[each] for each in graph[key])
            depths[key] = 1 + max((depths[each] for each in graph[key]), default=0)
    except CycleError as error:
        cycle = error.args[1][::-1]
    for routine, document in written:
        for at, step in placed_steps(routine.steps):
            if not isinstance(step, RoutineStep):
                continue
            for path, message in _mistakes(step, routine, routines):
                yield document.problem((*at, *path), message)
            if routine.id in cycle and step.routine in cycle:
                message = f"these routines call each other in a cycle: {' → '.join(cycle)}. Remove one call."
                yield document.problem((*at, "routine"), message)
        if graph[routine.id] and (
            sizes.get(routine.id, 0) > MOST_STEPS or depths.get(routine.id, 0) > _DEEPEST
        ):
            message = f"with the routines that it calls, it has over {MOST_STEPS} steps or {_DEEPEST} levels."
            yield document.problem(("steps",), f"{message} Split it.")


def _mistakes(
    step: RoutineStep, caller: Routine, routines: Mapping[str, Routine]
) -> Iterator[tuple[Path, str]]:
    if (called := routines.get(step.routine)) is None:
        yield ("routine",), f"the pack has no routine `{step.routine}`. {suggest(step.routine, routines)}"
        return
    for name, value in step.given.items():
        if name not in called.inputs:
            yield ("with", name), f"`{called.id}` has no input `{name}`. {suggest(name, called.inputs)}"
        elif (keys := called.inputs[name].choices) and not any(expressions_in(value)):
            for each in value if isinstance(value, list) else [value]:
                if each is not None and each not in list(keys):
                    hint = suggest(as_text(each), list(map(as_text, keys)))
                    yield ("with", name), f"`{as_text(each)}` is not a choice of `{name}`. {hint}"
    if sum(step.save in saved_by(each) for _, each in every_step(caller.steps)) == 1:
        saved = {name for _, each in every_step(called.steps) for name in saved_by(each)}
        paths = {used.path[:2] for each in every_expression(caller) for used in each.references}
        for _, name in (path for path in paths if path[0] == step.save and path[1:]):
            if name not in saved:
                yield ("save",), f"`{called.id}` saves no `{name}`. {suggest(name, saved)}"
