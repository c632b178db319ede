"""Servers from the MCP project, installed into temporary folders."""

import shutil
import subprocess
import sys
import threading
import venv

import pytest

from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import ToolRefused
from tools.support import finish, value_of

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

NODE_SERVERS_VERSION = "2026.8.31"


def install(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        pytest.skip(f"could not install the server: {done.stderr[-300:]}")


@pytest.fixture(scope="module")
def node_server(tmp_path_factory):
    npm = shutil.which("npm") or pytest.skip("needs Node.js and npm")
    folder = tmp_path_factory.mktemp("node")
    packages = [
        f"@modelcontextprotocol/server-{name}@{NODE_SERVERS_VERSION}" for name in ("everything", "filesystem")
    ]
    install(npm, "install", "--prefix", folder, "--no-audit", "--ignore-scripts", *packages)
    programs = folder / "node_modules" / ".bin"
    return lambda name, *args: ConnectionConfig(command=str(programs / f"mcp-server-{name}"), args=list(args))


def test_server_everything(connect, node_server):
    servers = connect(all=node_server("everything"))
    assert value_of(servers, "all.echo", message="测试 é") == "Echo: 测试 é"
    assert "temperature" in value_of(servers, "all.get-structured-content", location="Chicago")
    assert "[image]" in value_of(servers, "all.get-tiny-image")

    steps = []
    slow = servers.call("all.trigger-long-running-operation", {"duration": 0.6, "steps": 3})
    slow.wait(threading.Event(), lambda done, total, _: steps.append((done, total)))
    assert steps[:2] == [(1, 3), (2, 3)]

    asking = servers.call("all.trigger-elicitation-request", {})
    assert "name" in finish(asking).schema["properties"]
    asking.answer({"name": "Sam Lee"})
    assert "Sam Lee" in finish(asking).value


def test_server_filesystem(connect, node_server, tmp_path):
    shared = tmp_path / "测试 é"
    shared.mkdir()
    files = connect(files=node_server("filesystem", str(shared)))
    tools = files.tools("files")
    assert tools["files.read_text_file"].read_only
    assert not tools["files.write_file"].read_only

    note = shared / "note.txt"
    value_of(files, "files.write_file", path=str(note), content="approved")
    assert note.read_text() == "approved"
    note.write_text("x" * 20_000_000)
    assert len(value_of(files, "files.read_text_file", path=str(note))["content"]) == 20_000_000
    with pytest.raises(ToolRefused, match="ENOENT"):
        value_of(files, "files.read_text_file", path=str(shared / "absent.txt"))


@pytest.mark.parametrize(
    "packages",
    [("mcp-server-time==2026.10.19",), ("mcp-server-time==0.6.2", "mcp==1.6.0", "pydantic<2.12")],
    ids=" ".join,
)
def test_server_time(connect, tmp_path, packages):
    venv.create(tmp_path / "venv")
    python = str(tmp_path / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    install(sys.executable, "-m", "pip", "--python", python, "install", *packages)
    clock = connect(
        time=ConnectionConfig(command=python, args=["-m", "mcp_server_time", "--local-timezone=UTC"])
    )
    assert set(clock.tools("time")) == {"time.get_current_time", "time.convert_time"}
    zones = {"source_timezone": "UTC", "target_timezone": "Asia/Tokyo"}
    assert "T21:00" in value_of(clock, "time.convert_time", time="12:00", **zones)["target"]["datetime"]
    with pytest.raises(ToolRefused, match="time"):
        value_of(clock, "time.convert_time", time="noon", **zones)
