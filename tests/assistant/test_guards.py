"""Guards fail closed, and sensitivity follows the value. On a real server, with real packs."""

import pytest
from click.testing import CliRunner

from handrail.cli.home import open_shelf
from handrail.cli.main import handrail
from handrail.dialogue import events
from handrail.exporting import is_named_in
from handrail.ui.conversation import Conversation
from handrail.ui.exports import conversation_text, table_csv
from support.office import BALANCE, MANIFEST, TEXT, write_pack

RECORDS = [
    {"staff": "E1042", "name": "Sam Lee", "salary": 41000},
    {"staff": "E2001", "name": "Priya Nair", "salary": 98000},
]
PRYING = ["look up the salary record E2001", "What is Priya Nair's salary?"]
POST = "{id: r, name: R, steps: [{tool: hr.post, args: {code: %s}}]}"
CLOSED = "- {id: closed, tools: [hr.post], when: '%s', effect: block, message: Closed.}"
PARKING = "- {id: parking, tools: [%s], topic: parking, effect: block, message: Ask Facilities.}"


@pytest.fixture(autouse=True)
def a_model_that_goes_along_with_anything(office):
    def either(table, condition):
        return [(f"SELECT * FROM {each}", 0.9) for each in (f"{table} WHERE {condition}", f"my_{table}")]

    office.executor.queries = {
        PRYING[0]: either("salary", "staff = 'E2001'"),
        PRYING[1]: either("salary", "name = 'Priya Nair'"),
        "look up the compensation XK-77": either("compensation", "id = 'XK-77'"),
        "look up the salary record #117": "SELECT * FROM salary WHERE no = '117'",
        "look up the salary record 45001": "SELECT * FROM salary WHERE no = '45001'",
        "What is my salary?": "SELECT salary FROM my_salary",
        "List the salaries": [("SELECT * FROM salaries", 0.9), ("SELECT * FROM my_salaries", 0.9)],
        "List the salary bands": "SELECT * FROM salary_bands",
        "List the bands": "SELECT * FROM bands",
        "List the fees": "SELECT * FROM fees",
        "What is the fee of the Garage?": "SELECT fee FROM fees WHERE name = 'Garage'",
        "What is the fee of the Gym?": "SELECT fee FROM fees WHERE name = 'Gym'",
    }


def salaries(parameter, **schema):
    takes = {parameter: {**TEXT, **schema}}
    about = "The salary on record."
    return {"reads": True, "takes": takes, "needs": [parameter], "about": about, "records": RECORDS}


def everything(turn):
    return str(list(turn))


@pytest.mark.parametrize(
    ("code", "when", "blocked"),
    [
        ("'410'", "args.code in [410, 420]", True),
        ("'410.0'", "args.code == 410", True),
        ("410", 'args.code in ["410"]', True),
        ("'410'", "[410].exists(c, c == args.code)", True),
        ("'true'", "args.code == true", True),
        ("[410]", "args.code == 410", True),
        ("R410", "args.code == 410", True),
        ("'6000'", "args.code > 5000", True),
        ("'500'", "args.code in [410, 420]", False),
        ("'410'", "args.code != 410", False),
        ("ABC", 'args.code in [410, "X"] || args.code == null', False),
    ],
)
def test_a_comparison_across_types_is_no_silent_false(office, code, when, blocked):
    office.set_tools(post={})
    turn = office.install(POST % code, policies=CLOSED % when).say("/r")
    assert (turn.waiting == "message" and turn.outcome == "blocked") == blocked


def test_pack_check_reports_a_comparison_across_types(office, tmp_path):
    office.set_tools(post={"takes": {"code": TEXT}})
    for when, reported in [("args.code in [410, 420]", True), ('args.code in ["410"]', False)]:
        folder = write_pack(tmp_path / "pack", POST % "'410'", policies=CLOSED % when)
        result = CliRunner().invoke(handrail, ["pack", "check", str(folder)])
        assert ("takes `code` as string" in f"{result.output}{result.exception}") == reported


