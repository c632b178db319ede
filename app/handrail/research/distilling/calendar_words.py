"""Days, periods and months in many wordings. The value comes first, so no reader has a say in it."""

import random
from dataclasses import dataclass
from datetime import date, timedelta

from babel.dates import format_date

from handrail.language.locales import conventions

_CHINESE_DIGITS = "零一二三四五六七八九"
_NEAR_DAYS = {
    "en": {
        -2: "the day before yesterday",
        -1: "yesterday",
        0: "today",
        1: "tomorrow",
        2: "the day after tomorrow",
    },
    "zh": {-2: "前天", -1: "昨天", 0: "今天", 1: "明天", 2: "后天"},
}
_NEAR_MONTHS = {
    "en": {-1: "last month", 0: "this month", 1: "next month"},
    "zh": {-1: "上个月", 0: "这个月", 1: "下个月"},
}


def chinese_number(number: int) -> str:
    """Below 100."""
    tens, ones = divmod(number, 10)
    return _CHINESE_DIGITS[tens] * (tens > 1) + "十" * (tens > 0) + _CHINESE_DIGITS[ones] * (ones > 0)


@dataclass(frozen=True)
class Calendar:
    today: date
    locale: str
    language: str
    draw: random.Random

    def some_day(self, prefer: str | None) -> date:
        """A working day, near enough that its year goes without saying."""
        way = {"past": -1, "future": 1}.get(prefer or "") or self.draw.choice((-1, 1))
        while True:
            day = self.today + timedelta(way * self.draw.randint(0, self.draw.choice((3, 9, 60, 60))))
            if day.weekday() < 5:
                return day

    def some_period(self, prefer: str | None) -> tuple[date, date]:
        day, length = self.some_day(prefer), timedelta(self.draw.choice((1, 1, 2, 2, 3, 4, 4, 7, 9, 11)))
        return (day - length, day) if day < self.today or prefer == "past" else (day, day + length)

    def day(self, day: date, prefer: str | None, *, on: bool = False) -> str:
        """With `on`, the wordings that take that word have it."""
        named, spoken = self._by_weekday(day, prefer), self._by_distance(day)
        if (named or spoken) and self.draw.random() < 0.7:
            words = self.draw.choice([*named, *spoken])
        else:
            words = self.draw.choice(self._by_date(day, prefer))
        bare = words in spoken or words.startswith(("this ", "last "))
        return f"on {words}" if on and not bare and self.language == "en" else words

    def period(self, first: date, last: date, prefer: str | None, *, bare: bool = False) -> str:
        """`bare`: it follows a preposition, so it brings none."""
        ends = [
            self.draw.choice(list(zip(*(self._by_date(each, prefer) for each in (first, last)), strict=True)))
        ]
        named = self._by_weekday(first, prefer), self._by_weekday(last, prefer)
        if all(named) and first.isocalendar().week == last.isocalendar().week:
            ends += [(named[0][0], named[1][0])] * 2
        if first.month == last.month and prefer:
            month = format_date(first, "MMMM", "en")
            short = [(f"{first.month}月{first.day}日", f"{last.day}日")]
            if self.language == "en":
                short = [(str(first.day), f"{last.day} {month}"), (f"{month} {first.day}", str(last.day))]
            ends.append(self.draw.choice(short))
        if self.language == "zh":
            frames = ["{}到{}", "{}至{}"] + ["从{}到{}"] * (not bare)
        else:
            frames = ["{} to {}", "{} - {}", "{} through {}"]
            frames += ["from {} to {}", "from {} until {}", "between {} and {}", "from {} till {}"] * (
                not bare
            )
        return self.draw.choice(frames).format(*self.draw.choice(ends))

    def some_month(self, prefer: str | None) -> tuple[str, str]:
        """Its words, and its value."""
        distance = self.draw.randint(0, 9) * (1 if prefer == "future" else -1)
        year, index = divmod(self.today.year * 12 + self.today.month - 1 + distance, 12)
        first = date(year, index + 1, 1)
        if self.language == "zh":
            dated = [f"{year}年{first.month}月"]
            named = [f"{first.month}月", f"{first.month}月份", f"{chinese_number(first.month)}月份"]
        else:
            dated = [format_date(first, pattern, "en") for pattern in ("MMMM y", "MMM y", "y-MM")]
            named = [format_date(first, "MMMM", "en")] * 3
        near = [_NEAR_MONTHS[self.language][distance]] * 4 if abs(distance) < 2 else []
        return self.draw.choice(dated + named * bool(prefer) + near), f"{first:%Y-%m}"

    def _by_date(self, day: date, prefer: str | None) -> list[str]:
        """For two days, the wordings correspond."""
        if self.language == "zh":
            spelled = f"{chinese_number(day.month)}月{chinese_number(day.day)}号"
            plain, dated = ["M月d日", "M月d号", "M月d日", spelled], ["y年M月d日", "y-MM-dd"]
        else:
            ending = "th" if 10 < day.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
            plain = ["d MMMM", "MMMM d", "d MMM", "MMM d", f"MMMM d'{ending}'", f"d'{ending}' MMMM"]
            plain += [f"'the' d'{ending} of' MMMM", "EEEE d MMMM", "EEE d MMM"]
            order = "dd/MM/y" if conventions(self.locale).day_first else "M/d/y"
            dated = ["d MMMM y", "MMMM d, y", "y-MM-dd", order]
        return [format_date(day, pattern, "en") for pattern in plain * 2 * bool(prefer) + dated]

    def _by_weekday(self, day: date, prefer: str | None) -> list[str]:
        """Never "next Friday", on which people differ."""
        ahead = (day - self.today).days
        weeks = (ahead - day.weekday() + self.today.weekday()) // 7
        plain = 0 < ahead * {"past": -1, "future": 1}.get(prefer or "", 0) < 7
        if self.language == "zh":
            name = "一二三四五六日"[day.weekday()]
            week = {-1: "上周", 0: "这周", 1: "下周"}.get(weeks)
            return [f"{week}{name}"] * bool(week and ahead) + [f"周{name}", f"星期{name}"] * plain
        name = format_date(day, "EEEE", "en")
        week = {-1: f"{name} last week", 0: f"this {name}", 1: f"{name} next week"}.get(weeks)
        clear = weeks or ahead > 0 or (ahead < 0 and prefer == "past")
        return [name] * 2 * plain + ([week] if week and clear else [])

    def _by_distance(self, day: date) -> list[str]:
        ahead = (day - self.today).days
        if near := _NEAR_DAYS[self.language].get(ahead):
            return [near] * 2
        return [f"{-ahead}天前" if self.language == "zh" else f"{-ahead} days ago"] * (-7 < ahead < 0)
