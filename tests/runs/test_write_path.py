"""What the user is told, and what is sent, when something changes around a write."""

import json
import sys

import pytest

from handrail.cli.home import open_shelf
from handrail.errors import HandrailError
from handrail.memory import procedures
from handrail.runs import errand
from handrail.store.audit import AuditLog
from handrail.store.database import StoreError
from handrail.store.journal import Journal
from support.office import MANIFEST, TEXT
from support.scripted import NoIndex

GO_ON = {"message": "Go on?", "requestedSchema": {"type": "object", "properties": {}}}
WRITE = {"name": "Book", "tool": "hr.first", "args": {"n": 1}}
EACH = {"tool": "hr.first", "each": "${[1, 2, 3]}", "args": {"n": "${item}"}}
READ = {"tool": "hr.balance", "args": {}, "save": "balance"}
SECOND = {"tool": "hr.second", "args": {"m": "${inputs.m}"}}
NUMBERS = {"n": {"type": "integer"}, "m": {"type": "integer"}}


@pytest.fixture
def install(office, monkeypatch):
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)
    office.set_tools(first={}, second={})

    def routine(*steps, inputs=None, **parts):
        return office.install(
            json.dumps({"id": "r", "name": "R", "inputs": inputs or {}, "steps": steps}), **parts
        )

    return routine


def take_down(office):
    """Returns what brings the server back. The session must be started afresh to notice."""
    (office.server / "tools.json").unlink()
    return office.set_tools


def remove_pack():
    with open_shelf() as shelf:
        shelf.remove("office")


@pytest.mark.parametrize("obstacle", ["withdrawn", "refused", "another branch", "declined"])
def test_a_write_that_may_have_been_stored_stays_unknown_when_sending_again_fails(office, install, obstacle):
    office.set_tools(first={"exits": 1})
    install(READ, {"branches": [{"when": "balance.days < 5", "steps": [{"reply": "Too few."}]}]}, WRITE)
    office.say("/r", "yes")
    if obstacle == "withdrawn":
        remove_pack()
    elif obstacle == "refused":
        office.set_tools(first={"error": "Already booked."})
    else:
        office.set_tools(balance={"result": {"days": 10 if obstacle == "declined" else 1}})
        office.start("last")
    turn = office.say("send again", *["no"] * (obstacle == "declined"))
    assert (turn.outcome, turn.statuses["3"]) == ("unknown", "unknown")
    assert "may have been stored" in turn.said and "Nothing was changed" not in turn.said
    assert office.say("so is it booked?").said.startswith("I don't know.")


def test_sending_again_covers_only_the_values_that_were_sent(office, install):
    office.set_tools(first={"exits": 1})
    install({**WRITE, "args": {"text": "${date(today)}"}}).say("/r", "yes", "这是什么意思")
    assert office.say("重新发送").offered != office.calls("first")[0]
    assert len(office.calls("first")) == 1


def test_with_the_server_down_a_resumed_errand_keeps_its_place_and_waits(office, install):
    install({**READ, "on_error": [{"reply": "Oh."}]}, WRITE, SECOND, inputs=NUMBERS).say("/r", "yes")
    bring_back = take_down(office)
    assert office.start("last").asked == "m"
    turn = office.say("4")
    assert (turn.one("question")["kind"], turn.all("routine_finished")) == ("yes_no", [])
    bring_back()
    assert office.start("last").offered == {"m": 4}
    assert (office.say("yes").outcome, office.calls("first")) == ("done", [{"n": 1}])


def test_with_the_server_down_an_unknown_write_is_neither_failed_nor_forgotten(office, install):
    office.set_tools(first={"exits": 1})
    install({**EACH, "on_error": [{"reply": "Oh."}]}).say("/r", "yes")
    take_down(office)
    assert office.start("last").statuses["1"] == "unknown"
    assert office.say("send again").one("question")["kind"] == "yes_no"
    turn = office.say("no")
    assert (turn.outcome, "Oh." in turn.said, office.calls("first")) == ("unknown", False, [{"n": 1}])


