"""Finds the months that a message names, in English and Chinese."""

from dataclasses import dataclass, replace
from datetime import date

from handrail.language.day_phrases import day_phrases
from handrail.language.days import MonthPhrase, Prefer
from handrail.language.en import months as en
from handrail.language.folding import Folded, either
from handrail.language.month_phrases import month_phrases
from handrail.language.retractions import find_retractions
from handrail.language.zh import months as zh

_LINK = either(en.LINK, zh.LINK)
_IS_RELATIVE = either(en.IS_RELATIVE, zh.IS_RELATIVE)
_OTHER_YEARS = {words: ahead for words, ahead in (en.YEARS_AHEAD | zh.YEARS_AHEAD).items() if ahead}
_OTHER_YEAR = rf"\b(?P<year>20\d\d)\b(?![.,]\d|[-/])|{'|'.join(_OTHER_YEARS)}"


@dataclass(frozen=True)
class MonthMention:
    start: int
    end: int
    value: str  # YYYY-MM
    retracted: bool = False


def find_months(text: str, today: date, locale: str, prefer: Prefer = None) -> list[MonthMention]:
    """The months in `text` that are not in a full date. The current month counts as past and as future."""
    folded = Folded(text)
    # "All of March" and "two months ago" name a month as much as a day.
    folded.blank(
        phrase for phrase in day_phrases(folded, today, locale) if not (phrase.period or phrase.fixed)
    )
    phrases = month_phrases(folded, today)
    retracted = find_retractions(folded, phrases)
    dated = _with_years(folded, phrases, retracted)
    folded.blank(phrases)
    loose_year = _loose_year(folded, today)

    def year_of(phrase: MonthPhrase) -> int:
        return phrase.year or loose_year or _likely_year(phrase.month, today, prefer)

    return [
        MonthMention(
            *folded.typed_span(phrase),
            value=f"{year_of(phrase)}-{phrase.month:02}",
            retracted=index in retracted,
        )
        for index, phrase in enumerate(dated)
    ]


def _with_years(
    folded: Folded, phrases: list[MonthPhrase], retracted: dict[int, int | None]
) -> list[MonthPhrase]:
    """Shares a written year along "November and December 2025", and with a correction."""
    result = list(phrases)
    neighbours = range(len(result) - 1)
    for index, source in [*((i, i + 1) for i in reversed(neighbours)), *((i + 1, i) for i in neighbours)]:
        phrase, year = result[index], result[source].year
        left, right = result[min(index, source)], result[max(index, source)]
        if phrase.year or not year or folded.after(result[source].start, _IS_RELATIVE):
            continue
        if retracted.get(source) == index:
            result[index] = replace(phrase, year=year)
        elif folded.between(left, right, _LINK):
            result[index] = replace(phrase, year=year + (index - source) * (left.month > right.month))
    return result


def _loose_year(folded: Folded, today: date) -> int | None:
    """The one year that the text names apart from its months: "last year's payslip for February"."""
    years = {
        int(match["year"] or today.year + _OTHER_YEARS[match[0]])
        for match in folded.find(_OTHER_YEAR)
        if not folded.before(match.start(), r"[$£€¥#-]") and not folded.after(match.end(), zh.YUAN)
    }
    plausible = {year for year in years if today.year - 10 <= year <= today.year + 1}
    return plausible.pop() if len(plausible) == 1 else None


def _likely_year(month: int, today: date, prefer: Prefer) -> int:
    ahead = month - today.month
    if prefer == "future":
        return today.year + (ahead < 0)
    if prefer == "past":
        return today.year - (ahead > 0)
    return today.year + (ahead < -6) - (ahead >= 6)
