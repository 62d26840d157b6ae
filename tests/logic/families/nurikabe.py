from cutgen.logic.model.grid import SIDES
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import (
    LARGE,
    blob,
    grown_wall,
    shading,
    shadings,
    small_grid,
    with_owners,
)

GENRES = ("nurikabe", "outside-nurikabe")
candidates = shadings


def tiny(genre, random):
    grid = small_grid(random)
    if genre.clues:
        return with_owners(genre, grid, random)
    clues = (
        Mark(side, random.randrange(grid.side_length(side)), "?")
        for side in random.sample(SIDES, 2)
    )
    return Puzzle(genre, grid, frozenset(clues))


def plant(genre, random):
    grid, cells = LARGE, set(LARGE.cells)
    if genre.outside:
        return _seen_from_outside(genre, grid, random)
    starts = {13: grid.cell(3, 3), 17: grid.cell(4, 13), 30: grid.cell(11, 8)}
    large = set().union(*(blob(grid, at, size, cells, random) for size, at in starts.items()))
    wall = grown_wall(grid, cells - large, random)
    islands = grid.groups(cells - wall)
    clues = (Mark("clues", random.choice(island), str(len(island))) for island in islands)
    return Puzzle(genre, grid, frozenset(clues)), shading(grid, wall)


def _seen_from_outside(genre, grid, random):
    cells = set(grid.cells)
    lines = {
        (side, at): grid.line(side, at) for side in SIDES for at in range(grid.side_length(side))
    }

    def views(wall):
        first = {
            at: next((cell for cell in line if cell not in wall), None)
            for at, line in lines.items()
        }
        return [
            (len(island), [at for at, cell in first.items() if cell in island])
            for island in map(set, grid.groups(cells - wall))
        ]

    wall = grown_wall(grid, cells, random, lambda wall: all(seen for _, seen in views(wall)))
    clues = (Mark(*random.choice(seen), str(size)) for size, seen in views(wall))
    return Puzzle(genre, grid, frozenset(clues)), shading(grid, wall)
