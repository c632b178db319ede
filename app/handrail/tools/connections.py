"""Every configured MCP server behind one blocking interface. The SDK runs on a thread of its own."""

import asyncio
import atexit
import threading
from collections.abc import Iterable, Mapping
from concurrent.futures import wait
from contextlib import ExitStack
from typing import Any, Self

import anyio
from anyio.from_thread import start_blocking_portal

from handrail.errors import Cancelled
from handrail.routines.tool_spec import ToolSpec
from handrail.tools.call import POLL_SECONDS, Call
from handrail.tools.config import ConnectionConfig
from handrail.tools.connection import Connection, Health
from handrail.tools.errors import NotSent
from handrail.tools.results import Elicitation, Result
from handrail.tools.sdk_logs import silence_sdk_logs
from handrail.tools.secrets import SecretStore, SystemKeyring
from handrail.tools.session import Session

__all__ = ["Call", "Connections", "Elicitation", "Health", "Result"]

_CLOSED = "Handrail has closed its connections. Start it again."


class Connections:
    """Safe to use from several threads. Each connection opens, fails and reopens by itself."""

    def __init__(
        self, configs: Mapping[str, ConnectionConfig], *, secrets: SecretStore | None = None
    ) -> None:
        silence_sdk_logs()
        self._resources = ExitStack()
        self._portal = self._resources.enter_context(start_blocking_portal())
        self._loop = self._portal.call(asyncio.get_running_loop)
        tasks = self._resources.enter_context(
            self._portal.wrap_async_context_manager(self._portal.call(anyio.create_task_group))
        )
        store = SystemKeyring() if secrets is None else secrets
        self._connections = {
            name: Connection(name, config, store, tasks)
            for name, config in configs.items()
            if not config.disabled
        }
        self._calls: set[Call] = set()
        # Held while work is handed to the loop, so that none is handed to a loop that has stopped.
        self._handing_over = threading.Lock()
        self._closed = False
        # Later in the interpreter's shutdown the loop's thread is frozen, and stopping it would hang.
        atexit.register(self.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self, names: Iterable[str]) -> None:
        """Begins connecting in the background. A name that is not configured is reported when it is used."""
        with self._handing_over:
            for name in names:
                if name in self._connections and not self._closed:
                    self._portal.start_task_soon(self._connections[name].start)

    def tools(self, connection: str, cancel: threading.Event | None = None) -> Mapping[str, ToolSpec]:
        """The connection's present tools by full name. Raises `NotSent` or `Cancelled`."""
        with self._handing_over:
            if self._closed:
                raise NotSent(_CLOSED)
            session = self._portal.start_task_soon(self._ready, connection)
        while not wait([session], POLL_SECONDS).done:
            if cancel and cancel.is_set():
                session.cancel()
                raise Cancelled
        return session.result().tools

    def call(self, tool: str, arguments: dict[str, Any]) -> Call:
        """Returns at once; every failure is raised by `Call.wait`. The call is never repeated."""
        call = Call(tool, arguments, self._loop)
        with self._handing_over:
            if self._closed:
                call.stop(_CLOSED)
            else:
                self._portal.start_task_soon(self._run, call, tool.partition(".")[0])
        return call

    def health(self) -> dict[str, Health]:
        return {name: connection.health() for name, connection in self._connections.items()}

    def close(self) -> None:
        """Ends the calls under way, and returns when every child process has gone."""
        with self._handing_over:
            if self._closed:
                return
            self._closed = True
        atexit.unregister(self.close)
        self._portal.call(self._end_everything)
        self._resources.close()

    async def _ready(self, name: str) -> Session:
        if name not in self._connections:
            known = ", ".join(self._connections) or "none"
            raise NotSent(f'There is no connection "{name}" (configured: {known}). Add it to mcp.json.')
        return await self._connections[name].ready()

    async def _run(self, call: Call, connection: str) -> None:
        self._calls.add(call)
        try:
            await call.run(lambda: self._ready(connection))
        finally:
            # However the task ended, nobody is left waiting.
            call.stop("Handrail stopped waiting for it.")
            self._calls.discard(call)

    def _end_everything(self) -> None:
        for call in self._calls:
            call.stop("Handrail closed the connection.")
        for connection in self._connections.values():
            connection.close()
