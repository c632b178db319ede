"""Adds the table steps that a question asks of a list, fetching a second list when it needs one."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from handrail.language import asking
from handrail.language.words import keywords
from handrail.questions.graph import Node, entity_of, is_key, may_link
from handrail.questions.inquiry import Asked, Conclusion, Doubt, Inquiry
from handrail.questions.means import Means
from handrail.questions.queries import Query, TableStep, plan
from handrail.questions.steps import add_call, add_table_step
from handrail.questions.terms import Credit, Terms
from handrail.routines.format import Input
from handrail.tables.records import Record, flatten, records_of

_COLUMN = "column"
_FEW_ROWS = 3


class Tabulator:
    def __init__(
        self, inquiry: Inquiry, memory: Mapping[str, Any], means: Means, terms: Terms, owner: Node
    ) -> None:
        self._inquiry, self._memory, self._means = inquiry, memory, means
        self._terms, self._owner = terms, owner

    def plan(self, rows: list[Record]) -> Conclusion | Doubt | None:
        """None when it has added steps, or found that the list needs none."""
        inquiry = self._inquiry
        if not rows:
            inquiry.asked = Asked(shape="rows", columns=[], unexplained=[])
            return None
        if inquiry.narrowing:
            return self._narrow(rows)
        tables = {name: records_of(self._memory[name]) or [] for name in inquiry.tables} | {
            inquiry.latest: rows
        }
        orders = [dict(reversed(tables.items())), tables] if inquiry.tables else [tables]
        query, tables = min(
            ((self._query(each), each) for each in orders), key=lambda p: len(p[0].unexplained)
        )
        if self._is_the_wrong_list(query, flatten(rows[0])):
            return Conclusion("stuck", ignored=query.unexplained)
        if (query.unexplained or query.doubt) and not inquiry.tables and self._widen(query, tables):
            return None
        # A name is a condition: without it, a total would be of the wrong rows.
        if strangers := [
            each.text for each in self._terms.named if keywords(each.text) & keywords(*query.unexplained)
        ]:
            return Conclusion("stuck", ignored=strangers)
        if query.doubt and _COLUMN not in inquiry.inputs:
            inquiry.add_input(_COLUMN, Input.model_validate({"choices": query.doubt}))
        if query.doubt and _COLUMN not in inquiry.values:
            return Doubt(_COLUMN)
        if len(query.steps) > inquiry.room:
            return Conclusion("stuck")
        table = list(tables)[-1]
        for step in query.steps:
            add_table_step(inquiry, step, table, self._means.language)
            table = inquiry.latest
        ranked = [step.arguments.get("by") for step in query.steps[-1:] if step.tool == "table.limit"]
        columns = query.answer_columns + [by for by in ranked if query.answer_columns and isinstance(by, str)]
        inquiry.asked = Asked(
            shape=query.shape, columns=list(dict.fromkeys(columns)), unexplained=query.unexplained
        )
        inquiry.tables = []
        return None

    def _query(self, tables: Mapping[str, list[Record]]) -> Query:
        inquiry, nodes = self._inquiry, self._means.graph.nodes
        tools = [nodes[step["tool"]] for step in inquiry.steps if step["tool"] in nodes]
        about = " ".join(f"{node.label}. {node.tool.description}" for node in tools[-len(tables) :])
        chosen = [inquiry.values[_COLUMN]] if _COLUMN in inquiry.values else []
        return plan(
            inquiry.question, tables, self._means.situation, used=inquiry.used, about=about, chosen=chosen
        )

    def _is_the_wrong_list(self, query: Query, columns: Record) -> bool:
        """It is everyone's, where the question says "my"; or the next best has the words that it lacks."""
        inquiry, terms, nodes = self._inquiry, self._terms, self._means.graph.nodes
        if len(inquiry.steps) > 1 or inquiry.inputs:
            return False
        shared = not self._owner.bound or asking.OWN.search(" ".join(query.unexplained))
        if shared and terms.has(asking.OWN_RECORD):
            return True
        unexplained = terms.among(query.unexplained)
        others = (nodes[each.tool] for each in inquiry.others[:1] if not each.named and each.tool in nodes)
        linked = {entity_of(name) for name in columns if may_link(name)}
        unrelated = (node for node in others if not node.entities & linked - self._owner.entities)
        return any((self._known_to(node)[unexplained] > 0.8).any() for node in unrelated)

    def _known_to(self, node: Node) -> Credit:
        terms = self._terms
        named = np.maximum(terms.credit(node.label), terms.spelled(node.tool.description))
        return np.maximum(named, terms.best_credit(node.fields or ()))

    def _narrow(self, rows: list[Record]) -> Conclusion | None:
        inquiry, narrowing = self._inquiry, self._inquiry.narrowing
        assert narrowing
        flat = [flatten(row) for row in rows]
        holding = [name for name in flat[0] if any(row.get(name) == narrowing.value for row in flat)]
        named = [name for name in flat[0] if entity_of(name) == narrowing.entity]
        column = next(iter([*(name for name in named if name in holding), *holding, *named]), None)
        if column is None:
            return Conclusion("stuck")
        step = TableStep("table.filter", {"column": column, "value": narrowing.value})
        add_table_step(inquiry, step, inquiry.latest, self._means.language)
        inquiry.steps[-1]["args"]["value"], inquiry.narrowing = narrowing.template, None
        return None

    def _widen(self, query: Query, tables: Mapping[str, list[Record]]) -> bool:
        """Fetches the related list that the question speaks of: its words may be that list's values."""
        inquiry, terms, means = self._inquiry, self._terms, self._means
        if inquiry.room < 3 or (
            query.shape == "rows" and query.steps and len(query.run(tables)) <= _FEW_ROWS
        ):
            return False
        columns = flatten(tables[inquiry.latest][0])
        entities = {entity_of(name) for name in columns if may_link(name)}
        unexplained = terms.among(query.unexplained)

        strangers = any(keywords(each.text) & keywords(*query.unexplained) for each in terms.named)

        def relevance(node: Node) -> float:
            referred_to = bool(node.entities & entities)
            refers = {entity_of(field) for field in node.fields or () if is_key(field)} & self._owner.entities
            if not (referred_to or refers):
                return 0.0
            known = terms.worth(self._known_to(node) * unexplained)
            return terms.worth(terms.credit(node.label)) + known + 0.8 * (strangers and referred_to)

        lists = (means.graph.nodes[name] for name in sorted(means.allowed))
        related = [node for node in lists if node.is_list and not node.needs and node is not self._owner]
        best = max(related, key=relevance, default=None)
        if best is None or relevance(best) < 0.8:
            return False
        inquiry.tables = [inquiry.latest]
        add_call(inquiry, best, {}, means)
        return True
