import pytest

from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.conditions import clause_of, settled_by_facts
from handrail.understanding.parameters import handle_by_model, handle_by_name
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor

MEMORY = {
    "claim": {"status": "rejected", "days_overdue": 12, "errors": []},
    "supplier": {"approved": False},
}


@pytest.mark.parametrize(
    ("condition", "verdict"),
    [
        ("If the claim was rejected, tell the user", True),
        ("If the claim was not rejected, pay it", False),
        ("If the supplier is approved then order", False),
        ("the supplier isn't approved", True),
        ("If there are no errors, go on", True),
        ("If the claim is more than 10 days overdue, chase it", True),
        ("If the claim is more than 1,000 days overdue, drop it", False),
        ("If the claim was rejected and it is small, resend it", None),
        ("If the claim was rejected by the finance director, escalate", None),
        ("If the goods have arrived, pay", None),
    ],
)
def test_plain_facts_settle_a_condition_and_nothing_else_does(condition, verdict):
    assert settled_by_facts([clause_of(condition)], MEMORY) == [verdict]


def test_a_status_rules_out_the_other_statuses_but_not_other_matters():
    clauses = ["the claim is paid", "the claim is over 500", "the claim was rejected"]
    assert settled_by_facts(clauses, MEMORY) == [False, None, True]


def test_the_model_cannot_put_an_unrelated_result_into_a_write():
    text = {"type": "string"}
    tool = ToolSpec(
        "hr.refer", "", {"properties": dict.fromkeys(["vacancy_id", "job_ref", "name"], text)}, False
    )
    memory = {"vacancy": {"id": "V1", "title": "Designer"}}
    situation = Situation(ScriptedExecutor(value=("vacancy.id", 0.999)), None, "en", None, pytest.fail)
    assert handle_by_name(tool, "vacancy_id", memory) == ("vacancy", "id")
    assert handle_by_model(tool, "job_ref", "", memory, situation, []) == ("vacancy", "id")
    assert handle_by_model(tool, "name", "", memory, situation, []) is None
