"""What a call gives back, as plain data within limits."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import unquote

from mcp.types import (
    AudioContent,
    BlobResourceContents,
    CallToolResult,
    EmbeddedResource,
    ImageContent,
    ResourceLink,
    TextContent,
    TextResourceContents,
)
from pydantic_core import from_json

from handrail.tools.attachments import plain_file_name

# Servers send a result twice, as structured content and as escaped text, so 20 MB of data takes far more.
MAX_MESSAGE_BYTES = 100_000_000
MAX_NESTING = 64

TOO_LARGE = f"Its answer is over the limit of {MAX_MESSAGE_BYTES // 1_000_000} MB. Ask for less at a time."
TOO_DEEP = f"Its answer is nested more than {MAX_NESTING} levels deep. Tell the server's admin."
UNREADABLE = (
    f"Its answer is not valid MCP, or is nested more than {MAX_NESTING} levels deep. Tell the server's admin."
)


@dataclass(frozen=True)
class Result:
    value: Any
    """The structured content, else the text parsed as JSON, else the text."""
    blocks: list[Any] | None = field(default=None, compare=False)
    """Its text blocks, where each may be an item of a list. Only the caller can tell if a lone one is."""
    paging: Mapping[str, str] = field(default_factory=dict, compare=False)
    """What an HTTP response's headers say of a longer list, such as `next` and `totalcount`."""
    is_data: bool = field(default=False, compare=False)
    """Handrail read it itself, so it can't be an error in disguise."""
    files: Sequence[dict[str, Any]] = field(default=(), compare=False)
    """Those that came beside the value."""


@dataclass(frozen=True)
class Elicitation:
    """A question that the server asks in the middle of a call."""

    message: str
    schema: dict[str, Any]


class NestedTooDeeply(Exception):
    pass


def text_of(answer: CallToolResult) -> str:
    return "\n".join(_describe(block) for block in answer.content)


def result_of(answer: CallToolResult, credentials: Sequence[str]) -> Result:
    """A server may echo the credentials that it was given, and a result is shown and stored."""
    text = answer.model_dump_json(by_alias=True) if credentials else ""
    if echoed := [each for each in credentials if each in text]:
        answer = CallToolResult.model_validate_json(re.sub("|".join(map(re.escape, echoed)), "***", text))
    files = [file for block in answer.content if (file := _file_in(block))]
    rest = answer.model_copy(update={"content": [block for block in answer.content if not _file_in(block)]})
    if files and not rest.content and answer.structured_content is None:
        return Result(files[0] if len(files) == 1 else files, list(files))
    return replace(_data_in(rest), files=files)


def _file_in(block: Any) -> dict[str, Any] | None:
    match block:
        case ImageContent() | AudioContent():
            return {"name": block.type, "media_type": block.mime_type, "base64": block.data}
        case EmbeddedResource(resource=BlobResourceContents() as blob):
            name = unquote(re.sub(r"[?#].*", "", str(blob.uri)))
            return {"name": plain_file_name(name), "media_type": blob.mime_type, "base64": blob.blob}
    return None


def _data_in(answer: CallToolResult) -> Result:
    if (content := answer.structured_content) is not None:
        return Result(_plain(_opened(content)))
    blocks = [_parsed(_describe(block)) for block in answer.content]
    if len(blocks) == 1:
        return Result(value := _plain(_opened(blocks[0])), [value])
    if all(isinstance(each, dict) for each in blocks):
        return Result(_plain(blocks))
    return Result(_plain(_parsed(text_of(answer))), _plain(blocks))


def value_in(text: str) -> Any:
    """Parsed as JSON, or else as it is."""
    return _plain(_parsed(text))


def _parsed(text: str) -> Any:
    try:
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise NestedTooDeeply from None
        return text
    return text if isinstance(value, float) and "e" in text.lower() else value  # 12E4 is an id


def _opened(value: Any) -> Any:
    """A tool that returns JSON as text has it wrapped by its SDK, as `{"result": "…"}`."""
    match value:
        case {"result": str(text), **rest} if not rest and isinstance(inner := _parsed(text), dict | list):
            return {"result": inner}
    return value


def _describe(block: Any) -> str:
    match block:
        case TextContent(text=text) | EmbeddedResource(resource=TextResourceContents(text=text)):
            return text
        case ResourceLink(uri=uri):
            return str(uri)
    return f"[{block.type}]"


def _plain(value: Any, depth: int = 0) -> Any:
    """`value` with null for the numbers that JSON lacks."""
    if isinstance(value, dict | list):
        if depth == MAX_NESTING:
            raise NestedTooDeeply
        if isinstance(value, list):
            return [_plain(item, depth + 1) for item in value]
        return {key: _plain(item, depth + 1) for key, item in value.items()}
    return None if isinstance(value, float) and not math.isfinite(value) else value
