from datetime import date

import pytest

from handrail.language.dates import Prefer
from handrail.language.months import find_months

TODAY = date(2027, 3, 3)
# Model-written phrasings, by the months they name; x marks one that is retracted.
MONTHS = {
    "2027-02": "February|last month|2027-02|02/2027|上个月|二月份|for feb please"
    "|last month's payslip|2月3000元",
    "2027-03": "this month|本月工资|May I see my payslip for March?|show my march payslip|all of March",
    "2027-01": "two months ago|上上个月|the month before last|1月的工资条",
    "2026-02": "Feb 2026|Feb '26|February last year|last year's payslip for February|2026年2月",
    "2026-05": "for May|may|my May payslip",
    "2026-12": "去年12月|last December|十二月",
    "2025-11 2025-12": "November and December 2025",
    "2027-02x 2027-01": "February, sorry, January|不是二月，是一月",
    "": "may I|it may be late|25 February|2027-02-25|2月25日|一个月|查一下月报|my manager April"
    "|March Street|一月一次",
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, months) for months, texts in MONTHS.items() for text in texts.split("|")]
)
def test_months_when_the_past_is_preferred(text: str, expected: str) -> None:
    found = find_months(text, TODAY, "en_GB", "past")
    assert " ".join(month.value + "x" * month.retracted for month in found) == expected


@pytest.mark.parametrize(
    ("text", "prefer", "expected"),
    [
        ("February", "future", "2028-02"),
        ("March", "future", "2027-03"),
        ("June", None, "2027-06"),
        ("December", None, "2026-12"),
    ],
)
def test_the_preference_picks_the_year(text: str, prefer: Prefer, expected: str) -> None:
    assert [month.value for month in find_months(text, TODAY, "en_GB", prefer)] == [expected]
