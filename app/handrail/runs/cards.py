"""A call's arguments in human form, for a confirmation or a record of what was stored."""

import re
from dataclasses import dataclass
from typing import Any

from handrail.dialogue import events
from handrail.routines.expressions import expressions_in
from handrail.routines.format import Input
from handrail.routines.wants import Option, WantCall
from handrail.runs import receipts
from handrail.runs.run import Run
from handrail.store.files import HANDLE, is_file
from handrail.understanding.currencies import currency_among
from handrail.understanding.parameters import as_input, resolved

_OF_THE_ITEM = re.compile(r"\$\{item(?:\.(\w+))?\}")
_ABOUT_A_FILE = re.compile(r"\$\{(?:inputs|item)(?:\.\w+)*\.(?:name|media_type|size)\}")


@dataclass(frozen=True)
class _Field:
    """An argument as it is shown."""

    shown: events.ShownValue
    input: str | None
    of_the_item: bool
    """It differs with the item of `each`."""


def confirmation(
    run: Run, want: WantCall, calls: list[dict[str, Any]], part: tuple[int, int] | None
) -> events.Confirmation:
    voice, sent = run.log.voice, len(want.arguments) - len(calls)
    fields = [_shown(run, want, arguments, at) for at, arguments in enumerate(calls, sent)]
    shown = [[each.shown for each in call] for call in fields]
    if len(calls) == 1:
        lines = [_labelled(run, value).replace("\n", "\n  ") for value in shown[0]]
    else:
        lines = [f"{number}. {_in_one_line(run, call)}" for number, call in enumerate(shown, 1)]
    corrected = [value.label for value in shown[0] if value.changed]
    lines += [voice("changed", labels=voice.listing(corrected))] if corrected else []
    lines += [voice("unused", quotes=voice.quotations(run.state.unused))] if run.state.unused else []
    lines += [voice("part", *part)] if part else []
    return events.Confirmation(
        part=part,
        said=[
            events.Said(text=each.text, used=each.used)
            for each in run.state.heard
            if each.used or each.unused
        ],
        unused=run.state.unused,
        changed=run.state.changed,
        tool=want.tool.name,
        arguments=calls if want.step.each is not None else calls[0],
        title=run.step_name,
        calls=shown,
        lines=_batch(run, want, fields, sent) if want.step.each is not None else _list_in(run, fields[0]),
        text=voice("confirm", title=run.step_name, values="\n".join(lines)),
        step=run.position.step_id,
        run=run.state.run,
    )


def in_one_line(run: Run, want: WantCall, arguments: dict[str, Any]) -> str:
    at = want.arguments.index(arguments) if arguments in want.arguments else 0
    return _in_one_line(run, [each.shown for each in _shown(run, want, arguments, at)])


def sources(run: Run, want: WantCall, arguments: dict[str, Any]) -> dict[str, list[str]]:
    templates = {**run.pack.manifest.bind, **(want.step.args or {})}
    found = {
        name: [
            ".".join(used.path) for each in expressions_in(templates.get(name)) for used in each.references
        ]
        for name in arguments
    }
    for name, opened in run.facts.open_arguments.get(run.position.step_id, {}).items():
        if name in found:
            found[name] = [".".join(map(str, opened.handle)) if opened.handle else "conversation"]
    return found


def _shown(run: Run, want: WantCall, arguments: dict[str, Any], at: int) -> list[_Field]:
    """`at`: which of the step's calls it is."""
    inputs, root = run.position.inputs, want.tool.schema
    opened, listed = run.facts.open_arguments.get(run.position.step_id, {}), _listed(run, want)
    item = next(iter((inputs.get(listed or "") or [])[at:]), None)
    fields = _unwrapped(arguments, want.step.args or {}, {"properties": want.tool.parameters}, root)
    has_a_file = any(isinstance(value, str) and HANDLE.search(value) for value, _, _ in fields.values())
    shown: list[_Field] = []
    for parameter, (value, template, schema) in fields.items():
        name, part = run.routine.input_in(template), _OF_THE_ITEM.fullmatch(str(template)) if listed else None
        # One day may be both the first and the last, and a file is shown with its name and size.
        if (name and any(each.input == name for each in shown)) or (
            has_a_file and _ABOUT_A_FILE.fullmatch(str(template)) and _describes_a_file(run, value)
        ):
            continue
        record, spec, editable = inputs, as_input(parameter, schema, root), parameter in opened
        if name:
            spec, editable = run.routine.inputs[name], name in run.routine.open_inputs
        elif listed and part and not part[1]:
            name, spec = listed, run.routine.inputs[listed].model_copy(update={"many": False})
        elif listed and part and isinstance(item, dict) and part[1] in run.routine.inputs[listed].inputs:
            record, spec, editable = item, run.routine.inputs[listed].inputs[part[1]], True
            parameter = part[1]
        each = _value(run, name or parameter, spec, value, record, editable=editable)
        of_the_item = any(used.path[0] == "item" for e in expressions_in(template) for used in e.references)
        shown.append(_Field(each, name, of_the_item))
    return shown


