"""The connection dialog's fields for each kind but an API."""

import re
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QSizePolicy

from handrail.errors import HandrailError
from handrail.tools.config_file import Entry
from handrail.ui.admin.choosing import PathField, filled
from handrail.ui.form_dialog import captioned, check_box, chooser, text_box
from handrail.ui.widgets import Field, column, row


class KindPart(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def changes(self) -> Entry:
        """Raises `HandrailError` for a field that needs correcting."""
        raise NotImplementedError


class LinesBox:
    """A list or a map, one item a line. A box can't show every value, so an untouched one changes nothing."""

    def __init__(self, name: str, value: Any, separator: str, example: str, lines: int) -> None:
        self._value, self._separator = value, separator
        pairs = value.items() if isinstance(value, dict) else ()
        self._shown = (
            "\n".join(f"{key}{separator}{each}" for key, each in pairs)
            if separator
            else list_text(value, "\n")
        )
        self.box: QPlainTextEdit = text_box(name, self._shown, example, lines)

    def value(self) -> Any:
        text, separator = self.box.toPlainText(), self._separator.strip()
        if text == self._shown:
            return self._value
        if not separator:
            return [line.strip() for line in text.splitlines() if line.strip()]
        lines = [line.partition(separator) for line in text.splitlines()]
        for number, (name, found, _) in enumerate(lines, 1):
            if bool(name.strip()) != bool(found):
                message = QCoreApplication.translate(
                    "Dialog", "{0}: line {1} needs a name, then “{2}”, then the value."
                )
                raise HandrailError(message.format(self.box.accessibleName(), number, separator))
        return {name.strip(): value.strip() for name, found, value in lines if found}


class ServerPart(KindPart):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._options = entry["oauth"] if isinstance(entry.get("oauth"), dict) and entry["oauth"] else True
        self._url = text_field(self.tr("Address"), entry.get("url"), "https://hr.example.com/mcp")
        self._headers = LinesBox(
            self.tr("Headers, one a line"), entry.get("headers"), ": ", "Authorization: Bearer …", 2
        )
        self._oauth = check_box(
            self.tr("Sign in with the browser (OAuth)"), entry.get("oauth") not in (None, False)
        )
        self.setLayout(column(captioned(self._url), captioned(self._headers.box), self._oauth, gap=12))

    def changes(self) -> Entry:
        oauth = self._oauth.isChecked() and self._options
        return {"url": filled(self._url), "headers": self._headers.value(), "oauth": oauth, "openapi": None}


class ProgramPart(KindPart):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._command = text_field(self.tr("Program"), entry.get("command"))
        self._args = LinesBox(self.tr("Arguments, one a line"), entry.get("args"), "", "", 3)
        self._env = LinesBox(self.tr("Variables, one a line"), entry.get("env"), "=", "NAME=value", 3)
        boxes = row(captioned(self._args.box), captioned(self._env.box), gap=12)
        self.setLayout(column(captioned(self._command), boxes, gap=12))

    def changes(self) -> Entry:
        return {"command": filled(self._command), "args": self._args.value(), "env": self._env.value()}


class SheetsPart(KindPart):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        known = Path(str(entry["sheets"])) if entry.get("sheets") else None
        self._place = PathField(self.tr("File or folder"), "*.xlsx *.xlsm *.csv *.tsv", known)
        shown = self.tr("As the file shows")
        self._decimal = chooser(
            self.tr("Decimals"), [shown, "1234.5", "1234,5"], _place_of(entry.get("decimal"), _MARKS)
        )
        self._dates = chooser(
            self.tr("Dates"), [shown, "31/12/2027", "12/31/2027"], _place_of(entry.get("dates"), _ORDERS)
        )
        hint = self.tr("Each sheet becomes a tool that only reads. It is read again when the file changes.")
        ways = row(captioned(self._decimal), captioned(self._dates), gap=12)
        self.setLayout(column(captioned(self._place, hint), ways, gap=12))

    def changes(self) -> Entry:
        ways = {"decimal": _MARKS[self._decimal.currentIndex()], "dates": _ORDERS[self._dates.currentIndex()]}
        return {"sheets": filled(self._place.field).strip('"'), **ways}


class MailPart(KindPart):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._server = text_field(self.tr("Mail server"), entry.get("smtp"), "mail.example.com:587")
        self._sender = text_field(self.tr("From"), entry.get("from"), "handrail@example.com")
        self._to = text_field(self.tr("May write to"), list_text(entry.get("to"), ", "), "*@example.com")
        self._user = text_field(self.tr("User name"), entry.get("user"))
        self._password = secret_field(self.tr("Password"), entry.get("password"))
        pairs = ((self._server, self._sender), (self._user, self._password))
        first, last = (row(*map(captioned, pair), gap=12) for pair in pairs)
        self.setLayout(
            column(first, captioned(self._to, self.tr("Mail to anyone else is not sent.")), last, gap=12)
        )

    def changes(self) -> Entry:
        filled(self._to)
        sign_in = {"user": self._user.text().strip(), "password": self._password.text()}
        return {
            "smtp": filled(self._server),
            "from": filled(self._sender),
            "to": words_in(self._to),
            **sign_in,
        }


_MARKS, _ORDERS = (None, ".", ","), (None, "dmy", "mdy")


def _place_of(value: Any, options: tuple[str | None, ...]) -> int:
    return options.index(value) if value in options else 0


def text_field(name: str, value: Any, example: str = "") -> Field:
    field = Field(name, str(value or ""))
    field.setPlaceholderText(example)
    return field


def secret_field(name: str, value: Any) -> Field:
    field = text_field(name, value)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


def words_in(field: Field) -> list[str]:
    return re.findall(r"[^\s,，、]+", field.text())


def list_text(items: Any, separator: str) -> str:
    """A disabled entry is not checked, so its values can be of any type."""
    return separator.join(map(str, items)) if isinstance(items, list) else ""
