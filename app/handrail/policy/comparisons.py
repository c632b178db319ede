"""`==`, `!=` and `in` for a rule's condition, where a difference of type is no plain "false"."""

import json
from decimal import Decimal, InvalidOperation
from typing import Any


def compare(left: Any, operator: str, right: Any) -> bool:
    """Text that spells a number or a truth value is read as one. Raises for any other mix of types."""
    if operator == "in" and not isinstance(right, list | dict):
        raise ValueError(f"`in` needs a list or a map, not {_shown(right)}")
    others = list(right) if operator == "in" else [right]
    verdicts = [_equal(left, other) for other in others]
    if verdicts and all(each is None for each in verdicts):
        raise ValueError(f"{_shown(left)} can't be compared with {_shown(others[0])}")
    return any(verdicts) != (operator == "!=")


def kind_of(value: Any) -> str:
    """As JSON Schema names it."""
    kinds = {bool: "boolean", int: "number", float: "number", str: "string", list: "array", dict: "object"}
    return kinds.get(type(value), "null" if value is None else type(value).__name__)


def _equal(left: Any, right: Any) -> bool | None:
    """None when they can't be compared."""
    if left is None or right is None or kind_of(left) == kind_of(right) not in ("array", "object"):
        return bool(left == right)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(compare, left, ["=="] * len(left), right))
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(compare(left[key], "==", right[key]) for key in left)
    text, other = (left, right) if isinstance(left, str) else (right, left)
    if not isinstance(text, str):
        return None
    if isinstance(other, bool):
        return {"true": other, "false": not other}.get(text.strip().lower())
    try:
        number = Decimal(text)
        return number == Decimal(repr(other)) if number.is_finite() else None
    except InvalidOperation:
        return None


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)[:40]
