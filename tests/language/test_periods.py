"""Model-written phrasings. Today is Wednesday 3 March 2027."""

from datetime import date

import pytest

from handrail.language.periods import find_periods

TODAY = date(2027, 3, 3)
PERIODS = {
    "2027-01-01 2027-12-31": "this year|year to date|今年",
    "2025-01-01 2025-12-31": "in 2025|前年",
    "2026-10-01 2026-12-31": "last quarter|what did I spend in Q4|the last quarter of 2026|上个季度",
    "2026-04-01 2026-06-30": "Q2 2026|2026年第二季度",
    "2026-01-01 2026-06-30": "the first half of last year|去年上半年",
    "2027-02-01 2027-02-28": "last month",
    "2026-12-01 2026-12-31": "in December 2026",
    "2027-01-01 2027-03-31": "from January to March",
    "2024-01-01 2026-12-31": "between 2024 and 2026",
    "2027-02-22 2027-02-28": "last week",
    "2027-03-08 2027-03-14": "下周",
    "2027-03-12 2027-03-12": "Friday next week",
    "2027-02-01 2027-02-15": "1 to 15 February",
    "2027-02-01 2027-03-03": "the last 30 days",
    "2026-03-03 2027-03-03": "over the last year",
    "2027-03-03 2027-03-17": "the next two weeks",
    "2026-12-03 2027-03-03": "最近三个月",
    "2027-01-01 None": "since January|1月以来",
    "None 2025-12-31": "before 2026|until the end of 2025",
    "": "£2026|claim C2026|2000 miles|may I|my last claim|more than a week ago|H3",
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, days) for days, texts in PERIODS.items() for text in texts.split("|")]
)
def test_a_period_runs_from_its_first_day_to_its_last(text: str, expected: str) -> None:
    assert "; ".join(f"{each.first} {each.last}" for each in find_periods(text, TODAY, "en_GB")) == expected


def test_spans_index_the_text_as_typed() -> None:
    text = "Claims  in Q2  2026,   and since 5  May"
    found = find_periods(text, TODAY, "en_GB")
    assert [text[each.start : each.end] for each in found] == ["Q2  2026", "since 5  May"]
