"""How large a cell must be for its counters."""

import math
from functools import cache

from cutgen.drawing.plane import ORIGIN, Point, polar

SMALLEST_PIT = 25.0
"""Room for a finger and a thumb."""
PLAY = 2.0
BIT_STEP = 5.0
"""Forstner bits are sold in these steps, in millimetres."""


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


def cell_diameter(count: int, counter: float, spare: float = PLAY) -> float:
    """The smallest usual bit whose hole takes so many counters side by side."""
    needed = max(SMALLEST_PIT, pile(count)[0] * counter + spare)
    return BIT_STEP * math.ceil(needed / BIT_STEP - 1e-9)


def _ring_diameter(count: int) -> float:
    return 1 + 1 / math.sin(math.pi / count)
