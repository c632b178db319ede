"""What a routine needs to know about a tool."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class ToolSpec:
    name: str
    """`connection.tool`"""
    description: str
    schema: dict[str, Any]
    """The JSON Schema of its arguments, as the server gave it."""
    read_only: bool

    @property
    def parameters(self) -> dict[str, Any]:
        return dict(self.schema.get("properties") or {})

    @property
    def required(self) -> list[str]:
        return list(self.schema.get("required") or [])
