"""YAML 1.2 and JSON files as plain data, with the line of every key."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NoReturn

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from handrail.packs.problems import BrokenPack, Problem
from handrail.routines.facts import Path

MAX_VALUES = 200_000
MAX_DEPTH = 64

_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?\d+", re.ASCII)
_DECIMAL = re.compile(r"[-+]?(\d+\.\d*|\.\d+|\d+)([eE][-+]?\d{1,2})?", re.ASCII)
_ODD_SPACE = re.compile(r"^[ -]*(\w+:)?[\xa0\u3000]", re.MULTILINE)
_FENCE = "this is a Markdown fence. Remove the ``` lines."
_TEXT_KEYS = {"version", "id"}
"""Keys whose `1.10` or `007` is a name, not a number."""


@dataclass
class Document:
    file: str
    data: Any = None
    lines: dict[Path, int] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)

    def problem(self, path: Path, message: str, *, warning: bool = False) -> Problem:
        known = (path[:length] for length in range(len(path), 0, -1) if path[:length] in self.lines)
        return Problem(self.file, self.lines.get(next(known, ()), 1), message, warning)


def read_document(file: str, text: str) -> Document:
    # A decomposed é looks the same, but a condition that holds one would never match.
    text = unicodedata.normalize("NFC", text)
    if not file.lower().endswith(".json"):
        return _Builder(file, text).build()
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BrokenPack([Problem(file, error.lineno, _json_mistake(error))]) from None
    except ValueError:
        raise BrokenPack([Problem(file, 1, "a number has too many digits. Put it in quotes.")]) from None
    except RecursionError:
        raise BrokenPack([Problem(file, 1, f"nested over {MAX_DEPTH} levels deep. Flatten it.")]) from None
    # JSON is YAML, apart from tabs; reading it so gives the lines and finds repeated keys.
    document = _Builder(file, text.replace("\t", " ")).build()
    document.data = data
    return document


def _json_mistake(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith("```"):
        return _FENCE
    if rest.startswith(("//", "/*", "#")):
        return "not valid JSON: it has no comments. Remove this one."
    if re.match(r",\s*[]}]", rest) or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "not valid JSON: a comma follows the last item. Remove it."
    return f"not valid JSON: {error.msg}. Check the commas, quotes and brackets here."


class _Builder:
    """Builds from parser events, where tags, repeated keys and the cost of aliases can still be seen."""

    def __init__(self, file: str, text: str) -> None:
        self.text = text
        self.text_lines = text.split("\n")
        self.document = Document(file)
        self.events: Iterator[Any] = iter(YAML(typ="safe", pure=True).parse(text))
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def build(self) -> Document:
        try:
            starts = 0
            for event in self.events:
                if isinstance(event, events.DocumentStartEvent):
                    starts += 1
                    first = next(self.events)
                    if starts == 1:
                        self.document.data = self.value(first, ())
                    elif getattr(first, "value", None) != "":
                        self.fail(event, "a second document starts here. Keep one to a file.")
        except YAMLError as error:
            raise BrokenPack([self.syntax_problem(error)]) from None
        return self.document

    def syntax_problem(self, error: YAMLError) -> Problem:
        if not isinstance(error, MarkedYAMLError):
            line = self.text.count("\n", 0, getattr(error, "position", 0)) + 1
            return Problem(self.document.file, line, "there is a control character here. Remove it.")
        unclosed = error.context_mark and re.search("quoted|flow|simple key", error.context or "")
        index = (error.context_mark if unclosed else error.problem_mark).line
        source = self.text_lines[min(index, len(self.text_lines) - 1)]
        if "\t" in source:
            message = "there is a tab here. Indent with spaces."
        elif odd := _ODD_SPACE.search(self.text):
            index = self.text.count("\n", 0, odd.end())
            message = "there is a no-break or full-width space here. Type a plain space instead."
        elif source.startswith("```"):
            message = _FENCE
        elif unclosed and "${" in source:
            message = 'not valid YAML. Inside `{…}` or `[…]`, put quotes around "${…}".'
        else:
            message = (
                f"not valid YAML: {error.problem}. Check the indentation, and quote text that holds `: `."
            )
        return Problem(self.document.file, index + 1, message)

    def fail(self, event: Any, message: str) -> NoReturn:
        raise BrokenPack([Problem(self.document.file, event.start_mark.line + 1, message)])

    def value(self, event: Any, path: Path) -> Any:
        self.document.lines.setdefault(path, event.start_mark.line + 1)
        before = self.count
        self.count += 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                self.fail(event, f"`*{event.anchor}` is not defined above. Quote text that starts with `*`.")
            value, size = self.anchors[event.anchor]
            self.count += size
            if self.count > MAX_VALUES:
                self.fail(event, f"aliases expand to over {MAX_VALUES} values. Use fewer.")
            return value
        if event.tag is not None:
            self.fail(
                event, "a YAML tag (`!…`) isn't allowed. Put quotes around a value that starts with `!`."
            )
        if len(path) > MAX_DEPTH:
            self.fail(event, f"nested over {MAX_DEPTH} levels deep. Flatten it.")
        if isinstance(event, events.ScalarEvent):
            value = self.scalar(event, path)
        elif isinstance(event, events.SequenceStartEvent):
            value = [
                self.value(item, (*path, i)) for i, item in enumerate(self.until(events.SequenceEndEvent))
            ]
        else:
            value = self.mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - before
        return value

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def mapping(self, path: Path) -> dict[Any, Any]:
        own: dict[Any, Any] = {}
        for event in self.until(events.MappingEndEvent):
            if not isinstance(event, events.ScalarEvent):
                self.fail(event, "a key must be plain text. Quote a value that starts with `{` or `[`.")
            key = self.scalar(event, ())
            if key in own:
                self.fail(event, f"`{key}` is there twice. Remove one.")
            self.document.lines[(*path, key)] = event.start_mark.line + 1
            own[key] = self.value(next(self.events), (*path, key))
        merged = own.pop("<<") if isinstance(own.get("<<"), dict) else {}
        return {**merged, **own}

    def scalar(self, event: Any, path: Path) -> Any:
        text: str = event.value
        self.count += len(text) // 50  # a long text that is repeated by aliases is a bomb too
        if event.style:
            return text
        rest = self.text_lines[min(event.end_mark.line, len(self.text_lines) - 1)][event.end_mark.column :]
        if re.match(r"\s*#.*\$\{", rest):
            message = "` #` starts a comment, so the `${…}` after it is lost. Put the whole text in quotes."
            self.document.warnings.append(Problem(self.document.file, event.end_mark.line + 1, message, True))
        if text.lower() in _CONSTANTS and text in (text.lower(), text.upper(), text.title()):
            return _CONSTANTS[text.lower()]
        if (len(path) == 1 and path[0] in _TEXT_KEYS) or re.fullmatch(r"0\d+", text):  # 0012 is a code
            return text
        with suppress(ValueError):  # too many digits for a number
            if _INTEGER.fullmatch(text):
                return int(text)
        return float(text) if _DECIMAL.fullmatch(text) and len(text) < 100 else text
