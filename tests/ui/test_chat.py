import csv
import threading

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from handrail.dialogue import events as ev
from handrail.ui import chat
from handrail.ui.chat_source import Phase
from handrail.ui.exports import table_csv
from handrail.ui.markdown import to_html
from handrail.ui.tables import TableCard
from ui import samples
from ui.samples import RUN, STORED, UP_TO_THE_WRITE, WRITE, confirmation, question, step

HOSTILE = '<img src="/etc/a.png"> ![](/etc/b.png) [c](file:///etc/passwd) <a href="file:///d">d</a> <b'


def rendered(text):
    document = QTextDocument()
    document.setHtml(to_html(text))
    return document


@pytest.mark.parametrize(
    "text",
    [HOSTILE, "2*3*4 and ****1234", r"C:\new\_a_ &amp; __init__", "[a]: file:///etc/passwd", "<!-- a --> b"],
)
def test_markdown_shows_links_images_and_data_as_written(text):
    document = rendered(text)
    assert document.toPlainText() == text
    assert not any(each.isImageFormat() or each.toCharFormat().isAnchor() for each in document.allFormats())


def test_any_text_has_lists_and_line_breaks_and_only_an_authors_has_bold():
    assert rendered("**Total**\nnext\n\n- one\n- two").toPlainText() == "**Total**\nnext\none\ntwo"
    assert "<b>Total</b>" in to_html("**Total**", markdown="**Total**")


def test_no_label_renders_markup_from_a_tool_or_a_user(user, script):
    result = ev.ToolResult(tool="fin.check", preview=HOSTILE, step="1", run=RUN)
    variables = ev.Variables(previews={HOSTILE: HOSTILE}, run=RUN)
    policy, error = samples.policy("warn", HOSTILE), ev.Error(message=HOSTILE)
    script.turns.append([*UP_TO_THE_WRITE[:3], result, variables, policy, error, confirmation(HOSTILE)])
    user.say(HOSTILE)
    user.click("Check the claim")
    user.click_row(user.tracker.rail, 0)
    holders = [label for label in user.window.findChildren(QLabel) if "<img" in label.text()]
    assert len(holders) >= 7
    assert {label.textFormat() for label in holders} == {Qt.TextFormat.PlainText}


def test_enter_while_composing_sends_and_approves_nothing(user, script):
    script.turns.append([*UP_TO_THE_WRITE, confirmation()])
    user.say("claim")
    user.type("yes")
    user.compose("shi")
    user.press("Return")
    user.click("Edit Amount")
    user.type("80")
    user.compose("yuan")
    user.press("Return")
    user.wait()
    assert script.received == ["claim"]
    user.type("元")
    user.press("Return")
    user.wait()
    assert script.received == ["claim", "Amount: 80元"]


def test_shift_enter_adds_a_line_and_a_blank_message_is_not_sent(user, script):
    user.say("  ")
    user.type("one")
    user.press("Shift+Return")
    user.say("two")
    assert script.received == ["one\ntwo"]


@pytest.mark.parametrize("stop", [lambda user: user.click("Stop"), lambda user: user.press("Escape")])
def test_the_window_works_during_a_turn_and_stops_it(user, script, stop):
    script.turns.append([*UP_TO_THE_WRITE[:3], script.stopped])
    user.type("claim")
    user.press("Return")
    user.until(lambda: user.rail()[:1] == ["Check the claim, In progress"])
    user.type("next")
    user.press("Return")
    assert user.driver.phase is Phase.WORKING
    stop(user)
    user.wait()
    assert script.stopped.is_set()
    assert (script.received, user.chat.composer.editor.toPlainText()) == (["claim"], "next")


def test_a_message_sent_while_loading_goes_once_the_model_is_ready(launch, script):
    script.starts.append(loaded := threading.Event())
    user = launch()
    user.until(lambda: "75%" in user.text())
    user.type("hello")
    user.press("Return")
    assert "will be sent once" in user.text()
    loaded.set()
    user.until(lambda: script.received == ["hello"])


def test_slash_lists_the_routines(user, script):
    user.type("/")
    assert user.chat.composer.menu.count() == 2
    user.press("Down")
    user.say("")
    user.say("/expense")
    assert script.received == ["/leave", "/claim"]


def test_each_question_has_its_control_until_it_is_answered(user, script):
    script.turns.extend([[question("choice", "R&D", "Sales")], [question("date")], [question("money")]])
    user.say("start")
    user.click("R&D")
    user.wait()
    assert user.find("Sales") is None
    user.tab_to("Calendar")
    user.press("Right")
    user.say("")
    user.tab_to("Amount")
    user.say("x$1,299.50")
    tomorrow = QDate.currentDate().addDays(1).toString(Qt.DateFormat.ISODate)
    assert script.received == ["start", "1", tomorrow, "$1,299.50"]


def test_an_edited_card_cannot_be_approved_until_it_is_shown_again(user, script):
    script.turns.extend([[*UP_TO_THE_WRITE, confirmation()], [confirmation("$80.00")], STORED])
    user.say("claim")
    assert user.find("Edit Employee") is None
    user.click("Edit Date")
    user.type("oops")
    user.press("Escape")
    assert user.find("Approve")
    for label, value in (("Amount", "80"), ("Date", "1 March")):
        user.click(f"Edit {label}")
        user.type(value)
    assert user.find("Approve") is None
    user.click("Apply changes")
    user.wait()
    user.click("Approve")
    user.wait()
    assert script.received == ["claim", "Amount: 80\nDate: 1 March", "yes"]
    assert "Not sent · Submit the claim\n$186.00" in user.text()
    assert "Sent · Submit the claim\n$80.00" in user.text()


