"""The corners of a free space, and the pieces that fit into one, give or take some slack."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.city_square import outlines
from cutgen.designs.city_square.outlines import Outline, heading, inner_angle
from cutgen.drawing.plane import Point

# Odd digits keep whole-millimetre pieces off the limits, where rounding would decide.
_ANGLE_SLACK = 22.3
_BLUNTEST_CORNER = 150.3

Numbers = NDArray[numpy.float64]


@dataclass(frozen=True)
class Corner:
    at: Point
    heading: float
    """Of its first arm; the free space lies anticlockwise from there."""
    angle: float
    arms: tuple[float, float]

    def is_clear(self, slack: float) -> bool:
        """A small step or a slight bend may be a mere misfit, with no corner of a piece in it."""
        shorter, longer = sorted(self.arms)
        if abs(self.angle - 90) + abs(math.remainder(self.heading, 90)) < 1e-6:
            return shorter > 1.6 * slack
        return shorter > 2.6 * slack and longer > 6 * slack and self.angle < _BLUNTEST_CORNER

    @property
    def tightness(self) -> tuple[float, ...]:
        """Rounded, and with ties broken by place, so that every machine sorts alike."""
        return tuple(round(value, 3) for value in (self.angle * sum(self.arms), *self.at))


@dataclass(frozen=True)
class Fit:
    """One pose of one kind of piece, at every heading where it fits."""

    kind: int
    placings: list[Outline]

    def best(self, free: BaseGeometry) -> Outline:
        if len(self.placings) == 1:
            return self.placings[0]
        return min(self.placings, key=lambda placed: round((Polygon(placed) - free).area, 6))


def free_corners(free: BaseGeometry, slack: float) -> list[Corner]:
    """Those to work from, the tightest first. Slivers between pieces need no filling."""
    half = slack * 0.75
    # GEOS trips this flag on a crack of no width, and then rightly drops the crack.
    with numpy.errstate(invalid="ignore"):
        room = free.buffer(-half, join_style="mitre").buffer(half, join_style="mitre")
    found = []
    for part in shapely.get_parts(shapely.orient_polygons(room.simplify(half / 50))):
        ring = [(x, y) for x, y in shapely.get_coordinates(part.exterior).tolist()[:-1]]
        for before, at, after in outlines.corners(ring):
            if (angle := inner_angle(before, at, after)) < 180:
                arms = math.dist(at, after), math.dist(at, before)
                found.append(Corner(at, heading(at, after), angle, arms))
    found.sort(key=lambda corner: corner.tightness)
    return [corner for corner in found if corner.is_clear(slack)] or found[-1:]


class Poses:
    """A table with a row for each way to put a corner of a piece at the origin.

    Points are complex numbers here, so that one product turns every row.
    """

    def __init__(self, pieces: Sequence[Outline], slack: float) -> None:
        known: dict[Outline, int] = {}
        self.stock: Counter[int] = Counter()
        """How many there are of each kind of piece. Equal pieces are of one kind."""
        rows: list[tuple[int, Outline]] = []
        for piece in pieces:
            poses = outlines.poses(outlines.tidy(piece))
            kind = known.setdefault(min(map(outlines.rounded, poses)), len(known))
            if not self.stock[kind]:
                rows += [(kind, pose) for pose in poses if _first_angle(pose) < 180]
            self.stock[kind] += 1
        self._kinds = numpy.array([kind for kind, _ in rows])
        self._outlines = [[complex(*point) for point in pose] for _, pose in rows]
        self._angles = numpy.array([_first_angle(pose) for _, pose in rows])
        self._grains = numpy.array([_grain(pose) for _, pose in rows])
        cores = [_core(pose, slack) for _, pose in rows]
        longest = max(map(len, cores))
        self._cores = numpy.array([core + core[-1:] * (longest - len(core)) for core in cores])

    def fits(self, corner: Corner, free: BaseGeometry, stock: Counter[int]) -> list[Fit]:
        rows, headings = self._trials(corner, stock)
        turns, at = numpy.exp(1j * numpy.radians(headings)), complex(*corner.at)
        cores = self._cores[rows] * turns[:, None] + at
        likely = numpy.flatnonzero(shapely.contains_xy(free, cores.real, cores.imag).all(axis=1))
        shapes = shapely.polygons(numpy.stack([cores.real, cores.imag], axis=-1)[likely])
        placings = defaultdict(list)
        for trial in likely[shapely.contains(free, shapes)]:
            turn = complex(turns[trial])
            points = (point * turn + at for point in self._outlines[rows[trial]])
            placings[rows[trial]].append(tuple((point.real, point.imag) for point in points))
        return [Fit(int(self._kinds[row]), each) for row, each in placings.items()]

    def _trials(self, corner: Corner, stock: Counter[int]) -> tuple[NDArray[numpy.intp], Numbers]:
        """Rows with headings: flush with the first arm, and two more in case that arm misleads."""
        at_hand = numpy.array([stock[kind] > 0 for kind in range(len(self.stock))])[self._kinds]
        rows = numpy.flatnonzero(at_hand & (self._angles < corner.angle + _ANGLE_SLACK))
        to_the_other_arm = corner.angle - self._angles[rows]
        to_the_sides = -_tilt(corner.heading + self._grains[rows])
        twists = numpy.concatenate([numpy.zeros(len(rows)), to_the_other_arm, to_the_sides])
        wanted = (abs(twists) > 1e-6) & (abs(twists) < _ANGLE_SLACK)
        wanted[: len(rows)] = True
        return numpy.concatenate([rows] * 3)[wanted], corner.heading + twists[wanted]


def _first_angle(pose: Outline) -> float:
    return inner_angle(pose[-1], pose[0], pose[1])


def _core(piece: Outline, slack: float) -> list[complex]:
    """The piece less the slack all round: the part that must overlap nothing."""
    while (core := Polygon(piece).buffer(-slack, join_style="mitre")).is_empty:
        slack *= 0.8
    largest = max(shapely.get_parts(core), key=lambda part: part.area)
    return [complex(x, y) for x, y in shapely.get_coordinates(largest.exterior).tolist()]


def _grain(piece: Outline) -> float:
    """The heading that most of its length runs along or across."""
    edges = outlines.edges(piece)
    headings = numpy.array([heading(*edge) for edge in edges])
    tilts = _tilt(headings - headings[:, None])
    weights = (abs(tilts) < 3.1) * numpy.array([math.dist(*edge) ** 2 for edge in edges])
    best = weights.sum(axis=1).round(6).argmax()
    return float(headings[best] + tilts[best] @ weights[best] / weights[best].sum())


def _tilt(headings: Numbers) -> Numbers:
    """From the nearest axis."""
    return (headings + 45) % 90 - 45
