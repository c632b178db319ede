"""What PDFium knows of each character on a page."""

import ctypes
import re
from collections import Counter
from typing import Any

import pypdfium2.raw as raw

from handrail.documents.pdf_drawing import Box


class Characters:
    """Takes offsets into `text`. Positions are turned so that most of the text is level."""

    def __init__(self, page_text: Any) -> None:
        self._raw, self._count = page_text.raw, page_text.count_chars()
        # PDFium counts in UTF-16, so a rare character is padded here to keep the offsets right.
        self.text = re.sub("[\U00010000-\U0010ffff]", "\\g<0>\u200b", page_text.get_text_range())
        self._numbers = [ctypes.c_double() for _ in range(4)]
        sample = [word.start() for word in re.finditer(r"\S+", self.text)]
        directions = Counter(self._direction(offset) for offset in sample[:: len(sample) // 9 + 1])
        self.turn = max((1, 1j, -1, -1j), key=lambda turn: directions[turn.conjugate()])

    def box(self, offset: int) -> Box:
        """As high as the font and as wide as the character's place."""
        raw.FPDFText_GetLooseCharBox(self._raw, self._index(offset), box := raw.FS_RECTF())
        return self._turned(box.left, box.bottom, box.right, box.top)

    def baseline(self, offset: int) -> float:
        x, y = self._numbers[:2]
        raw.FPDFText_GetCharOrigin(self._raw, self._index(offset), x, y)
        baseline = (complex(x.value, y.value) * self.turn).imag
        if "0" <= self.text[offset] <= "9":  # a font may have raised figures of its own, set on the line
            raw.FPDFText_GetCharBox(self._raw, self._index(offset), *self._numbers)
            left, right, bottom, top = (number.value for number in self._numbers)
            ink = self._turned(left, bottom, right, top)
            if ink.bottom - baseline > 0.4 * (ink.top - ink.bottom) > 0:
                return ink.bottom
        return baseline

    def size(self, offset: int) -> float:
        matrix = self._matrix(offset)
        scale = abs(complex(matrix.c, matrix.d)) or 1
        return float(round(abs(raw.FPDFText_GetFontSize(self._raw, self._index(offset))) * scale, 1))

    def is_level(self, offset: int) -> bool:
        return self._direction(offset) * self.turn == 1

    def is_bold(self, offset: int) -> bool:
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._raw, self._index(offset), name, len(name), None)
        return b"bold" in name.value.lower()

    def _direction(self, offset: int) -> complex:
        matrix = self._matrix(offset)
        length = abs(complex(matrix.a, matrix.b)) or 1
        return complex(round(matrix.a / length, 2), round(matrix.b / length, 2))

    def _matrix(self, offset: int) -> Any:
        raw.FPDFText_GetMatrix(self._raw, self._index(offset), matrix := raw.FS_MATRIX())
        return matrix

    def _turned(self, left: float, bottom: float, right: float, top: float) -> Box:
        if self.turn == 1:
            return Box(left, bottom, right, top)
        return Box.around((complex(left, bottom), complex(right, top)), self.turn)

    def _index(self, offset: int) -> int:
        if len(self.text) == self._count:
            return offset
        found = raw.FPDFText_GetCharIndexFromTextIndex(self._raw, offset)
        return int(found if found >= 0 else min(offset, self._count - 1))
