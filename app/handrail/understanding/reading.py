"""What a message says about a form, and what it is read against."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from handrail.language.words import Stretch


@dataclass(frozen=True)
class Context:
    """The default is that of an opening message."""

    values: Mapping[str, Any] = field(default_factory=dict)
    asked: str | None = None
    """The field that the open question is about."""
    question: str = ""
    """What the assistant last asked."""

    @property
    def opening(self) -> bool:
        return not self.question


@dataclass(frozen=True)
class Doubt:
    """Why a value that the message seems to give was not taken."""

    kind: Literal[
        "no_such_day", "unreadable_day", "currency", "not_whole", "not_offered", "not_printed", "unclear"
    ]
    quote: str = ""


@dataclass(frozen=True)
class Leftover:
    """Words that may bear on the errand, and were not applied."""

    words: Stretch
    clause: Stretch
    """Enough around them to be quoted."""
    fields: tuple[str, ...] = ()
    """Those that they might have filled. A later value for one of these settles the matter."""


@dataclass
class Reading:
    values: dict[str, Any] = field(default_factory=dict)
    doubts: dict[str, Doubt] = field(default_factory=dict)
    assumed: dict[str, str] = field(default_factory=dict)
    """By field, words with two readings, such as "next Friday": the one taken must be stated."""
    used: list[Stretch] = field(default_factory=list)
    sources: dict[str, list[Stretch]] = field(default_factory=dict)
    """Those of `used` that gave a field its whole value."""
    leftovers: list[Leftover] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.values or self.doubts)
