import os
import sys
import threading
from pathlib import Path

import pytest

from handrail.errors import Cancelled
from handrail.tools.config import ConnectionConfig
from handrail.tools.connections import Connections, Health
from handrail.tools.errors import NotSent, ToolRefused
from tools.support import STDIO_SERVER, eventually, value_of

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses a shell script")


@pytest.mark.parametrize("quirks", [(), ("old",), ("stateless",), ("noisy",)])
def test_every_page_of_tools_is_seen_whatever_the_server(connect, server, quirks, capfd, caplog):
    hr = connect(hr=server.config(*quirks, readOnly=["whoami"]))
    tools = hr.tools("hr")
    assert len(tools) == 10
    assert [name for name, tool in tools.items() if tool.read_only] == ["hr.echo", "hr.whoami"]
    assert value_of(hr, "hr.echo", days=3) == {"days": 3}
    hr.close()
    assert capfd.readouterr() == ("", "")
    assert caplog.records == []


def test_endless_pages_are_refused(connect, server, monkeypatch):
    monkeypatch.setattr("handrail.tools.session._MAX_PAGES", 20)
    with pytest.raises(NotSent, match="past 20 pages"):
        connect(hr=server.config("endless")).tools("hr")


@pytest.mark.parametrize("quirks", [(), ("stateless",)])
def test_a_changed_list_is_seen(connect, server, quirks):
    hr = connect(hr=server.config(*quirks))
    assert "hr.grown" not in hr.tools("hr")
    value_of(hr, "hr.grow")
    assert "hr.grown" in hr.tools("hr")


def test_dead_connections_do_not_hold_up_the_rest(connect, server):
    servers = connect(
        mute=server.config("mute", timeout=600),
        crash=server.config("crash"),
        hr=server.config(),
        spare=server.config(),
    )
    servers.start(["mute", "crash", "hr", "not-configured"])
    assert value_of(servers, "hr.echo") == {}
    assert eventually(lambda: servers.health()["crash"].state == "offline")
    health = servers.health()
    assert "exit code 1" in health.pop("crash").reason
    assert health == {"mute": Health("connecting"), "hr": Health("ready"), "spare": Health("idle")}


def test_a_server_that_exits_at_once_shows_the_end_of_its_stderr_masked(connect, server, keyring):
    keyring["hr"] = "hunter2-é"
    hr = connect(hr=server.config("crash", env={"TOKEN": "${keyring:hr}", "PYTHONUTF8": "1"}))
    with pytest.raises(NotSent, match=r"\nlogin failed for \*\*\*$") as raised:
        value_of(hr, "hr.echo")
    assert len(str(raised.value)) < 1000


def test_a_server_that_never_answers_shows_the_end_of_its_stderr(connect, server):
    with pytest.raises(NotSent, match=r"(?s)within 1 s.*waiting for the database"):
        connect(hr=server.config("mute", timeout=1)).tools("hr")


def test_waiting_for_tools_can_be_cancelled(connect, server):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        connect(hr=server.config("mute")).tools("hr", cancel)


def test_a_server_gets_its_own_secrets_and_no_others(connect, server, keyring, monkeypatch):
    keyring["hr"] = "${env:UNRELATED}"
    monkeypatch.setenv("HR_REGION", "north")
    monkeypatch.setenv("UNRELATED", "private")
    hr = connect(hr=server.config(env={"TOKEN": "a ${keyring:hr}", "REGION": "${env:HR_REGION}"}))
    env = value_of(hr, "hr.whoami")["env"]
    assert (env["TOKEN"], env["REGION"]) == ("a ${env:UNRELATED}", "north")
    assert "UNRELATED" not in env
    with pytest.raises(ToolRefused, match=r"^bad region \*\*\*$"):
        value_of(hr, "hr.answer", error={"code": 1, "message": "bad region north"})


def test_a_missing_secret_says_how_to_add_it_and_is_found_once_added(connect, server, keyring):
    servers = connect(
        hr=server.config(env={"A": "${keyring:hr}"}), fin=server.config(env={"A": "${env:NO_SUCH}"})
    )
    with pytest.raises(NotSent, match="NO_SUCH is not set"):
        servers.tools("fin")
    with pytest.raises(NotSent, match="handrail connections secret set hr"):
        value_of(servers, "hr.echo")
    keyring["hr"] = "added"
    assert value_of(servers, "hr.echo") == {}


@pytest.mark.parametrize("backend", ["fail", "null"])
def test_with_no_keyring_the_environment_is_offered(server, monkeypatch, backend):
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", f"keyring.backends.{backend}.Keyring")
    monkeypatch.setattr("keyring.core._keyring_backend", None)
    with (
        Connections({"hr": server.config(env={"A": "${keyring:hr}"})}) as hr,
        pytest.raises(NotSent, match=r"no system keyring.*\$\{env:NAME\}"),
    ):
        hr.tools("hr")


@posix_only
@pytest.mark.parametrize("command", ["hr-server", "~/.local/bin/hr-server", "../.local/bin/hr-server"])
def test_a_command_is_found_with_a_bare_path_from_another_folder(connect, server, home, monkeypatch, command):
    script = home.parent / ".local/bin/hr-server"
    script.parent.mkdir(parents=True)
    script.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{STDIO_SERVER}" "{server.log}"\n')
    script.chmod(0o755)
    monkeypatch.setenv("HOME", str(home.parent))
    monkeypatch.setenv("PATH", "")
    monkeypatch.chdir("/")
    started = value_of(connect(hr=ConnectionConfig(command=command, folder=home)), "hr.whoami")
    assert Path(started["cwd"]) == home.resolve()
    assert str(script.parent) in started["env"]["PATH"].split(os.pathsep)


def test_a_missing_command_names_where_it_looked(connect, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NotSent, match=r'"hr-server --fast" was not found.*full path.*"args"') as raised:
        connect(hr=ConnectionConfig(command="hr-server --fast")).tools("hr")
    assert str(tmp_path) in str(raised.value)


def test_a_missing_folder_is_named(connect, server, tmp_path):
    with pytest.raises(NotSent, match=r'absent does not exist. Correct "cwd"'):
        connect(hr=server.config(cwd=str(tmp_path / "absent"))).tools("hr")


@posix_only
def test_a_program_that_cannot_run_is_named(connect, tmp_path):
    script = tmp_path / "hr-server"
    script.write_text("#!/no/such/interpreter\n")
    script.chmod(0o755)
    with pytest.raises(NotSent, match="hr-server could not be run"):
        connect(hr=ConnectionConfig(command=str(script))).tools("hr")
