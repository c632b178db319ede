import pytest

from handrail.understanding.arguments import read_arguments
from support.tool_specs import TEXT, situation, tool

WHOLE, NUMBER, SWITCH = {"type": "integer"}, {"type": "number"}, {"type": "boolean"}
TEXTS, NUMBERS = {"type": "array", "items": TEXT}, {"type": "array", "items": NUMBER}


def told(schema, description):
    return {**schema, "description": description}


def values(request, parameters, **answers):
    return read_arguments(request, tool(**parameters), situation(**answers)).values


@pytest.mark.parametrize(
    ("request_text", "parameters", "expected"),
    [
        ("a 2 kW heater", {"load": told(NUMBER, "In watts.")}, {"load": 2000}),
        ("stored at 280 K", {"temperature": WHOLE}, {"temperature": 280}),
        ("sales of 2.5 million", {"sales": told(NUMBER, "In thousands.")}, {"sales": 2500}),
        ("for 2 hours 30 minutes", {"minutes": WHOLE}, {"minutes": 150}),
        ("for 2 hours 30 minutes", {"hours": WHOLE, "minutes": WHOLE}, {"hours": 2, "minutes": 30}),
        ("with 3 months of notice", {"days": WHOLE}, {"days": 90}),
        ("over the past week", {"days_": WHOLE}, {"days": 7}),
        ("over the past week", {"years_": WHOLE}, {}),
        ("paid quarterly", {"paid": told(WHOLE, "Times per year.")}, {"paid": 4}),
        ("from nothing to 90", {"initial": WHOLE, "final": WHOLE}, {"initial": 0, "final": 90}),
        ("rated above 4/5", {"rating_": NUMBER}, {"rating": 4}),
        (
            "at 40.7 N, 74.1 W",
            {"latitude": NUMBER, "longitude": NUMBER},
            {"latitude": 40.7, "longitude": -74.1},
        ),
        ("within £300 to £400", {"min": WHOLE, "max": WHOLE}, {"min": 300, "max": 400}),
        ("from 1000 to 1500", {"band": NUMBERS}, {"band": [1000, 1500]}),
        ("40 for rent and then 25 for food", {"shares": NUMBERS}, {"shares": [40, 25]}),
        ("a 12x15 room", {"length": WHOLE, "width": WHOLE}, {"length": 12, "width": 15}),
        (
            "(3, 4) to (7, 1)",
            dict.fromkeys(["x1", "x2", "y1", "y2"], WHOLE),
            {"x1": 3, "y1": 4, "x2": 7, "y2": 1},
        ),
        (
            "9:30 am to 2pm",
            {"opens": told(TEXT, "As HH:MM."), "closes": told(TEXT, "As HH:MM.")},
            {"opens": "09:30", "closes": "14:00"},
        ),
        ("on 5 February", {"day": told(TEXT, "As Month DD, YYYY.")}, {"day": "February 5, 2027"}),
        ("avoiding tolls", {"tolls_": SWITCH}, {"tolls": False}),
        ("without tolls", {"avoid_tolls_": SWITCH}, {"avoid_tolls": True}),
        (
            "with wheelchairs",
            {"need": {"enum": ["Wheelchair Access", "Hearing Loop"]}},
            {"need": "Wheelchair Access"},
        ),
        ("how far in miles", {"unit_": TEXT}, {"unit": "miles"}),
        ("book a quiet room", {"room_type": TEXT}, {"room_type": "quiet"}),
        ("book a specific room", {"room_type": TEXT}, {}),
        ("owner: 'Ada', title: 'Plan'", {"title": TEXT, "owner": TEXT}, {"title": "Plan", "owner": "Ada"}),
    ],
)
def test_code_reads_a_value_however_it_is_given(request_text, parameters, expected):
    assert values(request_text, parameters) == expected


@pytest.mark.parametrize(
    ("request_text", "expected"),
    [("list them", {"page_size": 20}), ("a big page", {}), ("page size 5", {"page_size": 5})],
)
def test_a_stated_default_serves_only_where_the_request_is_silent(request_text, expected):
    assert values(request_text, {"page_size": told(WHOLE, "Defaults to 20.")}) == expected


@pytest.mark.parametrize(
    ("request_text", "expected"),
    [
        ("with grade, start month and site", ["grade", "start month", "site"]),
        ("with grade and send the list", ["grade"]),
        ("with grade, quickly please", ["grade"]),
    ],
)
def test_a_list_of_plain_words_ends_where_a_new_clause_begins(request_text, expected):
    assert values(request_text, {"columns": TEXTS}, columns="grade") == {"columns": expected}


@pytest.mark.parametrize(
    ("request_text", "quoted", "expected"),
    [("find my forklift course", "forklift", "forklift"), ("find my usual course", "usual", None)],
)
def test_a_thing_may_be_named_in_plain_words(request_text, quoted, expected):
    assert values(request_text, {"course_name": TEXT}, course_name=quoted).get("course_name") == expected


def test_what_is_denied_fills_only_a_slot_for_leaving_out():
    assert values("lunch without nuts", {"exclude_": TEXT, "dish": TEXT}, exclude="nuts", dish="nuts") == {
        "exclude": "nuts"
    }


def test_a_parameters_name_is_not_a_misspelt_option():
    parameters = {"rating": NUMBER, "sport_": {"enum": ["Racing", "Tennis"]}}
    assert values("clubs with rating above 4.5", parameters) == {"rating": 4.5}
    assert values("tenis clubs with rating 4", parameters) == {"rating": 4, "sport": "Tennis"}


def test_a_quotation_stops_before_the_name_of_the_next_value():
    read_as = values("sales in Leeds for year 2026", {"city": TEXT, "year": WHOLE}, city="Leeds for year")
    assert read_as == {"city": "Leeds", "year": 2026}


@pytest.mark.parametrize(
    ("request_text", "expected"),
    [("with its statistics", {"stats": True}), ("no statistics", {"stats": False}), ("its status", {})],
)
def test_a_clipped_name_is_heard_in_full(request_text, expected):
    stats = told(SWITCH, "Adds statistics such as hours worked, absences and overtime.")
    assert values(request_text, {"stats_": stats}) == expected
