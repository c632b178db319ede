"""A chat with the pack as it stands in the editor, beside its tracker. No real tool is called."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMenu

from handrail.dialogue import events as ev
from handrail.errors import Cancelled, HandrailError
from handrail.packs.problems import BrokenPack
from handrail.ui.admin.editor_work import EditorWork
from handrail.ui.admin.news import News
from handrail.ui.admin.results_dialog import ResultsDialog
from handrail.ui.chat import Chat
from handrail.ui.chat_source import ChatSource, Phase
from handrail.ui.conversation import Conversation
from handrail.ui.driver import Driver
from handrail.ui.loan import Loan
from handrail.ui.tracker import Tracker
from handrail.ui.widgets import STRETCH, Button, Note, column, panel, row

if TYPE_CHECKING:
    from handrail.authoring.trials.rehearsal import Rehearsal
    from handrail.authoring.trials.steering import Answered
    from handrail.executor.interface import Executor
    from handrail.routines.tool_spec import ToolSpec
    from handrail.wiring import RoutineCard


class DryRun(ChatSource):
    """Its session lives on the assistant's thread, and has the model for one turn at a time."""

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self._driver, self._loan = driver, Loan()
        self._closing = ExitStack()
        self._rehearsal: Rehearsal | None = None
        self._index: Path | None = None
        self._shown = Conversation()
        """The one that the assistant's thread is filling."""

    def start(self, files: Mapping[str, bytes], tools: "list[ToolSpec]") -> None:
        self.stop()
        loan = self._loan = Loan()
        self.routines = []
        self._replace(conversation := Conversation())
        self._enter(Phase.LOADING)

        def job(executor: "Executor") -> "list[RoutineCard]":
            from handrail.authoring.trials.dry_run import dry_run
            from handrail.authoring.trials.sandbox import borrowed, temporary_folder

            self._closing.close()
            self._rehearsal, self._shown = None, conversation
            if self._index is None:
                self._index = Path(self._driver.borrowers.enter_context(temporary_folder()), "chroma")
                self._driver.borrowers.callback(self._close)
            settings = self._driver.settings
            run = dry_run(files, tools, self._emit, borrowed(executor), settings, index=self._index)
            self._rehearsal = self._closing.enter_context(run)
            return self._rehearsal.session.routines(settings.locale.partition("_")[0])

        def started(outcome: "list[RoutineCard] | Exception") -> None:
            if loan is not self._loan:
                return
            if isinstance(outcome, BrokenPack):
                self._enter(Phase.FAILED, self.tr("The pack has errors. Correct them under Text first."))
            elif isinstance(outcome, Exception):
                self._enter(
                    Phase.FAILED,
                    self.tr("Stopped.") if isinstance(outcome, Cancelled) else self.explain(outcome),
                )
            else:
                self.routines = outcome
                self._enter(Phase.READY)

        self._driver.lend_model(loan, job, started, started)

    @property
    def rehearsal(self) -> "Rehearsal | None":
        """While it is at rest."""
        return self._rehearsal if self.phase is Phase.READY else None

    def send(self, text: str) -> None:
        self._work(lambda rehearsal: rehearsal.send(text))

    def take(self, routine: str, path: str) -> None:
        missed = self.tr(
            "No made-up values were found that lead there. Ask for it yourself, and change the results."
        )

        def play(rehearsal: "Rehearsal") -> None:
            if not (rehearsal.take(routine, path) and rehearsal.has_taken(path)):
                self._emit(ev.Notice(message=missed))

        self._work(play, afresh=True)

    def play_again(self, calls: "list[Answered]") -> None:
        self._work(lambda rehearsal: rehearsal.play_again(calls), afresh=True)

    def _emit(self, event: ev.Event) -> None:
        def hear(conversation: Conversation) -> None:
            if conversation is self.conversation:
                self._apply(event)

        self._driver.chores.post(hear, self._shown)

    def _work(self, work: "Callable[[Rehearsal], object]", *, afresh: bool = False) -> None:
        if afresh:
            self._replace(Conversation())
        loan, conversation = Loan(), self.conversation
        self._loan = loan
        ended = HandrailError(self.tr("The assistant was restarted. Choose Start again."))

        def job(_: "Executor") -> None:
            if self._rehearsal is None:
                raise ended
            self._shown = conversation
            work(self._rehearsal)

        def finish(error: Exception | None) -> None:
            if loan is self._loan:
                if error:
                    self.report(error)
                self._enter(Phase.READY)

        self._enter(Phase.WORKING)
        self._driver.lend_model(loan, job, finish, finish)

    def stop(self) -> None:
        self._loan.stop()
        if self.phase is Phase.WORKING and (rehearsal := self._rehearsal):
            rehearsal.session.stop()

    def _close(self) -> None:
        self._rehearsal = self._index = None
        self._closing.close()


