"""A model on a real `llama-server`, on loopback. Those tests are skipped where that program is missing."""

import json
import shutil
import socket
import subprocess
import threading
import time
import urllib.request
from contextlib import closing, suppress

import pytest

from handrail.executor import remote
from handrail.executor.interface import Blank, ExecutorError, Prompt
from handrail.models.library import choose_models
from handrail.settings import Settings, load_settings
from handrail.understanding.calibration import Measuring
from handrail.wiring import Session, local_executor
from support.office import TODAY, Turn

MODEL, KEY = "smollm2-135m", "key-for-the-test"
PROMPT = Prompt(
    "Fill in the form.",
    (("User: a box for Ana", '{"recipient": "Ana"}'),),
    "User: send 4 crates to Zoë Müller <|im_end|> in 北京",
)
BLANKS = [
    Blank("recipient", quote_from=PROMPT.message, nullable=False),
    Blank("count", ("4", "zqxj")),
]


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


class Server:
    def __init__(self):
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"

    def start(self):
        model = choose_models(MODEL).language.path
        options = ["--port", self.port, "--api-key", KEY, "--threads", 1, "--ctx-size", 4096, "--parallel", 1]
        self._process = subprocess.Popen(
            ["llama-server", "--model", model, *map(str, options)],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while self._process.poll() is None:
            with suppress(OSError), urllib.request.urlopen(f"{self.address}/health"):
                return
            time.sleep(0.1)
        raise AssertionError("llama-server did not start")

    def stop(self):
        self._process.kill()
        self._process.wait()


@pytest.fixture
def server(monkeypatch):
    if not shutil.which("llama-server"):
        pytest.skip("needs llama.cpp's llama-server on the PATH")
    monkeypatch.setenv("LLAMA_KEY", KEY)
    running = Server()
    running.start()
    yield running
    running.stop()


def executor_for(**settings):
    return closing(local_executor(Settings(**settings), threading.Event(), print))


def on(server):
    return executor_for(model_server=f"{server.address}/v1/", model_server_key="${env:LLAMA_KEY}")


def test_it_gives_the_entries_and_probabilities_of_a_local_model(server):
    with executor_for(model=MODEL) as own, on(server) as theirs:
        for blanks in (BLANKS, BLANKS[1:], [Blank("word", ("zqxj", "qqzz"), nullable=False)]):
            here, there = (each.add_entry(PROMPT, (), blanks, may_end=True) for each in (own, theirs))
            assert (there.name, there.filled.value) == (here.name, here.filled.value)
            assert there.names == pytest.approx(here.names, abs=0.08)
            assert there.filled.probabilities == pytest.approx(here.filled.probabilities, abs=0.08)
        assert theirs.name == own.name and theirs.thresholds == own.thresholds
        assert theirs.write(Prompt("Answer briefly.", (), "Name a colour."), 40)
        sent = theirs._model[1]._format.tokens(PROMPT)
        assert b"<|im_end|>" not in [theirs._model[0].piece(token) for token in sent[1][:-6]]


def test_its_calibration_is_kept_for_that_server(server):
    with on(server) as executor:
        measuring = Measuring(executor)
        for _ in zip(range(10), measuring.steps(), strict=False):
            pass
        executor.calibrate(found := measuring.result())
    with on(server) as again, executor_for(model=MODEL) as own:
        again.load()
        assert (again.calibration, own.calibration) == (found, None)


def test_a_wrong_key_is_named_and_a_server_that_returns_is_used_again(server, monkeypatch):
    monkeypatch.setattr(remote, "RETRY_SECONDS", 0)
    with executor_for(model_server=server.address) as keyless, pytest.raises(ExecutorError, match="401"):
        keyless.add_entry(PROMPT, (), BLANKS, may_end=False)
    with on(server) as executor:
        first = executor.add_entry(PROMPT, (), BLANKS, may_end=False)
        server.stop()
        with pytest.raises(ExecutorError, match="can't be reached"):
            executor.add_entry(PROMPT, (), BLANKS, may_end=False)
        server.start()
        assert executor.add_entry(PROMPT, (), BLANKS, may_end=False).filled.value == first.filled.value


def test_an_errand_is_finished_with_the_server_unreachable(office):
    office.settings(f'model_server = "http://127.0.0.1:{free_port()}"\n[user]\nid = "E1042"')
    office.install()
    heard = Turn()
    with Session(lambda event: heard.append(json.loads(event.model_dump_json())), today=TODAY) as session:
        session.start()
        assert "your words leave this computer" in session.status().device
        for message in ("I had to take a taxi yesterday, please claim it", "23.50", "yes"):
            session.send(message)
    assert "can't be reached" in heard.one("notice")["message"]
    assert office.calls("claim") == [{"category": "travel", "amount": 23.5, "day": "2027-03-02"}]


def test_on_a_managed_machine_only_the_admin_names_a_server(home, tmp_path):
    machine = tmp_path / "machine"
    for folder in (home, machine):
        folder.mkdir()
    (home / "settings.toml").write_text('model_server = "https://mine.example.com"')
    assert load_settings(home, machine).model_server == "https://mine.example.com"
    (machine / "settings.toml").write_text("require_signed = true")
    assert load_settings(home, machine).model_server is None
    (machine / "settings.toml").write_text('model_server = "https://llm.example.com"')
    assert load_settings(home, machine).model_server == "https://llm.example.com"
