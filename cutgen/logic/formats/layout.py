"""Holes and borders, as a file spells them."""

import re
from collections.abc import Iterable, Iterator

from cutgen.base.errors import InputError
from cutgen.logic.model.grid import Cell, Grid, Pair

HOLE = "#"
"""In `holes`."""
ON_A_HOLE = "@"
"""In every other grid."""

_BORDER = re.compile(r"R(\d{1,9})C(\d{1,9})-R(\d{1,9})C(\d{1,9})", re.IGNORECASE)


def spell_hole(typed: str) -> str:
    if typed not in (HOLE, ON_A_HOLE):
        raise InputError("is not a hole; write # for a hole and . for a cell of the puzzle")
    return HOLE


def read_borders(text: str, grid: Grid) -> Iterator[Pair]:
    for typed in re.sub("[,;]", " ", "-".join(map(str.strip, re.split("[-–—]", text)))).split():
        if not (found := _BORDER.fullmatch(typed)):
            raise InputError(f"{typed[:20]!r} is not a border; name its two cells, as R3C3-R4C3")
        places = [int(number) - 1 for number in found.groups()]
        one, other = sorted((_cell(grid, *places[:2]), _cell(grid, *places[2:])))
        if other not in grid.neighbours[one]:
            raise InputError(f"the cells of the border {typed} do not share an edge")
        yield one, other


def write_borders(borders: Iterable[Pair], grid: Grid) -> str:
    return " ".join("-".join(map(grid.name, pair)) for pair in sorted(borders))


def _cell(grid: Grid, row: int, column: int) -> Cell:
    if (cell := grid.step(0, row, column)) is None:
        where = "outside the grid" if grid.whole.step(0, row, column) is None else "a hole"
        raise InputError(f"borders names R{row + 1}C{column + 1}, which is {where}")
    return cell
