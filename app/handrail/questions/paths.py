"""Looks a few hops ahead for the chain of tools that accounts for most of a question."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from handrail.language import asking
from handrail.language.words import keywords
from handrail.questions.graph import Graph, Hop, Node, is_key, label_of, names_a_role
from handrail.questions.terms import Credit, Terms

_HOP_COST = 0.5
_GUESS = 0.2
"""Added for a link that the question doesn't name, so that a mere synonym beyond it is not worth the hop."""
_WANTED = 0.75
_OUT_OF_ORDER = 0.9
_DESCRIBED = 0.8
"""What a word counts for in a tool's description, where a field would count 1."""
_PLACES = keywords("office site location city address building floor room base")
_TIMES = keywords("date day deadline due start end since until month")


@dataclass(frozen=True)
class Path:
    credit: Credit
    hops: tuple[Hop, ...] = ()
    field: str | None = None
    """Where the answer is, in the last record."""
    bonus: float = 0.0
    depth: float | None = None
    found_person: bool = False
    guessed: bool = False


class Search:
    def __init__(self, graph: Graph, terms: Terms, allowed: Collection[str], goal: str | None) -> None:
        """`goal`: the tool that fits the question as a whole, though it may not be the first to call."""
        self._graph, self._terms, self._allowed, self._goal = graph, terms, allowed, goal
        self._who, self._tabular = terms.has(asking.WHO), terms.has(asking.TABULAR)

    def value(self, path: Path) -> float:
        return self._terms.worth(path.credit) + path.bonus - _HOP_COST * len(path.hops)

    def from_record(self, owner: Node, record: Mapping[str, Any], start: Path, room: int) -> Path:
        """The best way on from a record that is in hand."""
        return max(self._onwards(owner, record, start, min(room, 3), in_hand=True), key=self.value)

    def from_tool(self, node: Node) -> Path:
        """The best way on from a tool that has not been called."""
        start = Path(np.maximum(self._terms.credit(node.label), self._terms.spelled(node.alias)))
        return max(self._inside(node, start, 2, first=True), key=self.value)

    def hops(self, field: str, owner: Node, value: Any) -> list[Hop]:
        return [hop for hop in self._graph.hops(field, owner, value) if hop.to.tool.name in self._allowed]

    def is_person(self, field: str, owner: Node) -> bool:
        if label_of(field) in ("name", "full name"):
            return owner.is_directory
        return names_a_role(field) or any(hop.to_person for hop in self._graph.hops(field, owner))

    def _inside(self, node: Node, path: Path, room: int, *, first: bool = False) -> Iterator[Path]:
        terms = self._terms
        described = _DESCRIBED * terms.spelled(node.tool.description)
        if node.is_list and (first or path.hops[-1].gives_many):
            credit = np.max([path.credit, described, 0.9 * terms.best_credit(node.fields or ())], axis=0)
            path, room = replace(path, credit=credit, bonus=path.bonus + self._tabular), int(first)
            yield path
            # A hop needs a row or two, which the question may not single out.
            path = replace(path, bonus=path.bonus - 0.3)
        elif first:
            yield replace(path, credit=np.maximum(path.credit, described))
        if node.fields is None:  # it may hold anything, and its description may name one field
            yield replace(path, bonus=path.bonus + 0.2)
            for part in re.split(r",| and ", node.tool.description)[:12]:
                yield self._ordered(replace(path, bonus=path.bonus + 0.2), _DESCRIBED * terms.spelled(part))
        yield from self._onwards(node, dict.fromkeys(node.fields or ()), path, room)

    def _onwards(
        self, owner: Node, record: Mapping[str, Any], path: Path, room: int, *, in_hand: bool = False
    ) -> Iterator[Path]:
        yield path
        for field, value in record.items():
            reached = self._through(path, field, owner)
            yield replace(reached, field=field)
            for hop in self.hops(field, owner, value) if room > 0 else ():
                if arrived := self._across(hop, owner, reached, joinable=owner.is_list and not in_hand):
                    yield from self._inside(hop.to, arrived, room - 1)

    def _across(self, hop: Hop, owner: Node, path: Path, *, joinable: bool) -> Path | None:
        """None for a hop that the question gives no reason for."""
        terms = self._terms
        again = [taken for taken in path.hops if taken.to is hop.to]
        if again and (not hop.to_person or any(hop.field == taken.field for taken in again)):
            return None
        if path.guessed and path.hops[-1].to_person:  # "who" justifies one hop to a person, as the last
            return None
        credit = terms.credit(label_of(hop.field))
        named = np.maximum(terms.credit(hop.to.label), terms.spelled(hop.to.alias))
        # Rooms are not those of my office, unless the question says "my".
        mentioned = (credit[terms.mine] if owner.bound and hop.gives_many else credit).max(initial=0) >= 0.5
        guessed = path.guessed or not (mentioned or hop.entity in owner.entities)
        wanted = hop.gives_many and hop.to.tool.name == self._goal
        if hop.gives_many and (guessed or joinable or not (wanted or (named > path.credit + 0.3).any())):
            return None
        bonus = path.bonus + _WANTED * wanted - _GUESS * (guessed and not path.guessed and not self._who)
        return replace(
            path, credit=np.maximum(path.credit, named), hops=(*path.hops, hop), bonus=bonus, guessed=guessed
        )

    def _ordered(self, path: Path, credit: Credit) -> Path:
        """Adds the credit, at a price if its term should have been reached earlier."""
        depth = self._terms.depth(credit * (credit > path.credit))
        late = depth is not None and path.depth is not None and depth < path.depth
        return replace(
            path,
            credit=np.maximum(path.credit, credit),
            bonus=path.bonus - _OUT_OF_ORDER * late,
            depth=path.depth if depth is None else depth,
        )

    def _through(self, path: Path, field: str, owner: Node) -> Path:
        terms, label = self._terms, label_of(field)
        credit, found_person = terms.credit(label), path.found_person
        # "Due" is more `due` than `amount due`.
        bonus = 0.1 * min((credit * (credit > path.credit)).sum() / len(label.split() or "?"), 1)
        is_own_name = owner.is_directory and not path.hops and "name" in label
        if self._who and not found_person and not is_own_name and self.is_person(field, owner):
            # "Who signs it off" shares no word with `approver`, but is nearer to it than to `owner`.
            bonus, found_person = bonus + 0.8 + 0.3 * terms.nearest(label)[1], True
        elif terms.has(asking.WHEN) and keywords(label) & _TIMES and not is_key(field):
            bonus += 0.6 + 0.3 * terms.nearest(label)[1]
        elif terms.has(asking.WHERE) and keywords(label) & _PLACES and not path.hops:
            bonus += 0.3
        return self._ordered(replace(path, bonus=path.bonus + bonus, found_person=found_person), credit)
