"""Errands and questions on an API, a spreadsheet and mail, through the same gate as MCP's."""

import json

import pytest
from click.testing import CliRunner

from handrail.cli.main import handrail
from support.office import MANIFEST, write_pack
from tools.api_server import PATHS, Answer, ApiServer, body, parameter
from tools.mail_server import mail_server

BOOK = """{id: r, name: Book, steps: [
    {tool: hr.createLeave, args: {id: '${user.id}', days: 2}}, {reply: Booked.}]}"""
TOTAL = """{id: r, name: R, steps: [{tool: hr.listLeave, args: {id: E1, status: open}, save: rows},
    {tool: table.aggregate, args: {table: rows, sum: days, as: days}, save: t},
    {reply: "${t[0].days} days"}]}"""


@pytest.fixture
def api(office, tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ApiServer(tmp_path) as running:
        declare(office, hr=running.entry())
        yield running


def declare(office, **entries):
    file = office.home / "mcp.json"
    file.write_text(json.dumps({"mcpServers": json.loads(file.read_text())["mcpServers"] | entries}))


def run(*words):
    result = CliRunner().invoke(handrail, list(map(str, words)))
    return f"{result.output}{result.exception or ''}"


def test_an_unknown_write_is_sent_again_only_when_asked_and_with_the_same_key(office, api):
    api.answers = [Answer(502), Answer(201, {"id": 7})]
    assert office.install(BOOK).say("/r").waiting == "confirmation" and not api.requests
    assert office.say("yes").one("question")["kind"] == "unknown_outcome" and len(api.requests) == 1
    office.start("last")
    turn = office.say("send again")
    assert "Booked." in (office.say("yes") if turn.waiting == "confirmation" else turn).said
    office.say("/r", "yes")
    first, again, other = (each.headers["Idempotency-Key"] for each in api.requests)
    assert first == again != other


def test_a_card_opens_the_record_that_wraps_a_calls_fields(office, api):
    api.describe(
        {"/claims": {"post": {"operationId": "claim", "requestBody": body(data={"type": "object"})}}}
    )
    office.install("""{id: r, name: Claim, inputs: {kind: {choices: [Taxi, Hotel]}}, steps: [
        {tool: hr.claim, args: {data: {category_id: '${inputs.kind}', spent_at: '2027-03-15 08:00:00'}}}]}""")
    card = office.say("/r", "Taxi").one("confirmation")
    assert "\nKind: Taxi\nSpent at: Monday, 15 March 2027 08:00\n" in card["text"]


def test_a_failure_inside_a_200_is_no_success(office, api):
    api.answers = [Answer(200, {"success": False, "message": "Too few days"})]
    turn = office.install(BOOK).say("/r", "yes")
    assert turn.outcome == "failed" and "Too few days" in turn.said


@pytest.mark.parametrize("way", ["header", "body", "offset", "elsewhere"])
def test_a_list_is_read_to_its_end_or_not_totalled(office, api, way):
    link = (
        "http://other.example.test/v1/people/E1/leave?p=2"
        if way == "elsewhere"
        else "/v1/people/E1/leave?p=2&status=all"
    )
    api.answers = {
        "header": [Answer(200, [{"days": 1}], {"Link": f'<{link}>; rel="next"'}), Answer(200, [{"days": 2}])],
        "offset": [Answer(200, [{"days": each}], {"X-Total-Count": 2}) for each in (1, 2)],
    }.get(way, [Answer(200, {"items": [{"days": 1}], "next": link}), Answer(200, {"items": [{"days": 2}]})])
    if way == "offset":
        offset = parameter("offset") | {"schema": {"type": "integer"}}
        api.describe(
            {
                "/people/{id}/leave": {
                    "get": {"operationId": "listLeave", "parameters": [parameter("status"), offset]}
                }
            }
        )
    said = office.install(TOTAL).say("/r").said
    if way == "elsewhere":
        assert "can't give a total" in said and len(api.requests) == 1
    else:
        assert said == "3 days" and api.requests[1].query == [
            ("status", "open"),
            ("offset", "1") if way == "offset" else ("p", "2"),
        ]


def test_pack_check_proposes_the_renamed_operation_and_argument(office, api, tmp_path):
    folder = write_pack(tmp_path / "pack", BOOK, manifest=MANIFEST.replace("bind:", "#"))
    assert "no errors" in run("pack", "check", folder)
    declare(office, hr=api.entry(operations=["listLeave", "createLeave"]))
    api.describe(json.loads(json.dumps(PATHS).replace("createLeave", "submitLeaveRequest")))
    assert 'Did you mean `hr.submitLeaveRequest`? Add it to the "operations"' in run("pack", "check", folder)
    api.describe(
        {
            "/people/{id}/leave": {
                "post": {"operationId": "createLeave", "requestBody": body(numberOfDays={}, note={})}
            }
        }
    )
    assert "no argument `days`. Did you mean `numberOfDays`?" in run("pack", "check", folder)


def test_an_api_is_added_listed_and_tried_on_the_command_line(office, api, monkeypatch):
    monkeypatch.chdir(api.file.parent)
    api.answers = [Answer(200, [{"days": 4}])]
    run("connections", "add", "web", "--openapi", api.file.name, "--operation", "*Leave")
    assert "* createLeave  POST /people/{id}/leave" in run("connections", "operations", "web")
    assert '"days": 4' in run("connections", "try", "web.listLeave", "id=7")
    assert "only a routine" in run("connections", "try", "web.createLeave", "id=7") and len(api.requests) == 1


def test_a_sheet_gives_only_the_users_rows_to_a_routine_and_to_a_question(office, tmp_path):
    (file := tmp_path / "allowances.csv").write_text(
        "Employee ID;Page;Limit;Error\nE1042;3;40;x\nE2;1;900;\nE1042;4;2;\n"
    )
    declare(office, hr={"sheets": str(file), "explore": True})
    office.executor.queries = {"What is my total limit?": "SELECT sum(limit) FROM my_allowances"}
    office.install(
        "{id: r, name: R, steps: [{tool: allowances, args: {}, save: a},"
        " {reply: '${sum(a.map(e, e.limit))}'}]}"
    )
    assert office.say("/r").said == "42"
    assert "42\n" in office.say("What is my total limit?").said


def test_talk_to_a_person_offers_a_mail_that_can_be_read_and_edited(office, tmp_path, monkeypatch):
    with mail_server(tmp_path, monkeypatch) as box:
        declare(office, mail=box.entry)
        office.install(manifest=MANIFEST.replace("the People team.", "people@example.com."))
        turn = office.say("annual leave", "can I talk to a person")
        card = turn.one("confirmation")["arguments"]
        assert "Write to people@example.com." in turn.said and card["to"] == "people@example.com"
        assert all(each in card["body"] for each in ("Sam Lee (E1042)", "Request leave", "“annual leave”"))
        edited = "My leave on 5 April is missing, and I don't know why. Please call me."
        assert office.say(f"Message: {edited}").offered["body"] == edited and not box.received
        office.start("last")
        turn = office.say("yes")
        assert "Sent to people@example.com." in turn.said and turn.asked == "start"
        office.say("cancel", "talk to a person", "no")
    ((_, message),) = box.received
    assert message.get_content().strip() == edited and "Sam Lee" in message["Subject"]


def test_no_mail_is_offered_to_an_address_that_is_not_allowed(office):
    declare(office, mail={"smtp": "127.0.0.1:1", "from": "a@example.com", "to": ["pay@example.com"]})
    office.install(manifest=MANIFEST.replace("the People team.", "people@example.com."))
    assert office.say("talk to a person").waiting == "message"
