"""Between shapes and shapely, which knows no arcs: they are flattened on the way in."""

from collections.abc import Iterable, Iterator

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from cutgen.drawing.plane import Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import FLATNESS, Curve, Drawing, Path


def to_polygon(outline: Curve, holes: Iterable[Curve] = (), tolerance: float = FLATNESS) -> Polygon:
    return Polygon(outline.flattened(tolerance), [hole.flattened(tolerance) for hole in holes])


def to_line(curve: Curve, tolerance: float = FLATNESS) -> LineString:
    points = curve.flattened(tolerance)
    return LineString(points + points[: curve.closed])


def to_paths(geometry: BaseGeometry, role: Role) -> Iterator[Path]:
    """Every line and ring in a geometry."""
    if isinstance(geometry, BaseMultipartGeometry):
        for member in geometry.geoms:
            yield from to_paths(member, role)
    elif isinstance(geometry, Polygon):
        yield from to_paths(geometry.boundary, role)
    elif isinstance(geometry, LineString) and not geometry.is_empty:
        points: list[Point] = [(point[0], point[1]) for point in geometry.coords]
        closed = geometry.is_closed
        yield Path(tuple(points[:-1] if closed else points), role, closed)


def painted(curves: Iterable[Curve], role: Role) -> Drawing:
    """Closed curves filled by the even-odd rule, for a role that has a fill and no stroke.

    A path has no holes, so each is reached through a slit of no width.
    """
    rings = [curve.flattened(0.01) for curve in curves]
    areas = [Polygon(ring) for ring in rings]
    around: list[list[int]] = [[] for _ in rings]
    corners = [shapely.Point(ring[0]) for ring in rings]
    for outer, inner in shapely.STRtree(corners).query(areas, "contains").T if rings else ():
        if areas[outer].area > areas[inner].area:
            around[inner].append(outer)
    solids = {at: [*ring, ring[0]] for at, ring in enumerate(rings) if len(around[at]) % 2 == 0}
    for at, ring in enumerate(rings):
        if at not in solids:
            outer = min(set(around[at]) & solids.keys(), key=lambda each: areas[each].area)
            alike = areas[at].exterior.is_ccw == areas[outer].exterior.is_ccw
            solids[outer] += [*[*ring, ring[0]][:: -1 if alike else 1], rings[outer][0]]
    return Drawing.of(Path(tuple(points), role, closed=True) for points in solids.values())
