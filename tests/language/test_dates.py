"""Model-written phrasings. Today is Wednesday 3 March 2027.

A mention is spelled as its date (2027 left out), then `?` if ambiguous, `<` first, `>` last, `=` only,
`x` retracted and `r` returning.
"""

from datetime import date

import pytest

from handrail.language.dates import DateMention, Prefer, find_dates

TODAY = date(2027, 3, 3)
ROLES = {"first": "<", "last": ">", "only": "=", None: ""}


def spell(mention: DateMention) -> str:
    marks = "?" * mention.ambiguous + ROLES[mention.role] + "x" * mention.retracted + "r" * mention.returning
    return ("unreadable" if mention.unreadable else str(mention.value).removeprefix("2027-")) + marks


def read(text: str, prefer: Prefer = "future", locale: str = "en_GB", near: date | None = None) -> str:
    return " ".join(spell(mention) for mention in find_dates(text, TODAY, locale, prefer, near=near))


def cases(table: dict[str, str]) -> list[tuple[str, str]]:
    return [(text, expected) for expected, texts in table.items() for text in texts.split("|")]


SINGLE_DAYS = {
    "03-03": "today|this morning|3 March|this Wednesday|今天",
    "03-04": "tmrw|tommorow|tomorrow, Thursday|tomorrow (4 March)|明天|明天下午请半天假",
    "03-05": "Friday|this Friday|周五|the day after tomorrow|后天|Friday 5 March|Friday (5 March)|2027/3/5"
    "|二〇二七年三月五日|Friday afternoon off|half a day off on Friday|change it to Friday|改到周五"
    "|Friday 5pm",
    "03-05?": "帮我查一下周五的安排",
    "03-08": "next Monday|this Monday|礼拜一|下周一|start of next week",
    "03-12": "下周五|Friday next week|next week Friday|Friday of next week|Friday the 12th|end of next week",
    "03-12?": "next Friday|a week on Friday|a week from Friday|Friday 12",
    "03-10?": "Wednesday|a week from today",
    "03-15": "15 Mar|Mar 15th|March the fifteenth|15.03.2027|03/15/2027|15-Mar-27|下下周一"
    "|３月１５日|3 月 15 日"
    "|3月15日（周一）|十五号|3.15号|15|the 15th|20270315",
    "03-15?": "Monday in two weeks|the Monday after next",
    "03-17": "in two weeks|14 days from now|两周后|in 10 working days",
    "03-31": "end of the month|the 31st|月底|the last day of March",
    "04-05": "下个月5号|the 5th of next month|the first Monday of April|in April, on the 5th"
    "|the day before 6 April",
    "05-21": "twenty-first of May|May twenty first|21 may",
    "02-26": "Friday 26 February|last Friday|上周五",
    "2028-05-05": "5 May 2028|May 5, 2028|5 May next year|in 2028 on 5 May|明年5月5日",
    "2028-03-01?": "1 March",
    "None": "30 February|31 April|2月30日|Friday 6 March|2027-02-29|32/13/2027|tomorrow, Friday",
}
RANGES = {
    "03-15< 03-19>": "March 15-19|15 to 19 March|3月15日到19日|三月十五号至十九号|15–19 March"
    "|15到19号|3月15-19日"
    "|March 15th through the 19th|between 15 and 19 March|2027-03-15 to 2027-03-19|15/03-19/03|15-19/03"
    "|Mon 15 - Fri 19 March|from Monday 15th to Friday 19th March|the week of 15 March"
    "|March 15-19 annual leave"
    "|starting 15 March and ending on the 19th|first day 15 March, last day 19 March|3月15号开始休5天",
    "03-08< 03-10>": "Mon-Wed|Monday to Wednesday next week|next week Monday to Wednesday"
    "|下周一到周三|下周一到三"
    "|从下周一开始请三天|from 9am on Monday to 5pm on Wednesday|下周一上午到周三下午",
    "03-08< 03-12>": "all of next week|下周|book next week off|next Monday to Friday|周一至周五",
    "03-03< 03-05>": "the rest of the week|sick leave for today until Friday",
    "03-04< 03-05>": "Thursday and Friday off|明后天请假|明天请两天假|明天到后天",
    "03-04< 03-09>": "tomorrow until next Tuesday",
    "03-09< 03-10>": "Tuesday and Wednesday off next week",
    "04-05< 04-09>": "the 5th to the 9th next month|in April from the 5th to the 9th|下个月5号到9号",
    "04-01< 04-30>": "all of April off",
    "03-29< 04-02>": "March 29th to the 2nd",
    "03-01?< 03-05?>": "1st-5th March",
    "12-28< 2028-01-03>": "28 Dec to 3 Jan|Dec 28 - Jan 3 2028|12月28日到1月3日",
    "06-01< 2028-03-01>": "1 June to 1 March",
    "2028-03-15< 2028-03-19>": "March 15-19, 2028|15 to 19 March 2028|next year from 15 to 19 March",
    "03-19< 03-15>": "19 to 15 March|19 March to 15 March|March 19-15",
    "06-15> 06-02<": "two weeks from 2 June",
    "03-10> 03-08<": "3 days starting Monday",
    "03-17> 03-11<": "5 working days from 11 March",
    "03-06?> 03-04<": "three days from Thursday",
    "05-05< 05-11>": "from 5 May for a week",
}
ROLES_AND_LISTS = {
    "03-04=": "tomorrow off|明天请假|请明天的假|我明天想请个病假|I'm sick tomorrow|tomorrow for the day",
    "03-05=": "off on Friday|just Friday|周五一天|one day on 5 March|annual leave on Friday",
    "04-01": "I move on 1 April to 12 Oak Lane|I move on April 1 to 22 Elmwood",
    "03-04< 03-05>": "take tomorrow and the day after off",
    "03-18>": "end it on the 18th instead",
    "03-05<": "from Friday|starting on Friday|Friday onwards|从周五起",
    "03-05>": "until Friday|请到周五|change the end date to 5 March|结束日期改成周五",
    "03-05": "I'm going on holiday on Friday|off on Friday for a few days",
    "03-08r": "back on Monday|returning 8 March|周一回来",
    "03-08< 03-11r": "off from Monday, back on Thursday",
    "04-05 04-12r": "I leave on 5 April and return on the 12th",
    "03-08< 03-12> 03-15r": "I'm off next week, back on Monday",
    "05-03 05-04 05-07": "3, 4 and 7 May|May 3, 4 and 7|5月3日、4日和7日",
    "03-08 03-09": "Monday or Tuesday off|下周一和周二",
}
CORRECTIONS = {
    "03-05=x 03-04=": "Friday off, sorry, Thursday|周五请假，不对，周四",
    "03-04 03-05x": "Thursday, not Friday|Thursday instead of Friday",
    "03-05x 03-04": "不是周五，是周四|not Friday but Thursday|change Friday to Thursday|周五不行，改周四",
    "03-12x 03-11": "下周五，不对，周四|Friday next week, I mean Thursday",
    "04-15x 04-16": "15 April, sorry, the 16th|15 April, sorry, 16|move it from 15 April to 16 April",
    "03-15< 03-19>x 03-18?>": "15 to 19 March, sorry, 18 March",
    "03-15<x 03-19>x 03-16< 03-20>": "15-19 March, sorry 16-20 March",
    "03-05 03-08": "Friday off, no pay, and Monday",
}
NAMED_DAYS = {
    "06-01": "Tuesday in calendar week 22|the Tuesday of week 22|CW22 Tuesday|第22周周二|第二十二周的星期二",
    "05-31< 06-04>": "week 22|CW22|KW 22|week 22 off|第22周",
    "2028-05-29< 2028-06-02>": "week 22 of 2028",
    "03-26": "Good Friday|Good Friday 2000 miles|the Friday before Easter",
    "03-29": "Easter Monday|the day after Easter",
    "03-30": "the Tuesday after Easter|Tuesday in the week after Easter",
    "03-29< 04-02>": "the week after Easter",
    "12-20?< 12-24?>": "the week of Christmas",
    "03-22< 03-26>": "the week before Easter",
    "03-26< 03-29>": "from Good Friday to Easter Monday",
    "12-24": "Christmas Eve|平安夜|Friday, Christmas Eve",
    "12-31": "new years eve",
    "2026-12-25": "last Christmas",
    "2028-04-16": "Easter 2028",
    "11-26": "the day after Thanksgiving",
    "05-11": "the Tuesday after 5 May",
    "09-15": "中秋节|Mid-Autumn Festival",
    "09-20": "中秋节后的周一",
    "2028-01-25?": "春节前一天",
    "unreadable": "阴历六月初八|农历6月8日|腊月二十三|六月初八|6月8日（农历）|lunar June 8|Friday next month"
    "|June 8 in the lunar calendar|the Friday before the party|the day after the conference|the next day"
    "|Tuesday in the second week of April|4月第二周周二|weeks 22-23|week 60|bank holiday Monday|农历生日",
    "unreadable< unreadable>": "农历六月初八到初十|农历6月8日到10日|腊月二十三到二十五",
    "unreadable 07-11": "农历六月初八，公历7月11日",
    "04-05< 04-09> 04-06": "leave 5 to 9 April but I'm working the Tuesday|4月5日到9日，周二除外",
    "04-05< 04-09> 04-06x": "leave 5 to 9 April except Tuesday",
    "05-05 05-06": "5 May and the next day|5月5日和第二天",
}
NO_DAYS = {
    "": "may I claim it|I sat in the sun|we march on|3 may be|1.5|1/2 day|12.50|4-5 people|I need 2nd monitor"
    "|14 March Street|5号楼|中山路15号|the second one|on the 3rd floor|every Friday|每周五"
    "|bank holiday|the Christmas party|Christmas bonus|home for Christmas|in the new year|have a good Friday"
    "|中秋节礼品|春节快乐|Q2 week 3|week 2 of the course|2 days a week 3 times"
    "|two days off next week|a day off next week|sometime next week|下周请两天假|下周三天"
    "|INV-2027-03-15|March 2027|$15|张三|claim for a taxi|24/7 support|in March 3 people came",
}
PAST_DAYS = {
    "03-02": "yesterday|last night|昨天打车35|taxi 12 yesterday",
    "03-01": "Monday|前天|the 1st|the night before last|receipt from Monday",
    "03-01?": "last Monday",
    "03-02> 03-01<": "sick yesterday and the day before|昨天和前天病假",
    "03-02 03-01": "yesterday and the day before|昨天和前天",
    "2026-12-24": "Christmas Eve",
    "02-28": "3 days ago|三天前",
    "02-25": "dinner on 25 February, 186 dollars for 4 people|dinner for 4, 25 February|25 Feb - 28"
    "|$20 Feb 25"
    "|Feb 25, 28 dollars|25 Feb 2000 dollars|lunch 12 and 25 Feb taxi 30|2月25日打车35元|上月25号|25/02 £18",
    "02-24": "上周三|a week ago|Wednesday last week",
    "02-23?": "Tuesday 23",
    "02-20?": "taxi 20 Feb 25",
    "1999-02-25?": "laptop 25 Feb 1999",
    "1990-02-25": "born on 25 February 1990",
    "2026-12-30": "Dec 30",
    "None": "29 February",
    "": "taxi last week|the other day",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        case
        for table in (SINGLE_DAYS, RANGES, ROLES_AND_LISTS, CORRECTIONS, NAMED_DAYS, NO_DAYS)
        for case in cases(table)
    ],
)
def test_days_when_the_future_is_preferred(text: str, expected: str) -> None:
    assert read(text) == expected


