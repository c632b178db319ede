"""Gathers the inputs that a step needs: defaults, choices from results, and validation."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from handrail.routines.expressions import Expression, Scope, expressions_in, parse
from handrail.routines.facts import Path
from handrail.routines.format import GivenInput, Input, Source, in_language, original_input
from handrail.routines.functions import as_text
from handrail.routines.wants import Finish, Halt, Option, WantInput


def named_inputs(expressions: Iterable[Expression], declared: Mapping[str, Input]) -> set[str]:
    names: set[str] = set()
    for expression in expressions:
        for reference in expression.references:
            if reference.path[0] == "inputs":
                names.update(reference.path[1:2] or declared)
    return names & declared.keys()


def own_expressions(spec: Input, *, checks: bool = True) -> Iterator[Expression]:
    """What an input needs before it can be asked for and, with `checks`, validated."""
    yield from expressions_in([spec.default, spec.ask, spec.source and spec.source.model_dump()])
    yield from expressions_in(spec.given if isinstance(spec, GivenInput) else None)
    if checks:
        yield from expressions_in(spec.invalid)
        if spec.check:
            yield parse(spec.check)
    for leaf in spec.inputs.values():
        yield from own_expressions(leaf)


def with_dependencies(names: set[str], declared: Mapping[str, Input]) -> list[str]:
    """The names and all that they need, in declared order."""
    needed, fresh = set(names), set(names)
    while fresh:
        fresh = (
            named_inputs((e for name in fresh for e in own_expressions(declared[name])), declared) - needed
        )
        needed |= fresh
    return [name for name in declared if name in needed]


class InputGatherer:
    def __init__(self, declared: Mapping[str, Input], given: Mapping[str, Any], language: str) -> None:
        self._declared = declared
        self._given = given
        self._language = language
        self._unchecked: list[str] = []
        self._entered: set[str] = set()
        self.values: dict[str, Any] = {}
        self.options: dict[str, list[Option]] = {}

    def gather(self, names: set[str], scope: Scope) -> None:
        """Fills `values`, which the scope shows as `inputs`, or halts at the first input that is wanted."""
        try:
            for name in with_dependencies(names, self._declared):
                self._gather(name, scope)
        except Halt as halt:
            if isinstance(halt.want, WantInput) and self._declared[str(halt.want.path[0])].internal:
                raise Halt(self._for_the_caller(halt.want, scope)) from None
            raise

    def _for_the_caller(self, want: WantInput, scope: Scope) -> WantInput | Finish:
        """A called routine can't use what it was given. The user can mend that only if it was theirs."""
        name = str(want.path[0])
        own = original_input(f"${{inputs.{name}}}", self._declared) or name
        spec = self._declared[own]
        if spec.internal or want.path[1:]:
            return Finish("failed", problem="given", detail=want.complaint or name)
        required = spec.model_copy(
            update={"optional": False, "default": None, "ask": spec.ask or want.spec.ask}
        )
        asked = self._want((own,), required, scope)
        return replace(asked, rejected=self.values[own] is not None, complaint=want.complaint)

    def _gather(self, name: str, scope: Scope) -> None:
        if name in self._entered:
            return
        self._entered.add(name)
        spec = self._declared[name]
        earlier = named_inputs(own_expressions(spec, checks=False), self._declared)
        for other in (other for other in self._declared if other in earlier):
            self._gather(other, scope)
        given = {name: scope.fill(spec.given)} if isinstance(spec, GivenInput) else self._given
        self.values[name] = self._value((name,), spec, given, scope)
        self._unchecked.append(name)
        for waiting in list(self._unchecked):
            other_spec = self._declared[waiting]
            if named_inputs(own_expressions(other_spec), self._declared) <= self.values.keys():
                self._unchecked.remove(waiting)
                self._validate((waiting,), other_spec, self.values[waiting], scope)

    def _value(self, path: Path, spec: Input, given: Mapping[Any, Any], scope: Scope) -> Any:
        value = given.get(path[-1])
        if spec.source:
            options = self.options[str(path[-1])] = self._options(spec.source, scope)
        if spec.source and (spec.required or path[-1] not in given or value is not None):
            if not options and spec.required:
                raise Halt(Finish("failed", problem="no_options", detail=str(path[-1])))
            picked = value if spec.many and isinstance(value, list) else [value]
            if value is None or any(each not in [option.value for option in options] for each in picked):
                raise Halt(self._want(path, spec, scope))
        if value is None and spec.type == "group" and spec.required and not spec.many and not spec.ask:
            value = {}
        if value is None:
            if spec.required:
                raise Halt(self._want(path, spec, scope))
            return scope.fill(spec.default)
        if spec.type != "group":
            return value
        if spec.many:
            return [self._record((*path, index), spec, each, scope) for index, each in enumerate(value)]
        return self._record(path, spec, value, scope)

    def _record(self, path: Path, spec: Input, given: Mapping[str, Any], scope: Scope) -> dict[str, Any]:
        record: dict[str, Any] = {}
        for name, leaf in spec.inputs.items():
            record[name] = self._value((*path, name), leaf, given, self._inside(path, record, scope))
        for name, leaf in spec.inputs.items():
            self._validate((*path, name), leaf, record[name], self._inside(path, record, scope))
        return record

    def _inside(self, path: Path, record: dict[str, Any], scope: Scope) -> Scope:
        """A group's inputs see their siblings as `item.x`, `inputs.x` and `inputs.group.x`."""
        return scope.with_names(item=record, inputs={**self.values, str(path[0]): record, **record})

    def _validate(self, path: Path, spec: Input, value: Any, scope: Scope) -> None:
        if value is None:
            return
        values = value if spec.many else [value]
        fits = all(map(spec.fits_pattern, values))
        if isinstance(spec, GivenInput) and spec.choices:
            fits &= all(each in list(spec.choices) for each in values)
        if not fits or (spec.check and not scope.holds(spec.check)):
            raise Halt(self._want(path, spec, scope, rejected=True))

    def _want(self, path: Path, spec: Input, scope: Scope, *, rejected: bool = False) -> WantInput:
        question = scope.text(in_language(spec.ask, self._language))
        complaint = scope.text(in_language(spec.invalid, self._language)) if rejected else ""
        options = self.options.get(str(path[-1])) if spec.source else None
        return WantInput(path, spec, question, options, rejected, complaint)

    def _options(self, source: Source, scope: Scope) -> list[Option]:
        label = in_language(source.label, self._language) if source.label else source.value
        scopes = [scope.with_names(item=item) for item in scope.fill_list(source.items)]
        columns = [[in_language(text, self._language) for text in (e.label, e.value)] for e in source.columns]
        return [
            Option(
                each.fill(source.value),
                each.text(label).strip() if isinstance(label, str) else as_text(each.fill(label)),
                tuple((heading, each.text(cell)) for heading, cell in columns),
            )
            for each in scopes
        ]
