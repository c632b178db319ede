from PySide6.QtWidgets import QTableWidget

from handrail.feedback.formats import Report
from handrail.ui.admin.editor import EditorPage
from handrail.ui.admin.insights import InsightsPage
from support.packs import running, set_settings, small_pack

MARKED_UP = "<b>one day</b> of holiday & more"


def test_an_employee_sends_exactly_what_the_dialog_shows(admin, tmp_path):
    (share := tmp_path / "share").mkdir()
    set_settings(f"locale = 'en_GB'\nwatched_folder = '{small_pack(tmp_path / 'out' / 'a').parent}'\n")
    admin.driver.start()
    admin.wait()
    admin.say("/office-hello")
    assert not admin.find("Send feedback")
    set_settings(f"locale = 'en_GB'\nwatched_folder = '{tmp_path / 'out'}'\nreports_folder = '{share}'\n")
    admin.driver.start()
    admin.wait()
    admin.say("order a parking permit for Sam Lee")
    admin.push("Ask HR to add this")
    assert admin.dialog().boxes["request"].toPlainText() == "order a parking permit for Sam Lee"
    admin.enter("What you asked", "order a parking permit")
    admin.push("Send")
    admin.see("Thank you")
    admin.activate(admin.window)
    admin.chat.setFocus()
    admin.say("/office-hello")
    admin.pick("Send feedback", "This was wrong")
    admin.enter("Anything to add", "Rude")
    admin.push("Send")
    admin.until(lambda: len(list(share.glob("report-*"))) == 2)
    sent = (Report.model_validate_json(each.read_text()) for each in share.glob("report-*"))
    assert sorted((each.kind, each.request, each.reply, each.comment, each.routine) for each in sent) == [
        ("wanted", "order a parking permit", "", "", ""),
        ("wrong", "/office-hello", "Hi from 1.0.", "Rude", "office-hello"),
    ]
    admin.driver.start()
    admin.wait()
    admin.until(lambda: "office-hello" in "".join(each.read_text() for each in share.glob("counts-*")))
    page = admin.page(InsightsPage)
    admin.see("1 × office 1.0")
    table = page.findChild(QTableWidget)
    assert [table.item(0, at).text() for at in range(4)] == ["Hello", "1.0", "1", "1 (100%)"]


def test_a_proposal_edits_the_open_pack_and_shows_its_tests_before_and_after(admin, starter, tmp_path):
    (share := tmp_path / "share").mkdir()
    (share / "report-1.json").write_text(
        Report(kind="wanted", month="2027-03", request=MARKED_UP).model_dump_json()
    )
    (share / "<i>half.json").write_text("{")
    work = admin.page(EditorPage).work
    work.open(starter)
    admin.until(lambda: work.checked.routines)
    page = admin.page(InsightsPage)
    page.open(share)
    admin.see("<i>half.json: it is cut short")
    page.tabs.setCurrentIndex(1)
    admin.see(MARKED_UP)
    admin.see("Add them as ways to ask for “Take a day off”")
    admin.push("Review…")
    admin.push("Accept")
    admin.see("of 3 tests passed. After:")
    assert set(work.copy.edits) == {"routines/day-off.yaml", "tests/from-reports.yaml"}
    assert MARKED_UP in work.copy.text("routines/day-off.yaml") and running() == {}
    assert MARKED_UP not in (starter / "routines" / "day-off.yaml").read_text()
