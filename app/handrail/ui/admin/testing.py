"""Runs the pack's tests on the text as it stands, and shows their results and coverage."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from handrail.dialogue.events import Progress
from handrail.errors import Cancelled, HandrailError
from handrail.packs.problems import BrokenPack
from handrail.ui.access import announce
from handrail.ui.admin.checking import finding_of
from handrail.ui.admin.editor_work import EditorWork
from handrail.ui.admin.pack_summary import local, section
from handrail.ui.driver import Driver
from handrail.ui.loan import Loan
from handrail.ui.problems import problem_callout
from handrail.ui.setup import ProgressLine
from handrail.ui.widgets import STRETCH, Button, Callout, Note, Page, Text, column, discard, panel, row

if TYPE_CHECKING:
    from handrail.authoring.trials.coverage import Coverage
    from handrail.authoring.trials.pack_tests import Verdict
    from handrail.executor.interface import Executor


class TestingTab(QFrame):
    place_chosen = Signal(str, int)

    def __init__(self, driver: Driver, work: EditorWork) -> None:
        super().__init__()
        self._driver, self._work = driver, work
        self._loan: Loan | None = None
        self._tested: dict[str, bytes] = {}
        self._shown: list[QWidget] = []
        self._button, self._progress = Button(self.tr("Run the tests"), self._run_or_stop), ProgressLine()
        self._stale = Note("warning", self.tr("The pack has changed since these results."), "warn")
        self._stale.hide()
        self._results = column(gap=10)
        page = Page(column(self._results, STRETCH), width=4000, margin=0, name=self.tr("Test results"))
        page.setProperty("look", "focusable")
        bar = row(self._button, self._progress, gap=12)
        bar.setStretch(1, 1)
        self.setLayout(column(bar, self._stale, page, gap=10, margins=(20, 10, 20, 10)))
        self._say(self.tr("Each test plays a dialogue from the tests folder. No real system is touched."))
        work.reviewed.connect(lambda: self._stale.setVisible(self._tested not in ({}, work.files())))

    def _run_or_stop(self) -> None:
        if self._loan:
            self._loan.stop()
            return
        while self._shown:
            discard(self._shown.pop())
        self._stale.hide()
        self._tested = self._work.files()
        loan = Loan()
        self._set_loan(loan)
        self._say(self.tr("Testing…"))
        self._driver.lend_model(loan, partial(self._play, loan, self._tested), self._finish, self._fail)

    def _play(
        self, loan: Loan, files: dict[str, bytes], executor: "Executor"
    ) -> "tuple[list[Verdict], Coverage, list[str]]":
        from handrail.authoring.trials.coverage import in_total
        from handrail.authoring.trials.pack_tests import coverage_of, run_tests
        from handrail.authoring.trials.suite import read_suite

        suite, verdicts = read_suite(files), []
        if not suite.cases:
            raise HandrailError(self.tr("The pack has no tests. Make a dry run, and choose Save as test."))
        for verdict in run_tests(suite, suite.cases, executor):
            loan.raise_if_stopped()  # an interrupted dialogue is not a failure
            verdicts.append(verdict)
            self._driver.chores.post(self._show_verdict, verdict, len(verdicts), len(suite.cases))
        started = {each for verdict in verdicts for each in verdict.recording.routines.values()}
        untested = [local(each.name) for key, each in suite.pack.routines.items() if key not in started]
        return verdicts, in_total(coverage_of(suite, verdicts)), untested

    def _show_verdict(self, verdict: "Verdict", done: int, total: int) -> None:
        self._progress.show_progress(Progress(task=self.tr("Testing…"), done=done, total=total), "")
        name = verdict.case.dialogue.name
        if not verdict.failures:
            self._add(Note("done", self.tr("Passed: {0}").format(name), "good"))
            return
        first = finding_of(verdict.failures[0])
        place = self.tr("Go to {0}, line {1}").format(first.file, first.line)
        go = row(Button(place, lambda: self.place_chosen.emit(first.file, first.line)), STRETCH)
        causes = column(*(Text(each.message) for each in verdict.failures), gap=10, margins=(0, 2, 0, 6))
        transcript = Text("\n".join(verdict.recording.transcript()), "small")
        dialogue = column(Text(self.tr("The dialogue"), "strong"), transcript, gap=2, margins=(0, 6, 0, 0))
        self._add(Callout("failed", "bad", self.tr("Failed: {0}").format(name), causes, go, dialogue))

    def _finish(self, outcome: "tuple[list[Verdict], Coverage, list[str]]") -> None:
        verdicts, coverage, untested = outcome
        steps, branches = coverage.steps, coverage.branches
        failed = sum(bool(each.failures) for each in verdicts)
        reached = self.tr("Passing tests reach {0} of {1} steps and {2} of {3} branches.")
        self._add(
            panel(
                column(
                    Text(self.tr("Coverage"), "strong"),
                    Text(reached.format(steps.covered, steps.total, branches.covered, branches.total)),
                    *section(self.tr("Steps not reached"), steps.uncovered),
                    *section(self.tr("Branches not reached"), branches.uncovered),
                    margins=(12, 10, 12, 10),
                ),
                "card",
            )
        )
        self._set_loan(None)
        counts = self.tr("{0} passed, {1} failed").format(len(verdicts) - failed, failed)
        without = self.tr("Not tested at all: {0}").format(", ".join(untested))
        self._say(f"{counts}. {without}" if untested else counts)

    def _fail(self, error: Exception) -> None:
        self._set_loan(None)
        self._say(self.tr("Stopped."))
        if isinstance(error, BrokenPack):
            self._add(
                Callout("failed", "bad", self.tr("The pack has errors. Correct them under Text first."))
            )
        elif not isinstance(error, Cancelled):
            self._add(problem_callout(self._driver.explain(error)))

    def _set_loan(self, loan: Loan | None) -> None:
        self._loan = loan
        verb = self.tr("Stop") if loan else self.tr("Run the tests")
        self._button.setText(verb)
        self._button.setAccessibleName(verb)

    def _say(self, words: str) -> None:
        self._progress.show_progress(None, words)
        announce(self, words)

    def _add(self, widget: QWidget) -> None:
        self._shown.append(widget)
        self._results.addWidget(widget)
