"""A step in a few words, for the tracker and the reply."""

import re
from collections.abc import Mapping
from typing import Any

from handrail.questions.queries.query import TableStep
from handrail.tables.arithmetic import QUOTED_NAME
from handrail.tables.frame import listed
from handrail.tables.totals import Total, totals_in

_PHRASES = {
    "=": ("{} is {}", "{}为{}"),
    "!=": ("{} is not {}", "{}不是{}"),
    ">": ("{} is over {}", "{}大于{}"),
    ">=": ("{} is at least {}", "{}不小于{}"),
    "<": ("{} is under {}", "{}小于{}"),
    "<=": ("{} is at most {}", "{}不大于{}"),
    "date >": ("{} is after {}", "{}晚于{}"),
    "date >=": ("{} is {} or later", "{}不早于{}"),
    "date <": ("{} is before {}", "{}早于{}"),
    "date <=": ("{} is {} or earlier", "{}不晚于{}"),
    "between": ("{} is from {} to {}", "{}在{}至{}之间"),
    "not_between": ("{} is not from {} to {}", "{}不在{}至{}之间"),
    "contains": ("{} contains {}", "{}包含{}"),
    "not_contains": ("{} does not contain {}", "{}不包含{}"),
    "starts_with": ("{} starts with {}", "{}以{}开头"),
    "ends_with": ("{} ends with {}", "{}以{}结尾"),
    "empty": ("{} is empty", "{}为空"),
    "not_empty": ("{} is filled in", "{}不为空"),
    "rows": ("number of rows", "行数"),
    "count": ("count of {}", "{}的个数"),
    "count_distinct": ("number of different {}", "不同{}的个数"),
    "sum": ("sum of {}", "{}合计"),
    "average": ("average of {}", "{}的平均值"),
    "median": ("median of {}", "{}的中位数"),
    "min": ("lowest {}", "{}的最小值"),
    "max": ("highest {}", "{}的最大值"),
    "where": ("{} where {}", "{}（{}）"),
    "by": ("{} by {}", "按{1}统计{0}"),
    "per": ("{} for each {}", "每个{1}中{0}"),
    "first": ("first {} rows", "前{}行"),
    "top desc": ("top {} by {}", "{1}最高的{0}项"),
    "top asc": ("bottom {} by {}", "{1}最低的{0}项"),
    "place desc": ("number {} by {}, from the top", "{1}第{0}高"),
    "place asc": ("number {} by {}, from the bottom", "{1}第{0}低"),
    "sort desc": ("by {}, highest first", "按{}从高到低"),
    "sort asc": ("by {}, lowest first", "按{}从低到高"),
    "distinct": ("different values of {}", "不重复的{}"),
    "select": ("columns {}", "选取{}"),
    "join": ("matched with {} on {}", "按{1}关联{0}"),
    "unmatched": ("with no match in {} on {}", "按{1}在{0}中没有对应"),
    "date_part": ("{} of {}", "{1}的{0}"),
    "compute": ("{} = {}", "{} = {}"),
    "year": ("year", "年份"),
    "quarter": ("quarter", "季度"),
    "month": ("month", "月份"),
    "week": ("week", "周"),
    "day": ("day", "日期"),
    "weekday": ("weekday", "星期"),
    "True": ("yes", "是"),
    "False": ("no", "否"),
    "and": (" and ", "，且"),
    "or": (" or ", "或"),
    "comma": (", ", "、"),
}
_DATE = re.compile(r"\d{4}-\d\d")


def describe(step: TableStep, language: str) -> str:
    """For the steps that `plan` makes."""
    return _Phraser(language).step(step.tool.removeprefix("table."), step.arguments)


class _Phraser:
    def __init__(self, language: str) -> None:
        self._index = int(language.startswith("zh"))

    def step(self, tool: str, arguments: Mapping[str, Any]) -> str:
        by = self._names(arguments.get("by"))
        if tool == "filter":
            return self._filter(arguments)
        if tool in ("group", "aggregate"):
            totals = self._say("comma").join(map(self._total, totals_in(arguments)))
            return self._say("by", totals, by) if by else totals
        if tool == "limit":
            return self._limit(arguments, by)
        if tool == "sort":
            return self._say(f"sort {arguments.get('order', 'asc')}", by)
        if tool == "join":
            phrase = "unmatched" if arguments.get("kind") == "unmatched" else "join"
            return self._say(phrase, self._names(arguments["other"]), self._names(arguments["on"]))
        if tool == "date_part":
            return self._say(tool, self._say(arguments["part"]), self._names(arguments["column"]))
        if tool == "compute":
            formula = QUOTED_NAME.sub(lambda name: self._names(name[1]), arguments["expression"])
            return self._say(tool, self._names(arguments.get("as", "result")), formula)
        return self._say(tool, self._names(arguments.get("columns")))

    def _limit(self, arguments: Mapping[str, Any], by: str) -> str:
        if not by:
            return self._say("first", arguments["count"])
        order, offset = arguments.get("order", "desc"), arguments.get("offset", 0)
        text = self._say(f"{'place' if offset else 'top'} {order}", offset + arguments["count"], by)
        return self._say("per", text, self._names(arguments["per"])) if arguments.get("per") else text

    def _total(self, total: Total) -> str:
        text = self._say(total.function, self._names(total.column)) if total.column else self._say("rows")
        return self._say("where", text, self._filter({"where": total.where})) if total.where else text

    def _filter(self, arguments: Mapping[str, Any]) -> str:
        every = [*([arguments] if "column" in arguments else []), *listed(arguments.get("where"))]
        either = self._say("or").join(map(self._condition, listed(arguments.get("any"))))
        return self._say("and").join(filter(None, [*map(self._condition, every), either]))

    def _condition(self, condition: Mapping[str, Any]) -> str:
        op, column = condition.get("op", "="), self._names(condition["column"])
        values = [
            self._say(str(v)) if isinstance(v, bool) else str(v) for v in listed(condition.get("value"))
        ]
        if op == "!=" and isinstance(condition.get("value"), bool):
            op, values = "=", [self._say(str(not condition["value"]))]
        if op.endswith("between"):
            return self._say(op, column, *values)
        if f"date {op}" in _PHRASES and values and _DATE.match(values[0]):
            op = f"date {op}"
        return self._say(
            op, column, self._names(condition.get("value_column")) or self._say("or").join(values)
        )

    def _names(self, names: Any) -> str:
        spaced = (re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]+", " ", name).strip().lower() for name in listed(names))
        return self._say("comma").join(spaced)

    def _say(self, phrase: str, *parts: object) -> str:
        return _PHRASES[phrase][self._index].format(*parts)
