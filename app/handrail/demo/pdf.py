"""A one-page PDF of a title and some lines, as a tool's result."""

import base64
import textwrap

from pydantic import BaseModel

_FONTS = (
    "<</Font<</L<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    "/C<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UTF16-H/DescendantFonts[<</Type/Font"
    "/Subtype/CIDFontType0/BaseFont/STSong-Light/W[1 95 500]"
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>>>]>>>>>>"
)


class PdfFile(BaseModel):
    name: str
    media_type: str = "application/pdf"
    base64: str


def pdf_file(name: str, title: str, lines: list[str]) -> PdfFile:
    """A tab in a line begins its second column."""
    wrapped = [part for line in lines for part in _wrapped(line)]
    placed = [_text(title, 18, 72, 760)] + [
        _text(cell, 11, 72 + 260 * column, 720 - 20 * row)
        for row, line in enumerate(wrapped)
        for column, cell in enumerate(line.split("\t"))
    ]
    content = "\n".join(placed)
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources{_FONTS}/Contents 4 0 R>>",
        f"<</Length {len(content)}>>stream\n{content}\nendstream",
    ]
    body, places = "%PDF-1.5\n", ""
    for number, each in enumerate(objects, 1):
        places += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    trailer = f"trailer<</Size 5/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
    body += f"xref\n0 5\n0000000000 65535 f \n{places}{trailer}"
    return PdfFile(name=name, base64=base64.b64encode(body.encode()).decode())


def _is_latin(text: str) -> bool:
    return text.encode("cp1252", "ignore").decode("cp1252") == text


def _wrapped(line: str) -> list[str]:
    return [line] if "\t" in line or not line else textwrap.wrap(line, 85 if _is_latin(line) else 42)


def _text(text: str, size: int, x: int, y: int) -> str:
    font, encoding = ("L", "cp1252") if _is_latin(text) else ("C", "utf-16-be")
    return f"BT /{font} {size} Tf {x} {y} Td <{text.encode(encoding).hex()}> Tj ET"
