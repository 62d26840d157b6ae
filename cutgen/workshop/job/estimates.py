"""What a job takes in time and in money."""

import math
from itertools import pairwise
from typing import NamedTuple

from cutgen.drawing.plane import Point
from cutgen.drawing.shapes import Circle, Curve
from cutgen.workshop.sheets.sheet import Sheet

_OVERRUN = 5.0
"""How far the head runs past each end of a filled line, to turn."""


class Seconds(NamedTuple):
    cutting: float
    scoring: float
    filling: float
    travel: float


class Cost(NamedTuple):
    sheets: float
    """Of every sheet that is begun."""
    taken: float
    """Of the rectangles that the parts lie in, which leaves out what can be used again."""


def seconds(sheet: Sheet) -> Seconds:
    """To cut a sheet once, in the order of its file and without any time to speed up."""
    material = sheet.shop.material
    swept = sum(
        (width + 2 * _OVERRUN) * height / material.fill_interval
        for width, height in sheet.fill_sweeps
    )
    moves = _travel(sheet.engraving) + _travel(sheet.cutting) * material.passes
    return Seconds(
        sheet.cut_length * material.passes / material.cut_speed,
        sheet.engraved_length / material.engrave_speed,
        swept / material.fill_speed,
        moves / material.travel_speed,
    )


def cost(sheet: Sheet) -> Cost | None:
    """None unless the material has a price, and the area that it buys is known."""
    material, options = sheet.shop.material, sheet.shop.options
    size = material.price_size or next(reversed(options.sheet), None)
    if material.price is None or size is None:
        return None
    rate, taken = material.price / math.prod(size), sheet.extents.grown(options.margin)
    return Cost(rate * sheet.width * sheet.height, rate * taken.width * taken.height)


def _travel(curves: list[Curve]) -> float:
    ends = [((0.0, 0.0), (0.0, 0.0)), *map(_ends, curves)]
    return sum(math.dist(before[1], after[0]) for before, after in pairwise(ends))


def _ends(curve: Curve) -> tuple[Point, Point]:
    if isinstance(curve, Circle):
        start = curve.center[0] + curve.radius, curve.center[1]
        return start, start
    return curve.points[0], curve.points[0 if curve.closed else -1]
