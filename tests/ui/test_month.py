"""An employee's receipts, approvals and payslip, in the real window on the demo company."""

import os
import sqlite3
from contextlib import closing
from datetime import date

import pypdfium2
import pytest
from PySide6.QtCore import QMimeData, QPointF, QProcess, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit

from handrail import paths, wiring
from handrail.memory import procedures
from handrail.settings import Settings
from handrail.ui.driver import Driver
from handrail.ui.window import Window
from support.lab import NarrowExecutor
from support.packs import set_settings
from support.receipts import paid, picture, write_pdf
from support.scripted import NoIndex
from ui.user import User


class Employee(User):
    by_mouse = False

    def use(self, name):
        self.activate(self.window)
        if self.by_mouse:
            self.click(name)
        else:
            self.press("Ctrl+L")
            self.tab_to(name, "Tab" if name == "Attach a file" else "Shift+Tab")
            self.press("Space")
        self.wait()

    def choose_file(self, path):
        dialog = self.dialog()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.activate(self.window)
        self.wait()

    def start(self, routine):
        self.driver.send(f"/{routine}")
        self.wait()

    def shoot(self, name):
        if folder := os.environ.get("HANDRAIL_SHOTS"):
            self.qtbot.wait(200)
            (QApplication.activeWindow() or self.window).grab().save(f"{folder}/{name}.png")


@pytest.fixture
def employee(qtbot, qapp, monkeypatch):
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)
    set_settings('locale = "en_GB"\n')
    today = date(2027, 3, 3)
    driver = Driver(
        lambda emit: wiring.Session(emit, today=today, make_executor=NarrowExecutor), Settings(locale="en_GB")
    )
    employee = Employee(qtbot, Window(qapp, driver))
    employee.wait()
    yield employee
    employee.leave()


def stored(query):
    with closing(sqlite3.connect(paths.home_folder() / "demo.db")) as database, database:
        return database.execute(query).fetchall()


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_receipt_claim_a_partial_approval_and_a_saved_payslip(employee, tmp_path, monkeypatch, by_mouse):
    employee.by_mouse = by_mouse
    employee.use("Attach a file")
    employee.choose_file(write_pdf(tmp_path / "cafe.pdf"))
    employee.start("claim-expense")
    employee.use("meals")
    employee.shoot("claim")
    employee.use("Show Amount on cafe.pdf")
    employee.dialog()
    employee.shoot("page")
    employee.press("Escape")
    employee.use("Approve")
    assert stored("SELECT cents, spent FROM claims WHERE receipt = 'cafe.pdf'") == [(4015, "2027-02-17")]
    assert "Sent · Submit the claim" in employee.text()

    employee.start("approve-claims")
    (line,) = [
        each.accessibleName()
        for each in employee.window.findChildren(QCheckBox)
        if "Diego" in each.accessibleName()
    ]
    assert "$129.99" in line
    employee.use(line)
    employee.shoot("batch")
    assert not employee.find("Approve")
    employee.use("Apply changes")
    employee.use("Approve")
    assert stored("SELECT cents FROM claims WHERE approver_id = 'E1042' AND status = 'pending'") == [(12999,)]

    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.fileName()) or True)
    employee.start("payslip")
    employee.shoot("payslip")
    employee.use("Save…")
    employee.choose_file(tmp_path / "mine.pdf")
    with closing(pypdfium2.PdfDocument(tmp_path / "mine.pdf")) as saved:
        assert "Net pay" in saved[0].get_textpage().get_text_range() and not opened
    employee.use("Open")
    assert opened == ["payslip-2027-02.pdf"]
    shown = employee.text() + "".join(employee.rail())
    assert not any(each in shown for each in ("demo-", "{", " ms", "Variables")) and not employee.find(
        "Tracker views"
    )


def test_dropped_and_pasted_receipts_make_a_report_that_can_be_edited(employee, tmp_path):
    data = QMimeData()
    data.setUrls(
        [QUrl.fromLocalFile(str(paid(tmp_path / f"{each}.pdf", each))) for each in ("12.00", "30.50")]
    )
    held = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPointF(400, 300), *held), QDropEvent(QPointF(400, 300), *held)):
        QApplication.sendEvent(employee.window, event)
    employee.until(lambda: "Tell me what it is for" in employee.text())
    employee.wait()
    employee.start("expense-report")
    picture().save(tmp_path / "cafe.png")
    for _ in range(2):
        employee.use("travel")
    QApplication.clipboard().setImage(QImage(str(tmp_path / "cafe.png")))
    employee.press("Ctrl+V")
    employee.wait()
    QApplication.clipboard().clear()
    employee.use("meals")
    employee.shoot("report")
    employee.use("Edit line 2")
    employee.find("Amount, line 2").setText("31")
    employee.shoot("editing")
    employee.use("Apply changes")
    employee.use("Approve")
    assert stored("SELECT cents FROM claims WHERE receipt NOT NULL") == [(1200,), (3100,), (4015,)]


def test_the_home_is_about_me_and_a_decision_brings_a_notification(employee, monkeypatch):
    employee.until(lambda: "Priya Nair, US$86.20 for travel" in employee.text())
    assert "days of annual leave" in employee.text()
    employee.shoot("home")
    told, watching = [], employee.window.watching
    monkeypatch.setattr(QProcess, "startDetached", lambda program, words: told.append(words[-1]))
    stored("UPDATE leave SET status = 'approved' WHERE employee_id = 'E1042'")
    watching.timer.timeout.emit()
    employee.until(lambda: told)
    assert told == ["Your annual leave from 18 October 2027 was approved."]
