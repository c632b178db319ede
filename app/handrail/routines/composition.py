"""Puts each routine that a step calls into its caller, so that the whole is one run with one set of facts."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count
from typing import Any

from handrail.routines.format import (
    CalledRoutine,
    CallStep,
    ComputeStep,
    ForkStep,
    GivenInput,
    Routine,
    RoutineStep,
    Step,
)
from handrail.routines.numbering import every_step
from handrail.routines.renaming import Renaming

MOST_STEPS = 500
"""Of a routine that calls others, with theirs."""


def called_by(routine: Routine) -> list[str]:
    return [step.routine for _, step in every_step(routine.steps) if isinstance(step, RoutineStep)]


def saved_by(step: Step) -> list[str]:
    if isinstance(step, ComputeStep):
        return list(step.set)
    return [step.save] if isinstance(step, CallStep | RoutineStep) and step.save else []


def composed(routine: Routine, routines: Mapping[str, Routine]) -> Routine:
    """The pack's check has ruled out unknown routines and cycles."""
    return _Composer(routine, routines).whole() if called_by(routine) else routine


class _Composer:
    def __init__(self, routine: Routine, routines: Mapping[str, Routine]) -> None:
        self._routine, self._routines = routine, routines
        self._saved = _saved_names(routine)
        # This keeps a bare `inputs` to the routine's own.
        self._own = Renaming({name: name for name in routine.inputs}, {name: name for name in self._saved})
        self._inputs = dict(routine.inputs)
        self._sensitive = routine.sensitive

    def whole(self) -> Routine:
        steps = [self._step(self._own.step(step)) for step in self._routine.steps]
        return self._routine.model_copy(
            update={"steps": steps, "inputs": self._inputs, "sensitive": self._sensitive}
        )

    def _step(self, step: Step) -> Step:
        if isinstance(step, ForkStep):
            branches = [
                each.model_copy(update={"steps": list(map(self._step, each.steps))}) for each in step.branches
            ]
            return step.model_copy(update={"branches": branches})
        if isinstance(step, CallStep):
            return step.model_copy(update={"on_error": list(map(self._step, step.on_error))})
        return self._called(step) if isinstance(step, RoutineStep) else step

    def _called(self, step: RoutineStep) -> CalledRoutine:
        written = self._routines[step.routine]
        inner = composed(written, self._routines)
        renaming = Renaming(_apart(inner.inputs, self._inputs), _apart(_saved_names(inner), self._saved))
        self._saved += renaming.saved.values()
        self._sensitive |= inner.sensitive
        for name, spec in inner.inputs.items():
            spec = renaming.input(spec)
            if renaming.inputs[name] != name and spec.label is None:
                spec = spec.model_copy(update={"label": name.replace("_", " ").capitalize()})
            if name in step.given:
                given: dict[str, Any] = {**dict(spec), "internal": True, "given": step.given[name]}
                spec = GivenInput.model_construct(**given)
            self._inputs[renaming.inputs[name]] = spec
        own: dict[str, Any] = {**dict(step), "name": step.name or inner.name}
        return CalledRoutine.model_construct(
            **own,
            steps=list(map(renaming.step, inner.steps)),
            names={name: renaming.saved[name] for name in _saved_names(written)},
        )


def _saved_names(routine: Routine) -> list[str]:
    return list(dict.fromkeys(name for _, step in every_step(routine.steps) for name in saved_by(step)))


def _apart(names: Collection[str], taken: Iterable[str]) -> dict[str, str]:
    """Each keeps its name where that is free, and otherwise gets a number."""
    clashing = set(taken)
    used, renamed = clashing | set(names), {name: name for name in names}
    for name in (name for name in names if name in clashing):
        renamed[name] = next(each for number in count(2) if (each := f"{name}_{number}") not in used)
        used.add(renamed[name])
    return renamed
