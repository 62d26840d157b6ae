"""Text as geometry, since laser programs drop or replace live text."""

import math
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

import shapely
from fontTools.cu2qu import curve_to_quadratic
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from shapely import Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import InputError
from cutgen.drawing.geometry import to_paths
from cutgen.drawing.plane import Move, Point
from cutgen.drawing.roles import TEXT
from cutgen.drawing.shapes import Curve, Drawing, Path, Text
from cutgen.drawing.typeface import FontFile, Typeface, open_font

_TOLERANCE = 0.003  # of the type size


def outlines(text: Text) -> Drawing:
    """The closed contours of a text, in its role and its place, with overlaps united."""
    move = Move(*text.start, text.degrees, text.size)
    return Drawing.of(
        Path(move.points(contour), text.role, closed=True)
        for contour in _contours(text.text, text.face)
    )


def as_curves(drawing: Drawing) -> Iterator[Curve]:
    """A drawing's shapes, with every text replaced by its outlines."""
    for shape in drawing:
        if isinstance(shape, Text):
            yield from as_curves(outlines(shape))
        else:
            yield shape


@lru_cache(maxsize=256)
def _contours(text: str, face: Typeface) -> list[tuple[Point, ...]]:
    glyphs, left = [], 0.0
    for file, run in face.runs(text):
        for character in run:
            if unicodedata.bidirectional(character) in ("R", "AL"):
                raise InputError(
                    f"'{character}' (U+{ord(character):04X}) in {text!r} is written from right "
                    "to left, and would be engraved backwards"
                )
            glyphs.append(translate(_glyph(file, character), left))
            left += face.width(character, 1)
    return [path.points for path in to_paths(shapely.union_all(glyphs).normalize(), TEXT)]


@cache
def _glyph(file: FontFile, character: str) -> BaseGeometry:
    """The ink of one character, one unit to the em."""
    font = open_font(file)
    try:
        glyph_set = font.getGlyphSet()
        pen = DecomposingRecordingPen(glyph_set, reverseFlipped=True)
        glyph_set[font.getBestCmap()[ord(character)]].draw(pen)
    except Exception as error:  # fontTools raises nearly anything on a damaged file.
        raise InputError(f"{file}: its '{character}' is damaged ({error})") from None
    rings = [Polygon(ring) for ring in _rings(pen.value, font["head"].unitsPerEm) if len(ring) > 2]
    # Counters run against the ink around them, and the larger ring lies underneath.
    rings.sort(key=lambda each: -each.area)
    ink: BaseGeometry = Polygon()
    for ring in rings:
        area = shapely.make_valid(ring, method="structure", keep_collapsed=False)
        runs_against = ring.exterior.is_ccw != rings[0].exterior.is_ccw
        is_counter = runs_against and ink.contains(area.representative_point())
        ink = ink.difference(area) if is_counter else ink.union(area)
    return ink.simplify(_TOLERANCE / 10)


def _rings(strokes: list[tuple[str, tuple[Point, ...]]], em: float) -> Iterator[list[Point]]:
    ring: list[Point] = []
    for command, given in strokes:
        points = [(point[0] / em, point[1] / em) for point in given if point]
        if command == "qCurveTo":
            if given[-1] is None:  # A ring of control points alone starts between two of them.
                points.append(_between(points[-1], points[0], 0.5))
                ring.append(points[-1])
            for control, end in decomposeQuadraticSegment(points):
                ring += _parabola(ring[-1], control, end)
        elif command == "curveTo":
            spline = curve_to_quadratic([ring[-1], *points], _TOLERANCE / 3)
            for control, end in decomposeQuadraticSegment(spline[1:]):
                ring += _parabola(ring[-1], control, end)
        elif command == "closePath":
            yield ring
            ring = []
        else:
            ring += points


def _parabola(start: Point, control: Point, end: Point) -> list[Point]:
    sag = math.dist(control, _between(start, end, 0.5)) / 2
    count = max(1, math.ceil(math.sqrt(sag / _TOLERANCE)))
    shares = [step / count for step in range(1, count)]
    inner = [_between(_between(start, control, t), _between(control, end, t), t) for t in shares]
    return [*inner, end]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
