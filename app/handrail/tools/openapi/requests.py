"""Puts a call's arguments into a request. A value can't change the path, the query or another header."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

import httpx2

from handrail.errors import HandrailError
from handrail.routines.tool_spec import NEXT_LINK
from handrail.tools.attachments import Attachment
from handrail.tools.openapi.operations import FORM, MULTIPART, WHOLE_BODY, Body, Operation, Parameter, is_json
from handrail.tools.openapi.schemas import IS_A_FILE

Pairs = list[tuple[str, str]]


def request_for(
    operation: Operation, arguments: Mapping[str, Any], base: httpx2.URL, query: Mapping[str, str]
) -> httpx2.Request:
    call, (path, _, fixed) = operation.call, operation.path.partition("#")[0].partition("?")
    pairs, headers = [*parse_qsl(fixed), *base.params.multi_items(), *query.items()], {"Accept": call.accept}
    given = [each for each in call.parameters if arguments.get(each.name) is not None]
    segments = {each.name: _segment(each, arguments[each.name]) for each in given if each.place == "path"}
    for each in given:
        if each.place == "query":
            pairs += _pairs(
                each, arguments[each.name], {other.name for other in call.parameters} | set(query)
            )
        elif each.place == "header":
            headers[each.name] = checked_header(each.name, _joined(arguments[each.name], ","))
    path = "".join(
        segments.get(part[1:-1], "") if part.startswith("{") else quote(part, safe="/:@$,;=()'%")
        for part in re.split(r"(\{[^}]+\})", path)
    )
    if missing := [
        each.name for each in call.parameters if each.place == "path" and each.name not in segments
    ]:
        raise HandrailError(f"It has no `{missing[0]}`.")
    url = base.copy_with(raw_path=base.raw_path.partition(b"?")[0].rstrip(b"/") + path.encode())
    if link := arguments.get(NEXT_LINK):
        pairs = _further(url, pairs, link)
    url = url.copy_with(query=urlencode(pairs, quote_via=quote).encode()) if pairs else url
    own = {each.name for each in call.parameters} - set(call.body.fields if call.body else ())
    fields = {name: value for name, value in arguments.items() if name not in own}
    return httpx2.Request(operation.method, url, **_with_body(call.body, fields, headers))


def checked_header(name: str, value: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise HandrailError(f'The header "{name}" would hold a line break or a character outside ASCII.')
    return value.strip()


def is_same_server(one: httpx2.URL, other: httpx2.URL) -> bool:
    return (one.scheme, one.host, one.port) == (other.scheme, other.host, other.port)


def _further(url: httpx2.URL, pairs: Pairs, link: str) -> Pairs:
    """A link to the next page gives the place in the list, and can't change whose records are read."""
    target, own = url.join(link), {name for name, _ in pairs}
    if not is_same_server(url, target) or target.path.rstrip("/") != url.path.rstrip("/"):
        raise HandrailError("Its next page is at another address, where Handrail doesn't follow.")
    return pairs + [(name, value) for name, value in target.params.multi_items() if name not in own]


def _segment(parameter: Parameter, value: Any) -> str:
    text = _joined(value, ",")
    # A server or a proxy may decode the slashes first, and then take the dots for a way up.
    if not text.strip() or {".", ".."} & set(re.split(r"[/\\;]", text)):
        raise HandrailError(f"`{parameter.name}` can't be {text[:40]!r}, which would change the address.")
    return quote(text, safe="," * isinstance(value, list))


def _pairs(parameter: Parameter, value: Any, taken: set[str]) -> Iterator[tuple[str, str]]:
    if parameter.style == "json":
        yield parameter.name, json.dumps(value)
    elif isinstance(value, dict):
        for key, each in value.items():
            if parameter.style != "deepObject" and (
                key in taken or key not in parameter.schema.get("properties", {})
            ):
                raise HandrailError(f"`{parameter.name}` has no `{key}`.")
            yield f"{parameter.name}[{key}]" if parameter.style == "deepObject" else key, _joined(each, ",")
    elif isinstance(value, list) and parameter.separator is None:
        yield from ((parameter.name, _text(each)) for each in value)
    else:
        yield parameter.name, _joined(value, parameter.separator or ",")


def _with_body(body: Body | None, fields: dict[str, Any], headers: dict[str, str]) -> dict[str, Any]:
    value = fields if body and body.fields else fields.get(WHOLE_BODY)
    if body is None or value is None or not (fields or body.required):
        return {"headers": headers}
    if body.media_type == MULTIPART and isinstance(value, dict):
        return {"headers": headers, "files": list(_parts(value, body.fields))}
    kind = body.media_type
    if is_json(kind):
        content = json.dumps(_inlined(value, body.schema)).encode()
    elif kind == FORM and isinstance(value, dict):
        items = ((name, each) for name, several in value.items() for each in _items(several))
        content = urlencode([(name, _text(each)) for name, each in items]).encode()
    elif isinstance(value, str) and (kind.startswith("text/") or kind.endswith(("xml", "urlencoded"))):
        content, kind = value.encode(), f"{kind}; charset=utf-8"
    else:
        file = Attachment.of(value)
        content, kind = file.data, file.media_type if "*" in kind or kind.startswith("image/") else kind
    return {"headers": headers | {"Content-Type": kind}, "content": content}


def _parts(values: dict[str, Any], schemas: dict[str, Any]) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for name, several in values.items():
        schema = schemas.get(name, {})
        for each in _items(several):
            if schema.get("items", schema).get(IS_A_FILE) or (isinstance(each, dict) and "base64" in each):
                file = Attachment.of(each)
                yield name, (file.name, file.data, file.media_type)
            else:
                yield (
                    name,
                    (None, _text(each).encode(), "application/json" if isinstance(each, dict) else None),
                )


def _inlined(value: Any, schema: dict[str, Any]) -> Any:
    """In JSON, a file is its base64."""
    if isinstance(value, list):
        return [_inlined(each, schema.get("items", {})) for each in value]
    if isinstance(value, dict) and schema.get(IS_A_FILE):
        return value["base64"]
    if isinstance(value, dict):
        return {
            name: _inlined(each, schema.get("properties", {}).get(name, {})) for name, each in value.items()
        }
    return value


def _items(value: Any) -> list[Any]:
    return [each for each in (value if isinstance(value, list) else [value]) if each is not None]


def _joined(value: Any, separator: str) -> str:
    return separator.join(map(_text, _items(value)))


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)
