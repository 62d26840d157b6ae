from functools import reduce
from itertools import compress, product
from operator import xor

from cutgen.logic.model.bits import mask_of
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.rules.track import DOWN, LEFT, RIGHT, UP
from tests.logic.families import LARGE, with_true_clues

GENRES = ("slitherlink", "masyu")


def tiny(genre, random):
    sizes = [(3, 2), (2, 4), (4, 2)] if genre.name == "slitherlink" else [(4, 3), (3, 5), (5, 3)]
    return Puzzle(genre, Grid(*random.choice(sizes)))


def candidates(puzzle):
    """Every set of edges with an even number at each point: the outlines of sets of squares."""
    track = puzzle.variables
    squares = [
        mask_of(track.points.edge(*pair) for pair in ((a, b), (a, c), (b, d), (c, d)))
        for a, b, c, d in track.point_grid.blocks()
    ]
    choices = product((False, True), repeat=len(squares))
    return [puzzle.decode(reduce(xor, compress(squares, choice), 0)) for choice in choices]


def plant(genre, random):
    """The outline of a patch of squares that grows without a hole or a pinch."""
    fewer = genre.name == "masyu"
    squares = list(product(range(LARGE.height - fewer), range(LARGE.width - fewer)))
    patch = {random.choice(squares)}
    for row, column in random.choices(squares, k=60 * len(squares)):
        steps = (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)
        ring = [(row + down, column + across) in patch for down, across in steps]
        changes = sum(ring[at] != ring[at - 1] for at in range(8))
        if changes == 2 and any(ring[1::2]) and (sum(ring) < 3 or random.random() < 0.01):
            patch.add((row, column))

    def edges(row, column):
        here, above = (row, column), (row - 1, column)
        left, corner = (row, column - 1), (row - 1, column - 1)
        if fewer:
            pairs = (corner, above), (left, here), (corner, left), (above, here)
        else:
            pairs = [(here, each) for each in (above, (row + 1, column), left, (row, column + 1))]
        ways = zip((UP, DOWN, LEFT, RIGHT), pairs, strict=True)
        return sum(way for way, (one, other) in ways if (one in patch) != (other in patch))

    solution = tuple(edges(*LARGE.position(cell)) for cell in LARGE.cells)
    return with_true_clues(Puzzle(genre, LARGE), solution, 0.6, random)
