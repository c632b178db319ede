"""The fields of a tool's result, from its output schema."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from handrail.language.words import keywords
from handrail.routines.format import Input, in_language
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.parameters import as_input

CEL_WORDS = frozenset(
    {
        "as",
        "break",
        "const",
        "continue",
        "else",
        "false",
        "for",
        "function",
        "if",
        "import",
        "in",
        "let",
        "loop",
    }
    | {"namespace", "null", "package", "return", "true", "var", "void", "while"}
)
_TYPE_NAMES = frozenset({"bool", "bytes", "double", "int", "list", "map", "string", "type", "uint"})
NUMERIC = ("integer", "number", "money")


@dataclass(frozen=True)
class Field:
    """A value that an expression can name: a result's field, or an input."""

    owner: str
    name: str
    spec: Input

    @property
    def path(self) -> str:
        return f"{self.owner}.{self.name}"

    @property
    def own_words(self) -> set[str]:
        return keywords(self.name)

    @property
    def words(self) -> set[str]:
        return keywords(self.name, in_language(self.spec.description, "en"))

    @property
    def is_number(self) -> bool:
        return self.spec.type in NUMERIC and not self.spec.many

    @property
    def is_wording(self) -> bool:
        """A text by language, as in {en: …, zh: …}."""
        return not self.spec.many and "en" in self.spec.inputs

    def members(self, owner: str) -> "list[Field]":
        """The fields of a record, or of each record in a list."""
        return list(_dependable(owner, self.spec.inputs))


@dataclass(frozen=True)
class Result:
    name: str
    tool: ToolSpec

    @cached_property
    def fields(self) -> list[Field]:
        return list(_dependable(self.name, _members(self.tool)))


def identifier(wanted: str, fallback: str, taken: Collection[str] = ()) -> str:
    """A name that expressions can use."""
    name = re.sub(r"\W+", "_", wanted, flags=re.ASCII).strip("_")[:40] or fallback
    if name[0].isdigit() or name in CEL_WORDS | _TYPE_NAMES:
        name = f"the_{name}"
    return next(
        each for number in count(1) if (each := f"{name}_{number}" if number > 1 else name) not in taken
    )


def typed(name: str, schema: object, root: Mapping[str, object], depth: int = 0) -> Input:
    """A server's schema may be malformed; then the value is taken for text."""
    try:
        return as_input(name, schema, dict(root), depth)
    except (ValueError, TypeError, AttributeError):
        return Input()


def field_names(tool: ToolSpec) -> list[str]:
    """Those of its result, and of the records in it."""
    members = _members(tool)
    return [*members, *(name for spec in members.values() for name in spec.inputs)]


def _members(tool: ToolSpec) -> dict[str, Input]:
    schema = tool.output_schema or {}
    whole = typed(
        "result", {"type": "object", **schema}, schema, depth=-1
    )  # results nest one level deeper than forms
    if whole.many:
        return {}
    # A schema that lists no required field says nothing about which are present.
    unsaid = "required" not in schema
    return {
        name: spec.model_copy(update={"optional": False}) if unsaid else spec
        for name, spec in whole.inputs.items()
    }


def _dependable(owner: str, members: Mapping[str, Input]) -> Iterator[Field]:
    for name, spec in members.items():
        if not spec.optional and re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) and name not in CEL_WORDS:
            yield Field(owner, name, spec)
