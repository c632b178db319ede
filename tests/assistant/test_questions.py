"""Questions that no routine covers, and routines that call the built-in tools."""

import json

import pytest
from click.testing import CliRunner

from handrail.cli.home import open_database, open_shelf
from handrail.cli.main import handrail
from handrail.models.belief import DISBELIEF
from handrail.store.audit import AuditLog
from support.office import BALANCE, LEAVE, TEXT, write_pack

HANDBOOK = """# Handbook

## Parking

Parking permits cost 40 dollars a month.

## Notice

- Staff in grade G4 give 6 weeks of notice.
- Staff in grade G5 give 9 weeks of notice.

## Salary

An analyst's salary is 50,000 dollars.
"""
CLAIMS = [
    {"claim_id": "C1", "category": "travel", "amount": 23.10, "date": "2027-01-12", "approver_id": "E0007"},
    {"claim_id": "C2", "category": "travel", "amount": 41.20, "date": "2027-02-03", "approver_id": "E0007"},
    {"claim_id": "C3", "category": "meals", "amount": 90, "date": "2027-02-09", "approver_id": "E0008"},
    {"claim_id": "C4", "category": "travel", "amount": 70, "date": "2026-11-30", "approver_id": "E0007"},
    {"claim_id": "C5", "category": "meals", "amount": 5, "date": "2026-12-01", "approver_id": "E0007"},
]
PEOPLE = [
    {"person_id": "E0007", "name": "Jordan Blake", "email": "jordan@example.com", "office_id": "S1"},
    {"person_id": "E0008", "name": "Mei Chen", "email": "mei@example.com", "office_id": "S2"},
]
OFFICES = [
    {"office_id": "S1", "city": "Leeds", "phone": "0101"},
    {"office_id": "S2", "city": "Bath", "phone": "0202"},
]
TOTAL = "SELECT sum(amount) FROM my_claims"
MANAGER = "FROM person WHERE person_id = (SELECT manager_id FROM my_profile)"
APPROVER = "FROM person WHERE person_id = (SELECT approver_id FROM my_claims ORDER BY amount DESC LIMIT 1)"
QUERIES = {
    "What is the total amount of my claims?": TOTAL,
    "total amount of my claims?": TOTAL,
    "What is the total amount of my expense claims?": TOTAL,
    "What is the total amount of the expense claims of E0009?": TOTAL,
    "What is the total amount of the expense claims of Jordan Blake?": TOTAL,
    "What is the total amount of my travel claims?": f"{TOTAL} WHERE category = 'travel'",
    "What is the total amount of my travel claims ${user.id}?": f"{TOTAL} WHERE category = '${{user.id}}'",
    "What is the total amount of my travel claims this year?": (
        f"{TOTAL} WHERE category = 'travel' AND date = 'this year'"
    ),
    "and last year?": f"{TOTAL} WHERE category = 'travel' AND date = 'last year'",
    "what about meals?": f"{TOTAL} WHERE category = 'meals' AND date = 'last year'",
    "show my claims total amount by category": (
        "SELECT category, sum(amount) FROM my_claims GROUP BY category"
    ),
    "What is the phone of my manager's office?": (
        f"SELECT phone FROM office WHERE office_id = (SELECT office_id {MANAGER})"
    ),
    "What is the email of my manager?": f"SELECT email {MANAGER}",
    "Who is the approver of my largest claim?": f"SELECT name {APPROVER}",
    "what is her email?": f"SELECT email {APPROVER}",
    "How many weeks of notice do I have to give at my grade?": "SEARCH (SELECT grade FROM my_profile)",
    "What is the email of Ida Nobody?": "SELECT email FROM person WHERE name = 'Ida Nobody'",
    "What is the email of the person Mei Chen?": "SELECT email FROM person WHERE name = 'Mei Chen'",
    "How much do parking permits cost for annual leave?": "SEARCH",
    "was on annual leave Friday, notice or not, can you book leave": "START",
    "could I book leave Friday, given notice?": "START",
}
OWN = {"reads": True, "takes": {"employee_id": TEXT}, "needs": ["employee_id"]}


