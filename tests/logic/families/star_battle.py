from itertools import product

from cutgen.logic.genres.star_battle.rules import STARS
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import labelled, shading, with_rooms

GENRES = ("star-battle",)


def tiny(genre, random):
    return with_rooms(genre, Grid(5, 5), random.choice([4, *[5] * 9]), random)


def candidates(puzzle):
    """One star in each row."""
    grid = puzzle.grid
    return (shading(grid, stars) for stars in product(*map(grid.without_holes, grid.rows)))


def plant(genre, random):
    """Two slanting lines of stars, and regions cut from a path that winds down the grid."""
    grid, step, shift = Grid(17, 17), random.choice([2, 3, 4]), random.randrange(17)
    stars = {grid.cell(row, (step * row + shift + gap) % 17) for row in range(17) for gap in (0, 8)}
    bands = [grid.rows[top : top + 2] for top in range(0, 17, 2)]
    parts = [set()]
    for number, band in enumerate(bands):
        for cells in list(zip(*band, strict=True))[:: (-1) ** number]:
            if len(parts[-1] & stars) == 2 and stars.intersection(cells):
                parts.append(set())
            parts[-1].update(cells)
    puzzle = Puzzle(genre, grid, regions=labelled(grid, parts)).with_option(STARS, 2)
    return puzzle, shading(grid, stars)
