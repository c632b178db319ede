"""Keeps the files in a tool's answer, and offers each to the user."""

import mimetypes
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from handrail.dialogue import events
from handrail.errors import HandrailError
from handrail.runs.run import Run
from handrail.tools.attachments import Attachment

_DEEPEST = 4
_MOST_OFFERED = 20


def with_handles(run: Run, value: Any, beside: Sequence[dict[str, Any]]) -> tuple[Any, list[dict[str, Any]]]:
    """The result with a handle for each file's bytes; and its files, with those that came beside it."""
    files: list[dict[str, Any]] = []

    def kept(part: Any, depth: int) -> Any:
        if isinstance(part, dict) and isinstance(part.get("base64"), str) and (file := _stored(run, part)):
            files.append(file)
            return file | part | {"base64": file["base64"]}
        if not depth or not isinstance(part, dict | list):
            return part
        before = len(files)
        inner = [kept(each, depth - 1) for each in (part.values() if isinstance(part, dict) else part)]
        if len(files) == before:
            return part
        return dict(zip(part, inner, strict=True)) if isinstance(part, dict) else inner

    value = kept(value, _DEEPEST)
    kept(list(beside), 1)
    run.log.state.files += [each for each in files if each not in run.log.state.files]
    return value, files


def offer(run: Run, files: Sequence[dict[str, Any]]) -> None:
    """Once in a run, though a read may be repeated. A result on a barred topic offers none."""
    for file in files[: 0 if run.state.withheld else _MOST_OFFERED]:
        if file["base64"] not in run.state.offered_files:
            run.state.offered_files.add(file["base64"])
            run.log.emit(events.File(**run.log.shown_file(file).model_dump(), run=run.state.run))


def _stored(run: Run, record: dict[str, Any]) -> dict[str, Any] | None:
    with suppress(HandrailError):
        file = Attachment.of(record)
        suffix = "" if PurePath(file.name).suffix else mimetypes.guess_extension(file.media_type) or ""
        return run.log.files.keep(file.name + suffix, file.media_type, file.data) if file.data else None
    return None
