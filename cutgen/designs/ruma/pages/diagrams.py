"""Boards in colour: at their true size to play on, and as small diagrams of a position."""

from collections.abc import Iterator

from cutgen.designs.ruma.board.layout import Cell, Layout, lay_out, pile
from cutgen.designs.ruma.board.parts import arrow, house, names
from cutgen.designs.ruma.game.rules import Position
from cutgen.drawing.plane import Box, Move, Point
from cutgen.drawing.roles import BLACK, QUIET_TEXT, TEXT, WHITE, Ink, Role
from cutgen.drawing.shapes import Circle, Drawing, Shape, label, rectangle
from cutgen.drawing.typeface import BOLD

_BROWN = "#6b4423"
WOOD = Role("wood", Ink(_BROWN, "#ecd3a8", 0.4))
PIT = Role("pit", Ink(_BROWN, "#fffaf0", 0.35))
RUMA = Role("ruma", Ink(_BROWN, "#ffdd33", 0.35), Ink(BLACK, "#d9d9d9", 0.35))
MARK = Role("mark", Ink(_BROWN, width=0.7))
HOUSE = Role("house", Ink("#b8860b", width=0.5), Ink("#777777", width=0.5))
SEED = Role("seed", Ink(fill="#8c3a1e"), Ink(fill="#333333"))
CHOSEN = Role("chosen pit", Ink("#1d5fa8", "#d7e8fb", 0.9), Ink(BLACK, WHITE, 0.9))
RELAYED = Role("relayed pit", Ink("#1d5fa8", "#fffaf0", 0.6, (1.0, 1.1)))

_MOST_DOTS = 12
"""A larger pile is quicker to read as a number, as is every pile of a game with many seeds."""
_BOX = 10.0


def board_picture(layout: Layout, position: Position = (), counter: float = 0.0) -> Drawing:
    """The finished board, with counters on it if a position is given."""
    pits = (Circle(pit.center, pit.radius, PIT) for pit in layout.pits)
    return Drawing.of(
        Drawing.of(layout.outline).in_role(WOOD),
        pits,
        Circle(layout.ruma.center, layout.ruma.radius, RUMA),
        house(layout.ruma, HOUSE),
        names(layout, MARK),
        arrow(layout.way, layout.unit, MARK),
        *(
            _seeds(count, pit.center, counter)
            for count, pit in zip(position, layout.pits, strict=False)
        ),
    )


def ring_diagram(position: Position, seeds: int, marked: int = 0, mark: Role = CHOSEN) -> Drawing:
    """A position among so many seeds in all, with one pit marked."""
    layout = lay_out("ring", len(position), 25, 28)
    cells = (
        Drawing.of(
            Circle(cell.center, cell.radius, role, weight=2.2),
            _contents(count, cell, seeds),
            label(name, cell.name_at, 7.5, MARK),
        )
        for cell, (count, name, role) in zip(
            layout.cells, _cells(position, seeds, marked, mark), strict=True
        )
    )
    way = arrow(layout.way, layout.unit, MARK)
    return Drawing.of(Drawing.of(layout.outline).in_role(WOOD), way, *cells).scaled(0.4)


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
    return _seeds(count, cell.center, cell.radius * min(0.62, 1.8 / max(1, pile(count)[0])))


def _seeds(count: int, center: Point, diameter: float) -> Drawing:
    """Drawn a little small, so that they do not run together."""
    centers = Move(*center, scale=diameter).points(pile(count)[1])
    return Drawing.of(Circle(each, 0.43 * diameter, SEED) for each in centers)
