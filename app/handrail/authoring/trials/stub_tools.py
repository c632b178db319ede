"""Tools that answer in process, from stubs."""

import json
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from handrail.authoring.trials.dialogues import Setting, Stub, Stubs
from handrail.authoring.trials.matching import matches
from handrail.routines.cel_source import ExpressionError
from handrail.routines.expressions import Scope
from handrail.routines.tool_spec import ToolSpec
from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from handrail.tools.results import Result
from handrail.tools.service import Health

Responder: TypeAlias = Callable[[str, dict[str, Any]], Any]
"""Gives a call's result, or raises as a tool's call does."""


@dataclass(frozen=True)
class _Call:
    respond: Callable[[], Any]

    def wait(
        self, cancel: threading.Event, on_progress: Callable[[float, float | None, str | None], None]
    ) -> Result:
        return Result(self.respond())

    def answer(self, values: dict[str, Any] | None) -> None:
        """A stub asks no questions."""

    def abandon(self) -> None:
        """A stub holds nothing open."""


class StubTools:
    def __init__(self, specs: Mapping[str, ToolSpec], respond: Responder) -> None:
        self._specs, self._respond = specs, respond

    def start(self, names: Iterable[str]) -> None:
        """There is no server to start."""

    def tools(self, connection: str, cancel: threading.Event | None = None) -> Mapping[str, ToolSpec]:
        return {name: spec for name, spec in self._specs.items() if name.partition(".")[0] == connection}

    def call(self, tool: str, arguments: dict[str, Any], identity: str = "") -> _Call:
        return _Call(lambda: self._respond(tool, arguments))

    def mailers(self) -> dict[str, ConnectionConfig]:
        return {}

    def health(self) -> dict[str, Health]:
        return {name.partition(".")[0]: Health("ready") for name in self._specs}

    def close(self) -> None:
        """There is no server to stop."""


def fits(stub: Stub, arguments: dict[str, Any]) -> bool:
    return all(matches(value, arguments.get(name)) for name, value in stub.given.items())


def result_of(stub: Stub, arguments: dict[str, Any], setting: Setting) -> Any:
    names = {"args": arguments, "user": setting.user.model_dump(), "today": setting.today.isoformat()}
    # Through JSON, as from a server: keys become text.
    return json.loads(json.dumps(Scope(names).fill(stub.result)))


class Script:
    """The responder of one test."""

    def __init__(self, layers: Sequence[Stubs], setting: Setting) -> None:
        self._layers = [{tool: list(stubs) for tool, stubs in layer.items()} for layer in layers]
        self._setting = setting
        self.faults: list[str] = []
        """The calls that it had no answer to."""

    def __call__(self, tool: str, arguments: dict[str, Any]) -> Any:
        stub = self._take(tool, arguments)
        if stub is None:
            shown = json.dumps(arguments, ensure_ascii=False)
            raise self._fault(
                f"no stub answers {tool} {shown}. Under `stubs`, add `{tool}: {{result: …}}`.", tool
            )
        if stub.error is not None:
            raise ToolRefused(stub.error)
        if stub.no_answer:
            raise OutcomeUnknown(f"{tool} gave no answer.")
        try:
            return result_of(stub, arguments, self._setting)
        except ExpressionError as error:
            raise self._fault(f"in the stub of {tool}, {error}. Correct its `result`.", tool) from None

    def _take(self, tool: str, arguments: dict[str, Any]) -> Stub | None:
        for stubs in (layer.get(tool, []) for layer in self._layers):
            if fitting := [stub for stub in stubs if fits(stub, arguments)]:
                first = fitting[0]
                # Stubs for the same arguments are a sequence, whose last one stays.
                if any(later.given == first.given for later in fitting[1:]):
                    stubs.remove(first)
                return first
        return None

    def _fault(self, message: str, tool: str) -> NotSent:
        self.faults.append(message)
        return NotSent(f"{tool} has no usable stub.")
