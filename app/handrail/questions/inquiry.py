"""An improvised run, as the journal stores it: a routine that grows a step at a time."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from handrail.documents.tool import DOCS
from handrail.routines.format import RESERVED_NAMES, Input, Routine

MAX_STEPS = 10
ROUTINE_ID = "improvised"
_CEL_WORDS = re.compile("in|as|if|else|for|let|var|null|true|false|function|import|package|return")


class Query(BaseModel):
    """What the model wrote last."""

    text: str
    chance: float
    written_for: str = ""
    """A digest of what it was shown. It writes again when that has changed."""


class Answering(BaseModel):
    """The result that holds the answer, and what is known about it."""

    save: str
    way: list[str]
    """The names of the steps that it came from."""
    is_sure: bool
    ignored: list[str] = []
    """Words of the question that the query takes no account of."""
    series: tuple[str, str] | None = None
    """Of a breakdown: the column of labels, and that of figures."""
    for_documents: bool = False
    """It is only the fact that a rule goes by."""


class Inquiry(BaseModel):
    question: str
    earlier: str = ""
    """The questions that it follows on from."""
    demo: bool = False
    routines: list[str] = []
    """To offer if it gets stuck."""
    offered: list[str] = []
    """The tools that the model is shown."""
    query: Query | None = None
    may_be_for_documents: bool = True
    answering: Answering | None = None
    inputs: dict[str, Any] = {}
    steps: list[dict[str, Any]] = []
    values: dict[str, Any] = {}
    """Of the inputs, as the question gave them."""
    used: list[str] = []
    """The stretches of the question that went into tools' arguments."""
    named: str | None = None
    """What the latest step looks up."""
    abandoned: list[Any] = []
    """The names of the steps that led nowhere."""

    @property
    def room(self) -> int:
        return MAX_STEPS - len(self.abandoned) - len(self.steps)

    @property
    def is_a_search(self) -> bool:
        return bool(self.steps and self.steps[-1]["tool"] == DOCS.name)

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
        self.steps, self.inputs, self.values, self.used = [], {}, {}, []
        self.named = self.query = self.answering = None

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

    def add_search(self, question: str, facts: Sequence[str] = ()) -> None:
        """`facts` are templates of earlier results that the documents' answer depends on."""
        query = " ".join([self.add_input("question", Input(), question), *facts])
        self.add_step(
            {"en": "Search the documents", "zh": "查阅文档"}, DOCS.name, {"query": query}, "passages"
        )


@dataclass(frozen=True)
class Conclusion:
    kind: Literal["answer", "documents", "stuck", "only_own"]
    rows: Sequence[Mapping[str, Any]] = ()
    answering: Answering | None = None
    unknown: Sequence[str] = ()
    """The words that it got stuck on."""


def template(path: Sequence[str | int]) -> str:
    keys = (f".{key}" if _is_name(str(key)) else f"[{json.dumps(key)}]" for key in path[1:])
    return f"${{{path[0]}{''.join(keys)}}}"


def _is_name(text: str) -> bool:
    return text.isidentifier() and text.isascii() and not _CEL_WORDS.fullmatch(text)


def _unused(wish: str, taken: Any) -> str:
    base = re.sub(r"[^A-Za-z0-9]+", "_", wish).strip("_")
    base = base if _is_name(base) and base not in RESERVED_NAMES else f"the_{base or 'result'}"
    return next(name for n in range(1, len(taken) + 2) if (name := base + (f"_{n}" * (n > 1))) not in taken)
