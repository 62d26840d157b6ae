from functools import cache
from itertools import permutations

from cutgen.logic.model.grid import Grid
from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import with_true_clues

GENRES = ("sudoku",)
_LAYOUTS = "aabbaabbccddccdd", "aaabcabbccdbcddd", "aaaabbccbbccdddd", "abbbaabcadccdddc"


def tiny(genre, random):
    grid = Grid(4, 4)
    return Puzzle(genre, grid, regions=grid.numbered_patches(random.choice(_LAYOUTS)))


def candidates(puzzle):
    return _latin_squares()


@cache
def _latin_squares():
    squares = [()]
    for _ in range(4):
        grown = (each + row for each in squares for row in permutations(range(1, 5)))
        squares = [
            each for each in grown if len({(at % 4, n) for at, n in enumerate(each)}) == len(each)
        ]
    return squares


def plant(genre, random):
    """The shifted pattern, with its digits, bands and lines shuffled."""
    rows, columns = (
        [
            4 * band + line
            for band in random.sample(range(4), 4)
            for line in random.sample(range(4), 4)
        ]
        for _ in range(2)
    )
    digits = random.sample(range(1, 17), 16)
    solution = tuple(
        digits[(4 * row + row // 4 + column) % 16] for row in rows for column in columns
    )
    return with_true_clues(genre.blank(Grid(16, 16)), solution, 0.4, random)
