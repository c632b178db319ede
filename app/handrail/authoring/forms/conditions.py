"""A condition as lines of field, comparison and value, and back."""

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from handrail.authoring.forms.values import Value
from handrail.routines.cel_source import STRING

_FORMS = {
    "is": "{0} == {1}",
    "is_not": "{0} != {1}",
    "more": "{0} > {1}",
    "at_least": "{0} >= {1}",
    "less": "{0} < {1}",
    "at_most": "{0} <= {1}",
    "contains": "{0}.contains({1})",
    "includes": "{1} in {0}",
    "excludes": "!({1} in {0})",
}
_ORDERED = ("is", "is_not", "more", "at_least", "less", "at_most")
_BY_KIND = {
    **dict.fromkeys(("number", "date", "month", "time"), _ORDERED),
    "unknown": (*_ORDERED, "contains"),
    "text": ("is", "is_not", "contains"),
    "choice": ("is", "is_not"),
    "boolean": ("is",),
    "list": ("includes", "excludes"),
}
PRESENCE = ("given", "not_given")
_PATH = re.compile(r"[A-Za-z_]\w*(?:\.\w+)+", re.ASCII)


@dataclass(frozen=True)
class Comparison:
    field: Value
    how: str
    other: Any = None
    """A `Value`, or a literal."""

    @property
    def source(self) -> str:
        if self.how in PRESENCE:
            return self.field.guard if self.how == "given" else f"!({self.field.guard})"
        other = self.other
        written = other.source if isinstance(other, Value) else json.dumps(other, ensure_ascii=False)
        guards = [self.field.guard, other.guard if isinstance(other, Value) else ""]
        return " && ".join([*filter(None, guards), _FORMS[self.how].format(self.field.source, written)])


@dataclass(frozen=True)
class Condition:
    lines: tuple[Comparison, ...]
    any_of: bool = False

    @property
    def source(self) -> str:
        return (" || " if self.any_of else " && ").join(each.source for each in self.lines)


def comparisons_for(field: Value) -> tuple[str, ...]:
    return (*_BY_KIND.get(field.kind, ()), *(PRESENCE if field.guard else ()))


def read_condition(source: str, values: Sequence[Value]) -> Condition | None:
    """None unless the lines would be written back as the same condition."""
    known = {each.source: each for each in values}
    alternatives = [_split(each, "&&") for each in _split(source, "||")]
    lines: list[Comparison] = []
    for parts in alternatives:
        while parts:
            # A guarded line takes several parts, so the longest reading comes first.
            readings = ((n, _line(parts[:n], known)) for n in range(len(parts), 0, -1))
            length, line = next(((n, line) for n, line in readings if line), (0, None))
            if line is None:
                return None
            lines.append(line)
            parts = parts[length:]
    is_mixed = 1 < len(alternatives) < len(lines)
    return None if is_mixed else Condition(tuple(lines), len(alternatives) > 1)


def _line(parts: list[str], known: dict[str, Value]) -> Comparison | None:
    whole = " && ".join(parts)
    for how, form in _FORMS.items():
        pattern = re.escape(form).replace(r"\{0\}", "(?P<field>.+?)").replace(r"\{1\}", "(?P<other>.+)")
        if (found := re.fullmatch(pattern, parts[-1])) and (field := _value(found["field"], known)):
            with suppress(ValueError, SyntaxError):
                line = Comparison(field, how, _value(found["other"], known) or _constant(found["other"]))
                if how in comparisons_for(field) and _split(line.source, "&&")[:-1] == parts[:-1]:
                    return line
    tests = (Comparison(field, how) for field in known.values() if field.guard for how in PRESENCE)
    return next((each for each in tests if each.source == whole), None)


def _value(source: str, known: dict[str, Value]) -> Value | None:
    if source not in known and _PATH.fullmatch(source) and (owner := known.get(source.partition(".")[0])):
        return Value(source, f"{owner.label}: {source.partition('.')[2]}")
    return known.get(source)


def _constant(source: str) -> Any:
    value = source == "true" if source in ("true", "false") else ast.literal_eval(source)
    if not isinstance(value, str | int | float):
        raise ValueError(source)
    return value


def _split(source: str, joint: str) -> list[str]:
    """Outside brackets and quotes."""
    cuts, depth = [0], 0
    for token in re.finditer(rf"{STRING}|[()\[\]{{}}]|{re.escape(joint)}", source):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        cuts += token.span() if token[0] == joint and not depth else ()
    cuts.append(len(source))
    return [source[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
