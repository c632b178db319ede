"""Traces that took the same steps, and so share a routine."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from handrail.research.traces.plan import Given, Plan

_INPUT = re.compile(r"\$\{inputs\.(\w+)\}")


@dataclass
class Family:
    plans: list[Plan]
    args: list[dict[str, Any]]
    """By step: those of all its traces."""
    inputs: dict[str, list[Given]]

    def is_optional(self, name: str) -> bool:
        return len(self.inputs[name]) < len(self.plans)

    def admits(self, plan: Plan) -> bool:
        """Their values must flow alike, but either may have inputs that the other does without."""
        for name in self.inputs.keys() & plan.inputs.keys():
            one, other = (
                (each.parameter, each.step, each.source) for each in (self.inputs[name][0], plan.inputs[name])
            )
            if one != other:
                return False
        return all(
            _agree(known, step.args, plan.inputs) and _agree(step.args, known, self.inputs)
            for known, step in zip(self.args, plan.steps, strict=True)
        )

    def add(self, plan: Plan) -> None:
        self.plans.append(plan)
        for known, step in zip(self.args, plan.steps, strict=True):
            known.update(step.args)
        for name, given in plan.inputs.items():
            self.inputs.setdefault(name, []).append(given)


def families_of(plans: Iterable[Plan]) -> list[Family]:
    """The largest first."""
    by_steps: dict[tuple[Any, ...], list[Family]] = {}
    for plan in plans:
        recoveries = tuple(step.has_failed for step in plan.steps[:-1])
        steps = ((step.tool, step.each, *step.left_open) for step in plan.steps)
        alike = by_steps.setdefault((recoveries, *steps), [])
        family = next((each for each in alike if each.admits(plan)), None)
        if family is None:
            alike.append(family := Family([], [{} for _ in plan.steps], {}))
        family.add(plan)
    return sorted((each for alike in by_steps.values() for each in alike), key=lambda each: -len(each.plans))


def _agree(args: dict[str, Any], others: dict[str, Any], other_inputs: Iterable[str]) -> bool:
    def is_extra(template: Any) -> bool:
        found = _INPUT.fullmatch(str(template))
        return found is not None and found[1] not in other_inputs

    return all(others[name] == each if name in others else is_extra(each) for name, each in args.items())
