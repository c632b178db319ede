"""The short-lived process that opens a receipt: `worker FILE FOLDER`.

It prints the pieces as JSON, and leaves each page in the folder as an upright `N.png`.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from handrail.receipts.ocr import recognise
from handrail.receipts.printed import Piece

_FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "TIFF", "BMP", "GIF")
_READ_PIXELS, _SHOWN_PIXELS, _MOST_PIXELS = 4_000_000, 1_500_000, 210_000_000
_MOST_PAGES = 6
_LEAST_TEXT = 30
Page = tuple[int, Image.Image, list[Piece]]


def main(file: Path, folder: Path) -> None:
    with file.open("rb") as opened:
        is_pdf = b"%PDF-" in opened.read(1024)
    found: list[Piece] = []
    for number, picture, pieces in _pdf_pages(file) if is_pdf else [(0, *recognise(_photo(file), 0))]:
        _within(picture, _SHOWN_PIXELS).save(folder / f"{number}.png", compress_level=1)
        found += pieces
    print(json.dumps(list(map(asdict, found))))


def _photo(file: Path) -> Image.Image:
    register_heif_opener()
    Image.MAX_IMAGE_PIXELS = _MOST_PIXELS // 2  # it refuses twice that
    with Image.open(file, formats=_FORMATS) as picture:
        picture.draft("RGB", _size_within(picture.size, _READ_PIXELS))
        upright = _within(ImageOps.exif_transpose(picture), _READ_PIXELS).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")


def _pdf_pages(file: Path) -> Iterator[Page]:
    """Its first pages and its last, where the total is. Of a scan, only the two ends are read."""
    document = pdfium.PdfDocument(file)
    last = len(document) - 1
    for number in sorted({*range(min(last, _MOST_PAGES - 1)), last}):
        page = document[number]
        pieces = list(_own_text(page, number))
        has_text = sum(len(each.text) for each in pieces) >= _LEAST_TEXT and not page.get_rotation()
        scale = (
            (_SHOWN_PIXELS if has_text else _READ_PIXELS) / (page.get_width() * page.get_height())
        ) ** 0.5
        if has_text or number in (0, last):
            picture = page.render(scale=scale).to_pil().convert("RGB")
            yield (number, picture, pieces) if has_text else (number, *recognise(picture, number))


def _own_text(page: Any, number: int) -> Iterator[Piece]:
    """A piece ends at a line's end, or at a gap that is wider than its letters are high."""
    text, (page_left, page_bottom, page_right, page_top) = page.get_textpage(), page.get_bbox()
    width, height = page_right - page_left, page_top - page_bottom
    runs: list[tuple[str, list[float]]] = []
    is_open = False
    for index in range(text.count_chars()):
        character = chr(pdfium.raw.FPDFText_GetUnicode(text, index))
        left, bottom, right, top = text.get_charbox(index, loose=True)
        if character.isspace() or not character.isprintable():
            is_open &= character not in "\r\n"
            runs[-1:] = [(f"{words} ", box) for words, box in runs[-1:]]
        elif is_open and abs(left - (box := runs[-1][1])[2]) < top - bottom:
            runs[-1] = runs[-1][0] + character, [box[0], min(box[1], bottom), right, max(box[3], top)]
        else:
            runs.append((character, [left, bottom, right, top]))
            is_open = True
    for words, (left, bottom, right, top) in runs:
        upper, lower = (page_top - top) / height, (page_top - bottom) / height
        shares = (left - page_left) / width, upper, (right - page_left) / width, lower
        yield Piece(words.strip(), number, shares, (upper + lower) / 2, lower - upper)


def _within(picture: Image.Image, pixels: int) -> Image.Image:
    return picture.resize(_size_within(picture.size, pixels), reducing_gap=2)


def _size_within(size: tuple[int, int], pixels: int) -> tuple[int, int]:
    scale = min(1.0, (pixels / (size[0] * size[1])) ** 0.5)
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
