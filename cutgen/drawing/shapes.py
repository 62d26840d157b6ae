"""The three shapes, and the drawing that holds them in painting order."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from cutgen.drawing.arcs import Arc
from cutgen.drawing.plane import Box, Move, Point, polar
from cutgen.drawing.roles import TEXT, Role
from cutgen.drawing.typeface import ASCENT, CAP_HEIGHT, DESCENT, SANS, Typeface

FLATNESS = 0.002
"""How far, in millimetres, a chord may stray from the arc that it stands for."""

Align = Literal["left", "center", "right"]
ALIGN_SHARE: dict[Align, float] = {"left": 0.0, "center": 0.5, "right": 1.0}
_MIRRORED: dict[Align, Align] = {"left": "right", "center": "center", "right": "left"}


@dataclass(frozen=True, slots=True)
class Path:
    """Straight lines and true arcs."""

    points: tuple[Point, ...]
    role: Role
    closed: bool = False
    bulges: tuple[float, ...] = ()
    """Empty, or one for each point: the bend of the segment that starts there."""
    weight: float = 1.0
    """Multiplies the role's line width, and follows when the shape is scaled."""

    def segments(self) -> Iterator[tuple[Point, Point, Arc | None]]:
        ends = self.points[1:] + self.points[: self.closed]
        bulges = self.bulges or [0.0] * len(ends)
        for start, end, bulge in zip(self.points, ends, bulges, strict=False):
            yield start, end, Arc.between(start, end, bulge) if bulge else None

    def flattened(self, tolerance: float = FLATNESS) -> list[Point]:
        """The corners of a polyline along the path; a closed one does not repeat its first."""
        points = [self.points[0]]
        for _, end, arc in self.segments():
            points += [*arc.inner_points(tolerance), end] if arc else [end]
        return points[:-1] if self.closed else points

    @property
    def length(self) -> float:
        return sum(arc.length if arc else math.dist(a, b) for a, b, arc in self.segments())

    @property
    def bounds(self) -> Box:
        arcs = [arc for _, _, arc in self.segments() if arc] if self.bulges else []
        return Box.around([*self.points, *(point for arc in arcs for point in arc.extremes())])

    def backwards(self) -> "Path":
        bulges = tuple(-bulge for bulge in (*self.bulges[-2::-1], *self.bulges[-1:]))
        return Path(self.points[::-1], self.role, self.closed, bulges, self.weight)

    def transformed(self, move: Move) -> "Path":
        bulges = tuple(-bulge for bulge in self.bulges) if move.mirror else self.bulges
        points = move.points(self.points)
        return Path(points, self.role, self.closed, bulges, self.weight * move.scale)


@dataclass(frozen=True, slots=True)
class Circle:
    center: Point
    radius: float
    role: Role
    weight: float = 1.0

    @property
    def closed(self) -> bool:
        return True

    def flattened(self, tolerance: float = FLATNESS) -> list[Point]:
        arc = Arc(self.center, self.radius, 0, 360)
        return [arc.at(0), *arc.inner_points(tolerance)]

    @property
    def length(self) -> float:
        return math.tau * self.radius

    @property
    def bounds(self) -> Box:
        return Box(*self.center, *self.center).grown(self.radius)

    def transformed(self, move: Move) -> "Circle":
        center = move.point(self.center)
        return Circle(center, self.radius * move.scale, self.role, self.weight * move.scale)


