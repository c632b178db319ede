"""The commands against a real Secret Service, on a bus and in a home of its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile

import pytest

from tools.web_server import WebServer

pytestmark = pytest.mark.slow

COMMAND = """
import httpx2, sys, webbrowser
from handrail import paths
from handrail.cli.connections import connections
from handrail.errors import HandrailError

paths.machine_folder = lambda: paths.home_folder() / "machine"
webbrowser.open = lambda url: httpx2.get(url, follow_redirects=True)
try:
    connections()
except HandrailError as error:
    sys.exit(str(error))
"""
SESSION = """
printf test | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null &
until dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner \
    string:org.freedesktop.secrets >/dev/null; do sleep 0.1; done
echo "$DBUS_SESSION_BUS_ADDRESS"
read _
kill $!
"""


@pytest.fixture
def run(home):
    if not (shutil.which("dbus-run-session") and shutil.which("gnome-keyring-daemon")):
        pytest.skip("needs the packages dbus and gnome-keyring")
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "HANDRAIL_HOME": str(home)}
    # A socket's path must be short, and pytest's folders are not.
    with (
        tempfile.TemporaryDirectory() as sockets,
        subprocess.Popen(
            ["dbus-run-session", "--", "sh", "-c", SESSION],
            env=env | {"XDG_RUNTIME_DIR": sockets},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as session,
    ):
        env["DBUS_SESSION_BUS_ADDRESS"] = session.stdout.readline().strip()

        def run_command(*args, typed=""):
            command = [sys.executable, "-c", COMMAND, *args]
            done = subprocess.run(command, env=env, input=typed, capture_output=True, text=True)
            return done.stdout + done.stderr

        yield run_command


def test_secrets_and_tokens_live_in_the_keyring_and_in_no_file(run, home, web):
    with WebServer() as fin:
        web.token, fin.token = "hunter2-hunter2", "not issued"
        hr = {"url": web.url, "headers": {"Authorization": "Bearer ${keyring:hr}"}}
        (home / "mcp.json").write_text(
            json.dumps({"mcpServers": {"hr": hr, "fin": {"url": fin.url, "oauth": True}}})
        )

        assert "Stored" in run("secret", "set", "hr", typed=web.token)
        assert "Signed in" in run("sign-in", "fin")
        assert run("list").count(": ready") == 2
        on_disk = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
        assert not any(
            secret[:32].encode() in on_disk for secret in (web.token, fin.token, fin.refresh_token)
        )

        assert "Deleted" in run("secret", "delete", "hr")
        assert "revoked" in run("sign-out", "fin")
        listed = run("list")
        assert "secret set hr" in listed
        assert "sign-in fin" in listed
