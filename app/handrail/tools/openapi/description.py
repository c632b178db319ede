"""Reads an OpenAPI 2.0, 3.0 or 3.1 description, as leniently as vendors' files need."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar
from urllib.parse import unquote, urljoin

import yaml

from handrail.errors import HandrailError
from handrail.text_files import decode_text

MAX_BYTES = 40_000_000
METHODS = ("get", "head", "post", "put", "patch", "delete")
_MOST_REFERENCES = 20
_DEEPEST = 200


class Unusable(HandrailError):
    """One operation can't be called. The others still can."""


class _Loader(yaml.CSafeLoader):
    """Ten times as fast as the packs' reader. As in YAML 1.2, `no`, `012` and a date stay text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


for _kind, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(?:0|[1-9][0-9]{0,30})",
    "float": r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_kind}", re.compile(f"^(?:{_pattern})$"), None)


class Description:
    def __init__(self, data: bytes, source: str, mended: Mapping[str, Any] | None = None) -> None:
        """`mended` is laid over its `paths`: a map changes the map beneath it, and null removes a key."""
        if len(data) > MAX_BYTES:
            raise HandrailError(f"{source} is over the limit of {MAX_BYTES // 10**6} MB.")
        self.source, self.root = source, _parsed(decode_text(data, source), source)
        if not isinstance(self.root, dict) or not self.root.keys() & {"openapi", "swagger", "paths"}:
            raise HandrailError(f"{source} is not an OpenAPI description. Ask the vendor for theirs.")
        self.root["paths"] = _overlaid(mapping(self.root.get("paths")), mended or {})

    @property
    def title(self) -> str:
        return str(mapping(self.root.get("info")).get("title") or "")

    def entries(self) -> Iterator[tuple[str, str, dict[str, Any], dict[str, Any]]]:
        """Each operation's method and path, what the path's operations share, and its own part."""
        for path, shared in self.root["paths"].items():
            try:
                shared = self.followed(shared)
            except Unusable:
                continue
            for method in (each for each in shared if each in METHODS and str(path).startswith("/")):
                yield method.upper(), str(path), shared, mapping(shared[method])

    def followed(self, part: Any) -> dict[str, Any]:
        """What a `$ref` leads to, with whatever stands beside it."""
        found = mapping(part)
        for _ in range(_MOST_REFERENCES):
            if not isinstance(reference := found.get("$ref"), str):
                return found
            target = self.root if reference.startswith("#/") else None
            for key in reference.split("/")[1:]:
                steps = enumerate(target) if isinstance(target, list) else mapping(target).items()
                key = unquote(key).replace("~1", "/").replace("~0", "~")
                target = mapping(target).get(key) or next(
                    (each for at, each in steps if str(at) == key), None
                )
            if not isinstance(target, dict):
                cause = "leads nowhere" if reference.startswith("#") else "is in another file"
                raise Unusable(f"Its reference {reference} {cause}.")
            found = target | {key: value for key, value in found.items() if key != "$ref"}
        raise Unusable(f"Its reference {reference} goes round in a circle.")

    def server(self, variables: Mapping[str, str]) -> str:
        """Its first address, an encrypted one if it has any. Empty if it names none."""
        root = self.root
        if "host" in root:
            scheme = "http" if listed(root.get("schemes")) == ["http"] else "https"
            return f"{scheme}://{root['host']}{root.get('basePath') or ''}"
        servers = sorted(
            map(mapping, listed(root.get("servers"))), key=lambda each: "http:" in str(each.get("url"))
        )
        server = servers[0] if servers else {"url": root.get("basePath") or ""}
        defaults = {
            name: mapping(each).get("default") for name, each in mapping(server.get("variables")).items()
        }
        values = {**{name: each for name, each in defaults.items() if each is not None}, **variables}
        url = re.sub(
            r"\{([^}]*)\}", lambda name: str(values.get(name[1], name[0])), str(server.get("url") or "")
        )
        url = urljoin(self.source, url or "/") if is_a_web_address(self.source) else url
        return url if is_a_web_address(url) else ""

    def sign_ins(self) -> list[dict[str, Any]]:
        """The ways of signing in that it declares."""
        declared = mapping(self.root.get("components")).get("securitySchemes") or self.root.get(
            "securityDefinitions"
        )
        return list(map(mapping, mapping(declared).values()))


def is_a_web_address(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _parsed(text: str, source: str) -> Any:
    try:
        if text.lstrip().startswith("{"):
            return json.loads(text)
        if re.search(rf"[\[{{\s]{{{_DEEPEST}}}[\[{{]{{{_DEEPEST}}}|(?:- ){{{_DEEPEST}}}", text):
            raise RecursionError  # the parser's own would end the process
        return yaml.load(text, _Loader)
    except json.JSONDecodeError as error:
        raise HandrailError(f"{source}:{error.lineno}: this is not valid JSON ({error.msg}).") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise HandrailError(f"{source}:{line}: this is not valid YAML ({error.problem}).") from None
    except (yaml.YAMLError, RecursionError, ValueError):
        raise HandrailError(f"{source} is not YAML or JSON that can be read. Download it again.") from None


def _overlaid(beneath: Any, above: Any) -> Any:
    if not isinstance(above, Mapping):
        return above
    merged = mapping(beneath) | {
        key: _overlaid(mapping(beneath).get(key), each) for key, each in above.items()
    }
    if above.keys() & {"content", "properties"} and "$ref" not in above:
        merged.pop("$ref", None)
    return {key: each for key, each in merged.items() if key not in above or above[key] is not None}