def test_the_second_half_of_a_double_click_approves_nothing(user, script):
    script.turns.append([*UP_TO_THE_WRITE, confirmation()])
    user.say("claim")
    approve, left = user.find("Approve"), Qt.MouseButton.LeftButton
    QTest.mouseDClick(approve, left)
    QTest.mouseRelease(approve, left)
    user.wait()
    assert script.received == ["claim"]


def test_an_unknown_outcome_is_neither_done_nor_failed(user, script):
    unknown = [samples.SUBMIT, step(WRITE, "unknown"), question("unknown_outcome", "It is there")]
    script.turns.extend([[*UP_TO_THE_WRITE, confirmation()], unknown])
    user.say("claim")
    user.say("yes")
    assert "Sent, outcome unknown · Submit the claim" in user.text()
    assert "Submit the claim, Outcome unknown" in user.rail()
    assert user.find("It is there")


def test_a_table_sorts_by_value_and_exports_formulas_as_text(user, script, tmp_path, qtmodeltester):
    rows = [["=1+1", 100], ["差旅", -9.5], [" @cmd", None], ["b", 20]]
    script.turns.append([ev.Reply(text="list", table=ev.Table(columns=["+Name", "Sum"], rows=rows, total=9))])
    user.say("list")
    qtmodeltester.check(user.window.findChild(TableCard).model)
    assert "The first 4 of 9 rows" in user.text()
    user.tab_to("Table")
    user.press("Right")
    user.press("Space")
    user.click("Export CSV")
    user.dialog().findChild(QLineEdit).setText(str(tmp_path / "out.csv"))
    user.dialog().accept()
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        saved = list(csv.reader(file))
    assert saved == [["'+Name", "Sum"], ["差旅", "-9.5"], ["b", "20"], ["'=1+1", "100"], ["' @cmd", ""]]


def test_a_table_shows_dates_in_words_and_sorts_them_as_dates(user, script):
    rows = [["2027-04-01"], ["2027-02-15"], ["2027-02-30"]]
    script.turns.append([ev.Reply(text="list", table=ev.Table(columns=["day"], rows=rows, total=3))])
    user.say("list")
    model = user.window.findChild(TableCard).model
    model.sort(0)
    assert [model.index(at, 0).data() for at in range(3)] == ["15 Feb 2027", "2027-02-30", "1 Apr 2027"]


@pytest.mark.parametrize("rest", ["", "One claim was stored."])
def test_a_failure_is_said_once(user, script, rest):
    script.turns.append([ev.Error(message="It broke."), ev.Reply(text=f"It broke.\n{rest}")])
    user.say("claim")
    shown = [entry.event for entry in user.driver.conversation.entries[1:]]
    assert shown == [ev.Error(message="It broke."), *([ev.Reply(text=rest)] if rest else [])]


def test_a_csv_masks_sensitive_columns_and_nested_fields():
    text = table_csv(["month", "Net", "slip"], [["May", 4200, '{"net": 4200}']], {"net"})
    assert text.splitlines()[1] == "May,•••,•••"


def test_a_reply_is_announced_and_can_be_copied(user, script, monkeypatch):
    announced = []
    monkeypatch.setattr(chat, "announce", lambda _, message: announced.append(message))
    script.turns.append([samples.policy("block", "Too much."), ev.Reply(text="**5** days")])
    user.say("balance")
    user.click("Copy")
    assert QApplication.clipboard().text() == "**5** days"
    assert announced == ["Blocked by policy: Too much.", "**5** days"]


def test_a_turn_shows_each_row_and_step_as_it_happens(user, script):
    read, checked = threading.Event(), threading.Event()
    script.turns.append([read, *UP_TO_THE_WRITE[:3], checked, *UP_TO_THE_WRITE[3:], confirmation()])
    user.type("claim")
    user.press("Return")
    user.until(lambda: "claim" in user.text(user.chat.transcript) and user.find("Stop"))
    assert user.text(user.chat.activity).strip() == "Working…"
    read.set()
    user.until(lambda: "Check the claim, In progress" in user.rail())
    user.until(lambda: "Check the claim · In progress" in user.text(user.chat.transcript))
    assert user.text(user.chat.activity).strip() == "Working: Check the claim"
    assert user.find("Approve") is None
    checked.set()
    user.wait()
    assert user.find("Approve") and "Working" not in user.text()


def test_the_chat_follows_new_rows_only_while_the_reader_is_at_the_bottom(user, script):
    replies = [ev.Reply(text=f"line {number}") for number in range(22)]
    script.turns.append([*replies, go_on := threading.Event(), *replies[:3]])
    bar = user.chat.transcript.verticalScrollBar()
    user.type("talk")
    user.press("Return")
    user.until(lambda: "line 21" in user.text() and bar.value() == bar.maximum() > 0)
    bar.setValue(0)
    go_on.set()
    user.wait()
    assert bar.value() == 0
