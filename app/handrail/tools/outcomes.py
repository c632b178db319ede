"""Reads a tool's answer as done, refused or unknown. A write in doubt is unknown."""

import json
import re
from collections.abc import Mapping
from typing import Any, Literal

from handrail.tools.errors import OutcomeUnknown, ToolRefused

Verdict = Literal["done", "refused", "unknown"]

_LONGEST_WORDS = 4000
_SDK_PREFIX = re.compile(r"^Error (?:executing|calling) tool ['\"]?[\w./-]+['\"]?:?\s*")
_OPENS_AS_AN_ERROR = re.compile(
    r"[\W_]{0,3}(?:(?:\w{0,40}(?:error|exception)|fail(?:ed|ure)|fatal)(?: \(?\d{3}\)?)?\s*(?:[:\]!]|- |$)"
    r"|error (?:executing|calling|while|\w+ing) |(?:failed|unable) to |could(?: not|n't) |an error "
    r"|http [45]\d\d|traceback |.{0,6}(?:错误|失败)\s*(?:[:：，,]|$))",
    re.IGNORECASE,
)
# The server, or a system behind it, broke down. It may have stored the change first.
_BREAKDOWN = re.compile(
    r"time[ds]?[ _-]?out|deadline_exceeded|context deadline|bad gateway|gateway error|upstream"
    r"|(?:internal|server|unexpected|unknown|network|transport|read|protocol)[ _]?(?:error|exception)"
    r"|(?:service|temporarily)[ _]unavailable|disconnected|broken pipe|hang up|\beof\b|econn|epipe"
    r"|connection\W+(?:\w+ ){0,2}(?:reset|closed|lost|aborted|dropped|error)|lost connection|no response"
    r"|did not (?:respond|answer)|traceback|something went wrong|(?:key|type|attribute|index|decode)error"
    r"|(?:^|http\S*|status|code|error|returned|responded with)\W{0,4}5(?:0\d|2\d)\b(?![.,]\d)|\b5xx\b"
    r"|fetch failed|nonetype|has no attribute|unhandled|nullpointer|cannot read propert"
    r"|超时|网关|(?:内部|服务器|系统|网络)(?:错误|异常|繁忙)|连接(?:中断|重置|断开)",
    re.IGNORECASE,
)
_SOUNDS_LIKE_A_FAILURE = re.compile(
    r"(?<!no )(?<!0 )(?<!without )\b(?:error|fail(?:ed|ure)?|sorry|unable|invalid|insufficient|forbidden)\b"
    r"|\b(?:could|can) ?n[o']t\b|\bcan't|unauthori[sz]ed|(?:access|permission) denied|失败|错误|无法|不足"
    r"|(?:\bnot|n't)(?: have| been| be)? "
    r"(?:found|allowed|permitted|enough|created|saved|stored|submitted|booked)",
    re.IGNORECASE,
)
_SUCCESS_FLAGS = ("success", "succeeded", "successful", "issuccess", "ok")
_STORED_FLAGS = ("created", "saved", "stored", "submitted")
_ERRORS = ("error", "errors", "errormessage", "errorcode", "errcode", "iserror", "haserror", "haserrors")
_STATES = ("status", "state", "result", "outcome")
_HTTP_STATUSES = ("status", "statuscode", "httpstatus", "httpcode")
_WORDS = ("message", "msg", "errmsg", "errormessage", "errordescription", "detail", "reason", "title")
_NOTHING = ("", "0", "none", "null", "false", "ok", "success", "no error", "no errors")
_FAILED = ("error", "fail", "failed", "failure", "invalid", "ko", "nok", "失败", "错误")
_IN_DOUBT = ("unknown", "timeout", "timedout", "partial", "partialsuccess", "partialfailure")
_TURNED_DOWN = ("rejected", "denied", "declined", "refused")
_TURNING_DOWN = re.compile(r"reject|den[yi]|declin|refus|false", re.IGNORECASE)

SIGNS = frozenset([*_SUCCESS_FLAGS, *_ERRORS, *_STATES, *_HTTP_STATUSES])
"""The fields that can mark a read as refused, spelled as `plain_name` gives them."""


def plain_name(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name)).lower()


def failure(tool: str, words: str, *, in_doubt: bool = False) -> ToolRefused | OutcomeUnknown:
    """What an error with these words means. One that gives no reason proves nothing."""
    reason = _SDK_PREFIX.sub("", words.strip())[:_LONGEST_WORDS]
    if reason and not (in_doubt or _BREAKDOWN.search(reason)):
        return ToolRefused(reason)
    said = f"Its server said: {reason}" if reason else "Its server failed, and gave no reason."
    return OutcomeUnknown(f"{tool} was sent, but no usable answer came. {said}")


