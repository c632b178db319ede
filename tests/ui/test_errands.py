"""Whole errands through the real window, the real demo servers, Chroma and a small model."""

import re
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from handrail.ui.app import make_window
from handrail.ui.exports import conversation_text
from ui.user import User

SETTINGS = 'model = "smollm2-135m"\nlocale = "en_GB"\n'


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    home = tmp_path_factory.mktemp("office")
    (home / "settings.toml").write_text(SETTINGS)
    return home


@pytest.fixture(scope="module")
def windows():
    """One window serves all the tests, since starting takes seconds."""
    opened = []
    yield opened
    for user in opened:
        user.leave()


@pytest.fixture
def open_window(office, windows, qtbot, qapp, monkeypatch):
    monkeypatch.setenv("HANDRAIL_HOME", str(office))

    def open_window():
        while windows:
            windows.pop().leave()
        windows.append(User(qtbot, make_window(qapp, today=date(2027, 3, 3))))
        windows[0].wait()
        return windows[0]

    return open_window


@pytest.fixture
def user(open_window, windows):
    user = windows[0] if windows else open_window()
    user.activate(user.window)
    user.press("Ctrl+N")
    user.wait()
    return user


@pytest.fixture
def stored(office):
    def stored(query):
        with closing(sqlite3.connect(office / "demo.db")) as database:
            return database.execute(query).fetchall()

    return stored


@pytest.fixture(params=["mouse", "keyboard"])
def by(request):
    return request.param


def push(user, by, name):
    if by == "mouse":
        user.click(name)
    else:
        user.tab_to(name)
        user.press("Space")
    user.wait()


def leave_from(stored, start):
    return stored(
        f"SELECT first_day, last_day FROM leave WHERE employee_id = 'E1042' AND first_day = '{start}'"
    )


def test_approving_stores_the_request(user, by, stored):
    first = {"mouse": 15, "keyboard": 22}[by]
    user.say(f"annual leave from {first} to {first + 1} March")
    assert re.search(r"Enough days left, Taken, 2 days asked, \d+ left in 2027", "\n".join(user.rail()))
    assert "Too few days left, Not taken" in user.rail()
    assert "Submit the request, Waiting for your approval" in user.rail()
    assert "SmolLM2-135M" in user.text() and "Demo company" in user.text()
    assert leave_from(stored, f"2027-03-{first}") == []
    push(user, by, "Approve")
    assert leave_from(stored, f"2027-03-{first}") == [(f"2027-03-{first}", f"2027-03-{first + 1}")]
    assert "Sent · Submit the request" in user.text()
    assert user.rail()[-1].startswith("Report the result, Done")
    assert not any(row.duration for row in user.tracker.rail.rows)


def test_an_edit_is_shown_again_and_then_stored(user, by, stored):
    first = {"mouse": 12, "keyboard": 19}[by]
    user.say(f"annual leave from {first} to {first + 3} April")
    push(user, by, "Edit Last day")
    user.type(f"{first + 1} April")
    push(user, by, "Apply changes") if by == "mouse" else user.say("")
    assert leave_from(stored, f"2027-04-{first}") == []
    push(user, by, "Approve")
    assert leave_from(stored, f"2027-04-{first}") == [(f"2027-04-{first}", f"2027-04-{first + 1}")]


def test_declining_after_a_warning_sends_nothing(user, by, stored):
    user.say("annual leave from 4 to 5 March")
    assert "Submit the request, Waiting for your approval, Policy warning" in user.rail()
    assert "less than three days' notice" in user.text(user.chat)
    push(user, by, "Decline")
    assert "Declined, nothing sent · Submit the request" in user.text()
    assert "Submit the request, Declined, Policy warning" in user.rail()
    assert leave_from(stored, "2027-03-04") == []


def test_an_errand_from_a_card_is_answered_with_the_controls_and_blocked(user, by, stored):
    push(user, by, "Claim an expense")
    push(user, by, "hotel")
    user.click("Amount") if by == "mouse" else user.tab_to("Amount")
    user.type("6200")
    push(user, by, "Use")
    if by == "mouse":
        days = user.find("Calendar")
        QTest.mouseClick(
            days.viewport(), Qt.MouseButton.LeftButton, pos=days.visualRect(days.currentIndex()).center()
        )
    else:
        user.tab_to("Calendar")
        user.press("Return")
    user.wait()
    assert any(each.startswith("Submit the claim, Blocked, Blocked by policy") for each in user.rail()), (
        user.rail()
    )
    assert "limit for a claim" in user.text(user.chat)
    assert user.find("Approve") is None
    assert stored("SELECT * FROM claims WHERE cents = 620000") == []


def test_the_last_card_scrolls_into_sight_for_the_keyboard(user):
    last = user.driver.routines[-1].name
    assert user.find(last).visibleRegion().isEmpty()
    assert user.tab_to(last) == [last]


def test_an_export_masks_the_errands_that_held_sensitive_fields(user):
    for message in ("/leave-balance", "/payslip", "/change-address", "7 Larch Lane, Leeds", "no"):
        user.say(message)
    assert "Larch" in user.text()
    exported = conversation_text("Title", user.driver.conversation)
    balance, _, rest = exported.partition("You: •••")
    assert "annual leave" in balance.lower()
    assert {line.rpartition(": ")[2] for line in rest.split("\n") if line} == {"•••"}


def test_unfinished_errands_resume_after_a_restart(user, open_window, stored):
    for first in (10, 17):
        user.press("Ctrl+N")
        user.wait()
        user.say(f"annual leave from {first} to {first + 1} May")
    user = open_window()
    user.until(user.history.list.count)
    user.click_row(user.history.list, 1)
    user.wait()
    assert user.text().count("Nothing is sent until you approve") == 1
    push(user, "mouse", "Approve")
    user.press("Ctrl+F")
    user.type("17 to 18 may")
    user.until(lambda: user.history.list.count() == 1)
    user.press("Tab")
    user.say("")
    user.press("Ctrl+L")
    push(user, "keyboard", "Approve")
    assert leave_from(stored, "2027-05-10") and leave_from(stored, "2027-05-17")


def test_an_open_errand_survives_a_change_of_language(user, stored, office, windows, request):
    request.addfinalizer(lambda: (office / "settings.toml").write_text(SETTINGS))
    request.addfinalizer(lambda: windows.pop().leave())
    user.say("annual leave from 7 to 8 June")
    user.choose_setting("locale", "zh_CN")
    user.click("不提交")
    user.wait()
    assert "已拒绝，未提交" in user.text()
    assert leave_from(stored, "2027-06-07") == []
