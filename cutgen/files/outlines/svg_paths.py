"""The path of an SVG shape as lines and true arcs."""

import math
from collections.abc import Iterator
from typing import Any

import numpy
import svgelements
from svgelements import Matrix

from cutgen.drawing.fitting import fitted
from cutgen.drawing.plane import Point
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Path
from cutgen.files.outlines.traces import chained, closed, fineness

_FARTHEST = 1e7
_MOST_CHORDS = 400


def paths_of(shape: Any, matrix: Matrix) -> Iterator[Path]:
    """One for each subpath. Only the matrix is applied, and not the shape's own transform."""
    runs: list[list[Any]] = [[]]
    for segment in shape.segments(transformed=False):
        if not isinstance(segment, svgelements.Move):
            runs[-1].append(segment)
        if isinstance(segment, svgelements.Move | svgelements.Close):
            runs.append([])
    for run in filter(None, runs):
        rough = [_sampled(segment, 2, matrix) for segment in run]
        if not all(abs(x) + abs(y) < _FARTHEST for points in rough for x, y in points):
            raise ValueError("it has an impossible coordinate")
        tolerance = fineness(point for points in rough for point in points)
        stretches = [
            _stretch(segment, points, matrix, tolerance)
            for segment, points in zip(run, rough, strict=True)
            if math.dist(*points[:2]) + math.dist(*points[1:]) > tolerance
        ]
        if stretches:
            path = chained(stretches)
            yield closed(path) if isinstance(run[-1], svgelements.Close) else path


def _stretch(segment: Any, rough: list[Point], matrix: Matrix, tolerance: float) -> Path:
    if isinstance(segment, svgelements.Linear):
        return Path((rough[0], rough[-1]), CUT)
    points = numpy.array(_sampled(segment, 8, matrix))
    sag = numpy.hypot(*numpy.diff(points, 2, axis=0).T).max() / 8
    chords = min(math.ceil(8 * math.sqrt(4 * sag / tolerance)), _MOST_CHORDS)
    return fitted(_sampled(segment, max(chords, 4), matrix), tolerance, CUT)


def _sampled(segment: Any, chords: int, matrix: Matrix) -> list[Point]:
    if isinstance(segment, svgelements.Linear):
        (x0, y0), (x1, y1) = segment.start, segment.end
        points = [(x0, y0), ((x0 + x1) / 2, (y0 + y1) / 2), (x1, y1)]
    else:
        points = numpy.asarray(segment.npoint(numpy.linspace(0, 1, chords + 1))).tolist()
    a, b, c, d, e, f = matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]
