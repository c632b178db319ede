"""What a message is read against: the open question or card, the values so far, and the routines on offer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from handrail.routines.wants import Option
from handrail.understanding.commands import Clarify, Question
from handrail.understanding.form import Form
from handrail.understanding.reading import Context, Doubt
from handrail.understanding.routing import Route, Router
from handrail.understanding.situation import Situation

Waiting = Literal["request", "opening", "value", "consent", "condition", "resend", "retry", "nothing"]
"""`opening`: an errand has just begun, and its request is being read. `nothing`: it is at work."""
MAX_DEPTH = 4


@dataclass(frozen=True)
class OpenForm:
    form: Form
    values: Mapping[str, Any] = field(default_factory=dict)
    options: Mapping[str, Sequence[Option]] = field(default_factory=dict)
    """For the fields that pick from a result."""
    frozen: frozenset[str] = frozenset()
    """The fields that a sent write has used."""
    doubts: Mapping[str, Doubt] = field(default_factory=dict)


@dataclass(frozen=True)
class Finished:
    routine: str
    inputs: Mapping[str, Any]
    stored: bool
    """It changed something."""
    could_write: bool


@dataclass(frozen=True)
class View:
    waiting: Waiting = "request"
    question: str = ""
    asked: str | None = None
    """A field of the first form."""
    forms: tuple[OpenForm, ...] = ()
    """Those that the message may speak of, the likeliest first."""
    running: tuple[str, ...] = ()
    """The routines in progress, the current one last."""
    improvised: bool = False
    in_call: bool = False
    """A server is waiting for the answer, so nothing else can start."""
    choosing: Clarify | None = None
    last: Finished | None = None

    def context(self, form: int) -> Context:
        return Context(self.forms[form].values, None if form else self.asked, self.question)

    def can_start(self, routine: str) -> bool:
        return not self.in_call and len(self.running) < MAX_DEPTH and routine not in self.running


class Sources(Protocol):
    """The documents and the explorable tools."""

    def consider(self, text: str, route: Route) -> Question | None:
        """None when the message is left to the routines."""
        ...

    def in_documents(self, question: str, *, closest: bool = False) -> Question | None: ...

    def may_write(self, routine_id: str) -> bool: ...


@dataclass(frozen=True)
class Knowledge:
    """What understanding may consult. It changes none of it."""

    router: Router
    sources: Sources
    situation: Situation
    user: Callable[[str], Mapping[str, Any]]
    """Who a routine would run as."""
