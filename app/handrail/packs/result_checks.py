"""Checks the fields that a routine reads from results against their tools' output schemas."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from handrail.documents.tool import DOCS
from handrail.packs.documents import Document
from handrail.packs.offered import Offered, guarded
from handrail.packs.problems import Problem
from handrail.routines.cel_source import STRING
from handrail.routines.expressions import Expression, expressions_in, parse
from handrail.routines.facts import Path, follow
from handrail.routines.format import CallStep, ComputeStep, ForkStep, Input, Routine
from handrail.routines.numbering import placed_steps
from handrail.suggestions import suggest

_MOST_HOPS = 8
_FIELDS = r"((?:\.[A-Za-z_]\w*\b(?!\())+)"
_LOOP = r"\.(?:map|filter|all|exists|exists_one)\(\s*(\w+)\s*,"


@dataclass(frozen=True)
class _Shape:
    """What a value may be: any one of `schemas`, whose `$ref`s point into `root`."""

    tool: str
    root: Any
    schemas: Sequence[Any]

    def options(self) -> list[dict[str, Any]]:
        return [
            each for schema in self.schemas for each in self._opened(schema, 0) if each.get("type") != "null"
        ]

    def _opened(self, schema: Any, hops: int) -> Iterator[dict[str, Any]]:
        if not isinstance(schema, dict) or hops > _MOST_HOPS or "allOf" in schema:
            yield {}
        elif "$ref" in schema:
            yield from self._opened(follow(self.root, tuple(str(schema["$ref"]).split("/")[1:])), hops + 1)
        elif isinstance(options := schema.get("anyOf") or schema.get("oneOf"), list):
            for option in [{}] if "properties" in schema else options:
                yield from self._opened(option, hops + 1)
        else:
            yield schema

    def field(self, name: str) -> "_Shape":
        found = [follow(each, ["properties", name]) for each in self.options()]
        return _Shape(self.tool, self.root, [each for each in found if each is not None])

    def at(self, path: Sequence[str]) -> "_Shape":
        return self.field(path[0]).at(path[1:]) if path else self

    def item(self) -> "_Shape":
        return _Shape(self.tool, self.root, [each.get("items") for each in self.options()])


_Shapes = Mapping[str, _Shape]


def check_results(routine: Routine, document: Document, offered: Offered) -> Iterator[Problem]:
    shapes = _saved_shapes(routine, offered)
    uses = list(_uses(routine, shapes))
    tested = guarded([expression for _, expressions, _ in uses for expression in expressions])
    for at, expressions, visible in uses:
        for path in {reference.path for expression in expressions for reference in expression.references}:
            if path[0] in visible and not any(path[:length] in tested for length in range(2, len(path) + 1)):
                for message, certain in _missing_field(path, visible[path[0]]):
                    yield document.problem(at, message, warning=not certain)
        for path, shape in (each for expression in expressions for each in _item_fields(expression, visible)):
            for message, certain in _missing_field(path, shape):
                yield document.problem(at, message, warning=not certain)


def _item_fields(expression: Expression, shapes: _Shapes) -> Iterator[tuple[tuple[str, ...], _Shape]]:
    """What is read from a list's items, as in `rows[0].start` and `rows.map(r, r.start)`."""
    if re.search(r"\bhas\s*\(", expression.source):
        return
    code = re.sub(STRING, "''", expression.source)
    for reference in (each for each in expression.references if each.path[0] in shapes):
        item, rest = (
            shapes[reference.path[0]].at(reference.path[1:]).item(),
            expression.source[reference.end :],
        )
        if indexed := re.match(rf"(\[\d+]){_FIELDS}", rest):
            yield (".".join(reference.path) + indexed[1], *indexed[2].split(".")[1:]), item
        elif (loop := re.match(_LOOP, rest)) and re.findall(_LOOP, code).count(loop[1]) == 1:
            for fields in re.findall(rf"(?<![\w.]){loop[1]}{_FIELDS}", code):
                yield (loop[1], *fields.split(".")[1:]), item


