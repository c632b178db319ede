"""Follows every path through a routine, for names that only some save and branches that none takes."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from handrail.packs.checks import NEVER_RUNS
from handrail.packs.documents import Document
from handrail.packs.forks import ways_through
from handrail.packs.problems import Problem
from handrail.routines.composition import saved_by
from handrail.routines.expressions import Expression, expressions_in, parse
from handrail.routines.facts import Path
from handrail.routines.format import (
    CallStep,
    ComputeStep,
    FinalCallStep,
    ForkStep,
    Routine,
    RoutineStep,
    SayStep,
    Step,
    in_language,
)
from handrail.routines.inputs import named_inputs, own_expressions, with_dependencies
from handrail.tables.tools import TABLE_PARAMETERS


@dataclass(frozen=True)
class _Gap:
    """A path on which a name isn't saved."""

    path: str
    certain: bool
    """False if other conditions may keep runs off that path."""
    saved_when: frozenset[str]


_Names = dict[str, _Gap | None]


def check_flow(routine: Routine, document: Document) -> list[Problem]:
    flow = _Flow(routine, document)
    flow.steps(routine.steps, ("steps",), {})
    return flow.problems


def tables_by_name(step: CallStep) -> Iterator[tuple[str, str]]:
    """The parameters of a table tool that name a saved result without `${…}`, each with that name."""
    for parameter in TABLE_PARAMETERS if step.tool.startswith("table.") else ():
        value = (step.args or {}).get(parameter)
        if isinstance(value, str) and "${" not in value:
            yield parameter, value.partition(".")[0]


class _Flow:
    def __init__(self, routine: Routine, document: Document) -> None:
        self.routine, self.document = routine, document
        self.problems: list[Problem] = []
        self.tested: set[tuple[str, ...]] = set()

    def uses(self, expressions: Iterable[Expression], names: _Names, at: Path) -> None:
        expressions, declared = list(expressions), self.routine.inputs
        for name in with_dependencies(named_inputs(expressions, declared), declared):
            expressions += own_expressions(declared[name])
        for expression in expressions:
            may_skip = re.search(r"\?|&&|\|\|", expression.source) is not None
            for reference in expression.references:
                self.use(reference.path[0], names, at, may_skip=may_skip)

    def use(self, name: str, names: _Names, at: Path, *, may_skip: bool = False) -> None:
        if gap := names.get(name):
            certain = gap.certain and not may_skip
            message = (
                f"`{name}` {'is not' if certain else 'may not be'} saved {gap.path}. "
                "Save it on that path too, end that path, or move this step into the branch that saves it."
            )
            self.problems.append(self.document.problem(at, message, warning=not certain))

    def steps(self, steps: Sequence[Step], at: Path, names: _Names) -> bool:
        """Updates `names`, and says whether a run can get past the steps."""
        for index, step in enumerate(steps):
            if not self.step(step, (*at, index), names):
                if index + 1 < len(steps):
                    self.problems.append(self.document.problem((*at, index + 1), NEVER_RUNS, warning=True))
                return False
        return True

    def step(self, step: Step, at: Path, names: _Names) -> bool:
        if isinstance(step, ForkStep):
            return self.fork(step, at, names)
        if isinstance(step, CallStep):
            self.uses(expressions_in(step.each), names, (*at, "each"))
            for parameter, value in (step.args or {}).items():
                self.uses(expressions_in(value), names, (*at, "args", parameter))
            for parameter, table in tables_by_name(step):
                self.use(table, names, (*at, "args", parameter))
            self.steps(step.on_error, (*at, "on_error"), dict(names))
            if step.save:
                names[step.save] = None
            return not isinstance(step, FinalCallStep)
        if isinstance(step, RoutineStep):
            for name, value in step.given.items():
                self.uses(expressions_in(value), names, (*at, "with", name))
            names.update(dict.fromkeys(saved_by(step)))
            return True
        if isinstance(step, ComputeStep):
            for name, value in step.set.items():
                self.uses(expressions_in(value), names, (*at, "set", name))
                names[name] = None
            return True
        for key in ("say", "reply", "summarize"):
            self.uses(expressions_in(getattr(step, key, None)), names, (*at, key))
        return isinstance(step, SayStep)

    def fork(self, fork: ForkStep, at: Path, names: _Names) -> bool:
        ways = ways_through(fork, self.routine.inputs)
        exits: list[tuple[_Names, _Gap]] = []
        before = dict(names)
        tested = {each.path for b in fork.branches if b.when for each in parse(b.when).references}
        # An earlier fork on the same values may have left only some of these ways open.
        independent = not tested & self.tested
        self.tested |= tested
        for index, branch in enumerate(fork.branches):
            here = (*at, "branches", index)
            if branch.when:
                self.uses([parse(branch.when)], before, (*here, "when"))
            if index in ways.dead:
                self.problems.append(self.dead_branch(branch.when, here))
            # From here on, a condition stands between the paths that lack a name and its use.
            before = {name: gap and replace(gap, certain=False) for name, gap in before.items()}
            inside = {n: None if gap and branch.when in gap.saved_when else gap for n, gap in before.items()}
            if self.steps(branch.steps, (*here, "steps"), inside):
                label = in_language(branch.name, "en")
                path = (
                    f"after the branch `{label}`" if label else f"after the branch on line {self.line(here)}"
                )
                when = frozenset([branch.when] if branch.when else [])
                exits.append((inside, _Gap(path, independent and index not in ways.dead, when)))
            if not branch.when and not branch.prose:
                break
        if ways.may_take_none:
            path = f"when no branch of the fork on line {self.line(at)} is taken"
            exits.append((before, _Gap(path, independent and ways.certain, frozenset())))
        earlier = dict(names)
        names.update(_joined(exits))
        if len(exits) == len(fork.branches) + ways.may_take_none:  # the fork turned no run away
            names.update(
                {n: gap for n, gap in earlier.items() if all(each[n] == before[n] for each, _ in exits)}
            )
        return bool(exits)

    def dead_branch(self, when: str | None, at: Path) -> Problem:
        message = (
            "this branch is never taken: its condition can't hold, or an earlier branch always holds first. "
        )
        for name in named_inputs([parse(when)] if when else [], self.routine.inputs):
            if choices := self.routine.inputs[name].choices:
                message += f"`inputs.{name}` is one of {', '.join(f'`{key}`' for key in choices)}. "
        return self.document.problem((*at, "when"), f"{message}Correct it, or move it up.", warning=True)

    def line(self, at: Path) -> int:
        return self.document.problem(at, "").line


def _joined(exits: list[tuple[_Names, _Gap]]) -> Mapping[str, _Gap | None]:
    joined: _Names = {}
    for name in {name for names, _ in exits for name in names}:
        gaps = [gap for names, way in exits if (gap := names.get(name, way))]
        saved_when = frozenset(c for names, way in exits if not names.get(name, way) for c in way.saved_when)
        worst = max(gaps, key=lambda gap: gap.certain, default=None)
        joined[name] = worst and replace(worst, saved_when=saved_when)
    return joined