def test_a_read_that_has_become_a_write_is_confirmed(office, install):
    install({**READ, "args": {}}, {**READ, "args": {"kind": "${inputs.kind}"}}, inputs={"kind": {}}).say("/r")
    office.set_tools(balance={"reads": False})
    office.start("last")
    assert (office.say("annual").waiting, len(office.calls("balance"))) == ("confirmation", 1)


def test_cancelling_at_a_servers_question_sends_no_further_item(office, install):
    office.set_tools(first={"asks": GO_ON})
    turn = install(EACH).say("/r", "yes", "cancel")
    assert (turn.outcome, office.calls("first")) == ("cancelled", [{"n": 1}])


def test_leaving_a_conversation_abandons_its_call_and_the_write_is_unknown(office, install):
    office.set_tools(first={"asks": GO_ON})
    left = install(WRITE).say("/r", "yes")[-1]["conversation"]
    call, kept_alive = office.session._services.calls.in_flight, office.session._conversation
    office.turn(office.session.new_conversation)
    assert call._abandoned and kept_alive
    assert office.turn(lambda: office.session.resume(left)).statuses["1"] == "unknown"


def test_an_outcome_that_could_not_be_saved_is_told_and_saved_later(office, install, monkeypatch):
    settle, failures = Journal.settle_write, [StoreError("The disk is full.")]

    def failing_once(*arguments):
        if failures:
            raise failures.pop()
        settle(*arguments)

    monkeypatch.setattr(Journal, "settle_write", failing_once)
    turn = install(WRITE).say("/r", "yes")
    assert (turn.outcome, turn.one("error")["message"]) == ("done", "The disk is full.")
    assert office.session.journal.earlier_write("hr.first", {"n": 1}).outcome == "done"
    assert list(AuditLog(office.session._database).entries())[-1]["outcome"] == "done"


@pytest.mark.parametrize(
    ("steps", "n"),
    [
        ([{"branches": [{"when": "inputs.n > 5", "steps": [{"reply": "Too many."}]}]}, WRITE], {}),
        (
            [
                {"set": {"rate": 1}},
                {"branches": [{"when": "inputs.n > 5", "steps": [{"set": {"rate": 2}}]}]},
                {**WRITE, "args": {"n": "${rate}"}},
            ],
            {},
        ),
        ([{**WRITE, "args": {"n": "${inputs.last}"}}], {}),
        ([{**WRITE, "args": {"n": "${inputs.n}"}}], {"default": 1}),
        ([{**WRITE, "args": {"n": "${inputs.n}"}}], {"optional": True}),
    ],
    ids=["a guard", "a branch not taken", "a check", "a default", "left out"],
)
def test_whatever_a_sent_write_rested_on_is_frozen(office, install, steps, n):
    last = {"type": "integer", "default": 3, "check": "inputs.last >= inputs.n"}
    install(*steps, SECOND, inputs={**NUMBERS, "n": {"type": "integer", **n}, "last": last})
    turn = office.say("/r", *["1"] * (not n), "yes", "n: 9")
    assert ("can't be changed" in turn.said, turn.asked) == (True, "m")


def test_a_corrected_record_is_confirmed_again_despite_confirm_false(office, install):
    line = {"type": "group", "inputs": {"amount": {"type": "integer"}}}
    look = {**READ, "args": {"line": "${inputs.line}"}, "confirm": True}
    install(look, {"say": "${inputs.m}"}, inputs={"line": line, **NUMBERS}).say("/r", "5", "yes")
    facts = office.session._services.log.state.errands[0].facts
    facts.set_input(("line", "amount"), 6)
    assert facts.confirmed == {"inputs.line": {"amount": 5}}


def test_a_bound_parameter_that_the_schema_only_requires_is_never_open(office, install):
    office.set_tools(first={"needs": ["employee_id"]})
    install({"say": "${inputs.employee_id}"}, {"tool": "hr.first"}, inputs={"employee_id": {}})
    assert office.say("/r", "X99").offered == {"employee_id": "E1042"}


