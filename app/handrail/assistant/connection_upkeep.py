"""Keeps the connections in step with mcp.json and the packs, and says once what was refused."""

import threading
from collections.abc import Callable

from handrail.errors import HandrailError
from handrail.packs.checks import DEMO_CONNECTIONS
from handrail.packs.shelf import Shelf
from handrail.routines.tool_spec import ToolSpec
from handrail.tools.config import ConnectionConfig
from handrail.tools.connections import Connections

Configs = dict[str, ConnectionConfig]


class ConnectionUpkeep:
    def __init__(
        self, shelf: Shelf, read_configs: Callable[[], Configs], notify: Callable[[str], None]
    ) -> None:
        self._shelf, self._read_configs, self._notify = shelf, read_configs, notify
        self._connections: Connections | None = None
        self._noticed: set[str] = set()

    def connect(self) -> Connections:
        """A sandbox never does, and so has no connection to keep or explore."""
        self._connections = Connections(self._configs())
        return self._connections

    def reconfigure(self) -> None:
        try:
            problems = list(self._shelf.notices())
            if self._connections:
                self._connections.configure(self._configs())
        except HandrailError as error:
            problems = [str(error)]
        for problem in problems:
            if problem not in self._noticed:
                self._notify(problem)
        self._noticed = set(problems)

    def explorable(self, cancel: threading.Event) -> tuple[list[ToolSpec], list[str]]:
        return self._connections.explorable(cancel) if self._connections else ([], [])

    def _configs(self) -> Configs:
        """The demo's made-up data answers questions only while a pack names its connection."""
        unused = set(DEMO_CONNECTIONS).difference(
            *(pack.manifest.connections for pack in self._shelf.packs())
        )
        return {
            name: config.model_copy(update={"explore": False}) if name in unused else config
            for name, config in self._read_configs().items()
        }
