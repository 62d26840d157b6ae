"""Words as one outline. Loose letters could change places or turn over, so a bar joins them."""

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import InputError
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.fitting import fitted
from cutgen.drawing.geometry import to_polygon, with_holes
from cutgen.drawing.lettering import as_curves
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Drawing, Path, Text
from cutgen.drawing.typeface import Typeface
from cutgen.files.outlines.traces import closed

# In hundredths of the size of type.
_EM = 100.0
_BAR, _SUNK = 19.0, 2.0
_BRIDGE = 9.0
_STROKE = 16.0
_LEAST_GAIN, _MOST_GAIN = 0.6, 3.0
_FILLET = 1.4
_SMALLEST_COUNTER = 6.0
_FACETS = 0.4


def word_figure(text: str, face: Typeface) -> Figure:
    curves = as_curves(Drawing.of(Text(text, (0, 0), _EM, face=face)))
    glyphs = [to_polygon(outline, holes) for outline, holes in with_holes(curves)]
    if not glyphs:
        raise InputError(f"{text!r} has nothing that could be cut")
    ink = shapely.union_all([_without_facets(glyph) for glyph in glyphs])
    gain = (_STROKE - 2 * ink.area / ink.length) / 2
    ink = ink.buffer(min(max(gain, _LEAST_GAIN), _MOST_GAIN), join_style="mitre", mitre_limit=2)
    if len(text) > 1:
        left, _, right, _ = ink.bounds
        ink |= shapely.box(left, _SUNK - _BAR / 2 - 4, right, _SUNK - _BAR / 2 + 4).buffer(5.5)
    whole = _bridged(ink).buffer(_FILLET, 12).buffer(-2 * _FILLET, 12).buffer(_FILLET, 12)
    whole = _bridged(whole)
    holes = [ring for ring in whole.interiors if Polygon(ring).buffer(-_SMALLEST_COUNTER / 2)]
    outline, *counters = (_in_arcs(ring, 0.03) for ring in (whole.exterior, *holes))
    return Figure.of(outline, counters)


def _bridged(ink: BaseGeometry) -> Polygon:
    """Dots and accents are tied to the nearest point of the main body."""
    body, *loose = sorted(shapely.get_parts(ink), key=lambda part: -part.area)
    for part in sorted(loose, key=body.distance):
        inner = body.buffer(-_BRIDGE / 2) or body
        bridge = shapely.shortest_line(part.representative_point(), inner).buffer(_BRIDGE / 2, 12)
        body = shapely.union_all([body, part, bridge])
    return Polygon(body)


def _without_facets(glyph: Polygon) -> BaseGeometry:
    """Lettering comes as chords, which would show in letters of this size."""
    outline, *holes = (_in_arcs(ring, _FACETS) for ring in shapely.get_rings(glyph))
    smooth = to_polygon(outline, holes)
    return smooth if smooth.is_valid else glyph


def _in_arcs(ring: BaseGeometry, tolerance: float) -> Path:
    return closed(
        fitted([(x, y) for x, y in shapely.get_coordinates(ring).tolist()], tolerance, CUT)
    )