@pytest.mark.parametrize(("text", "expected"), cases(PAST_DAYS))
def test_days_when_the_past_is_preferred(text: str, expected: str) -> None:
    assert read(text, "past") == expected


@pytest.mark.parametrize(
    ("text", "expected"), [("Monday", "03-01"), ("Friday", "03-05"), ("30 December", "2026-12-30")]
)
def test_without_a_preference_the_nearest_day_is_taken(text: str, expected: str) -> None:
    assert read(text, None) == expected


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("05/04/2027", "en_GB", "04-05"),
        ("05/04/2027", "en_US", "05-04"),
        ("05/04/2027", "zh_CN", "05-04?"),
        ("05/04/2027", "no such locale", "04-05"),
        ("05/04", "zh_CN", "05-04"),
        ("5.4.", "de_DE", "04-05"),
        ("2027-04-05", "en_US", "04-05"),
    ],
)
def test_the_locale_orders_day_and_month(text: str, locale: str, expected: str) -> None:
    assert read(text, locale=locale) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    cases(
        {
            "12-29": "the 29th|29|29号|Wednesday",
            "12-28": "Tuesday|28",
            "2028-01-03": "3 Jan|the 3rd|Monday",
            "12-20": "20 December",
            "03-04": "tomorrow",
        }
    ),
)
def test_a_day_follows_the_one_it_is_near(text: str, expected: str) -> None:
    assert read(text, near=date(2027, 12, 28)) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Off  15 – 19   March!", ["15", "19   March"]),
        ("请假 ３月１５日 到 １９日", ["３月１５日", "１９日"]),
        ("İ from 5 May for a week", ["5 May", "a week"]),
    ],
)
def test_spans_index_the_text_as_typed(text: str, words: list[str]) -> None:
    assert [text[day.start : day.end] for day in find_dates(text, TODAY, "en_GB")] == words


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("Thanksgiving", "en_US", "11-25"),
        ("Thanksgiving", "en_CA", "10-11"),
        ("Labour Day", "en_US", "09-06"),
        ("Labour Day", "de_DE", "05-01"),
        ("Easter Monday", "el_GR", "05-03"),
        ("Easter Monday", "en", "03-29"),
        ("Memorial Day", "en_GB", ""),
    ],
)
def test_the_territory_decides_a_holiday(text: str, locale: str, expected: str) -> None:
    assert read(text, locale=locale) == expected


def test_each_range_has_its_own_id() -> None:
    first, second, third, fourth = find_dates("3-5 May and 10-12 May", TODAY, "en_GB")
    assert first.range_id == second.range_id != third.range_id == fourth.range_id


def test_a_range_after_a_possessive_is_whole_and_a_lone_ordinal_there_is_no_day():
    found = find_dates("move my 15-19 march leave", date(2027, 3, 3), "en_GB", "future")
    assert [(each.value.day, each.role) for each in found] == [(15, "first"), (19, "last")]
    assert find_dates("it is my 2nd", date(2027, 3, 3), "en_GB") == []
