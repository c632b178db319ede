"""Chinese phrases for a quantity of time or distance that hold no plain number."""

from collections.abc import Iterator
from decimal import Decimal

from handrail.language.folding import Folded

AND = "[零又]"
BEFORE_UNIT = "个?"
MINUTE = "分"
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
