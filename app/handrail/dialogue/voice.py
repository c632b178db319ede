"""The assistant's own phrases, and values written the way the user reads them."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, localcontext
from functools import cache
from typing import Any

from babel.dates import format_date, format_skeleton, format_time
from babel.numbers import format_currency, format_decimal
from ruamel.yaml import YAML

from handrail.instants import day_of, instant_in
from handrail.language.words import has_chinese
from handrail.memory.variables import preview
from handrail.paths import DATA_ROOT
from handrail.routines.format import Input, in_language
from handrail.routines.functions import as_text, exact
from handrail.store.files import is_file
from handrail.understanding.currencies import currency_among

_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_ISO_MINUTE = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d(?::00)?")
_LONGEST_LIST = 50
_LONGEST_TEXT = 8000


@cache
def _phrases(language: str) -> dict[str, str]:
    folder = DATA_ROOT / "resources" / "phrases"
    file = folder / f"{language}.yaml"
    return dict(YAML(typ="safe").load((file if file.exists() else folder / "en.yaml").read_text("utf-8")))


def humanise(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]+", " ", name).strip().lower()
    return spaced[:1].upper() + spaced[1:]


class Voice:
    def __init__(self, locale: str, language: str | None = None) -> None:
        own = locale.partition("_")[0]
        self.language = language or own
        self._locale = locale if self.language == own else self.language

    def __call__(self, key: str, /, *parts: Any, **values: Any) -> str:
        return _phrases(self.language)[key].format(*parts, **values)

    def text(self, text: str | dict[str, str] | None) -> str:
        return in_language(text, self.language).strip()

    def listing(self, items: list[str]) -> str:
        return self("separator").join(items)

    def quotations(self, quotes: list[str]) -> str:
        return self.listing([f"“{quote}”" for quote in quotes])

    def label(self, name: str, spec: Input | None) -> str:
        plain = humanise(name)
        usual = _phrases(self.language).get(f"label_{plain.lower().replace(' ', '_')}")
        return (spec and self.text(spec.label)) or usual or plain

    def choice(self, key: Any, aliases: list[str]) -> str:
        chinese = next((alias for alias in aliases if has_chinese(alias)), None)
        return chinese if chinese and self.language == "zh" else as_text(key).replace("_", " ")

    def display_functions(self, currency: str | None) -> dict[str, Callable[..., str]]:
        return {
            "money": lambda amount, code=currency: self._money(amount, code, rounded=True),
            "date": lambda day: format_date(day_of(day), "long", self._locale),
            "month": self._month,
        }

    def value(self, value: Any, spec: Input | None = None, currency: str | None = None) -> str:
        """In human form, fit to be approved: dates are spelled out and amounts are never rounded."""
        if isinstance(value, bool):
            return self("yes" if value else "no")
        if is_file(value) and "name" in value:
            return str(value["name"])
        if is_translated(value):
            return self.text(value)
        if isinstance(value, list) and len(value) <= _LONGEST_LIST:
            items = [self.value(item, spec, currency) for item in value]
            are_records = any(isinstance(item, dict) and not is_file(item) for item in value)
            return "\n".join(items) if are_records else self.listing(items)
        if isinstance(value, dict) and len(value) <= _LONGEST_LIST:
            inner, currency = spec.inputs if spec else {}, currency_among(value, currency)
            pairs = (
                (self.label(k, inner.get(k)), self.value(v, inner.get(k), currency)) for k, v in value.items()
            )
            return self.listing([self("labelled", label=label, value=text) for label, text in pairs if text])
        if isinstance(value, list | dict):
            return preview(value)
        with suppress(ValueError, TypeError):
            if spec and spec.choices and value in spec.choices:
                return self.choice(value, spec.choices[value])
            if spec and spec.type == "money":
                return self._money(value, currency, rounded=False)
            if spec and spec.type == "month":
                return self._month(value)
            if spec and spec.type == "time":
                return format_time(time.fromisoformat(value), "short", locale=self._locale)
            if _ISO_DAY.fullmatch(value):
                return format_date(date.fromisoformat(value), "full", self._locale)
        if moment := instant_in(value) or _local_moment(value):
            day = format_date(moment.date(), "full", self._locale)
            clock = format_time(moment.time(), "short", locale=self._locale)
            return day if moment.time() == time() else f"{day} {clock}"
        return preview(as_text(value), _LONGEST_TEXT)

    def _month(self, month: str) -> str:
        day = instant_in(month) or date.fromisoformat(f"{month[:7]}-01")
        return format_skeleton("yMMMM", date(day.year, day.month, 1), locale=self._locale)

    def _money(self, amount: Any, currency: str | None, *, rounded: bool) -> str:
        # Halves go up, as in `round`; Babel would round them to the even digit.
        with localcontext(rounding=ROUND_HALF_UP):
            if currency is None:
                return format_decimal(exact(amount), "#,##0.00", self._locale, decimal_quantization=rounded)
            return format_currency(exact(amount), currency, locale=self._locale, decimal_quantization=rounded)


def is_translated(value: Any) -> bool:
    """One text in several languages."""
    is_keyed = isinstance(value, dict) and "en" in value and len(value) > 1
    return is_keyed and all(len(str(key)) == 2 and isinstance(text, str) for key, text in value.items())


def _local_moment(value: Any) -> datetime | None:
    with suppress(ValueError, TypeError):
        return datetime.fromisoformat(value) if _ISO_MINUTE.fullmatch(value) else None
    return None
