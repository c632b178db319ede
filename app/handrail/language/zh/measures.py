"""Chinese words for units, and phrases for a quantity that hold no plain number."""

from collections.abc import Iterator
from decimal import Decimal

from handrail.language.folding import Folded

AND = "[零又]"
BEFORE_UNIT = "个?"
MINUTE = "分"
SAME_UNIT = {
    "km": "公里 千米",
    "mile": "英里",
    "hour": "小时 个小时 钟头",
    "minute": "分钟",
    "day": "天 工作日",
    "night": "晚 夜",
    "week": "周 礼拜 星期 个星期",
    "month": "个月 月",
    "year": "年",
    "%": "百分比",
    "kg": "公斤",
    "ml": "毫升",
    "litre": "升",
    "gram": "克",
    "metre": "米",
    "inch": "英寸 寸",
    "people": "人 位 名",
    "instalment": "期",
}
UNIT_NAMES = {
    "hours": "小时|钟头",
    "minutes": "分钟",
    "days": "(?:几|多少)(?:天|个工作日)|天数|(?<=\\()天",
    "km": "公里|千米",
    "miles": "英里",
}
PER = "每个?"


def quantities(folded: Folded) -> Iterator[tuple[int, int, Decimal, str]]:
    """Each as its span, its value and the word for its unit."""
    for match in folded.find("([一三])刻钟"):
        yield *match.span(), Decimal(15 if match[1] == "一" else 45), "分钟"
