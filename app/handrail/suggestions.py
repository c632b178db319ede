"""Suggestions for mistyped names."""

from collections.abc import Iterable
from difflib import get_close_matches


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists them when there are few."""
    names = sorted(known)
    if close := get_close_matches(name, names, n=1):
        return f"Did you mean `{close[0]}`?"
    if 0 < len(names) <= 20:
        return "Choose from " + ", ".join(f"`{each}`" for each in names) + "."
    return "Check its spelling."
