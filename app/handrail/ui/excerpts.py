"""A user's message cut into the words that were used and the rest, and shortened to fit a card."""

import re
from itertools import groupby
from unicodedata import east_asian_width

from handrail.dialogue.events import Said
from handrail.ui.marked_text import Piece

# Widths, in Latin letters.
_ROOM = 200
_CONTEXTS = (48, 28, 14)
_GAP = "…"


def pieces(said: Said) -> list[Piece]:
    """On one line. Spans that overlap, touch or have only spaces between them become one mark."""
    text = said.text
    used = {at for start, end in said.used for at in range(max(start, 0), min(end, len(text)))}
    for spaces in re.finditer(" +", text):
        if {spaces.start() - 1, spaces.end()} <= used:
            used.update(range(*spaces.span()))
    places = range(len(text) - len(text.lstrip()), len(text.rstrip()))
    return [
        Piece(re.sub(r"\s+", " ", "".join(text[at] for at in stretch)), marked)
        for marked, stretch in groupby(places, lambda at: at in used)
    ]


def excerpt(said: Said) -> list[Piece]:
    """Every mark stays, with as many of the words beside it as there is room for."""
    shown = whole = pieces(said)
    for context in _CONTEXTS:
        if _width("".join(piece.text for piece in shown)) <= _ROOM:
            break
        shown = [_shortened(whole, at, context) for at in range(len(whole))]
    return shown


def _shortened(whole: list[Piece], at: int, context: int) -> Piece:
    text, marked = whole[at]
    if marked:
        head = tail = max(context, _CONTEXTS[1])
    elif len(whole) == 1:
        head, tail = _ROOM - len(_GAP), 0
    else:
        head, tail = context * (at > 0), context * (at < len(whole) - 1)
    short = _start(text, head) + _GAP + _start(text[::-1], tail)[::-1]
    return Piece(short, marked) if len(short) + 4 < len(text) else whole[at]


def _start(text: str, room: int) -> str:
    """Never half of a word or of a number: "1,2" of "1,250" would misquote."""
    kept = ""
    for word in re.finditer(r"[!-~À-ɏ]+|.", text):
        if (room := room - _width(word[0])) < 0:
            break
        kept += word[0]
    return kept


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
