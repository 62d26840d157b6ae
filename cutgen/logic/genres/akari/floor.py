"""The cells between the walls, and which of them see each other."""

from functools import cached_property, lru_cache
from itertools import groupby

from cutgen.logic.model.bits import Mask, bits_of, cells_of, mask_of
from cutgen.logic.model.grid import Cell, Grid


class Floor:
    def __init__(self, grid: Grid, walls: Mask) -> None:
        self.grid, self.bits = grid, bits_of(grid)
        self.cells = self.bits.all & ~walls
        white = set(cells_of(self.cells))
        self.across, self.down = (
            [list(run) for line in lines for lit, run in groupby(line, white.__contains__) if lit]
            for lines in (grid.rows, grid.columns)
        )
        self.runs: list[list[Cell]] = self.across + self.down
        """From wall to wall. Each cell lies in two."""

    @cached_property
    def sight(self) -> list[Mask]:
        """For each cell, the others that a lamp there lights."""
        sight = [0] * self.grid.size
        for run in self.runs:
            whole = mask_of(run)
            for cell in run:
                sight[cell] |= whole ^ 1 << cell
        return sight

    def seen_from(self, lamps: Mask) -> Mask:
        seen, sight = 0, self.sight
        for lamp in cells_of(lamps):
            seen |= sight[lamp]
        return seen

    def dark(self, lamps: Mask) -> Mask:
        return self.cells & ~(lamps | self.seen_from(lamps))


@lru_cache(maxsize=8)
def floor_of(grid: Grid, walls: Mask) -> Floor:
    return Floor(grid, walls)
