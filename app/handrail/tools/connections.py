"""Every configured connection behind one blocking interface. They run on a thread of their own."""

import asyncio
import atexit
import threading
import time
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
from handrail.tools.connection import Connection, connection_for
from handrail.tools.errors import NotSent
from handrail.tools.results import Elicitation, Result
from handrail.tools.sdk_logs import silence_sdk_logs
from handrail.tools.secrets import SecretStore, SystemKeyring
from handrail.tools.service import Health, Service
from handrail.tools.session import Session

__all__ = ["Call", "Connections", "Elicitation", "Health", "Result"]

_CLOSED = "Handrail has closed its connections. Start it again."
_RETRY_SECONDS = 2.0
"""How long a question waits for a connection that was down to come back."""


class Connections:
    """Safe to use from several threads. Each connection opens, fails and reopens by itself."""

    def __init__(
        self, configs: Mapping[str, ConnectionConfig], *, secrets: SecretStore | None = None
    ) -> None:
        silence_sdk_logs()
        self._resources = ExitStack()
        self._portal = self._resources.enter_context(start_blocking_portal())
        self._loop = self._portal.call(asyncio.get_running_loop)
        self._tasks = self._resources.enter_context(
            self._portal.wrap_async_context_manager(self._portal.call(anyio.create_task_group))
        )
        self._store = SystemKeyring() if secrets is None else secrets
        self._configs: dict[str, ConnectionConfig] = {}
        self._connections: dict[str, Connection | Service] = {}
        self._down: set[Connection | Service] = set()
        self._calls: set[Call] = set()
        # Held while work is handed to the loop, so that none is handed to a loop that has stopped.
        self._handing_over = threading.Lock()
        self._closed = False
        # Later in the interpreter's shutdown the loop's thread is frozen, and stopping it would hang.
        atexit.register(self.close)
        self.configure(configs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def configure(self, configs: Mapping[str, ConnectionConfig]) -> None:
        """Closes the connections that changed or went, and adds the new ones. The others stay open."""
        wanted = {name: config for name, config in configs.items() if not config.disabled}
        with self._handing_over:
            if wanted != self._configs and not self._closed:
                self._portal.call(self._replace, wanted)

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

    def explorable(self, cancel: threading.Event | None = None) -> tuple[list[ToolSpec], list[str]]:
        """The read-only tools that `explore` opens, and the names of such connections that are offline.

        One that is known to be down is tried again in the background. Raises `Cancelled`.
        """
        with self._handing_over:
            configs = {name: config for name, config in self._configs.items() if config.explore}
            if self._closed:
                return [], list(configs)
            connections = {name: self._connections[name] for name in configs}
            states = {name: connection.health().state for name, connection in connections.items()}
            sessions = {
                name: self._portal.start_task_soon(self._ready, name)
                for name, connection in connections.items()
                if not (states[name] == "connecting" and connection in self._down)
            }
        give_up = time.monotonic() + _RETRY_SECONDS
        awaited = list(sessions.values())
        while wait(awaited, POLL_SECONDS).not_done:
            if cancel and cancel.is_set():
                raise Cancelled
            if time.monotonic() > give_up:
                awaited = [session for name, session in sessions.items() if states[name] != "offline"]
        ready = {
            name: session.result()
            for name, session in sessions.items()
            if session.done() and not session.cancelled() and not session.exception()
        }
        offline = [name for name in configs if name not in ready]
        self._down = {connections[name] for name in offline}
        tools = [
            tool
            for name, session in ready.items()
            for tool in session.tools.values()
            if tool.read_only and configs[name].explores(tool.name)
        ]
        return tools, offline

    def call(self, tool: str, arguments: dict[str, Any], identity: str = "") -> Call:
        """Returns at once; every failure is raised by `Call.wait`. The call is never repeated."""
        call = Call(tool, arguments, self._loop, identity)
        with self._handing_over:
            if self._closed:
                call.stop(_CLOSED)
            else:
                self._portal.start_task_soon(self._run, call, tool.partition(".")[0])
        return call

    def mailers(self) -> dict[str, ConnectionConfig]:
        return {name: config for name, config in self._configs.items() if config.smtp}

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

    def _replace(self, configs: dict[str, ConnectionConfig]) -> None:
        kept = {
            name: each for name, each in self._connections.items() if configs.get(name) == self._configs[name]
        }
        for name in self._connections.keys() - kept.keys():
            self._connections[name].close()
        # A new map, since `health` may be reading the old one.
        self._connections = {
            name: kept.get(name) or connection_for(name, config, self._store, self._tasks)
            for name, config in configs.items()
        }
        self._configs = configs

    async def _ready(self, name: str) -> Session | Service:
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
