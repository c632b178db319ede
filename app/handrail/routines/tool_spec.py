"""What a routine needs to know about a tool."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, ValidationError
from jsonschema.protocols import Validator
from jsonschema.validators import extend, validator_for
from referencing import Registry
from regress import Regex, RegressError

PAGING = "x-paging"
"""In a schema that Handrail wrote: "none" if a list is always whole, or "links" if it takes `NEXT_LINK`."""
NEXT_LINK = "next page"


@dataclass(frozen=True)
class ToolSpec:
    name: str
    """`connection.tool`"""
    description: str
    schema: dict[str, Any]
    """The JSON Schema of its arguments, as the server gave it."""
    read_only: bool
    output_schema: dict[str, Any] | None = None
    about_anyone: bool = False
    """The admin lets a question name other people to it."""

    @property
    def parameters(self) -> dict[str, Any]:
        return dict(self.schema.get("properties") or {})

    @property
    def required(self) -> list[str]:
        return list(self.schema.get("required") or [])

    def violations(self, arguments: dict[str, Any]) -> list[ValidationError]:
        """Raises if the schema itself is broken."""
        kind = _as_specified(validator_for(self.schema, default=Draft202012Validator))
        # An empty registry: a `$ref` to a URL fails instead of being fetched.
        validator = kind(self.schema, registry=Registry(), format_checker=FormatChecker(["date"]))
        return list(validator.iter_errors(arguments))

    def accepts(self, parameter: str, value: Any) -> bool:
        try:
            return not any(error.absolute_path for error in self.violations({parameter: value}))
        except Exception:  # a broken schema accepts nothing
            return False


class ListedTools(dict[str, ToolSpec]):
    """A connection's tools, where its system has more that the admin hasn't listed."""

    def __init__(self, listed: Mapping[str, ToolSpec], unlisted: Callable[[], list[ToolSpec]]) -> None:
        super().__init__(listed)
        self.unlisted = unlisted


@cache
def _as_specified(kind: type[Validator]) -> Any:
    """The library divides floats, and reads patterns as Python's where the standard says ECMA-262."""
    return extend(kind, {"multipleOf": _multiple_of, "pattern": _pattern})  # type: ignore[no-untyped-call]


def _multiple_of(validator: Validator, step: Any, value: Any, schema: Any) -> Iterator[ValidationError]:
    if validator.is_type(value, "number") and Fraction(repr(value)) % Fraction(repr(step)):
        yield ValidationError(f"{value!r} is not a multiple of {step}")


def _pattern(validator: Validator, pattern: str, value: Any, schema: Any) -> Iterator[ValidationError]:
    if validator.is_type(value, "string") and not _matches(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _matches(pattern: str, text: str) -> bool:
    """In any dialect that a server may use. A pattern that none can read is left to the server."""
    verdicts = []
    for flags in ("u", ""):
        with suppress(RegressError):
            verdicts.append(Regex(pattern, flags).find(text) is not None)
    with suppress(re.error):
        verdicts.append(re.search(pattern, text) is not None)
    return any(verdicts) or not verdicts
