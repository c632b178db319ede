"""The values that a step or a policy can use, each with a name that an admin would know."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from handrail.authoring.drafting.fields import CEL_WORDS, NUMERIC, typed
from handrail.dialogue.voice import humanise
from handrail.routines.facts import Path
from handrail.routines.format import CallStep, ComputeStep, Input, Routine, RoutineStep, in_language
from handrail.routines.numbering import placed_steps
from handrail.routines.tool_spec import ToolSpec

Labels = Mapping[str, str]
"""The window's words for `asked`, `sent`, `count`, `until`, `between`, `id`, `name`, `roles`, `today`,
`error` and `item`."""

_DEEPEST, _MOST_FIELDS = 3, 150
_DISPLAYED = ("money", "date", "month")


@dataclass(frozen=True)
class Value:
    source: str
    label: str
    spec: Input | None = None
    """None when nothing says what it holds."""
    guard: str = ""
    """What must hold for it to be there."""

    @property
    def kind(self) -> str:
        if self.spec is None:
            return "unknown"
        if self.spec.many:
            return "records" if self.spec.inputs else "list"
        return "number" if self.spec.type in NUMERIC else self.spec.type

    @property
    def shown(self) -> str:
        """The expression that puts it in a sentence."""
        if self.spec and not self.spec.many and self.spec.type in _DISPLAYED:
            formatted = f"{self.spec.type}({self.source})"
            return f"{self.guard} ? {formatted} : ''" if self.guard else formatted
        is_missing = self.guard.startswith("has(") and self.kind != "unknown"
        return f"{self.guard} ? {self.source} : ''" if is_missing else self.source


def values_at(
    routine: Routine, at: Path, tools: Mapping[str, ToolSpec], labels: Labels, language: str
) -> list[Value]:
    """For the step that is, or is to be, at this place. `tools` are by the name that a step writes."""
    found = [
        _input(name, spec, labels["asked"].format(in_language(spec.label, language) or humanise(name)))
        for name, spec in routine.inputs.items()
    ]
    for path, step in placed_steps(routine.steps):
        if not _comes_before(path, at):
            continue
        if isinstance(step, ComputeStep):
            found += [Value(name, humanise(name)) for name in step.set]
        elif isinstance(step, CallStep | RoutineStep) and step.save:
            tool = tools.get(step.tool) if isinstance(step, CallStep) else None
            spec = _result(tool)
            if spec and getattr(step, "each", None) is not None:
                spec = spec.model_copy(update={"many": True})
            found += list(with_fields(Value(step.save, humanise(step.save), spec)))[:_MOST_FIELDS]
    if "on_error" in at:
        found.append(Value("error.message", labels["error"], Input()))
    return _completed(found, labels)


def values_of_a_call(tools: Sequence[ToolSpec], labels: Labels) -> list[Value]:
    """What a policy over these tools sees."""
    found: dict[str, Value] = {}
    for tool in tools:
        for name, schema in tool.parameters.items():
            source, is_sure = _member("args", name), all(name in each.required for each in tools)
            guard = "" if is_sure else _has("args", name)
            label = labels["sent"].format(humanise(name))
            found.setdefault(name, Value(source, label, typed(name, schema, tool.schema), guard))
    return _completed(list(found.values()), labels)


def with_fields(value: Value, depth: int = 0) -> Iterator[Value]:
    yield value
    if value.spec and not value.spec.many and depth < _DEEPEST and "en" not in value.spec.inputs:
        for name, spec in value.spec.inputs.items():
            own = f"{_has(value.source, name)} && {_member(value.source, name)} != null" * spec.optional
            guard = " && ".join(filter(None, [value.guard, own]))
            inner = Value(
                _member(value.source, name), f"{value.label}: {humanise(name).lower()}", spec, guard
            )
            yield from with_fields(inner, depth + 1)


def field_of(value: Value, name: str) -> Value:
    """One that the admin names, of a result that its server doesn't describe."""
    source = value.source
    for part in name.split("."):
        source = _member(source, part.strip())
    return Value(source, f"{value.label}: {name}")


