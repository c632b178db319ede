"""Adds the first step of an inquiry, and notes what to try if that leads nowhere."""

import re
from collections.abc import Sequence
from typing import Any

from handrail.language import asking
from handrail.language.words import keywords
from handrail.questions.graph import Node
from handrail.questions.inquiry import Inquiry, Opening
from handrail.questions.means import Means
from handrail.questions.starts import Start
from handrail.questions.steps import add_call
from handrail.understanding.arguments import read_arguments
from handrail.understanding.parameters import as_input

_OTHER_LOOKUPS = 3
_NEARLY_AS_GOOD = 1.2
_PERIODS = keywords("year month date start end from until period")


def open_with(inquiry: Inquiry, starts: Sequence[Start], means: Means) -> None:
    first, *rest = starts
    ready = [each for each in rest if not each.node.needs]
    near = [each for each in ready if each.score > first.score - _NEARLY_AS_GOOD]
    if asking.OWN_RECORD.search(inquiry.question) and not (near and first.node.bound):
        near = [each for each in ready if each.node.bound]
    lookups = [each for each in rest if each.opening.named][:_OTHER_LOOKUPS]
    inquiry.others = [each.opening for each in rest if each in (*lookups, *near[:1])]
    ends = (each.path.hops[-1].to if each.path.hops else each.node for each in starts if each.strength)
    inquiry.goal = next((node.tool.name for node in ends if node.is_list), None)
    begin(inquiry, first.opening, means)


def begin(inquiry: Inquiry, opening: Opening, means: Means) -> None:
    node = means.graph.nodes[opening.tool]
    tool, inquiry.named = node.tool, opening.named
    values: dict[str, Any] = {}
    if opening.parameter and opening.named:
        digits = re.sub(r"\D", "", opening.named)
        numeric = digits and node.schema_of(opening.parameter).get("type") == "integer"
        values[opening.parameter] = int(digits) if numeric else opening.named
        inquiry.used.append(opening.named)
    unread = inquiry.question.replace(opening.named, "…") if opening.named else inquiry.question
    read = read_arguments(
        unread, tool, means.situation, skip={*node.bound, *values, *_left_to_the_table(node)}
    )
    values |= read.values
    inquiry.used += read.used
    arguments = {}
    for name in (*values, *read.missing):
        spec = as_input(name, tool.parameters.get(name), tool.schema)
        arguments[name] = inquiry.add_input(name, spec, values.get(name))
    add_call(inquiry, node, arguments, means)


def _left_to_the_table(node: Node) -> list[str]:
    """A list's optional filters. The table tools read conditions better, seeing which values there are."""
    if not node.is_list or node.needs:
        return []
    return [name for name in node.tool.parameters if not keywords(name) & _PERIODS]
