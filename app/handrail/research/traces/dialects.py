"""One record as a trace, however its writer spelled the roles, the calls and the tools."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from handrail.executor.tool_calls import Call
from handrail.research.traces.trace import Role, Trace, Turn, as_json, from_json

_SPELLINGS: dict[Role, str] = {
    "human": "human user",
    "gpt": "gpt assistant",
    "function_call": "function_call tool_call",
    "observation": "observation tool function tool_response function_response",
}
_ROLES = {spelling: role for role, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_LONGEST_LITERAL = 100_000


class NotATrace(Exception):
    pass


def as_trace(record: Any, line: int) -> Trace:
    messages = record.get("conversations", record.get("messages")) if isinstance(record, dict) else None
    if not isinstance(messages, list) or not all(isinstance(message, dict) for message in messages):
        raise NotATrace("the record has no list of turns under `conversations`")
    try:
        trace = _trace(record, messages, line)
        results = [from_json(turn.value) for turn in trace.turns if turn.role == "observation"]
        as_json([trace.system, trace.tools, [turn.value for turn in trace.turns], results]).encode()
    except RecursionError:
        raise NotATrace("the JSON is nested too deeply") from None
    except UnicodeEncodeError:
        raise NotATrace("the text holds half of a character (a lone surrogate)") from None
    return trace


def _trace(record: dict[str, Any], messages: list[dict[str, Any]], line: int) -> Trace:
    system, tools = _text(record.get("system")), record.get("tools") or record.get("functions") or []
    if messages and _role(messages[0]) in ("system", "systems", "developer"):
        system, messages = _content(messages[0]), messages[1:]
    if listed := "".join(_tagged(system, "tool") + _tagged(system, "tools")).strip():
        # Such a prompt teaches its own tags for calls, which the trace no longer uses.
        system, tools = "", tools or listed
    return Trace(system, [_tool(each) for each in _listed(tools)], tuple(_turns(messages)), line)


def _role(message: dict[str, Any]) -> str:
    return str(message.get("from", message.get("role"))).strip().lower().replace("-", "_")


def _content(message: dict[str, Any]) -> str:
    return _text(message.get("value", message.get("content")))


def _text(content: Any) -> str:
    match content:
        case None | str():
            return content or ""
        case [{"type": "text", "text": str()}, *_] if all(isinstance(part, dict) for part in content):
            return "\n".join(str(part.get("text", "")) for part in content)
    return as_json(content)


def _tagged(text: str, tag: str) -> list[str]:
    parts = (part.partition(f"</{tag}>") for part in text.split(f"<{tag}>")[1:])
    return [inside for inside, closed, _ in parts if closed]


def _parsed(value: Any) -> Any:
    """JSON in a string, or the Python literal that a script printed in its place."""
    if not isinstance(value, str):
        return value
    with suppress(ValueError):
        return json.loads(value, strict=False)
    if len(value) < _LONGEST_LITERAL:
        with suppress(ValueError, SyntaxError, TypeError, MemoryError):
            return json.loads(json.dumps(ast.literal_eval(value.strip())))
    return value


def _listed(written: Any) -> list[Any]:
    """A list, one object, or an object to a line."""
    value = _parsed(written)
    if isinstance(value, str):
        return [_parsed(line) for line in value.split("\n") if line.strip()]
    return value if isinstance(value, list) else [] if value is None else [value]


def _unwrapped(written: Any) -> Any:
    written = _parsed(written)
    is_wrapped = isinstance(written, dict) and isinstance(written.get("function"), dict)
    return written["function"] if is_wrapped else written


def _tool(written: Any) -> dict[str, Any]:
    tool = _unwrapped(written)
    if not isinstance(tool, dict) or not isinstance(tool.get("name"), str):
        raise NotATrace("`tools` is not a JSON list of objects that each have a `name`")
    schema = _parsed(tool.get("parameters") or tool.get("input_schema") or tool.get("inputSchema"))
    schema = dict(schema) if isinstance(schema, dict) else {}
    if "properties" not in schema and all(isinstance(each, dict) for each in schema.values()):
        schema = {"type": "object", "properties": schema}
    if not isinstance(schema.get("properties"), dict):
        schema["properties"] = {}
    required = schema.pop("required", tool.get("required"))
    if isinstance(required, list):
        schema["required"] = [name for name in required if isinstance(name, str)]
    return {"name": tool["name"], "description": _text(tool.get("description")), "parameters": schema}


def _kind(message: dict[str, Any]) -> Role:
    role = _ROLES.get(_role(message))
    if role is None:
        raise NotATrace(
            f"a turn is from {_role(message)[:40]!r}, not human, gpt, function_call or observation"
        )
    return "function_call" if role == "gpt" and _written_calls(message) else role


def _turns(messages: list[dict[str, Any]]) -> Iterator[Turn]:
    runs = [(role, list(run)) for role, run in groupby(messages, _kind)]
    written: list[Any] = []
    for index, (role, run) in enumerate(runs):
        if role == "function_call":
            written = [call for message in run for call in _written_calls(message) or _bare_calls(message)]
            yield _call_turn(written)
        elif role == "observation":
            yield _result_turn(run, [call.get("id") for call in written if isinstance(call, dict)])
        elif role == "human" or index + 1 == len(runs) or runs[index + 1][0] != "function_call":
            # Words that lead straight to a call are a thought, which the form has no turn for.
            for text in map(_content, run):
                yield Turn(role, "\n".join(_tagged(text, "final") if role == "gpt" else ()) or text)


def _written_calls(message: dict[str, Any]) -> list[Any]:
    if beside := message.get("tool_calls") or message.get("function_call"):
        return _listed(beside)
    text = _content(message)
    return [call for part in _tagged(text, "call") + _tagged(text, "tool_call") for call in _listed(part)]


def _bare_calls(message: dict[str, Any]) -> list[Any]:
    return _listed(re.sub(r"(?s)\A\s*<think>.*?</think>", "", _content(message)))


def _call_turn(written: list[Any]) -> Turn:
    """A malformed call stays malformed, for the filters to count."""
    calls = []
    for call in map(_unwrapped, written):
        if not isinstance(call, dict) or not isinstance(call.get("name"), str):
            return Turn("function_call", as_json(written))
        calls.append(Call(call["name"], _parsed(call.get("arguments") or call.get("parameters") or {})))
    return Turn.calling(*calls)


def _result_turn(messages: list[dict[str, Any]], call_ids: list[Any]) -> Turn:
    if all(message.get("tool_call_id", ()) in call_ids for message in messages):
        messages = sorted(messages, key=lambda message: call_ids.index(message["tool_call_id"]))
    results = [result for message in messages for result in _results(_content(message))]
    return Turn.observing(results[0] if len(results) == 1 else [from_json(each) for each in results])


def _results(text: str) -> list[str]:
    if "</tool_response>" in text:
        return [part.strip() for part in re.split("</?tool_response>", text) if part.strip()]
    listed = from_json(text)
    if listed and isinstance(listed, list) and all(map(_repeats_its_call, listed)):
        return [Turn.observing(each["results"]).value for each in listed]
    return [text]


def _repeats_its_call(result: Any) -> bool:
    return isinstance(result, dict) and result.keys() == {"name", "arguments", "results"}
