"""Chinese phrases that name a time or a part of the day."""

from collections.abc import Iterator

from handrail.language.clock import PartOfDay, TimePhrase
from handrail.language.folding import Folded
from handrail.language.zh.neighbours import MEASURE
from handrail.language.zh.numerals import DAY_NUMBER, NUMERAL, small_number

PART_THEN_TIME = r" ?(?:的|大概|大约|约|从)?"
TO = r"[到至]"
BETWEEN, AND = "在|从", "[和与]"
ANNOUNCES_TIME = "[在从到至]"

_OPENS = {
    "凌晨|清晨|早上|早晨|一早": 0,
    "上午": 1,
    "中午": 10,
    "下午|午后": 11,
    "傍晚": 13,
    "晚上|夜里|夜间|半夜|深夜": 17,
}
# These name a day too, or are words for a time only before one.
_OPENS_BEFORE_TIME = {r"[今明昨]早|早(?=\d)": 0, r"[今明昨前]晚|(?<![每一两\d])晚(?=\d\d?[点:])": 17}
_QUARTERS = {"半": 30, "一刻": 15, "三刻": 45}
_HOUR = rf"(?:{DAY_NUMBER}|两|零)"
_MINUTES = (
    rf"(?:半|[一三]刻|(?:\d\d|[二三四五]?十[一二三四五六七八九]?|零[一二三四五六七八九])(?![\d百千万元块]|{MEASURE})分?"
    r"|[\d一二三四五六七八九]分)"
)
# The 三 of 周三十点 belongs to the weekday.
_START = rf"(?:(?<![\d.第有{NUMERAL}])(?!(?<=[周期拜])[一二三四五六]十)|(?<=[周期拜][一二三四五六]))"
_TIME = (
    rf"(?:差(?P<short>{_MINUTES}))?{_START}(?P<hour>{_HOUR})(?:点|(?<=\d)时(?![间候]))"
    rf"(?:差(?P<less>{_MINUTES})|(?P<minutes>{_MINUTES})钟?|(?P<sharp>[钟整]))?"
)
_IS_NO_TIME = (
    r"[点儿]|建议|意见|要求|问题|原因|[一二三四五六七八九\d]+(?:公里|千米|公斤|个?小时|[元块万天倍]|\Z)"
)


def times(folded: Folded, answering: bool) -> Iterator[TimePhrase]:
    for match in folded.find(_TIME):
        start, end = match.span()
        if match.end("hour") + 1 == end:
            # 一点 is mostly "a little".
            led = folded.before(start, r"[午晨在从到至]|[晚早]上|夜里?") or (
                answering and folded.is_all(start, end)
            )
            decimal = folded.after(end, rf"[{NUMERAL}](?!{MEASURE}|[起共直])")
            if (match["hour"] == "一" and not led) or decimal or folded.after(end, _IS_NO_TIME):
                continue
        minute = _minutes(match["minutes"]) - _minutes(match["short"] or match["less"])
        yield TimePhrase(start, end, small_number(match["hour"]), minute, padded=match["hour"][0] == "0")
    for match in folded.find(rf"{_START}{_HOUR}(?=[到至~-]{_HOUR}点)"):
        if not folded.before(match.start(), "[周期拜月:]"):
            yield TimePhrase(*match.span(), small_number(match[0]), standing="weak")
    for match in folded.find("正午|午夜"):
        yield TimePhrase(*match.span(), 12 if match[0] == "正午" else 0, padded=True)


def parts_of_day(folded: Folded, answering: bool) -> Iterator[PartOfDay]:
    for table in (_OPENS, _OPENS_BEFORE_TIME):
        for words, opens in table.items():
            for match in folded.find(rf"(?:{words})(?!好(?![吗不像]))"):
                yield PartOfDay(*match.span(), opens, table is _OPENS)
    for match in folded.find(r"[上下]?半天"):
        yield PartOfDay(*match.span(), None)


def _minutes(words: str | None) -> int:
    return _QUARTERS.get(words or "") or small_number((words or "0").removesuffix("分"))
