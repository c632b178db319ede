"""Finds where a PDF's lines divide into cells, also in a table whose columns nearly touch."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from handrail.documents.pdf_characters import Characters
from handrail.documents.pdf_pieces import Piece

MARKER = re.compile(r"[^\w\u200b]|\(?\w[.)]|\d+\.[\d.]*")
"""A bullet, or a section's number."""
_ITEM_NUMBER = re.compile(rf"{MARKER.pattern}|[(（]?\w{{1,4}}[.)）、]|o")

# In font sizes.
_NO_GAP = 0.05
_UNEVEN = 0.1
_CELL_GAP = 1.0
_TIGHT_GAP = 0.4
# In points.
_ALIGNED = 0.3

_MOST_LINES_APART = 3


@dataclass(frozen=True)
class _Gap:
    line: int
    before: Piece
    after: Piece
    width: float

    def is_under(self, other: "_Gap") -> bool:
        """Whether both stand between the same two columns, however those are aligned."""
        mine, theirs = self.after.box, other.after.box
        if min(mine.left, theirs.left) <= max(self.before.box.right, other.before.box.right) - _ALIGNED:
            return False
        left, right = mine.left - theirs.left, mine.right - theirs.right
        is_figure = any(map(str.isdigit, self.after.text + other.after.text))
        return abs(left) < _ALIGNED or (is_figure and min(abs(right), abs(left + right) / 2) < _ALIGNED)


def cell_starts(lines: list[list[Piece]], sizes: list[float], characters: Characters) -> set[int]:
    """The offsets of the pieces that begin a cell."""
    starts: set[int] = set()
    gaps: list[list[_Gap]] = []
    columns: list[float] = []
    for number, (line, size) in enumerate(zip(lines, sizes, strict=True)):
        found = [_Gap(number, a, b, (b.box.left - a.box.right) / (size or 1)) for a, b in pairwise(line)]
        gaps.append([] if _is_prose(found) else found)
        wide = [
            gap.after
            for gap in gaps[-1]
            if gap.width > _CELL_GAP
            or gap.after.ruled_off
            or (gap.width > _NO_GAP and any(abs(gap.after.box.left - left) < 0.5 for left in columns))
        ]
        starts.update(piece.start for piece in wide)
        columns = [piece.box.left for piece in wide]
    for channel in _channels([list(_unspaced(each, characters)) for each in gaps]):
        widths = [gap.width for gap in channel]
        is_chance = len(channel) == 2 and channel[1].line - channel[0].line > 1
        if (max(widths) > _CELL_GAP and not is_chance) or (len(widths) > 2 and median(widths) > _TIGHT_GAP):
            starts.update(gap.after.start for gap in channel)
    return starts


def _is_prose(gaps: list[_Gap]) -> bool:
    """Justified text may have wide spaces, but those of one line are all alike."""
    widths = [gap.width for gap in gaps if gap.width > _NO_GAP]
    return (
        len(widths) > 2
        and max(widths) - min(widths) < _UNEVEN
        and sum(gap.after.text[0].islower() for gap in gaps) >= len(gaps) / 2
        and len({len(gap.before.text) for gap in gaps}) > 1
        and not any(gap.after.ruled_off for gap in gaps)
    )


def _unspaced(gaps: list[_Gap], characters: Characters) -> Iterator[_Gap]:
    """Those that are not just the space between two words, or after an item's number."""
    for gap in gaps[1:] if gaps and _ITEM_NUMBER.fullmatch(gaps[0].before.text) else gaps:
        if gap.width > _NO_GAP and abs(characters.box(gap.after.start - 1).right - gap.after.box.left) > 0.2:
            yield gap


def _channels(gaps: list[list[_Gap]]) -> Iterator[list[_Gap]]:
    """Gaps that stand under each other. Lines with none, such as a wrapped cell's, may come between."""
    channels: list[list[_Gap]] = []
    for number, line in enumerate(gaps):
        near = [each for each in channels if number - each[-1].line <= _MOST_LINES_APART]
        for gap in line:
            if channel := next((each for each in near if gap.is_under(each[-1])), None):
                channel.append(gap)
            else:
                channels.append([gap])
    return (channel for channel in channels if len(channel) > 1)
