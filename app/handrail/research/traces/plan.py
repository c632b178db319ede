"""What one trace did, apart from its values: steps whose arguments are templates."""

from dataclasses import dataclass, field
from typing import Any

from handrail.research.traces.exchanges import Exchange
from handrail.research.traces.toolbox import Tool
from handrail.research.traces.trace import Trace


@dataclass(frozen=True)
class Given:
    """An input, with the value that it had in this trace."""

    parameter: str
    schema: Any
    value: Any
    root: dict[str, Any]
    """The tool's whole schema, for references."""
    said_in: int | None = None
    """The user's message that holds the value, from 0."""
    step: int = 0
    """The step whose result holds it, where no path leads to it for every trace."""
    source: dict[str, str] | None = None
    """The input's `from`, if it is picked from a list in that result."""
    label: str = ""
    """How the pick is offered."""
    item: Any = None


@dataclass
class PlannedStep:
    tool: Tool
    save: str
    exchanges: list[Exchange]
    """Several under `each`."""
    args: dict[str, Any] = field(default_factory=dict)
    each: str | None = None
    left_open: list[str] = field(default_factory=list)
    """Parameters whose values no input can hold."""

    @property
    def result(self) -> Any:
        return [each.result for each in self.exchanges] if self.each else self.exchanges[0].result

    @property
    def has_failed(self) -> bool:
        return bool(self.exchanges[0].error)


@dataclass
class Plan:
    trace: Trace
    steps: list[PlannedStep] = field(default_factory=list)
    inputs: dict[str, Given] = field(default_factory=dict)

    @property
    def opening(self) -> str:
        return self.trace.turns[0].value.strip()
