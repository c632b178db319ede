"""Adding, editing and pasting connections, and setting a secret."""

from PySide6.QtWidgets import QLineEdit, QWidget

from handrail.errors import HandrailError
from handrail.tools.config_file import Declared, Entry, edited, kind_of, read_pasted
from handrail.tools.plain_secrets import plain_secrets
from handrail.ui.admin.api_part import ApiPart
from handrail.ui.admin.choosing import filled
from handrail.ui.admin.connection_parts import (
    KindPart,
    MailPart,
    ProgramPart,
    ServerPart,
    SheetsPart,
    list_text,
    text_field,
    words_in,
)
from handrail.ui.admin.connection_work import ConnectionWork
from handrail.ui.form_dialog import FormDialog, captioned, check_box, chooser, text_box
from handrail.ui.widgets import STRETCH, Field, Text, column, panel, row

_PASTE_EXAMPLE = '{"mcpServers": {"hr": {"url": "https://hr.example.com/mcp"}}}'
_NO_TOOLS, _ALL_TOOLS, _SOME_TOOLS = range(3)


class ConnectionDialog(FormDialog):
    def __init__(
        self, work: ConnectionWork, old: Declared | None, parent: QWidget, begun: Entry | None = None
    ) -> None:
        """`begun` fills a new one in, as a dropped file does."""
        super().__init__(parent)
        self._work, self._old = work, old
        entry = old.entry if old else begun or {}
        self.name = Field(self.tr("Name"), old.name if old else "")
        self.name.setEnabled(old is None)  # packs know it by its name
        self._parts: dict[str, tuple[str, KindPart]] = {
            "url": (self.tr("An MCP server at a web address"), ServerPart(entry)),
            "command": (self.tr("An MCP program on this computer"), ProgramPart(entry)),
            "openapi": (self.tr("An API with an OpenAPI description"), ApiPart(entry, work)),
            "sheets": (self.tr("Spreadsheets"), SheetsPart(entry)),
            "smtp": (self.tr("Mail"), MailPart(entry)),
        }
        titles, parts = zip(*self._parts.values(), strict=True)
        self._kind = chooser(self.tr("Kind"), list(titles), list(self._parts).index(kind_of(entry) or "url"))
        self._move = check_box(self.tr("Move passwords and tokens to the system keyring"), True)
        self._enabled = check_box(self.tr("Use this connection"), not entry.get("disabled"))
        first = row(gap=12)
        for control, share in ((self.name, 2), (self._kind, 3)):
            first.addWidget(captioned(control), share)
        title = self.tr("Edit the connection") if old else self.tr("Add a connection")
        last = (*self._tools_parts(entry), self._move, self._enabled, STRETCH)
        self.lay_out(title, self.tr("Save"), 720, self._save, first, *parts, *last)
        self._kind.currentIndexChanged.connect(self._show_what_applies)
        self._explore.currentIndexChanged.connect(self._show_what_applies)
        self._show_what_applies()
        (self._kind if old else self.name).setFocus()

    @property
    def _chosen(self) -> str:
        return list(self._parts)[self._kind.currentIndex()]

    def _tools_parts(self, entry: Entry) -> list[QWidget]:
        explore, example = entry.get("explore"), "get_*, list_claims"
        self._read_only = text_field(
            self.tr("Tools that only read"), list_text(entry.get("readOnly"), ", "), example
        )
        options = [self.tr("No tools"), self.tr("All tools that only read"), self.tr("Only these:")]
        chosen = _ALL_TOOLS if explore is True else _SOME_TOOLS if explore else _NO_TOOLS
        self._explore = chooser(self.tr("Open to questions that no routine covers"), options, chosen)
        self._explored = text_field(self.tr("Tools open to exploring"), list_text(explore, ", "), example)
        hint = self.tr("Besides those that the server marks. They run without asking for approval.")
        self._reading = captioned(self._read_only, hint)
        self._exploring = panel(column(captioned(self._explore), self._explored, gap=6))
        return [self._reading, self._exploring]

    def _show_what_applies(self) -> None:
        for kind, (_, part) in self._parts.items():
            part.setVisible(kind == self._chosen)
        self._reading.setVisible(self._chosen not in ("sheets", "smtp"))
        self._exploring.setVisible(self._chosen != "smtp")
        self._move.setVisible(self._chosen != "sheets")
        self._explored.setVisible(self._explore.currentIndex() == _SOME_TOOLS)

    def _save(self) -> None:
        name, changes = filled(self.name), self._parts[self._chosen][1].changes()
        changes |= {
            "readOnly": words_in(self._read_only),
            "explore": (False, True, words_in(self._explored))[self._explore.currentIndex()],
            "disabled": not self._enabled.isChecked(),
        }
        entries = {name: edited(self._old.entry if self._old else {}, changes)}
        self._work.add(entries, self._old is not None, self._move.isChecked(), self.settle)


class PasteDialog(FormDialog):
    def __init__(self, work: ConnectionWork, parent: QWidget) -> None:
        super().__init__(parent)
        self._work = work
        self.names: list[str] = []
        self._text = text_box(self.tr("The mcpServers block"), example=_PASTE_EXAMPLE)
        self._found = Text(look="small")
        self._move = check_box(self.tr("Move passwords and tokens to the system keyring"), True)
        self._replace = check_box(self.tr("Replace the connections of the same name"), False)
        lead = Text(
            self.tr("Paste the block from another app's settings or a server's instructions."), "muted"
        )
        parts = (lead, self._text, self._found, self._move, self._replace)
        self.lay_out(self.tr("Paste connections"), self.tr("Add"), 500, self._save, *parts)
        self._text.textChanged.connect(self._preview)
        self._preview()
        self._text.setFocus()

    def _entries(self) -> dict[str, Entry]:
        return read_pasted(self._text.toPlainText(), self.tr("The pasted text"))

    def _preview(self) -> None:
        try:
            entries = self._entries()
        except HandrailError:
            entries = {}  # it may be half typed; Add says what is wrong
        self.names = list(entries)
        secrets = [label for entry in entries.values() for label in plain_secrets(entry)]
        programs = [entry["command"] for entry in entries.values() if isinstance(entry.get("command"), str)]
        found = (
            (self.tr("Connections: {0}"), self.names),
            (self.tr("Programs that will run on this computer: {0}"), programs),
            (self.tr("Secrets written out: {0}"), secrets),
        )
        self._found.setText("\n".join(line.format(", ".join(items)) for line, items in found if items))
        self._move.setVisible(bool(secrets))
        self._replace.setVisible(bool(entries.keys() & self._work.declared.keys()))

    def _save(self) -> None:
        self._work.add(self._entries(), self._replace.isChecked(), self._move.isChecked(), self.settle)


class SecretDialog(FormDialog):
    def __init__(self, work: ConnectionWork, names: list[str], parent: QWidget) -> None:
        super().__init__(parent)
        self._work = work
        self._name = chooser(self.tr("Secret"), names)
        self._value = Field(self.tr("Value"))
        self._value.setEchoMode(QLineEdit.EchoMode.Password)
        hint = self.tr("It is kept in the system keyring, never in a file.")
        parts = (captioned(self._name), captioned(self._value, hint), STRETCH)
        self.lay_out(self.tr("Set a secret"), self.tr("Save"), 300, self._save, *parts)
        self._value.setFocus()

    def _save(self) -> None:
        if not self._value.text():
            raise HandrailError(self.tr("The secret is empty. Type or paste it."))
        self._work.set_secret(self._name.currentText(), self._value.text(), self.settle)
