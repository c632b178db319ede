"""Chinese phrases that name a day."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from handrail.language.days import LAST, DayPhrase, Prefer, Shift, add_months, monday_of, numbered_week
from handrail.language.durations import add_working_days
from handrail.language.folding import Folded
from handrail.language.neighbours import QUANTIFIES
from handrail.language.zh.months import MONTH, month_in
from handrail.language.zh.numerals import COUNT, DAY_NUMBER, MONTH_NUMBER, NUMERAL, small_number

_DAYS_AHEAD = {
    "大后天": 3,
    "(?<![然以之最])后[天日]": 2,
    "(?<![说证])明(?:天|日|早|晚|儿)": 1,
    "今(?:天|日|早|晚|儿)|即日": 0,
    "昨(?:天|日|晚|夜|儿)": -1,
    "(?<![提之以目])前(?:天|晚)": -2,
    "大前天": -3,
}
_WEEK = "(?:周|星期|礼拜)"
_STEP = "(?P<step>(?:上{1,2}|下{1,2}|这)一?个?|本)"
# 一共, 一直 and 三天 are words of their own, so 下周一共 and 下周三天 name no weekday.
_WEEKDAY = (
    r"(?P<name>一(?![共直定般些下整])|[二三四五六日天]|[1-7](?!\d|[月号日]|[./]\d))"
    r"(?!天(?!气)|个?小时|[个次元块])"
)
_NUMBERED_THING = (
    "(?:楼|线|门|房|院|馆|厅|床|桌|机|车|仓|窗|柜|位|口|会议室|航站|电池|文件|发票|单|订单|员工|工位)"
)
_BEFORE_HOUSE_NUMBER = "[路街道巷弄村区园栋第]|工号|编号|单号"
_LUNAR_DAY = rf"(?:初[一二三四五六七八九十\d]|廿[一二三四五六七八九]?)(?!{QUANTIFIES}|[共起直])"
_UNREADABLE = (
    rf"[正腊冬]月(?:{_LUNAR_DAY}|{DAY_NUMBER})[日号]?",
    rf"(?:闰?{MONTH_NUMBER}月|大?年|(?<=[到至从、和])|^){_LUNAR_DAY}[日号]?",
    rf"闰{MONTH_NUMBER}月{DAY_NUMBER}[日号]?",
    rf"(?:{MONTH})的?(?:第{DAY_NUMBER}|最后一)个?{_WEEK}(?:的?{_WEEK})?[一二三四五六日天]?",
)
OTHER_CALENDAR = "[阴农旧陰農舊][历曆歷](?!新年|春节|除夕)"
GREGORIAN = "[阳公新]历的?是?|也就是"
MONTH_OR_DAY = rf"[\d{NUMERAL}正腊冬闰]"


def shift_of(folded: Folded, phrase: DayPhrase) -> Shift | None:
    """The words after the phrase that move it: 春节前一天, 中秋节后的周一."""
    way = "的?之?(?P<way>[前后])的?"
    if match := folded.after(phrase.end, rf"{way}(?:第一个|那个)?{_WEEK}{_WEEKDAY}"):
        return Shift(phrase.start, match.end(), -1 if match["way"] == "前" else 1, _weekday(match["name"]))
    if match := folded.after(phrase.end, rf"{way}第?(?P<count>{COUNT})天"):
        days = small_number(match["count"])
        # 前两天 is also "the two days before".
        return Shift(phrase.start, match.end(), -days if match["way"] == "前" else days, None, days > 1)
    return None


def _numbered_weeks(folded: Folded, today: date, prefer: Prefer) -> Iterator[DayPhrase]:
    week = rf"(?:(?P<year>20\d\d)年的?)?第(?P<number>{COUNT})周(?![年岁])"
    for match in folded.find(rf"{week}(?:的?{_WEEK}{_WEEKDAY})?"):
        monday = numbered_week(small_number(match["number"]), int(match["year"] or 0), today, prefer)
        phrase = DayPhrase(*match.span(), week=monday.value, ambiguous=monday.ambiguous)
        if not monday.value or folded.before(match.start(), "[后前职期]的?"):
            yield DayPhrase(*match.span(), unreadable=True)
        elif match["name"]:
            yield replace(phrase, weekday=_weekday(match["name"]))
        else:
            yield replace(phrase, weekday=0, period="week", weak=True)


def _hanging_days(folded: Folded) -> Iterator[DayPhrase]:
    for match in folded.find("(?:(?<=[和跟及到至,、])|^)(?:第二天|次日|后一天|(前)一天)"):
        yield DayPhrase(*match.span(), step=-1 if match[1] else 1)
    for pattern in _UNREADABLE:
        for match in folded.find(pattern):
            yield DayPhrase(*match.span(), unreadable=True)


def chinese_days(folded: Folded, today: date, prefer: Prefer) -> Iterator[DayPhrase]:
    yield from _hanging_days(folded)
    yield from _numbered_weeks(folded, today, prefer)
    yield from _weekdays(folded, today)
    yield from _days_of_months(folded, today)
    yield from _counted_from_today(folded, today)


def _days_of_months(folded: Folded, today: date) -> Iterator[DayPhrase]:
    unmarked = rf"(?![\d{NUMERAL}]|{QUANTIFIES}(?<!周))"
    for match in folded.find(rf"{MONTH}的?(?P<day>{DAY_NUMBER})(?:[日号]|{unmarked})"):
        year, month = month_in(match, today)
        day = small_number(match["day"])
        is_word = match[0].endswith("一") and folded.after(match.end(), "[共直定般些下起整]")
        if day and not is_word and (day <= 31 or match[0][-1] in "日号"):
            yield DayPhrase(*match.span(), year=year, month=month, day=day)
    for match in folded.find(rf"{MONTH}的?月?(?P<edge>底(?!薪)|末|最后一天|初|第一天)"):
        year, month = month_in(match, today)
        day = 1 if match["edge"] in ("初", "第一天") else LAST
        yield DayPhrase(*match.span(), year=year, month=month, day=day, ambiguous=match["edge"] == "初")
    for match in folded.find("月[底末]"):
        yield DayPhrase(*match.span(), day=LAST)
    for pattern in (rf"整个{MONTH}", rf"{MONTH}(?:一?整个?月|全月)"):
        for match in folded.find(pattern):
            year, month = month_in(match, today)
            yield DayPhrase(*match.span(), year=year, month=month, day=1, period="month")
    for match in folded.find(
        rf"(?<![\w#.十百])({DAY_NUMBER})[号日](?![元币内后前]|{_NUMBERED_THING}(?!票|费))"
    ):
        day = small_number(match[1])
        if 1 <= day <= 31 and not folded.before(match.start(), f"{_BEFORE_HOUSE_NUMBER}|每个?月的?"):
            yield DayPhrase(*match.span(), day=day)
    for match in folded.find(rf"(?<![{NUMERAL}])(?!\d)({DAY_NUMBER})(?![{NUMERAL}共直定起]|{QUANTIFIES})"):
        if small_number(match[1]) <= 31:
            yield DayPhrase(*match.span(), day=small_number(match[1]), weak=True)


def _weekdays(folded: Folded, today: date) -> Iterator[DayPhrase]:
    for match in folded.find(rf"{_STEP}?{_WEEK}(?:的?{_WEEK})?{_WEEKDAY}"):
        start, step = match.start(), match["step"]
        # In 请一下周五的假 and 晚上周五, 下 and 上 belong to the word before.
        doubtful = bool(step and folded.before(start + 1, "一下|[晚早马]上"))
        if doubtful:
            start, step = start + 1, step[1:]
        if folded.before(start, "每个?" if step else rf"每个?|(?<![周期拜月到至、和])[{NUMERAL}]个?"):
            continue
        week = _monday(step, today) if step else None
        yield DayPhrase(start, match.end(), weekday=_weekday(match["name"]), week=week, ambiguous=doubtful)
    # The second weekday of 周一到三 and 下周一、二 is one character.
    for match in folded.find(
        rf"(?:(?<=[周期拜][一二三四五六][到至~、和-])|(?<=、[二三四五]、)){_WEEKDAY}(?![十月号日点])"
    ):
        yield DayPhrase(*match.span(), weekday=_weekday(match["name"]))
    for match in folded.find(
        rf"(?P<all>整个)?{_STEP}{_WEEK}(?![末年报会期边围])(?P<whole>一?整{_WEEK}|全周)?"
    ):
        if folded.before(match.start() + 1, "一下|[晚早马]上"):
            continue
        whole = match["all"] or match["whole"]
        yield DayPhrase(
            *match.span(), weekday=0, week=_monday(match["step"], today), period="week", weak=not whole
        )


def _monday(step: str, today: date) -> date:
    return monday_of(today, step.count("下") - step.count("上"))


def _weekday(name: str) -> int:
    return 6 if name in "日天" else small_number(name) - 1


def _counted_from_today(folded: Folded, today: date) -> Iterator[DayPhrase]:
    for words, days in _DAYS_AHEAD.items():
        for match in folded.find(words):
            yield DayPhrase(*match.span(), fixed=today + timedelta(days))
    for match in folded.find("今(?=明两天)|(?<=今)明(?=两天)|明(?=后两?天)|(?<=明)后两?天"):
        yield DayPhrase(*match.span(), fixed=today + timedelta("今明后".index(match[0][0])))
    length = rf"(?<![\d.{NUMERAL}第])({COUNT})(天|个工作日|个?{_WEEK}|个月)"
    for match in folded.find(rf"{length}[以之]?([前后])"):
        if folded.before(match.start(), "[请休假]"):
            continue
        count = small_number(match[1]) * (1 if match[3] == "后" else -1)
        if match[2] == "个月":
            day = add_months(today, count)
        elif match[2] == "个工作日":
            day = add_working_days(today, count)
        else:
            day = today + timedelta(count if match[2] == "天" else count * 7)
        yield DayPhrase(*match.span(), fixed=day, ambiguous=match[2] == "个月")
