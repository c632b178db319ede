"""What happened in a dialogue, turn by turn."""

import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

from handrail.authoring.trials.branches import way_id
from handrail.authoring.trials.simulated_user import subject
from handrail.dialogue import events
from handrail.executor.usage import Usage

E = TypeVar("E")


@dataclass(frozen=True)
class Turn:
    message: str
    heard: list[events.Event]
    seconds: float
    model_calls: int
    usage: Usage = field(default_factory=Usage)

    @property
    def questions(self) -> list[str]:
        return [subject(event) for event in self.heard if isinstance(event, events.Question)]


@dataclass
class Recording:
    turns: list[Turn] = field(default_factory=list)
    needless: list[str] = field(default_factory=list)
    """Questions about what had already been said."""
    stub_faults: list[str] = field(default_factory=list)
    results: list[Any] = field(default_factory=list)
    """What the stubs answered, call by call; `{"error": …}` for a failure."""
    inputs: dict[str, Any] = field(default_factory=dict)
    """Those that the last errand held in the end."""
    stuck: str = ""
    """Why the dialogue could not be played to its end."""

    def all(self, kind: type[E]) -> list[E]:
        return [event for turn in self.turns for event in turn.heard if isinstance(event, kind)]

    @property
    def routines(self) -> dict[str, str]:
        """The routine of each run, in the order of their starts."""
        return {event.run: event.routine for event in self.all(events.RoutineStarted)}

    def branches(self) -> list[tuple[str, str]]:
        """Routine and way, for the forks as they stood in the end: a correction can undo one."""
        taken: dict[tuple[str, str], int | None] = {}
        for event in (event for turn in self.turns for event in turn.heard):
            if isinstance(event, events.BranchTaken):
                taken[event.run, event.step] = event.index
            elif isinstance(event, events.StepsReset):
                for step in event.steps:
                    taken.pop((event.run, step), None)
        routines = self.routines
        return [(routines[run], way_id(step, i)) for (run, step), i in taken.items() if run in routines]

    def transcript(self) -> list[str]:
        return [
            line
            for turn in self.turns
            for line in (f"> {turn.message}", *filter(None, map(_describe, turn.heard)))
        ]


def shown_call(tool: str, arguments: Any) -> str:
    return tool if arguments is None else f"{tool} {json.dumps(arguments, ensure_ascii=False)}"


def _describe(event: events.Event) -> str:
    match event:
        case events.RoutineStarted():
            return f"[{event.routine}]"
        case events.RoutineFinished():
            return f"[{event.routine}: {event.outcome}]"
        case events.ToolCall():
            return f"call {shown_call(event.tool, event.arguments)}"
        case events.Confirmation():
            return f"confirm {shown_call(event.tool, event.arguments)}"
        case events.BranchTaken():
            return f"branch {way_id(event.step, event.index)} {event.taken or ''}".strip()
        case events.PolicyNotice():
            return f"policy {event.rule} ({event.effect})"
        case events.Error():
            return f"error: {event.message}"
        case events.Reply() | events.Question():
            return " ".join(event.text.split())
    return ""
