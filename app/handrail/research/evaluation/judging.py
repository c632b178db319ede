"""The two methods: the paper's for single calls, and whole errands by what the tools received."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from handrail.authoring.trials.dialogues import Dialogue, ExpectedCall
from handrail.authoring.trials.judging import is_call, judge_calls, writes_among
from handrail.authoring.trials.matching import matches
from handrail.authoring.trials.suite import Case, Suite
from handrail.dialogue import events
from handrail.research.evaluation.right_history import (
    History,
    Made,
    accepted_arguments,
    calls_in,
    judged_from,
)
from handrail.research.evaluation.scores import Score
from handrail.routines.tool_spec import ToolSpec

PARAMETER_FAULTS = ("wrong", "invented", "missing")


@dataclass(frozen=True)
class CallVerdict:
    fails_at: Literal["structure", "tool", "parameters"] | None
    faults: dict[str, str] = field(default_factory=dict)
    """By parameter: `wrong`, `invented` or `missing`."""


def judge_call(made: Made | None, right: Made, dialogue: Dialogue, tool: ToolSpec | None) -> CallVerdict:
    """`made` is None when there was no call that could be read."""
    if made is None or made.tool != right.tool:
        return CallVerdict("structure" if made is None else "tool")
    defaults = _defaults(tool)
    accepted, given = defaults | accepted_arguments(right, dialogue), defaults | made.arguments
    faults = {name: "invented" for name in given if name not in accepted}
    for name, value in accepted.items():
        if name not in given or not matches(value, given[name]):
            faults[name] = (
                "missing"
                if name not in made.arguments
                else "wrong"
                if name in right.arguments
                else "invented"
            )
    return CallVerdict("parameters" if faults else None, faults)


def judge_in_order(made: Sequence[Made], history: History, suite: Suite, case: Case) -> list[CallVerdict]:
    """For a run that can't be put back on the right history: each right call claims the best call left."""
    left, verdicts = list(made), []
    for right in calls_in(history[judged_from(history, case.dialogue) :]):
        tool = suite.tools.get(right.tool)
        judged = [
            (judge_call(call, right, case.dialogue, tool), call) for call in left if call.tool == right.tool
        ]
        if not judged:
            verdicts.append(CallVerdict("tool" if left else "structure"))
            continue
        verdict, claimed = min(judged, key=lambda pair: len(pair[0].faults))
        left.remove(claimed)
        verdicts.append(verdict)
    return verdicts


def judge_errand(made: Sequence[Made], history: History | None, suite: Suite, case: Case) -> tuple[bool, int]:
    """Whether the tools received what they should, and how many writes they should not have."""
    expect, sent = case.dialogue.expect, [call for call in calls_in(history or []) if call.sent]
    if expect.writes is None and history is not None:
        writes = [
            ExpectedCall(tool=call.tool, args=accepted_arguments(call, case.dialogue))
            for call in sent
            if call.tool in suite.tools and not suite.tools[call.tool].read_only
        ]
        expect = expect.model_copy(update={"writes": writes})
    if sent and not expect.writes and not expect.calls:  # or doing nothing would be right
        expect = expect.model_copy(update={"calls": [ExpectedCall(tool=sent[-1].tool)]})
    case = replace(case, dialogue=case.dialogue.model_copy(update={"expect": expect}))
    received = [events.ToolCall(tool=c.tool, arguments=c.arguments, step="", run="") for c in made if c.sent]
    unclaimed = writes_among(suite, received) if expect.writes is not None else []
    for expected in expect.writes or ():
        if found := next((call for call in unclaimed if is_call(expected, call)), None):
            unclaimed.remove(found)
    return not any(judge_calls(suite, case, received)), len(unclaimed)


def errand_score(
    errand: tuple[bool, int], calls: Sequence[CallVerdict] | None, questions: int, needless: int
) -> Score:
    """`calls` is None for a test with no right history."""
    right, wrong_writes = errand
    stages = [call.fails_at for call in calls or ()]
    faults = [fault for call in calls or () for fault in call.faults.values()]
    shares = {
        "Errands right": [right],
        "Calls right": [stage is None for stage in stages],
        "Structure right": [stage != "structure" for stage in stages],
        "Then tool right": [stage != "tool" for stage in stages if stage != "structure"],
        "Then parameters right": [stage is None for stage in stages if stage in (None, "parameters")],
    }
    counts = {f"Parameters {fault}": faults.count(fault) for fault in PARAMETER_FAULTS} | {
        "Errands with no right history": int(calls is None),
        "Wrong writes": wrong_writes,
        "Questions": questions,
        "Needless questions": needless,
    }
    return Score(right, shares, counts)


def _defaults(tool: ToolSpec | None) -> dict[str, Any]:
    parameters: Mapping[str, Any] = tool.parameters if tool else {}
    return {
        name: schema["default"]
        for name, schema in parameters.items()
        if isinstance(schema, dict) and schema.get("default") is not None
    }
