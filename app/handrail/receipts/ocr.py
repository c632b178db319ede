"""Recognises the text in a picture, whichever way up it was taken."""

import os
from functools import cache
from typing import Any

import numpy as np
import psutil
from PIL import Image

from handrail.receipts.printed import Piece

_DETECTED_PIXELS = 900_000
_VOTERS = 8
_LEAST_CONFIDENCE = 0.5


def recognise(picture: Image.Image, page: int) -> tuple[Image.Image, list[Piece]]:
    """Also gives the picture turned upright, which the pieces' boxes refer to."""
    from rapidocr.utils.process_img import get_rotate_crop_image

    scale = min(1.0, (_DETECTED_PIXELS / (picture.width * picture.height)) ** 0.5)
    small = picture.resize((max(round(picture.width * scale), 32), max(round(picture.height * scale), 32)))
    found = getattr(_engine()(_pixels(small), use_cls=False, use_rec=False), "boxes", None)
    if found is None or not len(found):
        return picture, []
    corners = (found * np.divide(picture.size, small.size)).astype(np.float32)
    pixels = _pixels(picture)
    # A crop that is taller than wide comes back turned a quarter to the left.
    crops = [get_rotate_crop_image(pixels, each.copy()) for each in corners]
    width, height = np.ptp(corners, axis=1).sum(axis=0)
    longest = sorted(crops, key=lambda crop: crop.shape[0] / crop.shape[1])[:_VOTERS]
    # Judged for the page as a whole: alone, a figure such as 5999 may pass for its own mirror image.
    is_upside_down = 2 * sum(
        label == "180" for label, _ in _engine().cls_and_rotate(longest)[1].cls_res
    ) > len(longest)
    read = _engine().recognize_txt([np.rot90(each, 2 * is_upside_down).copy() for each in crops])
    for _ in range(int(height > width) + 2 * is_upside_down):
        corners = np.stack([corners[..., 1], picture.width - corners[..., 0]], axis=-1)
        picture = picture.transpose(Image.Transpose.ROTATE_90)
    slope = _slope(corners)
    return picture, [
        _piece(text.strip(), page, each, picture.size, slope, float(confidence))
        for text, confidence, each in zip(read.txts, read.scores, corners, strict=True)
        if text.strip() and confidence >= _LEAST_CONFIDENCE
    ]


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when onnxruntime loads
    from rapidocr import RapidOCR

    allowed = len(psutil.Process().cpu_affinity()) if hasattr(psutil.Process, "cpu_affinity") else 4
    settings = {
        "Global.log_level": "critical",
        "EngineConfig.onnxruntime.intra_op_num_threads": min(allowed, 4),
        "Det.limit_side_len": 320,
        # On a CPU, padding lines to one width costs more than a batch saves.
        "Rec.rec_batch_num": 1,
        "Rec.rec_img_shape": [3, 48, 96],
    }
    return RapidOCR(params=settings)


def _pixels(picture: Image.Image) -> Any:
    return np.ascontiguousarray(np.asarray(picture)[..., ::-1])


def _slope(corners: Any) -> float:
    """Of the longest lines."""
    in_order = np.take_along_axis(corners, np.argsort(corners[..., :1], axis=1), axis=1)
    spans = in_order[:, 2:].mean(axis=1) - in_order[:, :2].mean(axis=1)
    longest = spans[np.argsort(-spans[:, 0])[:_VOTERS]]
    return float(np.median(longest[:, 1] / np.maximum(longest[:, 0], 1)))


def _piece(
    text: str, page: int, corners: Any, size: tuple[int, int], slope: float, confidence: float
) -> Piece:
    (left, top), (right, bottom) = (each / size for each in (corners.min(axis=0), corners.max(axis=0)))
    levels = (corners[:, 1] - slope * corners[:, 0]) / size[1]
    box = float(left), float(top), float(right), float(bottom)
    return Piece(text, page, box, float(levels.mean()), float(np.ptp(levels)), confidence)
