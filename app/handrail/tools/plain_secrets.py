"""Finds the secrets that a connection's entry spells out, and moves them to the keyring."""

import itertools
import json
import re
from collections.abc import Callable
from typing import Any

from handrail.tools.secrets import CREDENTIAL, SecretStore

_SECRET_NAME = re.compile(
    r"(token|secret|passw(or)?d|passphrase|authorization|cookie|credentials?|(api|access|private)key"
    r"|(^|[-_])(key|pat|pass|auth))$",
    re.IGNORECASE,
)
_SCHEME = re.compile(r"(?:(?:bearer|basic|token) +)?", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"(://[^/@:\s]*:)([^/\s]+)(?=@)")
_ASSIGNMENT = re.compile(r"((?:^|[?&])([\w-]+)(?:=|: *))([^&#]+)")

_Swap = Callable[[str, str], str]
"""From a secret's label and value to the text that takes its place."""


def plain_secrets(entry: dict[str, Any]) -> list[str]:
    """Their labels, such as `API_TOKEN`."""
    labels: list[str] = []

    def note(label: str, value: str) -> str:
        labels.append(label)
        return value

    _swapped(entry, note)
    return labels


def move_secrets(
    connection: str, entry: dict[str, Any], store: SecretStore
) -> tuple[dict[str, Any], list[str]]:
    """The entry with references in their place, and their names. No stored secret is overwritten."""
    names: list[str] = []

    def move(label: str, value: str) -> str:
        stem = re.sub(r"[^\w-]", "-", f"{connection}-{label.lstrip('-')}")
        numbered = (f"{stem}-{number}" if number > 1 else stem for number in itertools.count(1))
        names.append(next(name for name in numbered if store.get(name) in (None, value)))
        store.set(names[-1], value)
        return f"${{keyring:{names[-1]}}}"

    return _swapped(entry, move), names


def without_secrets(entry: dict[str, Any]) -> dict[str, Any]:
    """As it may be shown."""
    return _swapped(entry, lambda *_: "***")


def keyring_names(entry: dict[str, Any]) -> list[str]:
    """The secrets that it refers to."""
    return list(dict.fromkeys(re.findall(r"\$\{keyring:([^}]+)\}", json.dumps(entry, ensure_ascii=False))))


def _swapped(entry: dict[str, Any], swap: _Swap) -> dict[str, Any]:
    result = dict(entry)
    for key in ("env", "headers", "oauth", "query"):
        if isinstance(entry.get(key), dict):
            is_api = "openapi" in entry and key in ("headers", "query")  # vendors call their keys anything
            result[key] = {label: _value(label, value, swap, is_api) for label, value in entry[key].items()}
    if isinstance(args := entry.get("args"), list):
        flags = [each if str(each).startswith("-") and "=" not in str(each) else "" for each in ["", *args]]
        result["args"] = [
            _value("" if own_flag else str(flag), value, swap)
            for flag, own_flag, value in zip(flags, flags[1:], args, strict=False)
        ]
    for key in entry.keys() & {"url", "openapi", "password"}:
        result[key] = entry[key] if entry[key] in ("x", "X") else _value(key, entry[key], swap)
    if "openapi" in entry and entry.get("user") and entry.get("password") in (None, "", "x", "X"):
        result["user"] = _value("key", entry["user"], swap)  # some APIs take their key as the user's name
    return result


def _value(label: str, value: Any, swap: _Swap, by_its_look: bool = False) -> Any:
    if not isinstance(value, str) or not value or "${" in value:
        return value
    if _SECRET_NAME.search(label) or (by_its_look and CREDENTIAL.fullmatch(value)):
        secret = _SCHEME.sub("", value, count=1)
        return value.removesuffix(secret) + swap(label, secret) if secret else value
    value = _URL_PASSWORD.sub(lambda found: found[1] + swap("password", found[2]), value)
    return _ASSIGNMENT.sub(
        lambda found: (
            found[1] + _value(found[2], found[3], swap) if _SECRET_NAME.search(found[2]) else found[0]
        ),
        value,
    )
