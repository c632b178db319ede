"""Everything a run of a routine has learnt. The machine's position follows from these facts alone."""

from datetime import date
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, PlainSerializer, SerializationInfo, ValidationInfo

Path = tuple[str | int, ...]
"""The way to a value inside lists and maps, such as `("lines", 0, "amount")`."""
NO_BRANCH = -1


def _set_aside(value: Any, info: SerializationInfo) -> Any:
    return info.context.set_aside(value) if info.context else value


def _fetch(value: Any, info: ValidationInfo) -> Any:
    return info.context.fetch(value) if info.context else value


Bulky = Annotated[Any, PlainSerializer(_set_aside), BeforeValidator(_fetch)]
"""A value that may be as large as a result. Whoever stores the facts can keep it apart, given as context."""


class OpenValue(BaseModel):
    """An open argument: a value from the user, or the way to one in variable memory."""

    value: Any = None
    handle: list[str | int] | None = None


class Part(BaseModel):
    """A result holds only the first rows of a longer list."""

    rows: int
    chosen: bool = False
    """The routine asked for no more."""


class CallRecord(BaseModel):
    """One step's calls: a single one, or one per item under `each`."""

    tool: str
    write: bool
    arguments: list[dict[str, Bulky]]
    results: list[Bulky] = []
    error: str | None = None
    refused: bool = False
    """The error is the server's own word, and not a failure to hear from it."""
    part: Part | None = None

    @property
    def complete(self) -> bool:
        return len(self.results) == len(self.arguments)


class Judgement(BaseModel):
    """Which prose conditions of a fork hold, given variable memory as it was."""

    basis: str
    holds: dict[int, bool] = {}
    by_user: bool = False
    reasons: dict[int, str] = {}
    """The values that settled a condition, in words."""


class Facts(BaseModel):
    today: date
    inputs: dict[str, Any] = {}
    open_arguments: dict[str, dict[str, OpenValue]] = {}
    judgements: dict[str, Judgement] = {}
    calls: dict[str, CallRecord] = {}
    confirmed: dict[str, Bulky] = {}
    """Values from the conversation that the user has seen in a confirmation, by origin."""
    frozen: dict[str, str] = {}
    """The origins that a sent write used, with that write's step."""
    settled: dict[str, int] = {}
    """The branch taken at each fork that led to a sent write, or `NO_BRANCH`."""

    def set_input(self, path: Path, value: Any) -> None:
        parent: Any = self.inputs
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1]] = value

    def forget_input(self, path: Path) -> None:
        parent = follow(self.inputs, path[:-1])
        if isinstance(parent, dict):
            parent.pop(path[-1], None)


def follow(value: Any, path: Path | list[str | int]) -> Any:
    """The value at the path, or None when there is none."""
    for key in path:
        try:
            value = value[key]
        except (KeyError, IndexError, TypeError):
            return None
    return value


def input_origin(name: str) -> str:
    return f"inputs.{name}"


def argument_origin(step_id: str, parameter: str) -> str:
    return f"{step_id}:{parameter}"
