"""Which tool takes which field of another's result, worked out from names and schemas."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from handrail.language.asking import named_things
from handrail.language.names import spelled_out
from handrail.language.words import keywords, stem
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.parameters import resolved

_KEYS = frozenset(["id", "no", "nr", "num", "number", "code", "ref", "reference", "key", "uuid"])
_NOT_TELLING = """
    get list find search lookup look up fetch show read query retrieve view check my all by for of details
    detail info record records entry entries data index register catalogue catalog
"""
_VERBS = frozenset(_NOT_TELLING.split())
_LISTING = frozenset(
    ["list", "search", "query", "all", "history", "index", "register", "catalogue", "catalog"]
)
_PEOPLE = keywords("person people employee staff colleague user worker member directory personnel")
_ROLES = keywords(
    "manager approver owner head lead leader supervisor reviewer requester assignee holder buyer sponsor",
    "director coordinator trainer author boss by to",
) | {"by", "to"}
_NOT_LINKS = keywords("phone mobile fax account post postal zip serial extension currency")
_MEASURES = keywords("hours days amount total date month year status type kind value count")
_OR_NAME, _OR_CODE = (
    re.compile(rf"\bor (?:\w+ ){{0,2}}(?:{word})\b|\b(?:{word}) or\b", re.IGNORECASE)
    for word in ("name", "id|code|number")
)
_MAX_FIELDS = 40
NAMES = ("name", "full name", "display name", "title")
"""The labels of the field that says what a record is."""


def parts_of(name: str) -> list[str]:
    return spelled_out(name).lower().split()


def label_of(field: str) -> str:
    """`approver_id` is the approver."""
    parts = parts_of(field)
    return " ".join(parts[:-1] if len(parts) > 1 and parts[-1] == "id" else parts)


def entity_of(field: str) -> str:
    """What a field refers to: the last word before `id`, `code` and the like."""
    return next((stem(part) for part in reversed(parts_of(field)) if part not in {*_KEYS, "name"}), "")


def is_key(field: str) -> bool:
    parts = parts_of(field)
    return bool(parts) and parts[-1] in _KEYS and entity_of(field) not in _NOT_LINKS


def may_link(field: str) -> bool:
    """Whether it may hold another record's key or name, as `office_id`, `manager` and `raised_by` do."""
    parts, entity = parts_of(field), entity_of(field)
    by_name = len(parts) == 1 or field.lower().endswith("name") or entity in _ROLES
    return is_key(field) or (by_name and entity not in _MEASURES | _NOT_LINKS)


def is_code(field: str, value: Any) -> bool:
    named = named_things(value) if isinstance(value, str) else []
    return is_key(field) or [(each.text, each.is_code) for each in named] == [(value, True)]


def names_a_role(field: str) -> bool:
    return entity_of(field) in _ROLES | _PEOPLE | {"contact"}


@dataclass(frozen=True, eq=False)
class Node:
    """A tool, with the parameters that a pack binds set aside."""

    tool: ToolSpec
    bound: frozenset[str]

    @cached_property
    def needs(self) -> list[str]:
        return [name for name in self.tool.required if name not in self.bound]

    @cached_property
    def label(self) -> str:
        parts = parts_of(self.tool.name.partition(".")[2])
        return " ".join(part for part in parts if part not in _VERBS) or " ".join(parts)

    @cached_property
    def alias(self) -> str:
        """Its label, and what its description calls the same thing: "A site's address…" for an office."""
        owner = re.search(r"(\w+)['’]s\b", " ".join(self.tool.description.split()[:5]))
        return f"{self.label} {owner[1]}" if owner and not self.bound else self.label

    @cached_property
    def entities(self) -> set[str]:
        """What its records are: by its name, and by the key that they begin with."""
        nouns = (part for part in self.label.split() if not re.fullmatch(r"\w{3,}ed|open|pending", part))
        named = [stem(part) for part in nouns if part not in {*_KEYS, "name"}]
        first = next(iter(self.fields or ()), "")
        return {*named[-1:], *([entity_of(first)] if is_key(first) else [])} - {""}

    @cached_property
    def _records(self) -> tuple[list[str] | None, bool]:
        root = self.tool.output_schema or {}
        fields = {name: resolved(each, root) for name, each in (root.get("properties") or {}).items()}
        lists = [each for each in fields.values() if each.get("type") == "array"]
        columns = resolved(lists[0].get("items"), root).get("properties") if len(lists) == 1 else None
        if columns and len(fields) <= 4:
            return list(columns)[:_MAX_FIELDS], True
        named = set(parts_of(self.tool.name.partition(".")[2]))
        if not fields or list(fields) == ["result"] or (lists and len(fields) <= 2):
            plural = re.search(r"[^su]s\b", self.label)
            return None, bool(named & _LISTING or lists or plural or not (self.needs or self.bound))
        return list(fields)[:_MAX_FIELDS], False

    @property
    def fields(self) -> list[str] | None:
        """Of its record or records. None when it has no output schema."""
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
        plain = schema.get("type") == "string" and not {"enum", "format"} & schema.keys()
        timed = entity_of(self.needs[0]) in keywords("date day month year period start end")
        return self.needs[0] if (plain and not timed) or is_key(self.needs[0]) else None

    @cached_property
    def is_about_people(self) -> bool:
        named = self.entities & _PEOPLE or "director" in keywords(self.label)
        return bool(named) or stem("directory") in keywords(self.tool.description)

    @cached_property
    def is_directory(self) -> bool:
        if self.key is None:
            return False
        return bool(
            {*self.entities, entity_of(self.key)} & _PEOPLE or "director" in keywords(self.label)
        ) or (entity_of(self.key) == "" and self.is_about_people)

    def takes(self, parameter: str | None, *, code: bool) -> bool:
        """A search by name doesn't know codes, nor a lookup by code names, unless it says so."""
        if parameter is None:
            return True
        hints = f"{self.tool.description} {self.schema_of(parameter).get('description', '')}"
        if is_key(parameter):
            return code or bool(_OR_NAME.search(hints))
        return not code or "name" not in parts_of(parameter) or bool(_OR_CODE.search(hints))

    def schema_of(self, parameter: str) -> dict[str, Any]:
        return resolved(self.tool.parameters.get(parameter), self.tool.schema)