def test_an_unset_user_id_blocks_even_by_way_of_a_computed_value(office, install):
    office.settings("")
    office.set_tools(first={"takes": {"who": TEXT}, "needs": ["who"]})
    turn = install({"set": {"me": "${user.id}"}}, {**WRITE, "args": {"who": "${me}"}}).say("/r")
    assert (turn.outcome, turn.all("question")) == ("blocked", [])


def test_a_removed_packs_rules_still_hold_its_errands_reads(office, install):
    rule = "- {id: never, tools: [hr.balance], effect: block, message: Ask payroll.}"
    install({"say": "${inputs.n}"}, READ, inputs=NUMBERS, policies=rule).say("/r")
    remove_pack()
    assert (office.say("5").outcome, office.calls("balance")) == ("blocked", [])


def test_a_rules_message_is_shown_once_and_again_when_asked(office, install):
    turn = install(WRITE, policies="- {id: never, tools: [hr.*], effect: block, message: Ask payroll.}").say(
        "/r"
    )
    assert turn.one("policy")["message"] == "Ask payroll."
    assert turn.said == "“Book” is blocked by the rule “never”, and was not sent."
    assert office.say("so is it booked?").said == f"No. {turn.said} Ask payroll."


def test_reads_that_age_while_they_are_made_still_lead_to_the_write(office, install, monkeypatch):
    monkeypatch.setattr(errand, "STALE_AFTER", -errand.STALE_AFTER)
    assert install(READ, WRITE).say("/r").waiting == "confirmation"


def test_a_yes_that_is_no_consent_survives_a_crash(office, install, monkeypatch):
    install({"reply": "${inputs.sure}"}, inputs={"sure": {"type": "boolean"}}).say("/r")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(office.session._services.router, "use", sys.exit)
        office.say("yes")
    assert office.start("last").said == "true"


def test_a_conversation_deleted_beside_its_chat_does_not_come_back(office, install):
    conversation = install(WRITE).say("/r")[-1]["conversation"]
    office.session.journal.delete(conversation)
    assert "deleted" in office.say("yes").one("error")["message"]
    assert (office.session.journal.conversations(), office.calls("first")) == ([], [])


def test_a_damaged_conversation_is_refused_plainly(office, install):
    install(WRITE).say("/r")
    office.session._database.rows("UPDATE conversations SET state = '{\"errands\": 1}'")
    with pytest.raises(HandrailError, match="damaged"):
        office.start("last")


def test_what_is_computed_from_a_sensitive_item_is_masked(office, install):
    office.set_tools(balance={"result": {"salaries": [4321]}})
    double = {"tool": "hr.first", "each": "${balance.salaries}", "args": {"n": "${item * 2}"}}
    install(READ, double, manifest=MANIFEST + "sensitive: [salaries]").say("/r", "yes")
    assert list(AuditLog(office.session._database).entries())[-1]["arguments"] == {"n": "•••"}


def test_a_20_mb_result_reaches_the_next_tool_whole_after_a_restart(office, install):
    rows = [{"id": number, "text": f"{number:0>1000}"} for number in range(20_000)]
    (office.server / "rows.json").write_text(json.dumps({"rows": rows}))
    office.set_tools(balance={"result_file": "rows.json"})
    install(READ, WRITE, {"tool": "hr.second", "args": {"rows": "${balance.rows}"}}).say("/r", "yes")
    assert len(office.start("last").one("confirmation")["text"]) < 1000
    assert office.say("yes").outcome == "done"
    assert office.calls("second") == [{"rows": rows}]
    assert (office.home / "handrail.db").stat().st_size < 45_000_000  # once as a result, once as an argument


@pytest.mark.parametrize("result", ["zebra" * 20_000, {"$part": "zebra"}], ids=["large", "like a reference"])
def test_a_value_kept_apart_comes_back_and_goes_with_its_conversation(office, install, result):
    office.set_tools(balance={"result": result})
    install(READ, WRITE, {"tool": "hr.second", "args": {"all": "${balance}"}}).say("/r", "yes")
    turn = office.start("last")
    assert turn.offered == {"all": result}
    office.session.delete(turn[-1]["conversation"])
    assert b"zebra" not in (office.home / "handrail.db").read_bytes()
