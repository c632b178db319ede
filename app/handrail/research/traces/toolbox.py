"""The tools that traces call, under the names that a pack can use."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator, SchemaError

from handrail.authoring.drafting.phrases import sentence_case, shortened
from handrail.language.names import spelled_out
from handrail.routines.tool_spec import ToolSpec

_TYPES = {
    "str": "string",
    "int": "integer",
    "float": "number",
    "double": "number",
    "bool": "boolean",
    "dict": "object",
    "list": "array",
    "tuple": "array",
} | {name: name for name in ("string", "integer", "number", "boolean", "object", "array", "null")}
_READS = re.compile(
    r"(get|list|find|search|look ?up|fetch|read|query|retrieve|show|view|count|calculate|compute)\b"
    r"|查|获取|搜索|计算|列出",
    re.IGNORECASE,
)
_WORDING = ("description", "title", "example", "examples")


@dataclass(frozen=True, eq=False)
class Tool:
    connection: str
    name: str
    description: str
    schema: dict[str, Any]

    @property
    def full_name(self) -> str:
        return f"{self.connection}.{self.name}"

    @property
    def title(self) -> str:
        return sentence_case(shortened(spelled_out(self.name).lower() or "Call", 60))

    @property
    def purpose(self) -> str:
        """The first sentence of its description."""
        text = " ".join(self.description.split())
        return shortened(re.split(r"(?<=[a-z)]{2}\.) (?=[A-Z])|(?<=。)", text)[0], 200) or self.title

    @cached_property
    def spec(self) -> ToolSpec:
        """For a pack's tests. Traces don't say which tools only read, so the name's verb decides."""
        schema = self.schema
        try:
            Draft202012Validator.check_schema(schema)
        except SchemaError:
            schema = {"type": "object", "properties": {name: {} for name in schema["properties"]}}
        reads = _READS.match(spelled_out(self.name.rpartition(".")[2]))
        return ToolSpec(self.full_name, self.description, schema, read_only=reads is not None)


class Toolbox:
    """Traces may give one name to tools with different parameters. Each of them gets its own connection."""

    def __init__(self) -> None:
        self._tools: dict[tuple[str, str], Tool] = {}
        self._namesakes: Counter[str] = Counter()

    def tool(self, described: dict[str, Any]) -> Tool:
        name, schema = described["name"], _mended(described.get("parameters", {}))
        schema |= {"type": "object", "properties": schema.get("properties", {})}
        key = name, json.dumps(_shape(schema), sort_keys=True)
        if key not in self._tools:
            self._namesakes[name] += 1
            connection = "tools" if self._namesakes[name] == 1 else f"tools-{self._namesakes[name]}"
            self._tools[key] = Tool(connection, name, described.get("description", ""), schema)
        return self._tools[key]


def _mended(schema: Any) -> dict[str, Any]:
    """Types are often written as Python's, and `required` as a flag."""
    mended: dict[str, Any] = {}
    for key, value in schema.items() if isinstance(schema, dict) else ():
        if key == "type" and isinstance(value, str):
            if known := _TYPES.get(re.split(r"\W", value.lower())[0]):
                mended[key] = known
        elif key == "properties" and isinstance(value, dict):
            mended[key] = {name: _mended(inner) for name, inner in value.items()}
        elif key == "items":
            mended[key] = _mended(value)
        elif key not in ("$schema", "properties") and (key != "required" or isinstance(value, list)):
            mended[key] = value
    return mended


def _shape(schema: dict[str, Any]) -> dict[str, Any]:
    shape = {key: value for key, value in schema.items() if key not in _WORDING}
    shape["properties"] = {name: _shape(inner) for name, inner in schema.get("properties", {}).items()}
    shape["items"] = _shape(schema["items"]) if "items" in schema else None
    return shape | {"required": sorted(map(str, schema.get("required", ())))}
