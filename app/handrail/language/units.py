"""Words for the same unit, so that "84 km" answers "How many kilometres?"."""

from handrail.language.words import stem

_SAME_UNIT = (
    "km kms kilometre kilometer 公里 千米",
    "mile mi 英里",
    "hour hr hrs h 小时 个小时 钟头",
    "minute min mins 分钟",
    "day 天",
    "night 晚 夜",
    "week wk 周 星期 个星期",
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


def unit_of(word: str) -> str | None:
    """The unit that a word or its stem names, if it is a common one."""
    return _CANONICAL.get(stem(word)) or _CANONICAL.get(word)
