"""All that the assistant knows about tools. Pack tests put stubs behind it."""

import threading
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from handrail.routines.tool_spec import ToolSpec
from handrail.tools.config import ConnectionConfig
from handrail.tools.results import Elicitation, Result
from handrail.tools.service import Health


class PendingCall(Protocol):
    def wait(
        self, cancel: threading.Event, on_progress: Callable[[float, float | None, str | None], None]
    ) -> Result | Elicitation:
        """Raises `NotSent`, `ToolRefused` or `OutcomeUnknown`."""
        ...

    def answer(self, values: dict[str, Any] | None) -> None: ...

    def abandon(self) -> None: ...


class Tools(Protocol):
    def start(self, names: Iterable[str]) -> None: ...

    def tools(self, connection: str, cancel: threading.Event | None = None) -> Mapping[str, ToolSpec]: ...

    def call(self, tool: str, arguments: dict[str, Any], identity: str = "") -> PendingCall:
        """`identity` is the same when a write is sent again."""
        ...

    def mailers(self) -> dict[str, ConnectionConfig]:
        """The connections that send mail."""
        ...

    def health(self) -> dict[str, Health]: ...

    def close(self) -> None: ...
