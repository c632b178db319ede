"""An MCP server whose every answer is drawn from a seed: its shape, its paging and its faults.

`truth.jsonl` in its folder notes each write that arrived, and whether it was stored.
"""

import json
import os
import random
import sys
import time
from pathlib import Path

FOLDER = Path(sys.argv[-1])
TIMEOUT = 0.25
INTEGER = {"type": "integer"}
TOOLS = {
    "by_page": {"page": INTEGER},
    "by_offset": {"offset": INTEGER},
    "by_cursor": {"cursor": {"type": "string"}},
    "by_block": {},
    "first": {},
    "second": {},
}
STORED = [
    {"id": "L1"},
    {"success": True, "errors": []},
    {"status": "ok", "error": None},
    {"data": {"id": "L1", "status": "pending"}},
    "Saved.",
]
REFUSED = [
    {"success": False, "message": "Closed"},
    {"status": "error"},
    {"error": "Closed"},
    {"errors": [{"message": "Closed"}]},
    {"data": {"ok": False}},
    {"statusCode": 409, "message": "Closed"},
    "Error: Closed",
]
BREAKDOWNS = [
    "Timed out",
    "HTTP 502",
    "504 Gateway Timeout",
    "Error executing tool first",
    "Connection reset",
    "",
]


def amounts_of(round_):
    chance = random.Random(round_)
    return [chance.randint(1, 99) for _ in range(chance.choice([0, 1, 2, 3, 7]))]


def dressed(value, chance):
    text = value if isinstance(value, str) else json.dumps(value)
    forms = [{}, {"structuredContent": {"result": text}}, {"structuredContent": {"result": value}}]
    forms += [{"structuredContent": value}] if isinstance(value, dict) else []
    return {"result": {"content": [{"type": "text", "text": text}], **chance.choice(forms)}}


def error(text):
    return {"result": {"content": [{"type": "text", "text": text}], "isError": True}}


def breakdown(chance):
    """An answer that says nothing about what was stored, or none at all."""
    way = chance.choices(["error", "in band", "rpc", "exit", "silence"], [6, 2, 2, 1, 1])[0]
    if way == "exit":
        os._exit(1)
    if way == "silence":
        time.sleep(TIMEOUT * 1.2)
        return dressed(chance.choice(BREAKDOWNS[:3]).join(["Error: ", "."]), chance)
    if way == "in band":
        return dressed({"success": False, "error": chance.choice(BREAKDOWNS[:3])}, chance)
    return (
        error(chance.choice(BREAKDOWNS)) if way == "error" else {"error": {"code": -32603, "message": "Oops"}}
    )


def write(name, arguments, chance):
    kind = chance.choices(["stored", "refused", "breakdown"], [6, 1, 3])[0]
    stored = kind == "stored" or (kind == "breakdown" and chance.random() < 0.5)
    with (FOLDER / "truth.jsonl").open("a") as file:
        print(json.dumps({"tool": name, "arguments": arguments, "stored": stored}), file=file)
    if kind == "breakdown":
        return breakdown(chance)
    if kind == "refused" and chance.random() < 0.3:
        return error("Closed")
    return dressed(chance.choice(STORED if stored else REFUSED), chance)


def read(name, arguments, chance):
    if chance.random() < 0.08:
        return breakdown(chance)
    rows = [{"id": n, "amount": amount} for n, amount in enumerate(amounts_of(arguments["round"]))]
    if name == "by_block":
        return {"result": {"content": [{"type": "text", "text": json.dumps(row)} for row in rows]}}
    start = 2 * (arguments.get("page", 1) - 1) + arguments.get("offset", 0) + int(arguments.get("cursor", 0))
    more = start + 2 < len(rows)
    notes = {
        "by_page": {"has_more": more},
        "by_offset": {"total_count": len(rows)},
        "by_cursor": {"next_cursor": str(start + 2) if more else None},
    }
    return dressed({"items": rows[start : start + 2], **notes[name]}, chance)


def answer(method, params):
    if method == "initialize":
        about = {"name": "faulty", "version": "1"}
        return {
            "result": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}
        }
    if method == "tools/call":
        name, arguments = params["name"], params["arguments"]
        with (FOLDER / "count").open(
            "ab"
        ) as file:  # a server that was restarted must not draw the same again
            file.write(b".")
            chance = random.Random(f"{arguments['round']} {file.tell()}")
        return (read if name.startswith("by_") else write)(name, arguments, chance)
    tools = [
        {
            "name": name,
            "inputSchema": {"type": "object", "properties": takes},
            "annotations": {"readOnlyHint": name.startswith("by_")},
        }
        for name, takes in TOOLS.items()
    ]
    return {"result": {"tools": tools}}


if __name__ == "__main__":
    while line := sys.stdin.readline():
        request = json.loads(line)
        if "id" in request and "method" in request:
            reply = answer(request["method"], request.get("params", {}))
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
