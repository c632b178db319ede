"""What a call gives back, as plain data within limits."""

import math
from dataclasses import dataclass
from typing import Any

from mcp.types import CallToolResult, EmbeddedResource, ResourceLink, TextContent, TextResourceContents
from pydantic_core import from_json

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


@dataclass(frozen=True)
class Elicitation:
    """A question that the server asks in the middle of a call."""

    message: str
    schema: dict[str, Any]


class NestedTooDeeply(Exception):
    pass


def text_of(answer: CallToolResult) -> str:
    return "\n".join(_describe(block) for block in answer.content)


def result_of(answer: CallToolResult) -> Result:
    if answer.structured_content is not None:
        return Result(_plain(answer.structured_content))
    text = text_of(answer)
    try:
        return Result(_plain(from_json(text, allow_inf_nan=False)))
    except ValueError as error:
        if "recursion limit" in str(error):
            raise NestedTooDeeply from None
        return Result(text)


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
