"""Digits and number words that measure nothing: times, codes, years, ordinals and figures of speech."""

from dataclasses import dataclass
from datetime import date

from handrail.language.currencies import CURRENCY_AFTER, CURRENCY_BEFORE
from handrail.language.en.amounts import RATE_AFTER
from handrail.language.figures import Figure
from handrail.language.folding import Folded
from handrail.language.neighbours import (
    AFTER_HOUSE_NUMBER,
    CLOCK,
    FUNCTION_WORD,
    MEASURE_EN,
    MEASURE_ZH,
    STANDS_FREE,
)
from handrail.language.numerals_en import ORDINAL

_CODES = (
    # Shaped like a time, though it may be a length, or on no clock.
    r"(?<![\d.,])\d\d?:\d\d(?::\d\d)?|\b\d\d?h\d\d\b",
    r"(?<![\w.,])(?:\+\d{1,3}[ -]?(?:\(0\) ?)?|\(\d{2,4}\) ?|0)\d{1,5}(?:[ -]\d{2,8}){1,5}|\+\d{7,15}",
    r"(?<![\w.,])\d{3,4}[ .]\d{3,4}[ .]\d{4}(?:[ .]\d{4})?\b",
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+|\bhttps?://[!-~]+",
    r"\bone[ -](?:way|off|time)\b",
    # British postcodes
    r"\b[a-z]{1,2}\d[a-z\d]? \d(?!km|kg)[a-z]{2}\b",
)
_LABEL = (
    r"(?:\b(?:invoice|ticket|id|ref|reference|number|no\.|nr|room|flat|apt|apartment|suite|floor|level|building"
    r"|gate|terminal|platform|seat|desk|flight|ext|extension|phone|mobile|tel|account|code|postcode|zip|po|box"
    r"|employee|version|step|option|line|page|centre|center|iphone|windows|week|grade|form"
    r"|error|fault|status|incident|chapter|section|clause|route)\.?(?: is|:)? ?"
    r"|[#第№] ?|(?:[编工单账卡票证机]号|号码|[代编]码|错误码?|报错|电话|手机|邮编|分机|房间)[是为:]?)"
)
_LABELLED = rf"[号楼室层栋座季届]|单元|星级|(?:[ -]?{ORDINAL}\b)|{AFTER_HOUSE_NUMBER}"
_DETERMINED = (
    r"\b(?:the|this|that|which|an?|my|your|any|each|every|no|some|another)[ -]"
    rf"(?:(?!{FUNCTION_WORD}|of\b|needs?\b|wants?\b)[a-z]+ ){{0,2}}"
)
_STATES_A_NUMBER_ZH = r"[是为成要共了计买]|数量|金额|人数|报销|不对,?"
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
    if _is_one_of_two(folded, figure) or folded.before(
        figure.start, r"[#第]|\b(?:few|several|couple(?: of)?) "
    ):
        return False
    if figure.script == "chinese" and not _is_chinese_quantity(folded, figure, is_money or bool(unit)):
        return False
    if figure.script == "digits" and _is_inside_word(folded, figure, is_money):
        return False
    if is_money or folded.is_all(figure.start, figure.end):
        return True
    if folded.after(figure.end, _LABELLED) or _is_year(folded, figure, today, unit):
        return False
    if folded.text[figure.start : figure.end] == "one":
        return _is_counting_one(folded, figure, unit)
    if unit:
        return not folded.before(figure.start, r"\b(?:room|invoice|ticket|flight) ") or bool(
            folded.after(figure.end, rf" ?{MEASURE_EN}")
        )
    is_long = figure.end - figure.start >= _SHORTEST_CODE and folded.text[figure.start : figure.end].isdigit()
    at_hour = folded.before(figure.start, r"\bat ") and folded.after(
        figure.start, r"(?:1[0-2]|\d)\b(?![.,]\d)"
    )
    is_price = folded.after(figure.end, RATE_AFTER)
    is_label = folded.before(figure.start, _LABEL) and not folded.after(figure.start, r"\d+[.,]\d")
    return not (is_long or (at_hour and not is_price) or is_label or folded.after(figure.end, CLOCK))


def _is_one_of_two(folded: Folded, figure: Figure) -> bool:
    """Either end of "4-5 people", or a part of 555-0142 or 50/50."""
    return bool(
        folded.before(figure.start, r"\d[-~/][$£€¥]?|\d[到至]")
        or folded.after(figure.end, r"[-~/][$£€¥]?\d|[到至]\d")
    )


def _is_inside_word(folded: Folded, figure: Figure, is_money: bool) -> bool:
    start, end = figure.start, figure.end
    marked = folded.before(start, rf"{CURRENCY_BEFORE}-?|\bx")
    joined = folded.before(start, r"\w|[a-z]/" if is_money else r"\w|[a-z][-/.]")
    runs_on = folded.after(
        end, rf"(?!{MEASURE_EN}|{CURRENCY_AFTER}|(?:x|p|pp|ea)\b|cents?\b|pence\b|ish\b)\w|-[a-z]+-?\d"
    )
    return bool((joined and not marked) or runs_on)


def _is_year(folded: Folded, figure: Figure, today: date, unit: str) -> bool:
    written = folded.text[figure.start : figure.end]
    if not (len(written) == 4 and written.isdigit() and written[:2] in ("19", "20")):
        return False
    if folded.after(figure.end, rf" ?{MEASURE_EN}(?<!year)|(?!年){MEASURE_ZH}"):
        return False
    if folded.before(figure.start, r"\b(?:in|since|during|year|fy|q[1-4]) ") or folded.after(
        figure.end, "年|财年"
    ):
        return True
    recent = today.year - 10 <= int(written) <= today.year + 5
    announced = folded.before(figure.start, r"\b(?:for|of|from|until|my|the|our) ")
    return recent and bool(
        announced or unit or folded.after(figure.end, r" (?:tax|budget|pay|leave|bonus)|的")
    )


def _is_counting_one(folded: Folded, figure: Figure, unit: str) -> bool:
    """Tells "one laptop" and "make it one" from "the blue one" and "one of my claims"."""
    determined = folded.before(figure.start, _DETERMINED) and not folded.before(figure.start, r"\bmake that ")
    if determined or unit in ("moment", "sec", "second", "thing", "question"):
        return False
    wanted = folded.before(figure.start, r"\b(?:(?:just|only) (?:need|want|get|book|be)|will be) ")
    if wanted and folded.after(figure.end, STANDS_FREE):
        return True
    return bool(unit or folded.before(figure.start, r"\b(?:just|only|make (?:it|that)|sorry,?|not|for) "))


def _is_chinese_quantity(folded: Folded, figure: Figure, is_measured: bool) -> bool:
    start, end = figure.start, figure.end
    written = folded.text[start:end]
    if written == "一" and (
        folded.before(start, "[这那哪每某上下另同统唯之进前后]")
        or folded.after(end, "块(?!钱|[一二三四五六七八九]|\\Z)|部分|个?问题|个?事")
    ):
        return False
    if is_measured or folded.is_all(start, end) or written[0].isdigit():
        return True
    if "点" not in written and len(written) > 1:
        return not folded.before(start, "双") and not folded.after(end, "假|黄金周|长假|折")
    return bool(folded.before(start, _STATES_A_NUMBER_ZH) and folded.after(end, r"\Z|[,.。!吧]"))
