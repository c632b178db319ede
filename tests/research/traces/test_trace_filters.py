import pytest

from handrail.research.traces.dialects import as_trace
from handrail.research.traces.filters import filter_traces
from support.traces import parcel, record, tool

NEEDS_A_BOX = {"name": "weigh", "parameters": {"properties": {"box": {}}, "required": ["box"]}}


def filtered(*records):
    return filter_traces(as_trace(each, line) for line, each in enumerate(records, 1))


def with_turn(index, **changes):
    written = parcel()
    written["conversations"][index] |= changes
    return written


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (record(), "empty"),
        (record("Hello", "Hello to you"), "empty"),
        (with_turn(0, value=" "), "invalid"),
        (with_turn(1, value="I will look it up"), "invalid"),
        (with_turn(1, value='{"name": "find_parcel", "arguments": {"code": NaN}}'), "invalid"),
        (with_turn(2, **{"from": "human"}), "invalid"),
        (record("Go", ("weigh", {}, 1), tools=[tool("other")]), "invalid"),
        (record("Go", ("weigh", {}, 1), tools=[NEEDS_A_BOX]), "invalid"),
        (record("Go", [("weigh", {}, 1)] * 8), None),
        (record("Go", [("weigh", {}, 1)] * 8, ("weigh", {}, 1)), "more than eight calls"),
        (record("Go", ("weigh", {"boxes": [{"id": 1}]}, [[[[[1]]]]])), None),
        (record("Go", ("weigh", {"boxes": [{"ids": [1]}]}, 1)), "deeply nested"),
        (record("Go", ("weigh", {}, [[[[[[1]]]]]])), "deeply nested"),
    ],
)
def test_reasons(written, reason):
    assert list(filtered(written).counts) == ([reason] if reason else [])


def test_the_closing_summary_goes_and_a_question_stays():
    result = filtered(record("Weigh it", "Which?", "A", ("weigh", {"box": "A"}, 1), "1 kg.", "Thanks", "Bye"))
    assert [turn.role for turn in result.kept[0].turns][1:] == [
        "gpt",
        "human",
        "function_call",
        "observation",
    ]
    assert result.summaries_removed == 1


def test_a_duplicate_names_the_trace_that_it_repeats():
    result = filtered(parcel(), parcel("PK-2"), with_turn(0, value="redeliver  parcel PK-7731 on 17 May"))
    assert [(each.line, each.reason, each.detail[-6:]) for each in result.dropped] == [
        (3, "duplicate", "line 1")
    ]
