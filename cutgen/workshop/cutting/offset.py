"""A closed path moved sideways, with its arcs still arcs. shapely would flatten them."""

import math
from typing import NamedTuple

from cutgen.drawing.arcs import Arc
from cutgen.drawing.plane import Point
from cutgen.drawing.shapes import Path

_SAME = 1e-6


class _Edge(NamedTuple):
    start: Point
    end: Point
    arc: Arc | None


def offset_to_right(path: Path, distance: float) -> Path | None:
    """Each edge is moved, then lengthened or shortened to meet the next; None if one cannot.

    Only neighbours are compared, so the caller must check that the result does not cross itself.
    """
    edges = [_Edge(*each) for each in path.segments() if math.dist(each[0], each[1]) > _SAME]
    moved = [edge for edge in (_moved(each, distance) for each in edges) if edge]
    meetings = [_meeting(moved[index - 1], edge) for index, edge in enumerate(moved)]
    corners = [corner for corner in meetings if corner]
    if len(corners) < max(2, len(moved)):
        return None
    bulges = map(_bulge, moved, corners, corners[1:] + corners[:1])
    return Path(tuple(corners), path.role, closed=True, bulges=tuple(bulges))


def _moved(edge: _Edge, distance: float) -> _Edge | None:
    """None for an arc that shrinks to nothing, and so becomes a corner."""
    if edge.arc:
        radius = edge.arc.radius + (distance if edge.arc.sweep > 0 else -distance)
        arc = edge.arc._replace(radius=radius)
        return _Edge(arc.at(0), arc.at(1), arc) if radius > _SAME else None
    ahead_x, ahead_y = _direction(edge.start, edge.end)
    start, end = ((x + ahead_y * distance, y - ahead_x * distance) for x, y in edge[:2])
    return _Edge(start, end, None)


def _meeting(before: _Edge, after: _Edge) -> Point | None:
    if math.dist(before.end, after.start) < 1e-4:
        return after.start
    if before.arc and after.arc:
        crossings = _circle_and_circle(before.arc, after.arc)
    elif arc := before.arc or after.arc:
        crossings = _line_and_circle(after if before.arc else before, arc)
    else:
        crossings = _line_and_line(before, after)
    return min(crossings, key=lambda point: math.dist(point, after.start), default=None)


def _bulge(edge: _Edge, start: Point, end: Point) -> float:
    if not edge.arc:
        return 0.0
    center = edge.arc.center
    change = _turn(center, edge.end, end) - _turn(center, edge.start, start)
    return edge.arc._replace(sweep=edge.arc.sweep + change).bulge


def _turn(center: Point, old: Point, new: Point) -> float:
    (x0, y0), (x1, y1) = _direction(center, old), _direction(center, new)
    return math.degrees(math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1))


def _line_and_line(one: _Edge, other: _Edge) -> list[Point]:
    (x0, y0), (x1, y1) = _direction(one.start, one.end), _direction(other.start, other.end)
    sine = x0 * y1 - y0 * x1
    if abs(sine) < 1e-9:
        return []
    along = ((other.start[0] - one.end[0]) * y1 - (other.start[1] - one.end[1]) * x1) / sine
    return [(one.end[0] + x0 * along, one.end[1] + y0 * along)]


def _line_and_circle(line: _Edge, circle: Arc) -> list[Point]:
    (x, y), (dx, dy) = line.start, _direction(line.start, line.end)
    along = (circle.center[0] - x) * dx + (circle.center[1] - y) * dy
    return _chord_ends(circle, (x + dx * along, y + dy * along), (dx, dy))


def _circle_and_circle(one: Arc, other: Arc) -> list[Point]:
    apart = math.dist(one.center, other.center)
    if apart < _SAME:
        return []
    (x, y), (dx, dy) = one.center, _direction(one.center, other.center)
    along = (apart**2 + one.radius**2 - other.radius**2) / (2 * apart)
    return _chord_ends(one, (x + dx * along, y + dy * along), (-dy, dx))


def _chord_ends(circle: Arc, middle: Point, direction: Point) -> list[Point]:
    square = circle.radius**2 - math.dist(circle.center, middle) ** 2
    halves = (-math.sqrt(square), math.sqrt(square)) if square >= 0 else ()
    return [(middle[0] + direction[0] * half, middle[1] + direction[1] * half) for half in halves]


def _direction(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length
