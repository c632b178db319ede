"""What a plan may use for one question, once the policies have removed what is barred."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from handrail.memory.documents import Found
from handrail.memory.tools import Shortlisted
from handrail.questions.graph import Graph
from handrail.questions.passages import Answer
from handrail.questions.terms import Meanings
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.situation import Situation


class Documents(Protocol):
    def search(self, question: str) -> list[Found]: ...

    def answer(self, question: str, situation: Situation) -> Answer | None: ...


@dataclass(frozen=True)
class Means:
    graph: Graph
    allowed: frozenset[str]
    nearest_is_barred: bool
    shortlist: Callable[[str, frozenset[str], int], list[Shortlisted]]
    binding: Callable[[ToolSpec], Mapping[str, Any]]
    """The templates of a tool's parameters that a pack binds."""
    documents: Documents | None
    meanings: Meanings
    situation: Situation
    language: str
    user_id: str
