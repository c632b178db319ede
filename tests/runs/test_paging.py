"""Lists that come a page at a time, or in several currencies, from a real server."""

import pytest

from handrail.memory import procedures
from handrail.runs import paging
from support.office import TEXT
from support.scripted import NoIndex

INTEGER = {"type": "integer"}
ROWS = [{"id": f"C{n}", "amount": 10 * n} for n in range(1, 6)]
A, B, C = ROWS[:2], ROWS[2:4], ROWS[4:]
LINK = "https://hr.example.com/claims?page={}&employee_id=E9"
TOTAL = """{id: r, name: R, steps: [{name: List, tool: hr.list_claims, args: {%s}, save: r},
    {tool: table.filter, args: {table: r, column: amount, op: ">", value: 0}, save: kept},
    {tool: table.aggregate, args: {table: kept, sum: amount, count: true}, save: t},
    {reply: "${t[0].count} for ${t[0].sum_amount}"}]}"""
PAGED = {
    "has_more": (
        {"page": {**INTEGER, "default": 1}},
        [
            ({}, {"items": A, "has_more": True}),
            ({"page": 2}, {"items": B, "has_more": True}),
            ({"page": 3}, {"items": C, "has_more": False}),
        ],
    ),
    "pages from 0": (
        {"page": INTEGER},
        [
            ({}, {"items": A, "totalPages": 3}),
            ({"page": 1}, {"items": B, "totalPages": 3}),
            ({"page": 2}, {"items": C, "totalPages": 3}),
        ],
    ),
    "no word on paging": (
        {"page": INTEGER},
        [({}, A), ({"page": 1}, A), ({"page": 2}, B), ({"page": 3}, C), ({"page": 4}, [])],
    ),
    "refused past the end": ({"offset": INTEGER}, [({}, A), ({"offset": 2}, B), ({"offset": 4}, C)]),
    "total_count": (
        {"offset": INTEGER, "limit": INTEGER},
        [({**({"offset": n} if n else {})}, {"data": ROWS[n : n + 2], "total_count": 5}) for n in (0, 2, 4)],
    ),
    "cursor": (
        {"cursor": TEXT},
        [
            ({}, {"claims": A, "meta": {"next_cursor": "x"}}),
            ({"cursor": "x"}, {"claims": [], "meta": {"next_cursor": "y"}}),
            ({"cursor": "y"}, {"claims": B + C, "meta": {"next_cursor": None}}),
        ],
    ),
    "token left out at the end": (
        {"pageToken": TEXT},
        [({}, {"claims": A, "nextPageToken": "x"}), ({"pageToken": "x"}, {"claims": B + C})],
    ),
    "page info": (
        {"after": TEXT},
        [
            ({}, {"nodes": A, "pageInfo": {"hasNextPage": True, "endCursor": "x"}}),
            ({"after": "x"}, {"nodes": B + C, "pageInfo": {"hasNextPage": False, "endCursor": "y"}}),
        ],
    ),
    "next link": (
        {"page": INTEGER},
        [
            ({}, {"results": A, "links": {"next": LINK.format(2)}}),
            ({"page": 2}, {"results": B + C, "links": {"next": None}}),
        ],
    ),
    "overlap": (
        {"cursor": TEXT},
        [({}, {"claims": A, "next": "x"}), ({"cursor": "x"}, {"claims": ROWS[1:], "next": None})],
    ),
    "only a limit": (
        {"limit": {**INTEGER, "default": 2, "maximum": 50}},
        [({}, {"claims": A}), ({"limit": 50}, {"claims": ROWS})],
    ),
    "a total that is money": ({}, [({}, {"claims": ROWS, "total": 150})]),
    "an allowance": ({}, [({}, {"claims": ROWS, "total": 500, "remaining": 350})]),
    "an unfinished report": ({}, [({}, {"claims": ROWS, "complete": False, "next": "2027-03-31"})]),
    "an offset in time": (
        {"offset": {**INTEGER, "description": "Weeks back"}},
        [({}, ROWS), ({"offset": 5}, [{"id": "C9", "amount": 1}])],
    ),
    "rows from 1": (
        {"startIndex": {**INTEGER, "minimum": 1}},
        [({}, {"items": A, "totalResults": 5}), ({"startIndex": 3}, {"items": B + C, "totalResults": 5})],
    ),
    "an optional limit": (
        {"limit": {"anyOf": [{**INTEGER, "maximum": 50}, {"type": "null"}], "default": 2}},
        [({}, {"claims": A}), ({"limit": 50}, {"claims": ROWS})],
    ),
}
CUT_SHORT = {
    "no way on": ({}, [({}, {"items": A, "has_more": True})]),
    "a count": ({}, [({}, {"items": A, "total": 5})]),
    "a count among other words": ({}, [({}, {"items": A, "total": 5, "query": "all"})]),
    "a count named for its rows": ({}, [({}, {"claims": A, "total_claims": 5})]),
    "a count that is also a sum": ({}, [({}, {"items": A, "total": 30, "page": 1})]),
    "a flag as text": ({}, [({}, {"items": A, "has_more": "true"})]),
    "a longer page is refused": ({"limit": {**INTEGER, "default": 2}}, [({}, {"claims": A})]),
    "a page fails": ({"cursor": TEXT}, [({}, {"items": A, "next_cursor": "x"})]),
    "the page is ignored": (
        {"page": {**INTEGER, "default": 1}},
        [(given, {"items": A, "total_count": 5}) for given in ({}, {"page": 2})],
    ),
    "a cursor in a circle": (
        {"cursor": TEXT},
        [
            ({}, {"items": A, "has_more": True, "next_cursor": "x"}),
            ({"cursor": "x"}, {"items": B, "has_more": True, "next_cursor": "x"}),
        ],
    ),
    "a full page": ({"limit": {**INTEGER, "default": 2, "maximum": 2}}, [({}, A), ({"limit": 2}, A)]),
}


