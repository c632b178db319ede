"""What the public sets have in common: a request, the tools on offer, and the call that is expected."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from handrail.errors import HandrailError
from handrail.routines.tool_spec import ToolSpec

_TYPES = {"dict": "object", "float": "number", "tuple": "array", "list": "array", "int": "integer"}


@dataclass(frozen=True)
class Case:
    id: str
    request: str
    tools: list[ToolSpec]
    tool: ToolSpec | None = None
    """The right one; None when no tool fits."""
    expected: list[dict[str, Any]] = field(default_factory=list)
    """The accepted sets of arguments, in the form that the set's own matcher reads."""
    missing: list[str] = field(default_factory=list)
    """The parameters that the request fails to give."""

    @property
    def number(self) -> int:
        return int(self.id.rpartition("_")[2])


def read_lines(path: Path) -> dict[str, dict[str, Any]]:
    """A file of one JSON object a line, by id."""
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise HandrailError(f"{path} can't be read ({error}). Give the folder that holds the set.") from None
    entries = {}
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                entry = json.loads(line)
                entries[str(entry["id"])] = entry
        except (ValueError, KeyError, TypeError):
            raise HandrailError(
                f"{path}, line {number}: not a JSON object with an id. Copy the set's files again."
            ) from None
    return entries


def as_tool(connection: str, function: dict[str, Any]) -> ToolSpec:
    schema = function.get("parameters") or function.get("arguments") or {}
    name, description = f"{connection}.{function['name']}", function.get("description", "")
    return ToolSpec(name, description, _json_schema(schema), True, function.get("results"))


def named(tools: list[ToolSpec], function: str) -> ToolSpec:
    return {tool.name.partition(".")[2]: tool for tool in tools}[function]


def wrong_layout(path: Path, key: str) -> HandrailError:
    return HandrailError(
        f"{path}: {key} lacks a part, or its answer doesn't fit it. Copy the set's files again."
    )


def _json_schema(schema: Any) -> dict[str, Any]:
    """The sets name types as Python does."""
    if not isinstance(schema, dict):
        return {}
    result = dict(schema)
    if (kind := result.pop("type", "any")) != "any":
        result["type"] = _TYPES.get(kind, kind) if isinstance(kind, str) else kind
    if "items" in result:
        result["items"] = _json_schema(result["items"])
    if kind == "array" and "enum" in result:  # meant for its items
        result["items"] = {**result.get("items", {}), "enum": result.pop("enum")}
    if "properties" in result:
        result["properties"] = {name: _json_schema(each) for name, each in result["properties"].items()}
    if not isinstance(result.get("required", []), list):
        del result["required"]
    return result
