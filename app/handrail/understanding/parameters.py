"""Open arguments: a tool's parameters as a form, and the values that variable memory holds for them."""

import re
from collections.abc import Mapping
from typing import Any

from handrail.executor.interface import Blank, Prompt
from handrail.language.words import keywords
from handrail.memory.variables import handles, preview
from handrail.routines.facts import Path
from handrail.routines.format import Input
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.situation import Situation

_MAX_DEPTH = 3
_MAX_OFFERED = 8
_TITLES = "$titles"
_MONEY = keywords("amount price cost budget salary fee")
_IDENTIFIERS = keywords("id ref reference number code key")
_PASSED_ON = _IDENTIFIERS | keywords("content text data document file path url body input report")
_VAGUE = keywords("name date day email status type value title id")
_INSTRUCTIONS = (
    "Pick the saved value that a tool's parameter needs. Write null if none of them is that value."
)
_EXAMPLES = (
    (
        "order.id = A-17\norder.status = open\nParameter: order_number (the order to ship)",
        '{"value": "order.id"}',
    ),
    (
        "site.name = North\nsite.floors = 3\nParameter: comment (a note for the caretaker)",
        '{"value": null}',
    ),
)
PROMPT = Prompt(_INSTRUCTIONS, _EXAMPLES, "")


def as_input(name: str, schema: Any, root: dict[str, Any], depth: int = 0) -> Input:
    """What can't be expressed here is still enforced: the gate validates against the original schema."""
    schema = resolved(schema, root)
    description = str(schema.get("description") or "")
    fields: dict[str, Any] = {"description": description or None}
    kind = schema.get("type")
    kind = next((each for each in kind if each != "null"), None) if isinstance(kind, list) else kind
    options = [
        each for each in schema.get("enum") or [schema.get("const")] if isinstance(each, str | int | float)
    ]
    if options:
        titles = schema.get(_TITLES, {})
        fields["choices"] = {each: titles.get(each) or [] for each in options}
    elif kind == "array" and depth < _MAX_DEPTH:
        item = as_input(name, schema.get("items"), root, depth + 1)
        return item.model_copy(update={"many": True, "description": description or item.description})
    elif kind == "object" and schema.get("properties") and depth < _MAX_DEPTH:
        required = schema.get("required") or []
        fields["type"] = "group"
        fields["inputs"] = {
            leaf: as_input(leaf, inner, root, depth + 1).model_copy(update={"optional": leaf not in required})
            for leaf, inner in schema["properties"].items()
        }
    elif kind in ("integer", "number", "boolean"):
        fields["type"] = "money" if kind == "number" and keywords(name) & _MONEY else kind
    else:
        fields |= _kind_of_text(name, schema, description)
    return Input.model_validate(fields)


def _kind_of_text(name: str, schema: dict[str, Any], description: str) -> dict[str, Any]:
    pattern = schema.get("pattern")
    try:
        shape = re.compile(pattern) if pattern else None
    except re.error:
        shape = None
    named = keywords(name)
    if schema.get("format") == "time" or re.search(r"\bHH:MM\b", description.upper()):
        return {"type": "time"} if "YYYY" not in description.upper() else {}
    if schema.get("format") == "date" or "YYYY-MM-DD" in description.upper():
        return {"type": "date"}
    if "YYYY-MM" in description.upper() or (shape and shape.search("2027-03") and not shape.search("x")):
        return {"type": "month"}
    if named & keywords("date day") and (shape is None or shape.search("2027-03-03")):
        return {"type": "date"}
    if shape:
        return {"pattern": shape.pattern}
    if schema.get("format") == "email" or "email" in named:
        return {"pattern": r"[^@\s]+@[^@\s]+\.\w+"}
    return {"type": "month"} if named & keywords("month") else {}


def is_identifier(parameter: str) -> bool:
    last = re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", parameter)[-1].lower()
    return last in ("id", "ids", "number", "no", "ref", "reference", "identifier") or last.endswith("编号")


