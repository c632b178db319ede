"""Makes up a tool's result from a JSON Schema, and an input's value."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from handrail.routines.facts import follow
from handrail.routines.format import Input

_MAX_VALUES = 2000
_NUMBER = 10
_LANGUAGES = ("en", "zh")
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number"}


def sample(schema: dict[str, Any], today: date, arguments: Mapping[str, Any]) -> Any:
    """A field that is named like an argument of the call repeats it."""
    return _Sampler(schema, today, arguments).value(schema, "result", ())


@dataclass
class _Sampler:
    root: dict[str, Any]
    today: date
    arguments: Mapping[str, Any]
    made: int = 0

    def value(self, schema: Any, name: str, inside: tuple[str, ...]) -> Any:
        """`inside` holds the references being followed, so that a recursive schema ends."""
        self.made += 1
        if self.made > _MAX_VALUES:
            return None
        schema = schema if isinstance(schema, dict) else {}
        if isinstance(reference := schema.get("$ref"), str):
            if reference in inside or not reference.startswith("#"):
                return None
            return self.value(follow(self.root, tuple(reference.split("/")[1:])), name, (*inside, reference))
        if (options := schema.get("anyOf") or schema.get("oneOf")) and "properties" not in schema:
            chosen = next((each for each in options if each != {"type": "null"}), options[0])
            return self.value(chosen, name, inside)
        if parts := [self.value(each, name, inside) for each in schema.get("allOf", ())]:
            if records := [part for part in parts if isinstance(part, dict)]:
                return {key: value for record in records for key, value in record.items()}
            return parts[0]
        kinds = schema.get("type") or ("object" if "properties" in schema else None)
        kind = next((each for each in kinds if each != "null"), "null") if isinstance(kinds, list) else kinds
        if kind == "object":
            fields = schema.get("properties", {}).items()
            return {key: self.value(each, name if key in _LANGUAGES else key, inside) for key, each in fields}
        if kind == "array":
            item = self.value(schema.get("items"), name, inside)
            return [] if item is None else [item]
        return self.scalar(schema, kind, name)

    def scalar(self, schema: dict[str, Any], kind: str | None, name: str) -> Any:
        if listed := [schema["const"]] if "const" in schema else schema.get("enum"):
            return self.arguments[name] if self.arguments.get(name, ...) in listed else listed[0]
        echoed = _JSON_TYPES.get(type(self.arguments.get(name)))
        if echoed and (kind in (None, echoed) or (kind, echoed) == ("number", "integer")):
            return self.arguments[name]
        if schema.get("examples"):
            return schema["examples"][0]
        if kind in ("integer", "number"):
            low = max(schema.get("minimum", -math.inf), schema.get("exclusiveMinimum", -math.inf) + 1)
            high = min(schema.get("maximum", math.inf), schema.get("exclusiveMaximum", math.inf) - 1)
            return min(max(self.today.year if name == "year" else _NUMBER, low), high)
        if kind in ("boolean", "null"):
            return True if kind == "boolean" else None
        day = self.today.isoformat()
        formatted = {"date": day, "date-time": f"{day}T09:00:00Z", "month": day[:7], "time": "09:00"}
        return formatted.get(schema.get("format", ""), f"sample {name.replace('_', ' ')}")


def sample_input(spec: Input, today: date) -> Any:
    """An answer that an employee might give."""
    gap = -7 if spec.prefer == "past" else 28
    day = (today + timedelta(gap - today.weekday())).isoformat()
    usual = {"date": day, "month": today.isoformat()[:7], "time": "09:00", "boolean": True, "group": {}}
    usual["file"] = {"name": "sample.pdf", "media_type": "application/pdf", "size": 10, "base64": ""}
    numbers = dict.fromkeys(("integer", "number", "money"), 2)
    value = next(iter(spec.choices)) if spec.choices else {**usual, **numbers}.get(spec.type, "sample")
    return [value] if spec.many else value
