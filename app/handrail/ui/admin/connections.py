"""The Connections page: the list with its health, beside the selected connection and its tools."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QSizePolicy

from handrail.tools.config_file import Declared, Entry, kind_of
from handrail.tools.plain_secrets import keyring_names, without_secrets
from handrail.ui.access import announce
from handrail.ui.admin.connection_dialogs import ConnectionDialog, PasteDialog, SecretDialog
from handrail.ui.admin.connection_work import ConnectionWork, Trial
from handrail.ui.admin.tool_browser import ToolBrowser
from handrail.ui.admin.try_dialog import TryDialog
from handrail.ui.driver import Driver
from handrail.ui.form_dialog import FormDialog
from handrail.ui.icons import Icon
from handrail.ui.problems import ProblemText
from handrail.ui.two_line_list import MARK, NOTE, TwoLinePainter
from handrail.ui.widgets import (
    STRETCH,
    Button,
    Callout,
    Line,
    Note,
    Page,
    Text,
    column,
    empty_state,
    panel,
    row,
)
from handrail.ui.wording import Mark, health_mark

_LIST_WIDTH = 176
_KINDS_OF_FILE = {
    **dict.fromkeys((".yaml", ".yml", ".json"), "openapi"),
    **dict.fromkeys((".xlsx", ".xlsm", ".csv", ".tsv"), "sheets"),
}


def entry_for(dropped: Path) -> Entry | None:
    """The beginning of a connection to this file. A pack's own pack.yaml is none."""
    kind = _KINDS_OF_FILE.get(dropped.suffix.lower())
    return {kind: str(dropped)} if kind and dropped.stem.lower() != "pack" else None