class DryRunTab(QFrame):
    def __init__(self, driver: Driver, work: EditorWork) -> None:
        super().__init__()
        self._work, self.run = work, DryRun(driver)
        self._tried: dict[str, bytes] | None = None
        self.side, self._news = Tracker(), News()
        self.chat = Chat(self.run, self._show_run, QDate.currentDate)
        note = Note("info", self.tr("Nothing is sent to a real system. The tools' results are made up."))
        self._locale = driver.settings.locale
        self._paths = Button(self.tr("Take a path"), lambda: None)
        self._paths.setMenu(menu := QMenu(self._paths))
        menu.aboutToShow.connect(self._list_paths)
        self._results = Button(self.tr("Change results…"), self._change_results)
        self._keep = Button(self.tr("Save as test"), self._save_as_test)
        again = Button(self.tr("Start again"), self._start, "quiet")
        bar = row(self._paths, self._results, self._keep, STRETCH, again, gap=4)
        left = column(panel(column(bar, note, self._news, margins=(20, 6, 12, 6)), "title-line"), gap=0)
        left.addWidget(self.chat, 1)
        left.addStretch(0)
        self.setLayout(row(panel(left), self.side, gap=0))
        self._redraw = QTimer(self, singleShot=True, interval=30)  # once for a burst of events
        self._redraw.timeout.connect(lambda: self.side.follow(self.run.conversation))
        self.side.step_selected.connect(self.chat.transcript.reveal)
        self.run.event_applied.connect(lambda: self._redraw.start())
        self.run.conversation_replaced.connect(self._redraw.start)
        self.run.phase_changed.connect(self._show_phase)
        work.opened.connect(self._catch_up)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        if self.isVisible() and (self._tried != self._work.files() or self.run.phase is Phase.FAILED):
            self._start()

    def _start(self) -> None:
        self._tried = self._work.files()
        self.run.start(self._tried, self._work.specs())

    def _list_paths(self) -> None:
        from handrail.authoring.trials.steering import paths_through
        from handrail.dialogue.voice import Voice

        menu, voice = self._paths.menu(), Voice(self._locale)
        menu.clear()
        routines = self.run.rehearsal.pack.routines if self.run.rehearsal else {}
        paths = {key: found for key, each in routines.items() if (found := paths_through(each, voice))}
        for key, found in paths.items():
            inner = (
                menu.addMenu(voice.text(routines[key].name).replace("&", "&&")) if len(paths) > 1 else menu
            )
            for path, title in found.items():
                inner.addAction(title.replace("&", "&&"), partial(self.run.take, key, path))
        if not paths:
            menu.addAction(self.tr("No routine has a branch")).setEnabled(False)

    def _change_results(self) -> None:
        if rehearsal := self.run.rehearsal:
            ResultsDialog(rehearsal.calls, self.run.play_again, self).open()

    def _save_as_test(self) -> None:
        if (rehearsal := self.run.rehearsal) is None:
            return
        try:
            name, texts = rehearsal.saved_as_test(self._work.files())
        except HandrailError as error:
            self._news.warn(str(error))
            return
        for file, text in texts.items():
            self._work.edit(file, text)
        self._keep.setEnabled(False)
        self._news.tell(self.tr("Added the test “{0}”.").format(name))

    def _show_run(self, run: str) -> None:
        self.side.show_run(self.run.conversation.runs[run])

    def _show_phase(self) -> None:
        self.chat.setVisible(self.run.phase is not Phase.FAILED)
        self._news.hide()
        rehearsal = self.run.rehearsal
        self._paths.setEnabled(rehearsal is not None)
        self._results.setEnabled(bool(rehearsal and rehearsal.calls))
        self._keep.setEnabled(bool(rehearsal and rehearsal.has_ended))
        if self.run.problem:
            self._news.warn(self.run.problem)
