"""Words for the same unit, so that "84 km" answers "How many kilometres?"."""

import re
from typing import Literal, get_args

from handrail.language.en import measures as en
from handrail.language.folding import Folded, either
from handrail.language.words import stem
from handrail.language.zh import measures as zh

Unit = Literal["hours", "minutes", "days", "km", "miles"]

_CANONICAL = {
    stem(word): unit
    for table in (en.SAME_UNIT, zh.SAME_UNIT)
    for unit, words in table.items()
    for word in (unit, *words.split())
}
_UNITS: dict[str, Unit] = {unit: unit for unit in get_args(Unit)}


def unit_of(word: str) -> str | None:
    """The unit that a word or its stem names, if it is a common one."""
    return _CANONICAL.get(stem(word)) or _CANONICAL.get(word)


def stated_unit(*texts: str) -> Unit | None:
    """The one unit that an input's name or question states, as `distanceKm` and "How many hours?" do."""
    found: set[Unit] = set()
    for text in texts:
        folded = Folded(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", text))
        for unit, words in en.UNIT_NAMES.items():
            for match in folded.find(either(rf"\b(?:{words})\b", zh.UNIT_NAMES[unit])):
                if not folded.before(match.start(), either(en.PER, zh.PER)):
                    found.add(_UNITS[unit])
    return found.pop() if len(found) == 1 else None
