"""Routines that call routines: one run, with every write shown before the first is sent."""

import pytest

from handrail.packs.problems import BrokenPack
from support.office import LEAVE, TEXT

CANCEL = """
id: cancel
name: Cancel leave
inputs: {request: {pattern: 'L\\d+', ask: "Which request?", invalid: That is no request.}}
steps:
  - {name: Cancel it, tool: hr.cancel, args: {id: "${inputs.request}"}, save: request}
  - say: It is gone.
  - reply: Cancelled ${request.id}.
"""
MOVE = """
id: move
name: Move leave
inputs:
  old: {ask: "Which booking?"}
  day: {type: date, ask: "To which day?", prefer: future}
steps:
  - {routine: cancel, with: {request: "${inputs.old}"}, save: gone}
  - {routine: leave, with: {start: "${inputs.day}", end: "${inputs.day}"}, save: new}
  - reply: "${gone.request.id} became ${has(new.request) ? new.request.id : 'nothing'}."
"""
BOOKED = {"employee_id": "E1042", "kind": "annual", "start": "2027-03-15", "end": "2027-03-15"}


@pytest.fixture
def moving(office):
    office.set_tools(cancel={"takes": {"id": TEXT}, "result": {"id": "L7"}})

    def to_the_first_card(*routines, **parts):
        office.install(*(routines or (MOVE,)), CANCEL, LEAVE, **parts)
        return office.say("/move", "L7", "annual", "15 March")

    return to_the_first_card


def sent(office):
    return office.calls("cancel"), office.calls("submit")


def test_both_writes_are_shown_before_either_is_sent(office, moving):
    first = moving()
    assert (first.offered, first.one("confirmation")["part"]) == ({"id": "L7"}, [1, 2])
    second = office.say("yes")
    assert second.offered == BOOKED and sent(office) == ([], []) and "gone" not in first.said + second.said
    end = office.say("yes")
    assert sent(office) == ([{"id": "L7"}], [BOOKED])
    assert (end.said, end.outcome) == ("It is gone.\nL7 became L1.", "done")
    assert {end.statuses[each] for each in ("1", "1-r_1", "2", "2-r_3-2_1")} == {"done"}
    assert len(office.calls("balance")) == 2  # read again, since the first write may have changed it


def test_the_tracker_nests_the_called_steps(office):
    outline = office.install(MOVE, CANCEL, LEAVE).say("/move").one("routine_started")["outline"]
    assert [(each["name"], each["kind"]) for each in outline[:1]] == [("Cancel leave", "routine")]
    assert [each["step"] for each in outline[0]["steps"]] == ["1-r_1", "1-r_2", "1-r_3"]


def test_declining_the_second_sends_neither(office, moving):
    moving()
    end = office.say("yes", "no")
    assert sent(office) == ([], []) and end.outcome == "cancelled" and "Nothing was changed" in end.said


def test_a_correction_is_shown_again_and_the_other_approval_stands(office, moving):
    moving()
    card = office.say("yes", "Day: 16 March")
    assert card.offered["start"] == "2027-03-16" and sent(office) == ([], [])
    assert office.say("yes").outcome == "done" and office.calls("submit")[0]["end"] == "2027-03-16"


def test_a_rule_against_the_second_stops_the_first(office, moving):
    end = moving(policies="[{id: closed, tools: [hr.submit], effect: block, message: Closed.}]")
    assert end.outcome == "blocked" and not end.all("confirmation") and sent(office) == ([], [])


def test_a_refusal_between_them_says_what_was_stored(office, moving):
    office.set_tools(submit={"answer": {"content": [{"type": "text", "text": "Full."}], "isError": True}})
    moving()
    end = office.say("yes", "yes")
    assert end.outcome == "failed" and "Full." in end.said
    assert "already made:\n- Cancel it (Old: L7)" in end.said


def test_a_second_routine_that_would_do_nothing_is_told_before_the_first_write(office, moving):
    office.set_tools(balance={"result": {"days": 0}})
    card = moving()
    assert "“Request leave” would change nothing" in card.said and "part" not in card.one("confirmation")
    assert office.say("yes").said.endswith("L7 became nothing.")


def test_a_restart_forgets_the_approvals_and_doubles_nothing(office, moving):
    moving()
    conversation = office.say("yes")[-1]["conversation"]
    assert office.start(conversation).offered == {"id": "L7"}
    assert office.say("yes", "yes").outcome == "done" and sent(office) == ([{"id": "L7"}], [BOOKED])


def test_an_unknown_outcome_holds_the_second_back(office, moving):
    office.set_tools(cancel={"exits": 1})
    moving()
    assert office.say("yes", "yes").one("question")["kind"] == "unknown_outcome"
    assert not office.calls("submit")
    assert office.say("send again").outcome == "done" and office.calls("submit") == [BOOKED]


def test_a_write_that_needs_the_first_ones_result_is_shown_after_it(office, moving):
    moving(MOVE.replace('end: "${inputs.day}"', "end: \"${gone.request.id == 'L7' ? inputs.day : today}\""))
    # The answers meant for the second routine came while the first card was open.
    assert not office.calls("cancel")
    office.say("yes")
    assert office.calls("cancel") == [{"id": "L7"}] and not office.calls("submit")


def test_the_called_routines_own_checks_hold(office):
    office.set_tools(cancel={"takes": {"id": TEXT}, "result": {}})
    office.install(
        MOVE, CANCEL, LEAVE, "{id: fixed, name: F, steps: [{routine: cancel, with: {request: x}}]}"
    )
    again = office.say("/move", "seven")
    assert again.asked == "old" and again.one("question")["text"].startswith("That is no request.")
    end = office.say("cancel", "/fixed")
    assert end.outcome == "failed" and "That is no request." in end.said and not office.calls("cancel")


def test_names_stay_apart_at_any_depth(office):
    inner = "{id: inner, name: I, inputs: {n: {type: integer}}, steps: [{set: {x: '${inputs.n * 2}'}}]}"
    middle = """
    id: middle
    name: M
    inputs: {n: {type: integer}}
    steps: [{routine: inner, with: {n: '${inputs.n + 1}'}, save: a}, {set: {x: '${a.x}', all: '${inputs}'}}]
    """
    outer = """
    id: outer
    name: O
    inputs: {n: {type: integer}}
    steps:
      - set: {x: '${inputs.n}'}
      - {routine: middle, with: {n: 10}, save: a}
      - {routine: middle, save: b}
      - reply: ${x} ${a.x} ${b.x} ${b.all.n} ${size(inputs)}
    """
    assert office.install(inner, middle, outer).say("/outer", "1", "4").said == "1 22 10 4 1"


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{routine: loop}", "cycle: loop → loop"),
        ("{routine: back}", "in a cycle"),
        ("{routine: leav}", "Did you mean `leave`"),
        ("{routine: leave, with: {strat: x}}", "no input `strat`"),
        ("{routine: leave, with: {kind: anual}}", "not a choice"),
        ("{routine: leave, with: {kind: '${nothing}'}}", "`nothing` is not saved"),
        ("{routine: leave, save: got}, {reply: '${got.reqest}'}", "saves no `reqest`"),
    ],
)
def test_a_wrong_call_keeps_the_pack_from_loading(office, step, cause):
    back = "{id: back, name: B, steps: [{routine: loop}]}"
    with pytest.raises(BrokenPack, match=cause):
        office.install(LEAVE, back, f"{{id: loop, name: L, steps: [{step}]}}")
