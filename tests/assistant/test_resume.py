from datetime import UTC, date, datetime, timedelta

import pytest

from handrail.cli.home import open_shelf
from handrail.wiring import AlreadyRunning, Session
from support.office import LEAVE, MANIFEST

REQUEST = "annual leave from tomorrow to Friday"
LATER = date(2027, 3, 4)


def test_a_question_comes_back_with_the_values_so_far(office):
    office.install().say("annual leave", "tomorrow")
    assert office.start("last", LATER).asked == "end"
    assert office.say("Friday").offered["start"] == "2027-03-04"


def test_it_keeps_its_version_and_dates_reads_afresh_and_confirms_again(office):
    first = office.install().say(REQUEST).offered
    office.install(LEAVE.replace("is in", "is new"), manifest=MANIFEST.replace("1.0", "2.0"))
    assert office.start("last", LATER).offered == first
    assert (len(office.calls("balance")), office.calls("submit")) == (2, [])
    assert office.say("yes").said == "Request L1 is in."


def test_a_fresh_read_can_change_the_branch(office):
    office.install().say(REQUEST)
    office.set_tools(balance={"result": {"days": 1}})
    assert office.start("last").said == "Only 1 left."


def test_reads_go_stale_while_a_confirmation_waits(office):
    office.install().say(REQUEST)
    office.set_tools(balance={"result": {"days": 1}})
    office.session._services.log.state.errands[0].read_at = datetime.now(UTC) - timedelta(hours=1)
    assert (office.say("yes").said, office.calls("submit")) == ("Only 1 left.", [])


def test_todays_policy_applies(office):
    late = "- {id: late, tools: [hr.submit], when: args.start <= today, effect: block, message: Too late.}"
    assert office.install(policies=late).say(REQUEST).waiting == "confirmation"
    assert office.start("last", LATER).outcome == "blocked"


def test_a_withdrawn_pack_writes_nothing_more(office):
    office.install().say(REQUEST)
    with open_shelf() as shelf:
        shelf.remove("office")
    turn = office.say("yes")
    assert (turn.outcome, "withdrawn" in turn.said, office.calls("submit")) == ("blocked", True, [])


def files_holding(home, text):
    return [path.name for path in home.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


def test_a_deleted_conversation_is_gone_from_the_disk(office):
    conversation = office.install().say(f"{REQUEST} zebra", "yes")[-1]["conversation"]
    assert files_holding(office.home, "zebra") == ["handrail.db"]
    office.session.delete(conversation)
    assert files_holding(office.home, "zebra") == []


def test_retention_deletes_old_conversations_only(office):
    office.install().say("my balance zebra")
    office.session._database.rows("UPDATE conversations SET updated = '2020-01-01T00:00:00+00:00'")
    office.start()
    office.say("my balance")
    office.settings("retention_days = 30")
    office.start()
    assert [each.title for each in office.session.journal.conversations()] == ["my balance"]


def test_a_second_copy_on_the_same_home_is_refused(office):
    office.install().start()
    with pytest.raises(AlreadyRunning):
        Session(print)
