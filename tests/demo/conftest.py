"""Calls to the demo's servers through a real MCP client."""

import datetime as dt
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import anyio
import pytest
from mcp import Client
from mcp_types import CallToolResult

from handrail.demo.records import Database
from handrail.demo.server import build_server


@dataclass(frozen=True)
class Desk:
    """One signed-in user. Each call starts a new server, so only the file carries anything over."""

    system: str
    path: Path
    today: str = "2027-03-03"
    user: str = "E1042"
    name: str | None = None

    def but(self, **changes: str) -> "Desk":
        return replace(self, **changes)

    def call(self, tool: str, /, **arguments: Any) -> dict[str, Any]:
        result = anyio.run(self._send, tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    def refusal(self, tool: str, /, **arguments: Any) -> str:
        result = anyio.run(self._send, tool, arguments)
        assert result.is_error, result.structured_content
        return result.content[0].text

    async def _send(self, tool: str, arguments: dict[str, Any]) -> CallToolResult:
        database = Database(self.path, dt.date.fromisoformat(self.today))
        async with Client(build_server(self.system, database, self.user, self.name)) as client:
            schemas = {each.name: each.input_schema for each in (await client.list_tools()).tools}
            if "employee_id" in schemas[tool].get("properties", {}):
                arguments = {"employee_id": self.user, **arguments}
            return await client.call_tool(tool, arguments)


@pytest.fixture
def hr(tmp_path: Path) -> Desk:
    return Desk("hr", tmp_path / "demo.db")


@pytest.fixture
def fin(hr: Desk) -> Desk:
    return hr.but(system="fin")
