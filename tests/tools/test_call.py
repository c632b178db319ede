import json
import threading
import time

import pytest

from handrail.tools.connections import Elicitation, Result
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from handrail.tools.results import MAX_MESSAGE_BYTES, MAX_NESTING
from tools.support import cancel_at_first_progress, eventually, finish, value_of

FILLED = {"desk": "4B", "hours": 7.5, "floor": 2, "window": True, "days": ["Monday"]}


@pytest.fixture
def hr(connect, server):
    return connect(hr=server.config())


def text(*blocks):
    return {"content": [{"type": "text", "text": block} for block in blocks]}


def nested(depth):
    return "[" * depth + "]" * depth


def test_arguments_arrive_as_they_were_when_the_call_was_made(hr):
    arguments = {"note": "测试 é\n${env:HOME}", "lines": [{"amount": 64.3, "receipt": None}]}
    expected = json.loads(json.dumps(arguments))
    call = hr.call("hr.echo", arguments)
    arguments["lines"].clear()
    assert finish(call) == Result(expected)


def test_a_result_is_structured_content_else_json_else_text(hr):
    def read(result):
        return value_of(hr, "hr.answer", result=result)

    assert read(text("ignored") | {"structuredContent": {}}) == {}
    assert read(text('{"days": 3}')) == {"days": 3}
    assert read(text("Booked", "Enjoy")) == "Booked\nEnjoy"
    assert read(text("NaN")) == "NaN"
    assert read(text("0012")) == "0012"
    assert read(text("[1e999]")) == [None]
    assert read(text()) == []
    assert read({"content": [{"type": "image", "data": "AA==", "mimeType": "image/png"}]})["base64"] == "AA=="


def test_bytes_that_are_not_utf8_do_not_lose_the_answer(hr):
    line = '{"jsonrpc": "2.0", "id": ID, "result": {"content": [{"type": "text", "text": "café"}]}}'
    assert value_of(hr, "hr.raw", text=line) == "caf\ufffd"


def test_a_refusal_carries_the_servers_message(hr):
    for members in (
        {"result": text("No days left") | {"isError": True}},
        {"error": {"code": -32602, "message": "No days left"}},
        {"error": {"code": -32000, "message": "No days left"}},
    ):
        with pytest.raises(ToolRefused, match=r"^No days left$"):
            value_of(hr, "hr.answer", **members)


@pytest.mark.parametrize(("code", "message"), [(-32000, "Connection closed"), (-32001, "Request timed out")])
def test_a_relay_that_lost_the_answer_is_not_a_refusal(hr, code, message):
    with pytest.raises(OutcomeUnknown, match=message):
        value_of(hr, "hr.answer", error={"code": code, "message": message})


@pytest.mark.parametrize(
    ("tool", "arguments", "reason"),
    [
        ("fin.echo", {}, r'no connection "fin" \(configured: hr\)'),
        ("hr.absent", {}, "no such tool"),
        ("hr.echo", {"amount": float("nan")}, "not plain JSON"),
        ("hr.echo", {"note": "\ud83d"}, "not plain JSON"),
    ],
)
def test_a_call_that_cannot_be_made_is_not_sent(hr, server, tool, arguments, reason):
    with pytest.raises(NotSent, match=reason):
        finish(hr.call(tool, arguments))
    assert server.received("tools/call") == []


@pytest.mark.parametrize("leaving_a_child", [False, True])
def test_a_server_that_saves_and_exits_leaves_the_outcome_unknown(hr, server, leaving_a_child):
    call = hr.call("hr.save_and_exit", {"leaving_a_child": leaving_a_child})
    for _ in range(2):
        with pytest.raises(OutcomeUnknown, match=r"(?s)exit code 3.*out of memory"):
            finish(call)
    assert hr.health()["hr"].state == "offline"
    assert value_of(hr, "hr.echo", back=True) == {"back": True}
    assert [sent["params"]["name"] for sent in server.received("tools/call")] == ["save_and_exit", "echo"]


def test_an_answer_just_before_the_exit_counts(hr):
    assert value_of(hr, "hr.save_and_exit", replying=True) == "saved"


def test_a_time_out_is_unknown_and_the_server_is_told(connect, server):
    hr = connect(hr=server.config(timeout=1.5))
    with pytest.raises(OutcomeUnknown, match=r"within 1\.5 s"):
        value_of(hr, "hr.never")
    assert value_of(hr, "hr.echo") == {}
    assert len(server.received("notifications/cancelled")) == 1
    assert len(server.received("tools/call")) == 2


def test_progress_is_reported_and_cancelling_reaches_the_server(hr, server):
    cancel, seen = threading.Event(), []

    def on_progress(*progress):
        seen.append(progress)
        cancel.set()

    with pytest.raises(OutcomeUnknown, match="cancelled"):
        hr.call("hr.never", {}).wait(cancel, on_progress)
    assert seen == [(1, 4, "Working")]
    assert eventually(lambda: server.received("notifications/cancelled"))


