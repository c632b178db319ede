"""Writes the steps of an inquiry in the pack format."""

from collections.abc import Mapping, Sequence
from typing import Any

from handrail.documents.tool import DOCS
from handrail.questions.graph import Node, parts_of
from handrail.questions.inquiry import Inquiry, literal, template
from handrail.questions.means import Means
from handrail.questions.queries import TableStep, describe
from handrail.routines.format import Input


def add_call(
    inquiry: Inquiry, node: Node, arguments: Mapping[str, Any], means: Means, each: str = ""
) -> None:
    name = " ".join(parts_of(node.tool.name.partition(".")[2])).capitalize()
    inquiry.add_step(name, node.tool.name, {**arguments, **means.binding(node.tool)}, node.label, each)
    inquiry.asked = None


def add_search(inquiry: Inquiry, question: str, facts: Sequence[str] = ()) -> None:
    """`facts` are templates of earlier results that the documents' answer depends on."""
    asked = inquiry.add_input("question", Input(), question)
    name = {"en": "Search the documents", "zh": "查阅文档"}
    inquiry.add_step(name, DOCS.name, {"query": " ".join([asked, *facts])}, "passages")


def add_table_step(inquiry: Inquiry, step: TableStep, table: str, language: str) -> None:
    arguments = {"table": template([table]), **literal(step.arguments)}
    if "other" in step.arguments:
        arguments["other"] = template([step.arguments["other"]])
    description = describe(step, language)
    inquiry.add_step(description[:1].upper() + description[1:], step.tool, arguments, "rows")
    inquiry.conditions.append(description)
