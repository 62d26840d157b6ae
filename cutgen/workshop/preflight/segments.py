"""Lines as arrays of straight segments, so that thousands can be compared at once."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy
import shapely
from numpy.typing import NDArray

from cutgen.base.errors import InputError

Array = NDArray[Any]

TOUCHING = 0.02
"""Lines nearer than this, in millimetres, count as meeting."""

# Work is done on pairs of neighbours. A sound file has a few for each line, a tangle thousands.
SPARE_PAIRS = 200_000
_PAIRS_FOR_EACH = 60
_BATCH = 200


class Segments:
    def __init__(self, lines: Sequence[shapely.LineString] | Array) -> None:
        points, owners = shapely.get_coordinates(lines, return_index=True)
        real = (owners[:-1] == owners[1:]) & (points[:-1] != points[1:]).any(axis=1)
        self.starts: Array = points[:-1][real]
        self.ends: Array = points[1:][real]
        self.owners: Array = owners[:-1][real]
        """For each segment, the index of its line."""
        self.lengths: Array = length(self.ends - self.starts)
        self.directions: Array = (self.ends - self.starts) / self.lengths[:, None]
        self.lines: Array = straight_lines(self.starts, self.ends)
        self.tree = shapely.STRtree(self.lines)

    def neighbours(self, reach: float) -> Iterator[tuple[Array, Array]]:
        """In batches, the pairs of segments whose boxes are within reach; the later one first."""
        low, high = numpy.minimum(self.starts, self.ends), numpy.maximum(self.starts, self.ends)
        for later, earlier in _batches(self.tree, straight_lines(low - reach, high + reach)):
            yield later[earlier < later], earlier[earlier < later]

    def along(self, indices: Array, points: Array) -> Array:
        """How far along each segment lies its nearest place to the point."""
        reach = dot(points - self.starts[indices], self.directions[indices])
        return numpy.clip(reach, 0, self.lengths[indices])

    def at(self, indices: Array, distances: Array) -> Array:
        return numpy.asarray(self.starts[indices] + self.directions[indices] * distances[:, None])

    def distance(self, indices: Array, points: Array) -> Array:
        return length(self.at(indices, self.along(indices, points)) - points)


def near_pairs(ones: Array, others: Array, reach: float) -> Array:
    """Two rows of indices: the geometries of one array that are within reach of the other's."""
    batches = _batches(shapely.STRtree(others), ones, "dwithin", reach)
    return numpy.hstack([numpy.empty((2, 0), int), *batches])


def _batches(tree: shapely.STRtree, geometries: Array, *test: Any) -> Iterator[Array]:
    allowed = SPARE_PAIRS + _PAIRS_FOR_EACH * len(geometries)
    for first in range(0, len(geometries), _BATCH):
        pairs = tree.query(geometries[first : first + _BATCH], *test)
        allowed -= pairs.shape[1]
        if allowed < 0:
            raise InputError("has too many lines on top of each other to be checked")
        pairs[0] += first
        yield pairs


def groups(count: int, one: Array, other: Array) -> Array:
    """For each of `count` things, the lowest index of all those that the pairs connect it to."""
    one, other = numpy.hstack([one, other]), numpy.hstack([other, one])
    lowest = numpy.arange(count)
    while (lowest[one] != lowest[other]).any():
        numpy.minimum.at(lowest, lowest[one], lowest[other])
        lowest = lowest[lowest]
    return lowest


def figures(lines: Array) -> Array:
    """For each line, the lowest index of all those that it touches, directly or through others."""
    return groups(len(lines), *near_pairs(lines, lines, TOUCHING))


def straight_lines(starts: Array, ends: Array) -> Array:
    return numpy.asarray(shapely.linestrings(numpy.stack([starts, ends], axis=1)))


def dot(one: Array, other: Array) -> Array:
    return numpy.asarray(one[:, 0] * other[:, 0] + one[:, 1] * other[:, 1])


def length(vectors: Array) -> Array:
    return numpy.sqrt(dot(vectors, vectors))


def merged(lines: Sequence[shapely.LineString] | Array) -> Array:
    """Joined wherever exactly two end at one point."""
    if not len(lines):
        return numpy.array([], dtype=object)
    return shapely.get_parts(shapely.line_merge(shapely.MultiLineString(list(lines))))
