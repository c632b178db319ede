"""Finds mistakes that the format alone can't: unknown names, functions and connections, and dead steps."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from handrail.packs.documents import Document
from handrail.packs.problems import Problem
from handrail.policy.verdicts import covers
from handrail.routines.composition import saved_by
from handrail.routines.expressions import Expression, expressions_in, parse
from handrail.routines.facts import Path
from handrail.routines.format import (
    CallStep,
    ComputeStep,
    FinalCallStep,
    ForkStep,
    Input,
    Manifest,
    Routine,
    RoutineStep,
    Rule,
    SayStep,
    Step,
)
from handrail.routines.functions import CEL_FUNCTIONS, DISPLAY_FUNCTIONS, FUNCTIONS, as_text
from handrail.routines.inputs import named_inputs, own_expressions, with_dependencies
from handrail.routines.numbering import every_step
from handrail.suggestions import suggest

DEMO_CONNECTIONS = ("demo-hr", "demo-fin")
NEVER_RUNS = "this step never runs: the routine ends before it. Move it up, or remove it."

_FUNCTIONS = {name for name in (*FUNCTIONS, *DISPLAY_FUNCTIONS, *CEL_FUNCTIONS) if not name.endswith("__")}
_TYPE_NAMES = {"bool", "double", "int", "list", "map", "string", "null_type"}
_USER_FIELDS = ("id", "name", "roles")
_ALWAYS = frozenset({"inputs", "user", "today"})
_NUMBER = r"-?\d+(\.\d+)?", "a number without quotes or a unit"
_DEFAULTS = {
    "date": (r"\d{4}-\d\d-\d\d", 'a date such as 2027-03-15, or "${today}"'),
    "month": (r"\d{4}-\d\d", "a month such as 2027-03"),
    "time": (r"([01]\d|2[0-3]):[0-5]\d", 'a 24-hour time such as "09:30"'),
    "boolean": ("true|false", "true or false, without quotes"),
    "integer": (r"-?\d+", "a whole number without quotes or a unit"),
    "number": _NUMBER,
    "money": _NUMBER,
}


def is_built_in(tool: str, connections: Sequence[str]) -> bool:
    """A pack's own connection named `table` hides the table tools."""
    return tool == "docs" or (tool.startswith("table.") and "table" not in connections)


def check_manifest(manifest: Manifest, document: Document) -> Iterator[Problem]:
    for name, template in manifest.bind.items():
        for message in _mistakes(expressions_in(template), {"user", "today"}):
            yield document.problem(("bind", name), message)


def check_home(manifest: Manifest, routines: Mapping[str, Routine], document: Document) -> Iterator[Problem]:
    named: list[tuple[Path, str]] = [(("home", at), each) for at, each in enumerate(manifest.home)]
    named += [(("notify", at, "routine"), each.routine) for at, each in enumerate(manifest.notify)]
    for at, name in named:
        if name not in routines:
            yield document.problem(at, f"there is no routine `{name}`. {suggest(name, routines)}")
        elif needed := [key for key, spec in routines[name].inputs.items() if spec.required]:
            yield document.problem(at, f"`{name}` runs unasked, so its input `{needed[0]}` needs a default.")
    for place, watch in enumerate(manifest.notify):
        steps = (
            [step for _, step in every_step(routines[watch.routine].steps)]
            if watch.routine in routines
            else []
        )
        saved = {name for step in steps for name in saved_by(step)}
        used = [*expressions_in([watch.each, watch.key, watch.message]), parse(watch.when)]
        for message in _mistakes(used if steps else (), saved | {"item"}):
            yield document.problem(("notify", place), message)


def check_rule(rule: Rule, earlier: list[Rule], document: Document, index: int) -> Iterator[Problem]:
    if any(other.id == rule.id for other in earlier):
        yield document.problem((index, "id"), f"another rule has the id `{rule.id}`. Rename one.")
    parts = {"when": [parse(rule.when)] if rule.when else [], "message": list(expressions_in(rule.message))}
    for key, expressions in parts.items():
        for message in _mistakes(expressions, {"args", "tool", "user", "today"}):
            yield document.problem((index, key), message)


