import json
import threading

import pytest

from handrail.authoring.insights.summary import summarise
from handrail.feedback import outbox
from handrail.feedback.formats import Report
from support.office import BALANCE, CLAIM, LEAVE, MANIFEST

BOOK = "annual leave from 15 March to 17 March"


@pytest.fixture
def share(office, tmp_path):
    (folder := tmp_path / "share").mkdir()
    office.settings(f'reports_folder = \'{folder}\'\n[user]\nid = "E1042"\nname = "Sam Lee"')
    return folder


def funnels(office, share):
    office.close()
    return {each["routine"]: each for each in summarise(share).as_data()["routines"]}


def test_each_ending_is_counted_with_no_word_of_the_users(office, share):
    office.install()
    office.say(BOOK, "make it sick leave", "yes")
    office.say("annual leave from 1 April to 2 April", "no")
    office.say("/leave", "annual", "15 May", "zebra", "cancel")
    office.set_tools(claim={"error": "Sam Lee is over budget"})
    office.start()
    office.say("claim a taxi for $41.20 yesterday", "yes", "/leave")
    found = funnels(office, share)
    counted = {
        key: found["leave"][key] for key in ("started", "finished", "corrected", "declined", "abandoned")
    }
    assert counted == {"started": 4, "finished": 1, "corrected": 1, "declined": 1, "abandoned": 2}
    assert found["leave"]["asked_again"] == {"end": 1} and list(found["leave"]["versions"]) == ["1.0"]
    assert (found["claim"]["failed"], found["claim"]["failed_writes"]) == (1, {"hr.claim": 1})
    (file,) = share.iterdir()
    assert not any(word in file.read_text() for word in ("Sam", "E1042", "zebra", "41.2", "sick", "03-15"))


def test_a_resumed_errand_is_counted_once_and_a_side_question_is_no_second_asking(office, share):
    office.install().say("/leave", "annual", "/balance")
    office.start("last")
    office.say("15 March", "16 March", "yes")
    leave = funnels(office, share)["leave"]
    assert (leave["started"], leave["finished"], leave["abandoned"], leave["asked_again"]) == (1, 1, 0, {})


def test_sensitive_routines_are_not_counted(office, share):
    office.set_tools(balance={"result": {"days": 10, "salary": 41000}})
    private = CLAIM.replace("{type: money,", "{type: money, sensitive: true,")
    marked = "{id: grievance, name: Grievance, sensitive: true, steps: [{reply: Heard.}]}"
    plain = "{id: hello, name: Hello, steps: [{reply: Hi.}]}"
    office.install(LEAVE, BALANCE, private, marked, plain, manifest=MANIFEST + "sensitive: [salary]")
    office.say("/balance", "/grievance", "/hello", "/claim")
    assert list(funnels(office, share)) == ["hello"]


def test_nothing_is_kept_or_sent_without_the_setting(office, home):
    office.install().say("/balance")
    assert office.session.desk is None and not (home / "reports").exists()


def test_what_waited_for_an_absent_share_arrives_at_the_next_start(office, share):
    share.rmdir()
    office.install().say("/balance")
    office.session.desk.send(Report(kind="wanted", month="2027-03", request="a parking permit"))
    office.close()
    assert not share.exists()
    share.mkdir()
    office.say("/balance")
    assert funnels(office, share)["balance"]["finished"] == 2
    (report,) = share.glob("report-*")
    desk = json.loads((office.home / "reports" / "ledger.json").read_text())["desk"]
    assert "a parking permit" in report.read_text() and desk not in report.name + report.read_text()


def test_a_share_that_hangs_holds_up_neither_a_turn_nor_the_exit(office, share, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(outbox, "replace_file", lambda *_: released.wait())
    monkeypatch.setattr(outbox, "_LAST_TRY_SECONDS", 0.01)
    assert office.install().say("/balance").outcome == "done"
    office.close()
    assert len(list((office.home / "reports" / "outbox").iterdir())) == 1
    released.set()