@dataclass(frozen=True)
class Hop:
    field: str
    to: Node
    parameter: str | None
    """None when the whole list is fetched, and then filtered."""
    entity: str
    to_person: bool = False

    @property
    def gives_many(self) -> bool:
        """Such as from a supplier to its invoices."""
        return self.to.is_list and not self.to_person and self.entity not in self.to.entities


class Graph:
    def __init__(self, tools: Iterable[ToolSpec], bound: Callable[[ToolSpec], Collection[str]]) -> None:
        self.nodes = {tool.name: Node(tool, frozenset(bound(tool))) for tool in tools}
        self._takers: dict[str, list[tuple[Node, str | None]]] = defaultdict(list)
        self._hops: dict[tuple[str, Node], list[Hop]] = {}
        self._directories = [node for node in self.nodes.values() if node.is_directory]
        for node in self.nodes.values():
            for entity, parameter in _taken_by(node).items():
                self._takers[entity].append((node, parameter))

    def hops(self, field: str, owner: Node, value: Any = None) -> list[Hop]:
        """The ways on from one field of a tool's record, whose value may not be known yet."""
        if (field, owner) not in self._hops:
            self._hops[field, owner] = self._find_hops(field, owner)
        hops = self._hops[field, owner]
        if value is None and not is_key(field):
            return hops
        return [hop for hop in hops if hop.to.takes(hop.parameter, code=is_code(field, value))]

    def _find_hops(self, field: str, owner: Node) -> list[Hop]:
        entity = entity_of(field)
        own = entity in owner.entities or not entity
        if not may_link(field) or (own and not is_key(field)):
            return []
        entities = owner.entities if own else {entity}
        found = {
            node.tool.name: Hop(field, node, parameter, each)
            for each in sorted(entities)
            for node, parameter in self._takers.get(each, ())
            if node is not owner or not own
        }
        # A key that no tool is named after is nearly always a person's: a trainer, a captain, a reviewer.
        unknown = is_key(field) and not own and all(hop.gives_many for hop in found.values())
        if unknown or entities & (_ROLES | _PEOPLE):
            people = (node for node in self._directories if node is not owner or not own)
            found |= {node.tool.name: Hop(field, node, node.key, entity, True) for node in people}
        # A list of the same things is a last resort, where nothing looks one up.
        direct = any(hop.parameter and not hop.gives_many for hop in found.values())
        onward = (hop for hop in found.values() if not (hop.gives_many and hop.to is owner))
        return [hop for hop in onward if hop.gives_many or hop.parameter or not (direct or own)]


def _taken_by(node: Node) -> dict[str, str | None]:
    """By entity, the parameter that takes one; None where the tool's rows can be filtered by it."""
    if node.key:
        entity = entity_of(node.key)
        own = node.entities if not node.is_list or entity in ("", "query", "q", *node.entities) else set()
        return dict.fromkeys({entity, *own} - {""}, node.key)
    if node.needs or not node.is_list:
        return {}
    columns = [entity_of(field) for field in node.fields or () if is_key(field)]
    guessed = keywords(node.tool.description) if node.fields is None else set()
    optional = {
        entity_of(name): name for name in node.tool.parameters if name not in node.bound and is_key(name)
    }
    taken: dict[str, str | None] = {**dict.fromkeys([*node.entities, *columns, *guessed]), **optional}
    return {entity: parameter for entity, parameter in taken.items() if entity}
