"""`apply` is pure, so each case is a state, some commands and what comes out."""

from copy import deepcopy

import pytest

from handrail.dialogue import effects as do
from handrail.dialogue.apply import Dialogue, apply
from handrail.dialogue.state import Ended, Request
from handrail.language.words import Stretch
from handrail.routines.format import Input
from handrail.routines.wants import Option
from handrail.understanding import commands as said
from handrail.understanding.form import Form
from handrail.understanding.reading import Doubt, Leftover
from handrail.understanding.view import OpenForm, View

FIELDS = {
    "start": Input(type="date"),
    "at": Input(type="time"),
    "amount": Input(type="money"),
    "claims": Input.model_validate({"many": True, "from": {"items": "${x}"}}),
}
VALUES = {"start": "2027-01-29", "at": "23:00", "amount": 0.1}


def at(waiting, **form):
    opened = OpenForm(
        Form("Errand", FIELDS), dict(VALUES), {"claims": [Option(each, each) for each in "ABC"]}, **form
    )
    return Dialogue(View(waiting, "Well?", None, (opened,), ("errand",)), sent=("Filed",))


def ended(outcome, reply, changes=()):
    return Ended(
        routine="r", outcome=outcome, reply=reply, changes=list(changes), inputs={}, attempted_write=True
    )


@pytest.mark.parametrize("waiting", ["value", "condition", "resend", "retry", "nothing"])
def test_a_yes_approves_only_at_a_confirmation(waiting):
    assert apply(at("consent"), [said.Answer(True)])[1] == [do.Approve()]
    assert not {do.Approve(), do.Resend()} & {
        e for e in apply(at(waiting), [said.Answer(True)])[1] if not isinstance(e, do.Say)
    }


@pytest.mark.parametrize(
    ("command", "name", "value"),
    [
        (said.Shift(("start",), 1, "month"), "start", "2027-02-28"),
        (said.Shift(("start",), 1, "working day"), "start", "2027-02-01"),
        (said.Shift(("at",), -90, "minute"), "at", "21:30"),
        (said.Shift(("amount",), 0.2, "one"), "amount", 0.3),
        (said.Pick("claims", ("B",), "remove"), "claims", ["A", "C"]),
        (said.Shift(("at",), 90, "minute"), "at", None),
        (said.Shift(("start",), 10**9, "day"), "start", None),
        (said.Pick("claims", ("A", "B", "C"), "remove"), "claims", None),
    ],
)
def test_code_works_a_change_out_or_asks_and_leaves_its_argument_alone(command, name, value):
    state = at("consent")
    before = deepcopy(state)
    form = apply(state, [command])[0].view.forms[0]
    assert (form.values.get(name), name in form.doubts) == (value, value is None)
    assert state == before


@pytest.mark.parametrize(
    "command",
    [
        said.Set("start", "2027-05-01"),
        said.Shift(("start",), 1, "day"),
        said.Unclear("start", Doubt("unclear")),
    ],
)
def test_what_a_write_has_used_stays(command):
    after, effects = apply(at("value", frozen=frozenset({"start"})), [command])
    assert (after.view.forms[0].values, effects) == (VALUES, [do.TellSent(("Filed",))])


def test_a_new_value_unmarks_the_old_words_and_settles_those_that_might_have_given_it():
    spare = [Leftover(Stretch(3, 5), Stretch(3, 5), ("amount",)), Leftover(Stretch(6, 9), Stretch(6, 9))]
    first = said.Used("30 40 but", (Stretch(0, 2),), tuple(spare), {"amount": [Stretch(0, 2)]})
    state, _ = apply(at("consent"), [said.Set("amount", 30), first])
    state, _ = apply(state, [said.Set("amount", 40), said.Set("at", "23:00")])
    assert (state.heard[0].used, [each.quote for each in state.heard[0].unused]) == ([], ["but"])
    assert state.changed == ("amount",)


def test_of_several_errands_the_first_begins_and_the_rest_wait():
    state, effects = apply(Dialogue(View()), [said.Start("a", "one"), said.Clarify(("b", "c"), "two")])
    assert (effects, state.queue) == ([do.Begin("a", "one", {})], (Request(text="two", routines=["b", "c"]),))


def test_the_status_of_a_stored_write_outlasts_an_errand_that_stored_nothing():
    state = Dialogue(
        View(), last=ended("cancelled", "Cancelled."), last_change=ended("done", "L1 is in.", ["Submit"])
    )
    assert apply(state, [said.Status()])[1] == [
        do.Repeat("status_earlier", state.last_change),
        do.Repeat("status_latest", state.last),
    ]
