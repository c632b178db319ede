"""A generated request, with what each of its values is and where it stands."""

from datetime import date
from typing import Any, Literal, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict

from handrail.routines.facts import Path

Split: TypeAlias = Literal["train", "validation", "test"]
SPLITS: tuple[Split, ...] = get_args(Split)


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Mention(Frozen):
    """The words that give one input its value."""

    path: Path
    value: Any
    start: int
    end: int


class Message(Frozen):
    text: str
    mentions: tuple[Mention, ...] = ()

    @property
    def values(self) -> dict[str, Any]:
        """As a routine's inputs hold them."""
        values: dict[str, Any] = {}
        for mention in self.mentions:
            put(values, mention.path, mention.value)
        return values


class Request(Frozen):
    pack: str
    routine: str
    template: str
    """Requests with the same one are siblings, and are in the same split."""
    today: date
    locale: str
    opening: Message
    correction: Message | None = None
    """Said afterwards, to change a value of the opening."""
    unknown: tuple[str, ...] = ()
    """Inputs that the opening may or may not state. They are neither taught nor scored."""
    paraphrased: bool = False


def put(values: Any, path: Path, value: Any) -> None:
    """Makes the lists and records on the way."""
    for key, following in zip(path, [*path[1:], None], strict=True):
        empty: Any = None if following is None else [] if isinstance(following, int) else {}
        if isinstance(key, int):
            values += [None] * (key + 1 - len(values))
        else:
            values.setdefault(key, None)
        if following is None or values[key] is None:
            values[key] = value if following is None else empty
        values = values[key]
