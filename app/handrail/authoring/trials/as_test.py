"""Writes a dry run down as a pack test."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count, pairwise
from pathlib import PurePath
from typing import Any

from handrail.authoring.trials.branches import ways
from handrail.authoring.trials.recording import Recording
from handrail.authoring.trials.simulated_user import subject
from handrail.authoring.trials.steering import Answered
from handrail.authoring.trials.tool_specs import full_name, is_built_in
from handrail.authoring.yaml_editing import YamlFile, file_among
from handrail.dialogue import events
from handrail.routines.expressions import literal_text
from handrail.routines.format import Input
from handrail.routines.functions import as_text
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec


def script_of(recording: Recording, pack: Pack) -> dict[str, Any]:
    """What the employee said, under a test's keys."""
    routine = next(iter(recording.routines.values()), None)
    answers: dict[str, list[str]] = {}
    interruptions, approves = [], True
    for before, turn in pairwise(recording.turns):
        asked = [each for each in before.heard if isinstance(each, events.Question | events.Confirmation)][-1]
        if isinstance(asked, events.Question):
            is_file = asked.kind == "file" and turn.message.startswith("/attach ")
            answers.setdefault(subject(asked), []).append(
                PurePath(turn.message).name if is_file else turn.message
            )
        elif any(getattr(each, "outcome", None) == "cancelled" for each in turn.heard):
            approves = False
        elif not any(_moves_on(each, asked) for each in turn.heard):
            interruptions.append({"at": "confirmation", "say": turn.message})
    # With these, the test also holds on a model that asks for what the opening message gave.
    unasked = answers_for(recording.inputs, pack.routines[routine].inputs) if routine else {}
    given = unasked | {
        name: each if each[1:] else each[0] for name, each in answers.items() if name != "routine"
    }
    script = {
        "routine": routine,
        "say": recording.turns[0].message,
        "answers": given,
        "interrupt": interruptions,
    }
    return {key: each for key, each in script.items() if each} | ({} if approves else {"approve": False})


def answers_for(values: Mapping[str, Any], inputs: Mapping[str, Input], within: str = "") -> dict[str, Any]:
    answers: dict[str, Any] = {}
    for name, value in values.items():
        spec = inputs.get(name)
        if spec is None or value is None or spec.source:
            continue
        if not spec.inputs:
            answers[within + name] = _spoken(value)
            continue
        for at, record in enumerate(value if spec.many else [value]):
            own = answers_for(record, spec.inputs)
            answers.setdefault(within + name, ", ".join(f"{key}: {each}" for key, each in own.items()))
            answers |= answers_for(record, spec.inputs, f"{within}{name}.{f'{at}.' * spec.many}")
    return answers


def stubs_of(calls: Sequence[Answered]) -> dict[str, Any]:
    stubs: dict[str, list[dict[str, Any]]] = {}
    varied = Counter(tool for tool, _ in {(each.tool, json.dumps(each.arguments)) for each in calls})
    for each in calls:
        given = {"given": each.arguments} if varied[each.tool] > 1 else {}
        stub = given | ({"error": each.error} if each.error else {"result": _literal(each.result)})
        if stub not in stubs.setdefault(each.tool, [])[-1:]:
            stubs[each.tool].append(stub)
    return {tool: each if each[1:] else each[0] for tool, each in stubs.items()}


def expectations_of(recording: Recording, pack: Pack, specs: Mapping[str, ToolSpec]) -> dict[str, Any]:
    branches = []
    for routine, key in recording.branches():
        known = list(ways(pack.routines[routine]))
        way = next((each for each in known if each.id == key), None)
        is_telling = way and way.name in way.names and sum(way.name in each.names for each in known) == 1
        branches += [way.name if is_telling else key] if way else []
    writes = [
        {"tool": call.tool}
        | ({} if '"media_type"' in json.dumps(call.arguments) else {"args": call.arguments})
        for call in recording.all(events.ToolCall)
        if call.tool in specs and not specs[call.tool].read_only
    ]
    said = [each.text.strip().partition("\n")[0] for each in recording.all(events.Reply)[-1:]]
    ended = recording.all(events.RoutineFinished)
    return {
        "outcome": ended[0].outcome,
        **({"branches": branches} if branches else {}),
        "writes": writes,
        "policies": sorted({each.rule for each in recording.all(events.PolicyNotice)}),
        **({"replies": said} if any(said) else {}),
    }


def with_test(files: Mapping[str, bytes], stem: str, test: Mapping[str, Any]) -> YamlFile:
    """The file of tests, with this one at its end under a name that is free."""
    file = file_among(
        files, "tests/" + (re.sub(r"[^\w-]+", "-", stem) if stem.lower() != "tools" else "tools-1")
    )
    taken = {str(each.get("name")) for each in file.get(("tests",)) or ()}
    names = (f"{test['name']} {number}" if number > 1 else test["name"] for number in count(1))
    named = {**test, "name": next(each for each in names if each not in taken)}
    file.insert(("tests", len(taken)), named)
    return file


def with_tools(files: Mapping[str, bytes], tools: Sequence[ToolSpec], pack: Pack) -> YamlFile:
    """`tests/tools.yaml`, which must describe a tool as the dry run knew it."""
    file = file_among(files, "tests/tools")
    for tool in (each for each in tools if not is_built_in(each.name)):
        written = (key for key in file.data or () if full_name(str(key), pack, [tool.name]) == tool.name)
        key = next(written, tool.name)
        known = {"read_only": tool.read_only, "schema": tool.schema}
        file.put((key,), known | (file.get((key,)) or {}) | {"read_only": tool.read_only})
    return file


def _moves_on(event: events.Event, card: events.Confirmation) -> bool:
    is_next_card = (
        isinstance(event, events.Confirmation) and event.step != card.step and card.part is not None
    )
    return is_next_card or (isinstance(event, events.ToolCall) and event.step == card.step)


def _spoken(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_spoken, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value.get("name")) if isinstance(value, dict) else as_text(value)


def _literal(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _literal(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_literal, value))
    return literal_text(value) if isinstance(value, str) else value
