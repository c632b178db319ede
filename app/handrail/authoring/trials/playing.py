"""Plays a suite's dialogues against the real assistant."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.recording import Recording, Turn
from handrail.authoring.trials.sandbox import borrowed, sandboxed, temporary_folder
from handrail.authoring.trials.simulated_user import SimulatedUser, Stuck
from handrail.authoring.trials.stub_tools import Script, StubTools
from handrail.authoring.trials.suite import Case, Suite
from handrail.dialogue import events
from handrail.dialogue.state import ConversationState
from handrail.executor.interface import Executor
from handrail.executor.usage import usage_of
from handrail.text_files import write_whole
from handrail.tools.attachments import plain_file_name
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from handrail.wiring import Session

MAX_TURNS = 60


class Player:
    """Borrows the executor. Dialogues with the same day, locale and user share a session."""

    def __init__(self, suite: Suite, executor: Executor, parts: Sequence[Suite] = ()) -> None:
        """`parts` are the packs to install, when `suite` joins several."""
        self._suite, self._executor, self._parts = suite, executor, parts or [suite]
        self._index = temporary_folder()
        self._closing = ExitStack()
        self._session: Session | None = None
        self._circumstances: object = None
        self._script = Script([], Setting())
        self._results: list[Any] = []
        self._heard: list[events.Event] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._index:
            self._closing.close()

    def play(self, case: Case) -> Recording:
        dialogue = case.dialogue
        session = self._session_for(dialogue)
        self._script = Script(case.stubs, dialogue)
        user = SimulatedUser(dialogue, self._suite.pack)
        recording = Recording(needless=user.needless, stub_faults=self._script.faults)
        self._results = recording.results
        try:
            for message in (dialogue.say, *dialogue.then):
                while asked := self._send(session, message, recording):
                    message = stand_in_file(user.respond(asked), asked, Path(self._index.name))
            if user.interruptions:
                left = user.interruptions[0]
                raise Stuck(f"“{left.say}” was never said, since no `{left.at}` came. Check `interrupt`.")
        except Stuck as stuck:
            recording.stuck = str(stuck)
        recording.inputs = inputs_held(session, self._heard)
        if any(step.status == "unknown" for step in recording.all(events.StepChanged)):
            self._session = None  # its journal would warn the next dialogue of that write
        return recording

    def _send(
        self, session: Session, message: str, recording: Recording
    ) -> events.Question | events.Confirmation | None:
        if len(recording.turns) == MAX_TURNS:
            raise Stuck(f"the dialogue had not ended after {MAX_TURNS} turns. Check `answers`.")
        self._heard.clear()
        before = usage_of(self._executor)
        session.send(message)
        usage = usage_of(self._executor).since(before)
        waiting = [event for event in self._heard if isinstance(event, events.Waiting)][-1]
        recording.turns.append(Turn(message, list(self._heard), waiting.seconds, waiting.model_calls, usage))
        if waiting.for_ == "message":
            return None
        asked = [event for event in self._heard if isinstance(event, events.Question | events.Confirmation)]
        if not asked:
            raise Stuck("the assistant stopped in the middle of the errand. See the transcript.")
        return asked[-1]

    def _session_for(self, setting: Setting) -> Session:
        circumstances = (setting.today, setting.locale, setting.user)
        if self._session and circumstances == self._circumstances:
            self._session.new_conversation()
            return self._session
        self._session, suite = None, self._suite
        self._closing.close()
        tools, index = StubTools(suite.tools, self._respond), Path(self._index.name, "chroma")
        (pack, files), *beside = [(part.pack, part.files) for part in self._parts]
        self._session = self._closing.enter_context(
            sandboxed(
                pack, files, tools, setting, self._heard.append, borrowed(self._executor), index, beside
            )
        )
        self._circumstances = circumstances
        return self._session

    def _respond(self, tool: str, arguments: dict[str, Any]) -> Any:
        try:
            self._results.append(self._script(tool, arguments))
        except (ToolRefused, OutcomeUnknown, NotSent) as error:
            self._results.append({"error": str(error)})
            raise
        return self._results[-1]


def stand_in_file(answer: str, asked: events.Question | events.Confirmation, folder: Path) -> str:
    """A test names a file, and one of that name is made up. Any other answer stays as it is."""
    if not (isinstance(asked, events.Question) and asked.kind == "file" and "." in answer):
        return answer
    file = folder / "files" / plain_file_name(answer)
    write_whole(file, answer.encode())
    return f"/attach {file}"


def inputs_held(session: Session, heard: Sequence[events.Event]) -> dict[str, Any]:
    ends = [each.conversation for each in heard if isinstance(each, events.Waiting)]
    if not (ends and session.journal.holds(ends[-1])):
        return {}
    state = ConversationState.restore(session.journal.state(ends[-1]), session.journal.parts(ends[-1]))
    return state.errands[-1].facts.inputs if state.errands else state.last.inputs if state.last else {}
