"""Prose conditions: a scripted model writes the test, and code checks and evaluates it."""

import pytest

from handrail.understanding.branches import judge
from support.tool_specs import situation

MEMORY = {
    "course": {"seats": 3, "price": 480, "budget": 400, "waiting": []},
    "claim": {"status": "rejected"},
    "supplier": {"approved": False},
}


def verdict(prose, request="", memory=MEMORY, **answers):
    settled = judge({0: prose}, [request], memory, situation(**answers))
    return settled[0].holds if settled else None


@pytest.mark.parametrize(
    ("prose", "field", "test", "holds"),
    [
        ("If there are seats left, enrol them", "course.seats", "> 0", True),
        ("If the price is more than 1,000, stop", "course.price", "> 1000", False),
        ("If the price exceeds the budget", "course.price", "> course.budget", True),
        ("If nobody is waiting", "course.waiting", "== 0", True),
        ("If the claim was rejected, tell the user", "claim.status", "== rejected", True),
        ("If the claim was not rejected, pay it", "claim.status", "!= rejected", False),
        ("If the claim has been paid", "claim.status", "== paid", False),
        ("If the supplier is approved then order", "supplier.approved", "== true", False),
    ],
)
def test_the_models_test_is_evaluated_by_code(prose, field, test, holds):
    assert verdict(prose, field=field, test=test) is holds


@pytest.mark.parametrize(
    ("prose", "field", "test"),
    [
        ("If there are seats left and the price is under 300", "course.seats", "> 300"),
        ("If the claim was rejected and it is small", "claim.status", "== rejected"),
        ("If the claim has been paid", "claim.status", ("== rejected", 0.85)),
        ("If the supplier is approved", "supplier.approved", ("== false", 0.85)),
        ("If the price exceeds the budget", "course.budget", ("> course.price", 0.85)),
        ("If the budget covers the requested trip", "course.budget", ("> 0", 0.85)),
        ("If there are seats left", "course.seats", ("== 1", 0.85)),
        ("If the manager has signed the claim", "claim.status", ("== claim", 0.85)),
        ("If the goods have arrived", "course.seats", ("> 0", 0.6)),
    ],
)
def test_a_test_that_code_cannot_square_with_the_prose_is_left_to_the_user(prose, field, test):
    assert verdict(prose, field=field, test=test) is None


def test_a_condition_about_the_request_needs_its_words_or_a_sure_model():
    assert verdict("If it is urgent", "this is urgent", {}, holds=("yes", 0.6)) is True
    assert verdict("If it is urgent", "by tonight", {}, holds=("yes", 0.6)) is None
    assert verdict("If it is urgent", "by tonight", field="the request", holds="yes") is True
