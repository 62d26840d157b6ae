"""Small diagrams of a position."""

import math
from collections.abc import Iterator

from cutgen.designs.ruma.art.signs import arrow
from cutgen.designs.ruma.board import pictures
from cutgen.designs.ruma.board.cells import pile
from cutgen.designs.ruma.board.layout import Cell, ring_cells
from cutgen.designs.ruma.board.pictures import BROWN, PIT, RUMA, WOOD
from cutgen.designs.ruma.game.rules import Position
from cutgen.drawing.arcs import Arc
from cutgen.drawing.plane import ORIGIN, Box
from cutgen.drawing.roles import BLACK, QUIET_TEXT, TEXT, WHITE, Ink, Role
from cutgen.drawing.shapes import Circle, Drawing, Shape, arc_path, label, rectangle
from cutgen.drawing.typeface import BOLD

_MARK = Role("mark", Ink(BROWN, width=0.7))
CHOSEN = Role("chosen pit", Ink("#1d5fa8", "#d7e8fb", 0.9), Ink(BLACK, WHITE, 0.9))
RELAYED = Role("relayed pit", Ink("#1d5fa8", "#fffaf0", 0.6, (1.0, 1.1)))

_MOST_DOTS = 12
"""A larger pile is quicker to read as a number, as is every pile of a game with many seeds."""
_BOX = 10.0


def ring_diagram(position: Position, seeds: int, marked: int = 0, mark: Role = CHOSEN) -> Drawing:
    """A position among so many seeds in all, with one pit marked."""
    ring = ring_cells(len(position), 12.5, 14, 5.5)
    cells = (
        Drawing.of(
            Circle(cell.center, cell.radius, role, weight=2.2),
            _contents(count, cell, seeds),
            label(name, cell.name_at, 7.5, _MARK),
        )
        for cell, (count, name, role) in zip(
            ring, _cells(position, seeds, marked, mark), strict=True
        )
    )
    reach = math.hypot(*ring[-1].center)
    way = arrow(arc_path(Arc(ORIGIN, 0.7 * (reach - 15), 60, -290), _MARK), 7, _MARK)
    return Drawing.of(Circle(ORIGIN, reach + 27, WOOD), way, *cells).scaled(0.4)


def row_diagram(position: Position, seeds: int, marked: int = 0, mark: Role = CHOSEN) -> Drawing:
    shapes: list[Shape] = []
    for index, (count, name, role) in enumerate(_cells(position, seeds, marked, mark)):
        cell = Cell((index * _BOX, 0.0), 0.45 * _BOX, (index * _BOX, -0.72 * _BOX))
        shapes.append(rectangle(Box(*cell.center, *cell.center).grown(cell.radius), role, 1.5))
        shapes += _contents(count, cell, seeds)
        shapes.append(label(name, cell.name_at, 0.3 * _BOX, QUIET_TEXT))
    return Drawing.of(shapes)


def _cells(
    position: Position, seeds: int, marked: int, mark: Role
) -> Iterator[tuple[int, str, Role]]:
    for pit, count in enumerate(position, 1):
        yield count, str(pit), mark if pit == marked else PIT
    yield seeds - sum(position), "Ruma", RUMA


def _contents(count: int, cell: Cell, seeds: int) -> Drawing:
    if count > (_MOST_DOTS if seeds <= 2 * _MOST_DOTS else 0):
        size = cell.radius * (1.15 if count < 100 else 0.85)
        return Drawing.of(label(str(count), cell.center, size, TEXT, BOLD))
    return pictures.seeds(count, cell.center, cell.radius * min(0.62, 1.8 / max(1, pile(count)[0])))
