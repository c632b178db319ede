"""Model-written phrasings.

A mention is spelled as its time (`part` if it has none), then `?` if ambiguous, `b` bare and `x` retracted.
"""

from datetime import date

import pytest

from handrail.language.dates import find_dates
from handrail.language.numbers import find_numbers
from handrail.language.times import find_times

TODAY = date(2027, 3, 3)
TIMES = {
    "18:45": "18:45|6:45 pm|6.45PM|645pm|1845 hrs|18h45|six forty-five p.m.|a quarter to 7 in the evening"
    "|evening 6:45|晚上六点三刻|18点45分|下午6:45|晚上差一刻七点",
    "19:00": '7pm|seven pm|7 o"clock in the evening|7 at night|tonight at 7|at 7 tomorrow evening|evening 7'
    "|今晚7点|周五晚上七点|March 5 at 7 in the evening",
    "20:15": "晚上八点一刻|night 8:15|quarter past 8 in the night",
    "15:30": "下午3点半|in the afternoon 3:30|half past three in the afternoon|this afternoon 3:30",
    "00:15": "morning 0:15|12:15 am|quarter past midnight|凌晨12点15",
    "11:45": "a quarter to 12 in the morning|quarter to noon|quarter to 12 pm",
    "12:45": "quarter to 1 in the afternoon|12:45pm|中午12点45",
    "12:00": "noon|12 noon|12pm|上午12点",
    "00:00": "midnight|12 at night",
    "06:30": "06:30|0630 hours|早上6点半",
    "16:30?": "half past four|4:30|at half four|四点半",
    "10:00?": "10 o'clock|周三十点",
    "17:50?": "at ten to six|10 minutes to 6",
    "09:00?b": "at 9|Going to Leeds at 9 with two others|by nine tomorrow|around 9ish",
    "09:00 11:00": "9 to 11am|between 9 and 11 in the morning|上午9点到11点|9am-11",
    "14:00 16:00": "2-4pm|下午2到4点|14:00-16:00|2pm until 4",
    "11:00 14:00": "11-2pm|11am to 2",
    "09:00?b 17:00?b": "from 9 to 5",
    "17:30? 19:30?": "5:30-7:30",
    "19:00x 20:00b": "7pm, sorry, 8",
    "15:00 14:00x": "3pm, not 2pm",
    "part": "Thursday afternoon off|4月6日上午请假|half day|a half-day|half a day|半天|the morning|Friday pm"
    "|Afternoon off please|paid 12 in the evening|tomorrow morning 3 people",
    "": "Good morning|Morning!|Morning, I need leave|早上好|last night|2 nights|$90 a night|at 9 each|at 189"
    "|at 12 High Street|until 9 March|at 5 dollars|by 2 days|9|25:00|1200 hours|1h45|早一点|三点五公里|第三点"
    "|5 to 9 April|two and a half days|at one point|我有三点要说",
}


def read(text: str, answering: bool = False) -> str:
    return " ".join(
        (time.value or "part") + "?" * time.ambiguous + "b" * time.bare + "x" * time.retracted
        for time in find_times(text, answering=answering)
    )


@pytest.mark.parametrize(
    ("text", "expected"), [(text, found) for found, texts in TIMES.items() for text in texts.split("|")]
)
def test_times(text: str, expected: str) -> None:
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("9", "09:00?b"), ("three.", "15:00?b"), ("1730", "17:30b"), ("morning", "part"), ("99", "")],
)
def test_an_answer_needs_no_sign_of_a_time(text: str, expected: str) -> None:
    assert read(text, answering=True) == expected


def test_a_span_holds_the_part_of_the_day() -> None:
    text = "Friday  at five in the evening, or 下午 3 点半"
    assert [text[time.start : time.end] for time in find_times(text)] == [
        "five in the evening",
        "下午 3 点半",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "5 May, five in the evening",
        "5 May 9 to 11am",
        "May 5 evening 7",
        "5 May 1730 hrs",
        "5月5日下午2到4点",
    ],
)
def test_a_time_is_no_number_and_no_day(text: str) -> None:
    assert find_numbers(text, TODAY, "en_GB") == []
    assert [day.value for day in find_dates(text, TODAY, "en_GB")] == [date(2027, 5, 5)]
