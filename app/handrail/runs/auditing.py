"""Writes a run's calls, verdicts and approvals to the audit log, masked."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from handrail.dialogue.parts import LARGE_BYTES
from handrail.documents.tool import DOCS
from handrail.exporting import MASK
from handrail.routines.expressions import expressions_in
from handrail.routines.functions import as_text
from handrail.routines.wants import WantCall
from handrail.runs.cards import sources
from handrail.runs.run import Run
from handrail.runs.sensitive import records_in, sensitive_inputs

_LONGEST_VALUE = 1000
_LONGEST_ID = 64


def audit(run: Run, want: WantCall, event: str, arguments: list[dict[str, Any]], **details: Any) -> None:
    with run.log.database.transaction():
        for entry in entries(run, want, arguments):
            run.log.audit.append({"event": event, **entry, **details})


def entries(run: Run, want: WantCall, arguments: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """What the log says of each of these calls, whatever the event."""
    manifest = run.pack.manifest
    names, values = _sensitive(run, want)
    common = {
        "user": run.workplace.user(run.pack)["id"],
        "conversation": run.log.state.id,
        "run": run.state.run,
        "pack": manifest.id,
        "version": manifest.version,
        "digest": run.pack.digest,
        "routine": run.routine.id,
        "step": run.position.step_id,
        "model": run.situation.executor.name,
        "tool": want.tool.name,
        "write": not want.tool.read_only,
    }
    return [{**common, "arguments": _for_the_log(run, want, each, names, values)} for each in arguments]


def _for_the_log(
    run: Run, want: WantCall, arguments: dict[str, Any], names: set[str], values: set[str]
) -> dict[str, Any]:
    passed_on = {
        name
        for name, used in sources(run, want, arguments).items()
        if any(path.partition(".")[0] in (*run.position.memory, "item") for path in used)
    }
    logged = {}
    for name, value in arguments.items():
        # Masking value by value is slow, and a digest of this much gives nothing away.
        if want.tool == DOCS:  # its query is the user's message
            logged[name] = _digest(as_text(value))
        elif name.lower() not in names and len(text := to_json(value)) >= LARGE_BYTES:
            logged[name] = _digest(text.decode())
        else:
            logged[name] = _abridged(_masked({name: value}, names, values)[name], name in passed_on)
    return logged


def _sensitive(run: Run, want: WantCall) -> tuple[set[str], set[str]]:
    """Field names to mask, and values to mask wherever they turn up."""
    names = {
        name.lower() for pack in (run.pack, *run.workplace.shelf.packs()) for name in pack.manifest.sensitive
    }
    names.update(sensitive_inputs(run.routine.inputs))
    if not names:
        return names, set()
    opened = [{name: each.value for name, each in step.items()} for step in run.facts.open_arguments.values()]
    held = [run.facts.inputs, run.position.inputs, opened, run.position.memory]
    fields = (
        item for record in records_in(held) for key, item in record.items() if str(key).lower() in names
    )
    values = {text for item in fields for text in _values_under(item)}
    # What was computed from a sensitive value is as telling as the value.
    computed = [pair for step in run.tracker.steps.values() for pair in getattr(step, "set", {}).items()]
    for name, template in [*computed, ("item", want.step.each), *(want.step.args or {}).items()]:
        paths = (reference.path for each in expressions_in(template) for reference in each.references)
        if any(names.intersection(map(str.lower, path)) for path in paths):
            names.add(name.lower())
    return names, values


def _values_under(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _values_under(item)
    elif value is not None and not isinstance(value, bool) and len(as_text(value)) > 2:
        yield as_text(value)


def _masked(value: Any, names: set[str], values: set[str]) -> Any:
    if isinstance(value, dict):
        return {k: MASK if str(k).lower() in names else _masked(v, names, values) for k, v in value.items()}
    if isinstance(value, list):
        return [_masked(item, names, values) for item in value]
    text = as_text(value)
    telling = text in values or (
        isinstance(value, str) and any(each in text for each in values if len(each) > 3)
    )
    return MASK if telling else value


def _abridged(value: Any, from_result: bool) -> Any:
    """The log holds no results: of those passed on to another tool, it keeps short values such as ids."""
    text = json.dumps(value, ensure_ascii=False)
    is_record = from_result and isinstance(value, list | dict)
    if not is_record and len(text) <= (_LONGEST_ID if from_result else _LONGEST_VALUE):
        return value
    return _digest(text)


def _digest(text: str) -> str:
    return (
        f"({len(text)} characters, SHA-256 {hashlib.sha256(text.encode(errors='replace')).hexdigest()[:16]})"
    )