def _value(
    run: Run, name: str, spec: Input, value: Any, record: dict[str, Any], *, editable: bool
) -> events.ShownValue:
    voice, options = run.log.voice, run.position.options.get(name, []) if spec.source else []
    picked = [option.label for option in options if option.value in (value if spec.many else [value])]
    files = _files_in(run, value)
    currency = currency_among(record, run.pack.manifest.currency)
    is_only_files = bool(files) and spec.type != "group" and (spec.type == "file" or isinstance(value, str))
    text = voice.listing(picked) or voice.value(files if is_only_files else value, spec, currency)
    return events.ShownValue(
        label=voice.label(name, spec),
        value=text,
        editable=editable and spec.type not in ("group", "file"),
        changed=record is run.position.inputs and name in run.state.changed and run.state.shown,
        source=receipts.source_of(run, record, name) if record.get(name) == value else None,
        files=list(map(run.log.shown_file, files)),
    )


def _listed(run: Run, want: WantCall) -> str | None:
    """The user's list that the step goes through."""
    name = run.routine.input_in(want.step.each)
    return name if name in run.routine.open_inputs else None


def _batch(run: Run, want: WantCall, calls: list[list[_Field]], sent: int) -> events.Lines | None:
    """A line for each call. Lines can be left out where they are the user's own list, until one has gone."""
    listed = None if sent else _listed(run, want)
    if not listed and len(calls) == 1:
        return None
    common = [each for each in calls[0] if not each.of_the_item]
    rows = [[each.shown for each in call if each.of_the_item] for call in calls]
    if listed and run.routine.inputs[listed].source:
        further = [[e.shown for e in call if e.of_the_item and e.input != listed] for call in calls]
        rows = [picked + more for picked, more in zip(_picked(run, listed), further, strict=True)]
    if not listed:
        rows = [[each.model_copy(update={"editable": False}) for each in row] for row in rows]
    return _lines(run, listed, rows, [each.shown for each in common])


def _list_in(run: Run, call: list[_Field]) -> events.Lines | None:
    """A line for each record or pick of a list that the call takes whole."""
    for name in (each.input for each in call if each.input and each.input in run.routine.open_inputs):
        spec, others = run.routine.inputs[name], [each.shown for each in call if each.input != name]
        if spec.many and spec.source:
            return _lines(run, name, _picked(run, name), others)
        if spec.many and spec.inputs:
            rows = [
                [
                    _value(run, leaf, inner, record[leaf], record, editable=True)
                    for leaf, inner in spec.inputs.items()
                    if record.get(leaf) is not None
                ]
                for record in run.position.inputs[name]
            ]
            return _lines(run, name, rows, others)
    return None


def _lines(
    run: Run, name: str | None, rows: list[list[events.ShownValue]], common: list[events.ShownValue]
) -> events.Lines:
    spec, numbers = run.routine.inputs[name] if name else None, list(range(1, len(rows) + 1))
    if name and spec and spec.source:
        numbers = [run.position.options[name].index(each) + 1 for each in _options(run, name)]
    return events.Lines(
        label=run.log.voice.label(name, spec) if name else "",
        rows=[events.Line(number=number, values=row) for number, row in zip(numbers, rows, strict=True)],
        common=common,
        can_add=bool(spec and spec.inputs),
    )


def _options(run: Run, name: str) -> list[Option]:
    """A default may hold a value that is not on the list. It is sent, so it is shown."""
    options, picked = run.position.options[name], run.position.inputs[name]
    options += [Option(each, str(each)) for each in picked if all(each != other.value for other in options)]
    return [next(option for option in options if option.value == each) for each in picked]


def _picked(run: Run, name: str) -> list[list[events.ShownValue]]:
    label = run.log.voice.label(name, run.routine.inputs[name])
    return [
        [
            events.ShownValue(label=heading, value=text)
            for heading, text in each.cells or [(label, each.label)]
        ]
        for each in _options(run, name)
    ]


def _unwrapped(
    values: dict[str, Any], templates: dict[str, Any], schema: Any, root: dict[str, Any]
) -> dict[str, tuple[Any, Any, Any]]:
    """Each value with its template and schema. Many tools wrap their fields in one record, such as `data`."""
    schemas = resolved(schema, root).get("properties") or {}
    fields = {name: (value, templates.get(name), schemas.get(name)) for name, value in values.items()}
    records = [name for name in values if isinstance(templates.get(name), dict)]
    if len(records) == 1:
        value, template, inner_schema = fields[records[0]]
        inner = _unwrapped(value, template or {}, inner_schema, root) if isinstance(value, dict) else {}
        if inner and inner.keys().isdisjoint(fields):
            return {name: each for name, each in fields.items() if name not in records} | inner
    return fields


def _files_in(run: Run, value: Any) -> list[dict[str, Any]]:
    known = {each["base64"]: each for each in run.log.state.files}
    if is_file(value) and value["base64"] in known:
        return [known[value["base64"]]]
    handles = dict.fromkeys(each[0] for each in HANDLE.finditer(str(value))) if known else {}
    return [known[each] for each in handles if each in known]


def _describes_a_file(run: Run, value: Any) -> bool:
    return any(value in each.values() for each in run.log.state.files)


def _in_one_line(run: Run, values: list[events.ShownValue]) -> str:
    return "; ".join(_labelled(run, value) for value in values).replace("\n", "; ")


def _labelled(run: Run, value: events.ShownValue) -> str:
    text = (
        run.log.voice("from_file", value=value.value, name=value.source.name) if value.source else value.value
    )
    return run.log.voice("labelled", label=value.label, value=text)
