"""Adds the look-up that "if there is enough" takes for granted: how much the request needs."""

from collections.abc import Mapping, Sequence

from handrail.authoring.drafting.choosing import Choice
from handrail.authoring.drafting.conditions import is_about_enough, is_supply
from handrail.authoring.drafting.fields import Result
from handrail.authoring.drafting.glossary import label
from handrail.authoring.drafting.outline import Action, Fork, actions_in
from handrail.authoring.drafting.phrases import phrase
from handrail.authoring.drafting.profiles import nouns
from handrail.authoring.drafting.verbs import Verb
from handrail.routines.tool_spec import ToolSpec


def add_measure(
    steps: list[Action | Fork], choices: Mapping[Action, Choice], tools: Sequence[ToolSpec], language: str
) -> dict[Action, Choice]:
    """Inserts at most one step, and returns the choice for it."""
    for index, step in enumerate(steps):
        if isinstance(step, Fork) and any(is_about_enough(arm.condition) for arm in step.arms):
            before, after = (
                [tool for action in actions_in(part) if (tool := choices[action].tool)]
                for part in (steps[:index], steps[index:])
            )
            if tool := _measure(before, after, tools):
                name = phrase("measure", language, label(" ".join(nouns(tool)), language))
                action = Action(name, Verb("count", "", ""))
                steps.insert(index, action)
                return {action: Choice("call", tool, added=True)}
    return {}


def _measure(before: list[ToolSpec], after: list[ToolSpec], tools: Sequence[ToolSpec]) -> ToolSpec | None:
    """The one look-up that takes the write's own arguments, and counts in the unit of what is left."""
    write = next((tool for tool in after if not tool.read_only), None)
    units = {name for tool in before for name in _numbers(tool, supply=True)}
    if write is None or units & {*write.parameters, *(name for tool in before for name in _numbers(tool))}:
        return None
    fitting = [
        tool
        for tool in tools
        if tool.read_only
        and tool.required
        and {*tool.required} <= {*write.required}
        and units & _numbers(tool)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _numbers(tool: ToolSpec, *, supply: bool = False) -> set[str]:
    return {each.name for each in Result("", tool).fields if each.is_number and is_supply(each) == supply}
