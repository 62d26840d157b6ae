"""Regions that are told apart by the one clue that each holds."""

from collections.abc import Sequence

from cutgen.logic.kinds.regions import Regions
from cutgen.logic.model.bits import Mask, mask_of
from cutgen.logic.model.clue_grid import ClueGrid
from cutgen.logic.model.marks import Solution


class OwnedRegions(Regions):
    def compared(self, puzzle: ClueGrid, solution: Solution) -> Sequence[int]:
        clue_of = {solution[cell]: cell for cell in puzzle.clues}
        return [clue_of[region] for region in solution]

    def settled_by_clues(self, puzzle: ClueGrid) -> Mask:
        return mask_of(puzzle.clues)
