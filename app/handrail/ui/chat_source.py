"""What a chat pane shows and talks to: the assistant, or a dry run of a pack."""

from abc import abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Signal

from handrail.dialogue import events as ev
from handrail.errors import Cancelled, HandrailError
from handrail.ui.conversation import Conversation

if TYPE_CHECKING:
    from handrail.feedback.formats import Report
    from handrail.wiring import RoutineCard, Status


class Phase(Enum):
    LOADING = auto()
    NO_MODEL = auto()
    INSTALLING = auto()
    FAILED = auto()
    READY = auto()
    WORKING = auto()


class ChatSource(QObject):
    phase_changed = Signal()
    """Also when `progress` or `problem` changes."""
    status_changed = Signal()
    conversation_replaced = Signal()
    event_applied = Signal(object, object)
    """The event, and the earlier entries that it changed."""

    def __init__(self) -> None:
        super().__init__()
        self.phase = Phase.LOADING
        self.progress: ev.Progress | None = None
        self.problem = ""
        self.status: Status | None = None
        self.routines: list[RoutineCard] = []
        self.conversation = Conversation()

    @abstractmethod
    def send(self, text: str) -> None: ...

    def anticipate(self, draft: str) -> None:
        """What is being typed, for a source that can begin on it."""

    @abstractmethod
    def stop(self) -> None: ...

    @property
    def takes_reports(self) -> bool:
        return False

    def send_report(self, report: "Report", done: Callable[[str], None]) -> None:
        """`done` is told the problem, if there is one."""

    def in_words(self, message: str) -> str:
        """A routine's name in place of the `/id` that started it."""
        return next((card.name for card in self.routines if message == f"/{card.id}"), message)

    def explain(self, error: Exception) -> str:
        if isinstance(error, HandrailError):
            return str(error)
        message = QCoreApplication.translate(
            "Driver", "Something unexpected went wrong ({0}). Try again, and tell IT if it repeats."
        )
        return message.format(f"{type(error).__name__}: {error}")

    def notify(self, message: str) -> None:
        self._apply(ev.Notice(message=message))

    def report(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self._apply(ev.Error(message=self.explain(error)))

    def _apply(self, event: ev.Event) -> None:
        if isinstance(event, ev.Progress):
            self.progress = event
            self.phase_changed.emit()
        else:
            self.event_applied.emit(event, self.conversation.apply(event))

    def _replace(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.conversation_replaced.emit()

    def _fail(self, phase: Phase, error: Exception) -> None:
        self._enter(phase, "" if isinstance(error, Cancelled) else self.explain(error))

    def _enter(self, phase: Phase, problem: str = "") -> None:
        self.phase, self.problem, self.progress = phase, problem, None
        self.phase_changed.emit()
