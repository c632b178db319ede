"""Compares a value written in a test with a real one."""

from typing import Any


def contains(text: str, part: str) -> bool:
    return " ".join(part.casefold().split()) in " ".join(text.casefold().split())


def matches(expected: Any, actual: Any) -> bool:
    if isinstance(expected, dict) and list(expected) == ["contains"] and not isinstance(actual, dict):
        return actual is not None and contains(str(actual), str(expected["contains"]))
    if isinstance(expected, dict):
        same_keys = isinstance(actual, dict) and expected.keys() == actual.keys()
        return same_keys and all(matches(value, actual[key]) for key, value in expected.items())
    if isinstance(expected, list):
        same_length = isinstance(actual, list) and len(expected) == len(actual)
        return same_length and all(map(matches, expected, actual))
    return isinstance(expected, bool) == isinstance(actual, bool) and bool(expected == actual)
