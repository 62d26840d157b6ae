"""From a polyline back to lines and true arcs."""

import math
from cmath import phase
from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

from cutgen.drawing.plane import Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Path

_WIDEST_SWEEP = math.radians(181)
_STEEPEST_BEND = math.radians(53)

Points = NDArray[numpy.complex128]


def fitted(points: Sequence[Point], tolerance: float, role: Role) -> Path:
    """An open path through the ends and the corners, nowhere further off than `tolerance`."""
    line = numpy.array([complex(x, y) for x, y in points])
    line = line[numpy.append(True, abs(numpy.diff(line)) > 1e-9)]
    chords = numpy.diff(line)
    bends = abs(numpy.angle(chords[1:] / chords[:-1]))
    longer = numpy.maximum(abs(chords[1:]), abs(chords[:-1]))
    corners = numpy.flatnonzero((bends > _STEEPEST_BEND) | (bends * longer > 16 * tolerance)) + 1
    kept, bulges = [0], []
    for corner in [*corners.tolist(), len(line) - 1]:
        while kept[-1] < corner:
            run = line[kept[-1] : corner + 1]
            # What was a true arc comes back with its own ends, and not a little beyond them.
            count, bulge = _longest(run, tolerance * 1e-4, tolerance)
            if count < 3:
                count, bulge = _longest(run, tolerance, tolerance)
            kept.append(kept[-1] + count)
            bulges.append(bulge)
    ends = tuple((point.real, point.imag) for point in line[kept].tolist())
    return Path(ends, role, False, (*bulges, 0.0) if any(bulges) else ())


def _longest(run: Points, at_points: float, between: float) -> tuple[int, float]:
    """How many chords one arc can stand for, and its bulge."""
    best, failed = (1, 0.0), len(run)
    while failed - best[0] > 1:
        count = min(2 * best[0], (best[0] + failed) // 2)
        bulge = _bulge(run[: count + 1], at_points, between)
        if bulge is None:
            failed = count
        else:
            best = count, bulge
    return best


def _bulge(run: Points, at_points: float, between: float) -> float | None:
    start, middle, end = run[[0, len(run) // 2, -1]].tolist()
    if len({start, middle, end}) < 3:
        return None
    local = (run - start) / (end - start)
    sweep = 2 * phase((end - middle) / (middle - start))
    if abs(sweep) > _WIDEST_SWEEP or not (local.real > -0.01).all() or (local.real > 1.01).any():
        return None
    size = abs(end - start)
    if abs(local.imag).max() * size < at_points / 10:
        return 0.0
    if abs(sweep) < 1e-6:
        return None
    center = complex(0.5, 0.5 / math.tan(sweep / 2))
    for probes, most in ((local, at_points), ((local[1:] + local[:-1]) / 2, between)):
        if abs(abs(probes - center) - abs(center)).max() * size > most:
            return None
    return math.tan(sweep / 4)