def item_values(listed: Value, labels: Labels) -> list[Value]:
    spec = listed.spec and listed.spec.model_copy(update={"many": False})
    return list(with_fields(Value("item", labels["item"], spec)))


def literal(text: str, spec: Input | None) -> Any:
    """What the admin typed, as the value that a field of this kind holds. Raises `ValueError`."""
    text = text.strip()
    if spec and spec.choices:
        return {str(each): each for each in spec.choices}.get(text, text)
    if spec and spec.type == "date" and not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        raise ValueError(text)
    if re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.\d+)?", text) and (spec is None or spec.type in NUMERIC):
        return json.loads(text)
    if spec and spec.type in NUMERIC:
        raise ValueError(text)
    return text == "true" if text in ("true", "false") and (spec is None or spec.type == "boolean") else text


def _input(name: str, spec: Input, label: str) -> Value:
    source = _member("inputs", name)
    is_null = spec.optional and spec.default is None
    return Value(
        source, label, None if spec.source and not spec.many else spec, f"{source} != null" * is_null
    )


def _result(tool: ToolSpec | None) -> Input | None:
    schema = tool and tool.output_schema
    if not schema:
        return None
    spec = typed("result", {"type": "object", **schema}, schema, depth=-1)
    if "required" not in schema:  # then it says nothing about which fields are present
        inputs = {name: each.model_copy(update={"optional": False}) for name, each in spec.inputs.items()}
        spec = spec.model_copy(update={"inputs": inputs})
    return spec if spec.inputs or spec.many else None


def _comes_before(path: Path, at: Path) -> bool:
    """Earlier in the file, and neither in another branch of the same fork nor under a failure."""
    for own, other in zip(path, at, strict=False):
        if own != other:
            shared = next(length for length in range(len(path)) if path[length] != at[length])
            is_step = path[shared - 1] != "branches" and isinstance(own, int) and isinstance(other, int)
            return is_step and int(own) < int(other) and "on_error" not in path[shared:]
    return False


def _completed(found: list[Value], labels: Labels) -> list[Value]:
    number, found = Input(type="integer"), list({each.source: each for each in found}.values())
    days = [each for each in found if each.kind == "date"]
    given = [each for each in days if each.source.startswith(("inputs", "args")) and not each.guard]
    derived = [
        *(
            Value(f"size({each.source})", labels["count"].format(each.label), number, each.guard)
            for each in found
            if each.kind in ("list", "records")
        ),
        *(
            Value(
                f"days_between(today, {each.source})", labels["until"].format(each.label), number, each.guard
            )
            for each in days
        ),
        *(
            Value(
                f"days_between({a.source}, {b.source}) + 1",
                labels["between"].format(a.label, b.label),
                number,
            )
            for a, b in combinations(given, 2)
        ),
        Value("user.id", labels["id"], Input()),
        Value("user.name", labels["name"], Input()),
        Value("user.roles", labels["roles"], Input(many=True)),
        Value("today", labels["today"], Input(type="date")),
    ]
    unique: dict[str, Value] = {}
    for each in (*found, *derived):
        label = f"{each.label} ({each.source})" if each.label in unique else each.label
        unique[label] = replace(each, label=label)
    return list(unique.values())


def _is_plain(name: str) -> bool:
    return name.isidentifier() and name.isascii() and name not in CEL_WORDS


def _member(owner: str, name: str) -> str:
    return f"{owner}.{name}" if _is_plain(name) else f"{owner}[{json.dumps(name, ensure_ascii=False)}]"


def _has(owner: str, name: str) -> str:
    return f"has({owner}.{name})" if _is_plain(name) else f"{json.dumps(name, ensure_ascii=False)} in {owner}"
