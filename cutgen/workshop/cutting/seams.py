"""Parts that lie edge to edge as one blank, in which every edge is cut once."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely

from cutgen.base.errors import OptionError
from cutgen.drawing.arcs import Arc
from cutgen.drawing.geometry import to_line, to_paths, to_polygon
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Point
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Curve, Path, as_path
from cutgen.workshop.cutting.cuts import Cuts
from cutgen.workshop.tray import Frame

_TOUCHING = 0.005

Edge = tuple[Point, Point, float]
"""Start, end and bulge, with the lesser point first."""


def joined(parts: Sequence[Part]) -> Cuts:
    """An edge that two parts have is a seam; one that a single part has is on the border."""
    curves = [curve for part in parts for curve in (part.outline, *part.holes)]
    paths = [curve for curve in curves if isinstance(curve, Path)]
    corners = _Corners([point for path in paths for point in path.points])
    edges = Counter(edge for path in paths for edge in corners.edges(path))
    border: list[Curve] = [curve for curve in curves if isinstance(curve, Circle)]
    border += _chains([edge for edge, count in edges.items() if count == 1])
    if all(curve.closed for curve in border):
        outline, *holes = sorted(border, key=lambda curve: -to_polygon(curve).area)
        if to_polygon(outline, holes).is_valid:
            seams = _chains([edge for edge, count in edges.items() if count > 1])
            return Cuts(outline, tuple(holes), tuple(seams))
    raise OptionError("layout", "these parts do not join into one blank; use --layout separate")


def framed(parts: Sequence[Part], frame: Frame) -> Cuts:
    """The parts in the middle of their frame, whose opening and notches are then seams too."""
    paths = [as_path(part.outline) for part in parts]
    paths += [hole for part in parts for hole in part.holes if isinstance(hole, Path)]
    corners = _Corners([point for path in paths for point in path.points])
    edges = Counter(edge for path in paths for edge in corners.edges(path))
    inner = _chains([edge for edge, count in edges.items() if count > 1])
    border = _chains([edge for edge, count in edges.items() if count == 1])
    puzzle = shapely.union_all([to_polygon(part.outline) for part in parts]).buffer(_TOUCHING / 2)
    arcs = (shapely.line_merge(to_line(notch).difference(puzzle)) for notch in frame.notches)
    notches = [path for arc in arcs for path in to_paths(arc, CUT)]
    drilled = [hole for part in parts for hole in part.holes if isinstance(hole, Circle)]
    return Cuts(frame.outline, tuple(drilled), (*notches, *inner, *border))


class _Corners:
    """Every part's corners, with those that touch made one."""

    def __init__(self, points: list[Point]) -> None:
        self._points = points
        self._tree = shapely.STRtree(shapely.points(points))

    def edges(self, path: Path) -> Iterator[Edge]:
        """A path's segments, split wherever another part has a corner on them."""
        for start, end, arc in path.segments():
            between = [] if arc else self._near(shapely.LineString([start, end]))
            stops = sorted([start, *between, end], key=lambda point: math.dist(start, point))
            bulge = round(arc.bulge, 6) if arc else 0.0
            for one, other in pairwise(self._near(shapely.Point(stop))[0] for stop in stops):
                if one != other:
                    yield (one, other, bulge) if one < other else (other, one, -bulge)

    def _near(self, place: shapely.Geometry) -> list[Point]:
        found = self._tree.query(place, "dwithin", _TOUCHING)
        return [self._points[index] for index in sorted(found)]


def _halves(edge: Edge) -> list[Edge]:
    """Two edges with the same ends are told apart by their middles."""
    start, end, bulge = edge
    if not bulge:
        return [edge]
    arc = Arc.between(start, end, bulge)
    half = arc._replace(sweep=arc.sweep / 2).bulge
    return [(start, arc.at(0.5), half), (arc.at(0.5), end, half)]


def _chains(edges: list[Edge]) -> list[Path]:
    """Edges joined end to end, wherever just two meet."""
    twins = Counter(edge[:2] for edge in edges)
    edges = [part for edge in edges for part in (_halves(edge) if twins[edge[:2]] > 1 else [edge])]
    bulges = {(start, end): bulge for start, end, bulge in edges}
    bulges |= {(end, start): -bulge for start, end, bulge in edges}
    merged = shapely.line_merge(shapely.MultiLineString([edge[:2] for edge in edges]))
    chains = []
    for chain in to_paths(merged.normalize(), CUT):
        bends = [bulges[start, end] for start, end, _ in chain.segments()]
        bends += [] if chain.closed else [0.0]
        chains.append(Path(chain.points, CUT, chain.closed, tuple(bends) if any(bends) else ()))
    return chains
