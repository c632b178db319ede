"""Numbers that label rather than count, as in "room 12", "third floor" and "第二节"."""

import re
from collections.abc import Iterator

from handrail.language.en import labels as en
from handrail.language.words import Stretch, leftover, stem
from handrail.language.zh import labels as zh
from handrail.language.zh.numerals import small_number

_SHORT_ANSWER = 3
_YEAR = re.compile(r"(?<![\d/.-])20\d\d(?![\d/-]|\.\d)")


def labelled_numbers(text: str, nouns: set[str], *, answering: bool = False) -> Iterator[tuple[Stretch, int]]:
    """Those beside one of the nouns, given as stems. A short answer needs no noun."""
    answering = answering and len(leftover(text, [])) <= _SHORT_ANSWER
    for match in en.ORDINAL.finditer(text):
        if answering or stem((match["noun"] or "").lower()) in nouns:
            value = int(match["digits"]) if match["digits"] else en.ORDINALS.index(match["word"].lower()) + 1
            yield Stretch(*match.span("digits" if match["digits"] else "word")), value
    for match in en.AFTER_LABEL.finditer(text):
        if stem(match["noun"].lower()) in nouns:
            yield Stretch(*match.span("digits")), int(match["digits"])
    for match in zh.ORDINAL.finditer(text):
        named = match["noun"] and any(match["noun"] in noun for noun in nouns)
        if (answering or named) and (number := small_number(match["number"])):
            yield Stretch(*match.span()), number
    if nouns & (en.YEAR_NOUNS | zh.YEAR_NOUNS):
        yield from ((Stretch(*match.span()), int(match[0])) for match in _YEAR.finditer(text))
