"""Cells whose state the page shows: givens, and clue cells."""

from collections.abc import Iterable
from dataclasses import dataclass

from cutgen.logic.model.bits import mask_of
from cutgen.logic.model.deduction import Board, Scan
from cutgen.logic.model.grid import Cell
from cutgen.logic.model.marks import Solution
from cutgen.logic.model.rule import Rule
from cutgen.logic.model.sat import Formula, literals_of


@dataclass(frozen=True)
class Fixed(Rule):
    cells: tuple[Cell, ...]
    shaded: bool
    name = "given"

    @property
    def start(self) -> Board:
        cells = mask_of(self.cells)
        return Board(cells, 0) if self.shaded else Board(0, cells)

    def holds(self, solution: Solution) -> bool:
        return all(solution[cell] == self.shaded for cell in self.cells)

    def encode(self, formula: Formula) -> None:
        formula.add_all([literal] for literal in literals_of(self.cells, self.shaded))

    def scans(self) -> Iterable[Scan]:
        """None: a solve starts with these cells filled in."""
        return ()
