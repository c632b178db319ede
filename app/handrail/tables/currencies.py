"""Which currency each amount of a table is in, so that different ones are never added or ranked together."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from babel.core import get_global

from handrail.errors import HandrailError
from handrail.language.names import spelled_out
from handrail.routines.cel_source import ExpressionError
from handrail.tables.cells import is_blank, number_in, text_in, unit_in
from handrail.tables.records import Record, column_names, flatten

_CURRENCY = re.compile(
    r"(.*?) ?(?:\b(?:currency|ccy|curr?|waers)(?: ?(?:iso|code|cd|id|name|symbol|ref|value))*"
    r"|币种|货币|币别)$"
)
_NOT_MONEY = re.compile(
    r"\b(?:count|quantity|qty|units|days?|nights|hours?|minutes|miles|km|distance|year|age|percent|pct|id|number"
    r"|rank|converted|home|reporting|functional)\b|数量|天数|次数"
)


def currency_column(amount: str, names: Iterable[str]) -> str | None:
    """The column that says what `amount` is in: `tax_currency` for `tax_amount`, else a plain `currency`."""
    words = _words(amount)
    if _NOT_MONEY.search(words) or _codes().intersection(words.upper().split()):
        return None
    owners = {name: set(found[1].split()) for name in names if (found := _CURRENCY.match(_words(name)))}
    own = set(words.split())
    return max(owners, key=lambda name: (owners[name] <= own, len(owners[name] & own)), default=None)


def currencies_in(amount: str, rows: Sequence[Record], currency: str | None) -> set[str]:
    """`currency` is the column that `currency_column` gave."""
    priced = (row for row in rows if number_in(row.get(amount)) is not None)
    return {_code(row.get(currency)) for row in priced} if currency else set()


def require_one_currency(amount: str, rows: Sequence[Record], currency: str | None) -> None:
    codes = currencies_in(amount, rows, currency)
    signs = {unit_in(row[amount]) for row in rows if number_in(row.get(amount)) is not None} - {""}
    if len(mixed := sorted(codes if len(codes) > 1 else signs)) > 1:
        advice = f"Group by `{currency}`, or filter" if len(codes) > 1 else "Filter"
        raise HandrailError(
            f"The column `{amount}` mixes {' and '.join(mixed[:5])}. {advice} to one of them first."
        )


def check_total(amount: str, rows: list[Any]) -> None:
    """For a `sum` in an expression."""
    flat = [flatten(row) for row in rows if isinstance(row, dict)]
    codes = sorted(currencies_in(amount, flat, currency_column(amount, column_names(flat))))
    if len(codes) > 1:
        raise ExpressionError(f"`{amount}` mixes {' and '.join(codes[:5])}; filter to one of them first")


def _code(cell: Any) -> str:
    return "no currency" if is_blank(cell) else text_in(cell).upper()


def _words(name: str) -> str:
    return spelled_out(str(name)).lower()


@cache
def _codes() -> frozenset[str]:
    """Those in use today, less the ones that are also words."""
    periods = (each for country in get_global("territory_currencies").values() for each in country)
    return frozenset(code for code, _, end, tender in periods if tender and not end) - {
        "ALL",
        "TOP",
        "TRY",
        "CUP",
    }
