from dataclasses import replace

import pytest

from handrail.research.distilling.scoring import FieldScore
from handrail.research.training.verdict import Column, ErrandScore, objections

ERRANDS = ErrandScore(["other"], errands=20, failed=["one"], wrong_writes=1, questions=9)
BASE = Column("base", FieldScore(fields=100, right=80, wrong=2, unread=18, questions=30), None, ERRANDS)
BETTER = FieldScore(fields=100, right=92, wrong=2, unread=6, questions=18)


def test_a_model_that_is_better_and_nowhere_worse_is_recommended():
    assert objections(BASE, Column("tuned", BETTER, None, ERRANDS)) == []


@pytest.mark.parametrize(
    ("fields", "errands", "objection"),
    [
        (BASE.held_out, ERRANDS, "no fewer errors on the held-out fields (20 against 20)"),
        (replace(BETTER, wrong=3), ERRANDS, "more wrong values on the held-out fields (3 against 2)"),
        (replace(BETTER, questions=31), ERRANDS, "more questions on the held-out fields"),
        (BETTER, replace(ERRANDS, failed=["one", "two"]), "more failed errands"),
        (BETTER, replace(ERRANDS, wrong_writes=2), "more wrong writes"),
        (BETTER, replace(ERRANDS, questions=10), "more questions on the other packs"),
        (BETTER, None, "--other-pack"),
    ],
)
def test_any_loss_is_an_objection(fields, errands, objection):
    (found,) = objections(BASE, Column("tuned", fields, None, errands))
    assert objection in found
