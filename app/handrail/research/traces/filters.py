"""The Routine paper's filters for training traces, and one for duplicates."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from handrail.research.traces.trace import MODEL_ROLES, Dropped, Trace, from_json

EMPTY = "empty"
INVALID = "invalid"
TOO_MANY_CALLS = "more than eight calls"
DEEPLY_NESTED = "deeply nested"
DUPLICATE = "duplicate"

MOST_CALLS = 8
ARGUMENT_DEPTH = 2  # a list of flat records
RESULT_DEPTH = 5  # an object that lists records, which list records
_SCHEMA_DEPTH = 24


@dataclass
class Filtered:
    kept: list[Trace] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    summaries_removed: int = 0
    """Kept traces that lost their closing prose."""

    @property
    def counts(self) -> Counter[str]:
        return Counter(each.reason for each in self.dropped)


def filter_traces(traces: Iterable[Trace]) -> Filtered:
    filtered = Filtered()
    seen: dict[bytes, int] = {}
    for whole in traces:
        trace = without_summary(whole)
        if found := fault(trace):
            filtered.dropped.append(Dropped(trace.line, *found))
        elif (key := _fingerprint(trace)) in seen:
            detail = (
                f"the same as the trace on line {seen[key]}" if seen[key] else "the same as an earlier trace"
            )
            filtered.dropped.append(Dropped(trace.line, DUPLICATE, detail))
        else:
            seen[key] = trace.line
            filtered.kept.append(trace)
            filtered.summaries_removed += len(trace.turns) < len(whole.turns)
    return filtered


def without_summary(trace: Trace) -> Trace:
    """Ends at the last result. Prose before a later call stays, since the user's next words answer it."""
    of_tools = [at for at, turn in enumerate(trace.turns) if turn.role in ("function_call", "observation")]
    return replace(trace, turns=trace.turns[: of_tools[-1] + 1]) if of_tools else trace


def fault(trace: Trace) -> tuple[str, str] | None:
    """Why the trace is unfit for training, as a reason and a detail."""
    try:
        return _fault(trace)
    except RecursionError:
        return DEEPLY_NESTED, "a value has too many levels to be read"


def _fault(trace: Trace) -> tuple[str, str] | None:
    if not any(turn.role == "function_call" for turn in trace.turns):
        return EMPTY, "it calls no tool"
    if detail := _bad_turn(trace) or _bad_call(trace):
        return INVALID, detail
    calls = trace.calls
    if len(calls) > MOST_CALLS:
        return TOO_MANY_CALLS, f"it makes {len(calls)} calls"
    for call in calls:
        if _deeper(call.arguments, ARGUMENT_DEPTH + 1):
            return DEEPLY_NESTED, f"an argument of {call.name} has more than {ARGUMENT_DEPTH} levels"
    if _deeper(trace.tools, _SCHEMA_DEPTH):
        return DEEPLY_NESTED, f"its tools are described in more than {_SCHEMA_DEPTH} levels"
    for asked, answer in pairwise(trace.turns):
        depth = RESULT_DEPTH + (len(asked.calls) > 1)  # parallel results come in a list
        if answer.role == "observation" and _deeper(from_json(answer.value), depth):
            return DEEPLY_NESTED, f"a result of {asked.calls[0].name} has more than {RESULT_DEPTH} levels"
    return None


def _bad_turn(trace: Trace) -> str:
    previous = ""
    for number, turn in enumerate(trace.turns, 1):
        due = {"": ("human",), "gpt": ("human",), "function_call": ("observation",)}.get(
            previous, MODEL_ROLES
        )
        if turn.role not in due:
            return f"turn {number} is `{turn.role}` where `{'` or `'.join(due)}` is due"
        if not turn.value.strip():
            return f"turn {number} is blank"
        if turn.role == "function_call" and not turn.calls:
            return f"turn {number} is not a call with a `name` and an object of `arguments`"
        previous = turn.role
    return ""


def _bad_call(trace: Trace) -> str:
    schemas = {tool["name"]: tool.get("parameters", {}) for tool in trace.tools}
    for call in trace.calls:
        if call.name not in schemas:
            return f"it calls {call.name}, which is not among its tools"
        if missing := [name for name in schemas[call.name].get("required", ()) if name not in call.arguments]:
            return f"it calls {call.name} without the required `{missing[0]}`"
    return ""


def _deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper(each, levels - 1) for each in inner)


def _fingerprint(trace: Trace) -> bytes:
    """The user's words, but for case and spacing, and the calls. Other results alone teach nothing new."""
    words = [" ".join(turn.value.casefold().split()) for turn in trace.turns if turn.role == "human"]
    calls = [[call.name, call.arguments] for call in trace.calls]
    return hashlib.sha256(json.dumps([words, calls], sort_keys=True).encode()).digest()
