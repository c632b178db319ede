"""A trace with the routine that was made from it in its system prompt, in the paper's prose form."""

import re
from collections.abc import Sequence
from dataclasses import replace

from handrail.research.traces.trace import Trace
from handrail.routines.format import CallStep, Routine, Step, in_language
from handrail.routines.prose import to_prose

_FOLLOW = "Follow the steps of this routine in order, and skip none."
_BLOCK = re.compile(rf"\n?{re.escape(_FOLLOW)}\n<routine>\n.*\n</routine>", re.DOTALL)


def with_routine(trace: Trace, routine: Routine) -> Trace:
    prose = to_prose(routine.model_copy(update={"steps": _shown(routine.steps)}))
    block = f"<routine>\n{in_language(routine.name, 'en')}\n{prose}\n</routine>"
    return replace(trace, system="\n".join(filter(None, [trace.system, _FOLLOW, block])))


def without_routine(trace: Trace) -> Trace:
    return replace(trace, system=_BLOCK.sub("", trace.system))


def _shown(steps: Sequence[Step]) -> list[Step]:
    """The model knows tools by their bare names, and no expressions: a step's `input` says it in words."""
    shown: list[Step] = []
    for step in steps:
        if isinstance(step, CallStep):
            each = step.each and (
                "the values given" if step.each.startswith("${inputs.") else "the items found"
            )
            changes = {"tool": step.tool.partition(".")[2], "each": each, "on_error": _shown(step.on_error)}
            step = step.model_copy(update=changes)
        shown.append(step)
    return shown
