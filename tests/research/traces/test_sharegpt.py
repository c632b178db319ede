import json

import pytest

from handrail.errors import HandrailError
from handrail.executor.tool_calls import Call
from handrail.research.traces.sharegpt import read_traces, traces_file
from handrail.research.traces.trace import Trace, Turn
from support.traces import parcel, record, saved, tool

GOOD = json.dumps(parcel())
CALLS = [Call("weigh", {"box": "A"}), Call("weigh", {"box": "箱"})]
TOOL = tool("weigh", box="A")
WEIGHING = Trace(
    "", [TOOL], (Turn("human", "Weigh them"), Turn.calling(*CALLS), Turn.observing([{"kg": 1}, {"kg": 2}]))
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "traces.json").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_traces(tmp_path / "traces.json")

    return read


def test_a_written_trace_has_its_tools_as_text_and_ends_with_the_models_turn():
    [written] = json.loads(traces_file([WEIGHING]))
    assert [turn["from"] for turn in written["conversations"]] == ["human", "function_call"]
    assert json.loads(written["conversations"][1]["value"])[1] == {
        "name": "weigh",
        "arguments": {"box": "箱"},
    }
    assert (json.loads(written["tools"]), written["system"]) == ([TOOL], "")


def test_what_is_written_is_read_back(read):
    trace = Trace("Be brief.", [TOOL], (*WEIGHING.turns, Turn("gpt", "One\u2028and two.")))
    written = traces_file([trace, trace])
    assert read(written) == ([trace, trace], [])
    assert "\u2028" not in written.decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("layout", ["{0}\r\n\r\n{0}\r\n", "[\n{0},\n{0},\n]"])
def test_layouts_and_encodings(read, layout, encoding):
    traces, skipped = read(layout.format(GOOD).encode(encoding))
    assert ([len(trace.calls) for trace in traces], traces[1].line, skipped) == ([2, 2], 3, [])


def openai():
    calls = [
        {"id": each.arguments["box"], "function": {"name": "weigh", "arguments": json.dumps(each.arguments)}}
        for each in CALLS
    ]
    messages = [
        {"role": "user", "content": [{"type": "text", "text": "Weigh them"}]},
        {"role": "assistant", "content": None, "tool_calls": calls},
        {"role": "tool", "tool_call_id": "箱", "content": '{"kg": 2}'},
        {"role": "tool", "tool_call_id": "A", "content": {"kg": 1}},
    ]
    return {"messages": messages, "tools": [{"type": "function", "function": TOOL}]}


def tagged():
    calls = [{"name": each.name, "arguments": each.arguments} for each in CALLS]
    results = [call | {"results": {"kg": kg}} for kg, call in enumerate(calls, 1)]
    messages = [
        {"role": "system", "content": f"Use these:\n<tool>\n{[TOOL]}\n</tool>\nCall in <call></call>."},
        {"role": "user", "content": "Weigh them"},
        {"role": "assistant", "content": f"Two boxes. <call>{json.dumps(calls, indent=1)}</call>"},
        {"role": "tool", "content": json.dumps(results)},
    ]
    return {"messages": messages}


def loose():
    turns = [
        ("Human", "Weigh them"),
        ("gpt", "Let me see."),
        ("function_call", {"name": "weigh", "arguments": '{"box": "A"}'}),
        ("function_call", "<think>And the other.</think>{'name': 'weigh', 'arguments': {'box': '箱'}}"),
        ("observation", '{"kg": 1}\n</tool_response>\n<tool_response>\n{"kg": 2}'),
    ]
    return {"conversations": [{"from": role, "value": value} for role, value in turns], "tools": TOOL}


@pytest.mark.parametrize("dialect", [openai, tagged, loose])
def test_other_spellings_give_the_same_trace(read, dialect):
    assert read(json.dumps(dialect())) == ([WEIGHING], [])


def test_a_system_turn_is_the_system_prompt(read):
    written = parcel()
    written["conversations"].insert(0, {"from": "system", "value": "Be brief."})
    [trace], _ = read(json.dumps(written))
    assert (trace.system, trace.turns[0].role) == ("Be brief.", "human")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (GOOD[:90], "broken or cut short"),
        ('{"text": "hello"}', "no list of turns"),
        ('{"conversations": [{"from": "narrator"}]}', "narrator"),
        ('{"conversations": [], "tools": "[{"}', "`tools`"),
        ('{"conversations": ' + "[" * 100_000, "nested too deeply"),
        (json.dumps(record("Hi", ("a", {}, "[" * 100_000))), "nested too deeply"),
        (json.dumps(record("Hi \ud83d", ("a", {}, 1))), "lone surrogate"),
        (json.dumps(record("Hi", ("a", {}, {"text": "\ud83d"}))), "lone surrogate"),
        (GOOD.replace("parcel", "café"), "not UTF-8"),
    ],
    ids=range(9),
)
def test_a_bad_record_is_skipped_with_its_line(read, bad, cause):
    traces, [skipped] = read(f"{GOOD}\n{bad}\n{GOOD}\n".encode("cp1252"))
    assert ([trace.line for trace in traces], skipped.line) == ([1, 3], 2)
    assert cause in skipped.detail


@pytest.mark.parametrize("indent", [None, 2])
def test_an_array_is_read_on_after_a_broken_record(read, indent):
    text = json.dumps([parcel(), parcel("BROKEN"), parcel("PK-3")], indent=indent).replace("BROKEN", '"', 1)
    traces, skipped = read(text)
    assert ([trace.calls[0].arguments["code"] for trace in traces], len(skipped)) == (["PK-7731", "PK-3"], 1)


def test_a_comment_above_an_array_costs_no_trace(read):
    traces, [skipped] = read("// exported\n" + json.dumps([parcel(), parcel()], indent=4))
    assert (len(traces), skipped.line) == (2, 1)


@pytest.mark.parametrize("lost", [2, 300])
def test_a_cut_file_gives_what_is_whole_and_says_so(read, tmp_path, lost):
    traces, [skipped] = read(saved(tmp_path / "whole.json", parcel(), parcel()).read_bytes()[:-lost])
    assert len(traces) == (2 if lost == 2 else 1) and "cut short" in skipped.detail


@pytest.mark.parametrize(("content", "message"), [("", "no record"), ("[]", "no record"), ("a,b\n", ":1: ")])
def test_a_file_without_a_trace_is_an_error(read, content, message):
    with pytest.raises(HandrailError, match=message):
        read(content)
