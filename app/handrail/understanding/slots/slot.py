"""A tool's schema as a flat list of the values to look for."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Literal

from handrail.language.names import spelled_out
from handrail.language.words import keywords, words
from handrail.understanding.parameters import resolved

Kind = Literal["choice", "boolean", "integer", "number", "date", "month", "code", "text", "record", "other"]

_MAX_DEPTH = 4
_MAX_SLOTS = 60
_MAX_DESCRIPTION = 600
_DAY_LAYOUT = re.compile(
    r"\b(?:yyyy([-/.]?)mm\1dd|mm([-/.])dd\2yyyy|dd([-/.])mm\3yyyy"
    r"|month dd?,? yyyy|dd? month,? yyyy)(?![a-z])",
    re.IGNORECASE | re.ASCII,
)
_MONTH_LAYOUT = re.compile(r"\b(?:yyyy[-/]?mm|mm[-/]yyyy)\b", re.IGNORECASE | re.ASCII)
_DATED_EXAMPLE = re.compile(r"(?<![\w-])20\d\d-(?:0[1-9]|1[0-2])(-[0-3]\d)?(?![\w-]| ?\d| to)", re.ASCII)
_ANSWERS = (("no", "yes"), ("false", "true"), ("否", "是"))
_EMAIL = r"^[^@\s]+@[^@\s]+\.\w+$"


@dataclass(frozen=True, eq=False)
class Slot:
    path: tuple[str, ...]
    schema: dict[str, Any]
    """Of one value, with references followed."""
    description: str
    required: bool
    """It and every object around it."""
    depth: int = 0
    """1 for a list of such values, 2 for a list of lists."""

    @cached_property
    def label(self) -> str:
        return spelled_out(self.path[-1]).lower()

    @cached_property
    def name_words(self) -> set[str]:
        return keywords(self.label)

    @cached_property
    def own_words(self) -> set[str]:
        return keywords(*map(spelled_out, self.path), self.description)

    @cached_property
    def options(self) -> list[Any]:
        listed = self.schema.get("enum") or [self.schema.get("const")]
        if not isinstance(listed, list):
            return []
        return [each for each in listed if isinstance(each, str | int | float)]

    @cached_property
    def answers(self) -> tuple[Any, Any]:
        """How it spells no and yes."""
        spelled = {str(option).lower(): option for option in self.options}
        pairs = (pair for pair in _ANSWERS if spelled.keys() == set(pair))
        return next(((spelled[no], spelled[yes]) for no, yes in pairs), (False, True))

    @cached_property
    def pattern(self) -> str | None:
        if self.schema.get("format") == "email":
            return _EMAIL
        try:
            return str(re.compile(self.schema["pattern"]).pattern)
        except (KeyError, TypeError, re.error):
            return None

    @cached_property
    def day_layout(self) -> str | None:
        """The way of writing a day that its description asks for, such as `mm/dd/yyyy`."""
        layout = _DAY_LAYOUT.search(self.description.replace("month-day-year", "mm-dd-yyyy"))
        return layout[0].lower() if layout and self.schema.get("format") != "date" else None

    @cached_property
    def month_layout(self) -> str | None:
        layout = _MONTH_LAYOUT.search(self.description)
        return layout[0].lower() if layout else None

    @cached_property
    def kind(self) -> Kind:
        stated = _type_of(self.schema)
        if stated == "boolean" or self.answers != (False, True):
            return "boolean"
        if self.options:
            return "choice"
        if stated in ("integer", "number"):
            return "integer" if stated == "integer" else "number"
        if stated in ("object", "array"):
            return "record" if self.schema.get("properties") and self.depth == 1 else "other"
        return self._kind_of_text()

    @property
    def is_exclusion(self) -> bool:
        """It holds what is to be left out, so a value that is denied is the one it wants."""
        return self.is_named("exclude", "excluded", "excluding", "exclusions", "avoid", "without", "omit")

    def is_named(self, *names: str) -> bool:
        """Whether one of these is a word of its name."""
        return any(word.text in names for word in words(self.label)) or any(
            name in self.label for name in names if not name.isascii()
        )

    def fits_pattern(self, text: str) -> bool:
        return self.pattern is None or re.search(self.pattern, text) is not None

    def _kind_of_text(self) -> Kind:
        if self.schema.get("format") in ("date", "date-time") or self.day_layout:
            return "date"
        if self.pattern and not any(map(self.fits_pattern, ("word", "Word", "some plain words"))):
            days = self.fits_pattern("2027-03-03") and not self.fits_pattern("1234-56")
            months = self.fits_pattern("2027-03") and not self.fits_pattern("1234-567")
            return "date" if days and self._is_dated else "month" if months and self._is_dated else "code"
        if example := _DATED_EXAMPLE.search(self.description):
            return "date" if example[1] else "month"
        if self.month_layout or (self.label == "month" and not self.description):
            return "month"
        return "date" if self.is_named("date", "日期") and not self.is_named("range", "format") else "text"

    @property
    def _is_dated(self) -> bool:
        """Whether its pattern is that of a day or a month rather than of any digits and dashes."""
        return bool(re.search(r"\{4\}\)?-", self.pattern or "")) and not self.is_named("id", "number", "code")


def slots_of(schema: dict[str, Any], root: dict[str, Any], skip: Collection[str] = ()) -> list[Slot]:
    """`root` is the schema that references point into."""
    leaves = (slot for slot in _leaves(resolved(schema, root), root, (), True) if slot.path[0] not in skip)
    return list(islice(leaves, _MAX_SLOTS))


def _leaves(
    schema: dict[str, Any], root: dict[str, Any], path: tuple[str, ...], required: bool
) -> Iterator[Slot]:
    properties, names = schema.get("properties"), schema.get("required")
    for name, stated in properties.items() if isinstance(properties, dict) else ():
        outer = inner = resolved(stated, root)
        needed = required and isinstance(names, list) and name in names
        if outer.get("properties") and len(path) < _MAX_DEPTH:
            yield from _leaves(outer, root, (*path, name), needed)
            continue
        depth = 0
        while _type_of(inner) == "array" and depth < 2:
            inner, depth = resolved(inner.get("items"), root), depth + 1
        description = " ".join(str(outer.get("description") or inner.get("description") or "").split())
        yield Slot((*path, name), inner, description[:_MAX_DESCRIPTION], needed, depth)


def _type_of(schema: dict[str, Any]) -> Any:
    kind = schema.get("type")
    return next((each for each in kind if each != "null"), None) if isinstance(kind, list) else kind
