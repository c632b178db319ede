"""What a tool or an argument is probably called now, after its system has changed."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher

from handrail.language.names import parts_of
from handrail.language.words import keywords
from handrail.routines.tool_spec import ToolSpec

_LIKELY_TOOL, _LIKELY_ARGUMENT = 0.6, 0.55


def renamed_tool(name: str, arguments: Collection[str], tools: Sequence[ToolSpec]) -> ToolSpec | None:
    """By its name, its description, and whether it takes the step's arguments."""
    said = keywords(*parts_of(name))

    def likeness(tool: ToolSpec) -> float:
        described = len(said & keywords(tool.description[:200])) / max(len(said), 1)
        named = max(_alike(name, tool.name.partition(".")[2] or tool.name), 0.7 * described)
        taken = sum(any(_alike(each, own) > 0.85 for own in tool.parameters) for each in arguments)
        return named + (0.4 * (taken / len(arguments) - 0.3) if arguments else 0)

    best = max(tools, key=likeness, default=None)
    return best if best and likeness(best) >= _LIKELY_TOOL else None


def renamed_argument(name: str, tool: ToolSpec, given: Collection[str]) -> str | None:
    """One that the step doesn't give: the one with a like name, or the only one that is newly missed."""
    free = [each for each in tool.parameters if each not in given]
    best = max(free, key=lambda each: (_alike(name, each), each in tool.required), default=None)
    if best and _alike(name, best) >= _LIKELY_ARGUMENT:
        return best
    missed, unknown = [each for each in free if each in tool.required], set(given) - set(tool.parameters)
    return missed[0] if len(missed) == len(unknown) == 1 else None


def _alike(one: str, other: str) -> float:
    left, right = parts_of(one), parts_of(other)
    shared = len(set(left) & set(right)) / max(min(len(left), len(right)), 1)
    return max(SequenceMatcher(None, "".join(left), "".join(right)).ratio(), 0.7 * shared)
