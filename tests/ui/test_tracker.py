from handrail.dialogue import events as ev
from handrail.ui.conversation import Conversation
from handrail.ui.rail_rows import RailLayout
from ui import samples
from ui.samples import RUN, STARTED, STORED, UP_TO_THE_WRITE, WRITE, confirmation, policy, step


def spoken(*events):
    return [row.spoken for row in RailLayout(Conversation(events).runs[RUN], set(), True).rows]


def test_the_whole_routine_shows_from_the_start():
    rows = RailLayout(Conversation([STARTED]).runs[RUN], set(), True).rows
    assert [row.lane for row in rows] == [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 0]
    assert {row.status for row in rows} == {"pending"}


def test_nested_forks_show_the_branch_taken_and_why(user, script, qtmodeltester):
    script.turns.append([*UP_TO_THE_WRITE, policy("warn"), confirmation()])
    user.say("claim")
    assert user.rail() == [
        "Check the claim, Done, 42 ms",
        "Within budget?, Done",
        "Over budget, Not taken",
        "Within budget, Taken, 186 asked, 900 left",
        "Needs a manager?, Done",
        "Small claim, Not taken",
        "Large claim, Taken, 186 > 100",
        "Submit the claim, Waiting for your approval, Policy warning",
        "Report the result, To come",
    ]
    assert [row.key for row in user.tracker.rail.rows if row.is_current] == [WRITE]
    qtmodeltester.check(user.tracker.rail.model())
    user.click_row(user.tracker.rail, 2)
    assert user.rail()[3] == "Explain the limit, Not taken"


def test_a_selected_step_shows_its_values_and_their_origins(user, script):
    script.turns.append(UP_TO_THE_WRITE)
    user.say("claim")
    user.tab_to("Steps of the routine", "Tab")
    user.press("Space")
    user.wait()
    assert user.text(user.tracker.details).split("\n") == [
        *("Tool", "fin.check"),
        *("amount", "186", "From what you wrote"),
        *("employee", "E1042", "From your profile"),
        *("currency", "USD", "Set by the routine"),
        *("Result", '{"left": 900}'),
    ]
    user.tab_to("Tracker views")
    user.press("Right")
    assert user.text(user.tracker.variables) == 'budget\n{"left": 900}'


def test_a_finished_run_replays(user, script):
    script.turns.append([*UP_TO_THE_WRITE, *STORED])
    user.say("claim")
    finished = user.rail()
    user.click("Replay")
    assert user.rail()[0] == "Check the claim, To come"
    user.until(lambda: user.rail()[0] == "Check the claim, In progress")
    user.tab_to("Replay position")
    user.press("End")
    assert user.rail() == finished


def test_a_blocked_run_leaves_later_steps_unreached():
    ended = ev.RoutineFinished(routine="claim", outcome="blocked", run=RUN)
    assert spoken(*UP_TO_THE_WRITE, policy("block"), step(WRITE, "blocked"), ended)[-2:] == [
        "Submit the claim, Blocked, Blocked by policy",
        "Report the result, Not reached",
    ]


def test_a_correction_takes_back_the_branch_and_the_badge():
    undone = ev.StepsReset(steps=["1", "2", "2-1_1", "2-2_1", "2-2_1-1_1", WRITE], run=RUN)
    assert spoken(*UP_TO_THE_WRITE, policy("warn"), undone) == spoken(STARTED)


def test_a_side_question_has_its_own_run_and_the_first_comes_back(user, script):
    side = ev.RoutineStarted(
        routine="b", run="side", name="Balance", outline=[samples.outline_step("1", "Look")]
    )
    ended = ev.RoutineFinished(routine="b", outcome="done", run="side")
    script.turns.extend([[*UP_TO_THE_WRITE, confirmation()], [side, ended, confirmation()]])
    user.say("claim")
    user.say("how many days do I have?")
    assert user.tracker.run.started == STARTED
    user.click("Later errand")
    assert user.rail() == ["Look, Not reached"]


def test_resuming_repeats_no_row():
    history = [ev.UserMessage(text="claim"), *UP_TO_THE_WRITE, policy("warn"), confirmation()]
    again = [STARTED, step("1", "done"), step(WRITE, "running"), policy("warn"), confirmation()]
    resumed = Conversation([*history, *again])
    assert [(each.event, each.state) for each in resumed.entries] == [
        (each.event, each.state) for each in Conversation(history).entries
    ]
