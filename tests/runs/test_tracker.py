from types import SimpleNamespace

import pytest

from handrail.packs.problems import BrokenPack
from handrail.runs import tracker
from support.office import LEAVE


def leave_with_reason(reason, more_inputs=""):
    routine = LEAVE.replace("      - name: Enough\n", f"      - name: Enough\n        reason: {reason}\n")
    return routine.replace("inputs:\n", f"inputs:\n{more_inputs}")


@pytest.mark.parametrize(
    ("message", "shown"),
    [("annual leave 15 to 19 March", "5 days asked, 10 left"), ("请年假 3月15日到19日", "申请5天")],
)
def test_a_branch_gives_its_reason_in_the_conversations_language(office, message, shown):
    office.install(leave_with_reason('{en: "${days} days asked, ${balance.days} left", zh: "申请${days}天"}'))
    assert office.say(message).one("branch")["reason"] == shown


@pytest.mark.parametrize("reason", ["${balance.absent}", "${inputs.cost}"])
def test_a_reason_that_cannot_be_filled_neither_asks_nor_fails(office, reason):
    office.install(leave_with_reason(reason, "  cost: {type: money}\n"))
    turn = office.say("annual leave 15 to 19 March")
    assert "5 > 10" in turn.one("branch")["reason"]
    assert turn.waiting == "confirmation"


@pytest.mark.parametrize(
    ("reason", "problem"),
    [("${request.id}", "`request` is not saved before"), ("${inputs.strat}", "`strat` is not an input")],
)
def test_a_reasons_names_are_checked(office, reason, problem):
    with pytest.raises(BrokenPack, match=problem):
        office.install(leave_with_reason(reason))


def test_a_duration_holds_the_models_time_and_not_the_users(office, monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(tracker, "time", clock)

    def slow_and_unsure(*_):
        clock.now += 2
        return {}

    monkeypatch.setattr("handrail.runs.errand.judge", slow_and_unsure)
    office.install("{id: trip, name: Trip, steps: [{branches: [{if: It is far, steps: [{reply: Fly.}]}]}]}")
    assert office.say("/trip").waiting == "answer"
    clock.now += 600
    done = [step for step in office.say("yes").all("step") if step["status"] == "done"]
    assert [step["seconds"] for step in done] == [2, 0]


def test_after_a_restart_only_steps_that_run_again_get_a_new_duration(office):
    office.install().say("annual leave 15 to 19 March")
    steps = office.start(resume="last").all("step")
    recalled, refreshed = [False] * 3, [True] * 3
    assert ["seconds" in step for step in steps if step["status"] == "done"] == recalled + refreshed
