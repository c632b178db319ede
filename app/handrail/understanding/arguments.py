"""A tool's arguments from a request, through the one filler."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any

from handrail.language.folding import leftmost_longest
from handrail.language.markers import markers
from handrail.routines.format import Input
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.candidates import is_free_text
from handrail.understanding.form import Form
from handrail.understanding.lists import fill_with_lists
from handrail.understanding.parameters import as_input, is_identifier, resolved
from handrail.understanding.reading import Context
from handrail.understanding.situation import Situation

_MAX_REQUEST = 4000
_LONGEST_TITLE = 120
_SAMPLE_CODE = re.compile(r"\b[A-Z]{1,6}-?\d{2,}\b")
_DAY_FORMAT = re.compile(r"(?:DD|MM)[./-](?:DD|MM)[./-]YYYY|YYYY[./]?MM[./]?DD")


@dataclass(frozen=True)
class Arguments:
    values: dict[str, Any]
    """Valid under the tool's schema. An optional parameter is here only if the request states it."""
    missing: list[str]
    """Required, and not given."""
    used: list[str]
    """The stretches of the request that the values came from."""


def form_of(tool: ToolSpec, skip: Collection[str] = ()) -> Form:
    fields = {
        name: _field(name, tool)
        for name in dict.fromkeys([*tool.parameters, *tool.required])
        if name not in skip
    }
    name = re.sub(r"[\W_]+", " ", tool.name.rpartition(".")[2])
    return Form(
        name,
        fields,
        topic=f"{name} {tool.description[:_LONGEST_TITLE]}",
        from_pack=False,
        filters=tool.read_only,
    )


def read_arguments(
    request: str, tool: ToolSpec, situation: Situation, *, skip: Collection[str] = ()
) -> Arguments:
    """`skip` names the parameters that are bound or known already: they are neither read nor missed."""
    form, request = form_of(tool, skip), request[:_MAX_REQUEST]
    reading = fill_with_lists(form, request, situation, Context())
    spelled = {
        name: _as_the_tool_writes(value, form.fields[name], name, tool)
        for name, value in reading.values.items()
    }
    values = {name: value for name, value in spelled.items() if tool.accepts(name, value)}
    if tool.read_only and markers(request, "negation", "exception"):
        # As a filter, "paid" would answer "not yet paid" with the very rows that weren't wanted.
        values = {
            name: value
            for name, value in values.items()
            if name in tool.required or not form.fields[name].choices
        }
    used = leftmost_longest(reading.used) if values.keys() == spelled.keys() else []
    missing = [name for name in tool.required if name not in values and name not in skip]
    return Arguments(values, missing, [request[span.start : span.end] for span in used])


def _field(name: str, tool: ToolSpec) -> Input:
    spec = as_input(name, tool.parameters.get(name), tool.schema)
    update: dict[str, Any] = {"optional": name not in tool.required}
    sample = _SAMPLE_CODE.search(str(spec.description))
    if sample and is_free_text(spec) and not spec.pattern and is_identifier(name):
        update["pattern"] = re.sub(r"\d+", r"\\d+", sample[0])
    return spec.model_copy(update=update)


def _as_the_tool_writes(value: Any, spec: Input, name: str, tool: ToolSpec) -> Any:
    if spec.type != "date" or spec.many:
        return value
    if resolved(tool.parameters.get(name), tool.schema).get("format") == "date-time":
        return f"{value}T00:00:00Z"
    shape = _DAY_FORMAT.search(str(spec.description).upper())
    pattern = shape[0].replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d") if shape else "%Y-%m-%d"
    return date.fromisoformat(value).strftime(pattern)
