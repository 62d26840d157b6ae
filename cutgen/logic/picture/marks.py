"""Clues, and the small marks that several painters use."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from cutgen.drawing.plane import Box, Point
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Shape, Text, label, line, rectangle
from cutgen.drawing.typeface import SANS
from cutgen.logic.model.clue_grid import ClueGrid
from cutgen.logic.model.grid import Cell
from cutgen.logic.picture import inks
from cutgen.logic.picture.places import mark_center, square

CLUE_SIZE = 6.2


def clues(puzzle: ClueGrid, dark: Collection[Cell] = ()) -> Iterator[Shape]:
    """Every clue, outside the grid and in it. Some may stand on `dark` cells."""
    for mark in (*puzzle.outside_clues, *puzzle.layer("clues")):
        on_dark = not mark.outside and mark.place in dark
        yield from puzzle.kind_of(mark).draw(mark.text, mark_center(puzzle.grid, mark), on_dark)


def number(text: str, at: Point, role: Role, size: float = CLUE_SIZE, room: float = 7.2) -> Text:
    """Smaller where it would be wider than `room`."""
    return label(text, at, min(size, room / SANS.width(text, 1)), role)


def clue_ink(on_dark: bool) -> Role:
    return inks.CLUE_ON_DARK if on_dark else inks.CLUE


def patch(at: Point, role: Role) -> Shape:
    """A rounded square, a little smaller than a cell."""
    return rectangle(square(at, 8), role, 1.5)


def cross(at: Point, arm: float, role: Role) -> Iterator[Shape]:
    x, y = at
    yield line((x - arm, y - arm), (x + arm, y + arm), role)
    yield line((x - arm, y + arm), (x + arm, y - arm), role)


def ring(at: Point, across: float, up: float) -> Shape:
    """Around a mark on an edge, reaching so far each way."""
    x, y = at
    box = Box(x - across, y - up, x + across, y + up)
    return replace(rectangle(box, inks.SETTLED, 1.2), weight=0.8)
