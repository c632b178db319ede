"""One whole errand in the real terminal chat, with the demo company and SmolLM2-135M. Then it is killed."""

import re
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from types import SimpleNamespace

import psutil
import pytest

from support.terminal import Chat

ONLY_LOOPBACK = ["unshare", "--net", "--map-root-user", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def watching(trace):
    """A prefix that cuts a command off from the network and records its attempts; or why there is none."""
    if missing := [program for program in ("unshare", "ip", "strace") if not shutil.which(program)]:
        return [], f"needs {', '.join(missing)}"
    calls = "--trace=execve,socket,connect,sendto,sendmsg,sendmmsg"
    # With --daemonize the command keeps its process id, and its children are all its own.
    prefix = [
        *ONLY_LOOPBACK,
        "strace",
        "--daemonize",
        "--follow-forks",
        "--seccomp-bpf",
        calls,
        "-o",
        str(trace),
    ]
    probe = subprocess.run([*prefix, "ip", "-brief", "link", "show", "up"], capture_output=True, text=True)
    if probe.returncode:
        return [], f"network namespaces or tracing aren't allowed here: {probe.stderr.strip()}"
    assert [line.split()[0] for line in probe.stdout.splitlines()] == ["lo"]
    assert "socket(" in trace.read_text()
    return prefix, ""


def still_running(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                yield process


@pytest.fixture(scope="module")
def errand(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chat")
    home, trace = folder / "测试 é", folder / "trace"
    home.mkdir()
    (home / "settings.toml").write_text('model = "smollm2-135m"\nlocale = "en_GB"\n')
    (folder / ".env").write_bytes(b"CHROMA_\xff\xfe=\xe9\n")
    prefix, why_unwatched = watching(trace)
    with Chat(home, "--today", "2027-03-03", before=prefix, cwd=folder) as chat:
        turns = [chat.turn(), chat.say("annual leave from 15 to 19 March"), chat.say("yes")]
        children = psutil.Process(chat.pid).children(recursive=True)
        chat.kill()
    return SimpleNamespace(
        home=home, turns=turns, children=children, trace=trace, why_unwatched=why_unwatched
    )


def test_the_leave_is_confirmed_and_stored(errand):
    assert [turn.waiting for turn in errand.turns] == ["message", "confirmation", "message"]
    assert errand.turns[-1].outcome == "done"
    with closing(sqlite3.connect(errand.home / "demo.db")) as database:
        query = "SELECT kind, last_day FROM leave WHERE employee_id = 'E1042' AND first_day = '2027-03-15'"
        assert database.execute(query).fetchall() == [("annual", "2027-03-19")]


def test_no_child_outlives_the_killed_chat(errand):
    assert len(errand.children) >= 3  # the model and the demo's two servers
    for _ in range(300):
        if not any(still_running(errand.children)):
            break
        time.sleep(0.1)
    assert list(still_running(errand.children)) == []


def test_with_only_loopback_no_process_attempts_a_connection_or_a_look_up(errand):
    if errand.why_unwatched:
        pytest.skip(errand.why_unwatched)
    lines = errand.trace.read_text(errors="replace").splitlines()
    for child in ("handrail.executor.worker", "handrail.demo"):
        assert any("execve(" in line and child in line for line in lines)
    # A look-up connects too: to a name server, or to a local socket of nscd or systemd-resolved.
    assert [line for line in lines if re.search(r"connect\(|send\w+\(.*AF_INET", line)] == []