def _saved_shapes(routine: Routine, offered: Offered) -> _Shapes:
    """A name that is saved in different ways has no known shape."""
    found: dict[str, list[_Shape | None]] = defaultdict(list)
    for _, step in placed_steps(routine.steps):
        if isinstance(step, ComputeStep):
            for name in step.set:
                found[name].append(None)
        elif isinstance(step, CallStep) and step.save:
            tool = offered.find(step.tool)
            root = tool.output_schema if tool else None
            if tool == DOCS:
                root = {**(root or {}), "additionalProperties": False}
            elif step.tool in offered.built_in:
                root = root or {"type": "array"}
            schema = root if step.each is None else {"type": "array", "items": root}
            found[step.save].append(_Shape(step.tool, root, [schema]))
    return {name: all_[0] for name, all_ in found.items() if all_[0] and all_.count(all_[0]) == len(all_)}


def _uses(routine: Routine, shapes: _Shapes) -> Iterator[tuple[Path, list[Expression], _Shapes]]:
    templates = list(_input_templates(routine.inputs, ("inputs",), shapes))
    for at, step in placed_steps(routine.steps):
        for key in ("each", "say", "reply", "summarize"):
            templates.append(((*at, key), getattr(step, key, None), shapes))
        if isinstance(step, CallStep):
            visible = _with_item(step.each, shapes)
            templates += [((*at, "args", name), value, visible) for name, value in (step.args or {}).items()]
        elif isinstance(step, ComputeStep):
            templates += [((*at, "set", name), value, shapes) for name, value in step.set.items()]
        elif isinstance(step, ForkStep):
            for index, branch in enumerate(step.branches):
                templates.append(((*at, "branches", index, "reason"), branch.reason, shapes))
                if branch.when:
                    yield (*at, "branches", index, "when"), [parse(branch.when)], shapes
    for at, template, visible in templates:
        yield at, [template] if isinstance(template, Expression) else list(expressions_in(template)), visible


def _input_templates(
    inputs: Mapping[str, Input], at: Path, shapes: _Shapes
) -> Iterator[tuple[Path, Any, _Shapes]]:
    for name, spec in inputs.items():
        for key in ("ask", "default", "invalid"):
            yield (*at, name, key), getattr(spec, key), shapes
        if spec.check:
            yield (*at, name, "check"), parse(spec.check), shapes
        for key, template in spec.source or ():
            yield (*at, name, "from", key), template, _with_item(spec.source and spec.source.items, shapes)
        yield from _input_templates(spec.inputs, (*at, name, "inputs"), shapes)


def _with_item(items: Any, shapes: _Shapes) -> _Shapes:
    for path in (reference.path for each in expressions_in(items) for reference in each.references):
        if path[0] in shapes and items == f"${{{'.'.join(path)}}}":
            return {**shapes, "item": shapes[path[0]].at(path[1:]).item()}
    return shapes


def _missing_field(path: tuple[str, ...], shape: _Shape) -> Iterator[tuple[str, bool]]:
    """With whether it is certain: a server may send more than an open schema lists."""
    for length, name in enumerate(path[1:], 1):
        options, inner = shape.options(), shape.field(name)
        holder = f"`{'.'.join(path[:length])}`, from `{shape.tool}`,"
        if inner.schemas:
            shape = inner
            continue
        if options and all(each.get("type") == "array" for each in options):
            yield f"{holder} is a list, so it has no `{name}`. Take an item with `[0]`, or use `.map`.", True
        elif options and all(
            each.get("type") in ("string", "number", "integer", "boolean") for each in options
        ):
            yield f"{holder} is a single value, so it has no `{name}`. Remove `.{name}`.", True
        elif options and all(map(_lists_its_fields, options)):
            fields = {field for each in options for field in each["properties"]}
            closed = all(each.get("additionalProperties") is False for each in options)
            yield f"{holder} has no field `{name}`. {suggest(name, fields)}", closed
        return


def _lists_its_fields(schema: dict[str, Any]) -> bool:
    invites_more = schema.get("additionalProperties", False) is not False or "patternProperties" in schema
    return isinstance(schema.get("properties"), dict) and bool(schema["properties"]) and not invites_more
