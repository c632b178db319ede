"""What the machine needs next, and the steps it has been through."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from handrail.routines.facts import Path
from handrail.routines.format import Branch, CallStep, Input
from handrail.routines.tool_spec import ToolSpec


@dataclass(frozen=True)
class Option:
    value: Any
    label: str
    cells: tuple[tuple[str, str], ...] = ()
    """Under their headings."""


@dataclass(frozen=True)
class WantInput:
    path: Path
    spec: Input
    question: str
    """The author's question, or empty."""
    options: list[Option] | None = None
    """Set when the choices come from a tool's result."""
    rejected: bool = False
    """The value that is there failed validation."""
    complaint: str = ""


@dataclass(frozen=True)
class WantTool:
    tool: str
    """As the routine wrote it."""


@dataclass(frozen=True)
class WantArguments:
    step: CallStep
    tool: ToolSpec
    required: list[str]
    optional: list[str]
    """To take if the user stated them; never asked for."""


@dataclass(frozen=True)
class WantJudgement:
    branches: dict[int, Branch]
    """The prose branches still open, by index; the first must be settled."""
    basis: str


@dataclass(frozen=True)
class WantCall:
    step: CallStep
    tool: ToolSpec
    arguments: list[dict[str, Any]]
    supplied: dict[str, Any]
    """The values from the conversation that shaped this call, by origin."""
    forks: dict[str, int]
    """The branch taken at each fork that encloses it, or could have ended the routine before it."""
    used_origins: frozenset[str]
    """What sending it freezes: the origins of its arguments and of those forks."""
    needs_confirmation: bool


@dataclass(frozen=True)
class Finish:
    outcome: Literal["done", "failed", "blocked"]
    reply: str | None = None
    summarize: str | None = None
    problem: Literal["expression", "tool", "no_options", "no_user", "partial", "given"] | None = None
    detail: str = ""
    markdown: str | None = None


Want: TypeAlias = WantInput | WantTool | WantArguments | WantJudgement | WantCall | Finish


class Halt(Exception):
    """Unwinds a walk at the first thing it wants."""

    def __init__(self, want: Want) -> None:
        self.want = want


@dataclass(frozen=True)
class Test:
    """A branch's condition, and how it came out."""

    condition: str
    values: str
    held: bool
    in_prose: bool = False


@dataclass(frozen=True)
class Visit:
    """A step that the walk got past."""

    step_id: str
    failed: bool = False
    said: str | None = None
    markdown: str | None = None
    branch: int | None = None
    tests: tuple[Test, ...] = ()
    reason: str = ""
    """The author's words for the branch taken."""


@dataclass
class Position:
    want: Want
    step_id: str
    """The step that wants it; empty once the walk has run off the end."""
    visits: list[Visit] = field(default_factory=list)
    inputs: dict[str, Any] = field(default_factory=dict)
    """As expressions see them, defaults included."""
    memory: dict[str, Any] = field(default_factory=dict)
    options: dict[str, list[Option]] = field(default_factory=dict)
    last_result: Any = None
    writes: list[tuple[str, WantCall]] = field(default_factory=list)
    """Of a walk ahead: the steps that it took as stored."""
    idle: list[str] = field(default_factory=list)
    """Of a walk ahead: the called routines after the first write that would end without one."""
