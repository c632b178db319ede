"""What a real server's answer is taken to mean."""

import json

import pytest

from handrail.cli.home import open_database
from handrail.memory import procedures
from handrail.store.audit import AuditLog
from handrail.ui.markdown import to_html
from support.office import TEXT
from support.scripted import NoIndex

WRITE = """{id: r, name: R, steps: [{name: Book, tool: hr.book, args: {why: can't attend}%s},
    {reply: Booked.}]}"""


@pytest.fixture(autouse=True)
def no_index(monkeypatch):
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)


def blocks(*values, **more):
    texts = (each if isinstance(each, str) else json.dumps(each) for each in values)
    return {"content": [{"type": "text", "text": text} for text in texts], **more}


def audited():
    with open_database() as database:
        return [each["outcome"] for each in AuditLog(database).entries() if each["event"] == "outcome"]


def book(office, answer):
    office.set_tools(book={"answer": answer})
    turn = office.say("/r", "yes")
    if turn.waiting == "answer":
        assert turn.one("question")["kind"] == "unknown_outcome"
        assert office.say("leave it").outcome == "unknown"
    assert ("Booked." in turn.said) == (audited()[-1] == "done")
    return audited()[-1], turn.said


def test_a_refusal_fails_with_the_servers_words_however_it_is_dressed(office):
    office.install(WRITE % "")
    for answer in [
        blocks({"success": False, "message": "No days left"}),
        blocks({"ok": "false", "reason": "No days left"}),
        blocks({"status": "error", "detail": "No days left"}),
        blocks({"Status": "FAILED", "Message": "No days left"}),
        blocks({"status": "rejected", "reason": "No days left"}),
        blocks({"error": "No days left"}),
        blocks({"id": None, "error": {"code": 7, "message": "No days left"}}),
        blocks({"errors": [{"message": "No days left"}]}),
        blocks({"statusCode": 422, "message": "No days left"}),
        blocks({"errcode": 40001, "errmsg": "No days left"}),
        blocks("Error: No days left"),
        blocks("Failed to book. No days left"),
        blocks(structuredContent={"result": "Error: No days left"}),
        blocks(structuredContent={"result": '{"success": false, "message": "No days left"}'}),
        blocks("Error executing tool book: No days left over 500 hours", isError=True),
        {"code": -32602, "message": "No days left"},
    ]:
        outcome, said = book(office, answer)
        assert (outcome, "No days left" in said) == ("refused", True), answer


def test_a_refusal_that_python_printed_as_a_tuple_is_told_in_its_words(office):
    office.install(WRITE % "")
    outcome, said = book(office, blocks("Error executing tool book: ('No days left', None)", isError=True))
    assert outcome == "refused" and "No days left" in said and "None" not in said


def test_a_success_is_done_whatever_else_it_mentions(office):
    office.install(WRITE % "")
    for answer in [
        blocks({"id": "L1", "errors": []}),
        blocks({"id": "L1", "error": None, "success": True}),
        blocks({"id": "L1", "status": "rejected"}),
        blocks({"id": "L1", "code": 410, "message": "Posted"}),
        blocks({"errcode": 0, "errmsg": "ok"}),
        blocks({"created": 2, "failed": 0}),
        blocks("Errors corrected: 2"),
        blocks("Saved with no error: can't attend"),
        blocks(),
    ]:
        assert book(office, answer)[0] == "done", answer


def test_a_breakdown_or_a_mixed_answer_is_unknown_and_is_sent_once(office):
    office.install(WRITE % "")
    answers = [
        blocks("The request timed out", isError=True),
        blocks("Upstream said HTTP 502", isError=True),
        blocks("503 Service Unavailable", isError=True),
        blocks("Error executing tool book", isError=True),
        blocks("Error executing tool book: ", isError=True),
        blocks("请求超时", isError=True),
        blocks(isError=True),
        {"code": -32603, "message": "Oops"},
        blocks({"success": False, "error": "ReadTimeout"}),
        blocks({"status": 500, "message": "Oops"}),
        blocks({"id": "L1", "error": "The email was not sent"}),
        blocks({"created": 1, "failed": 1}),
        blocks("Sorry, you don't have enough days."),
        blocks("<html><h1>502 Bad Gateway</h1></html>"),
        blocks({"detail": "Not found"}),
        blocks({"ok": True}, {"ok": False}),
    ]
    for answer in answers:
        assert book(office, answer)[0] == "unknown", answer
    assert len(office.calls("book")) == len(answers)