def verdict_on(value: Any, tool: str, arguments: Mapping[str, Any], *, write: bool) -> Verdict:
    """The default test for a failure that arrives as an ordinary result."""
    value = _unwrapped(value)
    if isinstance(value, str):
        failed = _OPENS_AS_AN_ERROR.match(value.strip()) or (write and value.strip().lower() in _FAILED)
        return "refused" if failed else "unknown" if write and _casts_doubt(value, arguments) else "done"
    if write and isinstance(value, list):
        verdicts = {verdict_on(each, tool, arguments, write=True) for each in value}
        return "unknown" if len(verdicts) > 1 else next(iter(verdicts), "done")
    if not isinstance(value, dict):
        return "refused" if write and value is False else "done"
    fields = {plain_name(name): each for name, each in value.items()}
    if not write:
        return "refused" if _is_a_failed_read(fields) else "done"
    verdict = _of_a_write(fields, f"{tool} {json.dumps(list(arguments.values()))}", arguments)
    inner = next((fields[name] for name in ("result", "data", "response", "body") if name in fields), None)
    if verdict == "done" and isinstance(inner, dict):
        return verdict_on(inner, tool, arguments, write=True)
    return verdict


def words_of(value: Any) -> str:
    """The server's own account of a failure."""
    value = _unwrapped(value)
    if isinstance(value, list):
        return " ".join(dict.fromkeys(map(words_of, value)))
    if not isinstance(value, dict):
        return value if isinstance(value, str) else json.dumps(value)
    fields = {plain_name(name): each for name, each in value.items()}
    told = (fields.get(name) for name in ("error", "errors", *_WORDS))
    words = dict.fromkeys(words_of(each) for each in told if each and isinstance(each, str | list | dict))
    status = _http_status(fields)
    text = " ".join(words) or json.dumps(value, ensure_ascii=False)
    return f"{text} (status {status})" if words and status >= 500 else text


def _of_a_write(fields: dict[str, Any], asked: str, arguments: Mapping[str, Any]) -> Verdict:
    states = {plain_name(fields[name]) for name in _STATES if isinstance(fields.get(name), str)}
    if states.intersection(_IN_DOUBT) or _http_status(fields) >= 500:
        return "unknown"
    has_new_id = bool(fields.get("id")) and fields["id"] not in arguments.values()
    # A record that was stored as rejected, and a rejection that was asked for, are both done.
    turned_down = states.intersection(_TURNED_DOWN) and not (fields.get("id") or _TURNING_DOWN.search(asked))
    flags = {str(fields[name]).lower() for name in _SUCCESS_FLAGS if name in fields}
    if flags & {"false", "0"}:
        return "refused"
    if _has_errors(fields) or states.intersection(_FAILED) or _http_status(fields) >= 400 or turned_down:
        data = fields.get("data")
        has_data = isinstance(data, dict) and any(data.values()) and "errors" in fields
        return "unknown" if has_new_id or has_data or flags & {"true", "1"} else "refused"
    some_failed = _is_something(fields.get("failed")) or _is_something(fields.get("failures"))
    unstored = any(fields.get(name) is False for name in _STORED_FLAGS) and not (flags or fields.get("id"))
    told = " ".join(fields[name] for name in _WORDS if isinstance(fields.get(name), str))
    only_words = not (flags or states or any(name.endswith("id") for name in fields))
    return "unknown" if some_failed or unstored or (only_words and _casts_doubt(told, arguments)) else "done"


def _casts_doubt(text: str, arguments: Mapping[str, Any]) -> bool:
    """By the server's own words. It may well repeat the user's, as in "Logged: the printer can't print"."""
    for value in (each for each in arguments.values() if isinstance(each, str) and len(each) > 3):
        text = text.replace(value, " ")
    return bool(_SOUNDS_LIKE_A_FAILURE.search(text) or _BREAKDOWN.search(text))


def _is_a_failed_read(fields: dict[str, Any]) -> bool:
    """A record may describe something else that failed, such as a payment, and is then data."""
    explained = any(fields.get(name) for name in _WORDS)
    if fields.get("success") is False or (explained and any(fields.get(n) is False for n in _SUCCESS_FLAGS)):
        return "id" not in fields
    data = [each for name, each in fields.items() if each and name not in (*SIGNS, *_WORDS, "code")]
    is_bare = len(data) <= 2 and all(isinstance(each, str) for each in data) and "id" not in fields
    erred = _has_errors(fields) or plain_name(fields.get("status")) == "error" or _http_status(fields) >= 400
    return erred and is_bare


def _has_errors(fields: dict[str, Any]) -> bool:
    return any(_is_something(fields.get(name)) for name in _ERRORS)


def _is_something(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_is_something, value.values()))
    return bool(value) and not (isinstance(value, str) and value.strip().lower() in _NOTHING)


def _http_status(fields: dict[str, Any]) -> int:
    # A lone `code` may be an account's. Beside a message, and with no record, it is a status.
    beside_words = any(name in fields for name in _WORDS) and not fields.get("id")
    given = (str(fields.get(name)) for name in (*_HTTP_STATUSES, *["code"] * beside_words))
    return next((int(each) for each in given if re.fullmatch(r"[1-5]\d\d", each, re.ASCII)), 0)


def _unwrapped(value: Any) -> Any:
    """Servers wrap a value that isn't an object in `result`."""
    return value["result"] if isinstance(value, dict) and list(value) == ["result"] else value
