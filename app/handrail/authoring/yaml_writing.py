"""Writes a routine as the YAML that a person would: blocks, short lists on one line, and few quotes."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from textwrap import wrap
from typing import Any

_WIDTH = 110
_ALWAYS_BLOCKS = {"examples", "inputs", "steps", "branches", "on_error", "tests"}
_PLAIN = re.compile(r"[^\W\d][^#{}\[\]]*(?<![\s:])")
_NOT_TEXT = {"null", "true", "false", "yes", "no", "on", "off"}


class Noted(dict[str, Any]):
    """A list entry with `# TODO` comments above it."""

    def __init__(self, data: Mapping[str, Any], notes: Iterable[str] = ()) -> None:
        super().__init__(data)
        self.notes = list(notes)


def routine_yaml(data: Mapping[str, Any]) -> str:
    """Reading the text back gives `data` again. Templates are written as they are."""
    return "\n".join(entry_lines(data, "")) + "\n"


def entry_lines(data: Mapping[Any, Any], indent: str) -> Iterator[str]:
    for key, value in data.items():
        lead = f"{indent}{_flow(key, nested=False)}:"
        line = f"{lead} {_flow(value, nested=False)}"
        if isinstance(value, str) and _suits_a_block(value):
            yield f"{lead} |-"
            yield from (f"{indent}  {part}" for part in value.split("\n"))
        elif not _is_collection(value) or (key not in _ALWAYS_BLOCKS and _fits(value, line)):
            yield line
        else:
            yield lead
            yield from (entry_lines if isinstance(value, Mapping) else item_lines)(value, indent + "  ")


def item_lines(items: Iterable[Any], indent: str) -> Iterator[str]:
    for item in items:
        yield from _comments(item, indent)
        if isinstance(item, Mapping) and item:
            first, *rest = entry_lines(item, indent + "  ")
            yield f"{indent}- {first.lstrip(' ')}"
            yield from rest
        else:
            yield f"{indent}- {_flow(item, nested=False)}"


def _comments(value: Any, indent: str) -> Iterator[str]:
    for note in value.notes if isinstance(value, Noted) else ():
        shown = "".join(each if each.isprintable() else " " for each in note)
        yield from wrap(
            shown, _WIDTH, initial_indent=f"{indent}# TODO ", subsequent_indent=f"{indent}#      "
        )


def _is_collection(value: Any) -> bool:
    return isinstance(value, Mapping | list | tuple) and bool(value)


def _fits(value: Any, line: str) -> bool:
    members = value.values() if isinstance(value, Mapping) else value
    return len(line) <= _WIDTH and not any(isinstance(each, Mapping) for each in members)


def _suits_a_block(text: str) -> bool:
    lines = text.split("\n")
    return len(lines) > 1 and all(line and line == line.strip() and line.isprintable() for line in lines)


def _flow(value: Any, *, nested: bool = True) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if value is None or isinstance(value, int):
        return json.dumps(value)
    if isinstance(value, float):
        return format(Decimal(repr(value)), "f")
    text = str(value)
    plain = (
        _PLAIN.fullmatch(text) and text.isprintable() and ": " not in text and text.lower() not in _NOT_TEXT
    )
    if plain and not (nested and re.search("[,:?]", text)):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in quoted)
