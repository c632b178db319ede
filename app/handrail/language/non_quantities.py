"""Digits and number words that measure nothing: times, codes, years, ordinals and figures of speech."""

from dataclasses import dataclass
from datetime import date

from handrail.language.currencies import CURRENCY_AFTER, CURRENCY_BEFORE
from handrail.language.en import non_quantities as en
from handrail.language.en.amounts import RATE_AFTER
from handrail.language.en.neighbours import MEASURE as MEASURE_EN
from handrail.language.figures import Figure
from handrail.language.folding import Folded, either
from handrail.language.neighbours import CLOCK
from handrail.language.zh import non_quantities as zh
from handrail.language.zh.neighbours import MEASURE as MEASURE_ZH

_CODES = (
    # Shaped like a time, though it may be a length, or on no clock.
    r"(?<![\d.,])\d\d?:\d\d(?::\d\d)?|\b\d\d?h\d\d\b",
    r"(?<![\w.,])(?:\+\d{1,3}[ -]?(?:\(0\) ?)?|\(\d{2,4}\) ?|0)\d{1,5}(?:[ -]\d{2,8}){1,5}|\+\d{7,15}",
    r"(?<![\w.,])\d{3,4}[ .]\d{3,4}[ .]\d{4}(?:[ .]\d{4})?\b",
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+|\bhttps?://[!-~]+",
    en.IDIOM,
    # British postcodes
    r"\b[a-z]{1,2}\d[a-z\d]? \d(?!km|kg)[a-z]{2}\b",
)
_LABEL = either(en.LABEL, "[#№] ?", zh.LABEL)
_LABELLED = either(en.LABELLED, zh.LABELLED)
_SHORTEST_CODE = 9


@dataclass(frozen=True)
class _Hidden:
    start: int
    end: int


def codes(folded: Folded) -> list[_Hidden]:
    """Phone numbers, addresses and the numbering of a list, whose parts look like numbers."""
    matches = [match for pattern in _CODES for match in folded.find(pattern)]
    markers = list(folded.find(r"(?<![^ \n(:;,])(\d\d?)[.)、] ?(?![\d ])(?=.)"))
    if len(markers) > 1 and [int(marker[1]) for marker in markers] == list(range(1, len(markers) + 1)):
        matches += markers
    return [_Hidden(*match.span()) for match in matches]


def is_quantity(folded: Folded, figure: Figure, today: date, *, is_money: bool, unit: str) -> bool:
    if _is_one_of_two(folded, figure) or folded.before(figure.start, either("#", zh.ORDINAL, en.VAGUE)):
        return False
    if figure.script == "chinese" and not zh.is_quantity(folded, figure, is_money or bool(unit)):
        return False
    if figure.script == "digits" and _is_inside_word(folded, figure, is_money):
        return False
    if is_money or folded.is_all(figure.start, figure.end):
        return True
    if folded.after(figure.end, _LABELLED) or _is_year(folded, figure, today, unit):
        return False
    if folded.text[figure.start : figure.end] == "one":
        return en.is_counting_one(folded, figure, unit)
    if unit:
        return not folded.before(figure.start, en.SURE_LABEL) or bool(
            folded.after(figure.end, rf" ?{MEASURE_EN}")
        )
    is_long = figure.end - figure.start >= _SHORTEST_CODE and folded.text[figure.start : figure.end].isdigit()
    at_hour = folded.before(figure.start, en.AT) and folded.after(figure.start, r"(?:1[0-2]|\d)\b(?![.,]\d)")
    is_price = folded.after(figure.end, RATE_AFTER)
    is_label = folded.before(figure.start, _LABEL) and not folded.after(figure.start, r"\d+[.,]\d")
    return not (is_long or (at_hour and not is_price) or is_label or folded.after(figure.end, CLOCK))


def _is_one_of_two(folded: Folded, figure: Figure) -> bool:
    """Either end of "4-5 people", or a part of 555-0142 or 50/50."""
    return bool(
        folded.before(figure.start, rf"\d(?:[-~/][$£€¥]?|{zh.TO})")
        or folded.after(figure.end, rf"(?:[-~/][$£€¥]?|{zh.TO})\d")
    )


def _is_inside_word(folded: Folded, figure: Figure, is_money: bool) -> bool:
    start, end = figure.start, figure.end
    marked = folded.before(start, rf"{CURRENCY_BEFORE}-?|\bx")
    joined = folded.before(start, r"\w|[a-z]/" if is_money else r"\w|[a-z][-/.]")
    runs_on = folded.after(end, rf"(?!{MEASURE_EN}|{CURRENCY_AFTER}|{en.SUFFIX})\w|-[a-z]+-?\d")
    return bool((joined and not marked) or runs_on)


def _is_year(folded: Folded, figure: Figure, today: date, unit: str) -> bool:
    written = folded.text[figure.start : figure.end]
    if not (len(written) == 4 and written.isdigit() and written[:2] in ("19", "20")):
        return False
    if folded.after(figure.end, rf" ?{MEASURE_EN}(?<!year)|(?!{zh.YEAR_AFTER}){MEASURE_ZH}"):
        return False
    if folded.before(figure.start, en.YEAR_BEFORE) or folded.after(figure.end, zh.YEAR_AFTER):
        return True
    recent = today.year - 10 <= int(written) <= today.year + 5
    announced = folded.before(figure.start, en.RECENT_YEAR_BEFORE)
    return recent and bool(
        announced or unit or folded.after(figure.end, either(en.RECENT_YEAR_AFTER, zh.RECENT_YEAR_AFTER))
    )
