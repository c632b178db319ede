"""The words of a question that a plan has to account for, and how well a field or a tool does."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from handrail.language import asking
from handrail.language.thesaurus import senses
from handrail.language.words import Stretch, Word, has_chinese, keywords, overlaps, stem, words
from handrail.memory.chroma import Embed
from handrail.questions.graph import label_of

Credit = NDArray[np.float64]
"""For each term, from 0 to 1."""

_IDLE = keywords("show tell list find look know see please whats whos whose whom whoever currently right")
_IDLE_CHINESE = frozenset("什么谁哪多少几叫查看")
# What follows one of these is found first: "the head of | my department".
_INWARDS = re.compile(r"\b(?:the|of|for|on|at|in|to|that|who|whose|where|which|does|did|do|is|was)\b", re.I)
_UNRELATED, _SYNONYM = 0.6, 0.85
_IN_THESAURUS = 0.65
_TOO_BROAD = frozenset(["create", "id", "agent", "person", "used", "date", "day", "name"])
_ENDINGS = frozenset(["r", "er", "or", "al", "ment", "ion", "ation", "ership"])
_KEPT_VECTORS = 20_000


class Meanings:
    """Vectors of labels, which recur from one question to the next."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._known: dict[str, NDArray[np.float32]] = {}

    def of(self, texts: Sequence[str]) -> NDArray[np.float32]:
        if len(self._known) > _KEPT_VECTORS:
            self._known.clear()
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        self._known.update(zip(new, np.array(self._embed(new), np.float32), strict=True))
        return np.array([self._known[text] for text in texts])


class Terms:
    def __init__(self, question: str, used: Collection[str], meanings: Meanings) -> None:
        """`used`: the stretches that earlier steps have accounted for."""
        self.question, self._meanings = question, meanings
        spent = [
            Stretch(*found.span())
            for text in used
            if (found := re.search(rf"(?<![A-Za-z]){re.escape(text)}(?![A-Za-z])", question, re.IGNORECASE))
        ]
        named = asking.named_things(question)
        self.named = [each for each in named if not overlaps(each, spent)]
        cues = [
            Stretch(*match.span()) for cue in (asking.NAME, asking.WHO) for match in cue.finditer(question)
        ]
        self.words = [w for w in words(question) if _counts(w) and not overlaps(w, [*spent, *named, *cues])]
        self.weights = np.array([0.5 if has_chinese(word.text) else 1.0 for word in self.words])
        self.nothing: Credit = np.zeros(len(self.words))
        self._credits: dict[str, Credit] = {}

    def has(self, cue: re.Pattern[str]) -> bool:
        return cue.search(self.question) is not None

    def worth(self, credit: Credit) -> float:
        return float(credit @ self.weights)

    def spelled(self, label: str) -> Credit:
        """The terms that the label has too, however inflected: "approved" for `approver`."""
        stems = keywords(label)
        han = "".join(each for each in stems if has_chinese(each))
        return np.array(
            [w.text in han or any(_akin(w.stem, each) for each in stems) for w in self.words], float
        )

    def among(self, texts: Sequence[str]) -> NDArray[np.bool_]:
        return self.spelled(" ".join(texts)) > 0

    @cached_property
    def mine(self) -> NDArray[np.bool_]:
        """The terms that follow "my"."""
        return self.among(asking.OWN_THING.findall(self.question))

    def credit(self, label: str) -> Credit:
        """Its own words, and the one phrase that means nearly the same: "boss" for `manager`."""
        if label not in self._credits:
            credit, (phrase, cosine) = self.spelled(label), self.nearest(label)
            share = min((cosine - _UNRELATED) / (_SYNONYM - _UNRELATED), 1) * 0.9
            if share < _IN_THESAURUS and (synonym := self._synonym(label)):
                phrase, share = synonym, _IN_THESAURUS
            if not credit.any() and share > 0:
                credit[phrase] = share / max(self.weights[phrase].sum(), 1)
            self._credits[label] = credit
        return self._credits[label]

    def best_credit(self, fields: Iterable[str]) -> Credit:
        return np.asarray(np.max([self.nothing, *(self.credit(label_of(name)) for name in fields)], axis=0))

    def nearest(self, label: str) -> tuple[list[int], float]:
        if not self._phrases or not label:
            return [], 0.0
        cosines = self._vectors @ self._meanings.of([label])[0]
        return self._phrases[int(cosines.argmax())], float(cosines.max())

    def depth(self, credit: Credit) -> float | None:
        """When the term that it best accounts for is needed: lower comes first."""
        if not credit.any() or credit.max() < 0.5:
            return None
        start = self.words[int(credit.argmax())].start
        return start - len(self.question) * len(_INWARDS.findall(self.question[:start]))

    def texts(self, chosen: Sequence[bool] | NDArray[np.bool_]) -> list[str]:
        """As they were written. Neighbouring Chinese characters stay together."""
        spans: list[list[int]] = []
        for word in (word for word, wanted in zip(self.words, chosen, strict=True) if wanted):
            if spans and spans[-1][1] == word.start:
                spans[-1][1] = word.end
            else:
                spans.append([word.start, word.end])
        return [self.question[start:end] for start, end in spans]

    def _synonym(self, label: str) -> list[int] | None:
        meant = frozenset().union(*map(senses, [label, *label.split()])) - _TOO_BROAD
        return next((phrase for phrase in self._phrases if meant & senses(self._text(phrase))), None)

    def _text(self, phrase: list[int]) -> str:
        return (
            self.question[self.words[phrase[0]].start : self.words[phrase[-1]].end].lower().removesuffix("'s")
        )

    @cached_property
    def _phrases(self) -> list[list[int]]:
        """Words and pairs of words; in Chinese, two to four characters."""
        phrases = []
        for first, word in enumerate(self.words):
            for length in (2, 3, 4) if has_chinese(word.text) else (1, 2):
                run = self.words[first : first + length]
                if len(run) == length and all(b.start - a.end <= 1 for a, b in pairwise(run)):
                    phrases.append(list(range(first, first + length)))
        return phrases[:60]

    @cached_property
    def _vectors(self) -> NDArray[np.float32]:
        return self._meanings.of([self._text(phrase) for phrase in self._phrases])


def _counts(word: Word) -> bool:
    idle = word.stem in _IDLE or word.text in _IDLE_CHINESE
    return word.meaningful and not idle and not word.text.isdigit()


def _akin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    derived = len(short) >= 3 and long.startswith(short) and stem(long[len(short) :]) in _ENDINGS
    return one == other or derived or (len(short) >= 6 and short[:-1] == long[: len(short) - 1])
