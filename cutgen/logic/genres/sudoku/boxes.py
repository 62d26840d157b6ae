"""The boxes of a Sudoku, usual or irregular."""

from functools import lru_cache
from math import isqrt
from random import Random

from cutgen.base.errors import InputError
from cutgen.base.wording import counted
from cutgen.logic.model.bits import bits_of, cells_of, mask_of
from cutgen.logic.model.clue_grid import ClueGrid
from cutgen.logic.model.deduction import Phrase
from cutgen.logic.model.grid import Grid
from cutgen.logic.rules.digits import Group, rows_and_columns

_LONGEST_SIDE = 25
_TRADES_A_CELL = 12


def box_height(side: int) -> int:
    """A box is as near to a square as can be, and never taller than wide. 1 if there are none."""
    return max(height for height in range(1, isqrt(side) + 1) if side % height == 0)


@lru_cache(maxsize=8)
def boxes(grid: Grid) -> tuple[int, ...]:
    _check_size(grid)
    side, height = grid.width, box_height(grid.width)
    if height == 1:
        raise InputError(f"a {side}x{side} Sudoku does not divide into boxes, so it needs regions")
    places = map(grid.position, grid.cells)
    return tuple(row - row % height + column * height // side for row, column in places)


def irregular_boxes(grid: Grid, random: Random) -> tuple[int, ...]:
    """From the rows, by trading cells. They may allow no solution."""
    bits, rows = bits_of(grid), [mask_of(row) for row in grid.rows]
    shapes, trades = list(rows), 0
    while trades < _TRADES_A_CELL * grid.size or set(shapes) & set(rows):
        one, other = random.sample(range(len(shapes)), 2)
        if taken := bits.around(shapes[one]) & shapes[other]:
            given = bits.around(shapes[other]) & shapes[one]
            traded = mask_of(random.choice(cells_of(each)) for each in (taken, given))
            if all(len(bits.groups(shapes[each] ^ traded)) == 1 for each in (one, other)):
                shapes[one] ^= traded
                shapes[other] ^= traded
            trades += 1
    label = {cell: shape for shape in shapes for cell in cells_of(shape)}
    return grid.numbered_patches(label[cell] for cell in grid.cells)


def groups_of(puzzle: ClueGrid) -> tuple[Group, ...]:
    """The boxes first, where a solver looks first; then the rows, then the columns."""
    names = (Phrase("the box at {0}", (puzzle.grid.name(room[0]),)) for room in puzzle.rooms)
    return (*map(Group, names, map(mask_of, puzzle.rooms)), *rows_and_columns(puzzle.grid))


def validate(puzzle: ClueGrid) -> None:
    grid = puzzle.grid
    _check_size(grid)
    for room in puzzle.rooms:
        if len(room) != grid.width:
            cells = counted(len(room), "cell")
            raise InputError(f"the region at {grid.name(room[0])} has {cells}, not {grid.width}")


def _check_size(grid: Grid) -> None:
    if grid.width != grid.height:
        raise InputError(f"a Sudoku grid must be square, not {grid.width}x{grid.height}")
    if grid.width > _LONGEST_SIDE:
        raise InputError(f"a Sudoku has at most {_LONGEST_SIDE} cells a side, not {grid.width}")
