"""Whether an outline, and each piece of it, can be cut and handled. The limits are the houses'."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from cutgen.base.lengths import format_length
from cutgen.dissection.cutting.seams import place_of
from cutgen.dissection.polygons.handling import (
    NARROWEST_PIECE,
    SHARPEST_ANGLE,
    THINNEST_NECK,
    least_width,
)
from cutgen.dissection.polygons.likeness import LEAST_DIFFERENCE, Stencil, alike
from cutgen.dissection.polygons.outlines import Outline, corners, inner_angle

SMALLEST_HOLE = 2.0
_LONGEST_SPIKE = 12.0
"""How far a tip of the outline itself may run while it is thinner than a neck."""
_LONGEST_TIP = THINNEST_NECK / 2 / math.sin(math.radians(SHARPEST_ANGLE / 2))
_SHARES = 0.4, 2.0
"""Of the mean piece's area."""
_PATIENCE = 120
# Drafts are judged by their chords, so they get a margin.
_MORE_ANGLE, _MORE_WIDTH, _MORE_DIFFERENCE = 8.0, 0.15, 0.01


def too_fine(area: BaseGeometry) -> tuple[complex, str] | None:
    """The first detail of an outline that could not be cut, and what is wrong with it."""
    for part in shapely.get_parts(area):
        if _width(part) < NARROWEST_PIECE:
            return place_of(part), f"a part is under {format_length(NARROWEST_PIECE)} wide"
        for hole in map(Polygon, part.interiors):
            if hole.buffer(-SMALLEST_HOLE / 2).is_empty:
                return place_of(hole), f"a hole is under {format_length(SMALLEST_HOLE)} wide"
        core = _core(part, THINNEST_NECK + 2 * _MORE_WIDTH)
        if neck := _neck(part, core):
            return place_of(neck), f"a neck is under {format_length(THINNEST_NECK)} wide"
        if spike := part - core.buffer(_LONGEST_SPIKE, 4):
            return place_of(spike), f"a long tip is under {format_length(THINNEST_NECK)} wide"
    return None


def sharp_corners(area: BaseGeometry, least: float = SHARPEST_ANGLE) -> Iterator[complex]:
    """Tips that would splinter, and notches in which no blade turns."""
    for ring in shapely.get_rings(shapely.get_parts(area)):
        for corner in corners(_outline(ring)):
            if not least <= inner_angle(*corner) <= 360 - least:
                yield complex(*corner[1])


class Inspector:
    """Judges drafts of one outline. A piece that comes again is not judged again."""

    def __init__(self, area: BaseGeometry, details: Sequence[BaseGeometry] = ()) -> None:
        """`details`, such as eyes, are kept on one piece unless that takes too many drafts."""
        self._details, self._patience = details, _PATIENCE
        self._own_corners = set(sharp_corners(area, SHARPEST_ANGLE + _MORE_ANGLE))
        self._own_tips = _tips(area, _core(area)).buffer(0.5)
        self._own_holes = [
            Polygon(ring) for part in shapely.get_parts(area) for ring in part.interiors
        ]
        self._is_sound, self._are_alike = cache(self._judge), cache(self._compare)
        self._stencil = cache(lambda piece, reach: Stencil(_outline(piece.exterior), reach))

    def faults(self, drafted: Sequence[Polygon]) -> list[complex]:
        pieces = list(shapely.normalize(drafted))
        least, most = (share * shapely.area(pieces).mean() for share in _SHARES)
        bad = [each for each in pieces if not (least < each.area < most and self._is_sound(each))]
        if not bad:
            pairs = combinations(pieces, 2)
            bad = [each for pair in pairs if self._are_alike(*pair) for each in pair]
        self._patience -= 1
        if self._patience > 0:
            bad += [each for each in self._details if not shapely.covers(pieces, each).any()]
        return list(map(place_of, bad))

    def _judge(self, piece: Polygon) -> bool:
        core = _core(piece)
        return (
            self._own_corners.issuperset(sharp_corners(piece, SHARPEST_ANGLE + _MORE_ANGLE))
            and not _neck(piece, core)
            and (_tips(piece, core) - self._own_tips).area < 0.01
            and _width(piece) > NARROWEST_PIECE + _MORE_WIDTH
            and all(
                any(abs(Polygon(ring).area - hole.area) < 1e-3 for hole in self._own_holes)
                for ring in piece.interiors
            )
        )

    def _compare(self, one: Polygon, other: Polygon) -> bool:
        # Few different reaches, so that a stencil serves for many pairs.
        radius = 1.3 * shapely.minimum_bounding_radius([one, other]).max()
        reach = 1.5 ** math.ceil(math.log(radius, 1.5))
        stencils = self._stencil(one, reach), self._stencil(other, reach)
        return alike(*stencils, LEAST_DIFFERENCE + _MORE_DIFFERENCE)


def _outline(ring: BaseGeometry) -> Outline:
    points = shapely.get_coordinates(shapely.remove_repeated_points(ring, 1e-6))
    return tuple((x, y) for x, y in points.tolist()[:-1])


def _width(part: Polygon) -> float:
    return least_width(_outline(part.convex_hull.simplify(0.05).boundary))


def _core(area: BaseGeometry, neck: float = THINNEST_NECK + _MORE_WIDTH) -> BaseGeometry:
    """Where the middle of a disc as wide as a neck can go."""
    found = shapely.get_parts(area.buffer(-neck / 2, 4))
    return shapely.MultiPolygon([each for each in found if each.area > 0.02])


def _tips(area: BaseGeometry, core: BaseGeometry) -> BaseGeometry:
    return area - core.buffer(_LONGEST_TIP, 4)


def _neck(part: Polygon, core: BaseGeometry) -> BaseGeometry | None:
    """A curve has no corners to measure between, so a neck is found as a break in the core."""
    cores: list[Polygon] = sorted(shapely.get_parts(core), key=lambda each: -each.area)
    if not cores:
        return part
    if len(cores) > 1:
        return shapely.shortest_line(cores[0], shapely.MultiPolygon(cores[1:])).centroid
    if len(cores[0].interiors) < len(part.interiors):
        rings = [part.exterior, *part.interiors]
        gaps = (shapely.shortest_line(one, other) for one, other in combinations(rings, 2))
        return min(gaps, key=lambda gap: gap.length).centroid
    return None