def test_failed_when_replaces_the_default_test(office):
    office.install(WRITE % ", failed_when: result.rc != 0")
    assert book(office, blocks({"rc": 4, "message": "Closed"})) == ("refused", "“Book” failed: Closed")
    assert book(office, blocks({"rc": 0, "success": False}))[0] == "done"
    assert book(office, blocks({"other": 1}))[0] == "unknown"


@pytest.mark.parametrize(
    ("result", "reply", "said"),
    [
        ({"success": False, "message": "Locked", "items": []}, "${size(r.items)}", "“Look” failed: Locked"),
        ({"id": "P1", "status": "failed", "error": "Card expired"}, "${r.id}", "P1"),
        ({"error": "No such claim"}, "${has(r.error) ? 'None.' : r.id}", "None."),
    ],
)
def test_a_read_fails_too_unless_the_failure_is_its_data_or_the_routine_reads_it(office, result, reply, said):
    office.set_tools(look={"reads": True, "result": result})
    steps = [{"name": "Look", "tool": "hr.look", "args": {}, "save": "r"}, {"reply": reply}]
    assert office.install(json.dumps({"id": "r", "name": "R", "steps": steps})).say("/r").said == said


def test_the_warning_against_a_repeat_outlives_its_conversation(office):
    office.install(WRITE % ", confirm: false")
    office.set_tools(book={"answer": blocks("Gateway timeout", isError=True)})
    conversation = office.say("/r", "leave it")[-1]["conversation"]
    office.session.journal.delete(conversation)
    office.start()
    turn = office.say("/r")
    assert turn.waiting == "confirmation" and "this same change was sent" in turn.said
    assert len(office.calls("book")) == 1


def test_a_card_for_a_change_that_was_already_stored_says_so(office):
    office.install(WRITE % "")
    book(office, blocks({"id": "L1"}))
    assert "already sent and stored" in office.say("/r").said


@pytest.mark.parametrize(
    ("marks", "keys", "is_write"),
    [
        ({"readOnlyHint": False}, {"readOnly": ["bo*"]}, True),
        ({"destructiveHint": True}, {"readOnly": ["*"]}, True),
        ({"readOnlyHint": True}, {"writes": ["book"]}, True),
        ({}, {"readOnly": ["bo*"]}, False),
        ({"readOnlyHint": False}, {"readOnly": ["book"]}, False),
    ],
)
def test_a_server_outranks_a_glob_and_the_admin_outranks_the_server(office, marks, keys, is_write):
    office.set_tools(book={"marks": marks})
    office.connect(**keys)
    turn = office.install(WRITE % "").say("/r")
    assert (turn.waiting == "confirmation", bool(office.calls("book"))) == (is_write, not is_write)


def test_a_list_sent_as_blocks_is_a_list_at_any_length(office):
    office.install(
        """{id: r, name: R, steps: [{tool: hr.look, args: {}, save: r},
            {reply: "${size(r)}: ${sum(r.map(each, each.days))}"}]}""",
        "{id: one, name: One, steps: [{tool: hr.look, args: {}, save: r}, {reply: '${r.days}'}]}",
        """{id: total, name: Total, steps: [{tool: hr.look, args: {}, save: r},
            {tool: table.aggregate, args: {table: r, sum: days}, save: t}, {reply: "${t[0].sum_days}"}]}""",
    )
    for count in (0, 3, 1):
        office.set_tools(look={"reads": True, "answer": blocks(*[{"kind": "a", "days": 2}] * count)})
        assert office.say("/r").said == f"{count}: {2 * count}"
        assert office.say("/total").said == str(2 * count)
    assert office.say("/one").said == "2"


