"""What the home shows and notices, and who sees which routine."""

import threading

import pytest

from handrail.packs.problems import BrokenPack
from support.office import BALANCE, CLAIM, LEAVE, MANIFEST

MINE = "{id: mine, name: Mine, hidden: true, steps: [{tool: hr.mine, save: mine}, {reply: Seen.}]}"
SLY = "{id: sly, name: Sly, steps: [{tool: hr.claim, args: {}, confirm: false}]}"
TEAM = "{id: team, name: Team, roles: [Manager], steps: [{reply: All well.}]}"
NOTIFY = """notify:
  - {routine: mine, each: '${mine}', when: item.state != 'open', message: '${item.id}: ${item.state}'}"""


def look(office):
    return office.session.look_around(threading.Event(), with_cards=True)


def test_the_home_only_reads_and_stores_no_conversation(office):
    office.install(BALANCE, SLY, TEAM, manifest=f"{MANIFEST}home: [balance, sly, team]").start()
    cards = {each.routine: each.reply and each.reply.text for each in look(office).cards}
    assert cards == {"balance": "10 annual days.", "sly": None}
    assert not office.calls("claim") and not office.session.journal.conversations()


def test_a_decision_is_told_once_and_an_old_one_never(office):
    def decisions(**states):
        office.set_tools(mine={"reads": True, "result": [{"id": k, "state": v} for k, v in states.items()]})
        return look(office).decisions

    office.set_tools(mine={"reads": True})
    office.install(MINE, manifest=MANIFEST + NOTIFY).start()
    assert decisions(L1="approved", L2="open") == []
    assert decisions(L1="approved", L2="rejected") == ["L2: rejected"]
    assert decisions(L1="approved", L2="rejected") == []


def test_the_routines_of_my_roles_are_listed_with_those_that_i_use_first(office):
    def listed():
        return [each.id for each in office.session.routines("en")]

    assert "Team" not in office.install(LEAVE, BALANCE, MINE, TEAM).say("what can you do?").said
    assert listed() == ["leave", "balance"]
    office.say("/balance")
    office.settings('[user]\nid = "E1"\nroles = ["manager"]')
    office.start()
    assert listed() == ["balance", "leave", "team"]


@pytest.mark.parametrize(
    ("named", "cause"), [("clam", "Did you mean"), ("claim", "`category` needs a default")]
)
def test_a_home_routine_must_be_there_and_need_no_answer(office, named, cause):
    with pytest.raises(BrokenPack, match=cause):
        office.install(CLAIM, manifest=f"{MANIFEST}home: [{named}]")
