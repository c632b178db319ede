"""Numbers that label rather than count, as in "room 12", "third floor" and "第二节"."""

import re
from collections.abc import Iterator

from handrail.language.numerals_zh import small_number
from handrail.language.words import Stretch, stem

_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)
_ORDINAL = re.compile(
    rf"\b(?:(?P<word>{'|'.join(_ORDINALS)})|(?P<digits>\d{{1,3}})(?:st|nd|rd|th))\b(?: (?P<noun>[a-z]+))?",
    re.I,
)
_AFTER_LABEL = re.compile(
    r"\b(?P<noun>[a-z]+)(?: is| no\.?| number|:)? #?(?P<digits>\d{1,12})\b(?![.,:/-]\d)", re.I
)
_CHINESE = re.compile(r"第(?P<number>\d{1,3}|[一二三四五六七八九十]{1,3})(?P<noun>.?)")
_YEAR = re.compile(r"(?<![\d/.-])20\d\d(?![\d/-]|\.\d)")


def labelled_numbers(text: str, nouns: set[str], *, answering: bool = False) -> Iterator[tuple[Stretch, int]]:
    """Those beside one of the nouns, given as stems. An answer needs no noun."""
    for match in _ORDINAL.finditer(text):
        if answering or stem((match["noun"] or "").lower()) in nouns:
            value = int(match["digits"]) if match["digits"] else _ORDINALS.index(match["word"].lower()) + 1
            yield Stretch(*match.span("digits" if match["digits"] else "word")), value
    for match in _AFTER_LABEL.finditer(text):
        if stem(match["noun"].lower()) in nouns:
            yield Stretch(*match.span("digits")), int(match["digits"])
    for match in _CHINESE.finditer(text):
        named = match["noun"] and any(match["noun"] in noun for noun in nouns)
        if (answering or named) and (number := small_number(match["number"])):
            yield Stretch(*match.span()), number
    if nouns & {"year", "年份", "哪年"}:
        yield from ((Stretch(*match.span()), int(match[0])) for match in _YEAR.finditer(text))
