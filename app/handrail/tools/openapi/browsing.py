"""A description as an admin looks through it, and an operation as one adds or mends it."""

import json
import re
from dataclasses import dataclass
from typing import Any

from handrail.errors import HandrailError
from handrail.tools.config import ConnectionConfig
from handrail.tools.openapi.api import is_listed
from handrail.tools.openapi.loading import Source
from handrail.tools.openapi.operations import JSON, operations_of
from handrail.tools.secrets import Secrets, SecretStore

_TYPES = {bool: "boolean", int: "number", float: "number", str: "string"}


@dataclass(frozen=True)
class Listed:
    name: str
    method: str
    path: str
    summary: str
    problem: str
    is_chosen: bool


@dataclass(frozen=True)
class Overview:
    server: str
    key: tuple[str, str] | None
    """Where it takes a key: "header" or "query", and the name."""
    operations: list[Listed]


def overview_of(config: ConnectionConfig, store: SecretStore) -> Overview:
    description = Source(config, Secrets(store)).description()
    operations = [
        Listed(each.name, each.method, each.path, each.summary, each.problem, is_listed(each, config))
        for each in operations_of(description, {name.lower() for name in config.headers})
    ]
    keys = (each for each in description.sign_ins() if each.get("type") == "apiKey")
    places = ((each["in"], str(each.get("name"))) for each in keys if each.get("in") in ("header", "query"))
    return Overview(description.server(config.variables), next(places, None), operations)


def operation_from(name: str, summary: str, query: list[str], example: str) -> dict[str, Any]:
    """As `paths` takes it. `example` is a body in JSON, as a vendor's manual shows one."""
    operation: dict[str, Any] = {"operationId": name, "summary": summary}
    operation["parameters"] = [{"in": "query", "name": each, "schema": {"type": "string"}} for each in query]
    if example.strip():
        try:
            schema = _schema_of(json.loads(example))
        except (ValueError, RecursionError) as error:
            raise HandrailError(f"The example is not valid JSON ({error}).") from None
        operation["requestBody"] = {"required": True, "content": {JSON: {"schema": schema}}}
    return {key: value for key, value in operation.items() if value}


def _schema_of(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return {"type": "object", "properties": {name: _schema_of(each) for name, each in value.items()}}
    if isinstance(value, list):
        return {"type": "array", "items": _schema_of(value[0]) if value else {}}
    is_a_day = isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value)
    return (
        {"type": "string", "format": "date"}
        if is_a_day
        else {"type": _TYPES[type(value)]}
        if value is not None
        else {}
    )