def test_a_call_cancelled_while_connecting_is_not_sent(connect, server):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(NotSent, match="cancelled"):
        connect(hr=server.config("mute")).call("hr.echo", {}).wait(cancel, print)


def test_closing_ends_calls_under_way_and_refuses_new_ones(hr):
    with pytest.raises(OutcomeUnknown, match="closed"):
        hr.call("hr.never", {}).wait(threading.Event(), lambda *_: hr.close())
    with pytest.raises(NotSent, match="closed"):
        value_of(hr, "hr.echo")
    with pytest.raises(NotSent, match="closed"):
        hr.tools("hr")


def test_a_server_that_stays_stuck_is_replaced(connect, server):
    hr = connect(hr=server.config(timeout=1.5))
    with pytest.raises(OutcomeUnknown):
        cancel_at_first_progress(hr.call("hr.block", {}))
    assert value_of(hr, "hr.echo") == {}
    assert len(server.received("initialize")) == 2


@pytest.mark.parametrize("quirks", [(), ("stateless",)])
@pytest.mark.parametrize(
    ("values", "received"),
    [(FILLED, {"action": "accept", "content": FILLED}), (None, {"action": "decline"})],
)
def test_a_question_is_answered_or_declined(connect, server, quirks, values, received):
    call = connect(hr=server.config(*quirks)).call("hr.ask", {})
    question = finish(call)
    assert question == Elicitation(
        "Which desk?", {"type": "object", "properties": {"desk": {"type": "string"}}}
    )
    assert finish(call) == question
    call.answer(values)
    assert finish(call) == Result(received)


def test_the_clock_stops_while_the_user_thinks_and_runs_again_after(connect, server):
    hr = connect(old=server.config(timeout=1.5), new=server.config("stateless", timeout=1.5))
    hr.start(["old", "new"])
    stalling = hr.call("old.ask", {"then": "stall"})
    assert isinstance(finish(stalling), Elicitation)
    stalling.answer(None)
    assert value_of(hr, "old.echo") == {}
    calls = [hr.call("old.ask", {}), hr.call("new.ask", {})]
    assert all(isinstance(finish(call), Elicitation) for call in calls)
    time.sleep(1.7)
    for call in calls:
        call.answer({"desk": "4B"})
        assert finish(call).value["content"] == {"desk": "4B"}
    with pytest.raises(OutcomeUnknown, match="did not answer"):
        finish(stalling)


def test_other_calls_go_on_while_a_question_is_open_and_a_late_answer_is_dropped(hr):
    call = hr.call("hr.ask", {"then": "give_up"})
    assert isinstance(finish(call), Elicitation)
    assert value_of(hr, "hr.echo", word="proceed") == {"word": "proceed"}
    assert value_of(hr, "hr.echo") == {}
    call.answer({"desk": "4B"})
    assert finish(call) == Result("gave up")


def test_a_call_abandoned_at_its_question_is_unknown(hr, server):
    call = hr.call("hr.ask", {})
    assert isinstance(finish(call), Elicitation)
    call.abandon()
    with pytest.raises(OutcomeUnknown):
        finish(call)
    assert eventually(lambda: server.received("notifications/cancelled"))


def test_large_results_work_up_to_the_limit(hr):
    assert len(value_of(hr, "hr.large", size=25_000_000)) == 25_000_000
    with pytest.raises(OutcomeUnknown, match="limit of 100 MB"):
        value_of(hr, "hr.large", size=MAX_MESSAGE_BYTES + 1_000_000)
    assert value_of(hr, "hr.echo") == {}


def test_nesting_works_up_to_the_limit(hr):
    assert value_of(hr, "hr.answer", result=text(nested(MAX_NESTING))) == json.loads(nested(MAX_NESTING))
    for depth in (MAX_NESTING + 1, 100_000):
        with pytest.raises(OutcomeUnknown, match="64 levels"):
            value_of(hr, "hr.answer", result=text(nested(depth)))
        result = f'{{"content": [], "structuredContent": {{"a": {nested(depth)}}}}}'
        with pytest.raises(OutcomeUnknown, match="64 levels"):
            value_of(hr, "hr.raw", text=f'{{"jsonrpc": "2.0", "id": ID, "result": {result}}}')


@pytest.mark.parametrize("result", ['{"content": 7}}', '{"content": ['])
def test_an_unreadable_answer_is_unknown(hr, result):
    with pytest.raises(OutcomeUnknown, match="not valid MCP"):
        value_of(hr, "hr.raw", text='{"jsonrpc": "2.0", "id": ID, "result": ' + result)
