"""An operation as a tool: its arguments, and where in the request each one goes."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from handrail.routines.tool_spec import PAGING
from handrail.tools import attachments
from handrail.tools.openapi.description import Description, Unusable, listed, mapping
from handrail.tools.openapi.schemas import IS_A_FILE, Schemas

JSON, FORM, MULTIPART = "application/json", "application/x-www-form-urlencoded", "multipart/form-data"
WHOLE_BODY = "body"
_OWN_HEADERS = re.compile(
    r"accept.*|(?:proxy-)?authorization|cookie|host|content-.*|transfer-encoding|connection|upgrade|expect|te"
    r"|forwarded|x-forwarded-.*|x-(?:http-)?method(?:-override)?",
    re.IGNORECASE,
)
_SEPARATORS = {"csv": ",", "ssv": " ", "tsv": "\t", "pipes": "|", "spaceDelimited": " ", "pipeDelimited": "|"}
_LONGEST_SUMMARY = 600


@dataclass(frozen=True)
class Parameter:
    name: str
    place: str
    schema: dict[str, Any]
    required: bool
    separator: str | None = None
    """Between a list's items. None repeats the parameter."""
    style: str = ""
    """`deepObject`, or `json` for a value that is sent as JSON text."""


@dataclass(frozen=True)
class Body:
    media_type: str
    schema: dict[str, Any]
    required: bool

    @property
    def fields(self) -> dict[str, Any]:
        """Empty when it is one argument as a whole."""
        return {} if self.schema.get(IS_A_FILE) else dict(self.schema.get("properties") or {})


@dataclass(frozen=True)
class Call:
    """How an operation is called."""

    parameters: list[Parameter]
    body: Body | None
    accept: str
    gives: dict[str, Any] | None
    idempotency_header: str | None

    @property
    def schema(self) -> dict[str, Any]:
        properties = {each.name: each.schema for each in self.parameters}
        required = [each.name for each in self.parameters if each.required]
        if body := self.body:
            properties = (body.fields or {WHOLE_BODY: body.schema}) | properties
            required += body.schema.get("required", []) if body.fields else [WHOLE_BODY] * body.required
        return {
            "type": "object",
            "properties": properties,
            "required": list(dict.fromkeys(required)),
            "additionalProperties": bool(body and body.fields and body.schema.get("additionalProperties")),
            PAGING: "links",
        }


