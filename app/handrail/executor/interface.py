"""All that the rest of Handrail knows about the models."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, runtime_checkable

from handrail.errors import HandrailError
from handrail.models.belief import Thresholds
from handrail.models.calibrations import Calibration

OnText = Callable[[str], None]
Written = Sequence[tuple[str, str | None]]
"""The entries of an answer so far."""

CONTEXT = 4096
CHAT_CONTEXT = 12288


class ExecutorError(HandrailError):
    """The model could not answer."""


class PromptTooLong(ExecutorError):
    pass


@dataclass(frozen=True)
class Prompt:
    """Instructions and examples are the prefix, whose state is saved on disk: never a user's words."""

    instructions: str
    examples: tuple[tuple[str, str], ...]
    message: str
    brief: "Prompt | None" = None
    """The same in fewer tokens, for a model that was tuned on it and needs no teaching."""

    def about(self, message: str) -> "Prompt":
        return Prompt(self.instructions, self.examples, message, self.brief and self.brief.about(message))

    def as_sent(self, *, briefly: bool) -> "Prompt":
        return self.brief if briefly and self.brief else replace(self, brief=None)


@dataclass(frozen=True)
class Blank:
    """One key of the JSON object that the model fills in. It can pick, quote or say null."""

    name: str
    options: tuple[str, ...] = ()
    quote_from: str = ""
    nullable: bool = True
    any_words: bool = False
    """It may write a few words of its own, which shows that no option fits. They are never used."""


@dataclass(frozen=True)
class Filled:
    value: str | None
    probabilities: dict[str | None, float] = field(default_factory=dict)
    """Of each option, and of None for "not given". A quotation has that of its exact words."""

    @property
    def probability(self) -> float:
        return self.probabilities.get(self.value, 0.0)


@dataclass(frozen=True)
class Entry:
    name: str | None
    """None when the model ends its answer."""
    filled: Filled
    names: dict[str | None, float]
    """How likely each key was to come next, and None for the end."""
    willing: float = 1.0
    """How likely the model was to begin such a value without the grammar. If low, it wanted other words."""


class Executor(Protocol):
    name: str
    thresholds: Thresholds
    is_reader: bool
    """It had the general tuning: it is sent brief prompts, and finds its own way through a message."""
    embedder_id: str
    calls: int
    """How many times the language model has been asked."""
    device: str

    @property
    def languages(self) -> tuple[str, ...]:
        """Those that the model can read."""
        ...

    def load(self) -> None: ...

    def close(self) -> None: ...

    def add_entry(self, prompt: Prompt, written: Written, blanks: Sequence[Blank], *, may_end: bool) -> Entry:
        """The model goes on with its answer: it picks one of the blanks and fills it."""
        ...

    def write(self, prompt: Prompt, max_tokens: int, on_sentence: OnText | None = None) -> str:
        """`on_sentence` gets the text so far, whenever it has gained a whole sentence."""
        ...

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """Unit vectors."""
        ...


@runtime_checkable
class EmbeddingEnglish(Protocol):
    def embed_english(self, texts: Sequence[str]) -> list[list[float]] | None:
        """Unit vectors, or None where that embedder isn't installed."""
        ...


@dataclass(frozen=True)
class Candidate:
    text: str
    probability: float
    runner_up: float = 0.0
    """No later candidate is likelier than this."""
    openings: dict[str, float] = field(default_factory=dict)
    """Of the first candidate: how likely the model was to begin in each of the given ways."""


class QueryWriter(Protocol):
    @property
    def languages(self) -> tuple[str, ...]: ...

    @property
    def threshold(self) -> float:
        """The probability above which its query is believed."""
        ...

    @property
    def is_tuned(self) -> bool: ...

    def write(self, prompt: Prompt, grammar: str, openings: Sequence[str] = ()) -> Iterator[Candidate]:
        """The likeliest first. Each is written only when it is asked for."""
        ...


@runtime_checkable
class WritingQueries(Protocol):
    def query_writers(self) -> list[QueryWriter]:
        """The language model, and then Handrail's own query writer where that is installed."""
        ...


@runtime_checkable
class Calibrated(Executor, Protocol):
    """An executor whose thresholds are measured on the device that it runs on."""

    calibration: Calibration | None

    def calibrate(self, found: Calibration) -> None:
        """Takes it up, and keeps it for later runs."""
        ...

    def leave_gpu(self) -> bool:
        """False when the model is on the CPU already."""
        ...


@runtime_checkable
class Preparing(Protocol):
    """An executor that can work ahead of a turn. Neither method counts in its `calls`."""

    def prepare(self, prompt: Prompt) -> float | None:
        """Reads a little of the prefix. Once its state is saved, gives its share of the states' space."""
        ...

    def read_ahead(self, prompt: Prompt) -> None:
        """Takes in a message that is still being typed. It stays in memory, for the next call alone."""
        ...
