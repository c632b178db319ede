"""What a group of reports suggests for a pack."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from handrail.authoring.insights.grouping import Embed, Group, Vectors, embedded
from handrail.language.asking import seeks_information
from handrail.language.words import keywords, words
from handrail.routines.format import Routine
from handrail.understanding.candidates import names_of
from handrail.understanding.routing import passages_of

Kind = Literal["example", "alias", "handbook", "draft"]

_NEAR_A_ROUTINE, _LIKE_A_CHOICE, _CHOICE_MARGIN = 0.4, 0.55, 0.1
_MOST_WORDS = 12


@dataclass(frozen=True)
class Proposal:
    kind: Kind
    texts: tuple[str, ...]
    """The requests. The first becomes the test."""
    routine: str = ""
    """The nearest, whatever the kind."""
    input: str = ""
    choice: Any = None
    alias: str = ""
    answer: str = ""
    """For the handbook, in the admin's words."""
    name: str = ""
    """Of a new routine."""


class Proposer:
    def __init__(self, routines: Sequence[Routine], embed: Embed) -> None:
        self._embed = embed
        self._routines = {each.id: each for each in routines if not each.hidden}
        self._passages = [p for each in self._routines.values() for p in passages_of(each) if p.is_request]
        self._vectors = embedded([each.text for each in self._passages], embed)

    def propose(self, group: Group) -> Proposal:
        texts, nearness = tuple(group.texts), self._nearness(group.vectors)
        nearest = max(nearness, key=nearness.__getitem__, default="")
        ran = Counter(each.routine for each in group.reports).most_common(1)[0][0]
        # Where the nearest routine did run, a word in the request may not have been known to it.
        if nearest and nearness[nearest] >= _NEAR_A_ROUTINE:
            alias = max(self._aliases(self._routines[nearest], texts), key=lambda pair: pair[0], default=None)
            if alias and ran == nearest:
                return alias[1]
            if ran != nearest:
                return Proposal("example", texts, nearest)
        others = {key: each for key, each in nearness.items() if key != ran and each >= _NEAR_A_ROUTINE}
        if others:
            return Proposal("example", texts, max(others, key=others.__getitem__))
        is_question = sum(map(seeks_information, texts)) * 2 > len(texts)
        return Proposal("handbook" if is_question else "draft", texts, nearest)

    def _nearness(self, vectors: Vectors) -> dict[str, float]:
        if not self._passages:
            return {}
        alike, owners = vectors @ self._vectors.T, np.array([each.routine for each in self._passages])
        return {str(key): float(alike[:, owners == key].max(axis=1).mean()) for key in dict.fromkeys(owners)}

    def _aliases(self, routine: Routine, texts: tuple[str, ...]) -> Iterator[tuple[float, Proposal]]:
        """A word that the routine doesn't know, and that is much like one of an input's choices."""
        known = keywords(*(each.text for each in passages_of(routine)))
        spread = Counter(
            word
            for text in texts
            for word in {w.text for w in words(text) if w.meaningful and w.stem not in known}
        )
        said = sorted((word for word in spread if word.isalpha()), key=lambda w: (-spread[w], w))[
            :_MOST_WORDS
        ]
        for name, spec in routine.open_inputs.items() if said else ():
            choices = list((spec.choices or {}).items())
            if not choices[1:]:
                continue
            own = embedded(said, self._embed)
            alike = np.array(
                [(own @ embedded(names_of(*each), self._embed).T).max(axis=1) for each in choices]
            )
            for word, scores in zip(said, alike.T, strict=True):
                second, best = np.sort(scores)[-2:]
                holding = tuple(text for text in texts if word in text.lower())
                if best >= _LIKE_A_CHOICE and best - second >= _CHOICE_MARGIN and holding:
                    choice = choices[int(scores.argmax())][0]
                    yield spread[word] + best, Proposal("alias", holding, routine.id, name, choice, word)