def test_json_that_a_server_wraps_as_text_is_parsed(office):
    office.set_tools(look={"reads": True, "answer": blocks(structuredContent={"result": '[{"days": 4}]'})})
    office.install("{id: r, name: R, steps: [{tool: hr.look, save: r}, {reply: '${r.result[0].days}'}]}")
    assert office.say("/r").said == "4"


def test_values_reach_the_next_tool_intact(office):
    long_id = 98765432109876543210
    takes = {
        "amount": {"type": "number", "multipleOf": 0.01},
        "name": {**TEXT, "pattern": r"^\p{L}+(?: \p{L}+)*$"},
    }
    office.set_tools(look={"reads": True, "result": {"items": [{"id": long_id}]}}, book={"takes": takes})
    office.install("""
        id: r
        name: R
        steps:
          - {tool: hr.look, save: r}
          - tool: hr.book
            args:
              id: ${r.items[0].id}
              ids: ${r.items.map(each, each.id)}
              as_text: ${string(r.items[0].id)}
              centre: 0012
              amount: 4.35
              name: Zoë 王
          - reply: ${money(5.625)} ${round(5.625, 2)} ${money(2.5, 'JPY')}
    """)
    assert office.say("/r", "yes").said == "US$5.63 5.63 JP¥3"
    sent = {"id": long_id, "ids": [long_id], "as_text": str(long_id), "centre": "0012"}
    assert office.calls("book") == [{**sent, "amount": 4.35, "name": "Zoë 王"}]


def test_every_titled_constant_is_a_choice(office):
    kinds = [{"const": "AL", "title": "Annual leave"}, {"const": "SL", "title": "Sick leave"}]
    office.set_tools(book={"takes": {"kind": {"oneOf": kinds}}, "needs": ["kind"]})
    question = office.install("{id: r, name: R, steps: [{tool: hr.book}]}").say("/r").one("question")
    assert len(question["choices"]) == 2
    assert office.say("sick leave").offered == {"kind": "SL"}


def test_an_instant_is_shown_and_grouped_in_the_users_zone(office, time_zone):
    time_zone("Australia/Sydney")
    rows = [{"at": "2027-06-30T22:00:00Z"}, {"at": "2027-06-30T10:00:00+00:00"}]
    office.set_tools(look={"reads": True, "result": rows})
    office.install(
        """{id: r, name: R, steps: [{tool: hr.look, save: r},
            {tool: table.date_part, args: {table: r, column: at, part: month}, save: months},
            {tool: table.filter, args: {table: r, column: at, value: 2027-07-01}, save: july},
            {reply: "${date(r[0].at)}; ${month(r[0].at)}; ${months.map(m, m.month)}; ${size(july)}"}]}""",
        "{id: raw, name: Raw, steps: [{tool: hr.look}]}",
    )
    assert office.say("/r").said == "1 July 2027; July 2027; 2027-07, 2027-06; 1"
    assert "1 July 2027 08:00" in office.say("/raw").said


def test_a_key_that_the_server_echoes_is_masked_and_an_address_is_not(office, monkeypatch):
    given = {"KEY": "sk-live-4f9a77c1d2", "WHO": "sam.lee42@example.com"}
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    office.connect(env={name: f"${{env:{name}}}" for name in given})
    office.set_tools(look={"reads": True, "result": given})
    said = office.install("{id: r, name: R, steps: [{tool: hr.look}]}").say("/r").said
    assert said == "Key: ***\nWho: sam.lee42@example.com"


def test_a_disabled_tool_does_not_exist(office):
    office.set_tools(book={})
    office.connect(disabledTools=["book"])
    assert office.install(WRITE % "").say("/r").outcome == "failed" and not office.calls("book")


def test_an_authors_marks_are_markdown_and_a_values_are_not(office, qapp):
    office.set_tools(look={"reads": True, "result": {"card": "**12** `x`\n# 3\n1. a\n1. b"}})
    steps = "[{tool: hr.look, save: r}, {say: 'Plain ${r.card}'}, {reply: '**Card** ${r.card}'}]"
    for reply in office.install(f"{{id: r, name: R, steps: {steps}}}").say("/r").all("reply"):
        html = to_html(reply["text"], reply.get("markdown"))
        assert "**12** `x`<br>\n# 3<br>\n1. a<br>\n1. b" in html
    assert "<b>Card</b>" in html


