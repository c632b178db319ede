"""Printed text with its place on the page, as rows."""

from collections.abc import Iterable
from dataclasses import dataclass

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of the page's width and height."""


@dataclass(frozen=True)
class Piece:
    text: str
    page: int
    box: Box
    level: float
    """Of its middle, with the page's tilt taken out."""
    height: float
    confidence: float = 1.0


@dataclass(frozen=True)
class Row:
    pieces: tuple[Piece, ...]

    @property
    def text(self) -> str:
        return "  ".join(each.text for each in self.pieces)

    @property
    def box(self) -> Box:
        left, top, right, bottom = zip(*(each.box for each in self.pieces), strict=True)
        return min(left), min(top), max(right), max(bottom)

    @property
    def page(self) -> int:
        return self.pieces[0].page


def rows_of(pieces: Iterable[Piece]) -> list[Row]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda each: (each.page, each.level)):
        if rows and all(_is_beside(piece, other) for other in rows[-1]):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [Row(tuple(sorted(row, key=lambda each: each.box[0]))) for row in rows]


def _is_beside(one: Piece, other: Piece) -> bool:
    overlap = min(one.box[2], other.box[2]) - max(one.box[0], other.box[0])
    narrower = min(each.box[2] - each.box[0] for each in (one, other))
    is_level = abs(one.level - other.level) < 0.3 * (one.height + other.height)
    return one.page == other.page and is_level and overlap < narrower / 2
