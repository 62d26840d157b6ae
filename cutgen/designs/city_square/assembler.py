"""Every way to fill a square with given pieces, found from their outlines alone.

In a filled square, each corner of the space that is still free holds the corner of some piece,
with an edge flush against it. So the search takes one such corner, tries every corner of every
piece in it, either face up, and goes on with the space that is left.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.city_square import outlines
from cutgen.designs.city_square.arrangements import EXACT, Arrangement, distinct, symmetric_images
from cutgen.designs.city_square.outlines import Outline, heading, inner_angle
from cutgen.drawing.plane import Point

# Two pieces that are each out by the tolerance overlap by twice as much. The search pushes a
# piece right into its corner, where a hand would share the misfit out, so it allows more still.
# The odd digits keep whole-millimetre pieces off the limits, where rounding would decide.
_SLACK_PER_TOLERANCE = 4.01
_ANGLE_SLACK = 22.3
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
    return distinct(_Search(pieces, slack).fillings(side), side, slack, most)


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
    grains: NDArray[numpy.float64]

    @classmethod
    def of(cls, poses: list[Outline], slack: float) -> "_Kind":
        pointed = [pose for pose in poses if inner_angle(pose[-1], pose[0], pose[1]) < 180]
        shrunk = shapely.buffer(shapely.polygons(pointed), -slack, join_style="mitre")
        rings = [_largest_ring(core) for core in shrunk]
        longest = max(map(len, rings))
        cores = [ring + ring[-1:] * (longest - len(ring)) for ring in rings]
        angles = [inner_angle(pose[-1], pose[0], pose[1]) for pose in pointed]
        grains = list(map(_grain, pointed))
        return cls(_complex(pointed), _complex(cores), numpy.array(angles), numpy.array(grains))

    def fits(self, corner: _Corner, free: BaseGeometry) -> list[Outline]:
        """Each pose that fits, at the heading that fits best."""
        rows, headings = self._trials(corner)
        turns, at = numpy.exp(1j * numpy.radians(headings))[:, None], complex(*corner.at)
        cores = self.cores[rows] * turns + at
        found = defaultdict(list)
        for trial in numpy.flatnonzero(shapely.contains_xy(free, cores.real, cores.imag).all(1)):
            if free.contains(Polygon(_pairs(cores[trial]))):
                found[rows[trial]].append(_pairs(self.outlines[rows[trial]] * turns[trial] + at))
        return [_least_overlapping(placings, free) for placings in found.values()]

    def _trials(self, corner: _Corner) -> tuple[NDArray[numpy.intp], NDArray[numpy.float64]]:
        """Poses with headings: flush with the first arm, and more where a misfit may mislead."""
        rows = numpy.flatnonzero(self.angles < corner.angle + _ANGLE_SLACK)
        to_other_arm = corner.angle - self.angles[rows]
        to_the_sides = -_tilt(corner.heading + self.grains[rows])
        twists = numpy.concatenate([numpy.zeros(len(rows)), to_other_arm, to_the_sides])
        wanted = (abs(twists) > 1e-6) & (abs(twists) < _ANGLE_SLACK)
        wanted[: len(rows)] = True
        return numpy.tile(rows, 3)[wanted], corner.heading + twists[wanted]


class _Search:
    def __init__(self, pieces: Sequence[Outline], slack: float) -> None:
        self.slack = slack
        self.kinds: dict[Outline, _Kind] = {}
        self.stock: Counter[Outline] = Counter()
        self.exhausted: set[frozenset[Point]] = set()
        for piece in pieces:
            poses = outlines.poses(outlines.tidy(piece))
            name = min(map(outlines.rounded, poses))
            self.kinds[name] = _Kind.of(poses, slack)
            self.stock[name] += 1

    def fillings(self, side: float) -> Iterator[Arrangement]:
        square = shapely.box(0, 0, side, side)
        for name, placed in self._choices(square, self.stock):
            if _place(placed) not in self.exhausted:
                yield from self._fill(square, self.stock, name, placed)
                # Whatever has this piece so in another corner is an image of what was just found.
                self.exhausted |= {_place(image) for (image,) in symmetric_images((placed,), side)}

    def _fill(
        self, free: BaseGeometry, stock: Counter[Outline], name: Outline, placed: Outline
    ) -> Iterator[Arrangement]:
        """Every way to finish once this piece is laid."""
        rest = stock - Counter([name])
        if not rest:
            yield (placed,)
            return
        free = free.difference(Polygon(placed))
        for choice in self._choices(free, rest):
            for others in self._fill(free, rest, *choice):
                yield (placed, *others)

    def _choices(
        self, free: BaseGeometry, stock: Counter[Outline]
    ) -> list[tuple[Outline, Outline]]:
        """What fits into one corner. Any would do; that with the fewest choices is quickest."""
        shapely.prepare(free)
        options = []
        for corner in self._corners(free)[:_CORNERS_COMPARED]:
            fits = ((name, fit) for name in stock for fit in self.kinds[name].fits(corner, free))
            options.append([each for each in fits if _place(each[1]) not in self.exhausted])
            if len(options[-1]) <= 1:
                break
        return min(options, key=len, default=[])

    def _corners(self, free: BaseGeometry) -> list[_Corner]:
        """The tightest first. Slivers between pieces need no filling, so they are left out."""
        half = self.slack * 0.75
        room = free.buffer(-half, join_style="mitre").buffer(half, join_style="mitre")
        found = []
        for part in shapely.get_parts(shapely.orient_polygons(room.simplify(half / 50))):
            ring = [(x, y) for x, y in shapely.get_coordinates(part.exterior).tolist()[:-1]]
            for before, at, after in outlines.corners(ring):
                angle = inner_angle(before, at, after)
                if angle < 180:
                    arms = math.dist(at, after), math.dist(at, before)
                    found.append(_Corner(at, heading(at, after), angle, arms))
        # A small step or a slight bend may be a mere misfit, with no corner of a piece in it.
        sure = [
            corner
            for corner in found
            if min(corner.arms) > 2.6 * self.slack
            and max(corner.arms) > 6 * self.slack
            and corner.angle < 150.3
        ]
        return sorted(sure, key=_tightness) or sorted(found, key=_tightness)[::-1]


def _grain(piece: Outline) -> float:
    """The heading that most of its length runs along or across, as one that lines a side does."""
    edges = outlines.edges(piece)
    headings = numpy.array([heading(*edge) for edge in edges])
    tilts = _tilt(headings - headings[:, None])
    weights = (abs(tilts) < 3.1) * numpy.array([math.dist(*edge) ** 2 for edge in edges])
    best = weights.sum(axis=1).round(6).argmax()
    return float(headings[best] + numpy.average(tilts[best], weights=weights[best]))


def _tilt(headings: NDArray[numpy.float64]) -> NDArray[numpy.float64]:
    """From the nearest axis."""
    return (headings + 45) % 90 - 45


def _least_overlapping(placings: list[Outline], free: BaseGeometry) -> Outline:
    if len(placings) == 1:
        return placings[0]
    return min(placings, key=lambda placed: round((Polygon(placed) - free).area, 6))


def _place(piece: Outline) -> frozenset[Point]:
    return frozenset(outlines.rounded(piece))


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
