"""An improvised run, as the journal stores it: a routine that grows a step at a time."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from handrail.routines.expressions import literal_text
from handrail.routines.format import RESERVED_NAMES, Input, Routine

MAX_STEPS = 7
ROUTINE_ID = "improvised"
_CEL_WORDS = re.compile("in|as|if|else|for|let|var|null|true|false|function|import|package|return")


class Opening(BaseModel):
    """A way to begin: a tool, perhaps with the name or code that it is to look up."""

    tool: str
    parameter: str | None = None
    named: str | None = None


class Narrowing(BaseModel):
    """The list that was just fetched is still to be cut down to the rows that hold this value."""

    template: str
    value: Any
    entity: str


class Asked(BaseModel):
    """What the table steps that were just added will give."""

    shape: Literal["value", "rows", "series"]
    columns: list[str]
    unexplained: list[str]


class Subject(BaseModel):
    """What a next question's "it" or "they" means: the result of the first `steps` steps."""

    steps: int
    fields: list[str]
    person: str | None = None
    """What "he" or "she" means: a field that was the answer, or empty text for the record itself."""


class Inquiry(BaseModel):
    question: str
    demo: bool = False
    routines: list[str] = []
    """To offer if it gets stuck."""
    inherited: int = 0
    """How many of its steps are an earlier question's."""
    inputs: dict[str, Any] = {}
    steps: list[dict[str, Any]] = []
    values: dict[str, Any] = {}
    """Of the inputs, as the question gave them."""
    used: list[str] = []
    """The stretches of the question that the steps so far account for."""
    others: list[Opening] = []
    """To try if the first step finds nothing."""
    named: str | None = None
    """What the first step looks up."""
    goal: str | None = None
    abandoned: list[Any] = []
    """The names of the steps that led nowhere."""
    reached_person: bool = False
    narrowing: Narrowing | None = None
    asked: Asked | None = None
    tables: list[str] = []
    """The results that the next table steps may join."""
    conditions: list[str] = []
    subject: Subject | None = None

    @property
    def room(self) -> int:
        return MAX_STEPS - len(self.abandoned) - len(self.steps)

    @property
    def latest(self) -> str:
        return str(self.steps[-1]["save"])

    @property
    def fetched_by(self) -> str:
        """The tool whose data the latest result holds."""
        return str(
            next(step["tool"] for step in reversed(self.steps) if not step["tool"].startswith("table."))
        )

    def as_draft(self) -> dict[str, Any]:
        """In the pack format, named after its question."""
        name = " ".join(self.question.split())[:80]
        inputs = {"inputs": self.inputs} if self.inputs else {}
        routine_id = "-".join(re.findall(r"[a-z0-9]+", name.lower())[:6]) or ROUTINE_ID
        return {"id": routine_id, "name": name, "examples": [self.question], **inputs, "steps": self.steps}

    def routine(self) -> Routine:
        return Routine.model_validate({**self.as_draft(), "id": ROUTINE_ID})

    def start_again(self) -> None:
        """The steps so far led nowhere. They still count towards the limit."""
        self.abandoned += [step["name"] for step in self.steps]
        self.steps, self.inputs, self.values, self.used, self.conditions, self.tables = [], {}, {}, [], [], []
        self.named = self.subject = self.asked = self.narrowing = None

    def add_input(self, name: str, spec: Input, value: Any = None) -> str:
        """Returns its template. The user's words travel as values, so they are never evaluated."""
        name = _unused(name, self.inputs)
        self.inputs[name] = spec.model_dump(by_alias=True, exclude_defaults=True)
        if value is not None:
            self.values[name] = value
        return template(("inputs", name))

    def add_step(self, name: Any, tool: str, arguments: Mapping[str, Any], save: str, each: str = "") -> None:
        save = _unused(save, [step["save"] for step in self.steps])
        repeated = {"each": each} if each else {}
        self.steps.append({"name": name, "tool": tool, **repeated, "args": dict(arguments), "save": save})


@dataclass(frozen=True)
class Conclusion:
    kind: Literal["record", "value", "rows", "series", "documents", "stuck", "only_own"]
    rows: Sequence[Mapping[str, Any]] = ()
    columns: list[str] = field(default_factory=list)
    """What was asked for. Empty when it can't be told from the rest."""
    ignored: list[str] = field(default_factory=list)
    """Words of the question that nothing accounts for."""


@dataclass(frozen=True)
class Doubt:
    """The user must pick a column before the plan can go on."""

    input: str


def template(path: Sequence[str | int]) -> str:
    keys = (f".{key}" if _is_name(str(key)) else f"[{json.dumps(key)}]" for key in path[1:])
    return f"${{{path[0]}{''.join(keys)}}}"


def literal(value: Any) -> Any:
    """A value from the data, written so that a step passes it on unevaluated."""
    if isinstance(value, list):
        return [literal(item) for item in value]
    if isinstance(value, dict):
        return {key: literal(item) for key, item in value.items()}
    return literal_text(value) if isinstance(value, str) else value


def _is_name(text: str) -> bool:
    return text.isidentifier() and text.isascii() and not _CEL_WORDS.fullmatch(text)


def _unused(wish: str, taken: Any) -> str:
    base = re.sub(r"[^A-Za-z0-9]+", "_", wish).strip("_")
    base = base if _is_name(base) and base not in RESERVED_NAMES else f"the_{base or 'result'}"
    return next(name for n in range(1, len(taken) + 2) if (name := base + (f"_{n}" * (n > 1))) not in taken)
