"""Every way to fill a square with given pieces, found from their outlines alone.

In a filled square, each corner of the space that is still free holds the corner of some piece,
with an edge flush against it. So the search takes one such corner, tries every corner of every
piece in it, either face up, and goes on with the space that is left.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.city_square import outlines
from cutgen.designs.city_square.arrangements import EXACT, Arrangement, distinct
from cutgen.designs.city_square.outlines import Outline, heading, inner_angle
from cutgen.drawing.plane import Point

# Two pieces that are each out by the tolerance overlap by twice as much. The search pushes a
# piece right into its corner, where a hand would share the misfit out, so it allows more still.
_SLACK_PER_TOLERANCE = 3.01
_ANGLE_SLACK = 15.5
_CORNERS_COMPARED = 3

# Points are complex numbers here, so that one product turns a whole piece.
Points = NDArray[numpy.complex128]


def assemblies(
    pieces: Sequence[Outline], side: float, tolerance: float = EXACT, most: int | None = None
) -> list[Arrangement]:
    """The different ways to fill the square if every cut may be out by `tolerance`.

    Turning or flipping the whole square, or swapping equal pieces, makes no new way.
    """
    shapes = [Polygon(piece) for piece in pieces]
    spare_area = abs(sum(shape.area for shape in shapes) - side * side)
    if spare_area > tolerance * sum(shape.length for shape in shapes):
        return []
    slack = tolerance * _SLACK_PER_TOLERANCE
    search = _Search(pieces, slack)
    return distinct(search.fill(shapely.box(0, 0, side, side), search.stock), side, slack, most)


@dataclass(frozen=True)
class _Corner:
    at: Point
    heading: float
    """Of its first arm; the free space lies anticlockwise from there."""
    angle: float
    arms: tuple[float, float]


@dataclass(frozen=True)
class _Kind:
    """A piece in all its poses, a row for each, with a corner at the origin."""

    outlines: Points
    cores: Points
    """The piece less the slack all round: the part that must overlap nothing."""
    angles: NDArray[numpy.float64]

    @classmethod
    def of(cls, poses: list[Outline], slack: float) -> "_Kind":
        pointed = [pose for pose in poses if inner_angle(pose[-1], pose[0], pose[1]) < 180]
        shrunk = shapely.buffer(shapely.polygons(pointed), -slack, join_style="mitre")
        rings = [_largest_ring(core) for core in shrunk]
        longest = max(map(len, rings))
        cores = [ring + ring[-1:] * (longest - len(ring)) for ring in rings]
        angles = [inner_angle(pose[-1], pose[0], pose[1]) for pose in pointed]
        return cls(_complex(pointed), _complex(cores), numpy.array(angles))

    def fits(self, corner: _Corner, free: BaseGeometry) -> Iterator[Outline]:
        narrow = numpy.flatnonzero(self.angles < corner.angle + _ANGLE_SLACK)
        gaps = corner.angle - self.angles[narrow]
        # A piece that nearly fills the corner may be flush with either arm.
        nearly = (abs(gaps) > 1e-6) & (abs(gaps) < _ANGLE_SLACK)
        rows = numpy.concatenate([narrow, narrow[nearly]])
        headings = corner.heading + numpy.concatenate([gaps * 0, gaps[nearly]])
        turns, at = numpy.exp(1j * numpy.radians(headings))[:, None], complex(*corner.at)
        cores = self.cores[rows] * turns + at
        for index in numpy.flatnonzero(shapely.contains_xy(free, cores.real, cores.imag).all(1)):
            if free.contains(Polygon(_pairs(cores[index]))):
                yield _pairs(self.outlines[rows[index]] * turns[index] + at)


class _Search:
    def __init__(self, pieces: Sequence[Outline], slack: float) -> None:
        self.slack = slack
        self.kinds: dict[Outline, _Kind] = {}
        self.stock: Counter[Outline] = Counter()
        for piece in pieces:
            poses = outlines.poses(outlines.tidy(piece))
            name = min(map(outlines.rounded, poses))
            self.kinds[name] = _Kind.of(poses, slack)
            self.stock[name] += 1

    def fill(self, free: BaseGeometry, stock: Counter[Outline]) -> Iterator[Arrangement]:
        for name, placed in self._choices(free, stock):
            rest = stock - Counter([name])
            if not rest:
                yield (placed,)
                continue
            for others in self.fill(free.difference(Polygon(placed)), rest):
                yield (placed, *others)

    def _choices(
        self, free: BaseGeometry, stock: Counter[Outline]
    ) -> list[tuple[Outline, Outline]]:
        """What fits into one corner. Any would do; that with the fewest choices is quickest."""
        shapely.prepare(free)
        options = []
        for corner in self._corners(free)[:_CORNERS_COMPARED]:
            options.append(
                [(name, fit) for name in stock for fit in self.kinds[name].fits(corner, free)]
            )
            if len(options[-1]) <= 1:
                break
        return min(options, key=len, default=[])

    def _corners(self, free: BaseGeometry) -> list[_Corner]:
        """The tightest first. Slivers between pieces need no filling, so they are left out."""
        half = self.slack / 2
        room = free.buffer(-half, join_style="mitre").buffer(half, join_style="mitre")
        found = []
        for part in shapely.get_parts(shapely.orient_polygons(room.simplify(half / 50))):
            ring = [(x, y) for x, y in shapely.get_coordinates(part.exterior).tolist()[:-1]]
            for before, at, after in outlines.corners(ring):
                angle = inner_angle(before, at, after)
                if angle < 180:
                    arms = math.dist(at, after), math.dist(at, before)
                    found.append(_Corner(at, heading(at, after), angle, arms))
        # A tiny step or a slight bend may be a mere misfit, with no corner of a piece in it.
        sure = [
            corner
            for corner in found
            if min(corner.arms) > self.slack and corner.angle < 180 - 2 * _ANGLE_SLACK
        ]
        return sorted(sure or found, key=_tightness)


def _tightness(corner: _Corner) -> tuple[float, ...]:
    """Rounded, and with ties broken by place, so that every machine searches in one order."""
    values = corner.angle * sum(corner.arms), *corner.at
    return tuple(round(value, 3) for value in values)


def _largest_ring(shape: BaseGeometry) -> Outline:
    largest = max(shapely.get_parts(shape), key=lambda part: part.area)
    return tuple((x, y) for x, y in shapely.get_coordinates(largest.exterior).tolist())


def _complex(rows: Sequence[Outline]) -> Points:
    return numpy.array([[complex(*point) for point in row] for row in rows])


def _pairs(points: Points) -> Outline:
    return tuple((point.real, point.imag) for point in points.tolist())