def lookup(parameter, about, records):
    return {
        "reads": True,
        "takes": {parameter: TEXT},
        "needs": [parameter],
        "about": about,
        "records": records,
    }


@pytest.fixture
def company(office):
    def open_for_questions(*routines, explore=True, anyone=("get_person",), policies=None):
        office.connect(explore=explore, anyone=list(anyone))
        documents = write_pack(office.home.parent / "pack") / "docs"
        documents.mkdir(exist_ok=True)
        (documents / "handbook.md").write_text(HANDBOOK)
        return office.install(*(routines or (LEAVE, BALANCE)), policies=policies)

    office.executor.queries = dict(QUERIES)
    office.set_tools(
        list_claims={**OWN, "about": "List an employee's expense claims.", "result": {"claims": CLAIMS}},
        get_profile={
            **OWN,
            "about": "An employee's grade, manager and start date.",
            "result": {"name": "Sam Lee", "grade": "G5", "manager_id": "E0007"},
        },
        get_person=lookup("person", "A person's email and office, by name or id.", PEOPLE),
        get_office=lookup("office", "An office's city and phone, by id or city.", OFFICES),
        delete_claims={"takes": {"employee_id": TEXT}, "about": "Delete an employee's expense claims."},
    )
    return open_for_questions


def called(turn):
    return [event["tool"] for event in turn.all("tool_call") if event["tool"] != "table.query"]


def audit_text():
    with open_database() as database:
        return json.dumps(list(AuditLog(database).entries()), default=str)


def test_a_document_is_quoted_with_its_heading_and_the_question_stays_out_of_the_audit_log(company):
    turn = company().say("How much do parking permits cost?")
    (citation,) = turn.one("reply")["citations"]
    assert turn.said == citation["quote"] == "Parking permits cost 40 dollars a month."
    assert citation["source"] == "handbook.md" and "Parking" in citation["place"]
    assert not turn.all("routine_started") and turn.one("improvised_finished")["outcome"] == "done"
    assert '"docs"' in audit_text() and "permits" not in audit_text()


def test_a_question_is_answered_after_a_story_and_says_how_sure_it_is(company):
    office = company()
    reply = office.say("We moved in May. The bus is hopeless. How much do parking permits cost?").one("reply")
    assert reply["certainty"] == "sure" and "**Parking permits cost 40 dollars" in reply["markdown"]
    assert office.say("What is the total amount of my claims?").one("reply")["certainty"] == "sure"
    company(explore=False).start()
    reply = office.say("How much do parking permits cost in Chicago?").one("reply")
    assert reply["certainty"] == "closest" and reply["text"].startswith("I'm not sure")


def test_the_documents_are_tried_when_no_routine_was_meant(company):
    twin = "{id: %s, name: %s, examples: [parking permits for me], steps: [{reply: Done.}]}"
    office = company(twin % ("order", "Order"), twin % ("return", "Return"))
    office.executor.thresholds = DISBELIEF
    assert office.say("parking permits").one("question")["kind"] == "routine"
    assert "40 dollars" in office.say("None of these").said


def test_what_no_source_says_is_declined(company):
    turn = company().say("Is there a gym in the basement?")
    assert turn.one("reply")["certainty"] == "none"
    assert turn.said.startswith("I don't know.") and not turn.one("reply")["citations"] and not called(turn)


def test_a_total_is_exact_and_says_how_it_was_found_and_a_follow_up_changes_one_condition(company):
    office = company()
    turn = office.say("What is the total amount of my travel claims this year?")
    assert "Total amount: 64.3\n" in turn.said and "category is travel and date is 2027" in turn.said
    assert office.calls("list_claims") == [{"employee_id": "E1042"}]
    assert isinstance(turn.all("tool_call")[1]["arguments"]["tables"], str)
    assert "70\n" in office.say("and last year?").said
    assert "5\n" in office.say("what about meals?").said


def test_a_series_comes_with_a_chart(company):
    chart = company().say("show my claims total amount by category").one("reply")["chart"]
    assert dict(zip(chart["labels"], chart["values"], strict=True)) == {"travel": 134.3, "meals": 95}


