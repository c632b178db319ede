"""Makes up a value for an input, and words for it."""

import random
import re
from dataclasses import dataclass
from typing import Any

from babel.numbers import format_decimal, get_currency_name, get_currency_symbol

from handrail.language.currencies import CURRENCIES
from handrail.research.distilling.calendar_words import Calendar, chinese_number
from handrail.research.distilling.editing import names_in, saying
from handrail.research.distilling.requests import Message, Split
from handrail.research.distilling.vocabulary import Words
from handrail.research.distilling.wordings import language_of, share
from handrail.routines.facts import Path
from handrail.routines.format import Input
from handrail.understanding.candidates import NUMERIC, is_free_text, names_of

_SPELLED = dict(enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2))
_SPELLED |= {12: "twelve", 15: "fifteen", 20: "twenty", 30: "thirty", 40: "forty", 50: "fifty", 80: "eighty"}
_USUAL_SIZES = {"money": [25, 90, 400], "integer": [2, 5], "number": [3, 12]}
_CHINESE_UNITS = {"hours": "小时", "minutes": "分钟", "days": "天", "km": "公里", "miles": "英里"}


class NoValue(Exception):
    """This attempt gave no request that is sure to be labelled rightly."""


@dataclass(frozen=True)
class ValueMaker:
    vocabulary: dict[tuple[str, ...], Words]
    calendar: Calendar
    currency: str | None
    split: Split

    @property
    def draw(self) -> random.Random:
        return self.calendar.draw

    @property
    def language(self) -> str:
        return self.calendar.language

    def value(self, path: Path, spec: Input, *, on: bool = False) -> Message:
        """`on`: a day may take that word before it."""
        value: Any
        if spec.choices:
            return self.choice(path, spec, self.draw.choice(list(spec.choices)))
        if spec.type == "boolean":
            value = self.draw.random() < 0.5
            text = {"en": ("no", "yes"), "zh": ("否", "是")}[self.language][value]
        elif spec.type == "date":
            day = self.calendar.some_day(spec.prefer)
            text, value = self.calendar.day(day, spec.prefer, on=on), day.isoformat()
        elif spec.type == "month":
            text, value = self.calendar.some_month(spec.prefer)
        elif spec.type == "time":
            text, value = self._time()
        elif spec.type in NUMERIC:
            value = self._number(spec, self.vocabulary[names_in(path)])
            text = self._money(value) if spec.type == "money" else self._figure(value)
            text += self._unit(spec.unit, value) if spec.unit else ""
        else:
            text = value = self._text(spec, self.vocabulary[names_in(path)])
        return saying(text, {path: value})

    def period(self, first: Path, last: Path, spec: Input, *, bare: bool = False) -> Message:
        days = self.calendar.some_period(spec.prefer)
        text = self.calendar.period(*days, spec.prefer, bare=bare)
        return saying(text, {first: days[0].isoformat(), last: days[1].isoformat()})

    def choice(self, path: Path, spec: Input, key: Any) -> Message:
        """By its key, by an alias, or by a word that only implies it."""
        names = self.names(spec, key)
        implying = self.vocabulary[names_in(path)].implying.get(key, []) if self.language == "en" else []
        ways = [names[:1], names, *([share(implying, self.split)] if implying else [])]
        return saying(self.draw.choice(self.draw.choice(ways)), {path: key})

    def names(self, spec: Input, key: Any) -> list[str]:
        names = names_of(key, (spec.choices or {})[key])
        return [name for name in names if language_of(name) == self.language] or names

    def _number(self, spec: Input, known: Words) -> int | float:
        sizes = [each for each in known.own if isinstance(each, int | float) and each > 0]
        size = self.draw.choice(sizes or _USUAL_SIZES[spec.type]) * self.draw.uniform(0.4, 1.8)
        fractional = spec.type != "integer" and size < 400 and self.draw.random() < 0.3
        number = round(size, 2 if spec.type == "money" else 1) if fractional else max(round(size), 1)
        return int(number) if number == int(number) else number

    def _figure(self, number: int | float) -> str:
        if self.language == "en" and number in _SPELLED and self.draw.random() < 0.4:
            return _SPELLED[int(number)]
        return format_decimal(number, "0.##", self.calendar.locale)

    def _unit(self, unit: str, number: int | float) -> str:
        return _CHINESE_UNITS[unit] if self.language == "zh" else " " + unit.removesuffix("s" * (number == 1))

    def _time(self) -> tuple[str, str]:
        """Never in words that leave open which half of the day it is."""
        hour, minute = self.draw.randint(7, 18), self.draw.choice((0, 0, 15, 30, 30, 45))
        value, on_the_dial = f"{hour:02}:{minute:02}", (hour - 1) % 12 + 1
        if self.language == "zh":
            said = f"{'上午' if hour < 12 else '下午'}{on_the_dial}点" + f"{minute}分" * bool(minute)
        else:
            said = str(on_the_dial) + f":{minute}" * bool(minute) + ("am" if hour < 12 else "pm")
        return self.draw.choice((said, said, value)), value

    def _money(self, amount: int | float) -> str:
        pattern = self.draw.choice(("0", "#,##0")) + ".00" * (
            isinstance(amount, float) or self.draw.random() < 0.1
        )
        figure, code = format_decimal(amount, pattern, self.calendar.locale), self.currency
        if code is None:
            return figure
        sign = get_currency_symbol(code, "en")
        name = get_currency_name(code, 2, self.language).split()[-1]
        ways = [figure, f"{figure} {code}", f"{code} {figure}"]
        ways += [sign + figure] * 4 * (code in CURRENCIES.get(sign.lower(), ()))
        if self.language == "zh":
            said = chinese_number(amount) if isinstance(amount, int) and 2 < amount < 100 else figure
            ways += [figure + name] * 6 + [said + name]
        elif code in CURRENCIES.get(name.lower(), ()):
            ways += [f"{figure} {name.lower()}"] * 2 + [f"{self._figure(amount)} {name.lower()}"] * (
                amount % 1 == 0
            )
        return self.draw.choice(ways)

    def _text(self, spec: Input, known: Words) -> str:
        """Free text in the other splits is unseen in training, where the teacher has suggested enough."""
        own = [each for each in map(str, known.own) if language_of(each) in ("en", self.language)]
        values = share(known.suggested, self.split) if known.suggested else own
        values = values + own * (self.split == "train" or not is_free_text(spec))
        native = [each for each in own if language_of(each) == self.language == "zh"]
        if not values:
            raise NoValue
        chosen = self.draw.choice(native if native and self.draw.random() < 0.6 else values)
        for _ in range(10):
            other = re.sub(r"\d+", self._other_digits, chosen)
            if spec.fits_pattern(other):
                return other
        return chosen

    def _other_digits(self, digits: re.Match[str]) -> str:
        length = len(digits[0])
        return str(self.draw.randrange(max(10 ** (length - 1), 2), 10**length))
