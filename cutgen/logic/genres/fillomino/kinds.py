"""Regions that a solver fills with their own size."""

from collections.abc import Iterator

from cutgen.drawing.shapes import Shape
from cutgen.logic.kinds.regions import RegionPainter, Regions
from cutgen.logic.model.bits import Mask, mask_of
from cutgen.logic.model.clue_grid import ClueGrid
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import ANY, Solution
from cutgen.logic.picture import inks
from cutgen.logic.picture.marks import number
from cutgen.logic.picture.places import center


class _SizePainter(RegionPainter):
    def tints(self, grid: Grid, solution: Solution) -> list[int]:
        return [size - 1 for size in solution]

    def written_in(self, puzzle: ClueGrid, solution: Solution) -> Iterator[Shape]:
        for cell in puzzle.grid.present:
            if cell not in puzzle.clues:
                yield number(str(solution[cell]), center(puzzle.grid, cell), inks.WRITTEN, 4.4)

    def sketched(self, puzzle: ClueGrid, solution: Solution, printed: list[str]) -> list[str]:
        return list(map(str, solution))


class SizedRegions(Regions):
    painter = _SizePainter()

    def label(self, index: int, region: Mask) -> int:
        return region.bit_count()

    def settled_by_clues(self, puzzle: ClueGrid) -> Mask:
        return mask_of(cell for cell, text in puzzle.clues.items() if text != ANY)