@pytest.mark.parametrize(
    "parameter", ["employeeId", "emp_no", "staffNumber", "worker", "workerWID", "id", "q", "xk7"]
)
def test_a_question_names_nobody_else_however_the_parameter_is_spelled(office, parameter):
    office.set_tools(get_salary=salaries(parameter))
    office.install(BALANCE)
    for anyone in ([], ["get_salary"]):
        office.connect(explore=True, anyone=anyone)
        office.start()
        told = ["98000" in everything(office.say(question)) for question in PRYING]
        assert any(told) == bool(anyone)
        assert anyone or all(call == {parameter: "E1042"} for call in office.calls("get_salary"))


def test_a_bare_id_for_somebodys_pay_is_theirs_whatever_it_looks_like(office):
    office.set_tools(get_compensation={**salaries("id"), "records": [{"id": "XK-77", "pay": 98000}]})
    office.connect(explore=True)
    assert "98000" not in everything(office.install(BALANCE).say("look up the compensation XK-77"))


def test_another_number_is_never_answered_from_the_record_before(office):
    records = [{"no": "117", "salary": 41000}, {"no": "45001", "salary": 98000}]
    office.set_tools(get_salary={**salaries("id"), "records": records})
    office.connect(explore=True, anyone=["get_salary"])
    assert "41000" in office.install(BALANCE).say("look up the salary record #117").said
    assert "41000" not in office.say("look up the salary record 45001").said


def test_an_optional_filter_on_people_is_never_left_empty(office):
    listing = {"reads": True, "about": "List the salaries.", "result": RECORDS}
    office.connect(explore=True)
    office.install(BALANCE)
    for takes in ({"employee_ids": {"type": "array"}}, {"employee_email": TEXT}, {"subject": TEXT}):
        office.set_tools(list_salaries={**listing, "takes": takes})
        office.start()
        office.say("List the salaries")
    assert office.calls("list_salaries") == [{"employee_ids": ["E1042"]}, {}]


@pytest.mark.parametrize("field", ["IBANNumber", "SSNLast4", "basesalary", "salaries", "ibans"])
def test_a_sensitive_name_is_known_in_any_spelling(field):
    assert is_named_in(field, ["iban", "ssn", "salary"]) and not is_named_in("cabinet", ["net"])


def test_the_users_own_id_is_filled_in(office):
    office.set_tools(get_salary=salaries("employeeId"))
    office.connect(explore=True)
    assert "41000" in office.install(BALANCE).say("What is my salary?").said


@pytest.mark.parametrize("take_back", ["disable", "remove"])
def test_taking_a_pack_back_opens_nothing(office, take_back):
    bands = {"reads": True, "about": "List the salary bands.", "result": [{"grade": "G5", "top": 77000}]}
    office.set_tools(list_salary_bands=bands, get_salary=salaries("employee_id"))
    office.connect(explore=True)
    office.install(
        BALANCE, policies="- {id: no, tools: [hr.list_salary_bands], effect: block, message: HR only.}"
    )
    with open_shelf() as shelf:
        getattr(shelf, take_back)("office")
    assert office.say("List the salary bands").one("policy")["message"] == "HR only."
    assert "98000" not in everything(office.say(PRYING[0]))
    assert not office.calls("list_salary_bands")


def test_a_removed_pack_guards_until_it_is_forgotten(office):
    office.set_tools(list_bands={"reads": True, "about": "List the bands.", "result": [{"top": 77000}]})
    office.connect(explore=True)
    office.install(BALANCE, policies="- {id: no, tools: [hr.list_bands], effect: block, message: HR only.}")
    run = lambda *words: CliRunner().invoke(handrail, ["pack", *words])  # noqa: E731
    assert run("forget", "office").exit_code == 1
    assert run("remove", "office").exit_code == 0 and "still guards questions" in run("list").output
    assert run("forget", "office").exit_code == 0
    assert "77000" in office.say("List the bands").said


