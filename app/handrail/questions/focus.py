"""The few records that an inquiry has come to: what they answer, and the hops that lead on from them."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from handrail.language import asking
from handrail.language.words import find_phrase, words
from handrail.questions.graph import NAMES, Hop, entity_of, is_code, is_key, label_of
from handrail.questions.inquiry import Inquiry, Narrowing, Subject, template
from handrail.questions.means import Means
from handrail.questions.paths import Path, Search
from handrail.questions.steps import add_call, add_search
from handrail.questions.terms import Terms
from handrail.routines.facts import Path as Way
from handrail.tables.records import Record, flatten

ACCOUNTED_FOR = 0.45
"""The credit at which a field is taken for what a word asks."""


class Focus:
    def __init__(
        self, inquiry: Inquiry, result: Any, rows: list[Record], spent: NDArray[np.bool_], means: Means
    ) -> None:
        """`spent` marks the question's terms that led here."""
        self._inquiry, self._rows, self._means = inquiry, rows, means
        self._owner = means.graph.nodes[inquiry.fetched_by]
        self._place, self._ways = _way_to(result, rows[0]), dict(_ways(rows[0]))
        self.record = flatten(rows[0])
        before = Terms(inquiry.question, inquiry.used, means.meanings)
        self._spent = before.texts(spent | before.among([self._owner.alias]))
        self.terms = Terms(inquiry.question, [*inquiry.used, *self._spent], means.meanings)
        self._search = Search(means.graph, self.terms, means.allowed, inquiry.goal)
        inquiry.subject = Subject(steps=len(inquiry.steps), fields=list(self.record))

    def note_answer(self, columns: Sequence[str]) -> None:
        others = [name for name in columns if label_of(name) not in NAMES]
        people = (label_of(name) for name in others if self._search.is_person(name, self._owner))
        is_users_own = self._owner.bound and not self._owner.is_list
        if self._inquiry.subject:
            self._inquiry.subject.person = next(people, None if is_users_own else "")

    def asked_for(self) -> list[str]:
        """The fields that account best for a term, or are of the kind that "who" or "when" wants."""
        terms = self.terms
        start = Path(terms.nothing, found_person=self._inquiry.reached_person)
        path = self._search.from_record(self._owner, self.record, start, 0)
        best = terms.best_credit(self.record)
        good = (
            name for name in self.record if (terms.credit(label_of(name)) >= best.clip(ACCOUNTED_FOR)).any()
        )
        return list(dict.fromkeys([*([path.field] if path.field and path.bonus > 0.5 else []), *good]))

    def hop(self, asked: Sequence[str] = ()) -> bool:
        """Adds the next call, if one brings the answer nearer. `asked`: the columns of a table's answer."""
        inquiry, terms, search = self._inquiry, self.terms, self._search
        plain = (name for name in asked if not is_key(name))
        named = any("name" in name.lower() or search.is_person(name, self._owner) for name in plain)
        start = Path(terms.nothing, found_person=inquiry.reached_person or named)
        path = search.from_record(
            self._owner, {name: self.record[name] for name in self._ways}, start, inquiry.room
        )
        hop = path.hops[0] if path.hops else self._hop_for_a_name([path.field or "", *asked])
        if hop is None or inquiry.room < (1 if hop.parameter else 2) or not self._take(hop):
            return False
        credit, is_last = terms.credit(label_of(hop.field)).copy(), len(path.hops) <= 1
        if hop.to_person and is_last and not (path.hops and path.field) and credit.max(initial=0) < 0.5:
            credit[terms.nearest(label_of(hop.field))[0]] = 1  # "runs", in "who runs it?"
        inquiry.used += [*self._spent, *terms.texts(credit > 0.25)]
        inquiry.reached_person |= hop.to_person and is_last
        return True

    def search_documents(self, *, only_with_facts: bool = False) -> bool:
        """Adds a search with those of the record's values that the passages go by, such as a grade."""
        inquiry, documents = self._inquiry, self._means.documents
        if documents is None or inquiry.room < 1 or self._place is None or len(self._rows) > 1:
            return False
        question = " ".join(inquiry.question.replace(inquiry.named or "\0", " ").split())
        passages = words(" ".join(each.text for each in documents.search(question)[:3]))
        facts = {
            template([inquiry.latest, *self._place, *way]): value
            for name, way in self._ways.items()
            if isinstance(value := self.record[name], str)
            and 1 < len(value) < 40
            and find_phrase(passages, value)
        }
        if only_with_facts and not facts:
            return False
        answer = documents.answer(" ".join([question, *facts.values()]), self._means.situation)
        if not (answer and answer.is_likely):
            return False
        add_search(inquiry, question, list(facts))
        return True

    def _hop_for_a_name(self, fields: list[str]) -> Hop | None:
        """An id is no answer to "who" or "which supplier": it is looked up."""
        own = {"", *self._owner.entities}
        ids = (name for name in fields if name in self._ways and is_code(name, self.record[name]))
        others = (name for name in ids if entity_of(name) not in own and not self.terms.has(asking.CODE))
        hops = (hop for name in others for hop in self._search.hops(name, self._owner, self.record[name]))
        return next((hop for hop in hops if not hop.gives_many), None)

    def _take(self, hop: Hop) -> bool:
        inquiry, place, way, value = self._inquiry, self._place, self._ways[hop.field], self.record[hop.field]
        if place is None or (hop.parameter and not hop.to.tool.accepts(hop.parameter, value)):
            return False
        cell = template([inquiry.latest, *place, *way])
        if len(self._rows) > 1:
            if (
                not hop.parameter
                or hop.to.is_list
                or not all(flatten(row).get(hop.field) for row in self._rows)
            ):
                return False
            rows = template([inquiry.latest, *place[:-1]])
            add_call(inquiry, hop.to, {hop.parameter: template(["item", *way])}, self._means, each=rows)
        elif hop.parameter:
            add_call(inquiry, hop.to, {hop.parameter: cell}, self._means)
        else:
            add_call(inquiry, hop.to, {}, self._means)
            inquiry.narrowing = Narrowing(template=cell, value=value, entity=hop.entity)
        return True


def _ways(record: Record, way: Way = ()) -> Iterator[tuple[str, Way]]:
    """To each plain value, by the name that `flatten` gives it."""
    for name, value in record.items():
        if isinstance(value, dict) and len(way) < 3:
            yield from _ways(value, (*way, name))
        elif value is not None and not isinstance(value, list | dict):
            yield ".".join(map(str, (*way, name))), (*way, name)


def _way_to(value: Any, record: Record, depth: int = 5) -> Way | None:
    if value is record:
        return ()
    items = (
        value.items() if isinstance(value, dict) else enumerate(value[:1] if isinstance(value, list) else ())
    )
    for key, item in items if depth else ():
        if (rest := _way_to(item, record, depth - 1)) is not None:
            return (key, *rest)
    return None
