"""Kerf compensation: the beam is centred on its line, so each line moves half a kerf into waste."""

import math
from dataclasses import replace
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from cutgen.base.errors import OptionError
from cutgen.base.lengths import format_length, format_number
from cutgen.drawing.geometry import to_line, to_paths, to_polygon
from cutgen.drawing.plane import Point
from cutgen.drawing.shapes import Circle, Curve, Path
from cutgen.workshop.cutting.cuts import Cuts
from cutgen.workshop.cutting.offset import offset_to_right

# In half kerfs. A spike beyond this is trimmed in the waste, and the part's corner stays sharp.
_LONGEST_MITRE = 10
_TOLERANCE = 0.005
_SMALLEST_HOLE = 0.1


class Kerf(NamedTuple):
    """The whole width of the cut, measured along each axis."""

    x: float
    y: float

    def __str__(self) -> str:
        x, y = (format_length(width, 3) for width in self)
        return x if self.x == self.y else f"{x} along X and {y} along Y"


def compensate(cuts: Cuts, kerf: Kerf) -> Cuts:
    """Outlines out and holes in. Seams have a part on both sides, so they stay where they are.

    Call `check_kerf` first.
    """
    if not max(kerf):
        return cuts
    outline = _moved(cuts.outline, kerf, 1)
    holes = tuple(_moved(hole, kerf, -1) for hole in cuts.holes)
    if not cuts.seams:
        return Cuts(outline, holes)
    old = cuts.polygon().boundary
    new = shapely.MultiLineString([to_line(curve) for curve in (outline, *holes)])
    return Cuts(outline, holes, tuple(_reaching(seam, old, new, max(kerf)) for seam in cuts.seams))


def check_kerf(cuts: Cuts, kerf: Kerf, name: str) -> None:
    """Refuse a beam that cannot enter some hole or slot, whichever way the part is turned."""
    width = max(kerf)
    if not width or not (lost := _lost_feature(cuts, width)):
        return
    works, fails = 0, math.ceil(width * 100)
    while fails - works > 1:
        middle = (works + fails) // 2
        works, fails = (works, middle) if _lost_feature(cuts, middle / 100) else (middle, fails)
    (x, y), box = lost, cuts.outline.bounds
    raise OptionError(
        "kerf",
        f"a cut {format_number(width, 3)} mm wide would erase a hole or slot in {name}, "
        f"{x - box.left:.1f} mm from its left and {y - box.bottom:.1f} mm from its foot; "
        f"a kerf of up to {works / 100:g} mm would work, or else a larger size",
    )


def _lost_feature(cuts: Cuts, width: float) -> Point | None:
    """Growing a shape and shrinking it again fills in whatever is narrower than the beam."""
    outer = to_polygon(cuts.outline)
    grown = _buffer(outer, width / 2, mitre=1000)
    if pockets := list(shapely.get_rings(grown)[1:]):
        return _inside(Polygon(pockets[0]))
    losses = [_buffer(grown, -width / 2, mitre=1000).difference(outer)]
    for hole in map(to_polygon, cuts.holes):
        shrunk = _buffer(hole, -width / 2, mitre=1000)
        if not isinstance(shrunk, Polygon) or shrunk.buffer(-_SMALLEST_HOLE / 2).is_empty:
            return _inside(hole)
        losses.append(hole.difference(_buffer(shrunk, width / 2, mitre=1000)))
    cores = (loss.buffer(-2 * _TOLERANCE) for loss in losses)
    return next((_inside(core) for core in cores if not core.is_empty), None)


def _moved(curve: Curve, kerf: Kerf, outwards: int) -> Curve:
    distance = outwards * kerf.x / 2
    if kerf.x == kerf.y and isinstance(curve, Circle):
        return replace(curve, radius=curve.radius + distance)
    shape = to_polygon(curve)
    if kerf.x != kerf.y:
        # An oval beam is a round one in a stretched plane.
        x, y = (max(width, 0.001) for width in kerf)
        stretched = _buffer(scale(shape, 1 / x, 1 / y, origin=(0, 0)), outwards / 2)
        return _outline(scale(stretched, x, y, origin=(0, 0)), curve)
    flattened = _buffer(shape, distance)
    if isinstance(curve, Path) and any(curve.bulges):
        exact = offset_to_right(curve, distance if shape.exterior.is_ccw else -distance)
        if exact and _agree(to_polygon(exact), flattened):
            return exact
    return _outline(flattened, curve)


def _agree(exact: Polygon, flattened: BaseGeometry) -> bool:
    return exact.is_valid and exact.symmetric_difference(flattened).buffer(-_TOLERANCE).is_empty


def _buffer(shape: BaseGeometry, distance: float, mitre: float = _LONGEST_MITRE) -> BaseGeometry:
    return shape.buffer(distance, join_style="mitre", mitre_limit=mitre)


def _outline(shape: BaseGeometry, like: Curve) -> Path:
    largest = max(shapely.get_parts(shape), key=lambda each: each.area)
    return next(to_paths(largest.normalize().exterior, like.role))


def _reaching(seam: Path, old: BaseGeometry, new: BaseGeometry, width: float) -> Path:
    """A seam that ended on the border, lengthened to meet the border where it now is."""

    def beyond(end: Point, behind: Point) -> tuple[Point, ...]:
        tip = shapely.Point(end)
        if not old.dwithin(tip, _TOLERANCE):
            return ()
        share = 2 * width / math.dist(end, behind)
        far = end[0] + (end[0] - behind[0]) * share, end[1] + (end[1] - behind[1]) * share
        ahead = LineString([end, far]).intersection(new)
        x, y = shapely.shortest_line(tip, new if ahead.is_empty else ahead).coords[1]
        return ((x, y),)

    if seam.closed:
        return seam
    flat = seam.flattened()
    head, tail = beyond(flat[0], flat[1]), beyond(flat[-1], flat[-2])
    bulges = seam.bulges and (*[0.0] * len(head), *seam.bulges[:-1], 0.0, *[0.0] * len(tail))
    return replace(seam, points=(*head, *seam.points, *tail), bulges=bulges)


def _inside(shape: BaseGeometry) -> Point:
    point = shape.representative_point()
    return point.x, point.y
