from PySide6.QtWidgets import QApplication

from handrail.ui.admin.editor import EditorPage
from handrail.ui.admin.working_copy import WorkingCopy, save
from handrail.ui.chat_source import Phase
from support.packs import running, small_pack

ROUTINE = "routines/day-off.yaml"


def edit(admin, folder):
    page = admin.page(EditorPage)
    page.work.open(folder)
    admin.until(lambda: page.work.copy and page.work.copy.folder == folder and page.work.tools)
    page.tabs.setCurrentWidget(page.text)
    admin.see("No problems")
    page.text.editor.setFocus()
    return page


def retype(admin, page, old, new):
    admin.activate(admin.window.admin)
    page.text.reveal(page.text.name, 1)
    assert page.text.editor.find(old)
    admin.type(new)


def test_a_new_pack_is_edited_checked_as_it_is_typed_and_installed(admin, tmp_path):
    page = admin.page(EditorPage)
    admin.push("New pack…")
    admin.fill(name="acme", folder=tmp_path)
    admin.push("Create")
    admin.until(lambda: page.work.copy)
    page.tabs.setCurrentWidget(page.text)
    admin.see("No problems")
    retype(admin, page, "Look up the balance", "Peek")
    retype(admin, page, "get_leave_balance", "get_leave_balanse")
    admin.until(lambda: any("Did you mean" in each.message for each in page.text.problems.findings))
    assert page.text.rail.rows[0].title == "Peek"
    assert page.text.problems.item(0).text().startswith(f"Error in {ROUTINE}, line 13:")
    assert [each.cursor.blockNumber() for each in page.text.editor.extraSelections()] == [12]
    page.text.reveal("pack.yaml", 1)
    admin.press("F8")
    assert "balanse" in page.text.editor.textCursor().block().text()
    retype(admin, page, "balanse", "balance")
    admin.push("Install…")
    admin.push("Import")
    admin.until(lambda: admin.driver.routines)
    assert running() == {"acme": "0.1.0"} and "Peek" in (tmp_path / "acme" / ROUTINE).read_text()


def test_tab_indents_and_the_keyboard_can_still_leave(admin, starter):
    page = edit(admin, starter)
    editor = page.text.editor
    admin.press("Tab")
    assert editor.text().startswith("  id:")
    admin.press("Shift+Tab")
    admin.press("Escape")
    admin.press("Tab")
    assert QApplication.focusWidget() is not editor
    assert "" not in admin.tab_to("Add or delete files", "Tab") + admin.tab_to("Save", "Tab")
    assert not page.work.copy.edits


def test_unsaved_work_outlives_the_window_and_never_overwrites_anothers(admin, starter, tmp_path):
    page = edit(admin, starter)
    retype(admin, page, "Take a day off", "Mine")
    admin.window.admin.close()
    assert "Mine" in WorkingCopy(starter).text(ROUTINE)
    edit(admin, small_pack(tmp_path / "other"))
    edit(admin, starter)
    assert "name: Mine" in page.text.editor.text()
    file = starter / ROUTINE
    file.write_text(file.read_text().replace("Take a day off", "Theirs"))
    admin.press("Ctrl+S")
    admin.see("Changed on disk")
    assert "Theirs" in file.read_text()
    admin.push("Keep my version")
    admin.press("Ctrl+S")
    admin.see("Saved in")
    assert "name: Mine" in file.read_text() and not WorkingCopy(starter).edits
    file.write_text(file.read_text().replace("Mine", "Later"), "utf-16")
    page.work.look_at_disk()
    admin.until(lambda: "name: Later" in page.text.editor.text())
    assert not page.work.copy.edits


def test_what_is_typed_during_a_save_stays_unsaved_without_a_conflict(starter):
    copy = WorkingCopy(starter)
    copy.edit(ROUTINE, "first")
    copy.edit("policies.yaml", None)
    saving = dict(copy.edits)
    copy.edit(ROUTINE, "second")
    _, disk = save(starter, saving)
    copy.note_saved(saving)
    copy.take_up(disk)
    assert (list(copy.edits), copy.text(ROUTINE), copy.conflicts()) == ([ROUTINE], "second", [])
    assert not (starter / "policies.yaml").exists()


def test_a_dry_run_follows_the_unsaved_text_and_leaves_the_assistant_free(admin, starter):
    page = edit(admin, starter)
    retype(admin, page, "is with your manager", "is only pretend")
    page.tabs.setCurrentWidget(page.dry_run)
    run = page.dry_run.run
    for message in ("/day-off", "15 March", "yes"):
        admin.until(lambda: run.phase is Phase.READY)
        admin.driver.new_conversation()
        admin.wait()
        page.dry_run.chat.setFocus()
        admin.type(message)
        admin.press("Return")
    admin.see("Request L1001 is only pretend.")
    admin.until(lambda: page.dry_run.side.run.status == "done")
    assert "Some left, Taken" in " ".join(row.spoken for row in page.dry_run.side.rail.rows)
    assert admin.driver.conversation.is_blank and running() == {}
    admin.driver.start()
    admin.wait()
    run.send("/day-off")
    admin.see("The assistant was restarted")
    admin.push("Start again")
    admin.until(lambda: run.phase is Phase.READY and run.conversation.is_blank)


def test_the_packs_tests_report_failures_and_coverage(admin, starter):
    tests = starter / "tests" / "day-off.yaml"
    tests.write_text(tests.read_text().replace("I'd like a day off on 15 March", "/day-off"))
    page = edit(admin, starter)
    retype(admin, page, "balance.days < 1", "balance.days < 0")
    page.tabs.setCurrentWidget(page.testing)
    admin.push("Run the tests")
    admin.see("1 passed, 1 failed")
    admin.see("1 of 2 branches")
    assert "Failed: No days left" in admin.text()
    admin.push("Go to tests/day-off.yaml, line 24")
    assert "writes: []" in page.text.editor.textCursor().block().text()
