"""The phrases that name a day by its holiday: "Good Friday", 中秋节."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache

from handrail.language.days import DayPhrase, Prefer, Reading, choose_yearly
from handrail.language.en import feasts as en
from handrail.language.feasts import Calendar, named_days
from handrail.language.folding import HAN, Folded, either
from handrail.language.zh import feasts as zh

_SPELLING = str.maketrans("", "", "'. -")


def feast_days(
    folded: Folded, today: date, territory: str, prefer: Prefer, near: date | None
) -> Iterator[DayPhrase]:
    pattern, calendar = _calendar(territory, today.year, folded.holds(f"[{HAN}]"))
    for match in folded.find(pattern):
        start, end = match.span()
        name = match[0].translate(_SPELLING)
        before = folded.before(start, en.YEAR_BEFORE if name.isascii() else zh.YEAR_BEFORE)
        after = folded.after(end, en.YEAR_AFTER)
        start, end = before.start() if before else start, after.end() if after else end
        if not _names_a_day(folded, match[0], start, end):
            continue
        said = {
            key: value for each in (before, after) if each for key, value in each.groupdict().items() if value
        }
        day = _occasion(list(calendar[name]), said, today, prefer, near)
        if day.value:
            yield DayPhrase(start, end, fixed=day.value, ambiguous=day.ambiguous or calendar[name][day.value])
        else:
            yield DayPhrase(start, end, unreadable=True)


def _names_a_day(folded: Folded, name: str, start: int, end: int) -> bool:
    if folded.before(start, either(en.NOT_BEFORE, zh.NOT_BEFORE)):
        return False
    if not folded.after(end, en.STANDS_ALONE if name.isascii() else zh.STANDS_ALONE):
        return False
    return name not in en.SEASONS or bool(
        folded.before(start, en.MAKES_A_DAY_BEFORE)
        or folded.after(end, en.MAKES_A_DAY_AFTER)
        or folded.is_all(start, end)
    )


def _occasion(
    days: list[date], said: dict[str, str], today: date, prefer: Prefer, near: date | None
) -> Reading:
    if "year" in said or "step" in said:
        year = int(said.get("year") or today.year + (en.STEPS | zh.STEPS)[said["step"]])
        return Reading(next((day for day in days if day.year == year), None))
    if said.get("lean") in ("next", "last"):
        return choose_yearly(days, today, "future" if said["lean"] == "next" else "past")
    return choose_yearly(days, near or today, None if near else prefer)


@lru_cache(maxsize=16)
def _calendar(territory: str, year: int, with_chinese: bool) -> tuple[str, Calendar]:
    """The pattern of all names, and their days by name without spaces or punctuation."""
    local = named_days(territory, en.LANGUAGE, year)
    days = _kept_everywhere(local, year) | local
    days |= {
        name: days[meant]
        for name, meant in (en.ALSO_CALLED | en.SEASONS).items()
        if meant in days and name not in days
    }
    if with_chinese:
        days |= {name: days[meant] for name, meant in zh.IN_ENGLISH.items() if meant in days}
        chinese = named_days(zh.TERRITORY, zh.LANGUAGE, year)
        days |= chinese | {name: chinese[meant] for name, meant in zh.ALSO_CALLED.items() if meant in chinese}
    names = sorted((name for name in days if not re.fullmatch(en.TOO_GENERAL, name)), key=len, reverse=True)
    loose = (
        re.escape(name).replace("'", "'?").replace(r"\.", r"\.?").replace(r"\-", "[ -]") for name in names
    )
    return f"(?<![a-z])(?:{'|'.join(loose)})(?![a-z])", {
        name.translate(_SPELLING): days[name] for name in names
    }


def _kept_everywhere(local: Calendar, year: int) -> Calendar:
    days = {
        name: {date(each, *on): False for each in range(year - 2, year + 3)}
        for name, on in en.ON_A_DATE.items()
    }
    # The Orthodox Easter differs, so the territory's own comes first.
    anchor = next((name for name in en.DAYS_FROM_EASTER if name in local), "good friday")
    anchors = local.get(anchor) or named_days("GB", en.LANGUAGE, year).get(anchor, {})
    for name, offset in en.DAYS_FROM_EASTER.items():
        days[name] = {day + timedelta(offset - en.DAYS_FROM_EASTER[anchor]): False for day in anchors}
    for name, territory in en.KEPT_ELSEWHERE.items():
        days[name] = named_days(territory, en.LANGUAGE, year).get(name, {})
    return {name: occasions for name, occasions in days.items() if occasions}