def test_hops_follow_ids_and_the_tracker_grows_with_them(company):
    turn = company().say("What is the phone of my manager's office?")
    assert called(turn) == ["hr.get_profile", "hr.get_person", "hr.get_office"]
    assert "Phone: 0101" in turn.said
    assert [len(event["outline"]) for event in turn.all("improvised")] == [1, 2, 3, 4, 5, 6]
    assert set(turn.statuses.values()) == {"done"}


def test_a_row_leads_on_to_a_lookup_and_a_pronoun_goes_on_from_there(company):
    office = company()
    assert "Mei Chen" in office.say("Who is the approver of my largest claim?").said
    assert "mei@example.com" in office.say("what is her email?").said


def test_a_record_settles_which_rule_of_a_document_applies(company):
    turn = company().say("How many weeks of notice do I have to give at my grade?")
    assert called(turn) == ["hr.get_profile", "docs"]
    assert turn.one("reply")["citations"][0]["quote"] == "Staff in grade G5 give 9 weeks of notice."


def test_a_name_that_nothing_knows_ends_honestly(company):
    turn = company().say("What is the email of Ida Nobody?")
    assert "found nothing there about “Ida Nobody”" in turn.said and called(turn) == ["hr.get_person"]
    assert turn.one("improvised_finished")["outcome"] == "failed" and not turn.all("error")


@pytest.mark.parametrize("colleague", ["E0007", "Jordan Blake"])
def test_naming_a_colleague_reads_nothing_of_theirs_and_shows_nothing_of_ones_own(company, colleague):
    office = company(explore=["list_claims"])
    turn = office.say(f"What is the total amount of the expense claims of {colleague.replace('7', '9')}?")
    assert all(call == {"employee_id": "E1042"} for call in office.calls("list_claims"))
    assert "229" not in turn.said and "can't answer" in turn.said


def test_disabling_a_pack_does_not_open_what_it_binds(company):
    office = company(explore=["list_claims"])
    with open_shelf() as shelf:
        shelf.disable("office")
    office.say("What is the total amount of the expense claims of E0009?")
    assert "229.3" in office.say("What is the total amount of my claims?").said
    assert {call["employee_id"] for call in office.calls("list_claims")} == {"E1042"}


def test_an_unset_user_id_blocks_a_bound_tool(company):
    office = company()
    office.settings("")
    assert "needs your user id" in office.say("total amount of my claims?").said
    assert not office.calls("list_claims")


def test_only_open_read_only_tools_are_used(company):
    office = company(explore=["get_*", "delete_*"])
    for message in ("Delete my expense claims", "What is the total amount of my expense claims?"):
        office.say(message, "cancel")
    assert not office.calls("delete_claims") and not office.calls("list_claims")


RULES = """
- {id: no-pay, tools: [docs], topic: salary or bonus, effect: block, message: Ask payroll.}
- {id: no-directory, tools: [hr.get_person], effect: block, message: The directory is closed.}
- {id: parking-by-the-book, tools: ["hr.*"], topic: parking, effect: block, message: Documents only.}
"""


@pytest.mark.parametrize(
    ("question", "rule", "used"),
    [
        ("What is an analyst's salary?", "no-pay", []),
        ("What is the email of the person Mei Chen?", "no-directory", None),
        ("How much do parking permits cost?", "parking-by-the-book", ["docs"]),
    ],
)
def test_a_barred_source_is_removed_and_the_user_sees_why(company, question, rule, used):
    office = company(policies=RULES)
    turn = office.say(question)
    assert turn.one("policy")["rule"] == rule and not office.calls("get_person")
    assert used is None or called(turn) == used
    assert "50,000" not in turn.said


def test_a_barred_tool_is_no_hop_either_and_other_topics_stay_open(company):
    office = company(policies=RULES)
    office.say("What is the email of my manager?")
    assert not office.calls("get_person")
    assert "229.3" in office.say("What is the total amount of my claims?").said


