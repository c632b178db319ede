"""What an HTTP response says: its value, its place in a longer list, or why it refuses."""

import re
import time
from collections.abc import Iterator, Sequence
from email.message import Message
from email.utils import parsedate_to_datetime
from typing import Any

import httpx2

from handrail.errors import HandrailError
from handrail.tools.attachments import UNKNOWN_TYPE, Attachment, plain_file_name
from handrail.tools.openapi.operations import is_json
from handrail.tools.outcomes import plain_name, words_of
from handrail.tools.results import Result, value_in

_LONGEST_WORDS = 1000
_PAGING_HEADERS = re.compile(r"(?:x-)?(?:pagination-)?(total-count|total-pages|next-page|next-cursor)")


def result_of(response: httpx2.Response, content: bytes, accepted: str, credentials: Sequence[str]) -> Result:
    kind = _media_type(response)
    if not content.strip():
        location = {"location": response.headers["Location"]} if "Location" in response.headers else {}
        return Result([] if response.request.method == "GET" else location)
    if kind == "text/html" and "html" not in accepted and content.lstrip().startswith(b"<"):
        raise HandrailError(
            'It answered with a web page, perhaps for signing in. Check its "url" and its keys.'
        )
    disposition = Message()
    disposition["Content-Disposition"] = response.headers.get("Content-Disposition", "inline")
    is_text = is_json(kind) or kind.startswith("text/") or kind.endswith("xml") or not kind
    if not is_text or (disposition.get_filename() and not is_json(kind)):
        name = plain_file_name(disposition.get_filename() or response.request.url.path)
        return Result(Attachment(name, kind or UNKNOWN_TYPE, content).as_record())
    text = _text(response, content)
    for each in credentials:  # a server may echo them, and a result is shown and stored
        text = text.replace(each, "***")
    value = value_in(text)
    if is_json(kind) and value is text and text.lstrip().startswith(("{", "[")):
        raise HandrailError("Its answer is not whole JSON. Tell the server's admin.")
    paging = {
        plain_name(found[1]): each
        for name, each in response.headers.items()
        if (found := _PAGING_HEADERS.fullmatch(name))
    }
    return Result(
        value, paging=paging | ({"next": link["url"]} if (link := response.links.get("next")) else {})
    )


def words_in(response: httpx2.Response, content: bytes) -> str:
    """The server's own account of an error, with its status."""
    value = value_in(_text(response, content))
    told = [each for name, each in response.headers.items() if "error" in name and "message" in name]
    if isinstance(value, str):
        told += [re.sub(r"(?is)<(script|style|head).*?</\1>|<[^>]*>", " ", value[:20_000])]
    elif value:
        told += [words_of(value), *_messages_in(value)]
    words = " ".join(each for place, each in enumerate(told) if each not in " ".join(told[:place])).split()
    status = f"HTTP {response.status_code} {httpx2.codes.get_reason_phrase(response.status_code)}".strip()
    return f"{' '.join(words)[:_LONGEST_WORDS]} ({status})" if words else status


def seconds_to_wait(response: httpx2.Response) -> float | None:
    asked = response.headers.get("Retry-After", "").strip()
    try:
        return (
            float(asked)
            if re.fullmatch(r"\d+(?:\.\d+)?", asked)
            else parsedate_to_datetime(asked).timestamp() - time.time()
        )
    except (ValueError, OverflowError):
        return None


def _messages_in(value: Any) -> Iterator[str]:
    """The cause often lies deeper than the headline, beside the field that it is about."""
    for name, each in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        if isinstance(each, str) and plain_name(name) in ("message", "reason", "detail"):
            yield each
        yield from _messages_in(each)


def _media_type(response: httpx2.Response) -> str:
    return str(response.headers.get("Content-Type", "")).partition(";")[0].strip().lower()


def _text(response: httpx2.Response, content: bytes) -> str:
    return content.decode(response.encoding or "utf-8", errors="replace").removeprefix("\ufeff")
