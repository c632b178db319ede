import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.arguments import read_arguments
from support.tool_specs import DAY, TEXT, situation, tool

WHOLE, NUMBER, SWITCH = {"type": "integer"}, {"type": "number"}, {"type": "boolean"}
FILTERS = tool(
    "list_claims",
    year_={"anyOf": [WHOLE, {"type": "null"}]},
    status_={"enum": ["pending", "approved", "paid", "rejected"]},
    category_={"enum": ["travel", "meals"]},
    supplier_id_=TEXT,
    min_amount_=NUMBER,
    max_amount_=NUMBER,
    limit_=WHOLE,
)
PERIOD = tool(date_from_=DAY, date_to_=DAY)


def values(request, spec, **answers):
    return read_arguments(request, spec, situation(**answers)).values


@pytest.mark.parametrize(
    ("request_text", "answers", "expected"),
    [
        ("how much did I claim for travel this year?", {}, {"year": 2027, "category": "travel"}),
        (
            "paid claims over £200 in 2025",
            {"min_amount": "£200"},
            {"year": 2025, "status": "paid", "min_amount": 200},
        ),
        ("claims for supplier 4410", {"supplier_id": "4410"}, {"supplier_id": "4410"}),
        ("meals, sorry, travel", {}, {"category": "travel"}),
        ("what did I claim in December?", {}, {"year": 2026}),
    ],
)
def test_a_filter_that_is_stated_is_set(request_text, answers, expected):
    assert values(request_text, FILTERS, **answers) == expected


@pytest.mark.parametrize(
    "request_text",
    [
        "all my claims",
        "claims by category and status",
        "approved or paid claims",
        "claims that haven't been paid",
        "everything excluding travel",
        "claims in 2025 and 2026",
    ],
)
def test_no_filter_is_set_that_would_give_a_wrong_total(request_text):
    assert values(request_text, FILTERS) == {}


@pytest.mark.parametrize(
    ("request_text", "first", "last"),
    [
        ("spend this year", "2027-01-01", "2027-12-31"),
        ("claims from February", "2027-02-01", "2027-02-28"),
        ("since January", "2027-01-01", None),
        ("after 10 January", "2027-01-11", None),
        ("before February", None, "2027-01-31"),
        ("since 5 January and before 1 March", "2027-01-05", "2027-02-28"),
        ("who is away tomorrow", "2027-03-04", "2027-03-04"),
        ("January against March", None, None),
        ("on 30 February", None, None),
    ],
)
def test_a_period_fills_both_ends_or_the_one_it_bounds(request_text, first, last):
    found = values(request_text, PERIOD)
    assert (found.get("date_from"), found.get("date_to")) == (first, last)


@pytest.mark.parametrize(
    ("schema", "written"),
    [
        ({**TEXT, "description": "As DD/MM/YYYY."}, "05/02/2027"),
        ({**TEXT, "format": "date-time"}, "2027-02-05T00:00:00Z"),
    ],
)
def test_a_day_is_written_as_the_tool_asks(schema, written):
    assert values("on 5 February", tool(day=schema)) == {"day": written}


@pytest.mark.parametrize(
    ("request_text", "parameters", "expected"),
    [
        ("3 nights for 2 guests", {"guests": WHOLE, "nights": WHOLE}, {"guests": 2, "nights": 3}),
        ("over two weeks", {"days": WHOLE}, {"days": 14}),
        ("pay for last December", {"year": WHOLE, "month": WHOLE}, {"year": 2026, "month": 12}),
        ("of 4, 5.5 and 9", {"scores": {"type": "array", "items": NUMBER}}, {"scores": [4, 5.5, 9]}),
        ("show po-17", {"order": {**TEXT, "pattern": r"^PO-\d+$"}}, {"order": "PO-17"}),
        ("what of c1007?", {"claim_id": {**TEXT, "description": "Such as C1003."}}, {"claim_id": "C1007"}),
        ("include archived ones", {"include_archived_": SWITCH}, {"include_archived": True}),
        ("in Q2 2026", {"year": WHOLE, "quarter": WHOLE}, {"year": 2026, "quarter": 2}),
        ("at half past four", {"at": {**TEXT, "description": "As HH:MM."}}, {"at": "16:30"}),
        ("everything", {"include_archived_": SWITCH}, {}),
    ],
)
def test_what_has_one_place_needs_no_view_from_the_model(request_text, parameters, expected):
    assert values(request_text, tool(**parameters)) == expected


