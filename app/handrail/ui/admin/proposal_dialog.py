"""Reviews a proposal, makes its edits in the open pack, and shows the pack's tests before and after."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QWidget

from handrail.authoring.insights.accepting import MOST_EXAMPLES, applied, edits_for, passing
from handrail.authoring.insights.proposals import Kind, Proposal
from handrail.errors import Cancelled, HandrailError
from handrail.routines.functions import as_text
from handrail.ui.admin.choosing import filled
from handrail.ui.admin.editor_work import EditorWork
from handrail.ui.admin.pack_summary import local, section
from handrail.ui.driver import Driver
from handrail.ui.form_dialog import FormDialog, captioned, chooser, lines_in, text_box
from handrail.ui.loan import Loan
from handrail.ui.widgets import STRETCH, Field, Text, column, panel

if TYPE_CHECKING:
    from handrail.executor.interface import Executor

_Results = dict[tuple[str, str], bool]


def proposal_words(proposal: Proposal, work: EditorWork) -> str:
    translate, routine = QCoreApplication.translate, work.checked.routines.get(proposal.routine)
    if proposal.rivals:
        names = (
            local(each.name)
            for key in (proposal.routine, *proposal.rivals)
            if (each := work.checked.routines.get(key))
        )
        return translate("Proposal", "Say which routine they mean: {0}").format(" / ".join(names))
    words = {
        "example": translate("Proposal", "Add them as ways to ask for “{0}”"),
        "alias": translate("Proposal", "In “{0}”, take “{1}” to mean “{2}”"),
        "handbook": translate("Proposal", "A gap in the handbook: write the answer"),
        "draft": translate("Proposal", "Start a new routine"),
    }[proposal.kind]
    return words.format(local(routine.name) if routine else "", proposal.alias, as_text(proposal.choice))


class ProposalDialog(FormDialog):
    applied = Signal()

    def __init__(self, driver: Driver, work: EditorWork, proposal: Proposal, parent: QWidget) -> None:
        super().__init__(parent)
        self._driver, self._work, self._loan = driver, work, Loan()
        kinds: tuple[Kind, ...] = ("handbook", "draft")
        routines = [proposal.routine, *proposal.rivals] * (proposal.kind == "example") + list(
            work.checked.routines
        )
        others = [Proposal("example", proposal.texts, key) for key in routines]
        self._choices = list(
            dict.fromkeys([proposal, *others, *(Proposal(each, proposal.texts) for each in kinds)])
        )
        self.what = chooser(self.tr("The change"), [proposal_words(each, work) for each in self._choices])
        self.texts = text_box(
            self.tr("Requests"), "\n".join(each[:300] for each in proposal.texts[:MOST_EXAMPLES])
        )
        self.answer, self.name = (
            text_box(self.tr("The answer"), lines=4),
            Field(self.tr("The routine's name")),
        )
        self._extras = {"handbook": captioned(self.answer), "draft": captioned(self.name)}
        hint = self.tr("The first becomes a test. They go to every desk, so take out anything personal.")
        self._form = panel(
            column(captioned(self.what), captioned(self.texts, hint), *self._extras.values(), gap=12)
        )
        self._status, self._outcome = Text(), column(gap=12)
        parts = (self._form, self._status, self._outcome, STRETCH)
        self.lay_out(self.tr("Accept a proposal"), self.tr("Accept"), 600, self._accept, *parts)
        self.what.currentIndexChanged.connect(self._show_kind)
        self._show_kind()
        self.rejected.connect(self._loan.stop)

    def _show_kind(self) -> None:
        for kind, part in self._extras.items():
            part.setVisible(kind == self._choices[self.what.currentIndex()].kind)

    def _accept(self) -> None:
        proposal = self._choices[self.what.currentIndex()]
        answer = self.answer.toPlainText().strip()
        if proposal.rivals:
            self.what.setFocus()
            raise HandrailError(self.tr("More than one routine fits. Choose one under “The change”."))
        if proposal.kind == "handbook" and not answer:
            raise HandrailError(self.tr("Write the answer."))
        name = filled(self.name) if proposal.kind == "draft" else ""
        files = self._work.files()
        edits = edits_for(
            replace(proposal, texts=tuple(lines_in(self.texts)), answer=answer, name=name), files
        )

        def job(executor: "Executor") -> tuple[_Results, _Results]:
            before = passing(applied(files, edits.test), executor, self._loan.raise_if_stopped)
            return before, passing(
                applied(files, edits.test, edits.change), executor, self._loan.raise_if_stopped
            )

        def done(results: tuple[_Results, _Results]) -> None:
            if files != self._work.files():
                return self.settle(self.tr("The pack has changed meanwhile. Accept it again."))
            for file, text in (edits.test | edits.change).items():
                self._work.edit(file, text)
            self.applied.emit()
            return self._compare(*results)

        def failed(error: Exception) -> None:
            self._status.setText("")
            self.settle(
                self.tr("Stopped.") * self.isVisible()
                if isinstance(error, Cancelled)
                else self._driver.explain(error)
            )

        self._status.setText(self.tr("Running the pack's tests, without the change and with it…"))
        self._driver.lend_model(self._loan, job, done, failed)

    def _compare(self, before: _Results, after: _Results) -> None:
        def named(was: bool, now: bool) -> list[str]:
            return [key[1] for key, passes in after.items() if (before.get(key, False), passes) == (was, now)]

        words = self.tr(
            "Before: {0} of {1} tests passed. After: {2} of {3}. The change is in the Editor, not saved."
        )
        self._status.setText(words.format(sum(before.values()), len(before), sum(after.values()), len(after)))
        for title, names in (
            (self.tr("Now failing"), named(True, False)),
            (self.tr("Now passing"), named(False, True)),
            (self.tr("Still failing"), named(False, False)),
        ):
            for part in section(title, names):
                self._outcome.addWidget(part)
        self.stay_open()
        self._form.hide()
        self.confirm.hide()
        self.cancel.setText(self.tr("Close"))
        self.cancel.setAccessibleName(self.tr("Close"))
        self.cancel.setFocus()
