"""What a tool is as a table: a list, the user's own record, or a lookup by a name or a code."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from handrail.language.names import KEY_WORDS, entity_of, is_key, parts_of
from handrail.language.words import keywords, stem
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.parameters import resolved

_NOT_TELLING = "get list find search lookup look up fetch show read query retrieve view check my all"
_VERBS = frozenset(_NOT_TELLING.split())
_GENERAL = keywords("by for of details info records entries data index register catalogue catalog")
_LISTING = frozenset(
    ["list", "search", "query", "all", "history", "index", "register", "catalogue", "catalog"]
)
_PEOPLE = keywords("person people employee staff colleague user worker member directory personnel")
_ROLES = keywords(
    "manager approver owner head lead leader supervisor reviewer requester assignee holder buyer sponsor",
    "director coordinator trainer author boss contact",
) | {"by", "to"}
_TIMES = keywords("date day month year period start end")
CODE = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]{1,5}-?\d{3,}(?![A-Za-z0-9])")


def names_a_role(field: str) -> bool:
    return entity_of(field) in _ROLES | _PEOPLE


@dataclass(frozen=True, eq=False)
class ToolShape:
    tool: ToolSpec
    bound: frozenset[str]
    """The parameters that a pack binds, or that take the user's id."""

    @cached_property
    def needs(self) -> list[str]:
        return [name for name in self.tool.required if name not in self.bound]

    @cached_property
    def label(self) -> str:
        parts = parts_of(self.tool.name.partition(".")[2])
        return " ".join(part for part in parts if part not in _VERBS) or " ".join(parts)

    @cached_property
    def entities(self) -> set[str]:
        """What its records are: by its name, and by the key that they begin with."""
        subject = re.sub(r" (?:by|for) .*", "", self.label).split()
        nouns = [stem(part) for part in subject if part not in {*KEY_WORDS, "name"}]
        first = next(iter(self.fields), "")
        named = [each for each in nouns if each not in _GENERAL][-1:]
        return {*named, *([entity_of(first)] if is_key(first) else [])} - {""}

    @cached_property
    def _records(self) -> tuple[list[str], bool]:
        root = self.tool.output_schema or {}
        if root.get("type") == "array":
            return _fields_of(root.get("items"), root), True
        fields = {name: resolved(each, root) for name, each in (root.get("properties") or {}).items()}
        lists = [each for each in fields.values() if each.get("type") == "array"]
        columns = _fields_of(lists[0].get("items"), root) if len(lists) == 1 else None
        if columns and (len(fields) <= 4 or _LISTING.intersection(parts_of(self.tool.name))):
            return columns, True
        if not fields or list(fields) == ["result"] or (lists and len(fields) <= 2):
            listing = _LISTING.intersection(parts_of(self.tool.name.partition(".")[2]))
            plural = re.search(r"[^su]s\b", self.label)
            return [], bool(listing or lists or plural or not (self.needs or self.bound))
        return _fields_of(root, root), False

    @property
    def fields(self) -> list[str]:
        """Of its record or records. Empty when it has no output schema."""
        return self._records[0]

    @property
    def is_list(self) -> bool:
        return self._records[1]

    @cached_property
    def key(self) -> str | None:
        """The one parameter of a tool that looks something up by a name or a code."""
        if len(self.needs) != 1:
            return None
        schema = self.schema_of(self.needs[0])
        plain = "string" in str(schema.get("type")) and not {"enum", "format"} & schema.keys()
        return (
            self.needs[0]
            if (plain and entity_of(self.needs[0]) not in _TIMES) or is_key(self.needs[0])
            else None
        )

    @cached_property
    def is_about_people(self) -> bool:
        return bool(self.entities & _PEOPLE) or stem("directory") in keywords(
            self.label, self.tool.description
        )

    def is_known_by(self, field: str) -> bool:
        """Whether another record's field may hold the key of one of these: `office_id`, or `raised_by`."""
        entity = entity_of(field)
        return entity in self.entities or (self.is_about_people and entity in _ROLES)

    def is_one_of(self, other: "ToolShape") -> bool:
        """Whether it looks up one of the records that the other lists whole."""
        is_named_alike = keywords(self.label) == keywords(other.label)
        return bool(self.key) and not self.is_list and other.is_list and not other.needs and is_named_alike

    def schema_of(self, parameter: str) -> dict[str, Any]:
        return resolved(self.tool.parameters.get(parameter), self.tool.schema)


def _fields_of(schema: Any, root: dict[str, Any], depth: int = 2) -> list[str]:
    """With those of nested objects, as a table has them."""
    fields = []
    for name, each in (resolved(schema, root).get("properties") or {}).items():
        inner = _fields_of(each, root, depth - 1) if depth else []
        fields += [f"{name}.{field}" for field in inner] or [name]
    return fields
