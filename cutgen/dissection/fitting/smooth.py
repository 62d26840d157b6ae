"""Where to go on when the free space has no convex corner, as in an ellipse or round a hole."""

import math
from collections.abc import Iterator

import numpy

from cutgen.dissection.fitting.fits import Fit, Fitter, Stock, Trial
from cutgen.dissection.fitting.space import Space
from cutgen.dissection.plane import edges
from cutgen.dissection.plane.edges import Motion
from cutgen.dissection.plane.figure import Points
from cutgen.dissection.plane.vertices import Vertex

_PLACES, _PROBES = 720, 64
_MOST_NOTCHES = 8
_ONE_PLACE = 30


def sudden_bend(space: Space) -> Vertex | None:
    """Where a wall straightens at once, as after a rounded corner: a piece there does so too."""

    def is_sudden(vertex: Vertex) -> bool:
        before, after = vertex.back.curvature, vertex.arm.curvature
        reach = min(vertex.back.length, vertex.arm.length)
        least = max(0.5 * abs(before), 0.5 * abs(after), 32 * space.precision / reach**2)
        return not vertex.is_corner and before - after > least

    return max(filter(is_sudden, space.vertices), key=_bend, default=None)


def fits_at_a_bend(fitter: Fitter, space: Space, bend: Vertex, stock: Stock) -> list[Fit]:
    """A piece may have its vertex a hair from the wall's, so sliding places it better."""
    kept: list[Fit] = []
    for fit in fitter.inside(space, [*_slid(fitter, bend, stock), *fitter.trials(bend, stock)]):
        corners = [edge.start for edge in fit.face.figure.rings[0]]
        shifts = (
            max(abs(fit.motion(at) - other.motion(at)) for at in corners)
            for other in kept
            if other.face is fit.face
        )
        if min(shifts, default=math.inf) > _ONE_PLACE * fitter.precision:
            kept.append(fit)
    return kept


def likely_fits(fitter: Fitter, space: Space, stock: Stock) -> list[Fit]:
    """Pieces that slide into place along a curve, or else have a vertex at one of the wall's.

    A piece that could turn in a circle, and touches no such vertex, is missed.
    """
    smooth = [vertex for vertex in space.vertices if not vertex.is_corner]
    notches = [vertex for vertex in space.vertices if vertex.is_corner][:_MOST_NOTCHES]
    starts = [max(smooth, key=_bend)] if smooth else []
    slid = [trial for start in starts for trial in _slid(fitter, start, stock)]
    at_vertices = (fit for start in notches or starts for fit in fitter.fits(space, start, stock))
    return fitter.inside(space, slid) or list(at_vertices)


def fits_on_a_circle(fitter: Fitter, space: Space, start: Vertex, stock: Stock) -> list[Fit]:
    """Any point of a circle is as good as another to begin a piece at."""
    trials = fitter.trials(start, stock)
    whole = {each.row: each for each in trials if _is_cornerless(each.tip)}
    return fitter.inside(space, [*whole.values(), *(t for t in trials if t.tip.is_corner)])


def _is_cornerless(vertex: Vertex) -> bool:
    return not vertex.is_corner and len(vertex.ahead.edges) == len(vertex.ring)


def _bend(vertex: Vertex) -> float:
    """Largest at the tip of a curve, where a side can slide least."""
    kink = 2 * (math.pi - vertex.angle) / (vertex.back.length + vertex.arm.length)
    return round(vertex.back.curvature + kink, 6)


def _slid(fitter: Fitter, start: Vertex, stock: Stock) -> Iterator[Trial]:
    """Each whole side of a piece, wherever it follows the wall across this vertex."""
    ring = [*start.ring[start.index :], *start.ring[: start.index]]
    wall = numpy.array([*edges.flattened(ring, fitter.precision / 200), start.at])
    along = numpy.append(0, abs(numpy.diff(wall)).cumsum())
    for tip, row in fitter.tips:
        if tip.is_convex and not tip.is_plain and stock[fitter.faces[row].kind]:
            side = tip.ahead
            distances = numpy.linspace(0, side.length, _PROBES)
            probes = numpy.array([side.at(distance) for distance in distances])
            for motion in _matches(probes, distances, wall, along, fitter.precision):
                yield Trial(row, tip, motion)


def _matches(
    probes: Points, distances: numpy.ndarray, wall: Points, along: numpy.ndarray, precision: float
) -> Iterator[Motion]:
    spokes = probes - probes.mean()

    def misfits(starts: numpy.ndarray) -> tuple[numpy.ndarray, Points, Points]:
        marks = numpy.interp((starts[:, None] + distances) % along[-1], along, wall)
        centers = marks.mean(axis=1)
        turns = numpy.exp(1j * numpy.angle(marks @ spokes.conj()))
        errors = abs(turns[:, None] * spokes + centers[:, None] - marks)
        return numpy.sqrt((errors**2).mean(axis=1)), turns, centers

    # A cut may well end at the vertex itself, so the side must cover a point a little before it.
    starts, step = numpy.linspace(-distances[-1], 0, _PLACES, retstep=True)
    starts -= 0.0137 * along[-1]
    rough, *_ = misfits(starts)
    if rough.max() < precision / 2:
        return
    for dip in numpy.flatnonzero((rough[1:-1] < rough[:-2]) & (rough[1:-1] <= rough[2:])) + 1:
        fine, turns, centers = misfits(starts[dip] + numpy.linspace(-step, step, 41))
        if fine[best := fine.argmin()] < precision / 2:
            yield Motion(complex(turns[best]), complex(centers[best] - turns[best] * probes.mean()))
