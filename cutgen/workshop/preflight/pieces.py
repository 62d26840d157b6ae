"""What the sheet falls into once every cut is made, and where those pieces are too narrow."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy
import shapely

from cutgen.base.errors import InputError
from cutgen.base.lengths import format_number
from cutgen.drawing.plane import Point
from cutgen.workshop.preflight.lettering import find_lettering
from cutgen.workshop.preflight.report import Finding, error, warning
from cutgen.workshop.preflight.segments import TOUCHING, Array, Segments, length, near_pairs

THINNEST_NECK = 1.0
NEAREST_LINES = 0.5
MOST_PIECES = 20_000
_GRID = 1e-4
_SLACK = 0.01
# Two sides of a corner are near each other too. A narrow place counts when the way round
# the edge from one side to the other is this long, and this many times its width.
_LEAST_DETOUR = 3.0
_DETOUR_RATIO = 10.0
_ONE_PLACE = 5.0


class Pieces(NamedTuple):
    faces: Array
    depths: Array
    """0 for the sheet around everything, 1 for a part, 2 for its hole, 3 for a part in that."""

    @property
    def parts(self) -> Array:
        return numpy.asarray(self.faces[self.depths % 2 == 1])

    @property
    def holes(self) -> Array:
        return numpy.asarray(self.faces[(self.depths % 2 == 0) & (self.depths > 0)])


def cut_apart(lines: Array) -> Pieces:
    left, bottom, right, top = shapely.total_bounds(lines) if len(lines) else (0, 0, 0, 0)
    sheet = shapely.box(left - 10, bottom - 10, right + 10, top + 10).exterior
    # Snapping to a grid is what makes a line that ends on another divide it.
    meets = _meet_something(lines)
    noded = shapely.get_parts(shapely.union_all(lines[meets], grid_size=_GRID))
    faces = shapely.get_parts(shapely.polygonize([sheet, *lines[~meets], *noded]))
    if len(faces) > MOST_PIECES:
        raise InputError(f"falls into more than {MOST_PIECES:,} pieces, too many to be checked")
    faces = faces[shapely.area(faces) > shapely.length(faces) * TOUCHING / 2]
    shells = shapely.polygons(shapely.get_exterior_ring(faces))
    inner_points = shapely.point_on_surface(faces)
    _, enclosed = shapely.STRtree(inner_points).query(shells, "contains")
    return Pieces(faces, numpy.bincount(enclosed, minlength=len(faces)) - 1)


def with_parts_at(pieces: Pieces, points: Sequence[Point]) -> Pieces:
    """Just the faces that hold a point are parts. One that was misread goes a step deeper."""
    holding, _ = shapely.STRtree(shapely.points(points)).query(pieces.faces, "contains")
    is_part = numpy.isin(numpy.arange(len(pieces.faces)), holding)
    misread = (pieces.depths > 0) & (is_part != pieces.depths % 2)
    return pieces._replace(depths=pieces.depths + misread)


def _meet_something(lines: Array) -> Array:
    """Most lines of a cut file are closed and stand alone, and need no slow noding."""
    meets = ~shapely.is_ring(lines)
    one, other = near_pairs(lines, lines, 2 * _GRID)
    meets[one[one != other]] = True
    return numpy.asarray(meets)


def find_narrows(pieces: Pieces, forgive_lettering: bool) -> list[Finding]:
    lettering = find_lettering(*pieces) if forgive_lettering else shapely.Polygon()
    shapely.prepare(lettering)
    findings, fine = [], []
    for face, depth in zip(*pieces, strict=True):
        least = THINNEST_NECK if depth % 2 else NEAREST_LINES
        widths, middles, in_lettering = _narrows(face, least, lettering)
        fine += _one_for_each_place(widths[in_lettering], middles[in_lettering])[:1]
        for width, at in _one_for_each_place(widths[~in_lettering], middles[~in_lettering]):
            wide = f"{format_number(width)} mm"
            findings.append(
                error("thin-neck", f"a part is only {wide} wide, and may break", at)
                if depth % 2
                else warning("close-lines", f"two cuts are {wide} apart, and may burn as one", at)
            )
    if fine:
        width, at = min(fine, key=lambda place: place[0])
        message = (
            f"what looks like lettering is as fine as {format_number(width)} mm, "
            "and may break or burn away if it is cut through (see --engrave)"
        )
        findings.append(warning("lettering", message, at))
    return findings


def _narrows(
    face: shapely.Polygon, least: float, lettering: shapely.Geometry
) -> tuple[Array, Array, Array]:
    """Where a face is narrower than `least`: widths, middles, and if both sides are letters."""
    rings = shapely.get_rings(shapely.simplify(face, _SLACK / 4))
    edge = Segments(rings)
    travelled = numpy.cumsum(edge.lengths) - edge.lengths
    ring_lengths = shapely.length(rings)[edge.owners]
    shapely.prepare(face)
    is_letter = shapely.covers(lettering, rings)[edge.owners]
    widths, middles, lettered = [], [], []
    for pair in edge.neighbours(least):
        # Two segments are nearest at an end of one; their middles show up a thin strip.
        own, other = numpy.tile(numpy.hstack([pair, pair[::-1]]), 3)
        start = edge.lengths[own] * numpy.repeat([0, 0.5, 1], len(own) // 3)
        here = edge.at(own, start)
        end = edge.along(other, here)
        there = edge.at(other, end)
        width, middle = length(there - here), (here + there) / 2
        way = abs(travelled[own] + start - travelled[other] - end)
        way = numpy.minimum(way, ring_lengths[own] - way)
        narrow = (edge.owners[own] != edge.owners[other]) | (
            way > numpy.maximum(_LEAST_DETOUR, _DETOUR_RATIO * width)
        )
        narrow &= width < least - _SLACK
        across = shapely.contains_xy(face, *middle[narrow].T) | (width[narrow] < _SLACK)
        widths.append(width[narrow][across])
        middles.append(middle[narrow][across])
        lettered.append((is_letter[own] & is_letter[other])[narrow][across])
    return numpy.concatenate(widths), numpy.concatenate(middles), numpy.concatenate(lettered)


def _one_for_each_place(widths: Array, middles: Array) -> list[tuple[float, Array]]:
    order = numpy.lexsort((*middles.T, widths.round(3)))
    places = []
    while len(order):
        places.append((float(widths[order[0]]), middles[order[0]]))
        order = order[length(middles[order] - middles[order[0]]) > _ONE_PLACE]
    return places
