"""The signs and words for money, and the ISO codes that each can mean."""

import re
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name

_DOLLARS = "USD CAD AUD NZD SGD HKD TWD"
_SIGNS = {
    "$": f"{_DOLLARS} MXN",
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
    "rmb|人民币": "CNY",
}
_WORDS = {
    "dollar|dollars|buck|bucks": _DOLLARS,
    "us dollar|us dollars|american dollars|美元|美金|美刀|刀": "USD",
    "canadian dollars|加元|加币": "CAD",
    "australian dollars|aussie dollars|澳元|澳币": "AUD",
    "new zealand dollars|纽币": "NZD",
    "singapore dollars|新加坡元|新币": "SGD",
    "hong kong dollars|hk dollars|港元|港币": "HKD",
    "台币|新台币": "TWD",
    "pound|pounds|quid|sterling|pounds sterling|british pounds|英镑|镑": "GBP",
    "euro|euros|欧元|欧": "EUR",
    "yuan|renminbi|kuai|元|块|块钱|元人民币": "CNY",
    "yen|japanese yen|日元|日币|円": "JPY",
    "rupee|rupees|卢比": "INR PKR LKR NPR",
    "franc|francs|swiss francs|法郎|瑞士法郎|瑞郎": "CHF",
    "peso|pesos|比索": "MXN PHP ARS CLP COP",
    "kr|krona|kronor|krone|kroner|克朗": "SEK NOK DKK ISK",
    "won|韩元|韩币": "KRW",
    "zloty|zlotys|zł": "PLN",
    "baht|泰铢": "THB",
    "rand": "ZAR",
    "reais": "BRL",
    "ringgit": "MYR",
    "rupiah": "IDR",
    "naira": "NGN",
    "lira": "TRY",
    "shekels": "ILS",
    "dirham|dirhams": "AED MAD",
    "riyal|riyals": "SAR QAR",
    "rouble|roubles|ruble|rubles|卢布": "RUB",
}
_HUNDREDTHS = {"cent|cents|¢": f"{_DOLLARS} EUR", "p|pence": "GBP"}
# Codes that are also everyday words (TRY, ALL, MAD, COP, PHP) are left out.
_CODES = (
    "usd|cad|aud|nzd|sgd|hkd|twd|gbp|eur|cny|jpy|inr|chf|mxn|brl|sek|nok|dkk|isk|pln|czk|huf|krw|thb|myr|idr"
    "|vnd|zar|ngn|kes|egp|aed|sar|qar|ils|pkr|lkr|bdt|ars|clp|uah"
)

CURRENCIES = {
    name: frozenset(codes.split())
    for names, codes in (_SIGNS | _WORDS | _HUNDREDTHS).items()
    for name in names.split("|")
} | {code: frozenset({code.upper()}) for code in _CODES.split("|")}


def _any_of(*groups: str) -> str:
    names = sorted("|".join(groups).split("|"), key=len, reverse=True)
    return "|".join(re.escape(name) + ("(?![a-z])" if "a" <= name[-1] <= "z" else "") for name in names)


CURRENCY_BEFORE = rf"(?:(?<![a-z])(?:{_any_of(*_SIGNS, _CODES, '美元|美金|欧元|英镑|港币|日元')})|[$£€¥])"
CURRENCY_AFTER = rf"(?:{_any_of(*_SIGNS, *_WORDS, _CODES)})"
HUNDREDTH = rf"(?:{_any_of(*_HUNDREDTHS)})"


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
