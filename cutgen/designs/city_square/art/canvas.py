"""A picture in layers, which gives both the colours and the lines to engrave."""

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.designs.city_square.art.volumes import polygons
from cutgen.drawing.geometry import to_paths, to_polygon
from cutgen.drawing.marks import Level, mark
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Curve, Drawing, polygon

EDGE_MARGIN = 0.7
"""Engraving stops this far short of the cut, so that no line runs on into a neighbour."""
_GRID = 0.001
_SHORTEST_LINE = 0.8


class Canvas:
    """Later layers hide earlier ones. Fittings lie on top, whole, so that arcs stay arcs."""

    def __init__(self, shape: Polygon) -> None:
        self.shape = shape
        self._fills: list[Curve] = []
        self._layers: list[tuple[BaseGeometry, BaseGeometry, Level]] = []
        self._fittings: list[Curve] = []
        self.taken: BaseGeometry = Polygon()
        """Where fittings are, or where the wall must stay bare."""

    def paint(self, area: BaseGeometry, role: Role, level: Level = Level.SIMPLE) -> None:
        """Fill and outline an area without holes."""
        parts = polygons(area)
        self._fills += [polygon(_ring(part), role) for part in parts]
        self._layers += [(part, part.exterior, level) for part in parts]

    def draw(self, lines: BaseGeometry, within: BaseGeometry) -> None:
        """A texture, which only full decoration has."""
        self._layers.append((Polygon(), lines & within, Level.FULL))

    def fit(self, curves: list[Curve]) -> None:
        """Closed curves are filled by their roles. None may run along another."""
        self._fittings += curves
        for curve in curves:
            if curve.closed:
                self.keep_bare(to_polygon(curve, tolerance=0.03))

    def keep_bare(self, area: Polygon) -> None:
        self.taken |= area

    def colours(self) -> Drawing:
        return Drawing.of(self._fills, (curve for curve in self._fittings if curve.closed))

    def engraving(self) -> Drawing:
        """Each visible line, once."""
        visible: dict[Level, list[BaseGeometry]] = {Level.SIMPLE: [], Level.FULL: []}
        cover = self.taken
        for area, lines, level in reversed(self._layers):
            visible[level].append(lines - cover)
            if area:
                cover |= area.buffer(0.02, join_style="mitre")
        room: BaseGeometry = self.shape.buffer(-EDGE_MARGIN, join_style="mitre")
        paths: list[Curve] = []
        for level, found in visible.items():
            merged = shapely.line_merge(shapely.union_all(found, grid_size=_GRID) & room)
            paths += to_paths(shapely.normalize(merged.simplify(0.01)), mark(level))
            room -= merged.buffer(0.02, join_style="mitre", cap_style="flat")
        long_enough = (path for path in paths if path.length >= _SHORTEST_LINE)
        return Drawing.of(long_enough, Drawing.of(self._fittings).in_role(mark(Level.SIMPLE)))


def _ring(part: Polygon) -> list[tuple[float, float]]:
    return [(round(x, 3), round(y, 3)) for x, y, *_ in part.exterior.coords[:-1]]
