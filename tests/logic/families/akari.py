from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import LARGE, shading, shadings, small_grid, with_true_clues

GENRES = ("akari",)
candidates = shadings


def with_walls(genre, grid, count, random):
    walls = random.sample(grid.cells, count)
    return Puzzle(genre, grid, frozenset(Mark("clues", cell, "X") for cell in walls))


def tiny(genre, random):
    return with_walls(genre, small_grid(random), random.randint(1, 3), random)


def plant(genre, random):
    puzzle, lamps = with_walls(genre, LARGE, LARGE.size // 5, random), set()

    def sees(one, other):
        first, last = sorted((one, other))
        lines = (line for line in LARGE.rows + LARGE.columns if one in line and other in line)
        return any(puzzle.clues.keys().isdisjoint(range(first, last, line.step)) for line in lines)

    for cell in random.sample(LARGE.cells, LARGE.size):
        if cell not in puzzle.clues and not any(sees(cell, lamp) for lamp in lamps):
            lamps.add(cell)
    return with_true_clues(puzzle, shading(LARGE, lamps), 0.7, random)
