"""How hard a dissection is, counted in dead ends. The measure is not calibrated on people."""

import math
from collections.abc import Sequence
from operator import attrgetter

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.dissection.figure import Figure, Outline, as_figure
from cutgen.dissection.fits import Stock
from cutgen.dissection.geometric import MOST_REMEMBERED, Table
from cutgen.dissection.space import Space, Vertex
from cutgen.dissection.stock import sort_into_kinds
from cutgen.dissection.symmetry import standing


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
    target = as_figure(target)
    kinds = sort_into_kinds(list(map(as_figure, pieces)), one_sided, target.precision)
    table = Table(kinds, target.moved(standing(target)))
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
        for fit in self.table.fitter.fits(space, self._lowest(space), stock):
            solvable |= self.is_solvable(*self.table.after(space, stock, fit), laid + 1)
        self.total += laid >= 2 and not solvable
        if len(self._known) < MOST_REMEMBERED:
            self._known[position] = solvable, self.total - before
        return solvable

    def _lowest(self, space: Space) -> Vertex:
        """Of those as low, the leftmost; of those at one point, the one that opens left."""
        if not (corners := space.corners):
            return self.table.smooth_start(space)
        for height in (attrgetter("at.imag"), attrgetter("at.real")):
            least = min(map(height, corners))
            corners = [each for each in corners if height(each) < least + space.precision]
        return min(corners, key=lambda corner: corner.arm.leaves.real)
