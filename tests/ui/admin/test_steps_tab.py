import pytest

from handrail.packs.reader import read_pack_folder
from handrail.ui.admin.editor import EditorPage
from handrail.ui.chat_source import Phase
from support.packs import running

EXAMPLE = "routines/day-off.yaml"


@pytest.fixture
def page(admin, starter):
    page = admin.page(EditorPage)
    page.work.open(starter)
    admin.until(lambda: page.work.copy and page.work.tools and page.steps.rail.rows)
    return page


def select(admin, page, title):
    admin.activate(admin.window.admin)
    rail = page.steps.rail
    admin.click_row(rail, [each.title for each in rail.rows].index(title))


def titles(page):
    return [(each.lane, each.title) for each in page.steps.rail.rows]


def test_a_routine_with_a_branch_and_a_policy_is_built_tested_and_installed(admin, page, starter):
    admin.push("New routine…")
    admin.enter("Name", "Book leave")
    admin.enter("How employees ask for it", "I want some time off")
    admin.push("Create")
    for tool in ("get_leave_balance", "submit_leave"):
        admin.pick("Add a step", "Use a tool…")
        admin.pick("Tool", f"demo-hr.{tool}")
        admin.push("Add")
    select(admin, page, "Get leave balance")
    admin.pick("Add a step", "A decision…")
    admin.enter("Name", "Too few days")
    admin.pick("Field", "Leave balance: days")
    admin.pick("Comparison", "is less than")
    admin.pick("Compared with", "Calendar days from Answer: Start to Answer: End")
    admin.push("Add")
    admin.pick("Add a step", "Tell the employee…")
    admin.enter("What to say", "You have only ")
    admin.pick("Insert a value", "Leave balance: days")
    admin.push("Add")

    admin.push("Add a policy…")
    admin.enter("Name", "Short notice")
    admin.pick("Field", "Days from today to Sent: Start")
    admin.pick("Comparison", "is less than")
    admin.enter("Compared with: value or field", "60")
    admin.enter("What the employee is told", "Tell your team today.")
    admin.push("Add")

    admin.push("Install…")
    admin.until(lambda: admin.find("Install it with questions still open: 1"))
    assert not admin.dialog().confirm.isEnabled()
    admin.push("Cancel")
    admin.push("Change it…")
    admin.enter("What to say", "It is with your manager.")
    admin.push("Save")

    page.tabs.setCurrentWidget(page.dry_run)
    for path, ending in (("Too few days", "You have only"), ("otherwise", "It is with your manager.")):
        admin.pick("Take a path", f"Too few days? → {path}")
        admin.see(ending)
        admin.push("Save as test")
    assert "Tell your team today." in admin.text()
    page.tabs.setCurrentWidget(page.testing)
    admin.push("Run the tests")
    admin.see("2 passed, 0 failed")
    admin.see("2 of 2 branches")
    admin.push("Install…")
    admin.push("Import")
    admin.until(lambda: admin.driver.routines)
    pack = read_pack_folder(starter)[0]
    assert running() == {"acme": "0.1.0"} and [each.id for each in admin.driver.routines] == ["book-leave"]
    assert [(each.id, each.when) for each in pack.rules] == [
        ("short-notice", "days_between(today, args.start) < 60")
    ]
    assert pack.routines["book-leave"].inputs["start"].prefer == "future"
    assert pack.routines["book-leave"].steps[2].args == {
        "employee_id": "${user.id}",
        **{name: f"${{inputs.{name}}}" for name in ("kind", "start", "end")},
    }


def test_opening_and_saving_each_form_changes_nothing(admin, page):
    for row in range(len(page.steps.rail.rows)):
        admin.activate(admin.window.admin)
        page.steps.rail.select(page.steps.rail.rows[row].key)
        admin.push("Change…")
        admin.push("Save")
    for card in ("Take a day off", "Day", "short-notice"):
        admin.push(card)
        admin.push("Save")
    assert page.work.copy.edits == {}


def test_steps_move_and_go_with_their_comments_kept_and_undo_brings_them_back(admin, page):
    before = titles(page)
    select(admin, page, "Submit the request")
    admin.pick("Move into or out of a branch", "Out of this branch")
    assert titles(page)[-2] == (0, "Submit the request") and page.steps.rail.selected_key == "3"
    select(admin, page, "Some left")
    admin.push("Remove")
    select(admin, page, "Look up the balance")
    admin.push("Move down")
    admin.see("balance")
    assert [title for lane, title in titles(page) if not lane][:2] == [
        "Any days left?",
        "Look up the balance",
    ]
    assert "# `user.id` is the `id`" in page.work.copy.text(EXAMPLE)
    admin.until(lambda: any(each.kind == "error" for each in page.work.checked.findings))
    for _ in range(3):
        admin.push("Undo")
    assert titles(page) == before and page.work.copy.edits == {}


def test_a_drafts_doubts_are_answered_by_clicks(admin, page):
    admin.push("Draft from a description…")
    admin.dialog().prose.setPlainText("Day off: get the annual leave balance. Then water the plants.")
    admin.push("Draft")
    admin.see("water the plants")
    assert page.work.files().keys() == {"pack.yaml", "tests/tools.yaml", EXAMPLE}
    for choice in ("Remove the step", "Ask the employee", "Keep it as it is"):
        admin.push(choice)
    text = page.work.copy.text(EXAMPLE)
    assert "TODO" not in text and "plants" not in text and "${inputs.kind}" in text


def test_a_made_up_result_is_changed_in_a_form(admin, page):
    page.tabs.setCurrentWidget(page.dry_run)
    admin.until(lambda: page.dry_run.run.phase is Phase.READY)
    admin.pick("Take a path", "Any days left? → Some left")
    admin.see("Request L1001")
    admin.push("Change results…")
    admin.enter("Days", "lots")
    admin.push("Play again")
    admin.see("“Days” takes a number")
    admin.enter("Days", "0")
    admin.push("Play again")
    admin.see("You have no annual leave left.")
