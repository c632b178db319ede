"""What the tool that fetched a table says that the table is about."""

import re

from handrail.language.folding import HAN
from handrail.language.thesaurus import root, senses
from handrail.language.words import FUNCTION_WORDS
from handrail.questions.queries.fields import pieces
from handrail.questions.queries.text import fold
from handrail.questions.queries.vocabulary import is_light

_FIRST_CLAUSE = re.compile(r"[:;,(：；，（。]|\.\s|\s(?:with|including|such as|optionally|by)\s|包[括含]")
_ITEM = rf"(?:[\w{HAN}-]+)"
_LIST = re.compile(rf"{_ITEM}(?:(?:,? (?:or|and) |, ?| ?[/|] ?|[、或]){_ITEM})+")


class Topic:
    def __init__(self, about: str) -> None:
        self.text = fold(about)
        self.words = _words(about)
        self.heading = _words(_FIRST_CLAUSE.split(about, maxsplit=1)[0])
        """The words that say what a row is, not what it may hold."""
        self.senses = frozenset(sense for word in self.words for sense in senses(word))
        self._roots = set(map(root, self.words))
        self._heading_roots = set(map(root, self.heading))

    def says(self, word: str) -> bool:
        return root(word) in self._roots or any(word in each for each in self.words if not each.isascii())

    def heads(self, word: str) -> bool:
        return root(word) in self._heading_roots or any(word in e for e in self.heading if not e.isascii())

    def listed_with(self, word: str) -> list[str]:
        """Its neighbours in a list of alternatives, such as "(hotel, meals or parking)"."""
        lists = (re.split(r",? (?:or|and) |[,/|、或]", found) for found in _LIST.findall(self.text))
        items = ([item.strip() for item in each] for each in lists)
        return [item for each in items if root(word) in map(root, each) for item in each]


def _words(text: str) -> list[str]:
    bare = re.sub(r"['’]s\b", "", text)
    return [word for word in dict.fromkeys(pieces(bare)) if word not in FUNCTION_WORDS and not is_light(word)]
