"""Between shapes and shapely, which knows no arcs: they are flattened on the way in."""

from collections.abc import Iterable, Iterator

from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from cutgen.drawing.plane import Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import FLATNESS, Curve, Path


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