@dataclass(frozen=True, eq=False)
class Operation:
    name: str
    method: str
    path: str
    _description: Description = field(repr=False)
    _schemas: Schemas = field(repr=False)
    _parts: tuple[dict[str, Any], dict[str, Any]] = field(repr=False)
    _given: Collection[str] = field(repr=False)

    @property
    def reads(self) -> bool:
        return self.method in ("GET", "HEAD")

    @property
    def summary(self) -> str:
        texts = (
            " ".join(str(self._parts[1].get(key) or "").split()).rstrip(".")
            for key in ("summary", "description")
        )
        return (
            ". ".join(filter(None, dict.fromkeys(texts)))[:_LONGEST_SUMMARY] or f"{self.method} {self.path}"
        )

    @property
    def problem(self) -> str:
        """Why it can't be called, if so."""
        try:
            return "" if self.call else "It can't be read."
        except Unusable as error:
            return str(error)

    @cached_property
    def call(self) -> Call:
        """Raises `Unusable`."""
        declared = {
            (str(each.get("in")), str(each.get("name"))): each
            for part in self._parts
            for each in map(self._description.followed, listed(part.get("parameters")))
        }
        for name in re.findall(r"\{([^}]+)\}", self.path):
            declared.setdefault(("path", name), {"type": "string"})
        key = next(
            (name for place, name in declared if place == "header" and "idempoten" in name.lower()), None
        )
        parameters = []
        for (place, name), each in declared.items():
            if place == "cookie" and each.get("required") and "cookie" not in self._given:
                raise Unusable(f'It needs the cookie {name}. Put a "Cookie" under "headers".')
            is_header = place == "header" and name != key and not _OWN_HEADERS.fullmatch(name)
            is_ours = (place == "query" or is_header) and name.lower() not in self._given
            if is_ours or (place == "path" and f"{{{name}}}" in self.path):
                parameters.append(self._parameter(place, name, each))
        return Call(parameters, self._body(declared), *self._answer(), key)

    def _parameter(self, place: str, name: str, declared: dict[str, Any]) -> Parameter:
        content = mapping(next(iter(mapping(declared.get("content")).values()), None))
        is_old = "type" in declared
        schema = self._schemas.of_request(
            declared if is_old else declared.get("schema") or content.get("schema")
        )
        if note := " ".join(str(declared.get("description") or "").split())[:300]:
            schema = schema | {"description": note}
        if (
            schema.get("type") == "integer" and "enum" not in schema
        ):  # it travels as text, as an id is often held
            schema = schema | {"type": ["integer", "string"], "pattern": r"^-?\d+$"}
        style = str(declared.get("collectionFormat", "csv") if is_old else declared.get("style", "form"))
        repeats = place == "query" and (style == "multi" or declared.get("explode", style == "form"))
        separator = None if repeats else _SEPARATORS.get(style, ",")
        required = place == "path" or declared.get("required") is True
        return Parameter(name, place, schema, required, separator, "json" if content else style)

    def _body(self, declared: dict[tuple[str, str], dict[str, Any]]) -> Body | None:
        body = self._description.followed(self._parts[1].get("requestBody"))
        content = {
            str(kind).partition(";")[0].strip(): each for kind, each in mapping(body.get("content")).items()
        }
        consumed = self._media_types("consumes")
        form = {name: each for (place, name), each in declared.items() if place == "formData"}
        if whole := next((each for (place, _), each in declared.items() if place == "body"), None):
            body, content = whole, dict.fromkeys(consumed or [JSON], whole)
        elif form:
            needed = [name for name, each in form.items() if each.get("required")]
            has_file = any(each.get("type") == "file" for each in form.values()) or consumed == [MULTIPART]
            content = {MULTIPART if has_file else FORM: {"schema": {"properties": form, "required": needed}}}
        if not content or self.reads:
            return None
        ranked = sorted(content, key=lambda kind: (not is_json(kind), kind != FORM, kind != MULTIPART))
        kind, schema = ranked[0], self._schemas.of_request(mapping(content[ranked[0]]).get("schema"))
        if (kind == "*/*" and schema.get("type") in ("object", "array")) or (is_json(kind) and "*" in kind):
            kind = JSON
        if not (is_json(kind) or kind in (FORM, MULTIPART)):
            is_text = kind.startswith("text/") or kind.endswith("xml")
            schema = attachments.SCHEMA | {
                "type": ["string", "object"] if is_text else ["object", "string"],
                IS_A_FILE: True,
            }
        elif alternatives := [each for each in schema.get("anyOf", ()) if each.get("properties")]:
            schema = {
                "properties": {name: each for one in alternatives for name, each in one["properties"].items()}
            }
        return Body(kind, schema, body.get("required") is True)

    def _answer(self) -> tuple[str, dict[str, Any] | None]:
        """What to ask for, and its schema."""
        responses = mapping(self._parts[1].get("responses"))
        good = next((each for code, each in responses.items() if str(code).startswith("2")), None)
        try:
            response = self._description.followed(good)
        except Unusable:
            response = {}
        content = mapping(response.get("content")) or dict.fromkeys(
            self._media_types("produces") or [JSON], response
        )
        kind = next(filter(is_json, map(str, content)), None)
        gives = self._schemas.of_response(mapping(content[kind]).get("schema")) if kind else None
        accept = (JSON if "*" in kind else kind) if kind else ", ".join(map(str, content))
        return accept if accept.isascii() and accept.isprintable() else "*/*", gives or None

    def _media_types(self, key: str) -> list[str]:
        return list(map(str, listed(self._parts[1].get(key) or self._description.root.get(key))))


def operations_of(description: Description, given: Collection[str] = ()) -> Iterator[Operation]:
    """`given` names the headers and query parameters that the connection sends itself, in lower case."""
    schemas, taken = Schemas(description), set[str]()
    for method, path, shared, own in description.entries():
        by_path = re.sub(r"\W+", "_", f"{method.lower()} {path}").strip("_")
        wishes = (
            re.sub(r"[^\w-]+", "_", str(own.get("operationId") or "")).strip("_"),
            by_path,
            f"{by_path}_{len(taken)}",
        )
        taken.add(name := next(each for each in wishes if each and each not in taken))
        yield Operation(name, method, path, description, schemas, (shared, own), given)


def is_json(media_type: str) -> bool:
    return re.search(r"[/+]json\b", media_type.lower()) is not None
