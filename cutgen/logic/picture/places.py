"""Where cells, edges and outside clues lie, and the lines between them."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from cutgen.drawing.plane import Box, Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Drawing, Path, Text, label, line, rectangle
from cutgen.logic.model.clue_grid import ClueGrid
from cutgen.logic.model.grid import Cell, Grid
from cutgen.logic.model.marks import Mark
from cutgen.logic.picture import inks

CELL = 10.0
_OUTSIDE_GAP = 4.8
"""From the frame to the middle of an outside clue."""


def center(grid: Grid, cell: Cell) -> Point:
    row, column = grid.position(cell)
    return (column + 0.5) * CELL, (grid.height - row - 0.5) * CELL


def square(middle: Point, side: float = CELL) -> Box:
    return Box(*middle, *middle).grown(side / 2)


def mark_center(grid: Grid, mark: Mark) -> Point:
    if not mark.outside:
        return center(grid, mark.place)
    return _beyond(grid, mark.layer, mark.place, _OUTSIDE_GAP)


def edge(grid: Grid, one: Cell, other: Cell) -> tuple[Point, Point]:
    """The side that two cells share."""
    left, bottom, right, top = square(center(grid, min(one, other)))
    below = abs(one - other) == grid.width
    return (left, bottom) if below else (right, top), (right, bottom)


def filled(grid: Grid, cells: Iterable[Cell], role: Role) -> Iterator[Path]:
    for cell in cells:
        yield rectangle(square(center(grid, cell)), role)


def ruling(grid: Grid, role: Role = inks.GRID_LINE) -> Iterator[Path]:
    """The thin lines between the cells."""
    width, height = grid.width * CELL, grid.height * CELL
    for column in range(1, grid.width):
        yield line((column * CELL, 0), (column * CELL, height), role)
    for row in range(1, grid.height):
        yield line((0, row * CELL), (width, row * CELL), role)


def borders(grid: Grid, apart: Iterable[tuple[Cell, Cell]]) -> Iterator[Path]:
    """The frame, and thick lines between pairs of cells, each straight stretch in one stroke."""
    pairs = set(apart)
    for lines, step in ((grid.rows[:-1], grid.width), (grid.columns[:-1], 1)):
        for cells in lines:
            crossings = [(cell, cell + step) for cell in cells]
            for drawn, stretch in groupby(crossings, pairs.__contains__):
                if drawn:
                    edges = [edge(grid, *pair) for pair in stretch]
                    yield line(edges[0][0], edges[-1][1], inks.BORDER)
    yield rectangle(Box(0, 0, grid.width * CELL, grid.height * CELL), inks.FRAME)


def unlike(grid: Grid, labels: tuple[int, ...]) -> list[tuple[Cell, Cell]]:
    """The neighbours whose labels differ; none where there are no labels."""
    return [pair for pair in grid.pairs() if labels and labels[pair[0]] != labels[pair[1]]]


def grid_lines(puzzle: ClueGrid) -> Drawing:
    """The thin lines, the borders of the puzzle's regions, and the frame."""
    return Drawing.of(
        ruling(puzzle.grid), borders(puzzle.grid, unlike(puzzle.grid, puzzle.regions))
    )


def coordinates(puzzle: ClueGrid) -> Iterator[Text]:
    """Small row and column names, beyond any outside clues."""
    for side, letter in (("top", "C"), ("left", "R")):
        gap = (2.8 if side == "top" else 4.2) + 7.5 * bool(puzzle.layer(side))
        for place in range(puzzle.grid.side_length(side)):
            at = _beyond(puzzle.grid, side, place, gap)
            yield label(f"{letter}{place + 1}", at, 3, inks.COORDINATE)


def _beyond(grid: Grid, side: str, place: int, gap: float) -> Point:
    along, down = (place + 0.5) * CELL, (grid.height - place - 0.5) * CELL
    return {
        "top": (along, grid.height * CELL + gap),
        "bottom": (along, -gap),
        "left": (-gap, down),
        "right": (grid.width * CELL + gap, down),
    }[side]
