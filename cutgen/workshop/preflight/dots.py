"""Stray specks, at each of which the beam would stop and pierce the sheet."""

import numpy
import shapely

from cutgen.workshop.preflight.report import Finding, warning
from cutgen.workshop.preflight.segments import Array, figures

LARGEST_DOT = 0.1


def find_dots(lines: Array) -> tuple[list[Finding], Array]:
    """The findings, and the lines without the dots. A short line in an outline is no dot."""
    boxes = shapely.bounds(lines)
    if not _is_tiny(boxes[:, :2], boxes[:, 2:]).any():
        return [], lines
    has_length = shapely.length(lines) > 0
    owners = figures(numpy.where(has_length, lines, shapely.get_point(lines, 0)))
    low, high = boxes[:, :2].copy(), boxes[:, 2:].copy()
    numpy.minimum.at(low, owners, boxes[:, :2])
    numpy.maximum.at(high, owners, boxes[:, 2:])
    is_dot = _is_tiny(low, high)[owners]
    findings = [
        warning("dots", "a stray dot may burn a pinhole", low[owner])
        for owner in numpy.unique(owners[is_dot])
    ]
    return findings, lines[has_length & ~is_dot]


def _is_tiny(low: Array, high: Array) -> Array:
    return numpy.asarray((high - low).max(axis=1) < LARGEST_DOT)
