"""Walks a routine as far as the facts allow, and says what it wants next.

The walk always starts at the first step and changes nothing. So a correction, a refreshed read and a
restart all work alike: change the facts and walk again.
"""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from handrail.routines.cel_source import ExpressionError
from handrail.routines.composition import saved_by
from handrail.routines.expressions import Expression, Scope, expressions_in, parse
from handrail.routines.facts import NO_BRANCH, CallRecord, Facts, argument_origin, follow, input_origin
from handrail.routines.format import (
    CalledRoutine,
    CallStep,
    ComputeStep,
    FinalCallStep,
    ForkStep,
    ReplyStep,
    Routine,
    SayStep,
    Step,
    SummarizeStep,
    in_language,
)
from handrail.routines.functions import as_text
from handrail.routines.inputs import InputGatherer, named_inputs, own_expressions, with_dependencies
from handrail.routines.numbering import (
    branch_prefix,
    error_prefix,
    every_step,
    is_borrowed,
    numbered,
    routine_prefix,
)
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.uses import totals_in
from handrail.routines.wants import (
    Finish,
    Halt,
    Position,
    Test,
    Visit,
    Want,
    WantArguments,
    WantCall,
    WantJudgement,
    WantTool,
)

_HANDLE = re.compile(r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)*", re.ASCII)
_USER_ID = "user.id"
"""Traced like an origin, so that an unset id blocks however it reaches a call."""


@dataclass(frozen=True)
class Surroundings:
    """What a walk reads besides the routine and its facts."""

    user: Mapping[str, Any]
    tools: Mapping[str, ToolSpec]
    """By the name that the routine wrote."""
    bind: Mapping[str, Any] = field(default_factory=dict)
    language: str = "en"
    display: Mapping[str, Callable[..., str]] = field(default_factory=dict)
    table_parameters: Collection[str] = ()
    """Those of `table.*` tools, which also take a saved result by its bare name."""
    check_total: Callable[[str, list[Any]], None] = lambda column, rows: None
    """Raises `ExpressionError` if the column can't be added up over these rows."""
    in_words: Callable[[Any], str] = as_text


def walk(routine: Routine, facts: Facts, surroundings: Surroundings, *, ahead: bool = False) -> Position:
    """A walk `ahead` goes past the writes still to be sent, until a step needs what one of them returns."""
    return _Walk(routine, facts, surroundings, ahead).run()


def result_name(step_id: str, step: CallStep) -> str:
    """A result that the author didn't name is still kept, for open arguments."""
    return step.save or "step_" + step_id.replace("-", "_")


class _Unforeseeable(Halt):
    def __init__(self) -> None:
        super().__init__(Finish("done"))


class _Returned(Exception):
    """A called routine has come to its end."""