@dataclass(frozen=True, slots=True)
class Text:
    """One line of plain text. `at` lies on the baseline; `size` is the em, in millimetres."""

    text: str
    at: Point
    size: float
    role: Role = TEXT
    align: Align = "left"
    face: Typeface = SANS
    degrees: float = 0.0

    @property
    def width(self) -> float:
        return self.face.width(self.text, self.size)

    @property
    def start(self) -> Point:
        """Where the baseline begins."""
        return Move(*self.at, self.degrees).point((-self.width * ALIGN_SHARE[self.align], 0))

    @property
    def bounds(self) -> Box:
        upright = Box(0, -DESCENT * self.size, self.width, ASCENT * self.size)
        return Box.around(Move(*self.start, self.degrees).points(upright.corners))

    def transformed(self, move: Move) -> "Text":
        """Text follows a mirror to its new place, but stays readable."""
        degrees = (-self.degrees if move.mirror else self.degrees) + move.degrees
        at, size = move.point(self.at), self.size * move.scale
        align = _MIRRORED[self.align] if move.mirror else self.align
        return Text(self.text, at, size, self.role, align, self.face, degrees % 360)


Curve = Path | Circle
Shape = Path | Circle | Text


@dataclass(frozen=True)
class Drawing:
    shapes: tuple[Shape, ...] = ()

    @classmethod
    def of(cls, *items: "Shape | Iterable[Shape]") -> "Drawing":
        """Gather shapes, drawings and other collections of shapes."""
        shapes: list[Shape] = []
        for item in items:
            shapes += [item] if isinstance(item, Shape) else item
        return cls(tuple(shapes))

    def __iter__(self) -> Iterator[Shape]:
        return iter(self.shapes)

    @cached_property
    def bounds(self) -> Box:
        """Of the centre lines: the width of ink is not counted."""
        boxes = [shape.bounds for shape in self.shapes]
        return Box.around(corner for box in boxes for corner in (box[:2], box[2:]))

    def transformed(self, move: Move) -> "Drawing":
        return Drawing(tuple(shape.transformed(move) for shape in self.shapes))

    def moved(self, dx: float, dy: float) -> "Drawing":
        return self.transformed(Move(dx, dy))

    def scaled(self, factor: float) -> "Drawing":
        return self.transformed(Move(scale=factor))

    def fitted(self, box: Box, largest_scale: float = math.inf) -> "Drawing":
        """As large as fits, in the middle of the box."""
        own = self.bounds
        scales = box.width / (own.width or 1e-9), box.height / (own.height or 1e-9)
        scale = min(largest_scale, *scales)
        (x, y), (to_x, to_y) = own.center, box.center
        return self.transformed(Move(to_x - x * scale, to_y - y * scale, scale=scale))

    def in_role(self, role: Role) -> "Drawing":
        return Drawing(tuple(replace(shape, role=role) for shape in self.shapes))


def line(start: Point, end: Point, role: Role) -> Path:
    return Path((start, end), role)


def polygon(points: Iterable[Point], role: Role) -> Path:
    return Path(tuple(points), role, closed=True)


def arc_path(arc: Arc, role: Role) -> Path:
    return Path((arc.at(0), arc.at(1)), role, bulges=(arc.bulge, 0.0))


def as_path(curve: Curve) -> Path:
    """A circle becomes four quarters: the centre of a half circle is lost to rounding."""
    if not isinstance(curve, Circle):
        return curve
    quarters = tuple(polar(curve.radius, 90 * turn, curve.center) for turn in range(4))
    return Path(quarters, curve.role, True, (math.tan(math.pi / 8),) * 4, curve.weight)


def rectangle(box: Box, role: Role, corner_radius: float = 0.0) -> Path:
    if not corner_radius:
        return polygon(box.corners, role)
    centers = box.grown(-corner_radius).corners
    corners = [Arc(at, corner_radius, 180 + 90 * turn, 90) for turn, at in enumerate(centers)]
    points = tuple(corner.at(end) for corner in corners for end in (0, 1))
    return Path(points, role, closed=True, bulges=(corners[0].bulge, 0.0) * 4)


def label(text: str, center: Point, size: float, role: Role = TEXT, face: Typeface = SANS) -> Text:
    """Text whose figures and capitals are centred on a point."""
    return Text(text, (center[0], center[1] - size * CAP_HEIGHT / 2), size, role, "center", face)