@pytest.fixture
def serve(office, monkeypatch):
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)

    def pages_of(takes, pages):
        office.set_tools(list_claims={"reads": True, "takes": takes, "pages": pages, "about": "List claims."})
        if office.session:  # its tools are listed again
            office.start()
        return office

    return pages_of


def test_a_total_is_of_every_page(office, serve):
    office.install(TOTAL % "")
    for name, served in PAGED.items():
        assert serve(*served).say("/r").said == "5 for 150", name


def test_what_stays_partial_is_never_totalled(office, serve):
    office.install(TOTAL % "")
    for name, served in CUT_SHORT.items():
        turn = serve(*served).say("/r")
        assert turn.outcome == "failed" and "only part of a longer list" in turn.said, name


def test_paging_stops_at_its_limit(office, serve, monkeypatch):
    monkeypatch.setattr(paging, "MAX_PAGES", 2)
    turn = serve(*PAGED["has_more"]).install(TOTAL % "").say("/r")
    assert turn.outcome == "failed" and "the first 4" in turn.said and len(office.calls("list_claims")) == 2


def test_a_limit_that_the_author_set_is_kept_and_said(office, serve):
    serve({"limit": INTEGER, "offset": INTEGER}, [({"limit": 2}, {"items": A, "has_more": True})])
    said = office.install(TOTAL % "limit: 2").say("/r").said
    assert said.startswith("2 for 30\n") and "the first 2" in said


def test_a_routine_that_turns_the_pages_itself_is_left_to_it(office, serve):
    serve(*PAGED["token left out at the end"]).install(
        """{id: r, name: R, steps: [{tool: hr.list_claims, args: {}, save: a},
            {tool: hr.list_claims, args: {pageToken: "${a.nextPageToken}"}, save: b},
            {reply: "${size(a.claims) + size(b.claims)}"}]}"""
    )
    assert office.say("/r").said == "5"


def test_a_page_that_a_rule_blocks_is_not_read(office, serve):
    rule = "- {id: first, tools: [hr.list_claims], when: has(args.page), effect: block, message: No.}"
    assert serve(*PAGED["has_more"]).install(TOTAL % "", policies=rule).say("/r").outcome == "failed"
    assert office.calls("list_claims") == [{}]


