"""Has a model write a text under a grammar, and then the next likeliest texts."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from handrail.executor.forms import shares_of
from handrail.executor.interface import Candidate, Prompt

_LEAST_FORK = 0.02


@dataclass(frozen=True)
class GrammarWriter:
    languages: tuple[str, ...]
    threshold: float
    is_tuned: bool
    generate: Callable[[Prompt, str, str], Any]
    """From a prompt, a grammar, and the beginning that the text must have."""

    def write(self, prompt: Prompt, grammar: str, openings: Sequence[str] = ()) -> Iterator[Candidate]:
        forks = [(-1.0, "")]
        while forks:
            chance, begun = heapq.heappop(forks)
            answer, chance = self.generate(prompt, grammar, begun), -chance
            text, decisions = answer["text"], answer["decisions"]
            for decision in decisions:
                (_, kept), *others = decision["tokens"]
                for piece, share in (each for each in others if chance * each[1] >= _LEAST_FORK):
                    with suppress(UnicodeDecodeError):  # half a character
                        fork = (text.encode()[: decision["at"]] + bytes.fromhex(piece)).decode()
                        heapq.heappush(forks, (-chance * share, fork))
                chance *= kept
            opening = next((each for each in openings if text.startswith(each)), None)
            spelled = {each: each for each in openings}
            shares = shares_of(spelled, opening, text.encode(), 0, decisions) if opening and not begun else {}
            yield Candidate(text, chance, -forks[0][0] if forks else 0.0, shares)
