"""A call's arguments in human form, for a confirmation or a record of what was stored."""

from typing import Any

from handrail.dialogue import events
from handrail.routines.expressions import expressions_in, input_in
from handrail.routines.wants import WantCall
from handrail.runs.run import Run
from handrail.understanding.parameters import as_input, resolved


def confirmation(run: Run, want: WantCall, calls: list[dict[str, Any]]) -> events.Confirmation:
    voice = run.log.voice
    shown = [shown_values(run, want, arguments) for arguments in calls]
    if len(calls) == 1:
        lines = [_labelled(run, value).replace("\n", "\n  ") for value in shown[0]]
    else:
        lines = [f"{number}. {in_one_line(run, want, each)}" for number, each in enumerate(calls, 1)]
    corrected = [value.label for value in shown[0] if value.changed]
    lines += [voice("changed", labels=voice.listing(corrected))] if corrected else []
    lines += [voice("unused", quotes=voice.quotations(run.state.unused))] if run.state.unused else []
    return events.Confirmation(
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
        text=voice("confirm", title=run.step_name, values="\n".join(lines)),
        step=run.position.step_id,
        run=run.state.run,
    )


def in_one_line(run: Run, want: WantCall, arguments: dict[str, Any]) -> str:
    return "; ".join(_labelled(run, value) for value in shown_values(run, want, arguments)).replace(
        "\n", "; "
    )


def shown_values(run: Run, want: WantCall, arguments: dict[str, Any]) -> list[events.ShownValue]:
    voice, opened = run.log.voice, run.facts.open_arguments.get(run.position.step_id, {})
    shown, inputs = [], set()
    root = want.tool.schema
    fields = _fields(arguments, want.step.args or {}, {"properties": want.tool.parameters}, root)
    for parameter, (value, template, schema) in fields.items():
        name = input_in(template)
        if name and name in inputs:  # one day may be both the first and the last
            continue
        inputs.add(name)
        spec = run.routine.inputs[name] if name else as_input(parameter, schema, root)
        options = run.position.options.get(name or "", [])
        picked = [option.label for option in options if option.value in (value if spec.many else [value])]
        text = voice.listing(picked) or voice.value(value, spec, run.pack.manifest.currency)
        editable = spec.type != "group" and (name is not None or parameter in opened)
        label, changed = voice.label(name or parameter, spec), (name or parameter) in run.state.changed
        shown.append(
            events.ShownValue(label=label, value=text, editable=editable, changed=changed and run.state.shown)
        )
    return shown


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


def _fields(
    values: dict[str, Any], templates: dict[str, Any], schema: Any, root: dict[str, Any]
) -> dict[str, tuple[Any, Any, Any]]:
    """Each value with its template and schema. Many tools wrap their fields in one record, such as `data`."""
    schemas = resolved(schema, root).get("properties") or {}
    fields = {name: (value, templates.get(name), schemas.get(name)) for name, value in values.items()}
    records = [name for name in values if isinstance(templates.get(name), dict)]
    if len(records) == 1:
        value, template, inner_schema = fields[records[0]]
        inner = _fields(value, template, inner_schema, root) if isinstance(value, dict) else {}
        if inner and inner.keys().isdisjoint(fields):
            return {name: each for name, each in fields.items() if name not in records} | inner
    return fields


def _labelled(run: Run, value: events.ShownValue) -> str:
    return run.log.voice("labelled", label=value.label, value=value.value)
