from datetime import date

import pytest

from handrail.language.dates import find_duration, find_lengths

THURSDAY = date(2027, 3, 4)


@pytest.mark.parametrize(
    ("text", "words", "last_day"),
    [
        ("just one day", "one day", "2027-03-04"),
        ("three days off", "three days", "2027-03-06"),
        ("for a week", "a week", "2027-03-10"),
        ("a fortnight", "a fortnight", "2027-03-17"),
        ("a two-week holiday", "two-week", "2027-03-17"),
        ("twenty one days", "twenty one days", "2027-03-24"),
        ("5 working days", "5 working days", "2027-03-10"),
        ("3 nights", "3 nights", "2027-03-07"),
        ("3 days, sorry, 4 days", "4 days", "2027-03-07"),
        ("请两天", "两天", "2027-03-05"),
        ("下周一请３天", "３天", "2027-03-06"),
        ("一个星期", "一个星期", "2027-03-10"),
        ("三个工作日", "三个工作日", "2027-03-08"),
        ("一个月", "一个月", "2027-04-03"),
    ],
)
def test_a_length_gives_the_last_day(text: str, words: str, last_day: str) -> None:
    length = find_duration(text)
    assert length is not None
    assert text[length.start : length.end] == words
    assert length.last_day(THURSDAY).isoformat() == last_day


@pytest.mark.parametrize(
    "text",
    [
        *(
            "in two days",
            "3 days ago",
            "half a day",
            "1.5 days",
            "2-3 days",
            "two or three days",
            "$50 a day",
        ),
        *(
            "a week and two days",
            "5 days left",
            "a few days",
            "0 days",
            "两三天",
            "三天后",
            "两天半",
            "第三天",
        ),
    ],
)
def test_what_is_not_surely_a_length_is_none(text: str) -> None:
    assert find_duration(text) is None


@pytest.mark.parametrize(
    ("text", "ambiguous"), [("2 days", False), ("3 days", True), ("3 working days", False)]
)
def test_days_that_run_into_a_weekend_are_ambiguous(text: str, ambiguous: bool) -> None:
    length = find_duration(text)
    assert length is not None
    assert length.is_ambiguous(THURSDAY) is ambiguous


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("two days longer", [("two days", 2, "day")]),
        ("push it  back a week", [("a week", 1, "week")]),
        ("by one more day", [("one more day", 1, "day")]),
        ("another day", [("another day", 1, "day")]),
        ("another two nights", [("two nights", 2, "night")]),
        ("an extra working day", [("an extra working day", 1, "working day")]),
        ("a couple of days", [("a couple of days", 2, "day")]),
        ("a month later and 3 days shorter", [("a month", 1, "month"), ("3 days", 3, "day")]),
        ("推迟一周，多请两天", [("一周", 1, "week"), ("两天", 2, "day")]),
        ("提前一天", [("一天", 1, "day")]),
        *((text, []) for text in ("half a day", "1.5 days", "two or three days", "$50 a day", "第三天")),
    ],
)
def test_every_length_whatever_it_is_for(text: str, expected: list[tuple[str, int, str]]) -> None:
    assert [(text[each.start : each.end], each.count, each.unit) for each in find_lengths(text)] == expected
