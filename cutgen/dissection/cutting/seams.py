"""Seams, and the pieces into which they divide an outline."""

from collections.abc import Sequence
from itertools import groupby

import numpy
import shapely
from shapely import LineString, Polygon
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from cutgen.dissection.plane import edges
from cutgen.dissection.plane.edges import Edge, Motion, Ring
from cutgen.dissection.plane.figure import Figure, pairs, points_of

Seam = Sequence[Edge]
"""Edges end to end, from a junction or the rim to the next."""

ROUGH = 0.04
"""How far a draft's chords may stray from its arcs."""
OVERSHOOT = 0.3
"""A seam runs so far past the rim, to be sure of crossing it."""
_FINE = 0.001
_SHORTEST_EDGE = 0.01


def line_of(seam: Seam, flatness: float = ROUGH) -> LineString:
    return LineString(pairs(numpy.array([*edges.flattened(seam, flatness), seam[-1].end])))


def area_of(figure: Figure, flatness: float = ROUGH) -> BaseGeometry:
    rings = ([line_of(ring, flatness).coords for ring in part] for part in figure.parts)
    return shapely.MultiPolygon([Polygon(outer, holes) for outer, *holes in rings])


def moved_area(area: BaseGeometry, motion: Motion) -> BaseGeometry:
    """The motion may scale too."""
    across, up = motion(1) - motion.shift, motion(1j) - motion.shift
    matrix = across.real, up.real, across.imag, up.imag, motion.shift.real, motion.shift.imag
    return affine_transform(area, matrix)


def place_of(geometry: BaseGeometry) -> complex:
    return complex(points_of(geometry.representative_point())[0])


def faces(area: BaseGeometry, lines: Sequence[BaseGeometry]) -> list[Polygon]:
    """What the lines divide an area into. A line that divides nothing leaves no trace."""
    noded = shapely.union_all([area.boundary, *lines])
    found = shapely.get_parts(shapely.polygonize([noded]))
    return list(found[shapely.contains(area, shapely.point_on_surface(found))])


def exact_pieces(outline: Figure, seams: Sequence[Seam]) -> list[Figure]:
    """With true arcs. They are cut as chords, and each chord is then traced back to its edge."""
    rim = [edge for ring in outline.rings for edge in ring]
    known = [*rim, *(edge for seam in seams for edge in seam)]
    lines = [line_of([edge], _FINE) for edge in known]
    tree = shapely.STRtree(lines)

    def traced(ring: shapely.LinearRing) -> Ring:
        points = points_of(ring)
        middles = shapely.points(pairs((points[1:] + points[:-1]) / 2))
        sources = numpy.asarray(tree.nearest(middles)).tolist()
        runs = groupby(zip(sources, points.tolist(), strict=False), key=lambda each: each[0])
        starts = [next(run) for _, run in runs]
        starts = _without_specks(starts[starts[0][0] == starts[-1][0] :], len(rim))
        return edges.joined(
            [
                _part_of(known[source], start, end)
                for (source, start), (_, end) in zip(starts, starts[1:] + starts[:1], strict=True)
            ],
            _FINE,
        )

    pieces = shapely.orient_polygons(faces(area_of(outline, _FINE), lines[len(rim) :]))
    return [Figure((tuple(map(traced, shapely.get_rings(piece))),)) for piece in pieces]


def _without_specks(starts: list[tuple[int, complex]], rim: int) -> list[tuple[int, complex]]:
    """Where a seam crosses right beside a vertex of the rim, that vertex gives way."""
    kept = dict(enumerate(starts))
    for at, (source, start) in enumerate(starts):
        after = (at + 1) % len(starts)
        if source < rim and abs(starts[after][1] - start) < _SHORTEST_EDGE:
            del kept[at]
            if starts[at - 1][0] >= rim and after in kept:
                kept[after] = starts[after][0], start
    return list(kept.values())


def _part_of(edge: Edge, start: complex, end: complex) -> Edge:
    return Edge(start, end, edge.sweep * (edge.locate(end)[1] - edge.locate(start)[1]))
