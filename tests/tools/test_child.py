import json
import subprocess
import sys

import psutil
import pytest

from handrail.tools.errors import OutcomeUnknown
from tools.support import cancel_at_first_progress, eventually

APP = """
import sys, threading
from handrail.tools.config import ConnectionConfig
from handrail.tools.connections import Connections

hr = Connections({"hr": ConnectionConfig.model_validate_json(sys.argv[1])})
hr.call("hr.block", {}).wait(threading.Event(), lambda *_: print("calling", flush=True))
"""


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_no_child_outlives_an_app_killed_during_a_call(server):
    with subprocess.Popen(
        [sys.executable, "-c", APP, json.dumps(server.entry())], stdout=subprocess.PIPE
    ) as app:
        try:
            assert app.stdout.readline().strip() == b"calling"
            family = psutil.Process(app.pid).children(recursive=True)
        finally:
            app.kill()
    assert len(family) >= 2
    assert eventually(lambda: all(map(is_gone, family)))


def test_an_app_that_ends_without_closing_exits_quietly(server):
    app = APP.replace("hr.block", "hr.echo")
    ended = subprocess.run([sys.executable, "-c", app, json.dumps(server.entry())], capture_output=True)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_closing_ends_a_stuck_server_and_its_children(connect, server):
    before = set(psutil.Process().children(recursive=True))
    hr = connect(hr=server.config())
    with pytest.raises(OutcomeUnknown):
        cancel_at_first_progress(hr.call("hr.block", {}))
    family = set(psutil.Process().children(recursive=True)) - before
    hr.close()
    assert len(family) >= 2
    assert eventually(lambda: all(map(is_gone, family)))
