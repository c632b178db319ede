"""The functions that expressions may call, and how values are written as text."""

import json
import math
import operator
from collections.abc import Callable
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from handrail.instants import day_of
from handrail.routines.cel_source import ARITHMETIC, CHUNKS, FLATTEN, SIZE

PLACES = 9
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": operator.mod,
}


def tidy(value: Any) -> Any:
    """Numbers at any depth rounded to nine places, and whole ones as integers."""
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError("the result is not a finite number")
        rounded = round(value, PLACES)
        return int(rounded) if rounded.is_integer() and abs(rounded) < 2**53 else rounded
    if isinstance(value, list):
        return [tidy(item) for item in value]
    if isinstance(value, dict):
        return {key: tidy(item) for key, item in value.items()}
    if value is None or isinstance(value, str | int):
        return value
    return value.isoformat() if isinstance(value, date) else str(value)


def as_text(value: Any) -> str:
    value = tidy(value)
    if value is None:
        return ""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return format(Decimal(repr(value)), "f")
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        return ", ".join(as_text(item) for item in value)
    return json.dumps(value, ensure_ascii=False)


def exact(value: Any) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError(f"{json.dumps(value, ensure_ascii=False, default=str)[:60]} is not a number")
    return Decimal(repr(value))


def _plain(number: Decimal) -> int | float:
    return int(number) if number == number.to_integral_value() else float(number)


def _arithmetic(left: Any, *rest: Any) -> Any:
    if isinstance(left, str | list) and all(sign == "+" for sign in rest[::2]):
        for right in rest[1::2]:
            if type(right) is not type(left):
                raise ValueError("`+` joins text to text or a list to a list; use string(x) on a number")
            left = operator.add(left, right)
        return left
    if isinstance(left, date | timedelta):
        for sign, right in zip(rest[::2], rest[1::2], strict=True):
            left = _OPERATORS[sign](left, right)
        return left
    total = exact(left)
    for sign, right in zip(rest[::2], rest[1::2], strict=True):
        if sign in "/%" and right == 0:
            raise ValueError("division by zero")
        total = _OPERATORS[sign](total, exact(right))
    return _plain(total)


def _day(value: Any) -> date:
    try:
        return day_of(value)
    except (TypeError, ValueError, KeyError):
        raise ValueError(f"{as_text(value)[:60] or 'null'} is not a date") from None


def _listed(arguments: tuple[Any, ...]) -> list[Any]:
    return arguments[0] if len(arguments) == 1 and isinstance(arguments[0], list) else list(arguments)


def _round(value: Any, places: int = 0) -> int | float:
    # Half up on the decimal digits, as on a payslip: 2.675 gives 2.68.
    return _plain(exact(value).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


def _chunks(items: Any) -> list[list[Any]]:
    if not isinstance(items, list | dict):
        raise ValueError(f"{as_text(items)[:60] or 'null'} is not a list")
    items = list(items)
    size = max(32, math.isqrt(len(items)))
    return [items[start : start + size] for start in range(0, len(items), size)]


def _join(items: Any, separator: str = "") -> str:
    if not isinstance(items, list):
        raise ValueError("join takes a list, then the separator")
    return separator.join(as_text(item) for item in items)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    ARITHMETIC: _arithmetic,
    CHUNKS: _chunks,
    FLATTEN: lambda chunks: [item for chunk in chunks for item in chunk],
    SIZE: len,
    "add_days": lambda day, days: (_day(day) + timedelta(days=days)).isoformat(),
    "days_between": lambda first, last: (_day(last) - _day(first)).days,
    "join": _join,
    "lowerAscii": lambda text: text.lower(),
    "max": lambda *values: max(_listed(values)),
    "min": lambda *values: min(_listed(values)),
    "round": _round,
    "split": lambda text, separator: text.split(separator) if separator else list(text),
    "substring": lambda text, start, end=None: text[start:end],
    "sum": lambda *values: _plain(sum(map(exact, _listed(values)), Decimal(0))),
    "trim": lambda text: text.strip(),
    "upperAscii": lambda text: text.upper(),
}
DISPLAY_FUNCTIONS = frozenset({"date", "money", "month"})
"""These depend on the user's locale, so the caller supplies them."""
CEL_FUNCTIONS = frozenset(
    {
        "bytes",
        "contains",
        "double",
        "duration",
        "dyn",
        "endsWith",
        "int",
        "matches",
        "size",
        "startsWith",
        "string",
    }
    | {"timestamp", "type", "uint", "getDate", "getDayOfMonth", "getDayOfWeek", "getDayOfYear", "getFullYear"}
    | {"getHours", "getMinutes", "getMonth", "getSeconds"}
)