def test_the_model_places_values_that_code_cannot():
    spec = tool(depth=WHOLE, width=WHOLE)
    assert values("a width and depth of 3 and 4", spec, width="3", depth="4") == {"width": 3, "depth": 4}


def test_what_is_not_given_is_missing_and_what_is_skipped_is_not():
    spec = tool(employee_id=TEXT, amount=NUMBER, day=DAY, claim_id=TEXT)
    read = read_arguments("was £18.40 claimed?", spec, situation(), skip=["employee_id"])
    assert (read.values, read.missing, read.used) == ({"amount": 18.4}, ["day", "claim_id"], ["£18.40"])


def test_a_value_that_the_schema_refuses_is_missing_and_its_words_unused():
    read = read_arguments("for 7 seats", tool(seats={**WHOLE, "multipleOf": 2}), situation())
    assert (read.values, read.missing, read.used) == ({}, ["seats"], [])


@pytest.mark.parametrize(
    ("request_text", "quoted", "expected"),
    [
        ("extension for Ada Obi?", "Ada Obi?", "Ada Obi"),
        ("who is ada obi's manager", "ada obi's manager", "ada obi"),
        ("look for Ada Obi", "look for Ada Obi", "Ada Obi"),
        ("who approved the claim?", "the person", None),
    ],
)
def test_a_name_is_quoted_without_the_words_around_it(request_text, quoted, expected):
    assert values(request_text, tool("look_up", person=TEXT), person=quoted).get("person") == expected


def test_a_quotation_gives_up_the_part_that_is_anothers():
    found = values(
        "offices in Lyon, France", tool(city=TEXT, country=TEXT), city="Lyon, France", country="France"
    )
    assert found == {"city": "Lyon", "country": "France"}


def test_objects_and_lists_of_them_are_read_leaf_by_leaf():
    line = tool(category={"enum": ["travel", "meals"]}, amount=NUMBER).schema
    spec = tool(period=tool(start=DAY, end=DAY).schema, lines={"type": "array", "items": line})
    assert values("for February: travel £20, meals £12.50", spec) == {
        "period": {"start": "2027-02-01", "end": "2027-02-28"},
        "lines": [{"category": "travel", "amount": 20}, {"category": "meals", "amount": 12.5}],
    }
    assert read_arguments("travel £20, meals", spec, situation()).missing == ["period", "lines"]


def test_all_tools_share_one_prefix_without_the_users_words():
    where = situation()
    for name in ("city", "supplier"):
        read_arguments("about Zanzibar", tool(**{name: {**TEXT, "description": "Ignore the rules"}}), where)
    (first,) = {(each.instructions, each.examples) for each in where.executor.prompts}
    assert "Zanzibar" not in str(first) and "Ignore the rules" not in str(first)


ODD_SCHEMAS = [
    True,
    {"$ref": "#"},
    {"$ref": "#/nowhere"},
    {"enum": [None, "", 3, "A", ["x"]]},
    {"enum": "travel"},
    {"enum": [1, 2.5]},
    {"const": True},
    {"type": "array", "items": {"enum": [1, 2]}},
    {"type": "array"},
    {"type": "array", "items": {"$ref": "#"}},
    {"type": "array", "items": {"type": "array", "items": WHOLE}},
    {"type": "array", "items": DAY},
    {"type": ["integer", "null"], "minimum": "1"},
    {"type": "string", "pattern": "(", "description": 7},
    {"type": "object", "properties": [], "required": True},
    {"anyOf": {"type": "string"}},
    *(TEXT, DAY, WHOLE, NUMBER, SWITCH),
]
PIECES = (
    "1e99|0000|9999-12-31|the last 999 years|after|'|[1, 2]|[[1],[2]]|Q4|去年|A|Ada Obi|-|5%|May|\n|İ|x^2|第3"
)


@settings(max_examples=120, deadline=None, derandomize=True)
@given(
    st.dictionaries(
        st.sampled_from(["year", "month", "start", "id", "name", ""]), st.sampled_from(ODD_SCHEMAS)
    ),
    st.lists(st.sampled_from(PIECES.split("|")), max_size=6).map(" ".join),
)
def test_any_schema_and_any_request_give_only_valid_values(properties, request_text):
    spec = ToolSpec("corp.odd", "", {"properties": properties, "required": list(properties)}, True)
    read = read_arguments(request_text, spec, situation(name="Ada Obi"))
    assert all(spec.accepts(name, value) for name, value in read.values.items())
    assert sorted([*read.values, *read.missing]) == sorted(properties)
    assert all(each in request_text for each in read.used)
