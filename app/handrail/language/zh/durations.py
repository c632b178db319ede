"""Chinese phrases for a length of time."""

from handrail.language.zh.numerals import COUNT, NUMERAL

UNITS = {
    "day": ["天"],
    "working day": ["工作日", "个工作日"],
    "night": ["晚", "夜"],
    "week": ["周", "星期", "个星期", "礼拜", "个礼拜"],
    "month": ["个月"],
}
LENGTH = (
    rf"(?P<count>{COUNT})(?:个?整)?"
    r"(?P<unit>天|晚|夜|个?工作日|周(?![一二三四五六日年岁末])|个?星期|个?礼拜|个月)"
    r"(?![半多])"
)
# After these, the words are only part of a count.
PART_BEFORE = rf"[\d.第几零百-]|(?<![周期拜])[{NUMERAL}]|(?<![上下这本个一两])(?:周|星期|礼拜)|\d[到至~]"
# Around these, they say how late, how often or how much is left.
NO_LENGTH_BEFORE = r"[每前这那哪某上后过]|(?<![上下这本个])(?:周|星期|礼拜)|(?<!一)下|剩|还有"
NO_LENGTH_AFTER = rf"[以之]?[前后内]|左右|零|{COUNT}[天次]"
