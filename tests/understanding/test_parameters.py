import pytest

from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.parameters import handle_by_model, handle_by_name
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor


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