def check_rule_tools(rule: Rule, called: set[str], document: Document, index: int) -> Iterator[Problem]:
    """A rule may name any pack's tools, so only a near miss of one that this pack calls is reported."""
    uncovered = sorted(tool for tool in called if not covers(rule, tool))
    for glob in rule.tools:
        if glob in called or "*" in glob:
            continue
        if close := get_close_matches(glob, uncovered, n=1, cutoff=0.9):
            message = f"no routine here calls `{glob}`, and the rule misses `{close[0]}`. Did you mean that?"
            yield document.problem((index, "tools"), message, warning=True)


def _mistakes(expressions: Iterable[Expression], names: set[str] | frozenset[str]) -> Iterator[str]:
    for expression in expressions:
        for function in sorted(expression.functions - _FUNCTIONS):
            yield f"unknown function `{function}`. {suggest(function, _FUNCTIONS)}"
        for root, *fields in (reference.path for reference in expression.references):
            if root not in names and root not in _TYPE_NAMES:
                yield f"`{root}` is not saved before this point. {suggest(root, names)}"
            elif root == "user" and fields and fields[0] not in _USER_FIELDS:
                yield f"`user` has no `{fields[0]}`. {suggest(fields[0], _USER_FIELDS)}"


class RoutineCheck:
    def __init__(self, routine: Routine, manifest: Manifest | None, document: Document) -> None:
        self.routine = routine
        self.manifest = manifest
        self.document = document
        self.problems: list[Problem] = []
        self.checked_inputs: set[str] = set()

    def run(self) -> list[Problem]:
        self.steps(self.routine.steps, ("steps",), set(_ALWAYS))
        self.defaults(self.routine.inputs, ("inputs",))
        for index, example in enumerate(self.routine.examples):
            self.example(example.inputs or {}, self.routine.inputs, ("examples", index, "inputs"))
        return self.problems

    def report(self, path: Path, message: str, *, warning: bool = False) -> None:
        self.problems.append(self.document.problem(path, message, warning=warning))

    def defaults(self, declared: Mapping[str, Input], at: Path) -> None:
        """A default is sent as it is written; nothing reads it as it would a user's words."""
        for name, spec in declared.items():
            self.defaults(spec.inputs, (*at, name, "inputs"))
            if spec.default is None or any(expressions_in(spec.default)):
                continue
            keys = [as_text(key) for key in spec.choices or ()]
            for value in spec.default if isinstance(spec.default, list) else [spec.default]:
                text = as_text(value)
                if keys and text not in keys:
                    message = f"the default `{text}` is not one of the choices. {suggest(text, keys)}"
                    self.report((*at, name, "default"), message, warning=True)
                elif spec.type in _DEFAULTS:
                    pattern, wanted = _DEFAULTS[spec.type]
                    is_text = spec.type in ("date", "month", "time")
                    if isinstance(value, str) != is_text or not re.fullmatch(pattern, text):
                        self.report((*at, name, "default"), f"`{text}` can't be the default. Write {wanted}.")

    def example(self, given: Mapping[str, Any], declared: Mapping[str, Input], at: Path) -> None:
        for name, value in given.items():
            if name not in declared:
                self.report((*at, name), f"`{name}` is not an input. {suggest(name, declared)}")
                continue
            keys = [as_text(key) for key in declared[name].choices or ()]
            for each in value if isinstance(value, list) else [value]:
                if keys and each is not None and as_text(each) not in keys:
                    self.report((*at, name), f"give `{name}` by its key. {suggest(as_text(each), keys)}")
                elif isinstance(each, dict) and declared[name].inputs:
                    self.example(each, declared[name].inputs, (*at, name))

    def uses(self, expressions: Iterable[Expression], names: set[str], at: Path) -> None:
        expressions = list(expressions)
        self.names_exist(expressions, names, self.routine.inputs, at)
        for name in with_dependencies(named_inputs(expressions, self.routine.inputs), self.routine.inputs):
            if name not in self.checked_inputs:
                self.checked_inputs.add(name)
                spec = self.routine.inputs[name]
                visible = names | {"item"} if spec.source or spec.inputs else names
                self.names_exist(
                    own_expressions(spec), visible, [*self.routine.inputs, *spec.inputs], ("inputs", name)
                )

    def names_exist(
        self, expressions: Iterable[Expression], names: set[str], inputs: Iterable[str], at: Path
    ) -> None:
        for expression in expressions:
            for root, *fields in (reference.path for reference in expression.references):
                if root == "inputs" and fields and fields[0] not in inputs:
                    self.report(at, f"`{fields[0]}` is not an input. {suggest(fields[0], inputs)}")
                elif root not in names and root in self.routine.inputs:
                    self.report(at, f"`{root}` is an input. Write `inputs.{root}`.")
                    names = names | {root}
            for message in _mistakes([expression], names):
                self.report(at, message)

    def steps(self, steps: Sequence[Step], at: Path, names: set[str]) -> bool:
        """Adds what the steps may save to `names`, and says whether a run can get past them."""
        for index, step in enumerate(steps):
            if not self.step(step, (*at, index), names):
                if index + 1 < len(steps):
                    self.report((*at, index + 1), NEVER_RUNS, warning=True)
                return False
        return True

    def step(self, step: Step, at: Path, names: set[str]) -> bool:
        if isinstance(step, ForkStep):
            return self.fork(step, at, names)
        if isinstance(step, CallStep):
            self.call(step, at, names)
            return not isinstance(step, FinalCallStep)
        if isinstance(step, RoutineStep):
            for name, value in step.given.items():
                self.uses(expressions_in(value), names, (*at, "with", name))
            names.update(saved_by(step))
            return True
        if isinstance(step, ComputeStep):
            for name, value in step.set.items():
                self.uses(expressions_in(value), names, (*at, "set", name))
                names.add(name)
            return True
        for key in ("say", "reply", "summarize"):
            self.uses(expressions_in(getattr(step, key, None)), names, (*at, key))
        return isinstance(step, SayStep)

    def fork(self, step: ForkStep, at: Path, names: set[str]) -> bool:
        before = set(names)
        passable = all(branch.when or branch.prose for branch in step.branches)
        for index, branch in enumerate(step.branches):
            here = (*at, "branches", index)
            if branch.when:
                self.uses([parse(branch.when)], before, (*here, "when"))
            elif not branch.prose and index + 1 < len(step.branches):
                message = "a branch with no condition always holds, so those after it never run. Put it last."
                self.report(here, message, warning=True)
            self.names_exist(expressions_in(branch.reason), before, self.routine.inputs, (*here, "reason"))
            inside = set(before)
            if self.steps(branch.steps, (*here, "steps"), inside):
                passable = True
                names |= inside
        return passable

    def call(self, step: CallStep, at: Path, names: set[str]) -> None:
        self.connection(step.tool, (*at, "tool"))
        self.uses(expressions_in(step.each), names, (*at, "each"))
        if isinstance(step.each, str) and "${" not in step.each:
            self.report((*at, "each"), f'`each` needs a list. Write `each: "${{{step.each}}}"`.')
        visible = names | {"item"} if step.each is not None else names
        for name, value in (step.args or {}).items():
            self.uses(expressions_in(value), visible, (*at, "args", name))
        for message in _mistakes([parse(step.failed_when)] if step.failed_when else [], {"result"}):
            self.report((*at, "failed_when"), message)
        self.steps(step.on_error, (*at, "on_error"), names | {"error"})
        if step.save:
            names.add(step.save)

    def connection(self, tool: str, at: Path) -> None:
        if self.manifest is None:
            return
        listed = self.manifest.connections
        connection, dot, _ = tool.partition(".")
        if is_built_in(tool, listed):
            return
        if dot and connection not in (*listed, *DEMO_CONNECTIONS):
            hint = suggest(connection, listed) if listed else ""
            self.report(
                at, f"`{connection}` is not in pack.yaml's `connections`. Add it there. {hint}".strip()
            )
        elif dot and listed and connection not in listed and not set(listed) & set(DEMO_CONNECTIONS):
            message = f"`{tool}` is the demo's, and gives made-up figures. Name a tool of `{listed[0]}`."
            self.report(at, message, warning=True)
        elif not dot and not listed:
            self.report(at, f"`{tool}` names no connection. List one under `connections` in pack.yaml.")
