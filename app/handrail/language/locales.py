"""What a locale decides about written dates and numbers."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError, localedata, parse_locale
from babel.numbers import get_decimal_symbol, get_group_symbol

_REGION = "@rg="


@dataclass(frozen=True)
class Conventions:
    day_first: bool
    year_first: bool
    decimal_mark: str
    groups_with_space: bool
    territory: str


def usable_locale(name: str) -> str:
    """A name that Babel and Qt take. Raises ValueError for an unknown language or region.

    Any language goes with any region, but the libraries know only some pairs. Another pair becomes a locale
    of its language with the region attached: `en_BR` is `en_001@rg=BR`.
    """
    name = name.partition(".")[0].replace("-", "_")
    with suppress(UnknownLocaleError):
        Locale.parse(name)
        return name
    language, region, script, *_ = parse_locale(name)
    if not (region and region in Locale("en").territories and localedata.exists(language)):
        raise ValueError(f"{name} is not a locale")
    worldwide = f"{language}_001"
    if localedata.exists(worldwide) and _of_region(region).day_first:
        return f"{worldwide}{_REGION}{region}"
    try:
        usual = Locale.parse("_".join(filter(None, [language, script, "ZZ"])))  # ZZ: its likeliest region
    except UnknownLocaleError as error:
        raise ValueError(error) from None
    return f"{usual}{_REGION}{region}"


@lru_cache(maxsize=16)
def conventions(locale: str) -> Conventions:
    """The conventions of a locale such as "en_GB" or "de-DE". An unknown one reads as British English."""
    try:
        name, _, region = usable_locale(locale).partition(_REGION)
    except ValueError:
        name, region = "en_GB", ""
    if region:
        return _of_region(region)
    known = Locale.parse(name)
    return _of(known, known.territory or "")


def _of_region(region: str) -> Conventions:
    """Those of the language that is most used there."""
    try:
        return _of(Locale.parse(f"und_{region}"), region)
    except (ValueError, UnknownLocaleError):
        return _of(Locale("en", "001"), region)


def _of(known: Locale, territory: str) -> Conventions:
    order = re.sub("[^dMy]", "", known.date_formats["short"].pattern)
    return Conventions(
        day_first=order.find("d") < order.find("M"),
        year_first=order.startswith("y"),
        decimal_mark=get_decimal_symbol(known),
        groups_with_space=get_group_symbol(known).isspace(),
        territory=territory,
    )
