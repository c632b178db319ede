from contextlib import ExitStack

import pytest

from handrail.tools.connections import Connections
from tools.api_server import ApiServer
from tools.support import MemoryKeyring, StdioServer
from tools.web_server import WebServer


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir(exist_ok=True)
    monkeypatch.setenv("HANDRAIL_HOME", str(folder))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return folder


@pytest.fixture
def server(tmp_path):
    return StdioServer(tmp_path / "received.jsonl")


@pytest.fixture
def keyring():
    return MemoryKeyring()


@pytest.fixture
def connect(keyring):
    """Opens `Connections` over configs given by name, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda **configs: stack.enter_context(Connections(configs, secrets=keyring))


@pytest.fixture
def web():
    with WebServer() as running:
        yield running


@pytest.fixture
def api(tmp_path):
    with ApiServer(tmp_path) as running:
        yield running
