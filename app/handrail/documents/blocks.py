"""What every format is read into: headings, paragraphs, list items and table rows, in order."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from handrail.documents.raised import settled
from handrail.errors import HandrailError
from handrail.language.folding import HAN

Kind = Literal["heading", "paragraph", "item", "header", "row"]
"""A `header` is a table's first row."""

CELL_BORDER = " | "
MINOR_HEADING = 10
"""The level of a line that only looks like a heading, such as one in bold."""

BULLET = re.compile(
    r"[•◦▪■●○‣·\uf0a7\uf0b7\x7f]\s*|[-*+–]\s+|(?=\(?(?:\d{1,2}|[a-z])[.)]\s|\d{1,2}、|（[\d一二三四五六七八九十]+）)"
)
"""Matches a bullet, or the empty text before an item's number, which is kept."""

_CHINESE = f"[{HAN}\u3000-\u303f\uff00-\uffef]"
_BREAK_IN_CHINESE = re.compile(rf"(?<={_CHINESE})\n|\n(?={_CHINESE})")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u202a-\u202e\u2060\ud800-\udfff\ufeff\ufffe]"
)
_STRUCK = re.compile(".[\u0335\u0336]+")
_LEFT_OVER_SPACE = re.compile(r"(?<=[\w%]) (?=[.,](?: |\Z)|[。，])")
# Ligatures, and the radicals that PDF writers put in place of the characters that look the same.
_LOOK_ALIKE = re.compile("[\ufb00-\ufb06\u2e80-\u2fdf]")
_RADICALS = str.maketrans(
    "⺠⺟⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳",
    "民母虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟",
)
_NUMBERED = re.compile(r"(\d+(?:\.\d+)*)[.、]?\s|第\S{1,4}([章节条])|[一二三四五六七八九十]+、")


class Unreadable(HandrailError):
    """The message gives the cause and the fix, without the file's name."""


@dataclass(frozen=True)
class Block:
    kind: Kind
    text: str
    level: int = 0
    page: int | None = None
    notes: tuple["Block", ...] = ()
    """Its footnotes and text boxes."""
    depth: int = field(default=0, compare=False)
    """Of an item in a list inside a list."""


def tidy(text: str) -> str:
    """One line, with single spaces, no note marks and nothing invisible or struck out."""
    text = settled(_STRUCK.sub("", _INVISIBLE.sub("", text)))
    text = _LOOK_ALIKE.sub(lambda match: unicodedata.normalize("NFKC", match[0]).translate(_RADICALS), text)
    text = " ".join(_BREAK_IN_CHINESE.sub("", text).split())
    return unicodedata.normalize("NFC", _LEFT_OVER_SPACE.sub("", text))


def row_of(cells: Iterable[str]) -> str:
    """Empty for a row with nothing in it."""
    texts = [tidy(cell).replace("|", "/") for cell in cells]
    return CELL_BORDER.join(text or "–" for text in texts) if any(texts) else ""


def width(text: str) -> int:
    """About how many English letters would say as much: a Chinese character counts for three."""
    return len(text.encode(errors="replace"))


def could_be_heading(text: str) -> bool:
    return width(text) <= 90 and text[-1:] not in ".,;!。，；！" and any(map(str.isalpha, text))


def numbered_level(heading: str) -> int:
    """Ranks headings that all look alike: "2.1 Notice" comes under "2. Leave"."""
    if not (number := _NUMBERED.match(heading)):
        return MINOR_HEADING
    return 2 + (number[1].count(".") if number[1] else "章节条".index(number[2] or "节"))
