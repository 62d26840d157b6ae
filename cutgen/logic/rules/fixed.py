"""What the page shows of the answer: givens, clue cells and printed borders."""

from collections.abc import Iterable
from dataclasses import dataclass

from cutgen.logic.model.bits import mask_of
from cutgen.logic.model.deduction import Board, Scan
from cutgen.logic.model.grid import Cell, Pair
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


@dataclass(frozen=True)
class Parted(Rule):
    """Where the answer is regions."""

    borders: frozenset[Pair]
    name = "given"

    @property
    def start(self) -> Board:
        return Board(0, mask_of(self.bits.edge(*pair) for pair in self.borders))

    def holds(self, solution: Solution) -> bool:
        return all(solution[one] != solution[other] for one, other in self.borders)

    def encode(self, formula: Formula) -> None:
        formula.fix(0, self.start.no)

    def scans(self) -> Iterable[Scan]:
        return ()
