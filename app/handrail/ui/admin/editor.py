"""The Editor page: write a pack, try it, test it and install it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QHideEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QFrame, QMenu

from handrail.routines.tool_spec import ToolSpec
from handrail.ui.admin.choosing import FOLDER, choose
from handrail.ui.admin.draft_dialog import DraftDialog
from handrail.ui.admin.dry_run import DryRunTab
from handrail.ui.admin.editor_work import EditorWork
from handrail.ui.admin.forms.steps_tab import StepsTab
from handrail.ui.admin.import_dialog import ImportDialog
from handrail.ui.admin.news import News
from handrail.ui.admin.publishing import BuildDialog, NewPackDialog
from handrail.ui.admin.testing import TestingTab
from handrail.ui.admin.text_tab import TextTab
from handrail.ui.admin.working_copy import last_folder
from handrail.ui.driver import Driver
from handrail.ui.tracker import WIDTH
from handrail.ui.widgets import (
    STRETCH,
    Button,
    Callout,
    IconButton,
    Line,
    Note,
    Tabs,
    Text,
    column,
    empty_state,
    panel,
    row,
)

_NARROW_BELOW, _NARROW_SIDE = 900, 250
_FORM_SIDES = {True: 290, False: 380}


class EditorPage(QFrame):
    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self._driver, self.work, self.news = driver, EditorWork(driver, self), News()
        self._waiting: list[Mapping[str, Any]] = []
        """Drafts that have no pack to go in yet."""
        self._to_draft: Path | None = None
        """A new pack's folder, until the first routine is drafted in it."""
        self._drafter = Button(self.tr("Draft from a description…"), self._draft)
        self.steps = StepsTab(self.work, driver.settings.locale, self._drafter)
        self.text = TextTab(driver, self.work)
        self.dry_run, self.testing = DryRunTab(driver, self.work), TestingTab(driver, self.work)
        self.tabs = Tabs(self.tr("Editor views"))
        self.tabs.setProperty("look", "inset")
        self.tabs.addTab(self.steps, self.tr("Steps"))
        self.tabs.addTab(self.text, self.tr("Text"))
        self.tabs.addTab(self.dry_run, self.tr("Dry run"))
        self.tabs.addTab(self.testing, self.tr("Tests"))
        self._homeless = Note(
            "info", self.tr("Make or open a pack, and your draft routine will be put in it.")
        )
        self._homeless.hide()
        self._empty = self._empty_state()
        top = column(
            self._title_line(), self._homeless, self.news, self._conflict_note(), margins=(20, 16, 20, 4)
        )
        layout = column(top, gap=0)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self._empty, 1)
        self.setLayout(layout)
        for keys, action in (("Ctrl+S", self._save), ("Ctrl+O", self._choose), ("Ctrl+N", self._new)):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.steps.file_shown.connect(self.text.show_file)
        self.tabs.currentChanged.connect(lambda: self.steps.show_file(self.text.name))
        self.work.routine_added.connect(lambda: self.tabs.setCurrentWidget(self.steps))
        self.testing.place_chosen.connect(self._reveal)
        self.work.opened.connect(self._opened)
        self.work.changed.connect(self._changed)
        self.work.reviewed.connect(self._place_drafts)
        self.work.failed.connect(self.news.warn)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._keep_at_exit)
        self._draw()
        if (folder := last_folder()) and folder.exists():
            self.work.open(folder)

    def take_draft(self, routine: Mapping[str, Any]) -> None:
        self._waiting.append(routine)
        self._homeless.setVisible(self.work.copy is None)
        if self.work.checked.manifest:
            self._place_drafts()

    def draft_for(self, connection: str, tools: Sequence[ToolSpec]) -> None:
        """In the open pack if that uses the connection, and else in a new one."""
        from handrail.questions.persons import own_id_parameters

        if self.work.copy and connection in self.work.checked.connections:
            return self._draft()
        bind = {name: template for tool in tools for name, template in own_id_parameters(tool).items()}
        dialog = NewPackDialog(self._driver, self, connection, bind)
        dialog.made.connect(self._open_to_draft)
        return dialog.open()

    def _open_to_draft(self, folder: Path) -> None:
        self._to_draft = folder.resolve()
        self.work.open(folder)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.work.wake()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.work.rest()

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < _NARROW_BELOW
        self._drafter.setText(self.tr("Draft…") if narrow else self._drafter.accessibleName())
        for side in (self.text.side, self.dry_run.side):
            side.setFixedWidth(_NARROW_SIDE if narrow else WIDTH)
        self.steps.side.setFixedWidth(_FORM_SIDES[narrow])

    def _keep_at_exit(self) -> None:
        if self.isVisible():  # a hidden page has done so, and a newer one may have taken over
            self.work.keep()

    def _empty_state(self) -> QFrame:
        hint = self.tr(
            "A pack is a folder of routines, policies and tests. Start one, or open one to change it."
        )
        new = Button(self.tr("New pack…"), self._new, "primary")
        buttons = row(
            STRETCH, Button(self.tr("Open a pack…"), self._choose), new, STRETCH, margins=(0, 8, 0, 0)
        )
        return empty_state("edit", self.tr("No pack is open"), hint, buttons)

    def _title_line(self) -> QFrame:
        self._title, self._state = Line(look="title"), Line(look="small")
        menu = QMenu(self)
        menu.addAction(self.tr("New pack…"), self._new)
        menu.addAction(self.tr("Open a pack…"), self._choose)
        other = IconButton("folder", self.tr("Another pack"), lambda: None)
        other.setMenu(menu)
        build = Button(self.tr("Sign and build…"), lambda: self.work.save(self._build))
        install = Button(self.tr("Install…"), lambda: self.work.save(self._install), "primary")
        self._actions = panel(row(self._state, other, Button(self.tr("Save"), self._save), build, install))
        return panel(row(self._title, STRETCH, self._actions))

    def _conflict_note(self) -> Callout:
        def settle(mine: bool) -> None:
            if copy := self.work.copy:
                if mine:
                    copy.keep_mine()
                copy.drop(copy.conflicts())
                self.work.touch()

        self._clashing = Text()
        mine = Button(self.tr("Keep my version"), lambda: settle(True))
        theirs = Button(self.tr("Use the one on disk"), lambda: settle(False))
        heading = self.tr("Changed on disk while you were editing. Choose a version before you save.")
        self._conflict = Callout("warning", "warn", heading, self._clashing, row(mine, theirs, STRETCH))
        return self._conflict

    def _draw(self) -> None:
        copy = self.work.copy
        self._empty.setVisible(copy is None)
        self.tabs.setVisible(copy is not None)
        self._actions.setVisible(copy is not None)
        self._title.setText(copy.folder.name if copy else self.tr("Editor"))
        self._state.setText(self.tr("Not saved") if copy and copy.edits else self.tr("Saved"))
        conflicts = copy.conflicts() if copy else []
        self._clashing.setText(", ".join(conflicts))
        self._conflict.setVisible(bool(conflicts))

    def _changed(self) -> None:
        self.news.hide()
        self._draw()

    def _opened(self) -> None:
        self._changed()
        self._homeless.hide()
        self.steps.show_file(self.text.name)
        if self.work.copy and self.work.copy.edits:
            self.news.tell(self.tr("Your unsaved changes were kept."))

    def _place_drafts(self) -> None:
        from handrail.authoring.yaml_writing import routine_yaml

        if self.work.copy and self.work.copy.folder == self._to_draft and self.work.checked.connections:
            self._to_draft = None
            self._draft()
        while self._waiting:
            routine = self._waiting.pop(0)
            self.work.add_routine(routine["id"], routine_yaml(routine))

    def _reveal(self, name: str, line: int) -> None:
        self.tabs.setCurrentWidget(self.text)
        self.text.reveal(name, line)

    def _choose(self) -> None:
        choose(self, self.tr("Choose a pack"), FOLDER, self.work.open)

    def _new(self) -> None:
        dialog = NewPackDialog(self._driver, self)
        dialog.made.connect(self.work.open)
        dialog.open()

    def _save(self) -> None:
        self.work.save(lambda folder: self.news.tell(self.tr("Saved in {0}.").format(folder)))

    def _draft(self) -> None:
        dialog = DraftDialog(self._driver, self.work, self)
        dialog.drafted.connect(lambda draft: self.work.add_routine(draft.routine_id, draft.yaml))
        dialog.open()

    def _install(self, folder: Path) -> None:
        dialog = ImportDialog(self._driver, folder, self)
        dialog.accepted.connect(
            lambda: self.news.tell(self.tr("Installed. You can use it in the main window."))
        )
        dialog.open()

    def _build(self, folder: Path) -> None:
        dialog = BuildDialog(self._driver, self, folder)
        dialog.made.connect(lambda path: self.news.tell(self.tr("Built {0}.").format(path)))
        dialog.open()
