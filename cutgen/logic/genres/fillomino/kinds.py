"""Regions that a solver fills with their own size."""

from collections.abc import Iterator

from cutgen.drawing.plane import ORIGIN, Point
from cutgen.drawing.shapes import Drawing, Shape
from cutgen.logic.kinds.regions import RegionPainter, Regions
from cutgen.logic.model.bits import Mask, mask_of
from cutgen.logic.model.clue_grid import ClueGrid
from cutgen.logic.model.grid import Cell, Grid
from cutgen.logic.model.marks import ANY, Solution
from cutgen.logic.model.play import Pen, Play, Spot
from cutgen.logic.picture import inks
from cutgen.logic.picture.marks import number
from cutgen.logic.picture.places import center


class _SizePainter(RegionPainter):
    def tints(self, grid: Grid, solution: Solution) -> list[int]:
        return [size - 1 for size in solution]

    def written_in(self, puzzle: ClueGrid, solution: Solution) -> Iterator[Shape]:
        for cell in puzzle.grid.present:
            if cell not in puzzle.clues:
                yield _written(solution[cell], center(puzzle.grid, cell))

    def sketched(self, puzzle: ClueGrid, solution: Solution, printed: list[str]) -> list[str]:
        return list(map(str, solution))


class SizedRegions(Regions):
    painter = _SizePainter()

    def label(self, index: int, region: Mask) -> int:
        return region.bit_count()

    def settled_by_clues(self, puzzle: ClueGrid) -> Mask:
        return mask_of(cell for cell, text in puzzle.clues.items() if text != ANY)

    def play(self, puzzle: ClueGrid) -> Play:
        play = super().play(puzzle)
        spots = tuple(_spot(puzzle, cell) for cell in puzzle.grid.present)
        pens = Pen("number", "label", "yes", spots), *play.pens
        return play._replace(pens=pens, numeral=Drawing.of(_written(1, ORIGIN)))


def _written(size: int, at: Point) -> Shape:
    return number(str(size), at, inks.WRITTEN, 4.4)


def _spot(puzzle: ClueGrid, cell: Cell) -> Spot:
    """Beside a `?`, the number goes into the corner."""
    (x, y), clue = center(puzzle.grid, cell), puzzle.clues.get(cell, "0")
    if clue == ANY:
        return Spot(cell, ((x, y), (x + 3, y - 2.4)))
    return Spot(cell, ((x, y), (x, y)), int(clue))
