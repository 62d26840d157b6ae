"""How hard a dissection is, counted in dead ends. The measure is not calibrated on people."""

import math
from collections.abc import Sequence
from operator import attrgetter

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.dissection.fitting.fits import Fit, Stock
from cutgen.dissection.fitting.geometric import MOST_REMEMBERED, Table
from cutgen.dissection.fitting.space import Space
from cutgen.dissection.plane.figure import Figure, Outline, as_figure
from cutgen.dissection.plane.symmetry import standing
from cutgen.dissection.stock import sort_into_kinds


def dead_ends(
    pieces: Sequence[Figure | Outline],
    target: Figure | Outline,
    *,
    one_sided: bool = False,
    most: int | None = None,
    deadline: Deadline = NO_DEADLINE,
) -> int:
    """The dead ends of a full search that always fills the lowest free corner, up to `most`.

    A dead end is two or more pieces laid so that the rest looks possible, but is not. It looks
    possible if no free corner is sharper than every piece that is left, and no patch is smaller.
    The target stands on a side, as narrow as that makes it, and equal pieces are not told apart.
    """
    figures, target = [as_figure(each).smoothed for each in pieces], as_figure(target).smoothed
    kinds = sort_into_kinds(figures, one_sided, target.precision)
    table = Table(kinds, target.moved(standing(target, may_flip=not one_sided)))
    count = _Count(table, most or math.inf, deadline)
    count.is_solvable(table.start, table.stock, 0)
    return min(count.total, most or count.total)


class _Count:
    def __init__(self, table: Table, most: float, deadline: Deadline) -> None:
        self.table, self.most, self.deadline = table, most, deadline
        self.total = 0
        self._known: dict[tuple[int, Stock], tuple[bool, int]] = {}

    def is_solvable(self, space: Space, stock: Stock, laid: int) -> bool:
        """Adds the dead ends of this position, and of all that follow it, to the total."""
        if not any(stock):
            return not space.rings
        if self.total >= self.most or not self.table.looks_possible(space, stock):
            return False
        position, before = (space.key, stock), self.total
        if position in self._known:
            solvable, count = self._known[position]
            self.total += count
            return solvable
        self.deadline.check()
        solvable = False
        for fit in _next_fits(self.table, space, stock):
            solvable |= self.is_solvable(*self.table.after(space, stock, fit), laid + 1)
        self.total += laid >= 2 and not solvable
        if len(self._known) < MOST_REMEMBERED:
            self._known[position] = solvable, self.total - before
        return solvable


def _next_fits(table: Table, space: Space, stock: Stock) -> list[Fit]:
    """Of the lowest corners the leftmost is filled; of two at one point, that which opens left."""
    if not (corners := space.corners):
        return table.settler.settled(space, table.without_a_corner(space, stock)[0])
    for height in (attrgetter("at.imag"), attrgetter("at.real")):
        least = min(map(height, corners))
        corners = [each for each in corners if height(each) < least + space.precision]
    lowest = min(corners, key=lambda each: each.arm.leaves.real)
    return table.settler.settled(space, table.fitter.fits(space, lowest, stock))
