"""How stars that may not touch fit into some cells."""

from functools import lru_cache

from cutgen.logic.model.bits import Mask, bits_of
from cutgen.logic.model.deduction import Board
from cutgen.logic.model.grid import Grid

_REMEMBERED = 50_000


class Spacing:
    """The same few cells are asked about again and again, so the answers are remembered."""

    def __init__(self, side: int) -> None:
        grid = Grid(side, side)
        self.halos = [bits_of(grid).halo(1 << cell) for cell in grid.cells]
        """For each cell, itself and all that touch it."""
        self.fit = lru_cache(_REMEMBERED)(self._fit)
        self.capacity = lru_cache(_REMEMBERED)(self._capacity)

    def _fit(self, cells: Mask, stars: int) -> Board | None:
        """What all the ways agree on, in the cells and around them; None if there is no way."""
        if not stars:
            return Board(0, cells)
        if cells.bit_count() < stars:
            return None
        last = 1 << cells.bit_length() - 1
        halo = self.halos[cells.bit_length() - 1]
        taken, passed = self.fit(cells & ~halo, stars - 1), self.fit(cells ^ last, stars)
        taken = taken and Board(taken.yes | last, taken.no | halo ^ last)
        passed = passed and Board(passed.yes, passed.no | last)
        if taken and passed:
            return Board(taken.yes & passed.yes, taken.no & passed.no)
        return taken or passed

    def _capacity(self, cells: Mask, wanted: int) -> int:
        """How many of the wanted stars can go in."""
        if not (cells and wanted):
            return 0
        last = cells.bit_length() - 1
        taken = 1 + self.capacity(cells & ~self.halos[last], wanted - 1)
        return taken if taken == wanted else max(taken, self.capacity(cells ^ 1 << last, wanted))


@lru_cache(maxsize=2)
def spacing_for(side: int) -> Spacing:
    return Spacing(side)
