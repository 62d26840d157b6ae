"""Where the cells of a board lie, and how large they must be for the counters."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from cutgen.drawing.arcs import Arc
from cutgen.drawing.plane import ORIGIN, Box, Point, polar
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Curve, Path, arc_path, line, rectangle

SMALLEST_PIT = 25.0
"""Room for a finger and a thumb."""
PLAY = 2.0
BIT_STEP = 5.0
"""Forstner bits are sold in these steps, in millimetres."""


class Cell(NamedTuple):
    center: Point
    radius: float
    name_at: Point


@dataclass(frozen=True)
class Layout:
    pits: tuple[Cell, ...]
    ruma: Cell
    outline: Curve
    way: Path
    """The line of the arrow."""
    unit: float
    """The wall between two cells. Rims, lettering and marks are measured in it."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (*self.pits, self.ruma)


@cache
def pile(count: int) -> tuple[float, tuple[Point, ...]]:
    """Counters of diameter 1 lying flat in rings: the diameter they need, and their centres."""
    if count <= 1:
        return float(count), (ORIGIN,) * count
    diameter, outer = min(
        (max(_ring_diameter(outer), pile(count - outer)[0] + 2), outer)
        for outer in range(2, count + 1)
    )
    inner = pile(count - outer)[1]
    ring = (polar((diameter - 1) / 2, 90 + 360 * (step + 0.5) / outer) for step in range(outer))
    return diameter, (*ring, *inner)


def cell_diameter(count: int, counter: float) -> float:
    """The smallest usual bit whose hole takes so many counters side by side."""
    needed = max(SMALLEST_PIT, pile(count)[0] * counter + PLAY)
    return BIT_STEP * math.ceil(needed / BIT_STEP - 1e-9)


def lay_out(shape: str, pits: int, pit_diameter: float, ruma_diameter: float) -> Layout:
    unit = max(6.0, pit_diameter / 7)
    return (_ring if shape == "ring" else _row)(pits, pit_diameter / 2, ruma_diameter / 2, unit)


def _ring_diameter(count: int) -> float:
    return 1 + 1 / math.sin(math.pi / count)


def _ring(pits: int, pit: float, ruma: float, unit: float) -> Layout:
    """Clockwise from the Ruma at the top, all cells touching one circle from the inside."""

    def angle(reach: float, one: float, other: float) -> float:
        near, far, apart = reach - one, reach - other, one + other + unit
        cosine = (near * near + far * far - apart * apart) / (2 * near * far)
        return math.degrees(math.acos(max(-1.0, min(1.0, cosine))))

    def steps(reach: float) -> list[float]:
        beside_ruma = angle(reach, ruma, pit)
        return [beside_ruma, *[angle(reach, pit, pit)] * (pits - 1), beside_ruma]

    reach = math.ceil(2 * ruma + 2 * unit)
    while sum(steps(reach)) > 360:
        reach += 1
    slack = (360 - sum(steps(reach))) / (pits + 1)
    bearings = [90 - turn for turn in accumulate(step + slack for step in steps(reach))]
    cells = [
        Cell(polar(reach - radius, bearing), radius, polar(reach + 1.05 * unit, bearing))
        for radius, bearing in zip([*[pit] * pits, ruma], bearings, strict=True)
    ]
    hub = reach - 2 * ruma
    way = arc_path(Arc(ORIGIN, hub - max(0.7 * unit, hub / 6), 60, -290), CUT)
    return Layout(tuple(cells[:-1]), cells[-1], Circle(ORIGIN, reach + 2.1 * unit, CUT), way, unit)


def _row(pits: int, pit: float, ruma: float, unit: float) -> Layout:
    """Left to right, standing on one line, with the names below and the arrow above."""
    lefts = [step * (2 * pit + unit) for step in range(pits + 1)]
    cells = [
        Cell((left + radius, radius), radius, (left + radius, -1.05 * unit))
        for left, radius in zip(lefts, [*[pit] * pits, ruma], strict=True)
    ]
    top = max(2 * ruma + 1.3 * unit, 2 * pit + 2.1 * unit)
    edge = Box(-1.5 * unit, -2.1 * unit, lefts[-1] + 2 * ruma + 1.5 * unit, top)
    height = (2 * pit + top) / 2
    way = line((pit / 2, height), (lefts[-1] - unit - pit / 2, height), CUT)
    return Layout(tuple(cells[:-1]), cells[-1], rectangle(edge, CUT, 1.5 * unit), way, unit)
