"""Chinese phrases that name a month or a year."""

import re
from collections.abc import Iterator
from datetime import date

from handrail.language.days import MonthPhrase, add_months, full_year
from handrail.language.folding import Folded
from handrail.language.zh.numerals import COUNT, MONTH_NUMBER, YEAR_NUMBER, small_number

_YEAR_STEPS = {"前": -2, "去": -1, "今": 0, "本": 0, "明": 1, "后": 2}
MONTH = (
    rf"(?:(?:(?<!\d)(?P<year>{YEAR_NUMBER})年的?|(?P<year_step>[前去今本明后])年的?|(?<!\d))"
    rf"(?P<month>{MONTH_NUMBER}|元)月份?|(?P<month_step>(?:上{{1,2}}|下{{1,2}}|这)一?个?|本|当)月份?)"
)
LINK = "[和与及到至、]"
IS_RELATIVE = "[上下这本]"
YEARS_AHEAD = {"去年": -1, "今年": 0, "明年": 1}
YUAN = "[元块]"


def months(folded: Folded, today: date) -> Iterator[MonthPhrase]:
    for match in folded.find(rf"(?<![\d百])({COUNT})个月[以之]?前"):
        day = add_months(today, -small_number(match[1]))
        yield MonthPhrase(*match.span(), day.month, day.year)
    for match in folded.find(MONTH):
        # In 查一下月报 ("look up the monthly report") 下月 is no word.
        in_word = match[0] == "下月" and folded.before(match.start(), "一")
        if not in_word and not folded.after(match.end(), "[一两几]次"):
            year, month = month_in(match, today)
            yield MonthPhrase(*match.span(), month, year)


def month_in(match: re.Match[str], today: date) -> tuple[int | None, int]:
    """The year and month in a match that holds `MONTH`."""
    if step := match["month_step"]:
        day = add_months(today, step.count("下") - step.count("上"))
        return day.year, day.month
    month = 1 if match["month"] == "元" else small_number(match["month"])
    if match["year"]:
        return full_year(small_number(match["year"]), today), month
    return (today.year + _YEAR_STEPS[match["year_step"]] if match["year_step"] else None), month
