"""A conversation as the window shows it, folded from events. Live turns and history take the same path."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from handrail.dialogue import events as ev
from handrail.ui.runs import Run

_SHOWN = (
    ev.UserMessage,
    ev.RoutineStarted,
    ev.Improvised,
    ev.ToolCall,
    ev.PolicyNotice,
    ev.Question,
    ev.Confirmation,
    ev.Reply,
    ev.File,
    ev.Error,
    ev.Notice,
)
# What a confirmation can still turn from. `sent` waits for its tool; `answered` for what the answer meant.
_UNSETTLED = ("open", "answered", "sent")


@dataclass(eq=False)
class Entry:
    """One row of the chat."""

    event: ev.Event
    run: str | None = None
    step: str | None = None
    state: str = ""
    """Of a question or confirmation: `open`, `answered`, and for the latter what became of it.
    Of a tool call: its status. Of an error: `cause` when it only explains an unknown outcome."""
    title: str = ""
    """Of a tool call: its step's name."""
    result: ev.ToolResult | None = None
    sensitive: Set[str] = frozenset()
    """Its run's fields to mask in exports, which can still grow."""
    request: str = ""
    """The user's words that it goes back to."""
    was_picked: bool = False
    """Its routine ran only once the user had said which they meant."""


class Conversation:
    def __init__(self, events: Iterable[ev.Event] = ()) -> None:
        self.entries: list[Entry] = []
        self.runs: dict[str, Run] = {}
        self.active: Run | None = None
        """The run that the latest event was about."""
        self.reply_so_far = ""
        """A reply that is still being written. It is no entry, so it is never exported."""
        self._turn: list[Entry] = []
        self._request = "", False
        self._requests: dict[str, tuple[str, bool]] = {}
        self._confirmations: dict[str, list[Entry]] = {}
        self._calls: dict[tuple[str, str], Entry] = {}
        for event in events:
            self.apply(event)

    @property
    def is_blank(self) -> bool:
        return all(isinstance(entry.event, ev.Notice) for entry in self.entries)

    def apply(self, event: ev.Event) -> list[Entry]:
        """Returns the earlier entries that changed. A new entry goes on the end of `entries`."""
        if isinstance(event, ev.ReplySoFar):
            self.reply_so_far = event.text
        elif isinstance(event, ev.Reply | ev.Waiting | ev.Error | ev.UserMessage):
            self.reply_so_far = ""
        known_run = isinstance(event, ev.RoutineStarted | ev.Improvised) and event.run in self.runs
        self._track(event)
        if known_run or self._is_repeat(event):
            return []
        changed = [*self._close_prompts(event), *self._settle_confirmation(event), *self._pair_result(event)]
        last = self._turn[-1] if self._turn else None
        if last and isinstance(last.event, ev.Error):
            if isinstance(event, ev.Question) and event.kind == "unknown_outcome":
                last.state = "cause"
                changed.append(last)
            elif isinstance(event, ev.Reply):  # a failed errand's reply starts by repeating the error
                event = event.model_copy(update={"text": event.text.removeprefix(last.event.message).strip()})
                if not (event.text or event.citations or event.chart):
                    return changed
        if isinstance(event, _SHOWN):
            self._add(event)
        return changed

    def _track(self, event: ev.Event) -> None:
        if isinstance(event, ev.RoutineStarted):
            self.active = self.runs.setdefault(event.run, Run(event))
        elif isinstance(event, ev.Improvised) and event.run not in self.runs:
            self.active = self.runs[event.run] = Run(event)
        elif isinstance(event, ev.UserMessage):
            # The app closed in the middle of it, and an improvised run doesn't resume.
            if (last := self.active) and last.improvised and last.status == "running":
                last.apply(ev.ImprovisedFinished(run=last.started.run, outcome="cancelled"))
        elif run := self.runs.get(getattr(event, "run", "")):
            self.active = run
            run.apply(event)
        elif isinstance(event, ev.Question) and not event.routines:
            # A question names no run: it belongs to the newest one that is still open.
            for run in [each for each in self.runs.values() if not each.finished][-1:]:
                self.active = run
                run.apply(event)

    def _is_repeat(self, event: ev.Event) -> bool:
        """Resuming says again what the history already ends with."""
        if isinstance(event, ev.Question | ev.Confirmation):
            return any(entry.event == event and entry.state == "open" for entry in self._turn)
        return isinstance(event, ev.PolicyNotice) and any(entry.event == event for entry in self._turn)

    def _close_prompts(self, event: ev.Event) -> list[Entry]:
        if not isinstance(event, ev.UserMessage | ev.Question | ev.Confirmation):
            return []
        closed = [entry for entry in self._turn if entry.state == "open"]
        for entry in closed:
            entry.state = "answered"
        return closed

    def _settle_confirmation(self, event: ev.Event) -> list[Entry]:
        cards = self._confirmations.get(getattr(event, "run", ""), [])
        cards[:] = [entry for entry in cards if entry.state in _UNSETTLED]
        return [entry for entry in cards if self._settle(entry, event)]

    def _settle(self, entry: Entry, event: ev.Event) -> bool:
        same_step, sent = getattr(event, "step", None) == entry.step, entry.state == "sent"
        match event:
            case ev.ToolCall() if same_step:
                entry.state = "sent"
            case ev.StepChanged(status="done" | "failed" | "unknown") if same_step and sent:
                entry.state = event.status
            case ev.StepChanged(status="declined") | ev.RoutineFinished(outcome="cancelled") if not sent:
                entry.state = "declined"
            case ev.Confirmation() if not same_step and not sent and getattr(entry.event, "part", None):
                return False  # it waits for this one
            case ev.Confirmation() | ev.RoutineFinished():
                entry.state = "unknown" if sent else "replaced"
            case _:
                return False
        return True

    def _pair_result(self, event: ev.Event) -> list[Entry]:
        if not isinstance(event, ev.ToolResult | ev.StepChanged):
            return []
        call = self._calls.get((event.run, event.step))
        if call is None or call.state != "running":
            return []
        if isinstance(event, ev.ToolResult):
            call.result, call.state = event, "done" if event.ok else "failed"
        else:
            call.state = event.status
        return [call]

    def _add(self, event: ev.Event) -> None:
        entry = Entry(event)
        if self.active and not self.active.finished:
            entry.sensitive = self.active.sensitive
        if isinstance(event, ev.UserMessage):
            is_pick = any(getattr(each.event, "routines", None) for each in self._turn)
            self._request = self._request[0] if is_pick else event.text, is_pick
            self._turn = []
        elif self.active and not self.active.finished and getattr(event, "run", None) != "":
            entry.run, entry.step = self.active.started.run, getattr(event, "step", self.active.current)
        entry.request, entry.was_picked = (
            self._requests.setdefault(entry.run, self._request) if entry.run else self._request
        )
        if isinstance(event, ev.Question | ev.Confirmation):
            entry.state = "open"
        if isinstance(event, ev.Confirmation):
            self._confirmations.setdefault(event.run, []).append(entry)
        if isinstance(event, ev.ToolCall):
            step = self.runs[event.run].outline_step(event.step) if event.run in self.runs else None
            entry.state, entry.title = "running", step.name if step else ""
            self._calls[event.run, event.step] = entry
        self._turn.append(entry)
        self.entries.append(entry)
