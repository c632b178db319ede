"""The admin's guide, from a dropped file to a live routine, with no file edited by hand."""

import json
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from handrail import paths, wiring
from handrail.memory import procedures
from handrail.settings import Settings
from handrail.ui.admin.connections import ConnectionsPage
from handrail.ui.admin.editor import EditorPage
from handrail.ui.driver import Driver
from handrail.ui.window import Window
from support.lab import NarrowExecutor
from support.packs import set_settings
from support.scripted import NoIndex
from tools.api_server import Answer, ApiServer, parameter
from tools.support import MemoryKeyring
from ui.admin.admin import Admin

KEY = "k3y-0123456789abcdef"
BALANCE = {
    "operationId": "getLeaveBalance",
    "summary": "Get the leave balance.",
    "parameters": [parameter("employeeId", "path")],
}


@pytest.fixture
def admin(qtbot, qapp, monkeypatch):
    keyring = MemoryKeyring()
    for module in ("ui.admin.connection_work", "tools.connections"):
        monkeypatch.setattr(f"handrail.{module}.SystemKeyring", lambda: keyring)
    monkeypatch.setattr(procedures, "ProcedureMemory", NoIndex)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    set_settings('locale = "en_GB"\ndemo = false\n')
    driver = Driver(lambda emit: wiring.Session(emit, make_executor=NarrowExecutor), Settings(locale="en_GB"))
    admin = Admin(qtbot, Window(qapp, driver))
    admin.wait()
    yield admin
    admin.leave()


def saved():
    return json.loads((paths.home_folder() / "mcp.json").read_text())["mcpServers"]


def choose(dialog, name, words):
    (box,) = [each for each in dialog.findChildren(QComboBox) if each.accessibleName() == name]
    box.setCurrentIndex(box.findText(words, Qt.MatchFlag.MatchContains))


def shoot(widget, name):
    if folder := os.environ.get("HANDRAIL_SHOTS"):
        widget.grab().save(f"{folder}/{name}.png")


def test_from_a_description_to_a_live_routine(admin, tmp_path):
    admin.press("Ctrl+,")
    admin.fill(id="E7")
    shoot(admin.dialog(), "settings")
    admin.press("Return")
    admin.wait()
    with ApiServer(tmp_path) as api:
        schemes = {"securitySchemes": {"key": {"type": "apiKey", "in": "header", "name": "X-Acme"}}}
        api.describe({"/people/{employeeId}/balance": {"get": BALANCE, "delete": {}}}, components=schemes)
        api.answers = [Answer(200, {"days": 12})]
        admin.drop(api.file, admin.window)
        dialog = admin.dialog()
        admin.type("acme")
        admin.see("0 of 2 ticked")
        admin.tab_to("Operations to use", "Tab")
        admin.press("Space")
        choose(dialog, "Signs in with", "key")
        admin.find("Key or token", dialog).setText(KEY)
        shoot(dialog, "api")
        admin.push("Save")
        page = admin.window.admin.findChild(ConnectionsPage)
        admin.see("Tools: 1")
        assert saved()["acme"] == api.entry(
            url=f"{api.url}/v1", operations=["getLeaveBalance"], headers={"X-Acme": "${keyring:acme-X-Acme}"}
        )
        shoot(page, "page")

        admin.push("Try it…")
        dialog = admin.dialog()
        admin.type("E7")
        admin.press("Return")
        admin.until(lambda: '"days": 12' in dialog.answer.toPlainText())
        shoot(dialog, "try")
        admin.push("Close")

        admin.push("Draft a routine…")
        admin.fill(name="acme", folder=tmp_path)
        admin.push("Create")
        admin.until(lambda: admin.find("What should happen?"))
        admin.dialog()
        admin.type("Leave balance: look up the leave balance and tell them how many days are left.")
        admin.push("Draft")
        editor = admin.window.admin.findChild(EditorPage)
        admin.until(lambda: "routines/leave-balance.yaml" in editor.work.files())
        admin.qtbot.wait(600)
        shoot(editor, "editor")
        admin.push("Install…")
        admin.push("Import")
        admin.see("Installed.")

        admin.activate(admin.window)
        admin.chat.setFocus()
        admin.say("/leave-balance")
        assert "12" in admin.text(admin.chat)
        assert (api.requests[-1].path, api.requests[-1].headers["X-Acme"]) == ("/v1/people/E7/balance", KEY)


def test_a_spreadsheet_is_dropped_and_mail_and_a_missing_operation_are_added(admin, tmp_path):
    (file := tmp_path / "limits.csv").write_text("City;Cap\nLeeds;115\n")
    admin.drop(file, admin.window.open_admin())
    shoot(admin.dialog(), "sheets")
    admin.type("limits")
    admin.push("Save")
    admin.see("Tools: 1")
    admin.push("Add…")
    choose(admin.dialog(), "Kind", "Mail")
    admin.find("Name", admin.dialog()).setText("mail")
    admin.fill(server="mail.example.com:587", to="*@example.com", **{"from": "a@example.com"})
    shoot(admin.dialog(), "mail")
    admin.push("Save")
    admin.until(lambda: "mail" in saved())
    (description := tmp_path / "api.yaml").write_text(
        "openapi: 3.1.0\nservers: [{url: 'http://127.0.0.1:9'}]\n"
    )
    admin.until(lambda: not admin.find("Mail server"))
    admin.drop(description, admin.window.admin)
    outer = admin.dialog()
    admin.type("hr")
    admin.see("0 of 0 ticked")
    admin.push("Add or mend one…")
    inner = admin.find("Path").window()
    choose(inner, "Method", "POST")
    for name, text in (("Path", "leave"), ("Name", "book")):
        admin.find(name, inner).setText(text)
    admin.find("An example of its body, in JSON", inner).setPlainText('{"start": "2027-03-15"}')
    shoot(inner, "operation")
    admin.push("Keep")
    admin.see("1 of 1 ticked")
    admin.activate(outer)
    admin.push("Save")
    admin.until(lambda: "hr" in saved())
    assert saved()["limits"] == {"sheets": str(file)} and saved()["mail"]["to"] == ["*@example.com"]
    body = saved()["hr"]["paths"]["/leave"]["post"]["requestBody"]["content"]["application/json"]
    assert body["schema"]["properties"] == {"start": {"type": "string", "format": "date"}}
