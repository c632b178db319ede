"""The connections as errands use them: one call at a time, which the user can stop."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from handrail.routines.tool_spec import ToolSpec
from handrail.tools.interface import PendingCall, Tools


@dataclass
class Calls:
    connections: Tools
    cancel: threading.Event
    in_flight: PendingCall | None = None
    paging: Mapping[str, str] = field(default_factory=dict)
    """What came beside the latest result."""
    files: list[dict[str, Any]] = field(default_factory=list)
    """Those of the latest result."""

    def tools(self, connection: str) -> dict[str, ToolSpec]:
        return dict(self.connections.tools(connection, self.cancel))

    def abandon(self) -> None:
        """Its server is waiting for an answer that will not come now."""
        if self.in_flight:
            self.in_flight.abandon()
