"""What a locale decides about written dates and numbers."""

import re
from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol, get_group_symbol


@dataclass(frozen=True)
class Conventions:
    day_first: bool
    year_first: bool
    decimal_mark: str
    groups_with_space: bool
    territory: str


@lru_cache(maxsize=16)
def conventions(locale: str) -> Conventions:
    """The conventions of a locale such as "en_GB" or "de-DE". An unknown one reads as British English."""
    try:
        known = Locale.parse(locale.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        known = Locale("en", "GB")
    order = re.sub("[^dMy]", "", known.date_formats["short"].pattern)
    return Conventions(
        day_first=order.find("d") < order.find("M"),
        year_first=order.startswith("y"),
        decimal_mark=get_decimal_symbol(known),
        groups_with_space=get_group_symbol(known).isspace(),
        territory=known.territory or "",
    )
