"""A chat with the pack as it stands in the editor, beside its tracker. No real tool is called."""

from collections.abc import Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from handrail.dialogue import events as ev
from handrail.errors import Cancelled, HandrailError
from handrail.packs.problems import BrokenPack
from handrail.ui.admin.editor_work import EditorWork
from handrail.ui.admin.news import News
from handrail.ui.chat import Chat
from handrail.ui.chat_source import ChatSource, Phase
from handrail.ui.conversation import Conversation
from handrail.ui.driver import Driver
from handrail.ui.loan import Loan
from handrail.ui.tracker import Tracker
from handrail.ui.widgets import Button, Note, column, panel, row

if TYPE_CHECKING:
    from handrail.executor.interface import Executor
    from handrail.routines.tool_spec import ToolSpec
    from handrail.wiring import RoutineCard, Session


class DryRun(ChatSource):
    """Its session lives on the assistant's thread, and has the model for one turn at a time."""

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self._driver, self._loan = driver, Loan()
        self._closing = ExitStack()
        self._session: Session | None = None
        self._index: Path | None = None

    def start(self, files: Mapping[str, bytes], tools: "list[ToolSpec]") -> None:
        self.stop()
        loan = self._loan = Loan()
        self.routines = []
        self._replace(conversation := Conversation())
        self._enter(Phase.LOADING)

        def hear(event: ev.Event) -> None:
            if conversation is self.conversation:
                self._apply(event)

        def job(executor: "Executor") -> "list[RoutineCard]":
            from handrail.authoring.trials.dry_run import dry_run
            from handrail.authoring.trials.sandbox import borrowed, temporary_folder

            self._closing.close()
            self._session = None
            if self._index is None:
                self._index = Path(self._driver.borrowers.enter_context(temporary_folder()), "chroma")
                self._driver.borrowers.callback(self._close)
            emit, settings = partial(self._driver.chores.post, hear), self._driver.settings
            run = dry_run(files, tools, emit, borrowed(executor), settings, index=self._index)
            self._session = self._closing.enter_context(run)
            return self._session.routines(settings.locale.partition("_")[0])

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

    def send(self, text: str) -> None:
        loan = self._loan = Loan()
        ended = HandrailError(self.tr("The assistant was restarted. Choose Start again."))

        def job(_: "Executor") -> None:
            if self._session is None:
                raise ended
            self._session.send(text)

        def finish(error: Exception | None) -> None:
            if loan is self._loan:
                if error:
                    self.report(error)
                self._enter(Phase.READY)

        self._enter(Phase.WORKING)
        self._driver.lend_model(loan, job, finish, finish)

    def stop(self) -> None:
        self._loan.stop()
        if self.phase is Phase.WORKING and (session := self._session):
            session.stop()

    def _close(self) -> None:
        self._session = self._index = None
        self._closing.close()


class DryRunTab(QFrame):
    def __init__(self, driver: Driver, work: EditorWork) -> None:
        super().__init__()
        self._work, self.run = work, DryRun(driver)
        self._tried: dict[str, bytes] | None = None
        self.side, self._news = Tracker(), News()
        self.chat = Chat(self.run, self._show_run, QDate.currentDate)
        note = Note("info", self.tr("Nothing is sent to a real system. The tools' results are made up."))
        bar = row(note, Button(self.tr("Start again"), self._start))
        bar.setStretch(0, 1)
        bar.setAlignment(note, Qt.AlignmentFlag.AlignVCenter)
        left = column(panel(column(bar, self._news, margins=(20, 6, 12, 6)), "title-line"), gap=0)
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

    def _show_run(self, run: str) -> None:
        self.side.show_run(self.run.conversation.runs[run])

    def _show_phase(self) -> None:
        self.chat.setVisible(self.run.phase is not Phase.FAILED)
        self._news.hide()
        if self.run.problem:
            self._news.warn(self.run.problem)
