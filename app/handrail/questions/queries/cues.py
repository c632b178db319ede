"""The words that ask for an operation, in English and Chinese."""

import re
from dataclasses import dataclass
from datetime import date

from handrail.language.numbers import find_numbers
from handrail.language.numerals import count_in
from handrail.language.words import Stretch
from handrail.questions.queries.text import Text

_SIGNS = {
    ">=": r"at least|no (?:less|fewer) than|a minimum of|>=|≥|至少|不[少低小]于|达到",
    "<=": r"at most|no more than|not more than|up to|a maximum of|within|<=|≤|至多|最多|不超过|不[高多大]于",
    ">": r"(?:more|greater|higher|larger|bigger|longer|older|better) than|over|above|exceed(?:s|ed|ing)?"
    r"|in excess of|>|超过了?|超出|[大高多]于",
    "<": r"(?:less|fewer|lower|smaller|cheaper|shorter|younger|worse) than|under|below|<"
    r"|[小低少]于|不到|不足|不满",
    "=": r"exactly|equal to|=|等于|正好",
}
_SIGNS_AFTER = {
    ">=": r"\+|(?: [a-z]+){0,2}? (?:or|and) (?:more|over|above|higher|up|longer|greater|better)\b"
    r"|.{0,3}?[及或]?以上",
    "<=": r"(?: [a-z]+){0,2}? (?:or|and) (?:less|fewer|under|below|lower)\b|.{0,3}?(?:[及或]?以下|以内)",
}
# Each superlative: whether it means the highest, and what it measures.
_SUPERLATIVES = (
    (r"most recent(?:ly)?|latest|newest|last|最近|最新|最晚|最后", True, "date"),
    (r"earliest|first|最早|最先", False, "date"),
    (r"next|soonest|下一|下(?=次)|最快(?=到期)", False, "next"),
    (r"oldest|最老|最旧", False, "age"),
    (r"youngest|最年轻", True, "age"),
    (r"most (?:expensive|costly)|costliest|priciest|dearest|最贵", True, "money"),
    (r"least expensive|cheapest|最便宜", False, "money"),
    (
        r"most (?:common|frequent|popular|often)(?:ly)?|commonest|busiest|最常见?|最频繁|最受欢迎",
        True,
        "count",
    ),
    (r"least (?:common|frequent|popular|often)(?:ly)?|rarest|quietest", False, "count"),
    (r"longest|slowest|最长|最久", True, "length"),
    (r"shortest|quickest|fastest|最短|最快", False, "length"),
    (r"most(?! of)|最多", True, "amount"),
    (r"least|fewest|最少", False, "amount"),
    (
        r"highest|largest|biggest|greatest|top|best|max(?:imum)?|peak|f[au]rthest|最[高大好远]|排名?前"
        r"|前(?=[\d一二两三四五六七八九十])",
        True,
        "size",
    ),
    (r"lowest|smallest|bottom|worst|min(?:imum)?|最[低小差]", False, "size"),
)
_CLASSIFIER = "[个笔次张条项位名家门份件台单起场种类]"
_CUES = {
    "also": r"(?<!not )(?<!n't )\b(?:includ(?:e|ed|ing)|incl|counting|even|too|as well)\b|[也都]算上?"
    r"|(?<!不)包[括含]|算上",
    "share": r"\b(?:percent(?:age)?|per cent|share|proportion|fraction)\b|%|百分之(?:多少|几)|百分比|占比"
    r"|比例|比重|占",
    "ratio": r"\bratio\b|how many times (?:more|as|higher|larger|bigger)(?: much| many)?|[多几]少?倍|之比"
    r"|比值",
    "difference": r"\b(?:difference|gap|changed?|increased?|decreased?|(?<=much )(?:more|less|higher|lower"
    r"|bigger)"
    r"|(?<=many )(?:more|fewer)|minus)\b|相差|差额|差距|差(?=了?多少|几)|增[加长]|减少"
    r"|(?<!多)[多少高低]出?(?=[^多少]{0,3}(?:多少|几))",
    "average": r"\b(?:averag(?:e|ed|es|ing)|avg|mean|typical(?:ly)?)\b|平均值?|均值|人均",
    "median": r"\bmedian\b|中位数",
    "distinct": r"\b(?:different|distinct|unique|separate)\b|不同|不重复",
    "sort": r"\b(?:sort(?:ed)?(?! of)|rank(?:ed|ing)?|in order|ordered(?= by [a-z])|(?:a|de)scending)\b"
    r"|排序|排列|排名|排行",
    "many": r"\bhow (?:many|often)\b|\b(?:number|count) of\b|(?<!n't )(?<!not )\bcount\b|(?:多少"
    rf"|几){_CLASSIFIER}|几|多少(?=人|天|小时)"
    r"|[笔次个单张条]数|(?<=人)数|数量",
    "much": r"\bhow (?:much|long|far|big|large|high)\b|多少(?:钱|元)?|多久|多长时间",
    "sum": r"\b(?:totals?|totall?(?:ed|ing)|sum|altogether|combined|in all|add(?:s|ed)? up)\b|一共|总共"
    r"|合计|总计|累计|总和|加起来|共计|总",
    "each": r"\b(?:(?:day|week|month|quarter|year)[ -](?:by|on|to)|per|each|every|by)\b|\b(?=(?:month|week"
    r"|quarter|year)ly\b|daily\b)|按照?|每一?[个位名]?|各个?|逐",
    "when": r"\bwhen\b|什么时候|何时",
    "where": r"^(?:and )?where\b|哪里|哪儿",
    "who": r"\bwho(?:m|se|'s)?\b|\b(?:any|some)(?:one|body)\b|谁",
    "which": rf"\b(?:which|what(?:'s)?|list|show)\b|哪一?(?:些|几?{_CLASSIFIER})?|什么|列出",
    "within": r"\bin (?:a|one|any)(?: one| single)? (?=day|week|month|quarter|year)|单(?=[日月周])",
    "single": r"\b(?:single|individual)\b|单笔|单次|一[笔次张]",
    "not": r"\b(?:not|no|never|without|except|excluding|exclude|other than|apart from|aside from|outside"
    r"|besides|non"
    r"|missing|lack(?:s|ing)?|ignor(?:e|ing)|skip(?:ping)?|leav(?:e|ing) out|omit(?:ting)?|yet to|\w+n't)\b"
    r"(?: (?:count|includ)(?:e|ing)?\b)?|去掉|排除|除外|除了|除去|不包[括含]|不含|不算|不是"
    r"|(?<!有)没有?|尚未|未|非|不",
    "more": r"\b(?:more|higher|bigger|larger|greater)\b|更[多高大]|(?<=[得的较])[多高大](?=[?.。]?$)",
    "less": r"\b(?:less|fewer|lower|smaller|cheaper)\b|更[少低小]|(?<=[得的较])[少低小](?=\W*$)",
    "versus": r"\b(?:vs|versus|compared?|comparison|against|respectively)\b|对比|相比|比较|分别|比",
    "chart": r"\b(?:plot|chart|graph|trend|over time)\b|趋势|走势|图表?",
    "future": r"\b(?:upcoming|coming up|in the future|still to come)\b|即将",
}
_COUNT = (
    r"(?:\d{1,4}|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty"
    r"|thirty)\b|[一二两三四五六七八九十]{1,3})"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_ORDINAL = rf"\b(?P<word>{'|'.join(_ORDINALS[1:])})[ -]|\b(?P<digit>\d)(?:nd|rd|th)[ -]"


@dataclass(frozen=True)
class Cue:
    start: int
    end: int
    kind: str


@dataclass(frozen=True)
class Superlative:
    start: int
    end: int
    highest: bool
    of: str
    count: int = 1
    offset: int = 0


@dataclass(frozen=True)
class Comparison:
    start: int
    end: int
    op: str
    numbers: tuple[int | float, ...] = ()
    """None where it is with the average, another column or another row."""
    money: bool = False
    bare: bool = False
    """Only a number was written, as in "grade 5"."""


def take_comparisons(text: Text, today: date, locale: str) -> list[Comparison]:
    found = [Comparison(*m.span(), ">", (1,)) for m in text.take(r"\bmore than once\b|不止一次")]
    numbers = [
        Comparison(each.start, each.end, "=", (each.value,), bool(each.currencies), bare=True)
        for each in find_numbers(text.typed_rest(), today, locale)
        if text.is_free(each) and text.whole[each.start : each.end] not in ("a", "an")
    ]
    seen = {position for each in numbers for position in range(each.start, each.end)}
    for match in re.finditer(r"(?<![\w.,-])\d{1,18}(?![\w-]|[.,]\d)", text.rest, re.ASCII):
        if match.start() not in seen:
            numbers.append(Comparison(*match.span(), "=", (int(match[0]),), bare=True))
    numbers.sort(key=lambda each: each.start)
    for number, following in zip(numbers, [*numbers[1:], None], strict=False):
        if text.is_free(number) and (comparison := _comparison(text, number, following)):
            text.hide(comparison)
            found.append(comparison)
    return found


def _comparison(text: Text, number: Comparison, following: Comparison | None) -> Comparison | None:
    if following and (
        text.between(number, following, r" to | ?[-–~] ?|.?[到至]")
        or (text.before(number, "between ") and text.between(number, following, r"(?: \w+)? and "))
    ):
        before, after = text.before(number, "between "), text.after(following, ".?之间")
        start, end = before.start() if before else number.start, following.end
        if after:
            text.hide(Stretch(after.end() - 2, after.end()))
        ends = tuple(sorted(number.numbers + following.numbers))
        return Comparison(start, end, "between", ends, number.money or following.money)
    for op, pattern in _SIGNS.items():
        if sign := text.before(number, rf"(?<![a-z])(?:{pattern}) ?"):
            return Comparison(sign.start(), number.end, op, number.numbers, number.money)
    for op, pattern in _SIGNS_AFTER.items():
        if sign := text.after(number, pattern):
            words = re.search(r"\+|(?:or|and) \w+$|[及或]?以.$", sign[0])
            text.hide(Stretch(sign.start() + (words.start() if words else 0), sign.end()))
            return Comparison(number.start, number.end, op, number.numbers, number.money)
    return None if text.whole[number.start : number.end] in ("one", "一") else number


def take_signs(text: Text) -> list[Comparison]:
    """Comparisons that no number follows."""
    signs = ((op, m) for op in (">", "<") for m in text.take(rf"(?<![a-z])(?:{_SIGNS[op]})(?![a-z])"))
    return [Comparison(*match.span(), op) for op, match in signs]


def take_superlatives(text: Text) -> list[Superlative]:
    found = []
    for match in text.take(rf"第(?P<place>{_COUNT})(?P<way>[高大多低小少])"):
        kind = "amount" if match["way"] in "多少" else "size"
        found.append(
            Superlative(*match.span(), match["way"] in "高大多", kind, 1, count_in(match["place"]) - 1)
        )
    for pattern, highest, of in _SUPERLATIVES:
        for match in re.finditer(rf"(?<![a-z])(?<!at )(?:{pattern})(?![a-z])", text.rest):
            span = Stretch(*match.span())
            if text.is_free(span) and not (match[0] == "最多" and text.after(span, r"\d")):
                found.append(_with_places(text, span, highest, of))
    return sorted(found, key=lambda each: each.start)


def _with_places(text: Text, span: Stretch, highest: bool, of: str) -> Superlative:
    start, end, count, offset = span.start, span.end, 1, 0
    if place := text.before(span, _ORDINAL):
        start, offset = (
            place.start(),
            _ORDINALS.index(place["word"]) if place["word"] else int(place["digit"]) - 1,
        )
    elif number := text.before(span, rf"(?:\b(?:top|bottom) )?(?<![\w.,])({_COUNT}) "):
        start, count = number.start(), count_in(number[1])
    elif number := text.after(span, rf"(?: |的前?)?({_COUNT})(?![\d.,]\d)(?:{_CLASSIFIER})?"):
        end, count = number.end(), count_in(number[1])
    elif number := re.search(rf"\b(?:which|what|the) ({_COUNT}) (?!of)", text.rest[:start], re.ASCII):
        count = count_in(number[1])
        text.hide(Stretch(*number.span(1)))
    superlative = Superlative(start, end, highest, of, count, max(offset, 0))
    text.hide(superlative)
    return superlative


def take_cues(text: Text) -> list[Cue]:
    found = [Cue(*match.span(), kind) for kind, pattern in _CUES.items() for match in text.take(pattern)]
    return sorted(found, key=lambda cue: cue.start)
