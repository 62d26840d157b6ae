"""Outlines of straight edges: anticlockwise corners, no three of them in line."""

import math
from collections.abc import Iterable, Iterator, Sequence

from cutgen.drawing.plane import Move, Point

Outline = tuple[Point, ...]


def tidy(points: Iterable[Point]) -> Outline:
    """An outline from points in either order, less repeats and points that are no corner."""
    ring = list(points)
    while idle := [index for index, each in enumerate(corners(ring)) if abs(_turn(*each)) < 1e-9]:
        del ring[idle[0]]
    return tuple(ring if area(ring) > 0 else reversed(ring))


def moved(outline: Outline, move: Move) -> Outline:
    points = move.points(outline)
    return points[::-1] if move.mirror else points


def corners(ring: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    """Each point between the one before it and the one after."""
    for index, point in enumerate(ring):
        yield ring[index - 1], point, ring[(index + 1) % len(ring)]


def edges(ring: Sequence[Point]) -> list[tuple[Point, Point]]:
    return [(point, after) for _, point, after in corners(ring)]


def area(ring: Sequence[Point]) -> float:
    """Negative if the ring runs clockwise."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(ring)) / 2


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def inner_angle(before: Point, point: Point, after: Point) -> float:
    """In degrees; more than 180 at a notch."""
    return (heading(point, before) - heading(point, after)) % 360


def laid_along_x(outline: Outline, first: int) -> Outline:
    """Moved so that one corner lies at the origin, and the edge from it along the x axis."""
    ring = outline[first:] + outline[:first]
    shifted = Move(-ring[0][0], -ring[0][1]).points(ring)
    return Move(degrees=-heading(ring[0], ring[1])).points(shifted)


def poses(outline: Outline) -> list[Outline]:
    """Every way to lay an edge along the x axis, either face up. A symmetry counts once."""
    found: dict[Outline, Outline] = {}
    for face in (outline, moved(outline, Move(mirror=True))):
        for first in range(len(face)):
            pose = laid_along_x(face, first)
            found.setdefault(rounded(pose), pose)
    return list(found.values())


def rounded(outline: Outline) -> Outline:
    return tuple((round(x, 5), round(y, 5)) for x, y in outline)


def _turn(before: Point, point: Point, after: Point) -> float:
    (x0, y0), (x1, y1), (x2, y2) = before, point, after
    return (x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1)
