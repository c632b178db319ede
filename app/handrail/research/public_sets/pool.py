"""Pools the tools of many cases, and says which of them do the same job.

The rule is mechanical, uses no embedder, and was fixed before any tuning. Two tools are equivalent when

1. their names have the same words, less verbs such as "get" and "calculate", or at least 60% of the words
   in their names and descriptions are common to both (Jaccard, on stems); and
2. neither requires more parameters than the other has.
"""

from collections.abc import Iterable
from dataclasses import replace

from handrail.language.words import keywords
from handrail.memory.tool_text import text_of
from handrail.research.public_sets.cases import Case
from handrail.routines.tool_spec import ToolSpec

_VERBS = keywords("get fetch find search retrieve lookup calc calculate compute")
_LEAST_SHARED = 0.6


def pooled(cases: Iterable[Case]) -> list[ToolSpec]:
    """Each definition once. Different ones of one name get connections of their own."""
    by_name: dict[str, list[ToolSpec]] = {}
    for tool in (tool for case in cases for tool in case.tools):
        if tool not in by_name.setdefault(tool.name, []):
            by_name[tool.name].append(tool)
    return [
        replace(tool, name=tool.name.replace(".", f"{index}.", 1))
        for namesakes in by_name.values()
        for index, tool in enumerate(namesakes, 1)
    ]


def is_same(left: ToolSpec, right: ToolSpec) -> bool:
    """The very same definition, on whichever connection."""
    same_name = left.name.partition(".")[2] == right.name.partition(".")[2]
    return same_name and (left.description, left.schema) == (right.description, right.schema)


def is_equivalent(left: ToolSpec, right: ToolSpec) -> bool:
    if len(left.required) > len(right.parameters) or len(right.required) > len(left.parameters):
        return is_same(left, right)
    names = [keywords(text_of(tool).name) - _VERBS for tool in (left, right)]
    said = [
        name | keywords(tool.description) - _VERBS for name, tool in zip(names, (left, right), strict=True)
    ]
    return names[0] == names[1] or len(said[0] & said[1]) >= _LEAST_SHARED * len(said[0] | said[1])
