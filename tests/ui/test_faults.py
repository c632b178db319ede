"""The real assistant behind the window, with a server that misbehaves."""

import pytest

from handrail.settings import Settings
from handrail.ui.driver import Driver, Phase
from handrail.ui.window import Window
from handrail.wiring import Session
from support.office import TODAY
from ui.user import User


@pytest.fixture
def open_window(office, qtbot, qapp):
    users = []

    def open_session(emit):
        return Session(emit, today=TODAY, make_executor=lambda: office.executor)

    def open_window():
        users.append(User(qtbot, Window(qapp, Driver(open_session, Settings(locale="en_GB")))))
        return users[-1]

    office.install()
    yield open_window
    for user in users:
        user.leave()


def test_stop_during_a_write_shows_an_unknown_outcome(office, open_window):
    office.set_tools(claim={"sleeps": 2})
    user = open_window()
    user.wait()
    user.say("claim a taxi yesterday, 30")
    user.click("Approve")
    user.until(lambda: office.calls("claim") and "Sending" in user.text())
    user.click("Stop")
    user.wait()
    assert "Sent, outcome unknown · File the claim" in user.text()
    assert user.rail()[0] == "File the claim, Outcome unknown"
    assert "no usable answer" not in user.text()
    user.click("Why no answer came")
    assert "no usable answer" in user.text()
    user.click(user.driver.conversation.entries[-1].event.choices[-1].label)
    user.wait()
    assert user.rail() == ["File the claim, Outcome unknown", "Reply, Not reached"]
    assert len(office.calls("claim")) == 1


def test_a_home_in_use_is_refused_until_it_is_free(office, open_window):
    office.start()
    user = open_window()
    user.wait(Phase.FAILED)
    assert "already running" in user.text()
    office.close()
    user.click("Try again")
    user.wait()
