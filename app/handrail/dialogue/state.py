"""A conversation as the journal stores it. A released field must keep its meaning."""

import secrets
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Self

from pydantic import BaseModel, Field, PrivateAttr, ValidationError

from handrail.dialogue.events import Outcome
from handrail.dialogue.parts import Parts
from handrail.errors import HandrailError
from handrail.questions.inquiry import Inquiry
from handrail.routines.facts import Bulky, Facts
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.reading import Doubt


def new_id() -> str:
    return secrets.token_hex(6)


class Offer(BaseModel):
    """Exactly what was put to the user. An approval covers this and nothing else."""

    step: str
    tool: str
    arguments: list[dict[str, Bulky]]
    """Those still to be sent."""
    warnings: list[str]


class Unused(BaseModel):
    start: int
    end: int
    quote: str
    fields: list[str] = []
    """Those that the words might have filled."""


class Heard(BaseModel):
    """A message, with the stretches that gave values and the words that may matter and did not."""

    text: str
    used: list[tuple[int, int]] = []
    unused: list[Unused] = []
    sources: dict[str, list[tuple[int, int]]] = {}
    """Those of `used` that a later value for the same field would replace."""


class Proposal(BaseModel):
    """A value that a receipt gave, and where it is printed."""

    value: Any
    page: int
    box: tuple[float, float, float, float]


class ErrandState(BaseModel):
    run: str = Field(default_factory=new_id)
    pack: str
    """The digest of the version it began with."""
    demo: bool
    routine: str
    facts: Facts
    messages: list[str]
    heard: list[Heard] = []
    changed: list[str] = []
    """The fields that the latest message changed."""
    tools: dict[str, ToolSpec] = {}
    """As last seen, by the name that the routine wrote, so that it finds its place with the server down."""
    doubts: dict[str, Doubt] = {}
    searched: set[str] = set()
    """The picks and open arguments that have been looked for in the messages."""
    said: dict[str, str] = {}
    offer: Offer | None = None
    shown: bool = False
    """The user has seen a card, so that the next can say what differs."""
    unanswered: str | None = None
    """The step of a write that has gone, or may have, with no answer on record."""
    unsettled: list[str] = []
    """Steps whose unanswered write the user chose to send again, until that has succeeded."""
    changes: list[str] = []
    read_at: datetime | None = None
    stale: bool = False
    """Whether its reads must be made again before the next write."""
    withheld: bool = False
    """A result touches a barred topic, so no preview of it is shown."""
    inquiry: Inquiry | None = None
    """Set when it is improvised. It then has no pack."""
    own_routine: dict[str, Any] | None = None
    """In the pack format, when it is Handrail's own and not the pack's."""
    proposals: dict[str, dict[str, Proposal]] = {}
    """By a file's handle, then by the input."""
    offered_files: set[str] = set()

    @property
    def unused(self) -> list[str]:
        return list(dict.fromkeys(each.quote for heard in self.heard for each in heard.unused))


class Request(BaseModel):
    """A message whose routine is still to be chosen, or to be started."""

    text: str
    routines: list[str]
    explained: bool = False
    """It asked how to do something, and has been told."""
    unsure: bool = False
    """It was taken for a question that found no answer, so even a single routine is only offered."""
    doubted: bool = False
    """The nearest routine may not do what it asks."""

    @property
    def is_settled(self) -> bool:
        return len(self.routines) == 1 and not (self.unsure or self.doubted or self.explained)


class Ended(BaseModel):
    routine: str
    outcome: Outcome
    reply: str
    changes: list[str]
    inputs: dict[str, Any]
    attempted_write: bool
    sensitive: bool = True
    """Whatever repeats it is masked in exports. One that was stored without the mark may be."""


class ConversationState(BaseModel):
    id: str = Field(default_factory=new_id)
    title: str = ""
    language: str | None = None
    """Set while the user writes in another language than the locale's."""
    inbox: str | None = None
    """A message that was accepted and has had no effect yet."""
    errands: list[ErrandState] = []
    """The last is in progress; those before it wait for it to end."""
    queue: list[Request] = []
    choosing: Request | None = None
    last: Ended | None = None
    last_change: Ended | None = None
    """The latest errand that wrote, or else that could have, which is what "is it booked?" means."""
    earlier: Inquiry | None = None
    """The question that was just answered, which the next may build on."""
    files: list[dict[str, Any]] = []
    """All that the user has attached or a tool has returned."""
    attached: list[dict[str, Any]] = []
    """Those that wait for an errand."""
    _parts: Parts = PrivateAttr(default_factory=Parts)

    def dump(self) -> tuple[str, dict[str, bytes]]:
        """The state, and the large values that it refers to."""
        return self.model_dump_json(context=self._parts), self._parts.in_use()

    @classmethod
    def restore(cls, stored: str, large_values: Mapping[str, bytes]) -> Self:
        parts = Parts(large_values)
        try:
            state = cls.model_validate_json(stored, context=parts)
        except ValidationError:
            raise HandrailError(
                "That conversation is damaged and can't be resumed. It is untouched. Start a new one; "
                "`handrail audit export` shows what it sent."
            ) from None
        state._parts = parts
        return state
