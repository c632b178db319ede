"""A conversation's record: its state and its events, stored together with what they are about."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_core import to_json

from handrail.dialogue import events
from handrail.dialogue.parts import LARGE_BYTES
from handrail.dialogue.state import ConversationState
from handrail.dialogue.voice import Voice
from handrail.errors import HandrailError
from handrail.memory.variables import preview
from handrail.store.audit import AuditLog
from handrail.store.database import Database, StoreError
from handrail.store.files import Files
from handrail.store.journal import Journal


class ConversationLog:
    def __init__(self, database: Database, locale: str, listener: Callable[[events.Event], None]) -> None:
        self.database, self._locale, self._listener = database, locale, listener
        self.state = ConversationState()
        self._unsaved: list[str] = []
        self._owed: list[Callable[[], None]] = []
        self._in_journal = False

    @property
    def journal(self) -> Journal:
        return Journal(self.database)

    @property
    def audit(self) -> AuditLog:
        return AuditLog(self.database)

    @property
    def files(self) -> Files:
        return Files(self.database.path.parent, self.state.id)

    def shown_file(self, file: dict[str, Any]) -> events.ShownFile:
        return events.ShownFile.model_validate(file | {"path": str(self.files.path(file).absolute())})

    @property
    def voice(self) -> Voice:
        return Voice(self._locale, self.state.language)

    @property
    def has_news(self) -> bool:
        return bool(self._unsaved)

    def switch_to(self, state: ConversationState) -> None:
        self.state, self._unsaved, self._in_journal = state, [], bool(state.title)

    def emit(self, event: events.Event) -> None:
        if not isinstance(event, events.Progress | events.Notice | events.Waiting | events.ReplySoFar):
            self._unsaved.append(events.to_json(_for_the_history(event)))
        self._listener(event)

    def reply(self, text: str) -> None:
        self.emit(events.Reply(text=text))

    @contextmanager
    def saving(self) -> Iterator[None]:
        """One transaction for what the block stores, the conversation's state and its new events."""
        state = self.state
        with self.database.transaction():
            if self._in_journal and not self.journal.holds(state.id):
                raise HandrailError(self.voice("deleted"))
            for store in self._owed:
                store()
            yield
            if state.title:
                unfinished = bool(state.errands or state.inbox)
                text, parts = state.dump()
                self.journal.save(state.id, state.title, unfinished, text, self._unsaved)
                self.journal.keep_parts(state.id, parts)
        self._unsaved, self._owed, self._in_journal = [], [], bool(state.title)

    def save(self) -> None:
        with self.saving():
            pass

    def owe(self, store: Callable[[], None]) -> None:
        """Something that has already happened, to be stored with the next save."""
        self._owed.append(store)

    def record(self) -> None:
        """Saves. If that fails the turn goes on, and the next save tries again."""
        try:
            self.save()
        except StoreError as error:
            self.emit(events.Error(message=str(error)))


def _for_the_history(event: events.Event) -> events.Event:
    """A large argument is kept as its preview, since a confirmation may be repeated many times."""
    if not isinstance(event, events.ToolCall | events.Confirmation):
        return event

    def abridged(call: dict[str, Any]) -> dict[str, Any]:
        return {name: v if len(to_json(v)) < LARGE_BYTES else preview(v) for name, v in call.items()}

    calls = event.arguments
    kept = [abridged(call) for call in calls] if isinstance(calls, list) else abridged(calls)
    return event.model_copy(update={"arguments": kept})
