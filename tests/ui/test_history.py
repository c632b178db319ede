import pytest
from PySide6.QtWidgets import QLineEdit

from handrail import paths
from handrail.dialogue import events as ev
from handrail.store.database import Database
from handrail.store.journal import Journal
from handrail.ui.transcript import PAGE
from handrail.ui.two_line_list import NOTE
from ui.samples import STORED, UP_TO_THE_WRITE, confirmation


@pytest.fixture
def journal():
    database = Database(paths.home_folder())
    journal = Journal(database)
    dinner = [ev.UserMessage(text="Dinner at the École"), *UP_TO_THE_WRITE, confirmation()]
    chatter = [ev.Reply(text=f"line {number}") for number in range(2000)]
    journal.save("long", "A long one", False, "{}", map(ev.to_json, [*dinner, *STORED, *chatter]))
    journal.save(
        "open", "100% [sure]", True, "{}", map(ev.to_json, [ev.UserMessage(text="请假"), *dinner[1:]])
    )
    yield journal
    database.close()


@pytest.fixture
def user(journal, user):
    user.until(lambda: len(titles(user)) == 2)
    return user


def titles(user):
    return [user.history.list.item(row).text() for row in range(user.history.list.count())]


@pytest.mark.parametrize(
    ("text", "found"),
    [("éCOLE", ["long"]), ("请假", ["open"]), ("% [s", ["open"]), ("]", ["open"]), ("*", []), ("tool", [])],
)
def test_search_reads_titles_and_messages_literally(journal, text, found):
    assert [summary.id for summary in journal.search(text)] == found


def test_an_unfinished_chat_is_marked_found_and_opened_by_keyboard(user):
    assert user.history.list.item(0).data(NOTE).startswith("Unfinished")
    user.press("Ctrl+F")
    user.type("请假")
    user.until(lambda: titles(user) == ["100% [sure]"])
    user.press("Tab")
    user.press("Return")
    user.wait()
    assert user.find("Approve")


def test_a_long_chat_opens_at_its_end_and_reaches_back(user):
    user.click_row(user.history.list, 1)
    user.wait()
    assert len(user.chat.transcript.rows) == PAGE
    assert "line 1999" in user.text()
    user.chat.transcript.verticalScrollBar().setValue(0)
    user.click("Show earlier messages")
    user.until(lambda: f"line {2000 - 2 * PAGE}" in user.text())
    user.click_row(user.tracker.rail, 0)
    user.until(lambda: "Dinner at the École" in user.text(user.chat))
    assert user.find("Show later messages")


def test_rename_export_and_delete(user, journal, tmp_path):
    user.click_row(user.history.list, 0)
    user.wait()
    user.tab_to("Chats")
    user.press("F2")
    user.dialog()
    user.say("<b>Trip")
    user.until(lambda: titles(user)[0] == "<b>Trip")

    user.activate(user.window)
    user.press("Ctrl+E")
    user.dialog().findChild(QLineEdit).setText(str(tmp_path / "chat.txt"))
    user.dialog().accept()
    user.until((tmp_path / "chat.txt").exists)
    exported = (tmp_path / "chat.txt").read_text(encoding="utf-8")
    assert exported == "<b>Trip\n\nYou: 请假\n\nNot sent yet: Submit the claim\n"

    user.activate(user.window)
    user.press("Del")
    user.dialog()
    user.say("")
    assert len(journal.conversations()) == 2, "Enter alone must not delete"
    user.activate(user.window)
    user.press("Del")
    user.click("Delete", user.dialog())
    user.until(lambda: titles(user) == ["A long one"])
    assert user.chat.welcome.isVisible()
