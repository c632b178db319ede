"""The phrases of a message that name months."""

from collections.abc import Iterator
from datetime import date

from handrail.language.days import MonthPhrase
from handrail.language.en import months as en
from handrail.language.en.months import MONTH_NAME
from handrail.language.folding import Folded, leftmost_longest
from handrail.language.neighbours import QUANTIFIES
from handrail.language.zh import months as zh

__all__ = ["MONTH_NAME", "MonthPhrase", "month_phrases"]


def month_phrases(folded: Folded, today: date) -> list[MonthPhrase]:
    """Every month in the text, including those that are part of a full date."""
    return leftmost_longest([*en.months(folded, today), *zh.months(folded, today), *_in_digits(folded)])


def _in_digits(folded: Folded) -> Iterator[MonthPhrase]:
    year_digits = r"(?P<year>(?:19|20)\d\d)"
    for pattern in (
        rf"{year_digits}(?:[-/]|\.(?=0))(?P<month>0?[1-9]|1[0-2])",
        rf"(?P<month>0?[1-9]|1[0-2])[-/.]{year_digits}",
    ):
        for match in folded.find(rf"(?<![\w#/.$£€¥-]){pattern}(?!\w|[-/]\d|{QUANTIFIES})"):
            yield MonthPhrase(*match.span(), int(match["month"]), int(match["year"]))
