"""Weighs the tools that a question could begin with.

The tool that fits the whole question is often the last of a chain: "my manager's email" is the directory's to
answer, and begins at the user's own record. The weights were set on benchmarks/questions/tuning and second.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from handrail.language import asking
from handrail.language.words import keywords
from handrail.memory.tools import Shortlisted
from handrail.questions import names
from handrail.questions.graph import Node, label_of, names_a_role
from handrail.questions.inquiry import Opening
from handrail.questions.means import Means
from handrail.questions.paths import Path, Search
from handrail.questions.terms import Terms
from handrail.questions.tool_choice import choose_tool

_SHORTLIST, _WEIGHED = 8, 24
_RETRIEVAL_WEIGHT = 2.0
_CHOICE_WEIGHT = 1.8


@dataclass(frozen=True, eq=False)
class Start:
    node: Node
    opening: Opening
    path: Path
    score: float
    coverage: float
    """The share of the question that the tools ahead seem to account for."""
    strength: float
    """How likely it is that the question is for this tool, or one that it leads to. 0 if not chosen."""


def weigh_tools(question: str, means: Means) -> list[Start]:
    """The ways to begin, best first."""
    shortlist = means.shortlist(question, means.allowed, _WEIGHED)
    scales = _Scales(question, shortlist, means)
    starts = []
    for place, each in enumerate(shortlist):
        node = means.graph.nodes[each.tool.name]
        # A tool far down the list is only a stepping stone: the user's own record, or a lookup.
        if place < _SHORTLIST or node.bound or node.key:
            starts += scales.starts_at(node, each.score)
    # A lookup's key is better found by way of another tool than asked for.
    led_to = {hop.to for start in starts if start.strength for hop in start.path.hops if hop.to.key}
    starts = [start for start in starts if start.opening.named or start.node not in led_to]
    return sorted(starts, key=lambda start: -start.score)


class _Scales:
    def __init__(self, question: str, shortlist: list[Shortlisted], means: Means) -> None:
        nodes = [means.graph.nodes[each.tool.name] for each in shortlist]
        supplied = {name for node in nodes for name in node.bound}
        choice = choose_tool(question, shortlist[:_SHORTLIST], means.situation, supplied=supplied)
        chosen = choice.tool.name if choice.tool else None
        self._chosen, self._strength = means.graph.nodes.get(chosen or ""), choice.strength
        self._means, self._terms = means, Terms(question, (), means.meanings)
        self._search = Search(means.graph, self._terms, means.allowed, chosen)
        # "My team" is no field of my record when a list of mine has that name.
        lists = (node for node in nodes if node.bound and node.is_list)
        listed = [f"{node.label} {re.split('[,:]', node.tool.description)[0]}" for node in lists]
        self._listed = self._terms.among(listed)

    def starts_at(self, node: Node, retrieval: float) -> list[Start]:
        terms, openings = self._terms, list(self._openings(node))
        if not openings:
            return []
        path, owned = self._search.from_tool(node), self._holds_what_is_mine(node)
        strength = self._strength * (owned or self._serves_the_choice(node, path))
        score = self._search.value(path) + _RETRIEVAL_WEIGHT * retrieval + _CHOICE_WEIGHT * strength + owned
        if terms.has(asking.COMPUTED) and not (node.needs or node.is_list or path.hops):
            score -= _CHOICE_WEIGHT  # one record holds nothing to add up
        if node.is_list:  # "my claims" are not the pending claims
            score -= 0.5 * sum(not terms.credit(word).any() for word in node.label.split()[:-1])
            score += bool(keywords(*asking.WHICH_THING.findall(terms.question)) & node.entities)
        asked = terms.weights.sum() + terms.has(asking.WHO) + terms.has(asking.WHEN)
        coverage = min((terms.worth(path.credit) + min(max(path.bonus, 0), 1)) / asked, 1) if asked else 1.0
        return [Start(node, opening, path, score + fit, coverage, strength) for opening, fit in openings]

    def _serves_the_choice(self, node: Node, path: Path) -> bool:
        chosen = self._chosen
        if chosen is None or node is chosen:
            return node is chosen
        if not node.is_list:
            return any(hop.to is chosen for hop in path.hops)
        # "Which project…?" names no project to look up, so it is for the list of them.
        return bool(chosen.key and node.entities & chosen.entities) and not (self._terms.named or node.needs)

    def _holds_what_is_mine(self, node: Node) -> bool:
        """Whether it is the user's own record, and leads to "my ward" or "my manager"."""
        if not node.bound or node.is_list or node.needs:
            return False
        # With no output schema, its description is the only list of its fields.
        fields = node.fields or [f"{word}_id" for word in re.findall(r"[a-z]+", node.tool.description)]
        terms = self._terms
        least = np.where(self._listed, 2 if terms.has(asking.TABULAR) else 1, 0.6)
        spoken_of = (field for field in fields if (terms.credit(label_of(field)) >= least)[terms.mine].any())
        hops = (hop for field in spoken_of for hop in self._search.hops(field, node, None))
        sure = (hop for hop in hops if node.fields or not hop.to_person or names_a_role(hop.field))
        return any(hop.parameter and not hop.gives_many and hop.entity not in node.entities for hop in sure)

    def _openings(self, node: Node) -> Iterator[tuple[Opening, float]]:
        """The ways in which it could be called now, each with how well it fits what the question names."""
        terms, name = self._terms, node.tool.name
        own = terms.has(asking.OWN)
        if node.bound and not own and terms.has(asking.SOMEONE_ELSE):
            return
        personal = (0.5 if own else -0.4) if node.bound else -0.7 * (own and terms.has(asking.RECORD))
        fits = [
            (each, names.fit(each, node, terms.question, self._means)) for each in terms.named if node.key
        ]
        if not node.needs:
            yield (
                Opening(tool=name),
                personal + 0.5 * (node.is_list and bool(terms.named)),
            )  # it may be a cell
        elif any(fit > 0 for _, fit in fits):
            for each, fit in (pair for pair in fits if pair[1] > 0):
                yield Opening(tool=name, parameter=node.key, named=each.text), fit + max(personal, 0)
        elif node is self._chosen:
            yield Opening(tool=name), (-3.0 if terms.has(asking.TABULAR) else -1.2) if node.key else 1.5