def test_a_question_reads_every_page_or_gives_no_figure(office):
    office.connect(explore=True)
    office.executor.queries = {"What is the total amount of the claims?": "SELECT sum(amount) FROM claims"}
    office.install()
    for served, expected in [(PAGED["cursor"], "150"), (CUT_SHORT["no way on"], "can't give a total")]:
        takes, pages = served
        office.set_tools(list_claims={"reads": True, "takes": takes, "pages": pages, "about": "List claims."})
        office.start()
        said = office.say("What is the total amount of the claims?").said
        assert expected in said and "30" not in said


@pytest.mark.parametrize("column", ["currency", "currencyCode", "ccy", "amount.currency"])
def test_currencies_are_never_added_or_ranked_together(office, column):
    def claim(number, amount, currency):
        if column == "amount.currency":
            return {"id": f"C{number}", "amount": {"value": amount, "currency": currency}}
        return {"id": f"C{number}", "amount": amount, column: currency}

    rows = [claim(1, 20, "GBP"), claim(2, 5000, "JPY"), claim(3, 13, "GBP")]
    office.set_tools(list_claims={"reads": True, "result": rows, "about": "List claims."})
    office.connect(explore=True)
    amount = "amount.value" if "." in column else "amount"
    name = amount.replace(".", "_")
    office.executor.queries = {
        "What is the total amount of the claims?": f"SELECT sum({name}) FROM claims",
        "Which claim has the highest amount?": f"SELECT id FROM claims ORDER BY {name} DESC LIMIT 1",
    }
    office.install(
        f"{{id: r, name: R, steps: [{{tool: hr.list_claims, save: r}}, "
        f"{{tool: table.aggregate, args: {{table: r, sum: {amount}}}}}]}}"
    )
    assert "mixes GBP and JPY" in office.say("/r").said
    total = office.say("What is the total amount of the claims?").said
    assert all(each in total for each in ("33", "GBP", "5000", "JPY")) and "5033" not in total
    largest = office.say("Which claim has the highest amount?").said
    assert all(each in largest for each in ("C1", "GBP", "C2", "JPY"))


def test_an_amount_is_shown_with_its_currency_when_there_is_only_one(office):
    rows = [{"id": "C1", "amount": 900, "ccy": "JPY"}, {"id": "C2", "amount": 5000, "ccy": "JPY"}]
    office.set_tools(list_claims={"reads": True, "result": rows, "about": "List claims."})
    office.connect(explore=True)
    office.executor.queries = {"What is the total amount of the claims?": "SELECT sum(amount) FROM claims"}
    said = office.install().say("What is the total amount of the claims?").said
    assert "5900" in said and "JPY" in said


def test_a_list_under_another_name_is_read_whole_too(office, serve):
    serve(*PAGED["has_more"]).install(
        """{id: r, name: R, steps: [{tool: hr.list_claims, args: {}, save: r}, {set: {rows: "${r.items}"}},
            {reply: "${sum(rows.map(each, each.amount))}"}]}"""
    )
    assert office.say("/r").said == "150"


def test_currencies_are_not_added_after_a_selection_or_in_an_expression(office):
    rows = [{"kind": "a", "amount": 20, "ccy": "GBP"}, {"kind": "b", "amount": 5000, "ccy": "JPY"}]
    office.set_tools(list_claims={"reads": True, "result": {"items": rows}})
    start = "{id: %s, name: R, steps: [{tool: hr.list_claims, save: r}, "
    office.install(
        start % "kept"
        + """{tool: table.select, args: {table: r, columns: [kind, amount]}, save: s},
            {tool: table.aggregate, args: {table: s, sum: amount}}]}""",
        start % "all" + """{reply: "${sum(r.items.map(each, each.amount))}"}]}""",
        start % "one" + """{reply: "${sum(r.items.filter(e, e.ccy == 'GBP').map(e, e.amount))}"}]}""",
    )
    assert "mixes GBP and JPY" in office.say("/kept").said
    assert "mixes GBP and JPY" in office.say("/all").said
    assert office.say("/one").said == "20"