class ConnectionsPage(QFrame):
    to_draft = Signal(str, object)
    """A connection's name and its tools."""

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self.work = ConnectionWork(driver, self)
        self._name = ""
        """Of the selected connection."""
        self._announced = ""
        self._add = Button(self.tr("Add…"), lambda: self.add(None), "primary")
        self._paste = Button(self.tr("Paste…"), self._paste_some)
        self._barred = Note("lock", self.tr("Your organisation allows only its own connections."))
        self._problem = ProblemText()
        again = row(Button(self.tr("Read it again"), self.work.reload), STRETCH)
        self._broken = Callout(
            "failed", "bad", self.tr("The connections can't be read"), self._problem, again
        )
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Connections"))
        self.list.setItemDelegate(TwoLinePainter(self.list))
        self.list.setFixedWidth(_LIST_WIDTH)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentTextChanged.connect(self._select)
        self._both, self._empty = panel(row(self.list, self._detail(), gap=16)), self._empty_state()
        title = row(Line(self.tr("Connections"), "title"), STRETCH, self._paste, self._add)
        layout = column(title, self._barred, self._broken, gap=12, margins=(20, 16, 20, 16))
        layout.addWidget(self._both, 1)
        layout.addWidget(self._empty, 1)
        layout.addStretch(0)
        self.setLayout(layout)
        self.work.changed.connect(self._draw)
        self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        self.work.reload()

    def _empty_state(self) -> QFrame:
        hint = self.tr("A connection gives routines the tools of your HR or finance system.")
        return empty_state("plug", self.tr("No connections yet"), hint)

    def _detail(self) -> QFrame:
        def action(name: str, job: Callable[[str], None]) -> Button:
            return Button(name, lambda: job(self._name))

        self._title, self._address = Line(look="heading"), Line(look="small")
        self._state_icon, self._state = Icon("pending", side=16), Line(look="muted")
        self._locked = Note("lock", self.tr("Set by your organisation"))
        self._test = action(self.tr("Test"), self.work.test)
        self._edit = action(self.tr("Edit…"), self._edit_one)
        self._remove = action(self.tr("Remove…"), self._ask_to_remove)
        self._draft = action(
            self.tr("Draft a routine…"), lambda name: self.to_draft.emit(name, self.work.trial(name).tools)
        )
        self._secret = action(self.tr("Set a secret…"), self._set_secret)
        self._sign_in = action(self.tr("Sign in"), self.work.sign_in)
        self._sign_out = action(self.tr("Sign out"), self.work.sign_out)
        self._note, self._reason = Text(look="muted"), ProblemText()
        self._offline = Callout("failed", "bad", self.tr("It can't be used now"), self._reason)
        self._news = Page(column(self._note, self._offline, STRETCH), width=4000, margin=0)
        self.browser = ToolBrowser()
        self.browser.to_try.connect(lambda tool: TryDialog(self.work, tool, self).open())
        self.browser.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        heading = row(self._title, STRETCH, self._state_icon, self._state, gap=5)
        self._credentials = panel(row(self._sign_in, self._sign_out, self._secret, STRETCH))
        buttons = column(row(self._test, self._edit, self._remove, self._draft, STRETCH), self._credentials)
        top = column(heading, self._address, self._locked, gap=3)
        return panel(column(top, buttons, self._news, self.browser, gap=12, margins=(0, 4, 0, 0)))

    def _draw(self) -> None:
        work = self.work
        self._barred.setVisible(work.barred)
        self._problem.setText(work.problem)
        self._broken.setVisible(bool(work.problem))
        for button in (self._add, self._paste):
            button.setEnabled(work.loaded and not (work.barred or work.problem))
        self._both.setVisible(bool(work.declared))
        self._empty.setVisible(work.loaded and not (work.declared or work.problem))
        if work.declared:
            self._draw_list()
            name = self.list.currentItem().text()
            self._draw_detail(work.declared[name], work.trial(name))
            work.test_once(name)

    def _draw_list(self) -> None:
        names = list(self.work.declared)
        self.list.blockSignals(True)
        if names != [self.list.item(at).text() for at in range(self.list.count())]:
            self.list.clear()
            for name in names:
                QListWidgetItem(name, self.list)
        self.list.setCurrentRow(names.index(self._name) if self._name in names else 0)
        self.list.blockSignals(False)
        self._name = self.list.currentItem().text()
        for at, (name, declared) in enumerate(self.work.declared.items()):
            mark = self._mark(self.work.trial(name))
            words = self.tr("{0} · locked").format(mark.words) if declared.locked else mark.words
            self.list.item(at).setData(NOTE, words)
            self.list.item(at).setData(MARK, (mark.icon, mark.tone))

    def _draw_detail(self, declared: Declared, trial: Trial) -> None:
        config, mark = declared.config, self._mark(trial)
        self._title.setText(declared.name)
        shown = without_secrets(declared.entry) if config else {}
        self._address.setText(
            shown.get("url") or " ".join([shown.get(kind_of(shown) or "", ""), *shown.get("args", [])])
        )
        self._draft.setEnabled(bool(trial.tools))
        self._state_icon.change(mark.icon, mark.tone)
        self._state.setText(mark.words)
        self._locked.setVisible(declared.locked)
        self._test.setEnabled(config is not None)
        self._edit.setEnabled(not declared.locked)
        self._remove.setEnabled(not declared.locked)
        signs_in, has_secrets = bool(config and config.oauth), bool(config and keyring_names(declared.entry))
        self._sign_in.setVisible(signs_in)
        self._sign_out.setVisible(signs_in)
        self._secret.setVisible(has_secrets)
        self._credentials.setVisible(signs_in or has_secrets)
        self._note.setText(trial.note)
        self._note.setVisible(bool(trial.note))
        self._reason.setText(trial.reason)
        self._offline.setVisible(bool(trial.reason))
        self._news.setVisible(trial.state != "ready")
        self.browser.setVisible(trial.state == "ready")
        if config and trial.state == "ready":
            self.browser.show_tools(trial.tools, config)
        news = f"{declared.name}: {mark.words}. {trial.note}{trial.reason}"
        if news != self._announced and self.isVisible():
            self._announced = news
            announce(self, news)

    def _mark(self, trial: Trial) -> Mark:
        mark = health_mark(trial.state)
        return mark._replace(words=self.tr("Not tested")) if trial.state == "idle" else mark

    def _select(self, name: str) -> None:
        self._name = name
        self.browser.filter.clear()
        self._draw()

    def _select_when_listed(self, name: str) -> None:
        self._name = name

    def add(self, begun: Entry | None) -> None:
        dialog = ConnectionDialog(self.work, None, self, begun)
        dialog.accepted.connect(lambda: self._select_when_listed(dialog.name.text().strip()))
        dialog.open()

    def _paste_some(self) -> None:
        dialog = PasteDialog(self.work, self)
        dialog.accepted.connect(lambda: self._select_when_listed(next(iter(dialog.names), "")))
        dialog.open()

    def _edit_one(self, name: str) -> None:
        ConnectionDialog(self.work, self.work.declared[name], self).open()

    def _set_secret(self, name: str) -> None:
        dialog = SecretDialog(self.work, keyring_names(self.work.declared[name].entry), self)
        dialog.accepted.connect(lambda: self.work.test(name))
        dialog.open()

    def _ask_to_remove(self, name: str) -> None:
        dialog = FormDialog(self)
        words = Text(
            self.tr("Routines that use its tools will stop working. Its secrets stay in the keyring.")
        )
        title = self.tr("Remove {0}?").format(name)
        dialog.lay_out(
            title, self.tr("Remove"), 160, lambda: self.work.remove(name, dialog.settle), words, STRETCH
        )
        dialog.cancel.setDefault(True)  # Enter never deletes by itself
        dialog.cancel.setFocus()
        dialog.open()
