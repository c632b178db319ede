"""Which fields are masked in logs and exports."""

from collections.abc import Iterator, Mapping
from typing import Any

from handrail.routines.format import Input


def sensitive_inputs(inputs: Mapping[str, Input]) -> Iterator[str]:
    for name, spec in inputs.items():
        if spec.sensitive:
            yield name.lower()
        yield from sensitive_inputs(spec.inputs)


def field_names(value: Any) -> Iterator[str]:
    """At any depth, in lower case."""
    if isinstance(value, dict):
        yield from (str(key).lower() for key in value)
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from field_names(item)
