"""The names of tools and fields, as words."""

import re

from handrail.language.words import keywords, stem

_JOINT = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z]{2})(?=\d)")
KEY_WORDS = frozenset(["id", "no", "nr", "num", "number", "code", "ref", "reference", "key", "uuid"])
_NOT_KEYS = keywords("phone mobile fax post postal zip serial extension currency")


def spelled_out(name: str) -> str:
    """`getLeave_balance` as "get Leave balance"."""
    return _JOINT.sub(" ", name).strip()


def parts_of(name: str) -> list[str]:
    return spelled_out(name).lower().split()


def entity_of(field: str) -> str:
    """What a field refers to: the last word before `id`, `code` and the like."""
    return next((stem(part) for part in reversed(parts_of(field)) if part not in {*KEY_WORDS, "name"}), "")


def is_key(field: str) -> bool:
    parts = parts_of(field)
    return bool(parts) and parts[-1] in KEY_WORDS and entity_of(field) not in _NOT_KEYS


def is_title(field: str) -> bool:
    """Whether it says what its record is called."""
    parts = parts_of(field)
    return parts == ["title"] or parts[-1:] in (["name"], ["nm"], ["姓名"], ["名称"])
