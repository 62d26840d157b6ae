"""Whether a piece can be cut and handled."""

import math

import shapely
from shapely import Polygon

from cutgen.dissection.polygons.outlines import (
    Outline,
    corners,
    edges,
    inner_angle,
    laid_along_x,
)
from cutgen.drawing.plane import Point

THINNEST_NECK = 3.0
SHARPEST_ANGLE = 30.0
NARROWEST_PIECE = 8.0


def sharpest_angle(outline: Outline) -> float:
    """Of a tip or a notch, in degrees: the one would splinter, and no blade turns in the other."""
    angles = [inner_angle(*corner) for corner in corners(outline)]
    return min(*angles, *(360 - angle for angle in angles))


def thinnest_neck(outline: Outline) -> float:
    """The shortest break through the wood that takes off more than a single tip."""
    shape, count = Polygon(outline), len(outline)
    breaks = [
        (point, _nearest(point, *edge))
        for index, point in enumerate(outline)
        for other, edge in enumerate(edges(outline))
        if (other - index) % count not in (0, 1, count - 1, count - 2)
    ]
    inner = shape.buffer(-1e-6)
    through_wood = [
        math.dist(start, end)
        for start, end in breaks
        if shapely.contains_xy(inner, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    ]
    return min([*through_wood, least_width(outline)])


def _nearest(point: Point, start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    share = min(1.0, max(0.0, share))
    return start[0] + share * dx, start[1] + share * dy


def least_width(outline: Outline) -> float:
    """Between parallel jaws. It is all that limits a triangle or a strip."""
    hull = [(x, y) for x, y in shapely.get_coordinates(Polygon(outline).convex_hull).tolist()[:-1]]
    return min(
        max(abs(y) for _, y in laid_along_x(tuple(hull), first)) for first in range(len(hull))
    )
