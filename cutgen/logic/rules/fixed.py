"""Cells whose state the page shows: givens, and clue cells."""

from collections.abc import Iterable
from dataclasses import dataclass

from cutgen.logic.grid import Cell
from cutgen.logic.puzzle import Solution
from cutgen.logic.rules.rule import Rule, Technique
from cutgen.logic.sat import Formula, cell_literals


@dataclass(frozen=True)
class Fixed(Rule):
    cells: tuple[Cell, ...]
    shaded: bool
    name = "given"

    def holds(self, solution: Solution) -> bool:
        return all(solution[cell] == self.shaded for cell in self.cells)

    def encode(self, formula: Formula) -> None:
        formula.add_all([literal] for literal in cell_literals(self.cells, self.shaded))

    def techniques(self) -> Iterable[Technique]:
        """None: a solve starts with these cells filled in."""
        return ()
