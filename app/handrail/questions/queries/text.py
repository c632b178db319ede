"""The question, and which stretches of it have been accounted for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from handrail.language.folding import Span, compiled
from handrail.language.words import Stretch

_HIDDEN = "|"


def fold(text: str) -> str:
    """Lower case and plain punctuation, with every character in its place."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFKC", each)[0].lower()[0] for each in text).replace("’", "'")


class Text:
    def __init__(self, typed: str) -> None:
        self.typed = " ".join(typed.split())
        self.whole = fold(self.typed)
        self.rest = self.whole
        """With what is accounted for hidden."""

    def hide(self, span: Span) -> None:
        self.rest = self.rest[: span.start] + _HIDDEN * (span.end - span.start) + self.rest[span.end :]

    def is_free(self, span: Span) -> bool:
        return _HIDDEN not in self.rest[span.start : span.end]

    def take(self, pattern: str) -> Iterator[re.Match[str]]:
        """Finds and hides."""
        for match in compiled(pattern).finditer(self.rest):
            self.hide(Stretch(*match.span()))
            yield match

    def has(self, pattern: str) -> bool:
        return compiled(pattern).search(self.whole) is not None

    def before(self, span: Span, pattern: str) -> re.Match[str] | None:
        return compiled(rf"(?:{pattern})\Z").search(self.whole, 0, span.start)

    def after(self, span: Span, pattern: str) -> re.Match[str] | None:
        return compiled(pattern).match(self.whole, span.end)

    def between(self, left: Span, right: Span, pattern: str) -> bool:
        return left.end <= right.start and bool(
            compiled(pattern).fullmatch(self.whole[left.end : right.start])
        )

    def quote(self, span: Span) -> str:
        return self.typed[span.start : span.end].strip()

    def typed_rest(self) -> str:
        return "".join(
            _HIDDEN if mark == _HIDDEN else each for each, mark in zip(self.typed, self.rest, strict=True)
        )


def nearest(span: Span, others: Iterable[Span]) -> int:
    """The distance to the nearest of the others."""
    return min((max(other.start - span.end, span.start - other.end) for other in others), default=10**6)