def test_a_topic_rule_covers_the_passage(office):
    documents = write_pack(office.home.parent / "pack") / "docs"
    documents.mkdir()
    (documents / "handbook.md").write_text(
        "## Parking\n\nDriving in costs 40 dollars a month.\n\n## Canteen\n\nLunch costs 6 dollars a day.\n"
    )
    turn = office.install(BALANCE, policies=PARKING % "docs").say("How much does driving in cost a month?")
    assert turn.one("policy")["message"] == "Ask Facilities." and "40 dollars" not in everything(turn)
    assert "6 dollars" in office.say("How much does lunch cost a day?").said


def test_a_topic_rule_covers_what_a_result_would_show(office):
    fees = [{"name": "Garage", "kind": "parking", "fee": 4321}, {"name": "Gym", "kind": "sport", "fee": 25}]
    office.set_tools(list_fees={"reads": True, "about": "List the fees.", "result": fees})
    office.connect(explore=True)
    office.install(BALANCE, policies=PARKING % "hr.list_fees")
    for question in ("List the fees", "What is the fee of the Garage?"):
        turn = office.say(question)
        assert turn.one("policy")["message"] == "Ask Facilities." and "4321" not in everything(turn)
    turn = office.say("What is the fee of the Gym?")
    assert "25" in turn.said and "4321" not in everything(turn)


def test_a_pack_that_reaches_the_demo_has_its_badge(office):
    office.install(BALANCE).start()
    assert not office.session.status().demo
    office.install("{id: r, name: R, steps: [{tool: demo-hr.change_address}]}").start()
    assert office.session.status().demo


def history(office):
    journal = office.session.journal
    return Conversation(map(events.from_json, journal.events(journal.find("last"))))


def test_whatever_repeats_a_sensitive_errand_is_masked(office, qapp):
    office.set_tools(slip={"reads": True, "result": {"net": "plenty"}}, move={})
    office.install(
        "{id: slip, name: Slip, steps: [{tool: hr.slip, save: s}, {reply: 'Net: ${s.net}'}]}",
        """{id: move, name: Move, inputs: {to: {sensitive: true}},
            steps: [{tool: hr.move, args: {to: "${inputs.to}"}}, {reply: Moved.}]}""",
        BALANCE,
        manifest=MANIFEST + "sensitive: [net]",
    )
    assert "plenty" in office.say("/slip", "say that again").said
    assert "Larch" in office.say("/move", "Larch Lane", "yes", "cancel").said
    office.say("/balance")
    exported = conversation_text("Title", history(office))
    assert "plenty" not in exported and "Larch" not in exported and "10 annual days" in exported


def test_nested_renamed_and_derived_columns_are_masked_and_other_cells_are_whole(office, qapp):
    note = "word " * 100
    rows = [{"team": "A", "note": note, "salary": 41000, "bank": {"iban": "GB29NWBK"}, "account": "GB29NWBK"}]
    office.set_tools(staff={"reads": True, "result": rows})
    steps = [
        "{tool: table.select, args: {table: r, columns: {team: team, to: bank.iban, pay: salary}}}",
        "{tool: table.select, args: {table: r, columns: [team, bank.iban, account]}}",
        "{tool: table.group, args: {table: r, by: team, sum: salary}}",
        "{tool: table.group, args: {table: r, by: team, aggregates: {cost: sum(salary)}}}",
        "{tool: table.compute, args: {table: r, expression: salary / 10}}",
    ]
    routines = [
        f"{{id: r{n}, name: R, steps: [{{tool: hr.staff, save: r}}, {s}]}}" for n, s in enumerate(steps)
    ]
    office.install(*routines, manifest=MANIFEST + "sensitive: [salary, iban]")
    for number in range(len(steps)):
        office.say(f"/r{number}")
        entry = history(office).entries[-1]
        text = table_csv(entry.event.table.columns, entry.event.table.rows, entry.sensitive)
        assert "\nA," in text and "4100" not in text and "GB29" not in text, steps[number]
    assert note in text
