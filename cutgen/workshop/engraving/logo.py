"""A logo in the two tones that wood has: burned and bare."""

from collections.abc import Iterable
from itertools import groupby

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import InputError
from cutgen.base.sources import Source
from cutgen.drawing.geometry import to_paths
from cutgen.drawing.marks import Level, mark
from cutgen.drawing.plane import Box
from cutgen.drawing.shapes import Drawing
from cutgen.files.outlines import read_sketch
from cutgen.files.outlines.traces import Trace, is_white, line_of
from cutgen.workshop.engraving.words import LETTERS

_MOST_SHAPES = 1000
_FINENESS = 1 / 2000
"""Of the logo's size: finer detail is lost in any beam."""


def read_logo(source: Source) -> Drawing:
    """Dark paint is filled, and light paint clears it. Strokes and pale shapes are scored."""
    sketch = read_sketch(source.content(), source.name)
    sketch.limit(len(sketch.traces), _MOST_SHAPES, "shapes")
    darkest = min((_lightness(each.fill) for each in sketch.traces if each.fill), default=1.0)
    dark: BaseGeometry = Polygon()
    lines: BaseGeometry = shapely.LineString()
    for _, group in groupby(sketch.traces, lambda trace: trace.element):
        traces = list(group)
        fill, stroke = traces[0].fill, traces[0].stroke
        is_dark = fill is not None and _lightness(fill) <= (darkest + 1) / 2
        if fill:
            area = _area(traces)
            dark, lines = dark | area if is_dark else dark - area, lines - area
        if not is_dark and any(each and not is_white(each) for each in (fill, stroke)):
            lines = shapely.union_all([lines, *(line_of(trace.path) for trace in traces)])
    if dark.is_empty and lines.is_empty:
        raise InputError(f"{source}: shows nothing that could be engraved")
    fine = sketch.size * _FINENESS
    # Shapes that touch are joined, so that no two edges of the fill meet.
    dark = dark.buffer(fine, join_style="mitre").buffer(-fine / 2, join_style="mitre")
    lines = shapely.line_merge(lines - dark.buffer(fine))
    drawing = Drawing.of(
        to_paths(dark.simplify(fine / 2).normalize(), LETTERS),
        to_paths(lines.simplify(fine / 2).normalize(), mark(Level.NONE)),
    )
    return drawing.fitted(Box(0, 0, 4, 1))


def _area(traces: Iterable[Trace]) -> BaseGeometry:
    """Of one compound path. A ring within its paint is a hole."""
    rings = [
        Polygon(line.coords) for each in traces if len((line := line_of(each.path)).coords) > 2
    ]
    shapes = shapely.make_valid(rings, method="structure", keep_collapsed=False) if rings else ()
    area: BaseGeometry = Polygon()
    for shape in sorted(shapes, key=lambda each: -each.area):
        is_hole = (shape - area).area < shape.area / 1000
        area = area - shape if is_hole else area | shape
    return area


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:7])
    return (299 * red + 587 * green + 114 * blue) / 255_000
