"""An MCP server that does what `tools.json` in its folder says, and notes every call in `calls.jsonl`."""

import json
import os
import sys
import time
from pathlib import Path

FOLDER = Path(sys.argv[1])
sys.stdin.reconfigure(encoding="cp1252", errors="replace")  # as on a Western Windows


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def call(tool, name, arguments):
    ledger = FOLDER / "calls.jsonl"
    earlier = [json.loads(line)[0] for line in ledger.read_text().splitlines()].count(name)
    with ledger.open("a") as file:
        print(json.dumps([name, arguments]), file=file)
    if earlier < tool.get("exits", 0):
        os._exit(1)
    time.sleep(tool.get("sleeps", 0))
    if "answer" in tool:
        return tool["answer"]
    if "pages" in tool:
        found = next((page for given, page in tool["pages"] if given == arguments), None)
        text = "No such page." if found is None else json.dumps(found)
        return {"content": [{"type": "text", "text": text}], "isError": found is None}
    if "asks" in tool:
        send(id="question", method="elicitation/create", params=tool["asks"])
        return {"content": [], "structuredContent": json.loads(sys.stdin.readline())["result"]}
    if "error" in tool and earlier >= tool.get("error_from", 0):
        return {"content": [{"type": "text", "text": tool["error"]}], "isError": True}
    if "records" in tool:
        (key,) = arguments.values()
        found = next((each for each in tool["records"] if key in each.values()), None)
        return {
            "content": [{"type": "text", "text": json.dumps(found or "No such record.")}],
            "isError": not found,
        }
    if "result_file" in tool:
        return {"content": [{"type": "text", "text": (FOLDER / tool["result_file"]).read_text()}]}
    structured = {"structuredContent": tool["result"]} if "gives" in tool else {}
    return {"content": [{"type": "text", "text": json.dumps(tool.get("result", {}))}], **structured}


def answer(method, params):
    tools = json.loads((FOLDER / "tools.json").read_text())
    if method == "initialize":
        about = {"name": "ledger", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}
    if method == "tools/call":
        return call(tools[params["name"]], params["name"], params.get("arguments", {}))
    listed = [
        {
            "name": name,
            "description": tool.get("about", ""),
            "inputSchema": {
                "type": "object",
                "properties": tool.get("takes", {}),
                "required": tool.get("needs", []),
            },
            "annotations": tool.get("marks", {"readOnlyHint": tool.get("reads", False)}),
            **({"outputSchema": tool["gives"]} if "gives" in tool else {}),
        }
        for name, tool in tools.items()
    ]
    return {"tools": listed} if method == "tools/list" else {}


while line := sys.stdin.readline():
    request = json.loads(line)
    if "id" in request and "method" in request:
        result = answer(request["method"], request.get("params", {}))
        send(id=request["id"], **{"error" if "code" in result else "result": result})