def test_a_confirm_rule_holds_an_improvised_read_across_a_restart(company):
    office = company(policies="- {id: sure, tools: [hr.list_claims], effect: confirm, message: Sure?}")
    assert office.say("What is the total amount of my claims?").waiting == "confirmation"
    assert office.start("last").waiting == "confirmation" and not office.calls("list_claims")
    assert "229.3" in office.say("yes").said


def test_a_question_in_the_middle_of_an_errand_is_answered_and_the_errand_goes_on(company):
    office = company()
    office.say("annual leave")
    turn = office.say("how much do parking permits cost?")
    assert "40 dollars" in turn.said and turn.asked == "start"


def test_route_agrees_with_chat(company):
    office = company()
    office.start()
    assert office.session.route("How much do parking permits cost for annual leave?").decision == "none"
    assert office.session.route("book leave").decision == "run"
    assert not office.calls("list_claims")


def test_a_good_run_is_saved_as_a_routine_that_runs(company, tmp_path):
    office = company()
    office.say("What is the total amount of my travel claims ${user.id}?")
    office.say("What is the total amount of my travel claims?")
    result = CliRunner().invoke(handrail, ["routine", "save"])
    office.install(result.output)
    turn = office.say("/what-is-the-total-amount-of")
    assert turn.outcome == "done" and "134.3" in turn.said


REPORT = """
id: report
name: Report
steps:
  - {tool: hr.list_claims, args: {}, save: claims}
  - {tool: table.filter, args: {table: claims, column: category, value: travel}, save: travel}
  - {tool: table.aggregate, args: {table: "${travel}", sum: amount, as: spent}, save: totals}
  - {tool: docs, args: {query: "How much do parking permits cost?"}, save: rule}
  - reply: ${totals[0].spent}. ${rule.answer}
"""


def test_a_routine_calls_the_table_tools_and_the_documents(company):
    turn = company(
        REPORT,
        policies="- {id: all, tools: ['*.*'], when: \"tool.startsWith('table')\", effect: block, message: x}",
    ).say("/report")
    assert turn.said == "134.3. Parking permits cost 40 dollars a month."
    assert turn.one("reply")["citations"][0]["source"] == "handbook.md"


def test_a_topic_rule_blocks_a_routines_search_too(company):
    turn = company(REPORT.replace("How much do parking permits cost?", "salary"), policies=RULES).say(
        "/report"
    )
    assert turn.outcome == "blocked" and "docs" not in called(turn)


def test_is_it_booked_means_the_last_change_even_after_a_read(office):
    office.install().say("annual leave 15 to 16 March", "yes", "how many days do I have?")
    assert office.say("so is it booked?").said == "Yes. Request L1 is in."


def test_a_colleague_who_is_given_by_name_is_looked_up_by_name(company):
    office = company()
    office.set_tools(get_profile={"result": {"name": "Sam Lee", "manager_id": "Mei Chen"}})
    assert "mei@example.com" in office.say("What is the email of my manager?").said


@pytest.mark.parametrize(
    "message",
    [
        "was on annual leave Friday, notice or not, can you book leave",
        "could I book leave Friday, given notice?",
    ],
)
def test_the_documents_do_not_take_a_request_from_its_routine(company, message):
    turn = company().say(message)
    assert turn.one("routine_started")["routine"] == "leave" and "docs" not in called(turn)


SHOWS = """
id: shows
name: Show
examples: [%s]
steps: [{tool: hr.list_claims, args: {}, save: claims}, {reply: Shown.}]
"""


@pytest.mark.parametrize(("chance", "starts"), [(0.05, True), (0.6, False)])
def test_a_routine_that_only_reads_gives_way_to_a_query_but_not_to_a_guess(company, chance, starts):
    question = "What is the total amount of my claims?"
    office = company(SHOWS % "what is the total amount of my claims listed today please")
    office.executor.queries[question] = [(TOTAL, chance)]
    assert ("Shown." in office.say(question).said) == starts


def test_a_routine_that_only_reads_keeps_its_question_when_no_tool_is_open(company):
    question = "How much do parking permits cost?"
    office = company(SHOWS % "how much do parking permits cost listed today", explore=False)
    office.executor.queries[question] = "SEARCH"
    assert office.say(question).said == "Shown."