def resolved(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    """Follows local references and settles alternatives."""
    for _ in range(8):
        if not isinstance(schema, dict):
            return {}
        rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf", "allOf")}
        inner: Any = root
        if str(schema.get("$ref", "")).startswith("#"):
            for key in schema["$ref"].split("/")[1:]:
                inner = inner.get(key, {}) if isinstance(inner, dict) else {}
        elif alternatives := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
            inner = _either([each for each in alternatives if each != {"type": "null"}])
        else:
            break
        schema = {**inner, **rest} if isinstance(inner, dict) else rest
    return dict(schema)


def _either(alternatives: list[Any]) -> Any:
    """Alternatives that each list values are one list of choices. Of any others, the first stands for all."""
    listed = [each for each in alternatives if isinstance(each, dict) and each.keys() & {"const", "enum"}]
    if len(alternatives) < 2 or listed != alternatives:
        return next(iter(alternatives), {})
    values = [value for each in listed for value in each.get("enum") or [each.get("const")]]
    titles = {
        each["const"]: [str(each["title"])]
        for each in listed
        if isinstance(each.get("const"), str | int) and each.get("title")
    }
    return {**({"type": listed[0]["type"]} if "type" in listed[0] else {}), "enum": values, _TITLES: titles}


def handle_by_name(tool: ToolSpec, parameter: str, memory: Mapping[str, Any]) -> Path | None:
    """A value whose own name is the parameter's: `request_id` finds `request_id` or `request.id`."""
    wanted = _spelling(parameter)
    named = [
        (path, value)
        for path, value in _fitting(tool, parameter, memory)
        if wanted in (_spelling(path[-1]), _spelling(*path[-2:]))
    ]
    return named[0][0] if named and all(value == named[0][1] for _, value in named) else None


def handle_by_model(
    tool: ToolSpec,
    parameter: str,
    step: str,
    memory: Mapping[str, Any],
    situation: Situation,
    taken: list[Path],
) -> Path | None:
    """`taken`: the handles that the call's other parameters already use."""
    spec = resolved(tool.parameters.get(parameter), tool.schema)
    fitting = dict(pair for pair in _fitting(tool, parameter, memory) if pair[0] not in (("inputs",), *taken))
    # A large value can't be typed in, so the only one that fits must be meant.
    large = [path for path, value in fitting.items() if isinstance(value, list | dict)]
    if len(large) == 1 and spec.get("type") in ("array", "object"):
        return large[0]
    kinship = {path: _kinship(parameter, str(spec.get("description", "")), path) for path in fitting}
    # For a write, the model only settles among values whose names already point to the parameter.
    plausible = [path for path in fitting if kinship[path] or tool.read_only]
    paths = {
        ".".join(map(str, path)): path for path in sorted(plausible, key=lambda p: -kinship[p])[:_MAX_OFFERED]
    }
    if not paths:
        return None
    lines = [f"{name} = {preview(fitting[path], 80)}" for name, path in paths.items()]
    question = f"Parameter: {parameter} ({str(spec.get('description') or step)[:200]})"
    prompt = PROMPT.about("\n".join([*lines, question]))
    choice = situation.choose(prompt, Blank("value", tuple(paths)))
    if choice is None or choice.value is None:
        return None
    path = paths[choice.value]
    supported = kinship[path] == max(kinship.values()) > 0
    return path if situation.believes("confirmed" if supported else "judgement", choice.probability) else None


def _kinship(parameter: str, description: str, path: Path) -> int:
    """How much a saved value's name has in common with a parameter's."""
    if len(path) == 1:  # a whole result has no key of its own, and is what a next step usually takes
        return int(bool(keywords(parameter) & (_PASSED_ON | keywords(str(path[0])))))
    wanted, key = keywords(parameter), keywords(str(path[-1]))
    if wanted & _IDENTIFIERS and key & _IDENTIFIERS:
        return 1 + len((wanted | keywords(description)) & keywords(*map(str, path)))
    # `name` or `date` alone may be anyone's name or any date.
    telling = (key - _VAGUE) & (wanted | keywords(description))
    return len(telling) + len(wanted & keywords(*map(str, path[:-1]))) * bool(wanted & key)


def _fitting(tool: ToolSpec, parameter: str, memory: Mapping[str, Any]) -> list[tuple[Path, Any]]:
    return [
        (path, value)
        for path, value in handles(memory)
        if value is not None and tool.accepts(parameter, value)
    ]


def _spelling(*parts: str | int) -> str:
    return re.sub(r"[\W_]", "", "".join(map(str, parts))).lower()
