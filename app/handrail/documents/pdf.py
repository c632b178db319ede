"""The lines of a PDF, with where they stand on the page."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from handrail.documents.blocks import Unreadable
from handrail.documents.pdf_characters import Characters
from handrail.documents.pdf_columns import cell_starts
from handrail.documents.pdf_drawing import drawing_of
from handrail.documents.pdf_pieces import TOUCHING, Piece, pieces_by_line
from handrail.documents.raised import lowered, raised, settled

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe, and a pack may be checked during a turn
_NOTHING = "\u200b"
"""Holds the place of a struck-out line or cell, so that the text around it stays in order."""
_STAMP_LENGTH = 80
"""A scanned page may still carry this much text, such as a page number or the scanner's name."""


@dataclass(frozen=True)
class Cell:
    text: str
    left: float
    right: float


@dataclass(frozen=True)
class Line:
    cells: tuple[Cell, ...]
    """More than one where wide gaps divide the line."""
    page: int
    bottom: float
    size: float
    bold: bool

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells)

    @property
    def left(self) -> float:
        return self.cells[0].left

    @property
    def right(self) -> float:
        return self.cells[-1].right


def pdf_lines(data: bytes) -> list[list[Line]]:
    with _opened(data) as document:
        return [list(_lines(*page)) for page in _pages(document)]


def check_pdf(data: bytes) -> None:
    with _opened(data) as document:
        scanned, has_text = [], False
        for number, page, text in _pages(document):
            if text.count_chars() < _STAMP_LENGTH and _is_picture(page):
                scanned.append(number)
            elif not has_text:
                has_text = any(map(str.isalpha, text.get_text_range()))
    fix = "Run text recognition (OCR) on it, or export it again from the original."
    if not has_text:
        raise Unreadable(f"it is scanned, or holds no text, so it can't be searched. {fix}")
    if scanned:
        pages = ", ".join(map(str, scanned[:8])) + (f" and {len(scanned) - 8} more" if scanned[8:] else "")
        subject = f"pages {pages} are" if scanned[1:] else f"page {pages} is"
        raise Unreadable(f"{subject} scanned, so only the rest can be searched. {fix}")


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    try:
        with _ONE_AT_A_TIME, closing(pdfium.PdfDocument(data)) as document:
            yield document
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("it is encrypted. Save a copy without the password.") from None
        raise Unreadable("it is damaged, or not a PDF. Export it again from the original.") from None


def _pages(document: Any) -> Iterator[tuple[int, Any, Any]]:
    for index in range(len(document)):
        with closing(document[index]) as page, closing(page.get_textpage()) as text:
            yield index + 1, page, text


def _is_picture(page: Any) -> bool:
    boxes = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > 0.4 * page.get_width() * page.get_height())


def _lines(number: int, page: Any, page_text: Any) -> Iterator[Line]:
    """PDFium's line breaks depend on the program that made the file, so the words' positions decide."""
    characters = Characters(page_text)
    lines = list(pieces_by_line(characters, drawing_of(page, characters.turn)))
    ordinary = [[piece for piece in line if not piece.shift] for line in lines]
    sizes = [characters.size(pieces[-1].end - 1) for pieces in ordinary]
    starts = cell_starts(lines, sizes, characters)
    for line, pieces, size in zip(lines, ordinary, sizes, strict=True):
        cuts = [at for at, piece in enumerate(line) if at == 0 or piece.start in starts]
        yield Line(
            tuple(
                Cell(_text(line[a:b], size), line[a].box.left, line[b - 1].box.right)
                for a, b in pairwise([*cuts, len(line)])
            ),
            number,
            pieces[-1].box.bottom,
            size,
            characters.is_bold(pieces[0].start) and characters.is_bold(pieces[-1].end - 1),
        )


def _text(pieces: list[Piece], size: float) -> str:
    texts = []
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if before and before.end < piece.start and not (before.struck and piece.struck):
            # PDFium puts a space or a line break wherever the baseline moves.
            touching = piece.box.left - before.box.right < TOUCHING * size
            if not (touching and (before.shift or piece.shift)):
                texts.append(raised(" ") if before.shift == piece.shift == "raised" else " ")
        if piece.struck:
            continue
        text = lowered(piece.text) if piece.shift == "lowered" else piece.text
        texts.append(raised(text) if piece.shift == "raised" else text)
    return " ".join(settled("".join(texts)).split()) or _NOTHING
