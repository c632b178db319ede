"""A question about a table, as steps of the table tools."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from handrail.tables.records import Record
from handrail.tables.tools import run_table_tool

Shape = Literal["value", "rows", "series"]


@dataclass(frozen=True)
class TableStep:
    tool: str
    arguments: dict[str, Any]
    """Without `table`, which is the previous step's result. `other` is a table's name."""


@dataclass(frozen=True)
class Query:
    steps: list[TableStep] = field(default_factory=list)
    shape: Shape = "rows"
    answer_columns: list[str] = field(default_factory=list)
    """What was asked for; empty for whole rows. Of a series: the label, then the number."""
    unexplained: list[str] = field(default_factory=list)
    """Words of the question that nothing accounts for. With any, the result may not be the answer."""
    doubt: list[str] | None = None
    """Columns of which the user must pick one. The steps use the first."""

    def run(self, tables: Mapping[str, list[Record]]) -> list[Record]:
        rows = list(tables.values())[-1]
        for step in self.steps:
            other = {"other": tables[step.arguments["other"]]} if "other" in step.arguments else {}
            rows = run_table_tool(step.tool, {**step.arguments, "table": rows, **other})
        return rows
