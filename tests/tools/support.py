"""Helpers shared by the tests of connections."""

import json
import sys
import threading
import time
from pathlib import Path

from handrail.tools.config import ConnectionConfig
from handrail.tools.connections import Connections

STDIO_SERVER = Path(__file__).with_name("stdio_server.py")


class MemoryKeyring(dict):
    def set(self, name, value):
        self[name] = value

    def delete(self, name):
        return self.pop(name, None) is not None


class StdioServer:
    def __init__(self, log: Path):
        self.log = log
        log.touch()

    def entry(self, *quirks, **settings):
        return {
            "command": sys.executable,
            "args": ["-S", str(STDIO_SERVER), str(self.log), *quirks],
        } | settings

    def config(self, *quirks, **settings):
        return ConnectionConfig(**self.entry(*quirks, **settings))

    def received(self, method):
        messages = map(json.loads, self.log.read_bytes().splitlines())
        return [message for message in messages if message.get("method") == method]


def finish(call):
    return call.wait(threading.Event(), lambda *_: None)


def value_of(connections: Connections, tool, /, **arguments):
    return finish(connections.call(tool, arguments)).value


def cancel_at_first_progress(call):
    cancel = threading.Event()
    return call.wait(cancel, lambda *_: cancel.set())


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True
