"""A family of traces as the data of a routine's file."""

import re
from collections.abc import Iterator
from typing import Any

from handrail.authoring.drafting.fields import typed
from handrail.authoring.drafting.phrases import shortened
from handrail.research.traces.families import Family
from handrail.research.traces.matching import as_day, same, spelling_in
from handrail.research.traces.plan import Given, Plan
from handrail.routines.format import Input

_MOST_EXAMPLES = 10
_LONGEST_EXAMPLE = 600
_PLAIN_TYPES = {bool: "boolean", int: "integer", float: "number"}


def routine_data(family: Family, routine_id: str) -> dict[str, Any]:
    tools = list(dict.fromkeys(step.tool for step in family.plans[0].steps))
    inputs = {name: _input(family, name) for name in family.inputs}
    examples = {plan.opening: plan for plan in reversed(family.plans[:_MOST_EXAMPLES])}
    data = {
        "id": routine_id,
        "name": shortened(", then ".join([tools[0].title, *(tool.title.lower() for tool in tools[1:])]), 120),
        "description": "; ".join(tool.purpose.rstrip(".。") for tool in tools),
        "examples": [_example(plan, inputs) for plan in reversed(examples.values())],
        "inputs": inputs,
        "steps": _steps(family),
    }
    return {key: value for key, value in data.items() if value}


def _input(family: Family, name: str) -> dict[str, Any]:
    givens = family.inputs[name]
    first = givens[0]
    data: dict[str, Any] = {"from": first.source} if first.source else _kind(givens)
    if name != first.parameter and not first.parameter.isascii():
        data["label"] = first.parameter
    return data | {"optional": True} if family.is_optional(name) else data


def _kind(givens: list[Given]) -> dict[str, Any]:
    """The schema's type, unless the traces show that the tool takes something else."""
    first = givens[0]
    spec = typed(first.parameter, first.schema, first.root)
    many = isinstance(first.value, list)
    values = [
        each for given in givens for each in (given.value if isinstance(given.value, list) else [given.value])
    ]
    if spec.many != many or not all(_holds(spec, value) for value in values):
        kinds = {_PLAIN_TYPES.get(type(value), "text") for value in values}
        kind = "number" if kinds == {"integer", "number"} else kinds.pop() if len(kinds) == 1 else "text"
        spec = Input.model_validate({"type": kind, "many": many, "description": spec.description})
    if spec.type == "text" and values and all(map(as_day, values)):
        spec = spec.model_copy(update={"type": "date", "pattern": None})
    return _written(spec)


def _holds(spec: Input, value: Any) -> bool:
    match spec.type:
        case "choice":
            return any(same(choice, value) for choice in spec.choices or ())
        case "date":
            return as_day(value) is not None
        case "month":
            return re.fullmatch(r"\d{4}-\d\d", str(value)) is not None
        case "time":
            return re.fullmatch(r"\d\d:\d\d", str(value)) is not None
        case "number" | "money":
            return type(value) in (int, float)
        case "text":
            return isinstance(value, str) and spec.fits_pattern(value)
    return spec.type == ("group" if isinstance(value, dict) else _PLAIN_TYPES.get(type(value)))


def _written(spec: Input) -> dict[str, Any]:
    data = {"type": spec.type} | spec.model_dump(exclude_defaults=True)
    if spec.choices:
        data["choices"] = list(spec.choices)
    if spec.inputs:
        data["inputs"] = {name: _written(leaf) for name, leaf in spec.inputs.items()}
    return data


def _example(plan: Plan, inputs: dict[str, dict[str, Any]]) -> Any:
    """With its inputs only if all are accounted for: one that is missing would teach that it isn't there."""
    if len(plan.opening) > _LONGEST_EXAMPLE:
        return shortened(plan.opening, _LONGEST_EXAMPLE)
    stated = {}
    for name, given in plan.inputs.items():
        if given.step or given.said_in:
            continue
        parts = given.value if isinstance(given.value, list) else [given.value]
        spelled = [spelling_in(plan.opening, part) for part in parts]
        if not spelled or None in spelled:
            return plan.opening
        written = parts if "choices" in inputs[name] else spelled
        stated[name] = written if isinstance(given.value, list) else written[0]
    return {"text": plan.opening, "inputs": stated} if stated else plan.opening


