"""Where a message divides into parts."""

import re
from dataclasses import dataclass

from handrail.language.folding import Span
from handrail.language.words import Stretch

_STRONG = (
    r"[\n;；。]|[.!?](?=\s)|[,，]?\s*(?:\b(?:and also|and then|and|then|also|plus|as well as)\b|另外|然后"
    r"|还有|顺便|以及|并且|再帮我)"
)
_BREAK = re.compile(rf"(?P<strong>{_STRONG})|(?<!\d),|,(?!\d)|[，、和]|\s[&+/]\s", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[,;.!?:]+(?:\s+|$)|[\n，。；！？]|\s[-–—]\s")
_SENTENCE = re.compile(r"\S.*?(?:[.!?]+(?=\s)|[。！？]|$)", re.MULTILINE)


@dataclass(frozen=True)
class Break(Stretch):
    strong: bool
    """The end of a sentence, or a joining word, rather than a comma."""


def breaks(text: str) -> list[Break]:
    return [Break(match.start(), match.end(), match["strong"] is not None) for match in _BREAK.finditer(text)]


def split_at(text: str, cuts: list[Break]) -> list[str]:
    starts, ends = [0, *(cut.end for cut in cuts)], [*(cut.start for cut in cuts), len(text)]
    return [part for start, end in zip(starts, ends, strict=True) if (part := text[start:end].strip())]


def clause_around(text: str, span: Span) -> Stretch:
    """From the punctuation before the span to that after it."""
    cuts = [
        match
        for match in _PUNCTUATION.finditer(text)
        if match.end() <= span.start or match.start() >= span.end
    ]
    start = max((cut.end() for cut in cuts if cut.end() <= span.start), default=0)
    return Stretch(start, min((cut.start() for cut in cuts if cut.start() >= span.end), default=len(text)))


def sentences(text: str) -> list[Stretch]:
    return [Stretch(*match.span()) for match in _SENTENCE.finditer(text)]
