"""The wooden board: a pierced top, a base, and the counters."""

import math

from cutgen.designs.ruma.board.layout import Cell, Layout
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import ORIGIN, Box, Move
from cutgen.drawing.roles import CUT, ENGRAVE, Role
from cutgen.drawing.shapes import Circle, Drawing, Path, label
from cutgen.drawing.typeface import BOLD

RUMA = "RUMA"
# "Ruma" means house, so a house with a saddle roof is its mark. It fits a circle of radius 1.
_HOUSE = (
    Path(
        ((-0.85, 0.5), (0.85, 0.5), (0.58, -0.05), (-0.58, -0.05)), ENGRAVE, True, (0.22, 0, 0, 0)
    ),
    Path(((-0.45, -0.05), (-0.45, -0.6), (0.45, -0.6), (0.45, -0.05)), ENGRAVE),
    Path(((-0.12, -0.6), (-0.12, -0.24), (0.12, -0.24), (0.12, -0.6)), ENGRAVE),
)


def board_parts(layout: Layout) -> tuple[Part, Part]:
    ruma = layout.ruma
    holes = tuple(Circle(cell.center, cell.radius, CUT) for cell in layout.cells)
    halo = Circle(ruma.center, ruma.radius + 0.3 * layout.unit, ENGRAVE)
    marks = Drawing.of(names(layout, ENGRAVE), arrow(layout.way, layout.unit, ENGRAVE), halo)
    to_paint = Drawing.of(Circle(ruma.center, ruma.radius, ENGRAVE), house(ruma, ENGRAVE))
    # A set's name goes on the floor of pit 1, where it shows through the top.
    (x, y), radius = layout.pits[0].center, layout.pits[0].radius
    name_box = Box(x - 0.85 * radius, y - 0.3 * radius, x + 0.85 * radius, y + 0.3 * radius)
    return (
        Part("top", layout.outline, holes, marks),
        Part("base", layout.outline, decoration=to_paint, label_box=name_box),
    )


def counter_part(diameter: float, quantity: int) -> Part:
    return Part("counter", Circle(ORIGIN, diameter / 2, CUT), quantity=quantity)


def names(layout: Layout, role: Role) -> Drawing:
    size = 1.1 * layout.unit
    numbers = (
        label(str(number), pit.name_at, size, role, BOLD)
        for number, pit in enumerate(layout.pits, 1)
    )
    return Drawing.of(numbers, label(RUMA, layout.ruma.name_at, 0.85 * size, role, BOLD))


def arrow(way: Path, unit: float, role: Role) -> Drawing:
    *_, (start, tip, bend) = way.segments()
    behind = bend.at(1 - 0.5 * unit / bend.length) if bend else start
    heading = math.degrees(math.atan2(tip[1] - behind[1], tip[0] - behind[0]))
    barbs = (-0.6 * unit, 0.35 * unit), ORIGIN, (-0.6 * unit, -0.35 * unit)
    return Drawing.of(way, Path(Move(*tip, heading).points(barbs), role)).in_role(role)


def house(cell: Cell, role: Role) -> Drawing:
    place = Move(*cell.center, scale=0.62 * cell.radius)
    return Drawing.of(
        Path(place.points(stroke.points), role, stroke.closed, stroke.bulges) for stroke in _HOUSE
    )
