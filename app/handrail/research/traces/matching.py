"""Where an argument's value occurs: in the user's words, or in a result."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from handrail.authoring.drafting.fields import CEL_WORDS
from handrail.language.dates import find_dates
from handrail.language.names import spelled_out
from handrail.language.words import keywords
from handrail.routines.facts import Path
from handrail.routines.functions import as_text

_FIELD_NAME = re.compile(r"(?!.*\d\d)(?!.* [A-Z])[\w -]{1,60}")
"""A key such as `E1042` or `Sam Lee` is one trace's data, and no name for a routine to use."""
_COMMON_NUMBERS = 100


def same(one: Any, other: Any) -> bool:
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def is_telling(value: Any) -> bool:
    """Whether meeting it twice is unlikely to be chance."""
    if isinstance(value, int | float):
        return abs(value) > _COMMON_NUMBERS or value != int(value)
    if isinstance(value, str):
        return len(value.encode()) > 2
    return bool(value)


def kinship(parameter: str, path: Path) -> int:
    """How many words a parameter's name shares with the way to a value. The last key counts double."""
    names = [str(key) for key in path if not isinstance(key, int)]
    wanted = _name_words(parameter)
    return len(wanted & _name_words(" ".join(names))) + len(wanted & _name_words(" ".join(names[-1:])))


def _name_words(name: str) -> set[str]:
    return keywords(spelled_out(name)) or {name.lower()}


def as_day(value: Any) -> date | None:
    with suppress(ValueError):
        if isinstance(value, str) and re.fullmatch(r"[12]\d{3}-\d\d-\d\d", value):
            return date.fromisoformat(value)
    return None


def spelling_in(text: str, value: Any) -> str | None:
    """The value as the text has it, unless it is only a part of a longer word or number there."""
    if value is None or isinstance(value, bool | list | dict) or not (plain := as_text(value).strip()):
        return None
    if plain.lower() in text.lower().replace(",", "") or plain.lower() in text.lower():
        wanted = re.escape(plain) if isinstance(value, str) else _number_pattern(plain)
        found = re.search(rf"(?<![a-z0-9])(?<!\d[.,]){wanted}(?![a-z0-9]|[.,]\d)", text, re.IGNORECASE)
        if found:
            return found[0]
    if day := as_day(value):
        for mention in find_dates(text, day - timedelta(1), "en_US"):
            if mention.value == day:
                return text[mention.start : mention.end]
    return None


def _number_pattern(plain: str) -> str:
    return ",?".join(map(re.escape, plain)) + ("0*" if "." in plain else r"(?:\.0+)?")


def is_in(text: str, value: Any) -> bool:
    if isinstance(value, list | dict):
        parts = list(value.values() if isinstance(value, dict) else value)
        return bool(parts) and all(is_in(text, part) for part in parts)
    return spelling_in(text, value) is not None


def places(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """The value and everything in it."""
    yield path, value
    if isinstance(value, list | dict):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(inner, (*path, key))


def at(value: Any, path: Path) -> Any:
    for key in path:
        if not isinstance(value, dict) or key not in value:
            return None
        value = value[key]
    return value


def is_field_name(key: str | int) -> bool:
    return isinstance(key, str) and _FIELD_NAME.fullmatch(key) is not None


def selector(key: str | int) -> str:
    """A field's name as CEL writes it after its owner."""
    name = str(key)
    return f".{name}" if name.isascii() and name.isidentifier() and name not in CEL_WORDS else f'["{name}"]'
