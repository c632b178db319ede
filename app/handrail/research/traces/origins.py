"""Finds where each argument came from, and writes that as a template. No value becomes a constant."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from handrail.authoring.drafting.fields import identifier, typed
from handrail.research.traces.matching import (
    at,
    is_field_name,
    is_in,
    is_telling,
    kinship,
    places,
    same,
    selector,
)
from handrail.research.traces.plan import Given, Plan, PlannedStep
from handrail.routines.facts import Path
from handrail.routines.functions import as_text

_LABELS = ("name", "title", "名称")


@dataclass(frozen=True)
class Argument:
    parameter: str
    schema: Any
    value: Any


@dataclass(frozen=True)
class Column:
    """A list in a result, and a field of its items."""

    step: int
    expression: str
    items: list[Any]
    field: Path

    @property
    def values(self) -> list[Any]:
        return [at(item, self.field) for item in self.items]

    def of(self, item: str) -> str:
        return item + "".join(map(selector, self.field))


class Origins:
    """For the arguments of `step`, which follows those that the plan has so far."""

    def __init__(self, plan: Plan, step: PlannedStep) -> None:
        self._plan, self._step, self._said = plan, step, step.exchanges[0].said
        self._seen = [
            (number, earlier)
            for number, earlier in enumerate(plan.steps, 1)
            if earlier.exchanges[-1].turn < step.exchanges[0].turn and not earlier.has_failed
        ]

    def template(self, argument: Argument) -> Any:
        """None if no input can hold the value."""
        if (known := self._known(argument)) is not None:
            return known
        parts = _parts(argument)
        if parts and any(self._is_from_a_result(part) for part in parts.values()):
            templates = {key: self.template(part) for key, part in parts.items()}
            if None not in templates.values():
                return templates if isinstance(argument.value, dict) else list(templates.values())
        is_flat = not any(isinstance(inner, dict) or len(path) > 1 for path, inner in places(argument.value))
        if is_flat or typed(argument.parameter, argument.schema, self._step.tool.schema).type == "group":
            return f"${{{self.new_input(argument)}}}"
        return None

    def new_input(self, argument: Argument) -> str:
        value = argument.value
        said_in = next((index for index, text in enumerate(self._said) if is_in(text, value)), None)
        step = self._quoting_step(value) if said_in is None and is_telling(value) else 0
        return self._added(
            Given(argument.parameter, argument.schema, value, self._step.tool.schema, said_in, step)
        )

    def columns(self, parameter: str, values: list[Any]) -> Iterator[Column]:
        """Those that hold exactly these values, in this order."""
        for _, number, path in self._matches(parameter, values[0]):
            column = self._column(number, path)
            if column and len(column.items) == len(values) and all(map(same, column.values, values)):
                yield column

    def _known(self, argument: Argument) -> Any:
        parameter, value = argument.parameter, argument.value
        passed = [
            (name, template)
            for step in self._plan.steps
            for name, template in step.args.items()
            if all(same(each.call.arguments[name], value) for each in step.exchanges)
        ]
        for name, template in passed:
            if name == parameter:
                return template
        if passed and is_telling(value):
            return max(passed, key=lambda pair: kinship(parameter, (pair[0],)))[1]
        expression = self._from_a_result(argument)
        return expression and f"${{{expression}}}"

    def _is_from_a_result(self, argument: Argument) -> bool:
        return bool(self._matches(argument.parameter, argument.value))

    def _from_a_result(self, argument: Argument) -> str | None:
        parameter, value = argument.parameter, argument.value
        for found, number, path in self._matches(parameter, value):
            if expression := self._path(number, path):
                if same(found, value):
                    return expression
                return f"string({expression})" if isinstance(value, str) else f"int({expression})"
            if same(found, value) and (picked := self._pick(argument, number, path)):
                return picked
        for column in self.columns(parameter, value) if isinstance(value, list) and value else ():
            return f"{column.expression}.map(row, {column.of('row')})"
        return None

    def _matches(self, parameter: str, value: Any) -> list[tuple[Any, int, Path]]:
        """The likeliest first. What the user said before a result came is theirs, even if it is in there."""
        ranked = []
        for number, step in self._seen:
            found = [(path, each) for path, each in places(step.result) if _is_alike(each, value)]
            if not found or is_in("\n".join(step.exchanges[0].said), value):
                continue
            for path, each in found:
                kin = kinship(parameter, (step.save, *path))
                if kin > 1 or (is_telling(value) and not isinstance(value, bool)):
                    lists = sum(isinstance(key, int) for key in path)
                    ranked.append(((-kin, lists, number), (each, number, path)))
        return [match for _, match in sorted(ranked, key=lambda pair: pair[0])]

    def _path(self, number: int, path: Path) -> str | None:
        """None through a list, or through a key that is this trace's data."""
        step = self._plan.steps[number - 1]
        expression = step.save
        for key in path:
            if isinstance(key, int):
                return None
            if name := next((name for name, each in self._plan.inputs.items() if each.value == key), None):
                expression += f"[inputs.{name}]"
            elif self._is_a_name(key):
                expression += selector(key)
            else:
                return None
        return expression

    def _is_a_name(self, key: str | int) -> bool:
        """A result may be keyed by data: by an argument, or by a proper name that the user gave."""
        arguments = [call.arguments for call in self._plan.trace.calls]
        is_passed = any(each == key for _, each in places(arguments))
        is_proper = str(key)[:1].isupper() and any(str(key) in text for text in self._said)
        return is_field_name(key) and not is_passed and not is_proper

    def _column(self, number: int, path: Path) -> Column | None:
        index = next((index for index, key in enumerate(path) if isinstance(key, int)), None)
        if index is None or not all(map(self._is_a_name, path[index + 1 :])):
            return None
        items = at(self._plan.steps[number - 1].result, path[:index])
        expression = self._path(number, path[:index])
        return Column(number, expression, items, path[index + 1 :]) if expression else None

    def _pick(self, argument: Argument, number: int, path: Path) -> str | None:
        """Which item is right depends on the request, so it is an input and never a fixed position."""
        column = self._column(number, path)
        if column is None:
            return None
        item = column.items[next(key for key in path if isinstance(key, int))]
        items = f"${{{column.expression}}}"
        for name, given in self._plan.inputs.items():
            if given.source and given.source["items"] == items and given.item is item:
                key = "row" + given.source["value"].removeprefix("${item").removesuffix("}")
                return column.of(f"{column.expression}.filter(row, {key} == inputs.{name})[0]")
        if not _are_distinct(column.values):
            return None
        source, label = {"items": items, "value": f"${{{column.of('item')}}}"}, as_text(argument.value)
        for key in _LABELS:
            if column.field != (key,) and _are_distinct([at(each, (key,)) for each in column.items]):
                source["label"], label = f"${{item{selector(key)}}}", as_text(item[key])
                break
        return self._added(
            Given(argument.parameter, {}, argument.value, {}, None, number, source, label, item)
        )

    def _quoting_step(self, value: Any) -> int:
        for number, step in self._seen:
            scalars = (as_text(each) for _, each in places(step.result) if not isinstance(each, list | dict))
            if is_in("\n".join(scalars), value):
                return number
        return 0

    def _added(self, given: Given) -> str:
        name = identifier(given.parameter, "value", self._plan.inputs)
        self._plan.inputs[name] = given
        return f"inputs.{name}"


def _parts(argument: Argument) -> dict[Any, Argument]:
    value, schema = argument.value, argument.schema
    if isinstance(value, list):
        return {
            at: Argument(argument.parameter, schema.get("items", {}), each) for at, each in enumerate(value)
        }
    fields = schema.get("properties", {})
    if isinstance(value, dict) and all(
        key in fields or (is_field_name(key) and key.islower()) for key in value
    ):
        return {
            key: Argument(key, fields.get(key, {}), each) for key, each in value.items() if each is not None
        }
    return {}


def _is_alike(found: Any, value: Any) -> bool:
    """An id is often a number in one tool and text in the next."""
    return same(found, value) or ({type(found), type(value)} == {int, str} and str(found) == str(value))


def _are_distinct(values: list[Any]) -> bool:
    return all(isinstance(each, str | int | float) for each in values) and len(set(values)) == len(values)
