"""What a question may use, once the policies have removed what is barred."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from handrail.memory.tools import Shortlisted
from handrail.questions.passages import Answer
from handrail.questions.tool_shapes import ToolShape
from handrail.routines.tool_spec import ToolSpec
from handrail.understanding.situation import Situation

if TYPE_CHECKING:
    from sqlglot import exp


class Documents(Protocol):
    def answer(self, question: str, situation: Situation) -> Answer | None: ...


@dataclass(frozen=True)
class Means:
    tools: Mapping[str, ToolShape]
    shortlist: Callable[[str, frozenset[str], int], list[Shortlisted]]
    binding: Callable[[ToolSpec], Mapping[str, Any]]
    """The templates of a tool's parameters that a pack binds."""
    documents: Documents | None
    situation: Situation
    user_id: str
    describe: Callable[["exp.Query"], str]
    """In the user's language."""
