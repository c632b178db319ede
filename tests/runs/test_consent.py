from datetime import date

import pytest

from handrail.dialogue.state import ErrandState, Offer
from handrail.routines.facts import Facts
from handrail.runs.consent import Consent, IllegalMove


def offer(amount=30):
    return Offer(step="1", tool="hr.claim", arguments=[{"amount": amount}], warnings=[])


@pytest.fixture
def state():
    return ErrandState(pack="", demo=False, routine="r", facts=Facts(today=date(2027, 3, 3)), messages=[])


@pytest.fixture
def approved(state):
    consent = Consent(state, resumed=False)
    consent.put(offer(), blocked=False)
    consent.show()
    consent.approve({"inputs.amount": 30})
    return consent


def test_what_was_never_shown_cannot_be_approved(state):
    consent = Consent(state, resumed=False)
    consent.put(offer(), blocked=False)
    with pytest.raises(IllegalMove):
        consent.approve({})


@pytest.mark.parametrize(
    ("amount", "blocked", "holds"), [(30, False, True), (31, False, False), (30, True, False)]
)
def test_an_approval_covers_exactly_the_offer(approved, amount, blocked, holds):
    approved.put(offer(amount), blocked=blocked)
    assert approved.is_approved is holds


def test_a_restart_forgets_the_approval_and_remembers_an_unanswered_write(approved, state):
    approved.spend()
    approved.intend("1")
    resumed = Consent(ErrandState.model_validate_json(state.model_dump_json()), resumed=True)
    assert (resumed.is_approved, resumed.is_owed) == (False, True)
    for move in (resumed.spend, resumed.show, lambda: resumed.intend("1")):
        with pytest.raises(IllegalMove):
            move()
