"""Which of a run's fields and values are masked in logs and exports. Sensitivity follows the value."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from handrail.exporting import is_named_in
from handrail.routines.expressions import expressions_in
from handrail.routines.facts import Facts
from handrail.routines.format import CallStep, ComputeStep, Input, Routine
from handrail.routines.functions import as_text
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack
from handrail.routines.wants import Position

_CONTAINERS = (dict, list)
_SHORTEST_TELLING = 3
_MAP_ENTRY = re.compile(r"""['"](\w+)\\?['"]\s*:([^,}]*)""")
_LABELS, _LABELLED = ("field", "key", "label", "name", "item"), ("value", "amount")


@dataclass(frozen=True)
class Sensitive:
    names: frozenset[str] = frozenset()
    """Those declared, and those of whatever was worked out from them. In lower case."""
    held: frozenset[str] = frozenset()
    """The fields to mask that the run holds, or takes as inputs."""
    values: frozenset[str] = frozenset()


def sensitive_in(packs: Iterable[Pack], routine: Routine, facts: Facts, position: Position) -> Sensitive:
    inputs = set(_sensitive_inputs(routine.inputs))
    names = {name.rpartition(".")[2].lower() for pack in packs for name in pack.manifest.sensitive} | inputs
    if not names:
        return Sensitive()
    for _, step in every_step(routine.steps):
        if isinstance(step, ComputeStep):
            for name, template in step.set.items():
                names.update([name.lower()] if is_computed_from(template, names) else [])
                entries = _MAP_ENTRY.findall(str(template))
                names.update([key.lower() for key, source in entries if is_named_in(source, names)])
        elif isinstance(step, CallStep) and step.tool.startswith("table."):
            names.update(
                name.lower() for name, source in _new_columns(step) if is_named_in(str(source), names)
            )
    opened = [{name: each.value for name, each in step.items()} for step in facts.open_arguments.values()]
    records = list(_records_in([facts.inputs, position.inputs, opened, position.memory]))
    held = {key for key in {key for record in records for key in record} if is_named_in(str(key), names)}
    # Rows of a name and a value, as in `{"field": "salary", "value": 41000}`.
    labels = {record.get(key) for record in records for key in _LABELS if isinstance(record.get(key), str)}
    if any(is_named_in(str(label), names) for label in labels):
        held |= {key for record in records for key in _LABELLED if key in record}
    fields = (record[key] for record in records for key in held.intersection(record))
    values = {text for item in fields for text in _values_under(item)}
    # A tool may give a value back under another name.
    held |= {key for record in records if values for key, item in record.items() if _is_among(item, values)}
    return Sensitive(
        frozenset(names), frozenset({str(key).lower() for key in held} | inputs), frozenset(values)
    )


def is_computed_from(template: Any, names: Iterable[str]) -> bool:
    return any(is_named_in(each.source, names) for each in expressions_in(template))


def _sensitive_inputs(inputs: Mapping[str, Input]) -> Iterator[str]:
    for name, spec in inputs.items():
        if spec.sensitive:
            yield name.lower()
        yield from _sensitive_inputs(spec.inputs)


def _new_columns(step: CallStep) -> Iterator[tuple[str, Any]]:
    """Those of a table step whose names don't say what they come from, each with the arguments that do."""
    arguments = step.args or {}
    for renamed in (arguments.get("columns"), arguments.get("aggregates")):
        if isinstance(renamed, dict):
            yield from ((str(name), source) for name, source in renamed.items())
        elif isinstance(renamed, list):
            yield from (
                (str(each["as"]), each) for each in renamed if isinstance(each, dict) and "as" in each
            )
    if name := arguments.get("as", arguments.get("part", "result" if "expression" in arguments else None)):
        yield str(name), [value for key, value in arguments.items() if key not in ("table", "by")]


def _records_in(value: Any) -> Iterator[dict[Any, Any]]:
    """Every map at any depth. A loop, because a result can hold hundreds of thousands."""
    waiting: list[Any] = [value]
    while waiting:
        items = waiting.pop()
        if isinstance(items, dict):
            yield items
            items = items.values()
        waiting += [item for item in items if isinstance(item, _CONTAINERS)]


def _values_under(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _values_under(item)
    elif (
        value is not None and not isinstance(value, bool) and len(text := as_text(value)) >= _SHORTEST_TELLING
    ):
        yield text


def _is_among(item: Any, values: set[str]) -> bool:
    return (
        isinstance(item, str | int | float) and len(text := str(item)) > _SHORTEST_TELLING and text in values
    )
