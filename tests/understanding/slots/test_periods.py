import pytest

from handrail.understanding.slots.periods import find_periods
from support.tool_specs import TODAY


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("this year", "2027-01-01", "2027-12-31"),
        ("year to date", "2027-01-01", "2027-03-03"),
        ("in 2025", "2025-01-01", "2025-12-31"),
        ("去年", "2026-01-01", "2026-12-31"),
        ("over the last year", "2026-03-04", "2027-03-03"),
        ("last quarter", "2026-10-01", "2026-12-31"),
        ("Q2 2026", "2026-04-01", "2026-06-30"),
        ("what did I spend in Q4", "2026-10-01", "2026-12-31"),
        ("the first half of last year", "2026-01-01", "2026-06-30"),
        ("2026年第三季度", "2026-07-01", "2026-09-30"),
        ("last month", "2027-02-01", "2027-02-28"),
        ("in December 2026", "2026-12-01", "2026-12-31"),
        ("from January to March", "2027-01-01", "2027-03-31"),
        ("between 2024 and 2026", "2024-01-01", "2026-12-31"),
        ("last week", "2027-02-22", "2027-02-28"),
        ("下周", "2027-03-08", "2027-03-14"),
        ("Friday next week", "2027-03-12", "2027-03-12"),
        ("the last 30 days", "2027-02-02", "2027-03-03"),
        ("the next two weeks", "2027-03-03", "2027-03-16"),
        ("最近三个月", "2026-12-04", "2027-03-03"),
        ("1 to 15 February", "2027-02-01", "2027-02-15"),
    ],
)
def test_a_period_runs_from_its_first_day_to_its_last(text, first, last):
    assert [(str(each.first), str(each.last)) for each in find_periods(text, TODAY, "en_GB")] == [
        (first, last)
    ]


@pytest.mark.parametrize("text", ["£2026", "claim C2026", "2000 miles", "may I", "my last claim"])
def test_other_words_are_no_period(text):
    assert find_periods(text, TODAY, "en_GB") == []
