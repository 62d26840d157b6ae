"""The small figures that all patterns are made of. An area is filled, and a line is scored."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.drawing.plane import ORIGIN, Move, Point, polar

Figures = list[BaseGeometry]


class Repeat(NamedTuple):
    """One unit of a pattern, in millimetres at the smallest size at which it is burned."""

    width: float
    height: float
    figures: Figures
    degrees: float = 0.0
    """The slant at which its rows run."""


def moved(figures: Iterable[BaseGeometry], *moves: Move) -> Figures:
    """A copy of the figures for each move."""
    originals = numpy.array(list(figures), dtype=object)
    copies: Figures = []
    for move in moves:
        shift, *axes = numpy.array(move.points([ORIGIN, (1, 0), (0, 1)]))
        turn = numpy.array(axes) - shift
        copies += list(shapely.transform(originals, lambda xy: xy @ turn + shift))  # noqa: B023
    return copies


def around(figures: Figures, count: int, first: float = 90.0) -> Figures:
    """Figures that point along x, repeated about the origin."""
    return moved(figures, *(Move(degrees=first + 360 * step / count) for step in range(count)))


def oval(center: Point, along: float, across: float) -> Polygon:
    sides = 4 * math.ceil(3 * math.sqrt(along))
    points = (polar(1, 360 * step / sides) for step in range(sides))
    return Polygon([(center[0] + along * x, center[1] + across * y) for x, y in points])


def dot(center: Point, radius: float) -> Polygon:
    return oval(center, radius, radius)


def ring(radius: float) -> LineString:
    return LineString(shapely.Point(ORIGIN).buffer(radius, 12).exterior)


def diamond(center: Point, along: float, across: float) -> Polygon:
    x, y = center
    return Polygon([(x + along, y), (x, y + across), (x - along, y), (x, y - across)])


def petal(start: float, end: float, width: float, belly: float = 0.5) -> Polygon:
    """Along x, pointed at both ends, and widest at the share `belly` of its length."""
    power = math.log(belly) / math.log(0.5)
    side = [
        (start + (end - start) * (step / 8) ** power, width / 2 * math.sin(math.pi * step / 8))
        for step in range(9)
    ]
    return Polygon(side + [(x, -y) for x, y in side[-2:0:-1]])


def drop(start: float, end: float, width: float) -> BaseGeometry:
    """Along x, from a point to a round end."""
    return (dot((end - width / 2, 0), width / 2) | shapely.Point(start, 0)).convex_hull


def blade(height: float, lean: float, width: float) -> Polygon:
    """An upright S about the origin, pointed at both ends."""
    shares = [step / 6 for step in range(-6, 7)]
    spine = [(lean * (1.7 * share**3 - 0.7 * share), share * height / 2) for share in shares]
    widths = [width / 2 * (1 - share**2) for share in shares]
    right = [(x + half, y) for (x, y), half in zip(spine, widths, strict=True)]
    left = [(x - half, y) for (x, y), half in zip(spine, widths, strict=True)]
    return Polygon(right + left[-2:0:-1])


def flower(radius: float, petals: int, pointed: bool = True) -> Figures:
    """One ring of petals about a dot."""
    start = max(0.34 * radius, 0.17 * petals, 1.3)
    room = 2 * math.sin(math.pi / petals)
    if pointed:
        width = min(room * (start + radius) / 2 - 0.75, 0.62 * (radius - start))
        shape: BaseGeometry = petal(start, radius, width, 0.58)
    else:
        width = min((room * radius - 0.8) / (1 + room / 2), 0.62 * (radius - start))
        shape = drop(start, radius, width)
    return [dot(ORIGIN, min(start - 0.75, 0.7 * start)), *around([shape], petals)]
