"""From cells to millimetres. The board's top left corner is the origin, and rows run down."""

from collections.abc import Iterable

import shapely
from shapely import Polygon

from cutgen.designs.calendar.puzzle.pieces import Cell
from cutgen.drawing.arcs import Arc
from cutgen.drawing.plane import Box, Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Path

_ROUNDING = 0.1
"""The radius of a piece's corners, in cells."""
_QUARTER = Arc((0, 0), 1, 0, 90).bulge


def box_of(cell: Cell, side: float) -> Box:
    row, column = cell
    return Box(column * side, -(row + 1) * side, (column + 1) * side, -row * side)


def area_of(cells: Iterable[Cell], side: float) -> Polygon:
    area = shapely.union_all([shapely.box(*box_of(cell, side)) for cell in cells])
    area = area.normalize().simplify(1e-6)
    assert isinstance(area, Polygon)
    return area


def piece_outline(cells: Iterable[Cell], side: float, gap: float, role: Role) -> Path:
    """Half the gap inside its cells, with the outer corners rounded."""
    area = shapely.orient_polygons(area_of(cells, side).buffer(-gap / 2, join_style="mitre"))
    corners = [complex(*each) for each in area.exterior.coords[:-1]]
    points: list[Point] = []
    bulges: list[float] = []
    for at, corner in enumerate(corners):
        back, on = corners[at - 1] - corner, corners[(at + 1) % len(corners)] - corner
        is_outer = (back / on).imag > 0
        ends = [corner + way / abs(way) * _ROUNDING * side for way in (back, on)]
        points += [(each.real, each.imag) for each in (ends if is_outer else [corner])]
        bulges += [_QUARTER, 0.0] if is_outer else [0.0]
    return Path(tuple(points), role, True, tuple(bulges))
