"""Infers what a tool's result looks like from the way that a pack's routines read it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from handrail.authoring.trials.tool_specs import full_name
from handrail.routines.cel_source import STRING
from handrail.routines.expressions import expressions_in
from handrail.routines.format import CallStep, ComputeStep, ForkStep, Input, Routine, Step
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack

_PART = re.compile(r"""\.(\w+)\b(?!\s*\()|\[\s*(?:\d+|['"]([^'"]*)['"])\s*]""")
_NAME = re.compile(rf"{STRING}|(?<![\w.])(?P<name>[A-Za-z_]\w*)\b(?!\s*\()(?P<parts>(?:{_PART.pattern})*)")
_LOOP = re.compile(r"\s*\.(?:map|filter|all|exists|exists_one)\(\s*(\w+)\s*,")
_NUMBER = {"type": "number"}
_DAY = {"type": "string", "format": "date"}
# What stands before and after a value, and the type that this implies. The first that fits wins.
_USES: list[tuple[str, str, dict[str, Any]]] = [
    (r"\b(?:size|join|sum)\(\s*$|\bin\s+$", r"", {"type": "array"}),
    (r"\b(?:date|add_days|days_between)\(\s*$|\bdays_between\([^()]*,\s*$", r"", _DAY),
    (r"", r"\s*[<>=!]=?\s*today\b", _DAY),
    (r"\bmonth\(\s*$", r"", {"type": "string", "format": "month"}),
    (r"\b(?:money|round)\(\s*$|[-*/%]\s*$|\b(?:sum|min|max)\([^()]*\(\w+,\s*$", r"", _NUMBER),
    (r"", r"\s*(?:[-*/%]|(?:[<>=!]=?|\+)\s*-?\d)", _NUMBER),
    (r"(?:!|&&|\|\||\(|^)\s*$", r"\s*(?:\?|&&|\|\|)", {"type": "boolean"}),
    (r"(?:!|&&|\|\|)\s*$", r"\s*(?:\)|$)", {"type": "boolean"}),
    (r"", r"\s*[=!]=\s*(?:true|false)\b", {"type": "boolean"}),
]
_ORDERED = re.compile(r"[<>]=?")
_EQUALS_TEXT = re.compile(r"""\s*==\s*['"]([^'"]*)['"]""")


@dataclass
class _Shape:
    fields: "dict[str, _Shape]" = field(default_factory=dict)
    item: "_Shape | None" = None
    used_as: dict[str, Any] | None = None
    ordered: bool = False

    def items(self) -> "_Shape":
        self.item = self.item or _Shape()
        return self.item

    def schema(self) -> dict[str, Any]:
        if self.item:
            return {"type": "array", "items": self.item.schema()}
        if self.fields:
            return {"type": "object", "properties": {key: each.schema() for key, each in self.fields.items()}}
        return self.used_as or (_NUMBER if self.ordered else {})


def result_schemas(pack: Pack, tools: Iterable[str]) -> dict[str, dict[str, Any]]:
    """A JSON Schema by tool, with the fields that are read."""
    known, shapes = list(tools), dict[str, _Shape]()
    for routine in pack.routines.values():
        reader = _Reader()
        for _, step in every_step(routine.steps):
            reader.read_step(step)
            if isinstance(step, CallStep) and step.save:
                shape = shapes.setdefault(full_name(step.tool, pack, known), _Shape())
                reader.names[step.save] = shape if step.each is None else _Shape(item=shape)
        for spec in _inputs(routine):
            reader.read_input(spec)
    return {tool: shape.schema() for tool, shape in shapes.items()}


def _inputs(owner: Routine | Input) -> Iterator[Input]:
    for spec in owner.inputs.values():
        yield spec
        yield from _inputs(spec)


class _Reader:
    def __init__(self) -> None:
        self.names: dict[str, _Shape] = {}

    def read_step(self, step: Step) -> None:
        if isinstance(step, CallStep):
            self.read_over(step.each, step.args)
        elif isinstance(step, ForkStep):
            for branch in step.branches:
                self.read_condition(branch.when)
                self.read_template(branch.reason)
        elif isinstance(step, ComputeStep):
            for name, value in step.set.items():
                self.names[name] = self.read_template(value) or _Shape()
        else:
            self.read_template(step.model_dump(include={"say", "reply", "summarize"}, warnings=False))

    def read_input(self, spec: Input) -> None:
        self.read_template([spec.ask, spec.default, spec.invalid])
        self.read_condition(spec.check)
        if spec.source:
            self.read_over(spec.source.items, [spec.source.value, spec.source.label])

    def read_over(self, items: Any, template: Any) -> None:
        self.names["item"] = (self.read_template(items) or _Shape()).items()
        self.read_template(template)

    def read_condition(self, condition: str | None) -> None:
        if condition:
            self.read(f"{condition} && true")

    def read_template(self, template: Any) -> _Shape | None:
        """Gives the shape of the template's own value, if that is part of a result."""
        shapes = [self.read(expression.source) for expression in expressions_in(template)]
        return shapes[0] if len(shapes) == 1 and isinstance(template, str) else None

    def read(self, source: str) -> _Shape | None:
        names, whole = dict(self.names), None
        for use in _NAME.finditer(source):
            if (shape := names.get(use["name"])) is None:
                continue
            for part in _PART.finditer(use["parts"]):
                key = part[1] or part[2]
                shape = shape.fields.setdefault(key, _Shape()) if key else shape.items()
            before, after = source[: use.start()], source[use.end() :]
            if _LOOP.match(after):
                names.update(dict.fromkeys(_LOOP.findall(after), shape.items()))
            else:
                _note_use(shape, before, after)
            if not before and (not after or (after.startswith(".filter(") and ".map(" not in after)):
                whole = shape
        return whole


def _note_use(shape: _Shape, before: str, after: str) -> None:
    shape.ordered |= bool(_ORDERED.match(after.lstrip()) or _ORDERED.search(before.rstrip()[-2:]))
    if text := _EQUALS_TEXT.match(after):
        shape.used_as = shape.used_as or {"const": text[1]}
    for left, right, schema in _USES:
        if re.search(left, before) and re.match(right, after):
            shape.used_as = shape.used_as or schema
