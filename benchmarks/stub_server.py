"""An MCP server that answers from a suite's tools.yaml: `stub_server.py TOOLS`."""

import json
import sys
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


def answer(tools: dict[str, Any], method: str, params: dict[str, Any]) -> dict[str, Any]:
    if method == "initialize":
        about = {"name": "stub", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}
    if method == "tools/call":
        return {"content": [], "structuredContent": tools[params["name"]]["result"]}
    listed = [
        {
            "name": name,
            "description": tool["description"],
            "inputSchema": tool["schema"],
            "annotations": {"readOnlyHint": tool["read_only"]},
        }
        for name, tool in tools.items()
    ]
    return {"tools": listed} if method == "tools/list" else {}


def main() -> None:
    tools = YAML(typ="safe").load(Path(sys.argv[1]))
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if "id" in request:
            result = answer(tools, request["method"], request.get("params", {}))
            print(
                json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}, default=str), flush=True
            )


if __name__ == "__main__":
    main()
