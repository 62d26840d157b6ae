"""Shapes as columns of whole numbers, which are quick to stack and the same on every machine."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from cutgen.drawing.plane import Point

Heights = NDArray[numpy.int16]
Floats = NDArray[numpy.float64]

LEVELS = 10_000
"""In the height of a sheet. Sums of two such heights still fit in 16 bits."""
_SLACK = 1e-6


class Scale(NamedTuple):
    """A sheet's columns, and the millimetres in one column and in one level."""

    columns: int
    column: float
    level: float


@dataclass(frozen=True)
class Space:
    """Free material between a floor and a ceiling. The floor rises as shapes are dropped in."""

    left: int
    floor: Heights
    ceiling: Heights
    depth: int = 0

    @property
    def area(self) -> int:
        return int(numpy.maximum(self.ceiling - self.floor, 0).sum(dtype=numpy.int64))


@dataclass(frozen=True, eq=False)
class Silhouette:
    """One turn of one shape: the lowest and highest level that it reaches in each column."""

    shape: int
    degrees: float
    corner: tuple[float, float]
    """Of its bounding box, which is where columns and levels count from."""
    bottom: Heights
    top: Heights
    height: int
    area: int
    scaled: Polygon

    @cached_property
    def holes(self) -> list[Space]:
        return [_inside(Polygon(ring)) for ring in self.scaled.interiors]

    @cached_property
    def measures(self) -> tuple[int, ...]:
        """Width, area, area under the top, the top's two ends, its ups and downs, mean level."""
        top, bottom = self.top.astype(numpy.int64), self.bottom.astype(numpy.int64)
        middle = (top**2 - bottom**2).sum() // (2 * (top - bottom).sum())
        steps = numpy.abs(numpy.diff(top)).sum()
        return tuple(map(int, (len(top), self.area, top.sum(), top[0], top[-1], steps, middle)))


def silhouette(
    shape: int, degrees: float, polygon: Polygon, scale: Scale, corner: Point | None = None
) -> Silhouette:
    """Rounded outwards, and holes inwards, so that silhouettes that touch never overlap."""
    corner = corner or polygon.bounds[:2]
    scaled = shapely.transform(polygon, lambda points: (points - corner) / scale[1:])
    low, high = _reach(numpy.asarray(scaled.exterior.coords))
    bottom, top = _rounded_down(low), -_rounded_down(-high)
    area = max(1, round(Polygon(scaled.exterior).area))
    return Silhouette(shape, degrees, corner, bottom, top, int(top.max()), area, scaled)


def _reach(ring: Floats) -> tuple[Floats, Floats]:
    """A ring is at its extremes in a column on one of the column's sides, or at a corner."""
    (x, y), (next_x, next_y) = ring[:-1].T, ring[1:].T
    columns = math.ceil(x.max() - _SLACK)
    sides = numpy.minimum(numpy.arange(columns + 1), x.max())[:, None]
    share = (sides - x) / numpy.where(next_x == x, 1e-12, next_x - x)
    crosses, level = (share >= 0) & (share <= 1), y + share * (next_y - y)
    lowest = level.min(axis=1, where=crosses, initial=math.inf)
    highest = level.max(axis=1, where=crosses, initial=-math.inf)
    low, high = numpy.minimum(lowest[:-1], lowest[1:]), numpy.maximum(highest[:-1], highest[1:])
    column = numpy.clip(x.astype(int), 0, columns - 1)
    numpy.minimum.at(low, column, y)
    numpy.maximum.at(high, column, y)
    return low, high


def _inside(hole: Polygon) -> Space:
    """In each column, the longest stretch that lies wholly in the hole."""
    left, bottom, right, top = hole.bounds
    columns = range(math.floor(left), math.ceil(right))
    strips = [shapely.box(x, bottom - 1, x + 1, top + 1) for x in columns]
    floor, ceiling = numpy.zeros((2, len(columns)))
    for index, blocked in enumerate(shapely.difference(strips, hole)):
        spans = sorted(shapely.bounds(shapely.get_parts(blocked))[:, 1::2].tolist())
        reached = spans[0][1]
        for low, high in spans[1:]:
            if low - reached > ceiling[index] - floor[index]:
                floor[index], ceiling[index] = reached, low
            reached = max(reached, high)
    return Space(columns[0], -_rounded_down(-floor), _rounded_down(ceiling))


def _rounded_down(levels: Floats) -> Heights:
    return numpy.floor(levels + _SLACK).astype(numpy.int16)
