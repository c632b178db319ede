"""The items here are model-written, in the sets' layouts."""

import json

import pytest

from handrail.errors import HandrailError
from handrail.research.public_sets.acebench import acebench_right, read_acebench
from handrail.research.public_sets.bfcl import bfcl_faults, read_bfcl
from handrail.research.public_sets.cases import Case
from handrail.research.public_sets.pool import is_equivalent, is_same, pooled
from support.tool_specs import TEXT, tool

FUNCTION = {
    "name": "desk.find",
    "description": "Find a desk.",
    "parameters": {
        "type": "dict",
        "properties": {
            "site": TEXT,
            "width": {"type": "float"},
            "quiet": {"type": "boolean"},
            "near": {"type": "dict", "properties": {"team": TEXT}},
        },
        "required": ["site"],
    },
}


def write(path, entry, answer):
    for file, line in ((path, entry), (path.parent / "possible_answer" / path.name, answer)):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({"id": "item_7", **line}) + "\n", "utf-8")


@pytest.fixture
def bfcl_case(tmp_path):
    accepted = {"site": ["St. Ives"], "width": [1.0, ""], "quiet": [""], "near": ["", {"team": ["Ops"]}]}
    entry = {"question": [[{"role": "user", "content": "A desk in St Ives"}]], "function": [FUNCTION]}
    write(tmp_path / "BFCL_v4_multiple.json", entry, {"ground_truth": [{"desk.find": accepted}]})
    return read_bfcl(tmp_path, "multiple")[0]


def test_a_function_becomes_a_tool_with_a_json_schema(bfcl_case):
    assert (bfcl_case.number, bfcl_case.request, bfcl_case.tool.name) == (
        7,
        "A desk in St Ives",
        "bfcl.desk.find",
    )
    assert bfcl_case.tool.accepts("width", 1.5) and not bfcl_case.tool.accepts("near", "Ops")


@pytest.mark.parametrize(
    ("arguments", "faults"),
    [
        ({"site": "st ives", "width": 1, "near": {"team": "OPS"}}, {}),
        ({}, {"site": "missing"}),
        ({"site": "Ives", "width": True}, {"site": "wrong", "width": "wrong"}),
        ({"site": "St Ives", "quiet": True, "near": {}}, {"quiet": "invented", "near": "wrong"}),
    ],
)
def test_bfcl_ignores_case_spaces_and_punctuation_only(bfcl_case, arguments, faults):
    assert bfcl_faults(bfcl_case, arguments) == faults


def test_acebench_keeps_the_users_turns_and_judges_values_and_gaps(tmp_path):
    entry = {"question": "user: A desk\nsystem: Hull or York?\nuser: Hull\n", "function": [FUNCTION]}
    write(tmp_path / "data_en/data_full.json", entry, {"ground_truth": {"desk.find": {"site": "Hull"}}})
    write(tmp_path / "data_en/data_gaps.json", entry, {"ground_truth": {"desk.find": ["site", "team"]}})
    (full,), (gaps,) = (read_acebench(tmp_path, "en", category) for category in ("full", "gaps"))
    assert full.request == "A desk\nHull"
    assert acebench_right(full, {"site": "hull"}, []) and not acebench_right(full, {"site": "York"}, [])
    assert acebench_right(gaps, {}, ["site", "near"]) and not acebench_right(gaps, {}, ["site"])


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "can't be read"), ('{"id": "a_1"}\n{', "line 2"), ('{"id": "a_1"}', "a_1 lacks a part")],
)
def test_a_bad_file_is_named(tmp_path, content, message):
    if content:
        (tmp_path / "BFCL_v4_irrelevance.json").write_text(content)
    with pytest.raises(HandrailError, match=f"irrelevance.json.*{message}"):
        read_bfcl(tmp_path, "irrelevance")


def test_the_pool_keeps_each_definition_once_and_knows_which_do_the_same_job():
    desk, namesake = tool("get_desk", "Find a desk.", site=TEXT), tool("get_desk", "Seats.", city=TEXT)
    first, second = pooled([Case("a_1", "", [desk, namesake]), Case("a_2", "", [desk])])
    assert first.name != second.name and is_same(first, desk) and not is_same(second, desk)
    assert is_equivalent(second, desk) and is_equivalent(tool("findDesk", site=TEXT), desk)
    assert not is_equivalent(tool("get_desk", site=TEXT, floor=TEXT), desk)
    assert not is_equivalent(tool("get_room", "Find a room.", site=TEXT), desk)
