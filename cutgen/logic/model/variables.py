"""The yes-or-no questions that an answer consists of, each one bit of a mask."""

from abc import ABC, abstractmethod

from cutgen.logic.model.bits import Mask, bits_of
from cutgen.logic.model.grid import Grid


class Variables(ABC):
    clears_follow = False
    """Whether what a step clears only follows from what it sets, as when a digit is placed."""

    def __init__(self, grid: Grid, every: Mask) -> None:
        self.grid, self.bits, self.all = grid, bits_of(grid), every

    @abstractmethod
    def cells(self, bits: Mask) -> Mask:
        """The cells that some of the variables are about."""

    @abstractmethod
    def about(self, cells: Mask) -> Mask:
        """The variables that are about some cells."""


class CellVariables(Variables):
    """Whether each cell is shaded."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid, bits_of(grid).all)

    def cells(self, bits: Mask) -> Mask:
        return bits

    def about(self, cells: Mask) -> Mask:
        return cells & self.all


class EdgeVariables(Variables):
    """Whether each two neighbours are joined, numbered as `Bits.edge` does."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid, bits_of(grid).all_edges)

    def cells(self, bits: Mask) -> Mask:
        return self.bits.beside(bits)

    def about(self, cells: Mask) -> Mask:
        return self.bits.edges_between(cells & self.bits.all, self.bits.all)
