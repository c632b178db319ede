"""A receipt's total, currency, day and merchant, and where they are printed. The unclear are left out."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from babel.dates import get_date_format, get_month_names

from handrail.language.folding import plain_forms
from handrail.receipts.printed import Box, Row
from handrail.receipts.totals import amounts_in, total_in

_SIGNS = {
    **{"RM": "MYR", "€": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW", "RMB": "CNY", "元": "CNY", "円": "JPY"},
    **{
        "US$": "USD",
        "S$": "SGD",
        "A$": "AUD",
        "C$": "CAD",
        "HK$": "HKD",
        "NZ$": "NZD",
        "Rp": "IDR",
        "zł": "PLN",
    },
}
_CODES = {*_SIGNS.values(), *"CHF SEK NOK DKK CZK THB AED ZAR BRL MXN TWD PHP".split()}  # noqa: SIM905
_SHARED_SIGNS = {"$": ("USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN", "TWD"), "¥": ("CNY", "JPY")}
_CURRENCY = re.compile(
    "|".join(
        rf"(?<![A-Za-z]){re.escape(each)}(?![A-Za-z])" if each.isascii() else re.escape(each)
        for each in (*_SIGNS, *sorted(_CODES), *_SHARED_SIGNS)
    )
)
_MONTHS = {
    name.lower()[:3]: number
    for language in ("de", "es", "en")
    for number, name in get_month_names("wide", locale=language).items()
}
_YEAR = r"(?P<year>20\d\d|\d\d(?![\d:]))"
_DATES = [
    re.compile(each)
    for each in (
        r"(?<!\d)(?P<year>20\d\d) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)",
        rf"(?<![\d/.-])(?P<one>\d\d?)(?P<mark>[-/.])(?P<two>\d\d?)(?P=mark){_YEAR}",
        rf"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th)?[-/. ]*(?P<month>[^\W\d]{{3,9}})[-/.,' ]*{_YEAR}",
        rf"(?P<month>[^\W\d]{{3,9}})\.? ?(?P<day>\d\d?)(?:st|nd|rd|th)?[,' ]+{_YEAR}",
    )
]
_ANOTHER_DAY = re.compile(r"due|expir|valid|until|before|return|deliver|arriv|check.?in|有效", re.IGNORECASE)
_ITS_DAY = re.compile(r"date|datum|\d:\d\d|日期|时间", re.IGNORECASE)
_A_FIRM = re.compile(
    r"\b(?:sdn|bhd|s/b|ltd|limited|inc|llc|plc|gmbh|sarl|pte|pty|enterprise|trading)\b|公司", re.IGNORECASE
)
_NO_NAME = re.compile(
    r"invoice|receipt|welcome|thank|copy|\bbill\b|^no\W*\d|\btel\b|date|www|@|rechnung|发票|小票|欢迎|\d{4}",
    re.IGNORECASE,
)
_A_PARTY = re.compile(r"名\s*称\s*:\s*(\S{2,})")
_TOP_ROWS = 7


@dataclass(frozen=True)
class Found:
    value: str | float
    page: int
    box: Box


@dataclass(frozen=True)
class Details:
    found: dict[str, Found]
    """Under `total`, `currency`, `date` and `merchant`."""
    currencies: tuple[str, ...] = ()
    """Those that its sign may stand for. Empty when it shows none."""
    sign: str = ""


def details_in(rows: list[Row], today: date, locale: str) -> Details:
    total = total_in(rows)
    sign, signed = _sign(rows, total[1] if total else None)
    currencies = _SHARED_SIGNS.get(sign) or ((_SIGNS.get(sign, sign),) if sign else ())
    pattern = get_date_format("short", locale).pattern
    by_habit = pattern.find("M") < pattern.find("d") and not pattern.startswith("y")
    month_first = currencies == ("USD",) or (by_habit and (not currencies or "USD" in currencies))
    is_order_known = by_habit or sign != "$"
    found: dict[str, tuple[str | float, Row] | None] = {
        "total": total and (float(total[0]), Row(total[1].pieces[-1:])),
        "currency": (sign, signed) if signed else None,
        "date": _day(rows, today, month_first if is_order_known else None),
        "merchant": _merchant(rows),
    }
    placed = {name: Found(each[0], each[1].page, each[1].box) for name, each in found.items() if each}
    return Details(placed, currencies, sign)


def _sign(rows: list[Row], total: Row | None) -> tuple[str, Row | None]:
    """The total's own, else the commonest. A sign of one currency says more than `$` does."""
    priced = [row for row in rows if amounts_in(row.text) or re.search(r"\(\w+\)|(?i:currency)", row.text)]
    signs = [(sign, row) for row in priced for sign in _CURRENCY.findall(plain_forms(row.text))]
    counts = Counter(sign for sign, _ in signs)
    return max(
        signs,
        key=lambda each: (each[0] not in _SHARED_SIGNS, each[1] == total, counts[each[0]]),
        default=("", None),
    )


def _day(rows: list[Row], today: date, month_first: bool | None) -> tuple[str, Row] | None:
    scores, places = Counter[date](), dict[date, Row]()
    for row in (row for row in rows if not _ANOTHER_DAY.search(row.text)):
        for day in _days_in(plain_forms(row.text), today, month_first):
            scores[day] = max(scores[day], 1 + bool(_ITS_DAY.search(row.text)))
            places.setdefault(day, row)
    best = [day for day in scores if scores[day] == max(scores.values())]
    return (best[0].isoformat(), places[best[0]]) if len(best) == 1 else None


def _days_in(text: str, today: date, month_first: bool | None) -> Iterator[date]:
    """Both readings of 03/04, where nothing says which is meant."""
    for found in (each.groupdict() for pattern in _DATES for each in pattern.finditer(text)):
        if "one" in found:
            orders = [(found["one"], found["two"]), (found["two"], found["one"])]
            orders = orders if month_first and found["mark"] != "." else orders[::-1]
        else:
            orders = [(str(_MONTHS.get(found["month"].lower()[:3], found["month"])), found["day"])]
        readings = []
        for month, day in orders:
            with suppress(ValueError):
                readings.append(date(2000 + int(found["year"]) % 100, int(month), int(day)))
        past = [each for each in readings if each <= today]
        yield from past if month_first is None else past[:1]


def _merchant(rows: list[Row]) -> tuple[str, Row] | None:
    # A Chinese tax invoice names the buyer, and then the seller.
    if parties := [(name, row) for row in rows for name in _A_PARTY.findall(plain_forms(row.text))]:
        return parties[-1]
    top = [
        (re.sub(r"\s*\([^)]*\d{4}.*", "", piece.text), piece)
        for row in rows[:_TOP_ROWS]
        for piece in row.pieces
        if piece.confidence > 0.85 and not amounts_in(row.text)
    ]
    named = [
        each for each in top if len(re.findall(r"[^\W\d]", each[0])) > 2 and not _NO_NAME.search(each[0])
    ]
    firms = [
        each for each in named if _A_FIRM.search(each[0]) and len(_A_FIRM.sub("", each[0]).strip(". ")) > 2
    ]
    largest = max((piece.height for _, piece in named[:3]), default=0)
    chosen = firms or [each for each in named[:3] if each[1].height > 0.8 * largest]
    return next(((name, Row((piece,))) for name, piece in chosen), None)
