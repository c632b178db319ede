"""Model-written phrasings."""

from datetime import date

import pytest

from handrail.language.measures import find_measures
from handrail.language.units import Unit, stated_unit

TODAY = date(2027, 3, 3)
WHOLE_PHRASES: dict[tuple[Unit, float], str] = {
    ("hours", 1.75): "1 hour 45 minutes|1h45|1h 45m|1:45|105 minutes|an hour and three quarters|1小时45分钟"
    "|1.75 hours|one hour and forty-five minutes|1 hr 45|一小时四十五分|one and three quarter hours",
    ("hours", 1.5): "an hour and a half|90 mins|one and a half hours|一个半小时|1 hour and a half",
    ("hours", 0.5): "half an hour|半小时|半个小时",
    ("hours", 0.25): "a quarter of an hour|一刻钟",
    ("hours", 2): "2 extra hours|2h|两个钟头",
    ("minutes", 150): "2.5 hours|2:30|two hours thirty",
    ("km", 16.09): "10 miles|10英里",
    ("miles", 62.14): "100km|一百公里",
    ("days", 14): "two weeks|a fortnight|两周|两个星期",
    ("days", 9): "a week and two days",
    ("days", 0.5): "half a day|半天",
}


@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [(text, *measure) for measure, texts in WHOLE_PHRASES.items() for text in texts.split("|")],
)
def test_a_phrase_is_one_quantity_in_the_unit(text: str, unit: Unit, value: float) -> None:
    found = find_measures(text, TODAY, "en_GB", unit)
    assert [(each.start, each.end, each.value, each.unit) for each in found] == [(0, len(text), value, unit)]


@pytest.mark.parametrize(
    ("text", "unit", "expected"),
    [
        ("2 days", "hours", [(2, "days")]),
        ("8 hours a day", "days", [(8, "hours")]),
        ("2 working weeks", "days", [(2, "working weeks")]),
        ("3", "hours", [(3, "")]),
        ("$20 an hour for 90 minutes", "hours", [(20, ""), (1.5, "hours")]),
        ("at 1:45", "hours", []),
        ("1:45 pm", "hours", []),
        ("6:00-7:45", "hours", []),
        ("下午1:45", "hours", []),
    ],
)
def test_other_numbers_stay_as_they_are(text: str, unit: Unit, expected: list[tuple[float, str]]) -> None:
    assert [(each.value, each.unit) for each in find_measures(text, TODAY, "en_GB", unit)] == expected


def test_a_correction_takes_back_a_whole_compound() -> None:
    found = find_measures("1 hour 45 minutes, sorry, 2 hours", TODAY, "en_GB", "hours")
    assert [(each.value, each.retracted) for each in found] == [(1.75, True), (2, False)]


@pytest.mark.parametrize(
    ("texts", "unit"),
    [
        (["overtime_hours"], "hours"),
        (["distanceKm"], "km"),
        (["distance", "How many kilometres?"], "km"),
        (["几个小时？"], "hours"),
        (["请几天？"], "days"),
        (["hours_per_day", "How long on that day?"], "hours"),
        (["rate_per_km"], None),
        (["哪天？"], None),
        (["hours", "How many minutes?"], None),
        (["amount", "How much?"], None),
    ],
)
def test_the_unit_that_an_input_states(texts: list[str], unit: Unit | None) -> None:
    assert stated_unit(*texts) == unit
