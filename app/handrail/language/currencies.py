"""The signs and words for money, and the ISO codes that each can mean."""

import re
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name

from handrail.language.en import currencies as en
from handrail.language.zh import currencies as zh

_SIGNS = {
    "$": f"{en.DOLLARS} MXN",
    "us$": "USD",
    "c$|ca$": "CAD",
    "a$|au$": "AUD",
    "nz$": "NZD",
    "s$": "SGD",
    "hk$": "HKD",
    "nt$": "TWD",
    "r$": "BRL",
    "£": "GBP",
    "€": "EUR",
    "¥": "CNY JPY",
    "₹|rs|rs.": "INR",
    "₩": "KRW",
    "₽": "RUB",
    "₺": "TRY",
    "₪": "ILS",
    "₱": "PHP",
    "฿": "THB",
    "₫": "VND",
    "₦": "NGN",
    "rmb": "CNY",
}
_WORDS = en.WORDS | zh.WORDS
# Codes that are also everyday words (TRY, ALL, MAD, COP, PHP) are left out.
_CODES = (
    "usd|cad|aud|nzd|sgd|hkd|twd|gbp|eur|cny|jpy|inr|chf|mxn|brl|sek|nok|dkk|isk|pln|czk|huf|krw|thb|myr|idr"
    "|vnd|zar|ngn|kes|egp|aed|sar|qar|ils|pkr|lkr|bdt|ars|clp|uah"
)

CURRENCIES = {
    name: frozenset(codes.split())
    for names, codes in (_SIGNS | _WORDS | en.HUNDREDTHS).items()
    for name in names.split("|")
} | {code: frozenset({code.upper()}) for code in _CODES.split("|")}


def _any_of(*groups: str) -> str:
    names = sorted("|".join(groups).split("|"), key=len, reverse=True)
    return "|".join(re.escape(name) + ("(?![a-z])" if "a" <= name[-1] <= "z" else "") for name in names)


CURRENCY_BEFORE = rf"(?:(?<![a-z])(?:{_any_of(*_SIGNS, _CODES, zh.ALSO_BEFORE_NUMBER)})|[$£€¥])"
CURRENCY_AFTER = rf"(?:{_any_of(*_SIGNS, *_WORDS, _CODES)})"
HUNDREDTH = rf"(?:{_any_of(*en.HUNDREDTHS)})"


@cache
def full_names() -> dict[str, frozenset[str]]:
    """Names that can only mean one currency in use today, such as "mexican pesos" and 泰铢."""
    territories = get_global("territory_currencies").values()
    codes = {code for used in territories for code, _, until, is_tender in used if is_tender and not until}
    english, chinese = Locale("en"), Locale("zh")
    names = {
        name.lower(): frozenset({code})
        for code in codes
        for name in (
            *(get_currency_name(code, count, english) for count in (1, 2)),
            chinese.currencies.get(code, ""),
        )
        if " " in name or not name.isascii()
    }
    return names | {name: codes for name, codes in CURRENCIES.items() if " " in name}


@cache
def full_name_pattern() -> str:
    return _any_of(*full_names())
