"""The tools that a pack can reach, as far as they are known."""

import re
from collections.abc import Collection, Mapping, Sequence

from handrail.documents.tool import DOCS
from handrail.packs.checks import is_built_in
from handrail.packs.renames import renamed_tool
from handrail.routines.expressions import Expression
from handrail.routines.tool_spec import ListedTools, ToolSpec
from handrail.suggestions import suggest
from handrail.tables.tools import TABLE_TOOLS

LiveTools = Mapping[str, Mapping[str, ToolSpec]]
"""By reachable connection, then by full name."""


class Offered:
    def __init__(self, live: LiveTools, connections: Sequence[str]) -> None:
        self.live, self.connections = live, connections
        self.complete = all(connection in live for connection in connections)
        self.built_in = {
            n: t for n, t in {DOCS.name: DOCS, **TABLE_TOOLS}.items() if is_built_in(n, connections)
        }

    def candidates(self, name: str) -> Mapping[str, ToolSpec]:
        if is_built_in(name, self.connections):
            return self.built_in
        connection, dot, _ = name.partition(".")
        searched = [connection] if dot else self.connections
        return {full: tool for each in searched for full, tool in self.live.get(each, {}).items()}

    def matches(self, name: str) -> list[ToolSpec]:
        return [
            tool for full, tool in self.candidates(name).items() if name in (full, full.partition(".")[2])
        ]

    def find(self, name: str) -> ToolSpec | None:
        matches = self.matches(name)
        return matches[0] if len(matches) == 1 else None

    def fault(self, name: str, arguments: Collection[str] = ()) -> str | None:
        """Why a step can't name a tool so. None if it can, or if an unreachable connection may have it."""
        matches, known = self.matches(name), self.candidates(name)
        if len(matches) > 1:
            return f"`{name}` is on several connections. Write {' or '.join(f'`{t.name}`' for t in matches)}."
        connection, dot, bare = name.partition(".")
        settled = connection in self.live if dot else self.complete and bool(self.connections)
        if matches or not (settled or is_built_in(name, self.connections)):
            return None
        if elsewhere := self.matches(bare) if dot else []:
            return f"there is no tool `{name}`. Did you mean `{elsewhere[0].name}`?"
        searched = (self.live.get(each) for each in ([connection] if dot else self.connections))
        unlisted = [tool for each in searched if isinstance(each, ListedTools) for tool in each.unlisted()]
        if new := renamed_tool(bare or name, arguments, [*known.values(), *unlisted]):
            listing = f' Add it to the "operations" of `{new.name.partition(".")[0]}`.' * (new in unlisted)
            meant = new.name if dot else new.name.partition(".")[2]
            return f"there is no tool `{name}`. Did you mean `{meant}`?{listing}"
        names = list(known) if dot else [full.partition(".")[2] for full in known]
        return f"there is no tool `{name}`. {suggest(name, names)}"


def takes(tool: ToolSpec, parameter: str) -> bool:
    """Most servers don't forbid other arguments but drop them, so one must be invited to count."""
    schema = tool.schema
    if parameter in tool.parameters or parameter in tool.required:
        return True
    invited = ("additionalProperties", "patternProperties", "$ref", "allOf", "anyOf", "oneOf")
    undescribed = "properties" not in schema and "additionalProperties" not in schema
    return undescribed or any(schema.get(keyword, False) is not False for keyword in invited)


def guarded(expressions: Sequence[Expression]) -> set[tuple[str, ...]]:
    """The fields whose presence is tested, by `has(a.b)` or `'b' in a`."""
    paths = set()
    for expression in expressions:
        for reference in expression.references:
            before = expression.source[: reference.start]
            if re.search(r"\bhas\s*\(\s*$", before):
                paths.add(reference.path)
            elif key := re.search(r"""['"]([^'"]+)['"]\s+in\s+$""", before):
                paths.add((*reference.path, key[1]))
    return paths