def _steps(family: Family) -> list[dict[str, Any]]:
    """What followed a failure is that step's `on_error`."""
    steps: list[dict[str, Any]] = []
    current = steps
    planned = family.plans[0].steps
    for index, step in enumerate(planned):
        current.append(_step(family, index))
        if step.has_failed and index + 1 < len(planned):
            current = current[-1].setdefault("on_error", [])
    return steps


def _step(family: Family, index: int) -> dict[str, Any]:
    step = family.plans[0].steps[index]
    data = {
        "name": step.tool.title,
        "description": step.tool.purpose.rstrip(".。")
        + "".join(f"; {note}" for note in _notes(family, index)),
        "input": "; ".join(_flows(family, index)),
        "output": _output(family, index),
        "tool": step.tool.full_name,
        "each": step.each,
        "args": family.args[index],
        "save": step.save,
    }
    # Without `args`, a step would also take optional parameters that no trace used.
    return {key: value for key, value in data.items() if value or key == "args"}


def _notes(family: Family, index: int) -> Iterator[str]:
    *earlier, step = family.plans[0].steps[: index + 1]
    if any(each.tool is step.tool for each in earlier):
        yield "this is a further call of the same tool"
    if earlier:
        pairs = [
            (plan.steps[index - 1].exchanges[-1], plan.steps[index].exchanges[0]) for plan in family.plans
        ]
        if all(before.turn == this.turn for before, this in pairs):
            yield "call it together with the step before"
        if all(before.said != this.said and not this.is_retry for before, this in pairs):
            yield "first tell the user what was found, and wait for the answer"
    if any(each.is_retry for plan in family.plans for each in plan.steps[index].exchanges):
        yield "if it fails, correct the arguments and call it again"


def _flows(family: Family, index: int) -> Iterator[str]:
    """The parameters, grouped by where their values come from."""
    step = family.plans[0].steps[index]
    by_origin: dict[str, list[str]] = {}
    for parameter, template in family.args[index].items():
        source = step.each if re.match(r"\$\{item\b", str(template)) else template
        by_origin.setdefault(" and ".join(dict.fromkeys(_origins(family, source))), []).append(parameter)
    for parameter in step.left_open:
        by_origin.setdefault("from the conversation", []).append(parameter)
    return (f"{', '.join(parameters)} {origin}" for origin, parameters in by_origin.items())


def _origins(family: Family, template: Any) -> Iterator[str]:
    if not isinstance(template, str):
        for inner in template.values() if isinstance(template, dict) else template:
            yield from _origins(family, inner)
        return
    steps = family.plans[0].steps
    numbers = {step.save: number for number, step in enumerate(steps, 1)}
    root = re.sub(r"^\$\{((string|int)\()?", "", template)
    if not root.startswith("inputs."):
        yield f"from {_result_of(family, numbers[re.split(r'[^A-Za-z0-9_]', root)[0]])}"
        return
    name = root.removeprefix("inputs.").removesuffix("}")
    givens = family.inputs[name]
    if givens[0].step:
        yield f"{'chosen' if givens[0].source else 'taken'} from {_result_of(family, givens[0].step)}"
    elif family.is_optional(name):
        yield "from the user, if given"
    elif any(given.said_in for given in givens):
        yield "from the user (ask if not given)"
    else:
        yield "from the user" if any(given.said_in == 0 for given in givens) else "from the conversation"


def _result_of(family: Family, number: int) -> str:
    """Steps under `on_error` are numbered afresh, so those go by their tool."""
    steps = family.plans[0].steps
    is_recovery = any(step.has_failed for step in steps[: number - 1])
    return f"the result of {steps[number - 1].tool.name if is_recovery else f'step {number}'}"


def _output(family: Family, index: int) -> str:
    """The fields that later steps read."""
    save = family.plans[0].steps[index].save
    later = [family.args[index + 1 :], [step.each for step in family.plans[0].steps]]
    sources = [givens[0].source for givens in family.inputs.values()]
    return ", ".join(dict.fromkeys(re.findall(rf"[{{(]{save}\.(\w+)\b(?!\()", str([later, sources]))))
