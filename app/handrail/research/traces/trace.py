"""A conversation in which a model calls tools."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from handrail.executor.tool_calls import Call

Role = Literal["human", "gpt", "function_call", "observation"]
MODEL_ROLES = ("gpt", "function_call")


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def from_json(text: str) -> Any:
    """What a tool answered: JSON where it is that, else the text."""
    try:
        return json.loads(text, parse_constant=int)  # `int` refuses NaN and Infinity, which JSON lacks
    except ValueError:
        return text


@dataclass(frozen=True)
class Turn:
    role: Role
    value: str

    @classmethod
    def calling(cls, *calls: Call) -> Self:
        """Several calls are parallel, and are answered by one observation that lists their results."""
        written = [{"name": call.name, "arguments": call.arguments} for call in calls]
        return cls("function_call", as_json(written[0] if len(written) == 1 else written))

    @classmethod
    def observing(cls, result: Any) -> Self:
        return cls("observation", result if isinstance(result, str) else as_json(result))

    @property
    def calls(self) -> list[Call]:
        """Empty unless the turn is a well-formed `function_call`."""
        written = from_json(self.value) if self.role == "function_call" else []
        calls = []
        for call in written if isinstance(written, list) else [written]:
            match call:
                case {"name": str(name), "arguments": dict(arguments)} if name.strip():
                    calls.append(Call(name, arguments))
                case _:
                    return []
        return calls


@dataclass(frozen=True)
class Trace:
    system: str
    tools: list[dict[str, Any]]
    """Each with `name`, `description` and `parameters`."""
    turns: Sequence[Turn]
    line: int = field(default=0, compare=False)
    """Where it starts in the file that it was read from."""

    @property
    def calls(self) -> list[Call]:
        return [call for turn in self.turns for call in turn.calls]


@dataclass(frozen=True)
class Dropped:
    line: int
    reason: str
    """One of a few, to count by."""
    detail: str
