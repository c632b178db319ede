"""A PDF page's words, line by line, cut wherever a part is raised, lowered, struck out or ruled off."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from handrail.documents.pdf_characters import Characters
from handrail.documents.pdf_drawing import Box, Drawing

_WORD = re.compile(r"[^\s\ufffe\x02]+[\ufffe\x02]?")
"""PDFium marks a hyphen that ends a line, and leaves out the line break after it."""
_STEP = 0.4
"""In points: a smaller change of baseline is rounding."""

# In font sizes.
TOUCHING = 0.15
_NEAR = 0.6
_RISE = 0.15
_DROP = 0.07
_SMALLER = 0.9
_MIDDLE = 0.33
_OFF_MIDDLE = 0.2
_OVERHANG = 1.0


@dataclass(slots=True)
class Piece:
    start: int
    text: str
    box: Box
    baseline: float
    shift: Literal["raised", "lowered", None] = None
    struck: bool = False
    ruled_off: bool = False
    """Whether a table's border stands before it."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def pieces_by_line(characters: Characters, drawing: Drawing) -> Iterator[list[Piece]]:
    pieces = [piece for word in _WORD.finditer(characters.text) for piece in _pieces(word, characters)]
    start = 0
    for end in range(1, len(pieces) + 1):
        if end == len(pieces) or not _follows(pieces[end - 1].box, pieces[end].box):
            line, start = pieces[start:end], end
            _find_shifts(line, characters)
            yield _with_drawing(line, characters, drawing)


def _pieces(word: re.Match[str], characters: Characters) -> list[Piece]:
    start, end = word.span()
    offsets = {start, end - 1} if word[0].isalpha() else range(start, end)  # it saves time
    heights = [characters.baseline(offset) for offset in offsets]
    if max(heights) - min(heights) < _STEP or not characters.is_level(start):
        return [_piece(start, end, heights[0], characters)]
    heights = [characters.baseline(offset) for offset in range(start, end)]
    cuts = [start + at for at in range(1, len(heights)) if abs(heights[at] - heights[at - 1]) >= _STEP]
    return [_piece(a, b, heights[a - start], characters) for a, b in pairwise([start, *cuts, end])]


def _piece(start: int, end: int, baseline: float, characters: Characters) -> Piece:
    first, last = characters.box(start), characters.box(end - 1)
    box = Box(first.left, last.bottom, last.right, last.top)
    return Piece(start, characters.text[start:end], box, baseline)


def _follows(before: Box, box: Box) -> bool:
    """Whether a piece stands on the same line as the one before."""
    height = min(before.top - before.bottom, box.top - box.bottom)
    shared = min(before.top, box.top) - max(before.bottom, box.bottom)
    gap = box.left - before.right
    return gap > -1.5 * height and shared >= (0 if abs(gap) < TOUCHING * height else height / 2)


def _find_shifts(line: list[Piece], characters: Characters) -> None:
    """Each piece is held to its neighbour, because the cells of one row may stand at different heights."""
    if all(abs(piece.baseline - line[0].baseline) < _STEP for piece in line):
        return
    ordinary = None
    for before, piece, after in zip([None, *line[:-1]], line, [*line[1:], None], strict=True):
        if ordinary and before and _gap(before, piece, ordinary, characters) < _NEAR:
            touching = _gap(before, piece, ordinary, characters) < TOUCHING
            piece.shift = _shift(piece, ordinary, touching, characters)
        elif after and (gap := _gap(piece, after, after, characters)) < _NEAR:
            touching = gap < TOUCHING and piece.text.isdigit() and after.text[0].isalnum()
            piece.shift = "raised" if _shift(piece, after, touching, characters) == "raised" else None
        ordinary = ordinary if piece.shift else piece


def _gap(before: Piece, piece: Piece, measure: Piece, characters: Characters) -> float:
    return (piece.box.left - before.box.right) / (characters.size(measure.start) or 1)


def _shift(
    piece: Piece, beside: Piece, touching: bool, characters: Characters
) -> Literal["raised", "lowered", None]:
    size, own_size = characters.size(beside.start) or 1, characters.size(piece.start)
    rise, is_smaller = (piece.baseline - beside.baseline) / size, own_size < size * _SMALLER
    if own_size * _SMALLER > size or not characters.is_level(piece.start):
        return None
    if rise > _RISE and (is_smaller or touching):
        return "raised"
    return "lowered" if touching and -rise > (_DROP if is_smaller else _RISE) else None


def _with_drawing(line: list[Piece], characters: Characters, drawing: Drawing) -> list[Piece]:
    if not (drawing.level or drawing.upright or drawing.struck) or not characters.is_level(line[0].start):
        return line
    low, high = min(piece.box.bottom for piece in line), max(piece.box.top for piece in line)
    borders = [box.left for box in drawing.upright if box.bottom < (low + high) / 2 < box.top]
    areas = [box for box in drawing.struck if box.bottom < high and box.top > low]
    for box in drawing.level:
        if low < box.top < high:
            areas += _area_struck_by(box, line, characters)
    cut = [part for piece in line for part in _cut(piece, borders, areas, characters)]
    for before, piece in pairwise(cut):
        piece.ruled_off = any(before.box.right - _STEP < x < piece.box.left + _STEP for x in borders)
    return cut


def _area_struck_by(stroke: Box, line: list[Piece], characters: Characters) -> list[Box]:
    """A strike ends with its words. A table's border or a rule that crosses them goes on."""
    height = (stroke.bottom + stroke.top) / 2
    crossed = [
        piece
        for piece in line
        if piece.box.left < stroke.right
        and piece.box.right > stroke.left
        and abs((height - piece.baseline) / (characters.size(piece.start) or 1) - _MIDDLE) < _OFF_MIDDLE
    ]
    if not crossed:
        return []
    size = characters.size(crossed[0].start)
    overhang = max(crossed[0].box.left - stroke.left, stroke.right - crossed[-1].box.right)
    area = Box(stroke.left, height - size / 2, stroke.right, height + size / 2)
    return [area] if overhang < _OVERHANG * size else []


def _cut(piece: Piece, borders: list[float], areas: list[Box], characters: Characters) -> list[Piece]:
    left, _, right, _ = piece.box
    borders = [x for x in borders if left < x < right]
    areas = [area for area in areas if area.left < right and area.right > left]
    if not borders and not areas:
        return [piece]
    middle = piece.baseline + _MIDDLE * characters.size(piece.start)
    boxes = [characters.box(offset) for offset in range(piece.start, piece.end)]
    struck = [
        any(
            area.left < (box.left + box.right) / 2 < area.right and area.bottom < middle < area.top
            for area in areas
        )
        for box in boxes
    ]
    cuts = [
        at
        for at in range(1, len(boxes))
        # Text that overflows its cell runs over the border without a gap.
        if struck[at] != struck[at - 1]
        or any(boxes[at - 1].right + 0.1 < x < boxes[at].left - 0.1 for x in borders)
    ]
    parts = []
    for a, b in pairwise([0, *cuts, len(boxes)]):
        parts.append(_piece(piece.start + a, piece.start + b, piece.baseline, characters))
        parts[-1].shift, parts[-1].struck = piece.shift, struck[a]
    return parts
