"""Fills the parameters that a step leaves open, from variable memory and the errand's messages."""

from dataclasses import replace
from functools import partial
from typing import Any

from handrail.language.words import keywords
from handrail.routines.facts import OpenValue, argument_origin
from handrail.routines.format import CallStep, in_language
from handrail.routines.tool_spec import ToolSpec
from handrail.routines.wants import WantArguments
from handrail.runs.run import Run
from handrail.runs.values import Target, take
from handrail.understanding import field_changes
from handrail.understanding.commands import Command, Set, Unclear
from handrail.understanding.form import Form
from handrail.understanding.parameters import as_input, handle_by_model, handle_by_name
from handrail.understanding.reading import Doubt
from handrail.understanding.view import View


def arguments_target(run: Run, step: CallStep, tool: ToolSpec, wanted: list[str]) -> Target:
    """The current step's open parameters: never one that the step sets or the pack binds."""
    step_id = run.position.step_id
    opened = run.facts.open_arguments.setdefault(step_id, {})
    offered = list(tool.parameters) if step.args is None else []
    fields = {
        name: as_input(name, tool.parameters.get(name), tool.schema).model_copy(
            update={"optional": name not in tool.required}
        )
        for name in dict.fromkeys([*offered, *opened, *wanted])
        if name not in run.pack.manifest.bind
    }
    routine = Form.of(run.routine)
    plain_examples = tuple(example for example in routine.examples if not example.inputs)
    topic = f"{routine.topic} {in_language(step.name, 'en')}"

    def store(name: str, value: Any) -> None:
        if value is None:
            opened.pop(name, None)
        else:
            opened[name] = OpenValue(value=value)

    values = {name: each.value for name, each in opened.items() if each.value is not None}
    return Target(
        Form(routine.title, fields, plain_examples, topic, from_pack=False),
        values,
        lambda n: argument_origin(step_id, n),
        store,
    )


def search(run: Run, want: WantArguments) -> bool:
    """Looks once for each step. False when it has already looked, and the rest must be asked for."""
    step_id = run.position.step_id
    if step_id in run.state.searched:
        return False
    target = arguments_target(run, want.step, want.tool, want.required)
    opened = run.facts.open_arguments[step_id]
    given = {name: value for name, value in run.facts.inputs.items() if value is not None}
    earlier = {
        name: each.value for values in run.facts.open_arguments.values() for name, each in values.items()
    }
    # The user's own words come before a result that happens to use the same name.
    for name in [*want.required, *want.optional]:
        if name in given and want.tool.accepts(name, given[name]):
            opened[name] = OpenValue(handle=["inputs", name])
        elif earlier.get(name) is not None and want.tool.accepts(name, earlier[name]):
            opened[name] = OpenValue(value=earlier[name])
    for name in want.required:
        if name not in opened and (path := handle_by_name(want.tool, name, run.position.memory)):
            opened[name] = OpenValue(handle=list(path))
    for message in reversed(run.state.messages):  # the later word stands
        if missing := {name: spec for name, spec in target.form.fields.items() if name not in opened}:
            rest = replace(target, form=replace(target.form, fields=missing), values={})
            take(run, rest, partial(_accepted, run, want.tool, message))
    purpose = in_language(want.step.description or want.step.name, "en")
    memory = {**({"inputs": given} if given else {}), **run.position.memory}
    for name in want.required:
        doubted = argument_origin(step_id, name) in run.state.doubts
        if name in opened or doubted or _is_an_identity(name):
            continue
        taken = [tuple(each.handle) for each in opened.values() if each.handle]
        if path := handle_by_model(want.tool, name, purpose, memory, run.situation, taken):
            opened[name] = OpenValue(handle=list(path))
    run.state.searched.add(step_id)
    return True


def _accepted(run: Run, tool: ToolSpec, message: str, view: View) -> list[Command]:
    commands = field_changes.read(message, view, run.situation)
    return [
        Unclear(each.field, Doubt("unclear"))
        if isinstance(each, Set) and not tool.accepts(each.field, each.value)
        else each
        for each in commands
    ]


def _is_an_identity(parameter: str) -> bool:
    """Whose record it is must never be a model's guess."""
    return bool(keywords(parameter) & keywords("employee user staff")) and "id" in keywords(parameter)
