"""Reads a tool's answer as done, refused or unknown. A write in doubt is unknown."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal

from handrail.tools.errors import OutcomeUnknown, ToolRefused

Verdict = Literal["done", "refused", "unknown"]

_LONGEST_WORDS = 4000
_DEEPEST = 4
_SDK_PREFIX = re.compile(r"^Error (?:executing|calling) tool ['\"]?[\w./-]+['\"]?:?\s*")
# Python prints an exception of several arguments as a tuple.
_PRINTED_TUPLE = re.compile(r"""^\((['"])(.+)\1, (?:None|'')\)$""", re.DOTALL)
_OPENS_AS_AN_ERROR = re.compile(
    r"[\W_]{0,3}(?:(?:\w{0,40}(?:error|exception)|fail(?:ed|ure)|fatal)(?: \(?\d{3}\)?)?\s*(?:[:\]!]|- |$)"
    r"|error (?:executing|calling|while|\w+ing) |(?:failed|unable) to |could(?: not|n't) |an error "
    r"|http [45]\d\d|[45]\d\d:? (?-i:[A-Z][a-z]+(?: [A-Z][a-z]+)*)(?:$|\W\W)|traceback "
    r"|.{0,6}(?:错误|失败)\s*(?:[:：，,]|$))",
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
    r"|\(5(?:0\d|2\d)\)|failed\W{1,3}5(?:0\d|2\d)\b(?![.,]\d)|-32603|\baborted|an error occurred"
    r"|fetch failed|nonetype|has no attribute|unhandled|nullpointer|cannot read propert|^'[^']*'$"
    r"|output (?:validation|schema)|structured content|(?:end of|in|invalid|parse) json|expecting value"
    r"|超时|网关|(?:内部|服务器|系统|网络)(?:错误|异常|繁忙)|连接(?:中断|重置|断开)",
    re.IGNORECASE,
)
_SOUNDS_LIKE_A_FAILURE = re.compile(
    r"(?<!no )(?<!0 )(?<!without )\b(?:error|fail(?:ed|ure)?|sorry|unable|invalid|insufficient|forbidden)\b"
    r"|\b(?:could|can) ?n[o']t\b|\bcan't|unauthori[sz]ed|(?:access|permission) denied|失败|错误|无法|不足"
    r"|[❌✗✘🚫⛔]|bad request|\bconflict\b|already (?:exists|been)"
    r"|(?:\bnot|n't)(?: have| been| be)? "
    r"(?:found|allowed|permitted|enough|created|saved|stored|submitted|booked)",
    re.IGNORECASE,
)
_SUCCESS_FLAGS = ("success", "succeeded", "successful", "issuccess", "ok")
_STORED_FLAGS = ("created", "saved", "stored", "submitted")
_ERRORS = re.compile(
    r"(?:is|has|user|validation|odata|api)?(?:errors?|err|faults?|exception)(?:message|msg|code|number|list)?"
)
_STATES = ("status", "state", "result", "outcome")
_HTTP_STATUSES = ("status", "statuscode", "httpstatus", "httpcode")
_WORDS = ("message", "msg", "errmsg", "errormessage", "errordescription", "detail", "reason", "title")
_WRAPPERS = ("result", "data", "response", "body", "content")
_NOTHING = re.compile(r"|0+|none|null|false|ok|success|no errors?", re.IGNORECASE)
_FAILED = re.compile(
    r"(?!no)\w*(?:error|fail(?:ed|ure)?)|invalid\w*|insufficient\w*|not(?:found|allowed|permitted|ok)|ko|nok"
    r"|conflict|forbidden|unauthori[sz]ed|badrequest|unprocessable\w*|unsuccessful|\w*(?:失败|错误)"
)
_IN_DOUBT = ("unknown", "timeout", "timedout", "partial", "partialsuccess", "partialfailure")
_TURNED_DOWN = ("rejected", "denied", "declined", "refused")
_TURNING_DOWN = re.compile(r'reject|den[yi]|declin|refus|false|"no"', re.IGNORECASE)
# These name the call, not a record that it stored.
_OF_THE_CALL = re.compile(r"(?:trace|correlation|error|log|span|debug|call)id|(?:in)?valid|(?:un)?paid|void")


def plain_name(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name)).lower()


def is_sign(name: object) -> bool:
    """Whether a field can mark a read as refused."""
    plain = plain_name(name)
    return plain in (*_SUCCESS_FLAGS, *_STATES, *_HTTP_STATUSES) or bool(_ERRORS.fullmatch(plain))


def failure(tool: str, words: str, *, in_doubt: bool = False) -> ToolRefused | OutcomeUnknown:
    """What an error with these words means. One that gives no reason proves nothing."""
    reason = _PRINTED_TUPLE.sub(r"\2", _SDK_PREFIX.sub("", words.strip()))[:_LONGEST_WORDS]
    if reason and not (in_doubt or _BREAKDOWN.search(reason)):
        return ToolRefused(reason)
    said = f"Its server said: {reason}" if reason else "Its server failed, and gave no reason."
    return OutcomeUnknown(f"{tool} was sent, but no usable answer came. {said}")


def verdict_on(value: Any, tool: str, arguments: Mapping[str, Any], *, write: bool) -> Verdict:
    """The default test for a failure that arrives as an ordinary result."""
    if not write:
        return "refused" if _is_a_failed_read(_unwrapped(value)) else "done"
    verdict = _of_a_write(value, f"{tool} {json.dumps(list(arguments.values()))}", arguments)
    if verdict == "refused":
        told = (_without(arguments, each) for each in _texts_in(value))
        return "unknown" if any(map(_BREAKDOWN.search, told)) else "refused"
    return "unknown" if verdict == "done" and any(map(_has_failed, _records_under(value))) else verdict


def words_of(value: Any) -> str:
    """The server's own account of a failure."""
    value = _unwrapped(value)
    if isinstance(value, list):
        return " ".join(dict.fromkeys(map(words_of, value)))
    if not isinstance(value, dict):
        return value if isinstance(value, str) else json.dumps(value)
    fields = _fields(value)
    told = (fields.get(name) for name in ("error", "errors", *_WORDS))
    words = dict.fromkeys(words_of(each) for each in told if each and isinstance(each, str | list | dict))
    status = _http_status(fields)
    text = " ".join(words) or json.dumps(value, ensure_ascii=False)
    return f"{text} (status {status})" if words and status >= 500 else text


def _of_a_write(value: Any, asked: str, arguments: Mapping[str, Any]) -> Verdict:
    value = _unwrapped(value)
    if isinstance(value, str):
        failed = _OPENS_AS_AN_ERROR.match(value.strip()) or _FAILED.fullmatch(value.strip().lower())
        return "refused" if failed else "unknown" if _casts_doubt(value, asked, arguments) else "done"
    if isinstance(value, list):
        verdicts = {_of_a_write(each, asked, arguments) for each in value}
        return "unknown" if len(verdicts) > 1 else next(iter(verdicts), "done")
    if not isinstance(value, dict):
        return "refused" if value is False else "done"
    fields = _fields(value)
    verdict = _of_a_writes_fields(fields, asked, arguments)
    inner = next((fields[name] for name in _WRAPPERS if isinstance(fields.get(name), dict | str)), None)
    if verdict != "done" or inner is None or _has_new_id(fields, arguments):
        return verdict
    # An answer that says it succeeded is never a refusal: sending it again might double it.
    return "done" if _flags(fields) else _of_a_write(inner, asked, arguments)


def _of_a_writes_fields(fields: dict[str, Any], asked: str, arguments: Mapping[str, Any]) -> Verdict:
    states, flags, has_new_id = _states(fields), _flags(fields), _has_new_id(fields, arguments)
    if states.intersection(_IN_DOUBT) or _http_status(fields) >= 500:
        return "unknown"
    if flags & {"false", "0"}:
        return "refused"
    # A record that was stored as rejected, and a rejection that was asked for, are both done.
    turned_down = states.intersection(_TURNED_DOWN) and not (fields.get("id") or _TURNING_DOWN.search(asked))
    if _has_failed(fields) or _http_status(fields) >= 400 or turned_down:
        data = fields.get("data")
        has_data = isinstance(data, dict) and any(data.values()) and "errors" in fields
        return "unknown" if has_new_id or has_data or flags else "refused"
    some_failed = _is_something(fields.get("failed")) or _is_something(fields.get("failures"))
    unstored = any(fields.get(name) is False for name in _STORED_FLAGS) and not (flags or has_new_id)
    told = " ".join(_texts_in([fields.get(name) for name in _WORDS]))
    in_words = not (flags or has_new_id) and (
        _casts_doubt(told, asked, arguments) or list(fields) == ["detail"]
    )
    return "unknown" if some_failed or unstored or in_words else "done"


def _casts_doubt(text: str, asked: str, arguments: Mapping[str, Any]) -> bool:
    text = _without(arguments, text)
    turned_down = re.search("|".join(_TURNED_DOWN), text, re.IGNORECASE) and not _TURNING_DOWN.search(asked)
    return bool(turned_down or _SOUNDS_LIKE_A_FAILURE.search(text) or _BREAKDOWN.search(text))


def _without(arguments: Mapping[str, Any], text: str) -> str:
    """A server may well repeat the user's words, as in "Logged: the printer can't print"."""
    for value in (each for each in arguments.values() if isinstance(each, str) and len(each) > 3):
        text = text.replace(value, " ")
    return text


def _is_a_failed_read(value: Any) -> bool:
    """A record may describe something else that failed, such as a payment, and is then data."""
    if isinstance(value, list):
        alone = value[0] if len(value) == 1 and isinstance(value[0], dict) else {}
        return all(map(is_sign, alone)) and _has_errors(_fields(alone))
    if not isinstance(value, dict):
        return isinstance(value, str) and bool(_OPENS_AS_AN_ERROR.match(value.strip()))
    fields = _fields(value)
    if "id" in fields:
        return False
    explained = any(fields.get(name) for name in _WORDS)
    if fields.get("success") is False or (explained and any(fields.get(n) is False for n in _SUCCESS_FLAGS)):
        return True
    rest = [each for name, each in fields.items() if not (is_sign(name) or name in (*_WORDS, "code"))]
    data = list(filter(_is_something, rest))
    is_emptied = any(isinstance(each, list | dict) and not _is_something(each) for each in rest)
    plain = str | int | float if is_emptied or any("retry" in name for name in fields) else str
    erred = _has_errors(fields) or plain_name(fields.get("status")) == "error" or _http_status(fields) >= 400
    return erred and len(data) <= 2 and all(isinstance(each, plain) for each in data)


def _has_failed(fields: dict[str, Any]) -> bool:
    failed = any(map(_FAILED.fullmatch, _states(fields)))
    return failed or _has_errors(fields) or bool(_flags(fields) & {"false", "0"})


def _has_errors(fields: dict[str, Any]) -> bool:
    return any(_ERRORS.fullmatch(name) and _is_something(value) for name, value in fields.items())


def _has_new_id(fields: dict[str, Any], arguments: Mapping[str, Any]) -> bool:
    sent = set(map(str, arguments.values()))
    ids = (
        value for name, value in fields.items() if name.endswith("id") and not _OF_THE_CALL.fullmatch(name)
    )
    return any(value and isinstance(value, str | int) and str(value) not in sent for value in ids)


def _fields(record: dict[Any, Any]) -> dict[str, Any]:
    return {plain_name(name): each for name, each in record.items()}


def _states(fields: dict[str, Any]) -> set[str]:
    return {plain_name(fields[name]) for name in _STATES if isinstance(fields.get(name), str)}


def _flags(fields: dict[str, Any]) -> set[str]:
    return {str(fields[name]).lower() for name in _SUCCESS_FLAGS if fields.get(name) is not None}


def _records_under(value: Any, depth: int = _DEEPEST) -> Iterator[dict[str, Any]]:
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(each, dict):
            yield _fields(each)
        yield from _records_under(each, depth - 1) if depth else ()


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _texts_in(each)


def _is_something(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_is_something, value.values()))
    return bool(value) and not (isinstance(value, str) and _NOTHING.fullmatch(value.strip()))


def _http_status(fields: dict[str, Any]) -> int:
    # A lone `code` may be an account's. Beside a message, and with no record, it is a status.
    has_a_record = any(name.endswith("id") and name != "requestid" and each for name, each in fields.items())
    beside_words = any(name in fields for name in _WORDS) and not has_a_record
    given = (str(fields.get(name)) for name in (*_HTTP_STATUSES, *["code"] * beside_words))
    return next((int(each) for each in given if re.fullmatch(r"[1-5]\d\d", each, re.ASCII)), 0)


def _unwrapped(value: Any) -> Any:
    """Servers wrap a value that isn't an object in `result`."""
    return value["result"] if isinstance(value, dict) and list(value) == ["result"] else value
