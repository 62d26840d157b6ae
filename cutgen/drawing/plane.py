"""Points, boxes and the moves that keep circles round."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]
ORIGIN: Point = (0.0, 0.0)


def polar(radius: float, degrees: float, center: Point = ORIGIN) -> Point:
    angle = math.radians(degrees)
    return center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle)


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        """The box of no points is the origin."""
        xs, ys = zip(*(list(points) or [ORIGIN]), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def center(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Anticlockwise from the bottom left."""
        left, bottom, right, top = self
        return (left, bottom), (right, bottom), (right, top), (left, top)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)


class Move(NamedTuple):
    """Mirror left to right, scale, turn anticlockwise about the origin, then shift."""

    dx: float = 0.0
    dy: float = 0.0
    degrees: float = 0.0
    scale: float = 1.0
    mirror: bool = False

    def points(self, points: Iterable[Point]) -> tuple[Point, ...]:
        dx, dy, degrees, scale, mirror = self
        a, b, c, d = _matrix(degrees, scale, mirror)
        return tuple([(x * a - y * b + dx, x * c + y * d + dy) for x, y in points])

    def point(self, point: Point) -> Point:
        return self.points([point])[0]


@lru_cache(maxsize=256)
def _matrix(degrees: float, scale: float, mirror: bool) -> tuple[float, float, float, float]:
    # Rounding makes quarter turns exact, and hides last-digit differences between systems.
    cos, sin = (round(value, 13) * scale for value in polar(1, degrees))
    side = -1 if mirror else 1
    return side * cos, sin, side * sin, cos
