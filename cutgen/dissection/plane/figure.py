"""A figure: a piece or a target, with straight and circular edges."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import InputError
from cutgen.dissection.plane import edges
from cutgen.dissection.plane.edges import Edge, Motion, Ring
from cutgen.drawing.fitting import fitted
from cutgen.drawing.plane import Move, Point
from cutgen.drawing.roles import CUT, Role
from cutgen.drawing.shapes import Circle, Curve, Path

PRECISION = 1e-3
"""Points count as one within this share of the target's size, the root of its area."""

_MANY_LINES = 24

Outline = Curve | Sequence[Point]
Points = NDArray[numpy.complex128]


@dataclass(frozen=True, eq=False)
class Figure:
    """Each part is its outer ring, then the rings of its holes."""

    parts: tuple[tuple[Ring, ...], ...]

    @classmethod
    def of(cls, outline: Outline, holes: Iterable[Outline] = ()) -> "Figure":
        """From closed curves or lists of corners, which may run either way round."""
        return cls(((_ring(outline), *(edges.backwards(_ring(hole)) for hole in holes)),))

    @classmethod
    def together(cls, figures: Iterable["Figure"]) -> "Figure":
        """One target of several parts."""
        return cls(tuple(part for figure in figures for part in figure.parts))

    @classmethod
    def rectangle(cls, width: float, height: float) -> "Figure":
        return cls.of([(0, 0), (width, 0), (width, height), (0, height)])

    @classmethod
    def from_shapely(cls, geometry: BaseGeometry) -> "Figure":
        return cls.together(
            cls.of(_corners(part.exterior), map(_corners, part.interiors))
            for part in shapely.get_parts(geometry)
        )

    @property
    def rings(self) -> list[Ring]:
        return [ring for part in self.parts for ring in part]

    @cached_property
    def area(self) -> float:
        return sum(map(edges.area, self.rings))

    @cached_property
    def perimeter(self) -> float:
        return sum(edge.length for ring in self.rings for edge in ring)

    @property
    def precision(self) -> float:
        return PRECISION * math.sqrt(self.area)

    @cached_property
    def shape(self) -> Polygon | MultiPolygon:
        """For shapely, with its arcs flattened."""
        flatness, polygons = self.precision / 10, []
        for part in self.parts:
            outer, *holes = (pairs(numpy.array(edges.flattened(ring, flatness))) for ring in part)
            polygons.append(Polygon(outer, holes))
        return polygons[0] if len(polygons) == 1 else MultiPolygon(polygons)

    @cached_property
    def centroid(self) -> complex:
        return complex(*shapely.get_coordinates(shapely.centroid(self.shape))[0])

    @cached_property
    def smoothed(self) -> "Figure":
        """With a few arcs for each curve that was drawn as many short lines."""
        rings = (
            tuple(_smoothed(ring, self.precision / 10) for ring in part) for part in self.parts
        )
        return Figure(tuple(rings))

    def moved(self, motion: Motion) -> "Figure":
        parts = (tuple(edges.moved(ring, motion) for ring in part) for part in self.parts)
        return Figure(tuple(parts))

    def transformed(self, move: Move) -> "Figure":
        turn = complex(*Move(0, 0, move.degrees, move.scale, move.mirror).point((1, 0)))
        return self.moved(Motion(turn, complex(move.dx, move.dy), move.mirror))

    def paths(self, role: Role = CUT) -> list[Path]:
        """A closed path for each ring."""
        return [_path(ring, role) for ring in self.rings]


def as_figure(given: Figure | Outline) -> Figure:
    return given if isinstance(given, Figure) else Figure.of(given)


def pairs(points: Points) -> NDArray[numpy.float64]:
    """Complex points as shapely takes them."""
    flat = numpy.ascontiguousarray(points, dtype=complex).view(numpy.float64)
    return flat.reshape(*points.shape, 2)


def points_of(geometry: BaseGeometry) -> Points:
    return shapely.get_coordinates(geometry).view(numpy.complex128).ravel()


def _smoothed(ring: Ring, tolerance: float) -> Ring:
    if sum(not edge.sweep for edge in ring) < _MANY_LINES:
        return ring
    points = [*edges.flattened(ring, tolerance / 4), ring[0].start]
    path = fitted([(point.real, point.imag) for point in points], tolerance, CUT)
    smooth = _ring(path)
    return smooth if edges.area(ring) > 0 else edges.backwards(smooth)


def _corners(ring: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]


def _path(ring: Ring, role: Role) -> Path:
    points = tuple((edge.start.real, edge.start.imag) for edge in ring)
    bulges = tuple(math.tan(edge.sweep / 4) for edge in ring)
    return Path(points, role, closed=True, bulges=bulges if any(bulges) else ())


def _ring(outline: Outline) -> Ring:
    """Anticlockwise, less repeated points and points that only divide an edge."""
    if isinstance(outline, Circle):
        (x, y), radius = outline.center, outline.radius
        outline = Path(((x + radius, y), (x - radius, y)), CUT, True, (1.0, 1.0))
    elif not isinstance(outline, Path):
        outline = Path(tuple(outline), CUT, True)
    points = [complex(x, y) for x, y in outline.points]
    speck = 1e-5 * max((abs(point - points[0]) for point in points), default=0)
    bulges = outline.bulges or [0.0] * len(points)
    kept = [
        (point, 4 * math.atan(bulge) if abs(bulge) > 1e-6 else 0.0)
        for point, after, bulge in zip(points, points[1:] + points[:1], bulges, strict=True)
        if abs(after - point) > speck
    ]
    ends = [point for point, _ in kept[1:] + kept[:1]]
    ring = [Edge(a, b, sweep) for (a, sweep), b in zip(kept, ends, strict=True) if a != b]
    area = edges.area(ring)
    if not abs(area) > speck**2:
        raise InputError("an outline encloses no area")
    return edges.joined(ring if area > 0 else edges.backwards(ring), 10 * speck)
