"""The records of a JSON array or of JSON Lines, each with its line. A bad one does not cost the others."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from handrail.errors import HandrailError
from handrail.text_files import decode_text

_BETWEEN = re.compile(r"[\s,\[\]\ufeff]*")
_FIRST_KEY = re.compile(r'\{\s*("\w+")')
_DECODER = json.JSONDecoder(strict=False)
_DEEPEST_INDENT = 8
_HOPELESS = 100
"""A file that begins with this many broken records is of another kind, and is not read to its end."""


@dataclass(frozen=True)
class Unreadable:
    cause: str


def read_records(path: Path) -> Iterator[tuple[int, Any]]:
    text, is_damaged = _text_of(path)
    position, counted, line, good, broken = 0, 0, 1, 0, 0
    record = None
    while (start := _past(_BETWEEN, text, position)) < len(text) and (good or broken < _HOPELESS):
        line += text.count("\n", counted, start)
        counted = start
        try:
            record, position = _DECODER.raw_decode(text, start)
            good += 1
        except (ValueError, RecursionError) as error:
            record, position = Unreadable(_cause(error)), _next_record(text, start)
            broken += 1
        if is_damaged and "\ufffd" in text[start:position]:
            record = Unreadable("the text is not UTF-8, or is cut short")
        yield line, record
    if isinstance(record, dict) and re.match(r"\s*\[", text) and "]" not in text[position:]:
        yield text.rstrip().count("\n") + 1, Unreadable("the file is cut short: its array is never closed")


def _text_of(path: Path) -> tuple[str, bool]:
    """Also whether some bytes were not text, and are now U+FFFD."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise HandrailError(f"{path}: can't be read ({error.strerror}). Give a file of traces.") from None
    try:
        return decode_text(data, str(path)), False
    except HandrailError:
        return data.decode(json.detect_encoding(data), "replace"), True


def _past(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def _cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"the JSON is broken or cut short (seen at line {error.lineno}, column {error.colno})"
    return "the JSON is nested too deeply" if isinstance(error, RecursionError) else "a number is too long"


def _next_record(text: str, start: int) -> int:
    """The next object that is indented no further than the bad one, or that opens with the same key."""
    column = start - text.rfind("\n", 0, start) - 1
    indent = min(column, _DEEPEST_INDENT) if text[start] == "{" else _DEEPEST_INDENT
    key = _FIRST_KEY.match(text, start)
    twin = rf"|\}},\s*(?=\{{\s*{key[1]})" if key else ""
    found = re.compile(rf"\n[ \t]{{0,{indent}}}(?=\[?\{{){twin}").search(text, start)
    return found.end() if found else len(text)
