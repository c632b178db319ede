"""Writes a run's calls, verdicts and approvals to the audit log, masked."""

import hashlib
import json
from collections.abc import Set
from typing import Any

from pydantic_core import to_json

from handrail.dialogue.parts import LARGE_BYTES
from handrail.documents.tool import DOCS
from handrail.exporting import MASK, is_named_in
from handrail.routines.functions import as_text
from handrail.routines.wants import WantCall
from handrail.runs.cards import sources
from handrail.runs.run import Run
from handrail.runs.sensitive import is_computed_from
from handrail.store.files import HANDLE, is_file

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
    run: Run, want: WantCall, arguments: dict[str, Any], names: set[str], values: Set[str]
) -> dict[str, Any]:
    passed_on = {
        name
        for name, used in sources(run, want, arguments).items()
        if any(path.partition(".")[0] in (*run.position.memory, "item") for path in used)
    }
    logged = {}
    for name, value in arguments.items():
        # Masking value by value is slow, and a digest of this much gives nothing away.
        if want.tool.name == DOCS.name:  # its query is the user's message
            logged[name] = _digest(as_text(value))
        elif not is_named_in(name, names) and len(text := to_json(value)) >= LARGE_BYTES:
            logged[name] = _digest(text.decode())
        else:
            logged[name] = _abridged(_masked({name: value}, names, values)[name], name in passed_on)
    return logged


def _sensitive(run: Run, want: WantCall) -> tuple[set[str], Set[str]]:
    """Field names to mask, and values to mask wherever they turn up."""
    found = run.tracker.sensitive
    names = set(found.names)
    for name, template in [("item", want.step.each), *(want.step.args or {}).items()]:
        names.update([name.lower()] if is_computed_from(template, names) else [])
    return names, found.values | {each["name"] for each in run.log.state.files}


def _masked(value: Any, names: set[str], values: Set[str]) -> Any:
    if is_file(value):
        return value["base64"]
    if isinstance(value, dict):
        return {
            k: MASK if is_named_in(str(k), names) else _masked(v, names, values) for k, v in value.items()
        }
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
    if HANDLE.fullmatch(str(value)):
        return value
    if not is_record and len(text) <= (_LONGEST_ID if from_result else _LONGEST_VALUE):
        return value
    return _digest(text)


def _digest(text: str) -> str:
    return (
        f"({len(text)} characters, SHA-256 {hashlib.sha256(text.encode(errors='replace')).hexdigest()[:16]})"
    )
