"""A face dressed like a batik cloth: a border along its edge, and a field within."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from cutgen.designs.ruma.art.borders import HEIGHT
from cutgen.designs.ruma.art.figures import Figures, around, moved, petal
from cutgen.designs.ruma.art.laying import GAP, cover, follow, kept_apart, trimmed
from cutgen.designs.ruma.art.ornament import Ornament
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.shapes import Curve

_MARGIN = 1.7
"""Bare wood along the edge, to be sanded round."""
DEPTH = _MARGIN + HEIGHT + 2 * GAP
"""From the edge to the inside of the border."""

_NARROWEST_FIELD = 4.4
_LEAST_FIELD = 150.0
_LARGEST_FIELD = 20_000.0
"""In square millimetres. A larger one gets larger figures and no more of them, to bound the job."""
_SMOOTH = 0.02


class Cloth(NamedTuple):
    rules: Figures
    """The lines on both sides of the border."""
    border: Figures
    field: Figures
    inside: BaseGeometry
    """All that the border encloses."""


def framed(outline: Curve, ornament: Ornament, scale: float, pointed: bool = False) -> Cloth:
    """The border alone. `scale` enlarges it, and is at least 1."""
    face = to_polygon(outline, tolerance=_SMOOTH / 4)
    outer, foot, inner = (
        face.buffer(-scale * depth, 32) for depth in (_MARGIN, _MARGIN + GAP, DEPTH)
    )
    rules: Figures = [LineString(each.exterior).simplify(_SMOOTH) for each in (outer, inner)]
    band = outer.buffer(-0.6 * scale) - inner.buffer(0.6 * scale)
    border = [
        figure
        for edge, side in _edges(foot, pointed)
        for figure in trimmed(follow(edge, ornament.border, scale), band & side)
    ]
    return Cloth(rules, kept_apart(border), [], inner)


def dress(
    outline: Curve, bare: Sequence[Curve], ornament: Ornament, scale: float, pointed: bool = False
) -> Cloth:
    """The border and the field, both keeping clear of the `bare` places."""
    rules, border, _, inside = framed(outline, ornament, scale, pointed)
    places = shapely.union_all([to_polygon(each, tolerance=_SMOOTH) for each in bare])
    free = shapely.box(*outline.bounds) - places.buffer(GAP * scale, 4)
    narrowest = _NARROWEST_FIELD * scale / 2
    area = (inside.buffer(-GAP * scale) & free).buffer(-narrowest, 4).buffer(narrowest, 4)
    nooks = [each for each in shapely.get_parts(area) if 0 < each.area < _LEAST_FIELD * scale**2]
    wide = (area - shapely.union_all(nooks)).simplify(_SMOOTH) if nooks else area.simplify(_SMOOTH)
    field_scale = max(scale, math.sqrt(wide.area / _LARGEST_FIELD))
    field = cover(wide, ornament.field, outline.bounds.center, field_scale)
    field += [figure for nook in nooks for figure in _sprig(nook)]
    return Cloth(trimmed(rules, free), kept_apart(trimmed(border, free)), kept_apart(field), inside)


def _sprig(nook: Polygon) -> Figures:
    """A scrap of a pattern would look like a mistake, so a nook gets a flower of its own."""
    spoke = shapely.maximum_inscribed_circle(nook, 0.01)
    (x, y), radius = spoke.coords[0], 0.95 * spoke.length
    return moved(around([petal(0.5, radius, 0.5 * radius)], 4), Move(x, y))


def _edges(area: Polygon, pointed: bool) -> Iterator[tuple[LineString, BaseGeometry]]:
    """The lines that a border follows, each with the side that it must stay on."""
    box = Box(*area.bounds)
    x, y = box.center
    ring = LineString(shapely.orient_polygons(area).exterior)
    first = (box.right, y) if pointed else (x, box.top)
    start = ring.project(shapely.Point(first))
    twice = LineString([*ring.coords, *ring.coords[1:]])
    if not pointed:
        points = list(substring(twice, start, start + ring.length).coords)
        yield LineString([*points[:-1], points[0]]), shapely.box(*box.grown(1))
        return
    # No border can turn a point, so each side has its own, and they meet in a mitre.
    half, (left, bottom, right, top) = ring.length / 2, box.grown(1)
    sides = (left, y + GAP / 2, right, top), (left, bottom, right, y - GAP / 2)
    for begin, side in zip((start, start + half), sides, strict=True):
        yield LineString(substring(twice, begin, begin + half).coords), shapely.box(*side)
