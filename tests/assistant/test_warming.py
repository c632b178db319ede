import queue
import re
import threading

import pytest

from handrail.assistant import idle
from handrail.assistant.idle import IdleWork
from handrail.errors import Cancelled
from handrail.packs.shelf import Shelf
from handrail.settings import Settings
from handrail.wiring import Sandbox, Session
from support.lab import NarrowExecutor

PATIENCE = 60


class PreparingExecutor(NarrowExecutor):
    """Each state takes two steps."""

    def __init__(self):
        super().__init__()
        self.share, self.begun, self.saved, self.drafts = 0.001, set(), [], queue.Queue()

    def prepare(self, prompt):
        if prompt not in self.begun:
            return self.begun.add(prompt)
        self.saved.append(prompt)
        return self.share

    def read_ahead(self, prompt):
        self.drafts.put(prompt)


@pytest.fixture
def executor(office, monkeypatch):
    monkeypatch.setattr(idle, "_PAUSE_SECONDS", PATIENCE)
    office.install().executor = PreparingExecutor()
    return office.executor


def forms(prompts):
    named = (
        re.findall(r"Form: .*", " \n".join([p.instructions, *(q for q, _ in p.examples)])) for p in prompts
    )
    return [each[-1] for each in named if each and each[-1] != "Form: Report a fault"]


def test_every_prompt_is_built_once_with_no_users_words_and_no_call(office, executor):
    office.say("claim a taxi to Zanzibar yesterday")
    asked, calls = executor.prompts[-1], executor.calls
    for _ in range(2):
        office.session.warm_up()
    assert len(forms(executor.saved)) == 3
    assert len(executor.saved) == len(set(executor.saved)) > 10
    assert (asked.instructions, asked.examples) in [(p.instructions, p.examples) for p in executor.saved]
    assert "Zanzibar" not in repr(executor.saved)
    assert executor.calls == calls


@pytest.mark.parametrize(("message", "name"), [("/claim", "Claim an expense"), ("/balance", "Balance")])
def test_what_was_used_comes_first_and_building_stops_short_of_the_cap(office, executor, message, name):
    office.say(message)
    office.start()
    executor.share = 0.2
    for _ in range(2):
        office.session.warm_up()
    assert forms(executor.saved) == [f"Form: {name}", "Form: Request leave"]
    assert len(executor.saved) == 4


def test_a_draft_is_read_with_its_routines_prompt_and_leaves_no_trace(office, executor, monkeypatch):
    monkeypatch.setattr(idle, "_PAUSE_SECONDS", 0)
    office.start()
    office.session.anticipate("claim a taxi yester ")
    prompt = executor.drafts.get(timeout=PATIENCE)
    assert (forms([prompt]), prompt.message) == (["Form: Claim an expense"], "User: claim a taxi yester")
    assert office.session.journal.conversations() == []
    assert office.say("my balance")[-1]["model_calls"] == 0


def test_a_turn_stops_idle_work_in_the_middle_of_a_step_and_it_begins_again(monkeypatch):
    monkeypatch.setattr(idle, "_PAUSE_SECONDS", 0)
    cancel, began = threading.Event(), queue.Queue()

    def work():
        yield
        began.put(True)
        cancel.wait()
        raise Cancelled

    between = IdleWork(cancel, work, lambda _: iter(()))
    for _ in range(2):
        with between.paused():
            assert not cancel.is_set()
        assert began.get(timeout=PATIENCE)
    between.stop()


def test_a_turn_looks_at_the_packs_once_and_again_before_a_write(office, executor, monkeypatch):
    office.start()
    looks, listings = [], Shelf.listings
    monkeypatch.setattr(Shelf, "listings", lambda self: looks.append(1) or listings(self))
    office.say("my balance")
    assert len(looks) == 1
    office.say("claim taxi $20 yesterday")
    assert len(looks) > 2


def test_a_sandbox_leaves_its_borrowed_executor_alone_between_turns(tmp_path):
    sandbox = Sandbox(tmp_path, Settings(), tools=None)
    with Session(lambda event: None, sandbox=sandbox) as session:
        session._services = "assembled"
        assert list(session._prepare()) == []


def test_a_reader_takes_in_an_answer_while_it_is_typed(office, executor, monkeypatch):
    monkeypatch.setattr(idle, "_PAUSE_SECONDS", 0)
    executor.is_reader = True
    office.say("claim a taxi yesterday")
    office.session.anticipate("the driver wanted 23")
    drafted = executor.drafts.get(timeout=PATIENCE)
    office.say("the driver wanted 23")
    assert drafted.brief.message.startswith("Asked: amount") and drafted in executor.prompts