def test_a_refusal_is_never_done_however_deep_it_lies(office):
    office.install(WRITE % "")
    for answer in [
        {"data": {"createLeave": {"success": False}}},
        {"data": {"createLeave": {"leave": None, "userErrors": [{"message": "No days left"}]}}},
        {"ErrorNumber": 10, "Message": "A validation exception occurred"},
        {"Id": "x", "Invoices": [{"HasErrors": True}]},
        {"Fault": {"Error": [{"Message": "No"}]}},
        {"odata.error": {"code": "7"}},
        {"results": [{"success": False}]},
        {"detail": [{"loc": ["days"], "msg": "Field required"}]},
        {"content": "Error: no days left"},
        {"status": "validation_error"},
        {"status": "not_found"},
        {"status": "conflict"},
        {"why_id": "can't attend", "message": "Insufficient balance"},
        "❌ No days left",
        "The request was rejected: no days left",
        "400 Bad Request",
        "409 Conflict",
    ]:
        assert book(office, blocks(answer))[0] != "done", answer


def test_a_fault_after_the_work_may_have_been_done_is_never_a_refusal(office):
    office.install(WRITE % "")
    errors = [
        "Output validation error: 'id' is a required property",
        "Expecting value: line 1 column 1 (char 0)",
        "Unexpected end of JSON input",
        "Error executing tool book: 'id'",
        "This operation was aborted",
        "An error occurred invoking 'book'.",
        "MCP error -32603: Oops",
        "Request failed: 500",
        "The HR system is down (502)",
    ]
    for answer in [
        *(blocks(each, isError=True) for each in errors),
        blocks({"success": False, "message": "Not booked", "code": "ETIMEDOUT"}),
        blocks({"errors": [{"message": "No", "extensions": {"code": "INTERNAL_SERVER_ERROR"}}]}),
        blocks({"leaveId": "L1", "status": "failed"}),
    ]:
        assert book(office, answer)[0] == "unknown", answer


def test_a_stored_record_may_hold_codes_of_its_own(office):
    office.install(WRITE % "")
    for answer in [
        {"success": True, "data": {"code": "410", "title": "Travel"}},
        {"expenseId": "X1", "code": 420, "title": "Taxi"},
        {"id": "L1", "errorCode": "000000"},
        "450 Pounds booked to Travel",
    ]:
        assert book(office, blocks(answer))[0] == "done", answer


@pytest.mark.parametrize(
    "result",
    [
        {"error": "Slow down", "retry_after": 30, "items": []},
        {"errors": [{"message": "Slow down"}], "data": {"items": []}},
        [{"error": "Slow down"}],
    ],
)
def test_a_failed_read_is_not_counted_as_an_empty_list(office, result):
    office.set_tools(look={"reads": True, "result": result})
    office.install("{id: r, name: R, steps: [{name: Look, tool: hr.look, save: r}, {reply: '${size(r)}'}]}")
    assert office.say("/r").said == "“Look” failed: Slow down"


def test_a_record_is_passed_on_as_a_record_whatever_its_tool_is_called(office):
    office.set_tools(get_settings={"reads": True, "result": {"id": 1, "on": True}}, book={})
    office.install(
        """{id: r, name: R, steps: [{tool: hr.get_settings, save: r}, {set: {copy: "${r}"}},
            {tool: hr.book, args: {settings: "${copy}"}}]}"""
    )
    assert office.say("/r").offered == {"settings": {"id": 1, "on": True}}


@pytest.mark.parametrize("pattern", [r"^[\w\-]+\_\d$", r"^(?P<a>\w)+\Z", r"^\p{IsLatin}++(?#x"])
def test_a_pattern_in_another_dialect_refuses_nothing_that_its_server_takes(office, pattern):
    office.set_tools(book={"takes": {"why": {**TEXT, "pattern": pattern}}})
    office.install("{id: r, name: R, steps: [{tool: hr.book, args: {why: ab_1}}]}")
    assert office.say("/r").offered == {"why": "ab_1"}
