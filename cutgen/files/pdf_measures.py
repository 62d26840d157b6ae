"""What a finished PDF holds, read from its bytes. Lengths are in millimetres."""

import math
from collections.abc import Iterator
from ctypes import c_float, c_uint
from dataclasses import dataclass, field
from typing import Any

import numpy
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

from cutgen.base.lengths import POINT
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import darkness

_PIXELS_PER_MM = 2


@dataclass
class PageMeasures:
    width: float
    height: float
    inked: NDArray[numpy.bool_]
    """For each pixel, the bottom row first."""
    annotations: int
    texts: list[Box] = field(default_factory=list)
    smallest_type: float = math.inf
    thinnest_line: float = math.inf
    faintest_grey: float = 1.0
    """From 0 for white, which is no ink and does not count, to 1 for black."""
    transparent: bool = False
    fonts_embedded: bool = True

    def is_blank(self, box: Box) -> bool:
        """Of the pixels that lie wholly in the box."""
        left, bottom = (math.ceil(side * _PIXELS_PER_MM) for side in box[:2])
        right, top = (math.floor(side * _PIXELS_PER_MM) for side in box[2:])
        return not self.inked[bottom:top, left:right].any()


def document_extras(content: bytes) -> list[str]:
    """What it has beside its pages."""
    with pypdfium2.PdfDocument(content) as document:
        found = {
            "bookmarks": next(document.get_toc(), None) is not None,
            "metadata": bool(document.get_metadata_dict(skip_empty=True)),
        }
    return [name for name, present in found.items() if present]


def measure_pages(content: bytes) -> Iterator[PageMeasures]:
    with pypdfium2.PdfDocument(content) as document:
        for page in document:
            width, height = (side * POINT for side in page.get_size())
            picture = page.render(scale=_PIXELS_PER_MM * POINT, grayscale=True).to_pil()
            inked = numpy.asarray(picture)[::-1] < 255
            measures = PageMeasures(width, height, inked, raw.FPDFPage_GetAnnotCount(page))
            for index in range(raw.FPDFPage_CountObjects(page)):
                _measure(raw.FPDFPage_GetObject(page, index), measures)
            page.close()
            yield measures


def _measure(shape: Any, page: PageMeasures) -> None:
    matrix, size = raw.FS_MATRIX(), c_float()
    raw.FPDFPageObj_GetMatrix(shape, matrix)
    scale = math.hypot(matrix.a, matrix.b) * POINT
    if raw.FPDFPageObj_GetType(shape) == raw.FPDF_PAGEOBJ_TEXT:
        raw.FPDFTextObj_GetFontSize(shape, size)
        page.smallest_type = min(page.smallest_type, size.value * scale)
        page.fonts_embedded &= raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(shape)) == 1
        sides = [c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(shape, *sides)
        page.texts.append(Box(*(side.value * POINT for side in sides)))
        _measure_ink(shape, raw.FPDFPageObj_GetFillColor, page)
        return
    filled, stroked = raw.FPDF_BOOL(), raw.FPDF_BOOL()
    raw.FPDFPath_GetDrawMode(shape, filled, stroked)
    if filled:
        _measure_ink(shape, raw.FPDFPageObj_GetFillColor, page)
    if stroked:
        raw.FPDFPageObj_GetStrokeWidth(shape, size)
        page.thinnest_line = min(page.thinnest_line, size.value * scale)
        _measure_ink(shape, raw.FPDFPageObj_GetStrokeColor, page)


def _measure_ink(shape: Any, read_colour: Any, page: PageMeasures) -> None:
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    read_colour(shape, red, green, blue, alpha)
    page.transparent |= alpha.value < 255
    page.faintest_grey = min(page.faintest_grey, darkness(red.value, green.value, blue.value) or 1)
