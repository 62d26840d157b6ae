"""A wall: connected shaded cells with no 2x2 block."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cutgen.logic.bits import Mask, at_least, singles
from cutgen.logic.grid import Grid
from cutgen.logic.puzzle import Solution
from cutgen.logic.rules.connected import Connected
from cutgen.logic.rules.rule import Deduction, Effort, Rule, Technique, broken
from cutgen.logic.sat import Formula

WALL_TEXT = "The shaded cells are all connected through their edges, and never fill a 2x2 block."


def wall(grid: Grid, fewest: int = 0) -> list[Rule]:
    return [NoBlock(grid), Connected(grid, shaded=True, fewest=fewest)]


@dataclass(frozen=True)
class NoBlock(Rule):
    name = "no-block"

    def holds(self, solution: Solution) -> bool:
        return not any(
            solution[a] and solution[b] and solution[c] and solution[d]
            for a, b, c, d in self.grid.blocks()
        )

    def encode(self, formula: Formula) -> None:
        formula.add_all((-a - 1, -b - 1, -c - 1, -d - 1) for a, b, c, d in self.grid.blocks())

    def techniques(self) -> Iterable[Technique]:
        return [Technique(self._last_corners, Effort.GLANCE)]

    def _last_corners(self, yes: Mask, no: Mask) -> Iterator[Deduction]:
        width = self.grid.width
        square = 3 | 3 << width
        _, _, three = at_least(yes, yes >> 1, yes >> width, yes >> width + 1)
        harmless = no | no >> 1 | no >> width | no >> width + 1
        for corner in singles(three & self.bits.not_last & ~harmless):
            block = square * corner
            if last := block & ~yes:
                yield Deduction(0, last, "shading it would fill a 2x2 block", block)
            else:
                yield broken("the 2x2 block at {cell} is all shaded", block)
