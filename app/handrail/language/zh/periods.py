"""Chinese phrases for a stretch of time. Each table's keys are what its pattern's groups can hold."""

from handrail.language.zh.numerals import COUNT

STEPS = {"今": 0, "本": 0, "这": 0, "去": -1, "上": -1, "前": -2, "明": 1, "下": 1}
YEAR = "[今本去前明]年"
PLACES = {"一": 1, "二": 2, "三": 3, "四": 4, "上": 1, "下": -1}
PARTS_OF_YEAR = ("第?(?P<place>[一二三四1-4])(?P<size>季度)", "(?P<place>[上下])(?P<size>半年)")
QUARTER = "(?P<step>[这本上下])一?个?季度"
WEEK = "(?P<step>[这本上下])个?(?:周|星期)(?!一(?!共)|[二三四五六日天])"
UNITS = {
    "天": "day",
    "周": "week",
    "星期": "week",
    "月": "month",
    "年": "year",
    "季度": "quarter",
    "半年": "half",
}
ROLLING = rf"(?P<lean>过去|最近|近|未来|接下来)的?(?P<count>\d{{4}}|{COUNT}|半) ?个?(?P<unit>[天周月年]|星期)"
HALF = "半"
AHEAD = ("未来", "接下来")

NO_YEAR_BEFORE = "超过|[大小高低多少]于"
NO_YEAR_AFTER = " ?(?:[元块]|以[上下])"
TO = "[到至]"
EDGES = {
    "since": ("自从?", "以来|起|开始|至今|到现在"),
    "until": ("截[至止]到?", "[底末]之?前"),
    "after": ("晚于", "[之以]?后"),
    "before": ("早于", "[之以]?前"),
}
FUTURE = "将|打算"
PAST = "[了过]"
