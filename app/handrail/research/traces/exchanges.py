"""A trace as its calls, each with its own result and with what the user had said by then."""

import re
from dataclasses import dataclass, replace
from typing import Any

from handrail.executor.tool_calls import Call
from handrail.research.traces.trace import Trace, as_json, from_json

_ERROR_TEXT = re.compile(
    r"\s*(\w*(error|exception)\s*[:：]|error\b|traceback\b|failed\b|错误|失败)", re.IGNORECASE
)
_ERROR_KEYS = ("error", "errors", "error_message", "isError", "is_error", "错误")
_ONLY_A_STATUS = {"status", "message", "reason", "code"}


@dataclass(frozen=True)
class Exchange:
    call: Call
    turn: int
    """Parallel calls have the same."""
    said: tuple[str, ...]
    result: Any = None
    """None also where the trace doesn't show it."""
    error: str = ""
    is_retry: bool = False


def exchanges_of(trace: Trace) -> list[Exchange]:
    """An attempt that failed and was made again counts once."""
    exchanges: list[Exchange] = []
    said: tuple[str, ...] = ()
    for at, turn in enumerate(trace.turns):
        if turn.role == "human":
            said += (turn.value,)
        calls = turn.calls
        answer = from_json(trace.turns[at + 1].value) if calls and at + 1 < len(trace.turns) else None
        failed = [each for each in exchanges if each.error and each.turn == exchanges[-1].turn]
        for call, result in zip(calls, _apportioned(answer, calls), strict=True):
            exchange = Exchange(call, at, said, result, _error_in(result))
            if attempt := next((each for each in failed if each.call.name == call.name), None):
                failed.remove(attempt)
                exchanges.remove(attempt)
                exchange = replace(exchange, is_retry=True)
            exchanges.append(exchange)
    return exchanges


def _apportioned(answer: Any, calls: list[Call]) -> list[Any]:
    if len(calls) == 1:
        return [answer]
    if isinstance(answer, str):
        answer = [from_json(line) for line in answer.split("\n") if line.strip()]
    if isinstance(answer, dict) and sorted(answer) == sorted(call.name for call in calls):
        return [answer[call.name] for call in calls]
    return answer if isinstance(answer, list) and len(answer) == len(calls) else [None] * len(calls)


def _error_in(result: Any) -> str:
    if isinstance(result, str):
        return result if _ERROR_TEXT.match(result) else ""
    if not isinstance(result, dict):
        return ""
    status = str(result.get("status")).lower()
    has_failed = (
        any(result.get(key) for key in _ERROR_KEYS)
        or any(result.get(key) is False for key in ("success", "ok"))
        or status == "error"
        # Beside other fields, `failed` is the state of a record that was read well.
        or (status in ("failed", "failure") and result.keys() <= _ONLY_A_STATUS)
    )
    return as_json(result) if has_failed else ""
