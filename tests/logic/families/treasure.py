from cutgen.logic.model.grid import Grid
from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import (
    shading,
    shadings,
    with_true_clues,
)

GENRES = ("treasure",)
candidates = shadings


def tiny(genre, random):
    return Puzzle(genre, Grid(3, 3))


def plant(genre, random):
    grid = Grid(16, 16)
    chests = {grid.cell(*place) for place in enumerate(random.sample(range(16), 16))}
    return with_true_clues(Puzzle(genre, grid), shading(grid, chests), 0.2, random)
