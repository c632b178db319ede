"""A routine drafted from a few lines of prose."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from handrail.dialogue.events import Progress
from handrail.errors import Cancelled, HandrailError
from handrail.ui.admin.choosing import choose
from handrail.ui.admin.editor_work import EditorWork, reach_tools
from handrail.ui.driver import Driver
from handrail.ui.form_dialog import FormDialog, captioned, text_box
from handrail.ui.loan import Loan
from handrail.ui.setup import ProgressLine
from handrail.ui.widgets import STRETCH, Button, row

if TYPE_CHECKING:
    from handrail.authoring.drafting.draft import Draft
    from handrail.executor.interface import Executor


class DraftDialog(FormDialog):
    drafted = Signal(object)

    def __init__(self, driver: Driver, work: EditorWork, parent: QWidget) -> None:
        super().__init__(parent)
        self._driver, self._work, self._loan = driver, work, Loan()
        example = self.tr(
            "Request leave: check the balance. If there is enough, submit the request. Otherwise tell them."
        )
        self.prose, self._progress = text_box(self.tr("What should happen?"), example=example), ProgressLine()
        hint = self.tr("Write the steps in order, in English or Chinese. What is in doubt is marked for you.")
        title = self.tr("Choose a procedure")
        file = Button(
            self.tr("From a Word or text file…"), lambda: choose(self, title, "*.docx *.txt *.md", self.read)
        )
        parts = (captioned(self.prose, hint), row(file, STRETCH), self._progress)
        self.lay_out(self.tr("Draft from a description"), self.tr("Draft"), 480, self._draft, *parts)
        self._progress.hide()
        self.prose.setFocus()
        self.rejected.connect(lambda: self._loan.stop())

    def read(self, path: Path) -> None:
        """Its text can be trimmed before it is drafted."""

        def job() -> str:
            from handrail.authoring.drafting.prose_files import read_prose

            return read_prose(path)

        def done(prose: str | Exception) -> None:
            if isValid(self):
                self.prose.setPlainText(prose) if isinstance(prose, str) else self._end(prose)

        self._driver.chores.submit(job, done, done)

    def _draft(self) -> None:
        prose, checked, known = self.prose.toPlainText(), self._work.checked, self._work.specs()
        task, no_tools = (
            self.tr("Drafting…"),
            self.tr("No tools were found. Check `connections` in pack.yaml."),
        )
        loan = self._loan = Loan()

        def progress(done: int, total: int) -> None:
            loan.raise_if_stopped()
            self._driver.chores.post(
                self._progress.show_progress, Progress(task=task, done=done, total=total), ""
            )

        def job(executor: "Executor") -> "Draft":
            from handrail.authoring.drafting.draft import draft_routine, require_steps

            require_steps(prose)
            offered, notes = ({}, []) if known else reach_tools(checked.connections)
            tools = known or [spec for each in offered.values() for spec in each.values()]
            if not tools:
                raise HandrailError(" ".join([no_tools, *notes]))
            bind = checked.manifest.bind if checked.manifest else {}
            draft = draft_routine(prose, tools, executor, bind=bind, on_progress=progress)
            loan.raise_if_stopped()
            return draft

        self._progress.show_progress(None, task)
        self._progress.show()
        self._driver.lend_model(loan, job, self._end, self._end)

    def _end(self, outcome: "Draft | Exception") -> None:
        self._progress.hide()
        if isinstance(outcome, Cancelled):
            self.settle(self.tr("Stopped.") if self.isVisible() else "")
        elif isinstance(outcome, Exception):
            self.settle(self._driver.explain(outcome))
        else:
            self.settle("")
            self.drafted.emit(outcome)
