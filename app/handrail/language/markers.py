"""Small words that can turn a message around. Code notices them, and leaves their meaning to the model."""

import re
from typing import Literal

from handrail.language.en import replies as en
from handrail.language.words import Stretch, overlaps, words
from handrail.language.zh import replies as zh

Marker = Literal["affirmation", "negation", "exception", "condition", "question", "comparison", "bound"]

_PATTERNS = {kind: re.compile(f"{en.MARKERS[kind]}|{zh.MARKERS[kind]}", re.IGNORECASE) for kind in en.MARKERS}


def markers(text: str, *kinds: Marker) -> list[Stretch]:
    found = (Stretch(*match.span()) for kind in kinds for match in _PATTERNS[kind].finditer(text))
    return sorted(found, key=lambda each: each.start)


def only_assents(text: str, errand_words: set[str]) -> bool:
    """Whether no word of it could be a value that the finders can't see, such as a name in lower case."""
    known = errand_words | {word.stem for word in words(f"{en.ASSENTING} {zh.ASSENTING}")}
    affirming = markers(text, "affirmation")
    return all(word.stem in known or overlaps(word, affirming) for word in words(text))
