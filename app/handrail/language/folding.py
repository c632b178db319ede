"""One spelling of a message for the finders to match, with the way back to what was typed."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Protocol, TypeVar

HAN = "\u4e00-\u9fff"
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"

_VARIANTS = str.maketrans(
    "‐‑‒–—―−〜’‘￥￡號週禮個兩萬億塊圓圆後從請點〇壹贰叁肆伍陆柒捌玖拾佰仟",
    "-------~''¥£号周礼个两万亿块元元后从请点零一二三四五六七八九十百千",
)
_PIECE = re.compile(r"\s+|.")
_HAN_BESIDE_DIGIT = re.compile(rf"[{HAN}]\d|\d[{HAN}]")
_THREE_DIGITS = re.compile(r"[0-9]{3}(?![0-9])")
_SET_APART = f"[{RAISED_DIGITS}₀-₉¼-¾⅐-⅞①-⑳]"
_FIGURE_EDGE = re.compile(rf"(?<=\d)(?={_SET_APART})|(?<={_SET_APART})(?=\d)")
_LOOK_BACK = 60


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


AnySpan = TypeVar("AnySpan", bound=Span)


class Folded:
    """The message in lower case, with ASCII digits and punctuation and single spaces.

    Patterns can therefore say " ?" for any white space, which keeps them free of backtracking.
    """

    def __init__(self, typed: str) -> None:
        self._typed = typed
        self._held: dict[str, bool] = {}
        pieces = [(piece.start(), _fold(typed, *piece.span())) for piece in _PIECE.finditer(typed)]
        self._offsets = [offset for offset, character in pieces if character]
        self.text = "".join(character for _, character in pieces)

    def typed_span(self, span: Span) -> tuple[int, int]:
        return self._offsets[span.start], self._offsets[span.end - 1] + 1

    def folded_span(self, typed: Span) -> tuple[int, int]:
        return bisect_left(self._offsets, typed.start), bisect_left(self._offsets, typed.end)

    def typed_rest(self) -> str:
        """What was typed, with what has been blanked hidden in it too."""
        hidden = {
            offset for offset, character in zip(self._offsets, self.text, strict=True) if character == "|"
        }
        return "".join("|" if offset in hidden else each for offset, each in enumerate(self._typed))

    def is_capital(self, position: int) -> bool:
        return self._typed[self._offsets[position]].isupper()

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        return compiled(pattern).finditer(self.text)

    def holds(self, pattern: str) -> bool:
        # Remembered, or asking once for each phrase would take quadratic time.
        if pattern not in self._held:
            self._held[pattern] = compiled(pattern).search(self.text) is not None
        return self._held[pattern]

    def before(self, position: int, pattern: str) -> re.Match[str] | None:
        """The match of `pattern` that ends at `position`."""
        return _ending(pattern).search(self.text, max(0, position - _LOOK_BACK), position)

    def after(self, position: int, pattern: str) -> re.Match[str] | None:
        """The match of `pattern` that starts at `position`."""
        return compiled(pattern).match(self.text, position)

    def between(self, left: Span, right: Span, pattern: str) -> bool:
        """Whether `pattern` is all that stands between two spans."""
        return compiled(pattern).fullmatch(self.text[left.end : right.start]) is not None

    def is_all(self, start: int, end: int) -> bool:
        """Whether the span is the whole message, apart from courtesies and punctuation."""
        return bool(
            self.before(start, rf"^[^\w{HAN}]{{0,3}}(?:(?:just|only|um+|ok|okay|it's|it is),? |就|是)?")
            and self.after(end, rf"(?:,? (?:please|pls|thanks)|[吧啊呀])?[^\w{HAN}]{{0,4}}\Z")
        )

    def blank(self, spans: Iterable[Span]) -> None:
        """Hides spans from every later search."""
        characters = list(self.text)
        for span in spans:
            characters[span.start : span.end] = "|" * (span.end - span.start)
        self.text = "".join(characters)
        self._held.clear()


def plain_forms(text: str) -> str:
    """NFKC, but a figure stays apart from the small digits beside it: 25¹ is not 251, nor 1½ 11/2."""
    return unicodedata.normalize("NFKC", _FIGURE_EDGE.sub(" ", text))


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    # ASCII, so that a Chinese character beside an English word is a word boundary.
    return re.compile(pattern, re.ASCII)


def either(*patterns: str) -> str:
    """One pattern from each language's."""
    return f"(?:{'|'.join(patterns)})"


def leftmost_longest(spans: Iterable[AnySpan]) -> list[AnySpan]:
    """The spans in text order without overlaps. Of two equal ones, the one given first stays."""
    kept: list[AnySpan] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return kept


@cache
def _ending(pattern: str) -> re.Pattern[str]:
    return compiled(rf"(?:{pattern})\Z")


def _fold(typed: str, start: int, end: int) -> str:
    character = typed[start]
    neighbours = typed[start - 1 : start] + typed[end : end + 1]
    if character.isspace():
        if "\n" in typed[start:end]:
            return "\n"
        return "" if _HAN_BESIDE_DIGIT.fullmatch(neighbours) else " "
    if character == "，" and len(neighbours) == 2 and neighbours.isascii() and neighbours.isdigit():
        # A Chinese comma ends a clause, so 35，120 is not surely 35,120: it is as unclear as "35 120".
        return " " if _THREE_DIGITS.match(typed, end) else ";"
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if "！" <= character <= "～":
        character = unicodedata.normalize("NFKC", character)
    return character.translate(_VARIANTS).lower()[0]