class _Walk:
    def __init__(self, routine: Routine, facts: Facts, surroundings: Surroundings, ahead: bool) -> None:
        self.ahead = ahead
        self.writes: list[tuple[str, WantCall]] = []
        self.idle: list[str] = []
        # The ways to the values that only a write still to be sent will give.
        self.awaited: set[tuple[str, ...]] = set()
        self.routine = routine
        self.facts = facts
        self.around = surroundings
        self.inputs = InputGatherer(routine.inputs, facts.inputs, surroundings.language)
        self.step_id = ""
        self.visits: list[Visit] = []
        self.memory: dict[str, Any] = {}
        self.last_result: Any = None
        self.error: dict[str, str] | None = None
        # An origin is a value that came from the conversation: an input, an open argument or a judgement.
        self.supplied: dict[str, Any] = {}
        self.origins: dict[str, set[str]] = {}
        self.forks: dict[str, int] = {}
        self.fork_origins: frozenset[str] = frozenset()
        self.judged: set[str] = set()
        self.partial: set[str] = set()
        """The names that hold, or were worked out from, a list that could not be read to its end."""

    def run(self) -> Position:
        want: Want
        try:
            self.steps(self.routine.steps, "")
            self.step_id, want = "", Finish("done")
        except Halt as halt:
            want = halt.want
        except ExpressionError as error:
            want = Finish("failed", problem="expression", detail=str(error))
        gathered = self.inputs
        return Position(
            want,
            self.step_id,
            self.visits,
            gathered.values,
            self.memory,
            gathered.options,
            self.last_result,
            self.writes,
            self.idle,
        )

    @property
    def scope(self) -> Scope:
        given = {
            "inputs": self.inputs.values,
            "user": self.around.user,
            "today": self.facts.today.isoformat(),
        }
        error = {"error": self.error} if self.error else {}
        return Scope({**self.memory, **given, **error}, self.around.display, in_words=self.around.in_words)

    def need(self, expressions: Iterable[Expression]) -> set[str]:
        """Gathers the inputs that the expressions name, and returns the origins that they depend on."""
        expressions = list(expressions)
        if self.awaited and self.rests_on_a_write(expressions):
            raise _Unforeseeable
        if any("sum" in each.functions and self.rests_on_a_part([each]) for each in expressions):
            raise Halt(Finish("failed", problem="partial"))
        self.inputs.gather(named_inputs(expressions, self.routine.inputs), self.scope)
        for source, column in (total for each in expressions for total in totals_in(each)):
            try:
                rows = self.scope.fill_list(f"${{{source}}}")
            except ExpressionError:  # they may depend on a loop's variable, or on a guard before them
                continue
            self.around.check_total(column, rows)
        return self.origins_of(expressions, set())

    def rests_on_a_write(self, expressions: list[Expression]) -> bool:
        declared = self.routine.inputs
        names = with_dependencies(named_inputs(expressions, declared), declared)
        return any(
            path[: len(used.path)] == used.path[: len(path)]
            and not (path == used.path and each.source[: used.start].endswith("has("))
            for each in [*expressions, *(own for name in names for own in own_expressions(declared[name]))]
            for used in each.references
            for path in self.awaited
        )

    def rests_on_a_part(self, expressions: Iterable[Expression]) -> bool:
        return any(used.path[0] in self.partial for each in expressions for used in each.references)

    def save(self, name: str, value: Any, *, partial: bool) -> None:
        self.memory[name] = value
        self.awaited = {path for path in self.awaited if path[0] != name}
        self.partial = self.partial | {name} if partial else self.partial - {name}

    def await_result(self, name: str) -> None:
        self.memory[name] = {}
        self.awaited.add((name,))

    def origins_of(self, expressions: list[Expression], seen: set[str]) -> set[str]:
        origins = {
            o for e in expressions for used in e.references for o in self.origins.get(used.path[0], ())
        }
        if any(used.path == ("user", "id") for e in expressions for used in e.references):
            origins.add(_USER_ID)
        for name in named_inputs(expressions, self.routine.inputs) - seen:
            origins.add(input_origin(name))
            if self.facts.inputs.get(name) is not None:
                self.supplied[input_origin(name)] = self.facts.inputs[name]
            else:
                defaults = list(own_expressions(self.routine.inputs[name], checks=False))
                origins |= self.origins_of(defaults, seen | {name})
        return origins

    def text(self, template: str | dict[str, str]) -> str:
        wording = in_language(template, self.around.language)
        self.need(expressions_in(wording))
        return self.scope.text(wording).strip()

    def markdown(self, template: str | dict[str, str]) -> str | None:
        return self.scope.markdown(in_language(template, self.around.language))

    def steps(self, steps: Sequence[Step], prefix: str) -> None:
        for step_id, step in numbered(steps, prefix):
            self.step_id = step_id
            if isinstance(step, CallStep):
                self.call(step_id, self.with_handles(step))
            elif isinstance(step, ForkStep):
                self.fork(step_id, step)
            elif isinstance(step, ComputeStep):
                self.compute(step_id, step)
            elif isinstance(step, CalledRoutine):
                self.called_routine(step_id, step)
            elif isinstance(step, SayStep):
                if not self.writes:  # it may tell of what has not happened yet
                    said = self.text(step.say)
                    self.visits.append(Visit(step_id, said=said, markdown=self.markdown(step.say)))
            elif self.writes or (is_borrowed(step_id) and not self.error):
                self.finish(step_id)
            elif isinstance(step, ReplyStep):
                self.finish(step_id, reply=self.text(step.reply), markdown=self.markdown(step.reply))
            elif isinstance(step, SummarizeStep):
                self.finish(step_id, summarize=self.text(step.summarize))

    def finish(self, step_id: str, **answer: Any) -> None:
        self.visits.append(Visit(step_id))
        self.end(step_id, **answer)

    def end(self, step_id: str, **answer: Any) -> None:
        if is_borrowed(step_id) and not self.error:
            raise _Returned
        raise Halt(Finish("failed" if self.error else "done", **answer))

    def called_routine(self, step_id: str, step: CalledRoutine) -> None:
        before, outside = len(self.writes), self.fork_origins
        with suppress(_Returned):
            self.steps(step.steps, routine_prefix(step_id))
        self.idle += [step_id] if 0 < before == len(self.writes) else []
        self.visits.append(Visit(step_id))
        if step.save:
            names = {own: name for own, name in step.names.items() if name in self.memory}
            record = {own: self.memory[name] for own, name in names.items()}
            self.save(step.save, record, partial=not self.partial.isdisjoint(names.values()))
            inner = (origin for name in step.names.values() for origin in self.origins.get(name, ()))
            self.origins[step.save] = {*inner, *(self.fork_origins - outside)}
            self.awaited |= {
                (step.save, own, *path[1:])
                for own, name in names.items()
                for path in self.awaited
                if path[0] == name
            }

    def compute(self, step_id: str, step: ComputeStep) -> None:
        try:
            self.need(expressions_in(step.set))
        except _Unforeseeable:
            for name in step.set:
                self.await_result(name)
            return
        for name, value in step.set.items():
            self.origins[name] = self.need(expressions_in(value))
            filled = self.scope.fill(value)
            holds_rows = isinstance(filled, list | dict)
            self.save(name, filled, partial=holds_rows and self.rests_on_a_part(expressions_in(value)))
        self.visits.append(Visit(step_id))

    def fork(self, step_id: str, step: ForkStep) -> None:
        origins = self.need(parse(branch.when) for branch in step.branches if branch.when)
        taken, tests = self.choose_branch(step_id, step)
        reason = "" if taken is None else self.reason(step.branches[taken].reason)
        self.visits.append(Visit(step_id, branch=taken, tests=tuple(tests), reason=reason))
        outside = self.forks, self.fork_origins
        self.forks = {**self.forks, step_id: NO_BRANCH if taken is None else taken}
        self.fork_origins |= origins
        if taken is not None:
            self.steps(step.branches[taken].steps, branch_prefix(step_id, taken))
        inside = [
            pair
            for index, branch in enumerate(step.branches)
            for pair in every_step(branch.steps, branch_prefix(step_id, index))
        ]
        # A fork that could have ended the routine decides on every later write, as if it enclosed it.
        if not any(isinstance(each, ReplyStep | SummarizeStep | FinalCallStep) for _, each in inside):
            self.forks, self.fork_origins = outside
        # What any branch saves depends on the choice, even when that branch wasn't taken.
        for name in (name for pair in inside for name in _saved_names(*pair)):
            self.origins[name] = self.origins.get(name, set()) | origins

    def reason(self, template: str | dict[str, str] | None) -> str:
        """Only an explanation: it asks for no input, and is empty when it can't be filled."""
        try:
            return self.scope.text(in_language(template, self.around.language)).strip()
        except ExpressionError:
            return ""

    def choose_branch(self, step_id: str, step: ForkStep) -> tuple[int | None, list[Test]]:
        tests: list[Test] = []
        for index, branch in enumerate(step.branches):
            if branch.when:
                test = Test(branch.when, self.scope.with_values(branch.when), self.scope.holds(branch.when))
            elif branch.prose:
                held = self.judgement(step_id, step, index)
                made = self.facts.judgements.get(step_id)
                reason = made.reasons.get(index, "") if made else ""
                test = Test(in_language(branch.prose, self.around.language), reason, held, in_prose=True)
            else:
                return index, tests
            tests.append(test)
            if self.facts.settled.get(step_id, index if test.held else None) == index:
                return index, tests
        return None, tests

    def judgement(self, step_id: str, step: ForkStep, index: int) -> bool:
        if step_id in self.facts.settled:
            return self.facts.settled[step_id] == index
        if self.writes:
            raise _Unforeseeable
        basis = hashlib.sha256(json.dumps(self.memory, sort_keys=True).encode()).hexdigest()
        made = self.facts.judgements.get(step_id)
        if made is None or made.basis != basis or index not in made.holds:
            still_open = {i: branch for i, branch in enumerate(step.branches) if i >= index and branch.prose}
            raise Halt(WantJudgement(still_open, basis))
        if not made.by_user:
            self.supplied[step_id] = [i for i, held in made.holds.items() if held]
            self.judged.add(step_id)
        return made.holds[index]

    def with_handles(self, step: CallStep) -> CallStep:
        handles = {
            name: f"${{{value}}}"
            for name, value in (step.args or {}).items()
            if name in self.around.table_parameters and isinstance(value, str) and _HANDLE.fullmatch(value)
        }
        if not handles or not step.tool.startswith("table."):
            return step
        return step.model_copy(update={"args": {**(step.args or {}), **handles}})

    def call(self, step_id: str, step: CallStep) -> None:
        origins = self.need(expressions_in([step.args, step.each]))
        reworks_a_part = step.tool.startswith("table.") and self.rests_on_a_part(expressions_in(step.args))
        if reworks_a_part and _needs_every_row(step):
            raise Halt(Finish("failed", problem="partial"))
        record = self.facts.calls.get(step_id)
        # A failure and a write that was sent stand, whatever has changed since.
        if record is None or not (record.error is not None or (record.write and record.complete)):
            try:
                record = self.current_record(step_id, step, origins)
            except Halt as halt:
                if not (self.ahead and isinstance(halt.want, WantCall)) or halt.want.tool.read_only:
                    raise
                self.writes.append((step_id, halt.want))
                self.await_result(result_name(step_id, step))
                return self.end(step_id) if isinstance(step, FinalCallStep) else None
        if record.error is not None and self.writes:  # it is tried again once the writes before it are stored
            raise Halt(Finish("failed"))
        origins |= {argument_origin(step_id, name) for name in self.facts.open_arguments.get(step_id, {})}
        self.visits.append(Visit(step_id, failed=record.error is not None))
        if record.error is not None:
            self.error = {"message": record.error}
            self.steps(step.on_error, error_prefix(step_id))
            self.step_id = step_id
            raise Halt(Finish("failed", problem="tool", detail=record.error))
        name = result_name(step_id, step)
        self.last_result = record.results if step.each is not None else record.results[0]
        self.save(
            name, self.last_result, partial=reworks_a_part or bool(record.part and not record.part.chosen)
        )
        self.origins[name] = origins
        return self.end(step_id) if isinstance(step, FinalCallStep) else None

    def current_record(self, step_id: str, step: CallStep, origins: set[str]) -> CallRecord:
        """The record of this step's calls with today's arguments; halts if they are still to be made."""
        tool = self.around.tools.get(step.tool)
        if tool is None:
            raise Halt(WantTool(step.tool))
        arguments = self.arguments(step_id, step, tool, origins)
        record = self.facts.calls.get(step_id)
        if record and record.write and record.results:
            arguments = record.arguments  # part-way through `each`: the confirmed list stands
        if not arguments:
            return CallRecord(tool=tool.name, write=False, arguments=[])
        if record and record.arguments == arguments and record.complete:
            return record
        supplied = {
            origin: self.supplied[origin] for origin in origins | self.judged if origin in self.supplied
        }
        unseen = any(self.facts.confirmed.get(origin) != value for origin, value in supplied.items())
        confirm = step.confirm is True if tool.read_only else step.confirm is not False or unseen
        used = self.with_grounds(self.fork_origins | origins)
        raise Halt(WantCall(step, tool, arguments, supplied, self.forks, used, confirm))

    def with_grounds(self, origins: frozenset[str]) -> frozenset[str]:
        """Adds what these inputs were checked against or picked from, which could otherwise unseat them."""
        used = (spec for name, spec in self.routine.inputs.items() if input_origin(name) in origins)
        grounds = self.origins_of([e for spec in used for e in own_expressions(spec)], set())
        return origins if grounds <= origins else self.with_grounds(origins | grounds)

    def arguments(
        self, step_id: str, step: CallStep, tool: ToolSpec, origins: set[str]
    ) -> list[dict[str, Any]]:
        scopes = [self.scope]
        if step.each is not None:
            scopes = [self.scope.with_names(item=item) for item in self.scope.fill_list(step.each)]
        self.require_user(origins)
        calls = [_without_nulls(scope.fill(step.args or {})) for scope in scopes]
        inputs = self.routine.inputs.values()
        if files := {name for spec in inputs for name, leaf in spec.inputs.items() if leaf.type == "file"}:
            calls = [_without_absent(call, files) for call in calls]
        taken = {*tool.parameters, *tool.required}
        bound = {name: value for name, value in self.around.bind.items() if name in taken}
        for call in calls:
            unset = {name: value for name, value in bound.items() if name not in call}
            self.require_user(self.origins_of(list(expressions_in(unset)), set()))
            call.update(_without_nulls(self.scope.fill(unset)))
        opened = self.open_arguments(step_id, origins)
        calls = [{**opened, **call} for call in calls]
        missing = [name for name in tool.required if name not in bound and any(name not in c for c in calls)]
        optional = []
        if step.args is None and step_id not in self.facts.open_arguments:
            optional = [name for name in tool.parameters if name not in tool.required and name not in bound]
        if calls and missing and self.writes:  # an open argument may be for a result that is still awaited
            raise _Unforeseeable
        if calls and (missing or optional):
            raise Halt(WantArguments(step, tool, missing, optional))
        return calls

    def require_user(self, origins: set[str]) -> None:
        if _USER_ID in origins and not self.around.user.get("id"):
            raise Halt(Finish("blocked", problem="no_user"))

    def open_arguments(self, step_id: str, origins: set[str]) -> dict[str, Any]:
        values = {}
        for name, opened in self.facts.open_arguments.get(step_id, {}).items():
            values[name] = opened.value
            if opened.handle and opened.handle[0] == "inputs":
                origins |= self.need([parse(f"inputs[{json.dumps(opened.handle[1])}]")])
            if opened.handle:
                values[name] = follow(self.scope.names, opened.handle)
                origins |= self.origins.get(str(opened.handle[0]), set())
            self.supplied[argument_origin(step_id, name)] = values[name]
            origins.add(argument_origin(step_id, name))
        return _without_nulls(values)


def _needs_every_row(step: CallStep) -> bool:
    name, arguments = step.tool.removeprefix("table."), step.args or {}
    over_all_rows = re.search(r"\b(?:sum|average)\s*\(", str(arguments.get("expression")))
    beyond_a_filter = r"(?i)\b(?:count|sum|avg|min|max|median|join|limit|group|except)\b|\(\s*select"
    return (
        name in ("group", "aggregate", "join")
        or bool(re.search(beyond_a_filter, str(arguments.get("query", ""))))
        or (name == "limit" and "by" in arguments)
        or bool(over_all_rows)
    )


def _saved_names(step_id: str, step: Step) -> list[str]:
    return [result_name(step_id, step)] if isinstance(step, CallStep) else saved_by(step)


def _without_nulls(arguments: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not None}


def _without_absent(value: Any, names: set[str]) -> Any:
    """A record's file that was not attached is left out, as a null argument is."""
    if isinstance(value, dict):
        return {k: _without_absent(v, names) for k, v in value.items() if v is not None or k not in names}
    return [_without_absent(each, names) for each in value] if isinstance(value, list) else value
