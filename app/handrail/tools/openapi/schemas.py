"""OpenAPI's schemas as plain JSON Schema, written out to a fixed depth so that a tool's stays small."""

from typing import Any

from handrail.tools import attachments
from handrail.tools.openapi.description import Description, Unusable, listed, mapping

IS_A_FILE = "x-file"
_TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
_LIMITS = ("minimum", "maximum", "multipleOf", "minLength", "maxLength", "minItems", "maxItems")
_LONGEST_NOTE = 300
_MOST_ALTERNATIVES = 12


class Schemas:
    def __init__(self, description: Description) -> None:
        self._description = description
        self._made: dict[tuple[int, int, bool], tuple[Any, dict[str, Any]]] = {}

    def of_request(self, schema: Any) -> dict[str, Any]:
        return self._plain(schema, 5, is_sent=True)

    def of_response(self, schema: Any) -> dict[str, Any]:
        """Only names and types: a server's answer is never held to them."""
        try:
            return self._plain(schema, 4, is_sent=False)
        except Unusable:
            return {}

    def _plain(self, schema: Any, depth: int, *, is_sent: bool) -> dict[str, Any]:
        key = (id(schema), depth, is_sent)
        if key not in self._made:
            self._made[key] = schema, {}  # holding it keeps its id its own
            try:
                self._made[key] = schema, self._converted(self._merged(schema), depth, is_sent)
            except Unusable:
                del self._made[key]
                raise
        return self._made[key][1]

    def _merged(self, schema: Any, depth: int = 8) -> dict[str, Any]:
        schema = self._description.followed(schema)
        merged: dict[str, Any] = {}
        parts = [
            self._merged(each, depth - 1)
            for each in listed(schema.get("allOf"))[:_MOST_ALTERNATIVES]
            if depth
        ]
        for part in (*parts, schema):
            properties = mapping(merged.get("properties")) | mapping(part.get("properties"))
            required = [*listed(merged.get("required")), *listed(part.get("required"))]
            merged |= {**part, "properties": properties, "required": required}
        return merged

    def _converted(self, schema: dict[str, Any], depth: int, is_sent: bool) -> dict[str, Any]:
        note = " ".join(str(schema.get("description") or "").split())[:_LONGEST_NOTE]
        plain: dict[str, Any] = {"description": note} if note and is_sent and depth > 2 else {}
        stated = schema.get("type") or ("object" if schema["properties"] else None)
        if is_sent and (stated == "file" or schema.get("format") == "binary" or "contentMediaType" in schema):
            return plain | attachments.SCHEMA | {"type": ["object", "string"], IS_A_FILE: True}
        may_be_null = bool(schema.get("nullable") or schema.get("x-nullable"))
        if types := [each for each in listed(stated) or [stated] if each in _TYPES]:
            types += ["null"] * (may_be_null and "null" not in types)
            plain["type"] = types if types[1:] else types[0]
        options = listed(schema.get("enum")) or ([schema["const"]] if "const" in schema else [])
        if options and all(isinstance(each, str | int | float | None) for each in options):
            plain["enum"] = [
                each if each is None or types[:1] != ["string"] else str(each) for each in options
            ]
        if is_sent:
            plain |= _limits(schema)
        if not depth:
            return plain
        if "items" in schema:
            plain["items"] = self._plain(schema["items"], depth - 1, is_sent=is_sent)
        alternatives = listed(schema.get("oneOf") or schema.get("anyOf"))
        if alternatives and len(alternatives) <= _MOST_ALTERNATIVES and not schema["properties"]:
            plain["anyOf"] = [self._plain(each, depth - 1, is_sent=is_sent) for each in alternatives]
        return plain | self._members(schema, depth, is_sent) if schema["properties"] else plain

    def _members(self, schema: dict[str, Any], depth: int, is_sent: bool) -> dict[str, Any]:
        properties = {}
        for name, each in schema["properties"].items():
            try:
                if not self._merged(each).get("readOnly" if is_sent else "writeOnly"):
                    properties[str(name)] = self._plain(each, depth - 1, is_sent=is_sent)
            except Unusable:  # the server will say what is wrong with it
                properties[str(name)] = {}
        members: dict[str, Any] = {"properties": properties}
        required = [name for name in properties if name in schema["required"]]
        members |= {"required": required} if required and is_sent else {}
        is_open = is_sent and schema.get("additionalProperties") not in (None, False)
        return members | {"additionalProperties": True} if is_open else members


def _limits(schema: dict[str, Any]) -> dict[str, Any]:
    limits = {key: schema[key] for key in _LIMITS if type(schema.get(key)) in (int, float)}
    if not limits.get("multipleOf", 1):
        del limits["multipleOf"]
    for exclusive, inclusive in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if schema.get(exclusive) is True and inclusive in limits:
            limits[exclusive] = limits.pop(inclusive)
        elif type(schema.get(exclusive)) in (int, float):
            limits[exclusive] = schema[exclusive]
    limits |= {key: schema[key] for key in ("format", "pattern") if isinstance(schema.get(key), str)}
    return limits | (
        {"default": schema["default"]} if isinstance(schema.get("default"), str | int | float) else {}
    )
