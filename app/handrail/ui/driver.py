"""Drives the assistant from the window. Whatever can block runs on a worker, so the window never does."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QTimer, Signal

from handrail.dialogue import events as ev
from handrail.errors import HandrailError
from handrail.settings import Settings
from handrail.ui.chat_source import ChatSource, Phase
from handrail.ui.conversation import Conversation
from handrail.ui.loan import Loan
from handrail.ui.worker import Worker

if TYPE_CHECKING:
    from handrail.assistant.home import Look
    from handrail.executor.interface import Executor
    from handrail.feedback.formats import Report
    from handrail.models.progress import Progress
    from handrail.models.pull import Recommendation
    from handrail.store.journal import Journal
    from handrail.wiring import RoutineCard, Session, Status

T = TypeVar("T")
OpenSession = Callable[[Callable[[ev.Event], None]], "Session"]
Installer = Callable[["Progress", threading.Event], list[str]]

_STATUS_MILLISECONDS = 1500
_PROGRESS_SECONDS = 0.05
_RUNNING = (Phase.READY, Phase.WORKING)


class Driver(ChatSource):
    session_opened = Signal()
    """This process now owns the home, and `settings` is fresh."""
    packs_changed = Signal()

    def __init__(self, open_session: OpenSession, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.offer: Recommendation | None = None
        self.borrowers = ExitStack()
        """What holds on to the model between loans. It is closed with the session, on its thread."""
        self._loan: Loan | None = None
        self.conversation_id: str | None = None
        self._open_session = open_session
        self._session: Session | None = None
        self._session_lock = threading.Lock()  # keeps a session from closing under the reader
        self._cancel, self._looking = threading.Event(), threading.Event()
        self._reported = (0.0, "")
        self._unfinished_jobs = self._unfinished_starts = 0
        self._worker, self._reader = Worker(self), Worker(self)
        self.chores = Worker(self)
        """For slow work that needs no session, such as the Admin window's."""
        self._status_timer = QTimer(self, interval=_STATUS_MILLISECONDS)
        self._status_timer.timeout.connect(self._refresh_status)

    def start(self) -> None:
        """Also starts again, to take up changed settings. The conversation carries on."""
        self.stop()
        self.status = None
        self._enter(Phase.LOADING)
        resume = None if self.conversation.is_blank else self.conversation_id
        if resume is None:
            self._replace(Conversation())
        self._unfinished_starts += 1
        self._worker.submit(partial(self._start, resume), self._started, self._started)

    def send(self, text: str) -> None:
        self._work(lambda session: session.send(text))

    def anticipate(self, draft: str) -> None:
        if session := self._session:
            session.anticipate(draft)

    def look_around(self, done: Callable[["Look"], object], put_off: Callable[[], object]) -> None:
        """Whatever the user does comes first, and puts it off."""
        looking = self._looking = threading.Event()
        with_cards = self.conversation.is_blank

        def job() -> "Look | None":
            return self._session.look_around(looking, with_cards=with_cards) if self._session else None

        self._worker.submit(job, lambda look: look and done(look), lambda _: looking.is_set() and put_off())

    def stop(self) -> None:
        self._cancel.set()
        self._looking.set()
        if loan := self._loan:
            loan.stop()
        if session := self._session:
            session.stop()

    def new_conversation(self) -> None:
        self._work(self._begin_anew)

    def open_conversation(self, conversation: str) -> None:
        def job(session: "Session") -> None:
            try:
                history = Conversation(map(ev.from_json, session.journal.events(conversation)))
                self._worker.post(self._replace, history)
                session.resume(conversation)
            except Exception:
                self._begin_anew(session)  # or the next message would go to a chat that isn't on screen
                raise

        self._work(job)

    def delete_conversation(self, conversation: str) -> None:
        def job(session: "Session") -> None:
            if conversation == self.conversation_id:
                self._worker.post(self._replace, Conversation())
            session.delete(conversation)

        self._work(job)

    def with_journal(self, job: Callable[["Journal"], T], done: Callable[[T], object]) -> None:
        """Runs beside a turn in progress. Does nothing while there is no session."""
        self._read(lambda session: job(session.journal), done)

    @property
    def takes_reports(self) -> bool:
        return bool(self.settings.reports_folder)

    def send_report(self, report: "Report", done: Callable[[str], None]) -> None:
        not_ready = HandrailError(self.tr("Handrail is still starting. Try again in a moment."))

        def job() -> None:
            with self._session_lock:
                if not (self._session and self._session.desk):
                    raise not_ready
                self._session.desk.send(report)

        self._reader.submit(job, lambda _: done(""), lambda error: done(self.explain(error)))

    def download_model(self) -> None:
        from handrail.ui.installing import download

        self._install(partial(download, self.settings))

    def add_models(self, folder: Path) -> None:
        from handrail.ui.installing import add_folder

        self._install(partial(add_folder, folder))

    def take_up_packs(self) -> None:
        """After a change to the shelf: the welcome and `/` follow at once."""

        def job() -> None:
            if session := self._session:
                session.refresh()
                self._worker.post(self._list_routines, _routines_of(session))

        def failed(error: Exception) -> None:
            if self.phase in _RUNNING:  # otherwise the window already shows why
                self.report(error)

        self.packs_changed.emit()
        if self.phase in (Phase.LOADING, *_RUNNING):
            self._worker.submit(job, lambda _: None, failed)

    def lend_model(
        self,
        loan: Loan,
        job: Callable[["Executor"], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        """Queued behind loading, or a turn in progress."""
        missing = HandrailError(self.tr("This needs the model. Set it up in the main window first."))

        def lent() -> T:
            if self._session is None:
                raise missing
            self._loan = loan
            return loan.run(self._session, job)

        if self.phase in (Phase.LOADING, *_RUNNING):
            self._worker.submit(lent, done, failed)
        else:
            failed(missing)

    def close(self) -> None:
        self.stop()
        self._status_timer.stop()
        self._reader.retire()
        self.chores.retire()
        self._worker.retire(self._close_session)

    # On the worker's thread.

    def _start(self, resume: str | None) -> "list[RoutineCard] | Recommendation":
        from handrail.models.library import NoModel

        self._close_session()
        session = self._session = self._open_session(self._emit)
        self._worker.post(self._opened, session.settings)
        known = any(summary.id == resume for summary in session.journal.conversations())
        try:
            session.start(resume if known else None)
        except NoModel:
            from handrail.ui.installing import offer_for

            return offer_for(session.settings)
        return _routines_of(session)

    def _begin_anew(self, session: "Session") -> None:
        self._worker.post(self._replace, Conversation())
        session.new_conversation()

    def _close_session(self) -> None:
        self.borrowers.close()
        with self._session_lock:
            session, self._session = self._session, None
        if session:
            session.close()

    def _emit(self, event: ev.Event) -> None:
        if isinstance(event, ev.Waiting):
            self.conversation_id = event.conversation  # at once: the next job may ask
        if isinstance(event, ev.Progress):
            now, (then, task) = time.monotonic(), self._reported
            if event.task == task and now - then < _PROGRESS_SECONDS:
                return
            self._reported = (now, event.task)
        self._worker.post(self._apply, event)

    # On the window's thread.

    def _opened(self, settings: Settings) -> None:
        self.settings = settings
        self.session_opened.emit()
        self._status_timer.start()

    def _started(self, outcome: "list[RoutineCard] | Recommendation | Exception") -> None:
        self._unfinished_starts -= 1
        if self._unfinished_starts:
            return  # the settings changed meanwhile
        if isinstance(outcome, Exception):
            self._fail(Phase.FAILED, outcome)
        elif isinstance(outcome, list):
            self.routines = outcome
            self._enter(Phase.READY)
        else:
            self.offer = outcome
            self._enter(Phase.NO_MODEL)

    def _work(self, job: Callable[["Session"], None]) -> None:
        """Queued behind a turn in progress."""
        if self.phase not in _RUNNING or self._session is None:
            return
        self._unfinished_jobs += 1
        self._looking.set()
        self._enter(Phase.WORKING)

        def finish(error: Exception | None) -> None:
            self._unfinished_jobs -= 1
            if error:
                self.report(error)
            if self.phase is Phase.WORKING and not self._unfinished_jobs:
                self._enter(Phase.READY)

        def work(session: "Session") -> None:
            job(session)
            self._worker.post(self._list_routines, _routines_of(session))  # a turn takes up new packs

        self._worker.submit(partial(work, self._session), finish, finish)

    def _list_routines(self, routines: "list[RoutineCard]") -> None:
        if routines != self.routines:
            self.routines = routines
            self.phase_changed.emit()
            self._refresh_status()

    def _install(self, installer: Installer) -> None:
        def progress(task: str, done: int, total: int) -> None:
            self._emit(ev.Progress(task=task, done=done, total=total))

        def installed(notices: list[str]) -> None:
            self.start()
            for notice in notices:
                self.notify(notice)

        self._cancel = threading.Event()
        self._enter(Phase.INSTALLING)
        self._worker.submit(
            partial(installer, progress, self._cancel), installed, partial(self._fail, Phase.NO_MODEL)
        )

    def _read(self, job: Callable[["Session"], T], done: Callable[[T], object]) -> None:
        def guarded() -> None:
            with self._session_lock:
                if self._session:
                    self._reader.post(done, job(self._session))

        self._reader.submit(guarded, lambda _: None, self.report)

    def _refresh_status(self) -> None:
        def keep(status: "Status") -> None:
            if status != self.status and self.phase in _RUNNING:
                self.status = status
                self.status_changed.emit()

        if self.phase in _RUNNING:
            self._read(lambda session: session.status(), keep)

    def _enter(self, phase: Phase, problem: str = "") -> None:
        super()._enter(phase, problem)
        self._refresh_status()


def _routines_of(session: "Session") -> "list[RoutineCard]":
    return session.routines(session.settings.locale.partition("_")[0])
