"""What a cell holds, however it is written, and keys that make SQLite compare cells as people do."""

import json
import math
import re
from contextlib import suppress
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from handrail.instants import in_own_zone
from handrail.language.folding import plain_forms

EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
"""Wide enough to add any two floats without rounding."""

_PLACES = Decimal("1e-9")
_PLACEHOLDERS = frozenset(["", "-", "—", "n/a"])
# A leading zero marks a code, such as 00123.
_NUMBER = re.compile(
    r"(?P<minus>[-−+])?(?P<sign>[$£€¥])? ?(?P<digits>(?:0|[1-9]\d{0,2}(?:,\d{3}){1,20}|[1-9]\d{0,60})"
    r"(?:\.\d{1,60})?)(?P<unit> ?[%€元])?",
    re.ASCII,
)
_MOMENT = re.compile(
    r"(\d{4})(?:[-/]|年)(\d\d?)(?:月|(?:[-/]|月)(\d\d?)日?(?:[T ](\d\d:\d\d.*))?)?", re.ASCII
)
_COMPLEMENT = str.maketrans("0123456789", "9876543210")


def is_blank(cell: Any) -> bool:
    if isinstance(cell, str):
        return len(bare := cell.strip()) < 4 and bare.lower() in _PLACEHOLDERS
    return cell is None or cell in ([], {}) or (isinstance(cell, float) and not math.isfinite(cell))


def number_in(cell: Any) -> Decimal | None:
    if isinstance(cell, bool):
        return None
    if isinstance(cell, int):
        return Decimal(cell)
    if isinstance(cell, float):
        return Decimal(repr(cell)) if math.isfinite(cell) else None
    if isinstance(cell, str) and (match := _NUMBER.fullmatch(_plain(cell))):
        return Decimal(("-" if match["minus"] in ("-", "−") else "") + match["digits"].replace(",", ""))
    return None


def unit_in(cell: Any) -> str:
    """The currency or percent sign of a number written as text."""
    match = _NUMBER.fullmatch(_plain(cell)) if isinstance(cell, str) else None
    return (match["sign"] or match["unit"] or "").strip().replace("元", "¥") if match else ""


def as_json(number: Decimal) -> int | float:
    """Rounded to nine places, as in a routine's expressions."""
    if number != number.to_integral_value():
        number = number.quantize(_PLACES, context=EXACT)
    return int(number) if number == number.to_integral_value() else float(number)


def moment_in(cell: Any) -> tuple[datetime, str] | None:
    """A month, a day or a time written year first, and which of the three it is."""
    if isinstance(cell, str) and (match := _MOMENT.fullmatch(cell.strip())):
        year, month, day, time = match.groups()
        with suppress(ValueError):
            moment = datetime.fromisoformat(f"{year}-{month:0>2}-{day or 1:0>2}T{time or '00:00'}")
            return in_own_zone(moment), "time" if time else "day" if day else "month"
    return None


def text_in(cell: Any) -> str:
    """Without differences of case, width and spacing."""
    text = (
        cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False, sort_keys=True, default=str)
    )
    return " ".join(_plain(text).casefold().split())


def key(cell: Any, grain: str = "time") -> bytes | None:
    """Sorts as the cell does. The first byte tells numbers (1), dates (2) and text (3) apart.

    `grain` is how much of a date counts: its year, month or day in the user's zone, or the instant.
    """
    if is_blank(cell):
        return None
    if (number := number_in(cell)) is not None:
        return b"1" + _number_key(number).encode()
    if found := moment_in(cell):
        moment = found[0]
        if grain != "time":
            return b"2" + moment.isoformat()[: {"year": 4, "month": 7, "day": 10}[grain]].encode()
        with suppress(OverflowError, OSError, ValueError):
            moment = moment.astimezone(UTC).replace(tzinfo=None)  # with no zone, it is the user's
        return b"2" + moment.isoformat().encode()
    return b"3" + encoded(text_in(cell))


def encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")  # JSON can carry half a character


def _plain(text: str) -> str:
    return (text if text.isascii() else plain_forms(text)).strip()


def _number_key(number: Decimal) -> str:
    """SQLite's own numbers end at 64 bits, so the order is put into digits: sign, magnitude, figures."""
    if not number:
        return "1"
    figures = f"{number.adjusted() + 50_000:05}" + f"{number:e}".partition("e")[0].strip("-")
    figures = figures[:5] + figures[5:].replace(".", "").rstrip("0")
    return f"2{figures}" if number > 0 else f"0{figures.translate(_COMPLEMENT)}~"
