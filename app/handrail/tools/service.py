"""A connection that Handrail serves itself, with no MCP server: an API, spreadsheets or mail."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

import anyio
from anyio.abc import TaskGroup

from handrail.errors import HandrailError
from handrail.routines.tool_spec import ToolSpec
from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import NotSent
from handrail.tools.link import Delivery
from handrail.tools.results import Result
from handrail.tools.secrets import Secrets


@dataclass(frozen=True)
class Health:
    state: Literal["idle", "connecting", "ready", "offline"]
    reason: str = ""
    """Why it is offline."""


class Service(ABC):
    """Lives on the event loop's thread; only `health` may be called from another."""

    def __init__(self, name: str, config: ConnectionConfig, secrets: Secrets, tasks: TaskGroup) -> None:
        self.name, self.config, self.secrets = name, config, secrets
        self.tools: Mapping[str, ToolSpec] = {}
        self._tasks, self._loading, self._health = tasks, anyio.Lock(), Health("idle")

    @abstractmethod
    def load(self) -> Mapping[str, ToolSpec]:
        """Runs on a thread, before each use, so it must be quick while nothing has changed."""

    @abstractmethod
    async def call(self, tool: str, arguments: dict[str, Any], delivery: Delivery) -> Result:
        """Raises `ToolRefused`, or any `HandrailError`: `delivery` then says whether the call left."""

    def health(self) -> Health:
        return self._health

    def start(self) -> None:
        async def quietly() -> None:
            with suppress(NotSent):
                await self.ready()

        self._tasks.start_soon(quietly)

    async def ready(self) -> Self:
        async with self._loading:
            self._health = self._health if self._health.state == "ready" else Health("connecting")
            try:
                with anyio.fail_after(self.config.timeout):
                    self.tools = await anyio.to_thread.run_sync(self.load, abandon_on_cancel=True)
            except (HandrailError, TimeoutError) as error:
                self._health = Health("offline", self.secrets.mask(str(error)) or self.silence())
                raise NotSent(f'The connection "{self.name}" is offline. {self._health.reason}') from None
        self._health = Health("ready")
        return self

    def close(self) -> None:
        self._health = Health("idle")

    def silence(self) -> str:
        return (
            f'It did not answer within {self.config.timeout:g} s. Check it, or raise "timeout" in mcp.json.'
        )

    def path_of(self, written: str) -> Path:
        return (self.config.folder or Path()) / Path(self.secrets.fill(written)).expanduser()

    def spec(
        self,
        tool: str,
        description: str,
        schema: dict[str, Any],
        *,
        reads: bool,
        gives: dict[str, Any] | None,
    ) -> ToolSpec:
        name = f"{self.name}.{tool}"
        return ToolSpec(name, description, schema, reads, gives, self.config.may_name_anyone(name))
