"""The space that is still free, kept as its boundary.

Laying a piece adds the piece's outline backwards, and edges that run both ways cancel. If nothing
is left after the last piece, the pieces cover every point of the target exactly once.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy
import shapely
from shapely import LineString, MultiLineString
from shapely.geometry.base import BaseGeometry

from cutgen.dissection.plane import edges
from cutgen.dissection.plane.edges import Edge, Motion, Ring, inner_angle, is_corner
from cutgen.dissection.plane.figure import pairs
from cutgen.dissection.plane.vertices import vertices

Stretch = tuple[complex, complex, float]
"""The start, end and sweep of an edge that may yet cancel."""


class Space:
    def __init__(self, rings: Sequence[Ring], precision: float) -> None:
        self.rings, self.precision = rings, precision
        self.vertices = list(vertices(rings, precision))
        self.corners = [vertex for vertex in self.vertices if vertex.is_convex]

    @classmethod
    def within(cls, rings: Sequence[Ring], precision: float) -> "Space":
        """Rings that touch, as a hole may touch the rim, make corners where they do."""
        space = cls(rings[:1], precision)
        for ring in rings[1:]:
            space = space.without([edges.backwards(ring)], Motion())
        return space

    @property
    def patches(self) -> list[float]:
        """The area within each outer ring."""
        return [area for area in map(edges.area, self.rings) if area > 0]

    @property
    def key(self) -> int:
        """The same, as a rule, for spaces that are the same."""
        scale, arms = 1.0137 / self.precision, []
        for vertex in self.vertices:
            start, end = vertex.at * scale, vertex.arm.end * scale
            ends = round(start.real), round(start.imag), round(end.real), round(end.imag)
            arms.append((*ends, round(vertex.arm.sweep * 100)))
        return hash(repr(sorted(arms)))

    @cached_property
    def walls(self) -> BaseGeometry:
        """The boundary, ready to be asked what touches it."""
        rings = [edges.flattened(ring, self.precision / 10) for ring in self.rings]
        lines = [LineString(pairs(numpy.array(ring + ring[:1]))) for ring in rings]
        walls = lines[0] if len(lines) == 1 else MultiLineString(lines)
        shapely.prepare(walls)
        return walls

    def without(self, piece: Sequence[Ring], motion: Motion) -> "Space":
        """What is left when a piece lies here. The motion has no flip."""
        left = [vertex.arm for vertex in self.vertices]
        joints = {vertex.at for vertex in self.vertices if not vertex.is_corner}
        for ring in piece:
            left = _less(left, joints, ring, motion, self.precision)
        rings = [edges.joined(ring, self.precision) for ring in _rings(left)]
        return Space(
            [each for each in rings if not _is_sliver(each, self.precision)], self.precision
        )


def _is_sliver(ring: Ring, precision: float) -> bool:
    most = precision * sum(edge.length for edge in ring) / 2
    if abs(edges.area(ring)) > most:
        return False
    # A piece outside the space and the gap that it leaves make a figure of eight, of no net area.
    points = pairs(numpy.array(edges.flattened(ring, precision / 10)))
    return len(points) < 3 or shapely.make_valid(shapely.Polygon(points)).area < most


def _less(
    walls: list[Edge], joints: set[complex], ring: Ring, motion: Motion, precision: float
) -> list[Edge]:
    own = [motion(edge.start) for edge in ring]
    points = _snapped(own, [edge.start for edge in walls], precision)
    # A mere joint in a curve gives way to a corner, or the next piece would miss that corner.
    moves = {
        point: own[index]
        for index, point in enumerate(points)
        if point in joints and is_corner(ring[index - 1], ring[index], precision)
    }
    if moves:
        points = [moves.get(point, point) for point in points]
        walls = [Edge(moves.get(e.start, e.start), moves.get(e.end, e.end), e.sweep) for e in walls]
    known = [edge.start for edge in walls]
    laid = [
        Edge(end, start, -edge.sweep)
        for edge, start, end in zip(ring, points, points[1:] + points[:1], strict=True)
        if start != end
    ]
    stretches = split_at(laid, set(known).difference(points), precision)
    stretches += split_at(walls, {start for start, _, _ in stretches}, precision)
    return _uncancelled(stretches, precision)


def _snapped(points: list[complex], known: list[complex], precision: float) -> list[complex]:
    if not known:
        return points
    distances = abs(numpy.subtract.outer(points, known))
    nearest = distances.argmin(axis=1).tolist()
    return [
        known[index] if abs(known[index] - point) < precision else point
        for point, index in zip(points, nearest, strict=True)
    ]


def split_at(whole: list[Edge], points: set[complex], precision: float) -> list[Stretch]:
    """The edges, each divided at the points that lie on it."""
    cuts: defaultdict[int, list[tuple[float, complex]]] = defaultdict(list)
    for point in points:
        nearest, cut = precision, None
        for index, edge in enumerate(whole):
            before, after = abs(point - edge.start), abs(point - edge.end)
            if before + after < edge.length + precision and before and after:
                off, share = edge.locate(point)
                if off < nearest and 0 < share < 1:
                    nearest, cut = off, (index, share)
        if cut:
            cuts[cut[0]].append((cut[1], point))
    stretches = []
    for index, edge in enumerate(whole):
        start, done = edge.start, 0.0
        if index in cuts:
            for share, point in sorted(cuts[index], key=lambda cut: cut[0]):
                stretches.append((start, point, edge.sweep * (share - done)))
                start, done = point, share
        stretches.append((start, edge.end, edge.sweep * (1 - done)))
    return stretches


def _uncancelled(stretches: list[Stretch], precision: float) -> list[Edge]:
    sweeps: dict[tuple[complex, complex], list[float]] = {}
    for start, end, sweep in stretches:
        against = sweeps.get((end, start), [])
        for other in against:
            gap = (math.tan(sweep / 4) + math.tan(other / 4)) * abs(end - start) / 2
            if abs(gap) < precision:
                against.remove(other)
                break
        else:
            sweeps.setdefault((start, end), []).append(sweep)
    return [Edge(start, end, sweep) for (start, end), each in sweeps.items() for sweep in each]


def _rings(loose: list[Edge]) -> Iterator[Ring]:
    """Where several edges leave one point, a ring takes the sharpest turn, to stay in its patch."""
    leaving: defaultdict[complex, list[Edge]] = defaultdict(list)
    for edge in loose:
        leaving[edge.start].append(edge)
    for choices in leaving.values():
        while choices:
            ring = [choices[0]]
            while True:
                last = ring[-1]
                ways = leaving[last.end]
                edge = min(ways, key=lambda way: inner_angle(last, way)) if ways[1:] else ways[0]
                ways.remove(edge)
                if edge is ring[0]:
                    break
                ring.append(edge)
            yield ring
