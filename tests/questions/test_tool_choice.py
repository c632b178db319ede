import pytest

from handrail.memory.tools import Shortlisted, ToolMemory
from handrail.questions.tool_choice import LEAST_STRENGTH, choose_tool
from support.tool_specs import OFFICE, TEXT, situation, tool


def choose(folder, request, tools=OFFICE, **answers):
    where = situation(**answers)
    memory = ToolMemory(folder, "words", where.executor.embed, lambda done, total: None)
    memory.hold(tools)
    return choose_tool(request, memory.shortlist(request), where, supplied=["employee_id"]), where.executor


@pytest.mark.parametrize(
    ("request_text", "name"),
    [
        ("total mileage of my business trips this year", "corp.list_trips"),
        ("what was the fare of business trip T7730?", "corp.get_trip"),
        ("what is my pension contribution?", "corp.get_pension"),
    ],
)
def test_code_alone_chooses_when_the_values_and_the_wording_tell(tmp_path, request_text, name):
    choice, executor = choose(tmp_path, request_text)
    assert (choice.tool.name, choice.ranked[0].name, executor.calls) == (name, name, 0)
    assert choice.strength > 0.7


@pytest.mark.parametrize("request_text", ["thanks", "tell me a joke", "what is the capital of Peru?", "?"])
def test_idle_talk_gets_no_tool_but_still_a_ranking(tmp_path, request_text):
    choice, executor = choose(tmp_path, request_text)
    assert (choice.tool, executor.calls, len(choice.ranked)) == (None, 0, len(OFFICE))
    assert choice.strength < LEAST_STRENGTH


def test_an_empty_shortlist_gets_no_tool():
    assert choose_tool("my trips", [], situation()).tool is None


def test_a_tool_whose_values_the_request_gives_beats_its_twin():
    number = {"type": "number"}
    twins = [tool("rate", "Rate.", code={**TEXT, "pattern": r"^Z\d+$"}), tool("rates", "Rate.", miles=number)]
    shortlist = [Shortlisted(each, 0.7, 0.7) for each in twins]
    assert choose_tool("rate for 40 miles", shortlist, situation()).tool == twins[1]
    assert choose_tool("rate for Z40", shortlist, situation()).tool == twins[0]
