"""What a message meant. Nothing after these looks at its text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias

from handrail.language.words import Stretch
from handrail.understanding.reading import Doubt, Leftover

Why = Literal["close", "explained", "unanswered", "doubted"]


class Question(Protocol):
    """What the documents and the explorable tools make of a message."""

    @property
    def has_source(self) -> bool:
        """Something may answer it, or would have if a policy allowed."""
        ...


@dataclass(frozen=True)
class Start:
    routine: str
    text: str
    """The request. It is read against the routine's form when that routine's turn comes."""
    carried: Mapping[str, Any] = field(default_factory=dict)
    """Values of the errand before, for what the request leaves out."""


@dataclass(frozen=True)
class Clarify:
    """It is unclear which routine is meant, or whether one is."""

    routines: tuple[str, ...]
    text: str
    why: Why = "close"


@dataclass(frozen=True)
class Set:
    field: str
    value: Any
    """None clears it."""
    form: int = 0
    """Among the view's forms."""
    assumed: str = ""
    """The user's words, when they have two readings."""


@dataclass(frozen=True)
class Shift:
    """Moves values that are on the form by an amount that the message names."""

    fields: tuple[str, ...]
    amount: float
    unit: Literal["day", "working day", "month", "minute", "one"]
    form: int = 0


@dataclass(frozen=True)
class Pick:
    """Entries of a tool's result."""

    field: str
    values: tuple[Any, ...]
    how: Literal["only", "add", "remove"] = "only"
    """`remove` takes them from those picked so far, or else from all."""
    form: int = 0


@dataclass(frozen=True)
class Unclear:
    field: str
    doubt: Doubt
    form: int = 0


@dataclass(frozen=True)
class Used:
    """Accounts for a message's words: those that gave values, and those that may matter and did not."""

    text: str
    used: tuple[Stretch, ...] = ()
    unused: tuple[Leftover, ...] = ()
    sources: Mapping[str, Sequence[Stretch]] = field(default_factory=dict)
    """Those of `used` that a later value for the same field would replace."""


@dataclass(frozen=True)
class Answer:
    """A yes or no to what is open. Only a yes at a confirmation is consent."""

    yes: bool


@dataclass(frozen=True)
class SendAgain:
    pass


@dataclass(frozen=True)
class Cancel:
    pass


@dataclass(frozen=True)
class MoveOn:
    """A new request replaces an improvised run, which has changed nothing."""


@dataclass(frozen=True)
class Amend:
    """A change to an errand whose write has been sent."""


@dataclass(frozen=True)
class Ask:
    question: Question
    nearest: tuple[str, ...] = ()
    """Routines to name if nothing answers."""


@dataclass(frozen=True)
class Explain:
    what: Literal["why", "again", "help", "routine"]
    routine: str = ""


@dataclass(frozen=True)
class Status:
    pass


@dataclass(frozen=True)
class Handover:
    pass


@dataclass(frozen=True)
class Remark:
    kind: Literal["greeting", "thanks", "unsure", "objection", "neither", "unknown"]


@dataclass(frozen=True)
class Unsupported:
    """No routine does this."""

    quote: str
    nearest: tuple[str, ...] = ()
    for_another: bool = False
    """It is about someone else's records."""


ValueCommand: TypeAlias = Set | Shift | Pick | Unclear
Command: TypeAlias = (
    Start
    | Clarify
    | ValueCommand
    | Used
    | Answer
    | SendAgain
    | Cancel
    | MoveOn
    | Amend
    | Ask
    | Explain
    | Status
    | Handover
    | Remark
    | Unsupported
)
