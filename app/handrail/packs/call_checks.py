"""Checks a routine's calls against the schemas of their tools."""

import json
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any

from jsonschema import ValidationError

from handrail.packs.documents import Document
from handrail.packs.flow import tables_by_name
from handrail.packs.offered import Offered, takes
from handrail.packs.problems import Problem
from handrail.packs.renames import renamed_argument
from handrail.routines.composition import saved_by
from handrail.routines.expressions import expressions_in, parse
from handrail.routines.facts import Path
from handrail.routines.format import CallStep, ForkStep, Routine
from handrail.routines.functions import as_text
from handrail.routines.inputs import named_inputs
from handrail.routines.machine import result_name
from handrail.routines.numbering import every_step, placed_steps
from handrail.routines.tool_spec import ToolSpec
from handrail.suggestions import suggest

_SAMPLES = {
    **dict.fromkeys(("text", "date", "month", "time"), "a"),
    **dict.fromkeys(("integer", "number", "money"), 1),
    "boolean": True,
}
_ABOUT_KEYS = ("required", "additionalProperties")


def check_calls(
    routine: Routine, document: Document, offered: Offered, bound: Collection[str] = ()
) -> Iterator[Problem]:
    saved: set[str] = set()
    for (step_id, _), (at, step) in zip(every_step(routine.steps), placed_steps(routine.steps), strict=True):
        if not isinstance(step, CallStep):
            saved.update(saved_by(step))
            continue
        if fault := offered.fault(step.tool, list(step.args or ())):
            yield document.problem((*at, "tool"), fault)
        if tool := offered.find(step.tool):
            for path, message in _arguments(step, tool, routine, bound):
                yield document.problem((*at, "args", *path), message)
        for parameter, name in tables_by_name(step) if step.tool in offered.built_in else ():
            if name not in {*saved, "inputs", "item"}:
                message = f"no result is saved as `{name}`. {suggest(name, saved)}"
                yield document.problem((*at, "args", parameter), message)
        saved.add(result_name(step_id, step))


def _arguments(
    step: CallStep, tool: ToolSpec, routine: Routine, bound: Collection[str]
) -> Iterator[tuple[Path, str]]:
    for parameter, value in (step.args or {}).items():
        if not takes(tool, parameter):
            hint = suggest(parameter, tool.parameters) if tool.parameters else "It takes none; remove this."
            if new := renamed_argument(
                parameter, tool, {*(step.args or ()), *set(bound).intersection(tool.parameters)}
            ):
                hint = f"Did you mean `{new}`?"
            yield (parameter,), f"`{tool.name}` has no argument `{parameter}`. {hint}"
        elif name := next((name for name in routine.inputs if value == f"${{inputs.{name}}}"), None):
            yield from (((parameter,), message) for message in _input(name, routine, tool, parameter))
        elif value is not None:
            for error in _violations(tool, parameter, value):
                if error.validator in _ABOUT_KEYS or not any(expressions_in(error.instance)):
                    yield tuple(error.absolute_path), f"`{parameter}` of `{tool.name}`: {_cause(error)}"


def _input(name: str, routine: Routine, tool: ToolSpec, parameter: str) -> Iterator[str]:
    spec = routine.inputs[name]

    def violations(value: Any) -> list[ValidationError]:
        errors = _violations(tool, parameter, [value] if spec.many else value)
        return [error for error in errors if error.validator != "minItems"]

    # An input with no type may be one whose type could not be read.
    if spec.type in _SAMPLES and "type" in spec.model_fields_set and not (spec.source or spec.choices):
        for error in filter(_wrong_type, violations(_SAMPLES[spec.type])):
            kind = f"a list of {spec.type}" if spec.many else spec.type
            yield (
                f"`{parameter}` of `{tool.name}` takes {_types(error)}, but the input `{name}` is {kind}. "
                "Change the input's `type` or `many`."
            )
    refused = {key: errors[0] for key in spec.choices or () if (errors := violations(key))}
    forks = (step for _, step in every_step(routine.steps) if isinstance(step, ForkStep))
    conditions = (parse(branch.when) for fork in forks for branch in fork.branches if branch.when)
    # A branch may keep some choices away from this call; a near miss is a slip all the same.
    steered = name in named_inputs(conditions, routine.inputs) and len(refused) < len(spec.choices or ())
    for key, error in refused.items():
        untaken = [each for each in _allowed(error) if each not in map(as_text, spec.choices or ())]
        if not steered or get_close_matches(as_text(key), untaken, cutoff=0.8):
            yield f"`{parameter}` of `{tool.name}` refuses a choice of the input `{name}`: {_cause(error)}"


def _violations(tool: ToolSpec, parameter: str, value: Any) -> list[ValidationError]:
    try:
        return [error for error in tool.violations({parameter: value}) if error.absolute_path]
    except Exception:  # a server's broken schema is no fault of the pack
        return []


def _alternatives(error: ValidationError) -> list[ValidationError]:
    return [leaf for each in error.context for leaf in _alternatives(each)] if error.context else [error]


def _wrong_type(error: ValidationError) -> bool:
    return all(each.validator == "type" for each in _alternatives(error))


def _types(error: ValidationError) -> str:
    values: list[Any] = [each.validator_value for each in _alternatives(error)]
    names = [name for value in values for name in (value if isinstance(value, list) else [value])]
    return " or ".join(dict.fromkeys(name for name in names if name != "null")) or "null"


def _allowed(error: ValidationError) -> list[str]:
    lists: list[Any] = [
        each.validator_value if each.validator == "enum" else [each.validator_value]
        for each in _alternatives(error)
        if each.validator in ("enum", "const")
    ]
    return [as_text(value) for values in lists for value in values if value is not None]


def _cause(error: ValidationError) -> str:
    shown = json.dumps(error.instance, ensure_ascii=False)[:60]
    allowed = _allowed(error)
    if allowed and as_text(error.instance) not in allowed:
        return f"{shown} is not allowed. {suggest(as_text(error.instance), allowed)}"
    if _wrong_type(error):
        return f"{shown} is not of type {_types(error)}. Text goes in quotes; numbers, true and false don't."
    telling = next(each for each in _alternatives(error) if each.validator != "type")
    return f"{telling.message[:200]}. Correct the value."
