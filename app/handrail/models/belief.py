"""How far a model is believed: the one rule that turns a probability into take, ask or drop."""

from dataclasses import dataclass, fields
from enum import Enum
from typing import Literal

Kind = Literal["confirmed", "placed", "unaided", "silence", "act", "judgement", "passage", "query"]
NEVER = 1.0
_WORTH_ASKING = 0.5


class Verdict(Enum):
    TAKE = "take"
    ASK = "ask"
    DROP = "drop"


def verdict_on(probability: float, threshold: float) -> Verdict:
    if threshold < NEVER and probability > threshold:
        return Verdict.TAKE
    return Verdict.ASK if probability > _WORTH_ASKING else Verdict.DROP


@dataclass(frozen=True)
class Thresholds:
    """For each kind of choice, the probability above which it is taken. The defaults are for a model
    that has not been measured: it is believed only where code agrees with it."""

    confirmed: float = 0.5
    """Code or the embedder came to the same reading."""
    placed: float = NEVER
    """The value is in the message, and the model alone says which field it is for."""
    unaided: float = NEVER
    """No word of the message names the value, or code reads it otherwise."""
    silence: float = NEVER
    """The model leaves out a value that code would take."""
    act: float = NEVER
    """What a message does, on the model's word alone."""
    judgement: float = NEVER
    """A choice among given things: a tool, a saved value, a verdict."""
    passage: float = NEVER
    """Whether a passage answers a question."""
    query: float = NEVER
    """The query that answers a question."""

    def verdict(self, kind: Kind, probability: float) -> Verdict:
        return verdict_on(probability, getattr(self, kind))

    def believes(self, kind: Kind, probability: float) -> bool:
        return self.verdict(kind, probability) is Verdict.TAKE

    def can_believe(self, kind: Kind) -> bool:
        return bool(getattr(self, kind) < NEVER)


KINDS: tuple[Kind, ...] = tuple(field.name for field in fields(Thresholds))  # type: ignore[misc]
DISBELIEF = Thresholds(confirmed=NEVER)
"""Of a model that is not worth asking."""
