"""The house and the arrow."""

import math

from cutgen.drawing.plane import ORIGIN, Move, Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Drawing, Path


def house(center: Point, radius: float, solid: Role, thin: Role) -> Drawing:
    """The word Ruma means house, so its mark is one on stilts, with a saddle roof."""
    upper = (-0.52, 0.72), (0.52, 0.72), (0.33, 0.3), (0, 0.26), (-0.33, 0.3)
    lower = (-0.98, 0.5), (0, 0.17), (0.98, 0.5), (0.62, -0.1), (-0.62, -0.1)
    walls = (-0.54, -0.18), (-0.46, -0.52), (0.46, -0.52), (0.54, -0.18)
    door = (-0.09, -0.52), (-0.09, -0.32), (0.09, -0.32), (0.09, -0.52)
    shapes = [
        Path(upper, solid, True, (0.42, 0.1, -0.05, -0.05, 0.1)),
        Path(lower, solid, True, (0.17, 0.17, 0.08, 0, 0.08)),
        Path(walls, thin),
        Path(door, thin, bulges=(0, -1, 0, 0)),
        *(Path(((x, -0.27), (x, -0.42)), thin) for x in (-0.34, -0.23, 0.23, 0.34)),
        *(Path(((x, -0.52), (x, -0.7)), thin) for x in (-0.4, -0.2, 0.2, 0.4)),
        Path(((-0.62, -0.7), (0.62, -0.7)), thin),
    ]
    place = Move(*center, scale=radius)
    # Built afresh, since a shape that is scaled takes the weight of its line along.
    return Drawing.of(
        Path(place.points(shape.points), shape.role, shape.closed, shape.bulges) for shape in shapes
    )


def arrow(way: Path, unit: float, role: Role) -> Drawing:
    *_, (start, tip, bend) = way.segments()
    behind = bend.at(1 - 0.5 * unit / bend.length) if bend else start
    heading = math.degrees(math.atan2(tip[1] - behind[1], tip[0] - behind[0]))
    barbs = (-0.5 * unit, 0.3 * unit), ORIGIN, (-0.5 * unit, -0.3 * unit)
    return Drawing.of(way, Path(Move(*tip, heading).points(barbs), role)).in_role(role)
