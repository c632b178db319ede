"""An MCP server with no SDK: quick to start, and free to misbehave. Usage: LOG_FILE [QUIRK ...]"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

log, quirks = Path(sys.argv[1]), sys.argv[2:]
tools = {}
FORM = {
    "message": "Which desk?",
    "requestedSchema": {"type": "object", "properties": {"desk": {"type": "string"}}},
}


def tool(function):
    tools[function.__name__] = function
    return function


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def receive():
    line = sys.stdin.buffer.readline()
    if not line:
        sys.exit()
    with log.open("ab") as file:
        file.write(line)
    return json.loads(line)


def reply(request, **result):
    stamp = {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"} if "stateless" in quirks else {}
    send(id=request["id"], result=stamp | result)


def reply_with(request, value):
    reply(request, content=[{"type": "text", "text": json.dumps(value)}])


@tool
def echo(request, **arguments):
    reply_with(request, arguments)


@tool
def answer(request, **members):
    send(id=request["id"], **members)


@tool
def raw(request, text):
    sys.stdout.buffer.write(text.replace("ID", str(request["id"])).encode("latin-1") + b"\n")
    sys.stdout.flush()


@tool
def whoami(request):
    reply_with(request, {"pid": os.getpid(), "cwd": str(Path.cwd()), "env": dict(os.environ)})


@tool
def large(request, size):
    reply(request, content=[{"type": "text", "text": "x" * size}])


@tool
def save_and_exit(request, replying=False, leaving_a_child=False):
    if replying:
        reply_with(request, "saved")
    if leaving_a_child:
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    print("out of memory", file=sys.stderr, flush=True)
    os._exit(3)


@tool
def never(request):
    token = request["params"]["_meta"]["progressToken"]
    progress = {"progressToken": token, "progress": 1, "total": 4, "message": "Working"}
    send(method="notifications/progress", params=progress)


@tool
def block(request):
    """Deaf to signals and to the end of its input, and so is its child."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    never(request)
    time.sleep(60)


@tool
def grow(request):
    tools["grown"] = echo
    if "stateless" not in quirks:
        send(method="notifications/tools/list_changed")
    reply_with(request, None)


@tool
def ask(request, then="echo"):
    if "stateless" in quirks:
        if replies := request["params"].get("inputResponses"):
            return reply_with(request, replies[request["params"]["requestState"]])
        requests = {"desk": {"method": "elicitation/create", "params": FORM}}
        return reply(request, resultType="input_required", inputRequests=requests, requestState="desk")
    send(id="question", method="elicitation/create", params=FORM)
    if then == "give_up":
        receive_until_told("proceed")
        send(method="notifications/cancelled", params={"requestId": "question"})
        return reply_with(request, "gave up")
    while "method" in (message := receive()):
        handle(message)
    return reply_with(request, message.get("result")) if then == "echo" else None


def receive_until_told(word):
    while True:
        message = receive()
        handle(message)
        if word in json.dumps(message):
            return


def list_tools(request):
    listed = [{"name": name, "inputSchema": {"type": "object"}} for name in tools]
    listed[0] |= {"annotations": {"readOnlyHint": True}, "description": "Gives its arguments back.\nMore."}
    start = int(request.get("params", {}).get("cursor", 0))
    if "endless" in quirks:
        reply(request, tools=[], nextCursor="0")
    elif start + 4 < len(listed):
        reply(request, tools=listed[start : start + 4], nextCursor=str(start + 4))
    else:
        reply(request, tools=listed[start:])


def handle(request):
    match request.get("method"):
        case "initialize" if "stateless" in quirks:
            send(id=request["id"], error={"code": -32601, "message": "Method not found"})
        case "initialize":
            version = "2024-11-05" if "old" in quirks else "2025-11-25"
            info = {"name": "test", "version": "1"}
            reply(request, protocolVersion=version, capabilities={"tools": {}}, serverInfo=info)
        case "server/discover" if "stateless" in quirks:
            reply(request, supportedVersions=["2026-07-28"], capabilities={"tools": {}})
        case "tools/list":
            list_tools(request)
        case "tools/call":
            tools[request["params"]["name"]](request, **request["params"]["arguments"])
        case str() if "id" in request:
            sys.exit("unknown request")  # as servers on early SDKs do


if "noisy" in quirks:
    print('Welcome!\n{"level": "info"}\n[1]\n{ not json\nListening...', end="", flush=True)
    print("x" * 1_000_000, file=sys.stderr, flush=True)
if "crash" in quirks:
    sys.exit(f"{'starting ' * 20_000}\n\x1b[31mlogin failed for {os.environ.get('TOKEN')}\x1b[0m")
if "mute" in quirks:
    print("waiting for the database", file=sys.stderr, flush=True)
    sys.stdin.read()
while True:
    handle(receive())
