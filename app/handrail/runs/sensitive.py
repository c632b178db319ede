"""Which fields are masked in logs and exports."""

from collections.abc import Iterator, Mapping
from typing import Any

from handrail.routines.format import Input

_CONTAINERS = (dict, list)


def sensitive_inputs(inputs: Mapping[str, Input]) -> Iterator[str]:
    for name, spec in inputs.items():
        if spec.sensitive:
            yield name.lower()
        yield from sensitive_inputs(spec.inputs)


def field_names(value: Any) -> set[str]:
    """At any depth, in lower case."""
    return {str(key).lower() for key in {key for record in records_in(value) for key in record}}


def records_in(value: Any) -> Iterator[dict[Any, Any]]:
    """Every map at any depth. A loop, because a result can hold hundreds of thousands."""
    waiting: list[Any] = [value] if isinstance(value, _CONTAINERS) else []
    while waiting:
        items = waiting.pop()
        if isinstance(items, dict):
            yield items
            items = items.values()
        waiting += [item for item in items if isinstance(item, _CONTAINERS)]
