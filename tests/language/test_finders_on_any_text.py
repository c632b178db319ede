"""Whatever is typed, the finders raise nothing and their spans lie in the text, in order."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.language.dates import Prefer, find_dates, find_duration, find_lengths
from handrail.language.measures import find_measures
from handrail.language.months import find_months
from handrail.language.numbers import find_numbers
from handrail.language.periods import find_periods
from handrail.language.times import find_times

PIECES = (
    "0|1|2|5|15|29|31|99|999|2027|0000|３|٣|²|½|.|,|，|/|-|:|'|(|)|$|€|%| | | |\n|İ|th|k| to | and "
    "| of | from "
    "| until | for | in | the | a |, sorry, | not | off | back on |next |last |all of |end of |rest of the "
    "|week|month|year| days| ago| after |May |Feb |Friday |sat |tomorrow |first |one |twenty "
    "|hundred |thousand "
    "|point |half |dollars |年|月|日|号|周|下|上|到|从|天|明天|一|两|五|十|百|万|零|点|块|毛|半"
    "| at |pm|evening |quarter past | hour| each|in yen|Easter |week 53|阴历|春节|小时|分|差|午"
    "|请假|不对|底|、"
)
TEXTS = st.text(max_size=40) | st.lists(st.sampled_from(PIECES.split("|")), max_size=14).map("".join)
DAYS = st.dates(date(2000, 1, 1), date(2090, 1, 1))


def check_spans(text: str, today: date, locale: str, prefer: Prefer, near: date | None) -> None:
    length = find_duration(text)
    for found in (
        find_dates(text, today, locale, prefer, near=near),
        find_months(text, today, locale, prefer),
        find_numbers(text, today, locale),
        find_measures(text, today, locale, "hours"),
        find_times(text, answering=near is None),
        find_lengths(text),
        find_periods(text, today, locale, prefer=prefer),
        [length] if length else [],
    ):
        starts = [mention.start for mention in found]
        assert starts == sorted(starts)
        assert all(0 <= mention.start < mention.end <= len(text) for mention in found)
    assert length is None or length.last_day(today) >= today


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    TEXTS,
    DAYS,
    st.sampled_from(["en_GB", "en_US", "de_DE", "fr_FR", "zh_CN", ""]),
    st.sampled_from(["future", "past", None]),
    st.none() | DAYS,
)
def test_any_text(text: str, today: date, locale: str, prefer: Prefer, near: date | None) -> None:
    check_spans(text, today, locale, prefer, near)


@pytest.mark.parametrize("piece", ["9", "1,", " ", "万", "hundred ", "Friday, sorry, ", "the 31st and "])
def test_the_longest_message(piece: str) -> None:
    check_spans((piece * 8000)[:8000], date(2027, 3, 3), "en_GB", "future", None)
