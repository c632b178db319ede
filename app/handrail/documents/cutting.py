"""Cuts blocks into passages that are short enough to embed, and that make sense alone."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from handrail.documents.blocks import Block, width
from handrail.documents.statements import ITEM_MARK, sentences

PASSAGE_WIDTH = 600
_SHORT = 120
"""A paragraph shorter than this stays with its neighbour."""
_HEADING_LENGTH = 200
HEADING_BORDER = " › "


@dataclass(frozen=True)
class Passage:
    heading: str
    """The headings above it, outermost first."""
    page: int | None
    text: str

    @property
    def place(self) -> str:
        return f"p. {self.page}" if self.page else self.heading


def cut(blocks: Iterable[Block]) -> Iterator[Passage]:
    for heading, section in _sections(_with_notes(blocks)):
        header: list[Block] = []
        for page, on_page in groupby(section, lambda block: block.page):
            for text in _packed(on_page, header):
                yield Passage(heading, page, text)


def _with_notes(blocks: Iterable[Block]) -> Iterator[Block]:
    """A note follows the text that it qualifies, but doesn't break into a list or a table."""
    notes: list[Block] = []
    listing = False
    for block in blocks:
        if block.text:
            if not listing or block.kind in ("heading", "paragraph"):
                yield from _with_notes(notes) if notes else ()
                notes = []
            yield block
            listing = block.kind in ("item", "header", "row") or block.text[-1] in ":："
        notes += block.notes
    yield from _with_notes(notes) if notes else ()


def _sections(blocks: Iterable[Block]) -> Iterator[tuple[str, list[Block]]]:
    above: list[Block] = []
    section: list[Block] = []
    for block in [*blocks, None]:
        if block and block.kind != "heading":
            section.append(block)
            continue
        if not section and above and (block is None or block.level <= above[-1].level):
            # With nothing under it, it may be a short statement that only looked like a heading.
            section = [Block("paragraph", above[-1].text, page=above.pop().page)]
        if section:
            yield HEADING_BORDER.join(each.text[:_HEADING_LENGTH] for each in above), section
        if block:
            above, section = [*(each for each in above if each.level < block.level), block], []


def _packed(blocks: Iterable[Block], header: list[Block]) -> Iterator[str]:
    """A list or table that is cut has its lead-in or header again in each passage, also on the next page."""
    lines: list[str] = []
    for block in blocks:
        repeated = [each.text for each in header if (each.kind == "header") == (block.kind == "row")]
        if block.kind in ("paragraph", "header"):
            repeated = []
            introduces = block.kind == "header" or block.text[-1] in ":："
            header[:] = [block] if introduces and width(block.text) < PASSAGE_WIDTH / 2 else []
        for piece in _pieces(block):
            held = sum(map(width, lines))
            stands_alone = block.kind == "paragraph" and min(held, width(piece)) > _SHORT
            if lines and lines != repeated and (stands_alone or held + width(piece) > PASSAGE_WIDTH):
                if block.kind == "item" and lines[-1:] == repeated:
                    lines.pop()
                yield "\n".join(lines)
                lines = []
            lines = [*(lines or repeated), piece]
    if lines:
        yield "\n".join(lines)


def _pieces(block: Block) -> Iterator[str]:
    mark = ITEM_MARK if block.kind == "item" else ""
    total = width(block.text)
    if total <= PASSAGE_WIDTH * (2 if block.kind in ("header", "row") else 1):
        yield mark + block.text
        return
    even = total / (total // PASSAGE_WIDTH + 1)
    piece = ""
    for sentence in sentences(block.text):
        if piece and (width(piece) >= even or width(piece + sentence) > PASSAGE_WIDTH):
            yield mark + piece.rstrip()
            piece = ""
        if width(sentence) > PASSAGE_WIDTH * 2:
            *parts, sentence = textwrap.wrap(sentence, PASSAGE_WIDTH * len(sentence) // width(sentence))
            yield from (mark + part for part in parts)
            sentence += " "
        piece += sentence
    yield mark + piece.rstrip()
