"""Clues and givens."""

from collections.abc import Collection, Iterator

from cutgen.drawing.plane import Point, polar
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Circle, Shape, Text, label
from cutgen.drawing.typeface import SANS
from cutgen.logic.genre import Answer, ClueKind
from cutgen.logic.grid import Cell
from cutgen.logic.picture import inks
from cutgen.logic.picture.layout import center, filled, mark_center
from cutgen.logic.picture.treasure import arrows, chest
from cutgen.logic.puzzle import SHADED, UNSHADED, Puzzle

_CLUE_SIZE = 6.2


def given_cells(puzzle: Puzzle, text: str) -> list[Cell]:
    return [mark.place for mark in puzzle.layer("givens") if mark.text == text]


def dark_givens(puzzle: Puzzle) -> Iterator[Shape]:
    cells = given_cells(puzzle, SHADED)
    if puzzle.genre.answer is Answer.CHESTS:
        for cell in cells:
            yield from chest(center(puzzle.grid, cell), inks.CHESTS[-1])
    else:
        yield from filled(puzzle.grid, cells, inks.DARK_GIVEN)


def clues(puzzle: Puzzle, shaded: Collection[Cell] = ()) -> Iterator[Shape]:
    """Every clue and dot. Those on `shaded` cells and on dark givens are written in white."""
    grid, dark = puzzle.grid, {*shaded, *given_cells(puzzle, SHADED)}
    for cell in given_cells(puzzle, UNSHADED):
        x, y = center(grid, cell)
        aside = 3.4 * (cell in puzzle.clues)
        yield Circle((x + aside, y - aside), 0.7 if aside else 1.15, inks.DOT)
    for mark in puzzle.outside_clues:
        yield number(mark.text, mark_center(grid, mark), inks.CLUE)
    for cell, text in puzzle.clues.items():
        role = inks.CLUE_ON_DARK if cell in dark else inks.CLUE
        yield from _clue(puzzle.genre.clues, text, center(grid, cell), role)


def number(text: str, at: Point, role: Role, size: float = _CLUE_SIZE, room: float = 7.2) -> Text:
    """Smaller where it would be wider than `room`."""
    return label(text, at, min(size, room / SANS.width(text, 1)), role)


def _clue(kind: ClueKind | None, text: str, at: Point, role: Role) -> Iterator[Shape]:
    if kind is ClueKind.ARROWS:
        yield from arrows(at, dict.fromkeys(text, inks.ARROW))
    elif kind is ClueKind.RUNS:
        yield from _cluster(text.split(","), at, role)
    elif kind in (ClueKind.END, ClueKind.NUMBERED_END):
        yield Circle(at, 3.9, inks.END)
        yield number(text, at, inks.CLUE, size=5, room=5.6)
    else:
        yield number(text, at, role)


def _cluster(runs: list[str], at: Point, role: Role) -> Iterator[Text]:
    """Two on a diagonal, three in a triangle and four in a diamond, as Tapa has them."""
    size, radius, first, drop = {
        1: (_CLUE_SIZE, 0.0, 0, 0.0),
        2: (4.8, 2.5, 137, 0.0),
        3: (4.1, 2.65, 150, -0.6),
        4: (3.7, 2.75, 90, 0.0),
    }.get(len(runs), (2.4, 3.3, 90, 0.0))
    for index, run in enumerate(runs):
        x, y = polar(radius, first - 360 * index / len(runs), at)
        yield label(run, (x, y - drop), size, role)
