"""The lines drawn on a PDF's page: those that may strike text out, and those that divide a table."""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_THIN = 2.5
"""In points. Some programs draw a line as a filled rectangle."""
_MOST_SEGMENTS = 2000
"""A path with more is a picture."""


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[complex], turn: complex) -> "Box":
        turned = [point * turn for point in points]
        xs, ys = [point.real for point in turned], [point.imag for point in turned]
        return cls(min(xs), min(ys), max(xs), max(ys))


@dataclass(frozen=True)
class Drawing:
    level: list[Box]
    upright: list[Box]
    struck: list[Box]
    """The areas of strike-out annotations."""


def drawing_of(page: Any, turn: complex) -> Drawing:
    """`turn` is the rotation that makes the page's text run from left to right."""
    objects = (raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page)))
    boxes = [Box.around(points, turn) for points in _strokes(objects, pdfium.PdfMatrix())]
    return Drawing(
        [box for box in boxes if box.top - box.bottom < _THIN < box.right - box.left],
        [box for box in boxes if box.right - box.left < _THIN < box.top - box.bottom],
        [Box.around(points, turn) for points in _strike_outs(page)],
    )


def _strokes(objects: Iterable[Any], outer: Any) -> Iterator[list[complex]]:
    for each in objects:
        kind = raw.FPDFPageObj_GetType(each)
        if kind not in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_FORM):
            continue
        raw.FPDFPageObj_GetMatrix(each, own := raw.FS_MATRIX())
        matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            count = raw.FPDFFormObj_CountObjects(each)
            yield from _strokes((raw.FPDFFormObj_GetObject(each, index) for index in range(count)), matrix)
        elif raw.FPDFPath_CountSegments(each) <= _MOST_SEGMENTS:
            yield from _path_strokes(each, matrix)


def _path_strokes(path: Any, matrix: Any) -> Iterator[list[complex]]:
    """Each side of an outline, and each filled shape whole."""
    filled, outlined, x, y = ctypes.c_int(), ctypes.c_int(), ctypes.c_float(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(path, filled, outlined)
    shapes: list[list[complex]] = [[]]
    sides = []
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point, kind = complex(*matrix.on_point(x.value, y.value)), raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            shapes.append([])
        elif kind == raw.FPDF_SEGMENT_LINETO:
            sides.append([*shapes[-1][-1:], point])
        shapes[-1].append(point)
    if outlined.value and _shows(path, raw.FPDFPageObj_GetStrokeColor):
        yield from sides
    elif filled.value and _shows(path, raw.FPDFPageObj_GetFillColor):
        yield from filter(None, shapes)


def _shows(path: Any, get_colour: Callable[..., Any]) -> bool:
    *colour, opacity = channels = [ctypes.c_uint() for _ in range(4)]
    return bool(get_colour(path, *channels)) and opacity.value > 60 and min(c.value for c in colour) < 220


def _strike_outs(page: Any) -> Iterator[list[complex]]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        is_hidden = raw.FPDFAnnot_GetFlags(note) & raw.FPDF_ANNOT_FLAG_HIDDEN
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT and not is_hidden:
            count = raw.FPDFAnnot_CountAttachmentPoints(note)
            for each in range(count):
                raw.FPDFAnnot_GetAttachmentPoints(note, each, q := raw.FS_QUADPOINTSF())
                yield [complex(q.x1, q.y1), complex(q.x2, q.y2), complex(q.x3, q.y3), complex(q.x4, q.y4)]
            if not count and raw.FPDFAnnot_GetRect(note, area := raw.FS_RECTF()):
                yield [complex(area.left, area.bottom), complex(area.right, area.top)]
        raw.FPDFPage_CloseAnnot(note)
