"""JSON Schemas for editors: the models' own, with help and the short forms that their validators accept."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from handrail.packs.key_help import KEY_HELP
from handrail.routines.format import RESERVED_NAMES, STEP_KINDS, Manifest, Routine, Rule
from handrail.routines.paper import PaperStep

Schema = dict[str, Any]

_MODELS: tuple[type[BaseModel], ...] = (Manifest, Routine, PaperStep, Rule)
_SCALAR = ["string", "number", "boolean"]


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _list_of(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _by_language(wording: Schema) -> Schema:
    languages = {"pattern": "^[a-z]{2}([-_][A-Za-z]+)*$"}
    return {"type": "object", "minProperties": 1, "propertyNames": languages, "additionalProperties": wording}


def _if(test: Schema, then: Schema, otherwise: Schema) -> Schema:
    """Unlike `anyOf`, this has an editor report the mistake in the one form that was meant."""
    return {"if": test, "then": then, "else": otherwise}


def _has(key: str) -> Schema:
    return {"type": "object", "required": [key]}


def _step() -> Schema:
    step: Schema = {"anyOf": [_ref(kind.__name__) for kind in STEP_KINDS.values()]}
    for key, kind in reversed(STEP_KINDS.items()):
        step = _if(_has(key), _ref(kind.__name__), step)
    return step


def _shared_forms() -> dict[str, Schema]:
    one_example = _if(_has("text"), _ref("Example"), _ref("Examples"))
    return {
        "Text": _if({"type": "object"}, _by_language({"type": "string"}), {"type": _SCALAR}),
        "Words": {
            "anyOf": [
                {"type": ["string", "number", "null"]},
                _list_of(_ref("Words")),
                _by_language(_ref("Words")),
            ]
        },
        "Examples": {
            "anyOf": [
                {"type": ["string", "number", "null"]},
                _list_of(one_example),
                _by_language(one_example),
            ]
        },
        "Condition": {"type": ["string", "boolean", "null"], "pattern": r"^(?!\s*\$\{)"},
        "Identifier": {"type": ["string", "number"], "pattern": r"^(?![.-])([\w.-]|[^\x00-\x7f])+$"},
        "SavedName": {
            "type": "string",
            "pattern": r"^[A-Za-z_]\w*$",
            "not": {"enum": sorted(RESERVED_NAMES)},
        },
        "Step": _step(),
        "PaperSteps": {**_list_of(_ref("PaperStep")), "minItems": 1},
    }


def _short_forms() -> dict[str, dict[str, Schema]]:
    steps = _list_of(_ref("Step"))
    choices = {
        "type": ["array", "object", "null"],
        "items": {"type": _SCALAR},
        "additionalProperties": _ref("Words"),
    }
    return {
        "Manifest": {"id": _ref("Identifier"), "version": {"type": ["string", "number"]}},
        "Routine": {
            "id": _ref("Identifier"),
            "roles": _ref("Words"),
            "examples": _if(_has("text"), _ref("Example"), _ref("Examples")),
            "steps": _if(
                {"type": "array", "contains": _has("step")}, _ref("PaperSteps"), {**steps, "minItems": 1}
            ),
        },
        "Example": {"text": _ref("Text")},
        "Input": {"accept": _ref("Words"), "choices": choices, "check": _ref("Condition")},
        "CallStep": {"save": {"anyOf": [_ref("SavedName"), {"type": "null"}]}, "on_error": steps},
        "RoutineStep": {
            "routine": _ref("Identifier"),
            "save": {"anyOf": [_ref("SavedName"), {"type": "null"}]},
        },
        "Branch": {"when": _ref("Condition"), "steps": steps},
        "ComputeStep": {"set": {"type": "object", "propertyNames": _ref("SavedName")}},
        "PaperStep": {"step": {"type": ["string", "number"]}},
        "Rule": {
            "id": _ref("Identifier"),
            "tools": {"type": ["string", "array"], "items": {"type": "string"}, "minItems": 1},
            "when": _ref("Condition"),
        },
    }


def _with_shared_text(schema: Schema) -> Schema:
    """Text is what the models give as a string or a map of strings."""
    options = schema.get("anyOf", [])
    if {"type": "object", "additionalProperties": {"type": "string"}} not in options:
        return {key: value for key, value in schema.items() if key != "title"}
    return {"anyOf": [_ref("Text"), {"type": "null"}]} if {"type": "null"} in options else _ref("Text")


def _definitions() -> dict[str, Schema]:
    # Text has a validator of its own, so only the serialization schema states its type.
    _, generated = models_json_schema(
        [(model, "serialization") for model in _MODELS], ref_template="#/definitions/{model}"
    )
    definitions: dict[str, Schema] = generated["$defs"]
    short_forms = _short_forms()
    for name, model in definitions.items():
        model.pop("description", None)
        help_ = KEY_HELP["BaseStep"] | KEY_HELP[name]
        for key, schema in model["properties"].items():
            form = short_forms.get(name, {}).get(key) or _with_shared_text(schema)
            model["properties"][key] = {"description": help_[key], **form}
    definitions["Branch"]["not"] = {"required": ["when", "if"]}
    definitions["Input"]["not"] = {"required": ["choices", "from"]}
    return definitions | _shared_forms()


def _document(title: str, root: Schema, definitions: dict[str, Schema]) -> Schema:
    needed: dict[str, Schema] = {}
    while fresh := {
        name: schema
        for name, schema in definitions.items()
        if name not in needed and f'"#/definitions/{name}"' in json.dumps([root, needed])
    }:
        needed |= fresh
    # Draft 7 is the newest that the common YAML editors support in full.
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": title}
    return {**head, **root, "definitions": dict(sorted(needed.items()))}


def schema_files() -> dict[str, str]:
    """Each file's text by its name."""
    definitions = _definitions()
    roots: dict[str, tuple[str, Schema]] = {
        "pack": ("Handrail pack.yaml", {"allOf": [_ref("Manifest")]}),
        "routine": ("Handrail routine", _if({"type": "array"}, _ref("PaperSteps"), _ref("Routine"))),
        "policies": ("Handrail policies.yaml", {"type": ["array", "null"], "items": _ref("Rule")}),
    }
    return {
        f"{name}.schema.json": json.dumps(_document(*root, definitions), indent=2, ensure_ascii=False) + "\n"
        for name, root in roots.items()
    }
