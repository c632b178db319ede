"""Prism judges the starter packs' calls by the vendors' own descriptions.

Those aren't Handrail's to ship. HANDRAIL_OPENAPI names a folder with
bamboohr/public.yaml and fyle/spender.yaml.
"""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest

from handrail.authoring.trials.pack_tests import run_tests
from handrail.authoring.trials.stub_tools import StubTools
from handrail.authoring.trials.suite import read_suite
from handrail.packs.files import read_folder
from handrail.packs.reader import read_parts
from handrail.packs.review import review_parts
from handrail.paths import DATA_ROOT
from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import ToolRefused
from support.lab import NarrowExecutor
from tools.support import eventually, finish

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

PACKS = {
    "bamboohr": ("bamboohr/public.yaml", {"user": "key", "password": "x"}),
    "fyle": ("fyle/spender.yaml", {"headers": {"Authorization": "Bearer token"}}),
}


@pytest.fixture(scope="module")
def prism(tmp_path_factory):
    if found := shutil.which("prism"):
        return found
    npm, folder = shutil.which("npm") or pytest.skip("needs npm"), tmp_path_factory.mktemp("node")
    subprocess.run(
        [npm, "install", "--prefix", folder, "--ignore-scripts", "@stoplight/prism-cli@5"], check=True
    )
    return folder / "node_modules" / ".bin" / "prism"


@contextmanager
def validator(prism, description):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]

    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = [prism, "mock", description, "--host=127.0.0.1", f"--port={port}", "--multiprocess=false"]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, env=os.environ | {"SCARF_ANALYTICS": "false"}
    ) as process:
        try:
            assert any(eventually(is_up) for _ in range(6))
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.mark.parametrize("name", PACKS)
def test_every_call_of_a_starter_pack_is_accepted(name, prism, connect, monkeypatch):
    folder = os.environ.get("HANDRAIL_OPENAPI") or pytest.skip("needs the vendors' descriptions")
    description, keys = Path(folder, PACKS[name][0]).absolute(), PACKS[name][1]
    files, calls, call = read_folder(DATA_ROOT / "routines" / name), [], StubTools.call
    monkeypatch.setattr(StubTools, "call", lambda self, *given: calls.append(given[:2]) or call(self, *given))
    suite, parts = read_suite(files), read_parts(files, "", [])
    assert list(run_tests(suite, suite.cases, NarrowExecutor()))
    assert {tool for tool, _ in calls} == {step.tool for step in parts.calls()}
    with validator(prism, description) as url:
        connections = connect(
            **{name: ConnectionConfig(openapi=str(description), url=url, operations=["*"], **keys)}
        )
        tools = connections.tools(name)
        assert review_parts(parts, tools={name: tools}).problems == []
        for tool, arguments in calls:
            assert not tools[tool].violations(arguments)
            finish(connections.call(tool, arguments))
        write = next(tool for tool, _ in reversed(calls) if not tools[tool].read_only)
        path = {key: 1 for key in tools[write].required if key.endswith("Id")}
        with pytest.raises(ToolRefused, match=r"HTTP 4"):  # it does judge
            finish(connections.call(write, path | {"status": 5, "data": 5}))
        assert httpx2.get(f"{url}/nowhere").status_code == 404
