"""The model's filling of a form, written only as far as it is looked at."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from handrail.executor.interface import Blank, Filled, Prompt
from handrail.understanding.situation import Situation


class Opinion(Mapping[str, Filled]):
    """The model writes from left to right, so a value is the same whether or not the rest follows."""

    def __init__(self, prompt: Prompt, blanks: list[Blank], situation: Situation) -> None:
        self._prompt, self._blanks, self._situation = prompt, blanks, situation
        self._filled: dict[str, Filled] = {}
        self._failed = False

    def __getitem__(self, name: str) -> Filled:
        names = list(self)
        if name in names and name not in self._filled:
            last = names.index(name)
            blanks = [replace(each, deferred=place > last) for place, each in enumerate(self._blanks)]
            filled = {} if self._failed else self._situation.fill(self._prompt, blanks)
            self._failed = not filled
            self._filled = {name: Filled(None)} | filled | self._filled
        return self._filled[name]

    def __iter__(self) -> Iterator[str]:
        return (blank.name for blank in self._blanks)

    def __len__(self) -> int:
        return len(self._blanks)
