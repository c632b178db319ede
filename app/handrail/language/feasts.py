"""The days on which named holidays fall, from the `holidays` library."""

import re
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

# By name, each time that it comes round: its first day, and whether it lasts for more than that one.
Calendar = dict[str, dict[date, bool]]

_YEARS_AROUND = 2


@lru_cache(maxsize=16)
def named_days(territory: str, language: str, year: int) -> Calendar:
    """A territory's holidays around `year`, in lower case. A name for several days apart is left out."""
    import holidays  # Slow to import, and most commands read no dates.

    try:
        country = holidays.country_holidays(territory)
    except NotImplementedError:
        return {}
    listed = holidays.country_holidays(
        territory,
        years=range(year - _YEARS_AROUND, year + _YEARS_AROUND + 1),
        language=language if language in country.supported_languages else country.default_language,
        observed=False,
        categories=country.supported_categories,
    )
    days: dict[str, set[date]] = {}
    for day in listed:
        for name in listed.get_list(day):
            # "Chinese New Year (Spring Festival)" has two names, and "Diwali (estimated)" one.
            for each in re.split(r" \((?=[A-Z])", re.sub(r" \([a-z].*|\)$", "", name)):
                days.setdefault(each.lower().replace("’", "'"), set()).add(day)
    calendar = {name: _occasions(dates) for name, dates in days.items()}
    return {name: each for name, each in calendar.items() if each}


def _occasions(days: set[date]) -> dict[date, bool]:
    firsts = sorted(day for day in days if day - timedelta(1) not in days)
    if any((later - earlier).days < 300 for earlier, later in pairwise(firsts)):
        return {}
    return {day: day + timedelta(1) in days for day in firsts}
