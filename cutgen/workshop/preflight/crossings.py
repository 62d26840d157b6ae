"""Closed outlines that cross themselves or each other."""

from collections.abc import Iterator
from itertools import islice

import numpy
import shapely

from cutgen.base.lengths import format_number
from cutgen.workshop.preflight.report import Finding, error
from cutgen.workshop.preflight.segments import TOUCHING, Array, near_pairs

MOST_OVERLAPS = 1000


def find_crossings(lines: Array) -> list[Finding]:
    """Open lines are not judged: shared edges may cross, and loose ends are reported as such."""
    loops = lines[shapely.is_closed(lines) & (shapely.get_num_coordinates(lines) > 3)]
    simple = shapely.is_simple(loops)
    findings = [
        error("self-crossing", "an outline crosses or touches itself", at)
        for loop in loops[~simple]
        for at in _knots(loop)
    ]
    return findings + list(islice(_overlaps(loops[simple]), MOST_OVERLAPS))


def _knots(loop: shapely.LineString) -> Array:
    """Where more than two pieces of the loop meet."""
    pieces = shapely.get_parts(shapely.union_all([loop]))
    ends = numpy.concatenate([shapely.get_point(pieces, 0), shapely.get_point(pieces, -1)])
    points, counts = numpy.unique(shapely.get_coordinates(ends), axis=0, return_counts=True)
    return numpy.asarray(points[counts > 2])


def _overlaps(loops: Array) -> Iterator[Finding]:
    pairs = near_pairs(loops, loops, TOUCHING).T
    for pair in sorted(pairs[pairs[:, 0] < pairs[:, 1]].tolist()):
        one, other = (shapely.Polygon(loop.coords) for loop in loops[pair])
        common = one & other
        if all(map(_has_body, (common, one - other, other - one))):
            at, size = common.representative_point().coords[0], format_number(common.area)
            yield error("overlap", f"two outlines overlap by {size} square mm", at)


def _has_body(area: shapely.Geometry) -> bool:
    return not shapely.buffer(area, -TOUCHING / 2).is_empty
