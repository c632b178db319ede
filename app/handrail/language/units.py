"""Words for the same unit, so that "84 km" answers "How many kilometres?"."""

import re
from typing import Literal, get_args

from handrail.language.en import measures as en
from handrail.language.folding import Folded, either
from handrail.language.words import stem
from handrail.language.zh import measures as zh

Unit = Literal["hours", "minutes", "days", "km", "miles"]

_SAME_UNIT = (
    "km kms kilometre kilometer 公里 千米",
    "mile mi 英里",
    "hour hr hrs h 小时 个小时 钟头",
    "minute min mins 分钟",
    "day days 天 工作日",
    "night 晚 夜",
    "week wk 周 礼拜 星期 个星期",
    "fortnight",
    "month monthly 个月 月",
    "year yr 年",
    "% percent percentage pct 百分比",
    "kg kilo kilogram 公斤",
    "ml millilitre 毫升",
    "litre liter 升",
    "gram mg 克",
    "metre meter cm mm 米",
    "inch inches 英寸 寸",
    "gb tb gigabyte",
    "people person guest attendee participant headcount pax colleague diner 人 位 名",
    "instalment installment payment repayment 期",
)
_CANONICAL = {stem(word): names.split()[0] for names in _SAME_UNIT for word in names.split()}
_UNITS: dict[str, Unit] = {unit: unit for unit in get_args(Unit)}


def unit_of(word: str) -> str | None:
    """The unit that a word or its stem names, if it is a common one."""
    return _CANONICAL.get(stem(word)) or _CANONICAL.get(word)


def stated_unit(*texts: str) -> Unit | None:
    """The one unit that an input's name or question states, as `distanceKm` and "How many hours?" do."""
    found: set[Unit] = set()
    for text in texts:
        folded = Folded(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", text))
        for unit, words in en.UNIT_NAMES.items():
            for match in folded.find(either(rf"\b(?:{words})\b", zh.UNIT_NAMES[unit])):
                if not folded.before(match.start(), either(en.PER, zh.PER)):
                    found.add(_UNITS[unit])
    return found.pop() if len(found) == 1 else None
