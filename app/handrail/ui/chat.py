"""The middle pane: the welcome or the transcript, what is going on, and the composer."""

from collections.abc import Callable

from PySide6.QtCore import QDate
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedWidget

from handrail.dialogue import events as ev
from handrail.feedback.formats import Complaint
from handrail.ui.access import announce
from handrail.ui.chat_rows import RowActions
from handrail.ui.chat_source import ChatSource, Phase
from handrail.ui.composer import Composer
from handrail.ui.conversation import Entry
from handrail.ui.feedback import ReportDialog
from handrail.ui.files import attach_message
from handrail.ui.offline import OfflineNotice
from handrail.ui.problems import gist, gist_line
from handrail.ui.setup import ProgressLine
from handrail.ui.transcript import Transcript
from handrail.ui.welcome import Welcome
from handrail.ui.widgets import COLUMN_WIDTH, column, panel
from handrail.ui.wording import policy_mark


class Chat(QFrame):
    def __init__(
        self,
        driver: ChatSource,
        show_run: Callable[[str], None],
        today: Callable[[], QDate],
        internals: bool = True,
    ) -> None:
        super().__init__()
        self._driver = driver
        self._held: str | None = None
        """What the user sent while the model was loading."""
        self._held_files: list[str] = []
        self._today = today
        reporting = (lambda: driver.takes_reports), self._complain
        self.transcript = Transcript(
            RowActions(self.send, show_run, driver.report, today, driver.in_words, internals, *reporting)
        )
        self.welcome = Welcome(self.send)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.transcript)
        self.offline = OfflineNotice()
        self.activity = ProgressLine()
        self.activity.setContentsMargins(6, 0, 6, 0)
        self.composer = Composer()
        self.composer.submitted.connect(self._submit)
        self.composer.attached.connect(self.attach)
        self.composer.stopped.connect(driver.stop)
        editor = self.composer.editor
        editor.textChanged.connect(lambda: driver.anticipate(editor.toPlainText()))
        self._foot = column(self.offline, self.activity, self.composer, gap=6)
        layout = column(gap=0)
        layout.addWidget(self._pages, 1)
        layout.addWidget(panel(self._foot))
        self.setLayout(layout)
        self.setFocusProxy(self.composer)
        driver.phase_changed.connect(self._show_phase)
        driver.status_changed.connect(self._show_status)
        driver.conversation_replaced.connect(self._show_conversation)
        driver.event_applied.connect(self._show_event)
        self._show_conversation()
        self._show_phase()

    def send(self, text: str) -> None:
        if self._driver.phase is Phase.READY:
            self.composer.setFocus()  # before the control that had it goes
            self.transcript.go_to_end()
            self._driver.send(text)

    def attach(self, paths: list[str]) -> None:
        """Once the assistant is free."""
        self._held_files += paths
        self._show_phase()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(24, (self.width() - COLUMN_WIDTH) // 2)
        self._foot.setContentsMargins(side, 4, side, 14)

    def _complain(self, kind: Complaint, entry: Entry) -> None:
        driver = self._driver
        dialog = ReportDialog(kind, entry, self._today(), driver, self)
        dialog.accepted.connect(lambda: driver.notify(self.tr("Thank you. Your feedback is on its way.")))
        dialog.open()

    def _submit(self, text: str) -> None:
        if self._driver.phase is Phase.READY:
            self.composer.editor.clear()
            self.send(text)
        elif self._driver.phase is Phase.LOADING:
            self._held = text
            self._show_phase()

    def _show_phase(self) -> None:
        driver = self._driver
        if driver.phase is Phase.READY and self._held_files:
            paths, self._held_files = self._held_files, []
            return self.send(attach_message(paths))
        if driver.phase is Phase.READY:
            self.composer.editor.forget_pictures()
        if driver.phase is not Phase.LOADING:
            held, self._held = self._held, None
            if held == self.composer.editor.toPlainText().strip() and driver.phase is Phase.READY:
                self._submit(held)
        self.composer.routines = driver.routines
        self.composer.set_working(driver.phase is Phase.WORKING)
        progress, words = driver.progress, ""
        if driver.phase is Phase.WORKING:
            words = self._work_in_hand()
        elif self._held:
            progress, words = None, self.tr("Your message will be sent once the model has loaded…")
        elif driver.phase is Phase.LOADING:
            words = self.tr("Loading the model…")
        self.activity.show_progress(progress, words)
        return self._show_status()

    def _work_in_hand(self) -> str:
        run = self._driver.conversation.active
        step = run.outline_step(run.current) if run and run.current and run.status == "running" else None
        return self.tr("Working: {0}").format(step.name) if step else self.tr("Working…")

    def _show_status(self) -> None:
        driver, status = self._driver, self._driver.status
        self.welcome.greet(status.user if status else "", driver.routines, driver.phase is Phase.LOADING)
        healths = status.connections.items() if status else ()
        self.offline.show_reasons({name: each.reason for name, each in healths if each.state == "offline"})

    def _show_conversation(self) -> None:
        self.transcript.show_conversation(self._driver.conversation)
        self._choose_page()

    def _show_event(self, event: ev.Event, changed: list[Entry]) -> None:
        self.transcript.refresh(changed)
        self.transcript.show_reply_so_far(self._driver.conversation.reply_so_far)
        self._choose_page()
        if self._driver.phase is Phase.WORKING:
            self.activity.show_progress(None, self._work_in_hand())
        match event:
            case ev.Reply() | ev.Question() | ev.Confirmation():
                announce(self, event.text)
            case ev.File():
                announce(self, event.name)
            case ev.PolicyNotice():
                announce(self, f"{policy_mark(event.effect).words}: {event.message}")
            case ev.Error() if short := gist(event.message):
                announce(self, gist_line(short))
            case ev.Error() | ev.Notice():
                announce(self, event.message)

    def _choose_page(self) -> None:
        conversation = self._driver.conversation
        if conversation.is_blank:
            events = (entry.event for entry in conversation.entries)
            self.welcome.show_notices([event.message for event in events if isinstance(event, ev.Notice)])
        self._pages.setCurrentWidget(self.welcome if conversation.is_blank else self.transcript)
