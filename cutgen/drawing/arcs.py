"""Circular arcs, held as DXF holds them: two ends and a bulge."""

import math
from typing import NamedTuple

from cutgen.drawing.plane import Point, polar


class Arc(NamedTuple):
    """Angles are degrees; a positive sweep runs anticlockwise."""

    center: Point
    radius: float
    start: float
    sweep: float

    @classmethod
    def between(cls, start: Point, end: Point, bulge: float) -> "Arc":
        """A bulge is the tangent of a quarter of the sweep, so 1 is a half circle."""
        (x0, y0), (x1, y1) = start, end
        offset = (1 - bulge * bulge) / (4 * bulge)
        center = (x0 + x1) / 2 - (y1 - y0) * offset, (y0 + y1) / 2 + (x1 - x0) * offset
        angle = math.degrees(math.atan2(y0 - center[1], x0 - center[0]))
        return cls(center, math.dist(center, start), angle, math.degrees(4 * math.atan(bulge)))

    @property
    def bulge(self) -> float:
        return math.tan(math.radians(self.sweep) / 4)

    @property
    def length(self) -> float:
        return self.radius * math.radians(abs(self.sweep))

    def at(self, share: float) -> Point:
        return polar(self.radius, self.start + self.sweep * share, self.center)

    def inner_points(self, tolerance: float) -> list[Point]:
        """Points between the ends, so that no chord strays further than `tolerance`."""
        step = 2 * math.degrees(math.acos(max(0.9, 1 - tolerance / max(self.radius, 1e-9))))
        count = math.ceil(abs(self.sweep) / max(step, 0.01))
        return [self.at(index / count) for index in range(1, count)]

    def extremes(self) -> list[Point]:
        """Where the arc is furthest left, right, up or down, apart from its ends."""
        low, high = sorted((self.start, self.start + self.sweep))
        quarters = range(math.ceil(low / 90), math.floor(high / 90) + 1)
        return [polar(self.radius, 90 * quarter, self.center) for quarter in quarters]
