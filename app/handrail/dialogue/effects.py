"""What `apply` asks to be done. It does none of it itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from handrail.dialogue.state import Ended, Request
from handrail.understanding.commands import Question
from handrail.understanding.reading import Doubt


@dataclass(frozen=True)
class Say:
    """One of the assistant's own phrases."""

    phrase: str
    values: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Tell:
    """A reply that is put together from the packs or the errand."""

    what: Literal["help", "handover", "why", "routine"]
    routine: str = ""


@dataclass(frozen=True)
class TellUnsupported:
    quote: str
    nearest: tuple[str, ...]


@dataclass(frozen=True)
class Repeat:
    """An earlier errand's reply, inside one of the assistant's phrases."""

    phrase: str
    ended: Ended


@dataclass(frozen=True)
class TellSent:
    """These changes have been made, and can't be altered here."""

    changes: tuple[str, ...]


@dataclass(frozen=True)
class TellNoted:
    form: int
    values: Mapping[str, Any]


@dataclass(frozen=True)
class TellAssumed:
    quote: str
    value: Any


@dataclass(frozen=True)
class TellDoubt:
    doubt: Doubt


@dataclass(frozen=True)
class Begin:
    routine: str
    text: str
    carried: Mapping[str, Any]


@dataclass(frozen=True)
class AskWhich:
    request: Request


@dataclass(frozen=True)
class TakeQuestion:
    question: Question
    nearest: tuple[str, ...]


@dataclass(frozen=True)
class Approve:
    pass


@dataclass(frozen=True)
class Resend:
    pass


@dataclass(frozen=True)
class Decide:
    """The user's own verdict on a prose condition."""

    holds: bool


@dataclass(frozen=True)
class End:
    """Gives the errand up. At a confirmation, that declines it."""

    phrase: str = "cancelled"


@dataclass(frozen=True)
class ReadAgain:
    """The message is for whatever lies beneath the errand that has just ended."""


Effect: TypeAlias = (
    Say
    | Repeat
    | Tell
    | TellUnsupported
    | TellSent
    | TellNoted
    | TellAssumed
    | TellDoubt
    | Begin
    | AskWhich
    | TakeQuestion
    | Approve
    | Resend
    | Decide
    | End
    | ReadAgain
)
