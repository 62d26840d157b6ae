"""The corners of a free space, and the pieces that fit into one, give or take some slack."""

import math
from cmath import phase
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from cutgen.dissection.fitting.fits import Stock, core_of, faces_of, tips_of
from cutgen.dissection.plane.edges import Edge, Motion, Ring, inner_angle
from cutgen.dissection.plane.figure import pairs, points_of
from cutgen.dissection.stock import Kind, Placing

# Odd digits keep whole-millimetre pieces off the limits, where rounding would decide.
_ANGLE_SLACK = 22.3
_BLUNTEST_CORNER = 150.3

Numbers = NDArray[numpy.float64]


@dataclass(frozen=True)
class Corner:
    at: complex
    heading: float
    """Of its first arm, in degrees; the free space lies anticlockwise from there."""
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
        measures = self.angle * sum(self.arms), self.at.real, self.at.imag
        return tuple(round(value, 3) for value in measures)


def free_corners(free: BaseGeometry, slack: float) -> list[Corner]:
    """Those to work from, the tightest first. Slivers between pieces need no filling."""
    half = slack * 0.75
    # GEOS trips this flag on a crack of no width, and then rightly drops the crack.
    with numpy.errstate(invalid="ignore"):
        room = free.buffer(-half, join_style="mitre").buffer(half, join_style="mitre")
    found = []
    for part in shapely.get_parts(shapely.orient_polygons(room.simplify(half / 50))):
        points = points_of(part.exterior).tolist()
        ring = [Edge(*ends) for ends in pairwise(points)]
        for index, arm in enumerate(ring):
            back = ring[index - 1]
            if (angle := math.degrees(inner_angle(back, arm))) < 180:
                found.append(Corner(arm.start, _heading(arm), angle, (arm.length, back.length)))
    found.sort(key=lambda corner: corner.tightness)
    return [corner for corner in found if corner.is_clear(slack)] or found[-1:]


class Poses:
    """A table with a row for each way to put a corner of a piece at the origin, its arm along x."""

    def __init__(self, kinds: Sequence[Kind], slack: float, precision: float) -> None:
        self._placings: list[Placing] = []
        angles, grains, cores = [], [], []
        for face in faces_of(kinds):
            core, grain = numpy.array(core_of(face.figure, slack)), _grain(face.figure.rings[0])
            for tip in tips_of(face, kinds[face.kind], precision):
                if tip.angle >= math.pi:
                    continue
                turn = tip.arm.leaves.conjugate()
                self._placings.append(Placing(face.kind, Motion(turn, -turn * tip.at, face.flip)))
                angles.append(math.degrees(tip.angle))
                grains.append(grain - _heading(tip.arm))
                cores.append(((core - tip.at) * turn).tolist())
        self._kinds = numpy.array([placing.kind for placing in self._placings])
        self._angles, self._grains = numpy.array(angles), numpy.array(grains)
        longest = max(map(len, cores))
        self._cores = numpy.array([core + core[-1:] * (longest - len(core)) for core in cores])

    def fits(self, corner: Corner, free: BaseGeometry, stock: Stock) -> list[list[Placing]]:
        """Each pose that fits, at every heading where it does."""
        rows, headings = self._trials(corner, stock)
        turns = numpy.exp(1j * numpy.radians(headings))
        cores = self._cores[rows] * turns[:, None] + corner.at
        likely = numpy.flatnonzero(shapely.contains_xy(free, cores.real, cores.imag).all(axis=1))
        found = defaultdict(list)
        for trial in likely[shapely.contains(free, shapely.polygons(pairs(cores[likely])))]:
            kind, pose = self._placings[rows[trial]]
            motion = pose.then(Motion(complex(turns[trial]), corner.at))
            found[rows[trial]].append(Placing(kind, motion))
        return list(found.values())

    def _trials(self, corner: Corner, stock: Stock) -> tuple[NDArray[numpy.intp], Numbers]:
        """Rows with headings: flush with the first arm, and two more in case that arm misleads."""
        at_hand = numpy.array(stock, bool)[self._kinds]
        rows = numpy.flatnonzero(at_hand & (self._angles < corner.angle + _ANGLE_SLACK))
        to_the_other_arm = corner.angle - self._angles[rows]
        to_the_axes = -_tilt(corner.heading + self._grains[rows])
        twists = numpy.concatenate([numpy.zeros(len(rows)), to_the_other_arm, to_the_axes])
        wanted = (abs(twists) > 1e-6) & (abs(twists) < _ANGLE_SLACK)
        wanted[: len(rows)] = True
        return numpy.concatenate([rows] * 3)[wanted], corner.heading + twists[wanted]


def _heading(edge: Edge) -> float:
    return math.degrees(phase(edge.leaves))


def _grain(ring: Ring) -> float:
    """The heading that most of its length runs along or across."""
    headings = numpy.array(list(map(_heading, ring)))
    tilts = _tilt(headings - headings[:, None])
    weights = (abs(tilts) < 3.1) * numpy.array([edge.length**2 for edge in ring])
    best = weights.sum(axis=1).round(6).argmax()
    return float(headings[best] + tilts[best] @ weights[best] / weights[best].sum())


def _tilt(headings: Numbers) -> Numbers:
    """From the nearest axis."""
    return (headings + 45) % 90 - 45
