"""Open arguments, prose branches and summaries: the steps that need the executor."""

import json

import pytest

from support.office import TEXT

FLAT = [
    {"step": "1", "name": "Fetch", "description": "Fetch the ledger", "tool": "fetch", "type": "node"},
    {"step": "2", "name": "Is it closed?", "type": "branch"},
    {
        "step": "2-1_1",
        "name": "Look",
        "description": "If it is closed, look",
        "tool": "balance",
        "type": "finish",
    },
    {"step": "2-2_1", "name": "Post", "description": "Otherwise post it", "tool": "post", "type": "finish"},
]
ROUTINE = json.dumps(
    {"id": "post", "name": "Post the ledger", "examples": ["post ledger May"], "steps": FLAT}
)
TAKES = {"entries": {"type": "array"}, "ledger_id": TEXT, "day": {"type": "string", "format": "date"}}
OPEN = {"field": "step_1.closed", "test": "== true"}


def prepare(office, rows):
    result = {"ledger_id": "G7", "closed": False, "rows": [{"n": n} for n in range(rows)]}
    post = {"takes": {**TAKES, "employee_id": TEXT, "memo": TEXT}, "needs": [*TAKES, "employee_id"]}
    office.set_tools(fetch={"reads": True, "result": result}, post={**post, "result": {"posted_as": "P1"}})
    return result["rows"]


def test_the_papers_format_runs_with_values_from_memory_the_message_and_bind(office):
    rows = prepare(office, 5000)
    office.executor.answers |= OPEN
    turn = office.install(ROUTINE).say("post the ledger on 4 May")
    assert turn.one("branch")["taken"] == "Post"
    assert "Closed: No, needs Yes" in turn.one("branch")["reason"]
    assert len(turn.one("tool_result")["preview"]) < 300
    assert office.say("yes").said == "Posted as: P1"
    assert office.calls("post") == [
        {"entries": rows, "ledger_id": "G7", "day": "2027-05-04", "employee_id": "E1042"}
    ]


def test_prompts_do_not_grow_with_results(office):
    office.install(ROUTINE).executor.answers |= OPEN
    sizes = []
    for rows in (100, 50_000):
        prepare(office, rows)
        office.executor.prompts.clear()
        office.say("post the ledger on 4 May", "no")
        sizes.append(sum(len(prompt.message) for prompt in office.executor.prompts))
    assert 0 < sizes[0] <= sizes[1] < sizes[0] + 20


def test_an_unsure_model_leaves_the_branch_and_the_missing_argument_to_the_user(office):
    prepare(office, 3)
    office.executor.answers["holds"] = ("yes", 0.55)
    office.install(ROUTINE.replace("it is closed", "it is audited"))
    asked = office.say("post the ledger").one("question")["text"]
    assert "If it is audited" in asked and "Closed: No" in asked and "{" not in asked
    assert office.say("no").asked == "day"
    assert office.say("Friday").offered["day"] == "2027-03-05"
    assert office.say("make it 9 March").offered["day"] == "2027-03-09"


def test_awkward_schemas_are_read_and_the_original_is_enforced(office):
    takes = {
        "badge": {"anyOf": [{"$ref": "#/properties/definitions/$defs/badge"}, {"type": "null"}]},
        "notes": {"type": "array", "items": {"type": "string", "maxLength": 8000}},
        "rate": {"type": "number", "maximum": 2.5},
        "definitions": {"$defs": {"badge": {"type": "string", "pattern": r"^B\d{5}$"}}},
    }
    office.set_tools(post={"takes": takes, "needs": ["badge", "rate", "notes"]})
    office.install("{id: rate, name: Set badge rate, steps: [{tool: hr.post, args: {}}]}")
    assert office.say("set badge b12345 rate 3").asked == "rate"
    assert office.say("3", "late, wet").asked == "rate"
    assert office.say("2.5").offered == {"badge": "B12345", "rate": 2.5, "notes": ["late", "wet"]}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("You have 10 days until 31 March.", "You have 10 days until 31 March."),
        ("You have 12 days.", "Days: 10"),
        ("You have 10 days, says Morgan.", "Days: 10"),
        ("You have 10 free seats.", "Days: 10"),
        ("You have twelve days.", "Days: 10"),
        ("They last until 10 March.", "Days: 10"),
    ],
)
def test_a_summary_with_an_invented_number_or_date_gives_way_to_its_sources(office, written, shown):
    office.set_tools(balance={"result": {"days": 10, "until": "2027-03-31"}})
    office.executor.text = written
    office.install("{id: s, name: S, steps: [{tool: hr.balance, args: {}}, {summarize: Say what is left.}]}")
    assert office.say("/s").said.splitlines()[0] == shown


def test_a_summary_streams_only_the_sentences_that_passed_the_check(office):
    office.executor.text = "You have 10 days. Use them by 9 May. Enjoy."
    office.install("{id: s, name: S, steps: [{tool: hr.balance, args: {}}, {summarize: Say what is left.}]}")
    office.set_tools(balance={"takes": {}})
    turn = office.say("/s")
    assert [event["text"] for event in turn.all("reply_so_far")] == ["You have 10 days."]
    assert "May" not in turn.said
    assert turn.all("step")[-1]["status"] == "done" and "seconds" in turn.all("step")[-1]
