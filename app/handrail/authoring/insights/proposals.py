"""What a group of reports suggests for a pack."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from handrail.authoring.insights.grouping import Embed, Group, Vectors, commonest, embedded
from handrail.language.asking import seeks_information
from handrail.language.words import keywords, words
from handrail.routines.format import Routine
from handrail.understanding.candidates import names_of
from handrail.understanding.routing import passages_of

Kind = Literal["example", "alias", "handbook", "draft"]

_NEAR_A_ROUTINE, _LIKE_A_CHOICE, _CHOICE_MARGIN = 0.35, 0.55, 0.1
_LEAD = 0.1
_MOST_WORDS = 12


@dataclass(frozen=True)
class Proposal:
    kind: Kind
    texts: tuple[str, ...]
    """The requests. The first becomes the test."""
    routine: str = ""
    input: str = ""
    choice: Any = None
    alias: str = ""
    answer: str = ""
    """For the handbook, in the admin's words."""
    name: str = ""
    """Of a new routine."""
    rivals: tuple[str, ...] = ()
    """Routines that fit about as well. A misplaced example starts the wrong one, so the admin chooses."""


class Proposer:
    def __init__(self, routines: Sequence[Routine], embed: Embed) -> None:
        self._embed = embed
        self._routines = {each.id: each for each in routines if not each.hidden}
        self._passages = [p for each in self._routines.values() for p in passages_of(each) if p.is_request]
        self._vectors = embedded([each.text for each in self._passages], embed)

    def propose(self, group: Group) -> Proposal:
        texts, nearness = tuple(group.texts), self._nearness(group.vectors)
        ranked = sorted(nearness, key=lambda key: -nearness[key])
        near = (
            [group.meant]
            if group.meant in nearness
            else [k for k in ranked if nearness[k] >= _NEAR_A_ROUTINE]
        )
        ran = commonest(each.routine for each in group.reports)
        # Where the nearest routine did run, a word in the request may not have been known to it.
        if near[:1] == [ran] and (aliases := list(self._aliases(self._routines[ran], texts))):
            return max(aliases, key=lambda pair: pair[0])[1]
        if others := [key for key in near if key != ran or key == group.meant]:
            rivals = [key for key in others[1:] if nearness[others[0]] - nearness[key] < _LEAD]
            return Proposal("example", texts, others[0], rivals=tuple(rivals))
        is_question = sum(map(seeks_information, texts)) * 2 > len(texts)
        return Proposal("handbook" if is_question else "draft", texts)

    def _nearness(self, vectors: Vectors) -> dict[str, float]:
        """By each routine's few nearest requests, since one alone may be near by chance."""
        if not self._passages:
            return {}
        alike, owners = vectors @ self._vectors.T, np.array([each.routine for each in self._passages])
        return {
            str(key): float(np.sort(alike[:, owners == key])[:, -2:].mean()) for key in dict.fromkeys(owners)
        }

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
        inputs = {name: list((spec.choices or {}).items()) for name, spec in routine.open_inputs.items()}
        with_choices = {name: choices for name, choices in inputs.items() if len(choices) > 1}
        if not (said and with_choices):
            return
        own = embedded(said, self._embed)
        for name, choices in with_choices.items():
            alike = np.array(
                [(own @ embedded(names_of(*each), self._embed).T).max(axis=1) for each in choices]
            )
            for word, scores in zip(said, alike.T, strict=True):
                second, best = np.sort(scores)[-2:]
                holding = tuple(text for text in texts if word in text.lower())
                if best >= _LIKE_A_CHOICE and best - second >= _CHOICE_MARGIN and holding:
                    choice = choices[int(scores.argmax())][0]
                    yield spread[word] + best, Proposal("alias", holding, routine.id, name, choice, word)
