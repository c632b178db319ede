"""Turns a question into steps of the table tools."""

from handrail.questions.queries.phrases import describe
from handrail.questions.queries.planner import plan
from handrail.questions.queries.query import Query, TableStep

__all__ = ["Query", "TableStep", "describe", "plan"]
