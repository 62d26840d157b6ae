"""Between shapes and shapely, which knows no arcs: they are flattened on the way in."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from cutgen.drawing.plane import Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import FLATNESS, Curve, Drawing, Path, as_path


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


def with_holes(curves: Iterable[Curve]) -> list[tuple[Curve, list[Curve]]]:
    """The areas that closed curves fill by the even-odd rule, each as its outline and holes.

    Holes run against their outline, so that the non-zero rule fills the same areas.
    """
    rings = list(curves)
    areas = [to_polygon(ring, tolerance=0.01) for ring in rings]
    around: list[list[int]] = [[] for _ in rings]
    corners = [shapely.get_point(area.exterior, 0) for area in areas]
    for outer, inner in shapely.STRtree(corners).query(areas, "contains").T if rings else ():
        if areas[outer].area > areas[inner].area:
            around[inner].append(outer)
    holes: dict[int, list[Curve]] = {at: [] for at, each in enumerate(around) if len(each) % 2 == 0}
    for at, ring in enumerate(rings):
        if at not in holes:
            outer = min(set(around[at]) & holes.keys(), key=lambda each: areas[each].area)
            alike = areas[at].exterior.is_ccw == areas[outer].exterior.is_ccw
            holes[outer].append(as_path(ring).backwards() if alike else ring)
    return [(rings[at], inner) for at, inner in holes.items()]


def painted(curves: Iterable[Curve], role: Role) -> Drawing:
    """Closed curves filled by the even-odd rule, for a role that has a fill and no stroke.

    A path has no holes, so each is reached through a slit of no width.
    """
    solids = []
    for outline, holes in with_holes(curves):
        points = outline.flattened(0.01)
        for hole in sorted((each.flattened(0.01) for each in holes), key=min):
            points = _with_slit(points, hole)
        solids.append(Path(tuple(points), role, closed=True))
    return Drawing.of(solids)


def _with_slit(ring: list[Point], hole: list[Point]) -> list[Point]:
    """It runs left from the hole, within the paint, since some viewers draw it as a hairline."""
    first = hole.index(min(hole))
    x, y = hole[first]
    crossings = [
        (x0 + (x1 - x0) * (y - y0) / (y1 - y0), at)
        for at, ((x0, y0), (x1, y1)) in enumerate(pairwise([*ring, ring[0]]), 1)
        if (y0 > y) != (y1 > y)
    ]
    left, at = max((each for each in crossings if each[0] <= x), default=(x, 0))
    return [*ring[:at], (left, y), *hole[first:], *hole[: first + 1], (left, y), *ring[at:]]
