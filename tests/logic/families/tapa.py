from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import (
    LARGE,
    grown_wall,
    shading,
    shadings,
    small_grid,
    with_true_clues,
)

GENRES = ("tapa", "pata")
candidates = shadings


def tiny(genre, random):
    return Puzzle(genre, small_grid(random))


def plant(genre, random):
    wall = grown_wall(LARGE, set(random.sample(LARGE.cells, LARGE.size * 6 // 7)), random)
    if len(wall) < LARGE.size // 2:
        return plant(genre, random)
    return with_true_clues(Puzzle(genre, LARGE), shading(LARGE, wall), 0.6, random)
