"""What the tests of every genre need of each family, in a module that bears the family's name.

- `GENRES` names its genres.
- `plant(genre, random)` gives a puzzle of 15x15 or more with one of its solutions. It works on
  plain lists, and shares nothing with the encodings.
- `tiny(genre, random)` gives a puzzle that is small enough for brute force, not square where the
  genre allows, and with only the clues that it cannot do without.
- `candidates(puzzle)` gives all that might be a solution of a tiny puzzle.
"""

from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path

from cutgen.logic.model.bits import cells_of, mask_of
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle

LARGE = Grid(18, 15)


def helpers_for(genre):
    names = [path.stem for path in Path(__file__).parent.glob("[!_]*.py")]
    for module in [import_module(f"{__name__}.{name}") for name in names]:
        if genre.name in module.GENRES:
            return module
    raise LookupError(f"no module in tests/logic/families plants a {genre.title}")


def blob(grid, start, size, free, random):
    cells = {start}
    while len(cells) < size and (more := sorted(grid.around(cells) & free)):
        cells.add(random.choice(more))
    return cells


def fills_a_block(grid, cells):
    return any(cells.issuperset(block) for block in grid.blocks())


def grown_wall(grid, free, random, allowed=lambda wall: True):
    """Connected, without a 2x2 block, and as large as it gets among the free cells."""
    wall = {random.choice(sorted(free))}
    free = free - wall
    while more := sorted(grid.around(wall) & free):
        free.remove(cell := random.choice(more))
        if not fills_a_block(grid, wall | {cell}) and allowed(wall | {cell}):
            wall.add(cell)
    return wall


def shading(grid, cells):
    return tuple(int(cell in cells) for cell in grid.cells)


def labelled(grid, parts):
    label = {cell: number for number, part in enumerate(parts) for cell in part}
    return grid.numbered_patches(label[cell] for cell in grid.cells)


def with_true_clues(puzzle, solution, share, random):
    clues = sorted(puzzle.genre.true_clues(puzzle, solution))
    return puzzle.with_marks(clue for clue in clues if random.random() < share), solution


def small_grid(random, fit_for_partitions=False):
    sizes = [(2, 4), (4, 2), (1, 6)] if fit_for_partitions else [(3, 4), (4, 3), (2, 5), (6, 2)]
    return Grid(*random.choice(sizes))


def with_rooms(genre, grid, count, random):
    centres = random.sample(grid.cells, count)
    nearest = (min(centres, key=lambda at: grid.distance(at, cell)) for cell in grid.cells)
    return Puzzle(genre, grid, regions=grid.numbered_patches(nearest))


def with_owners(genre, grid, random):
    cells = random.sample(grid.cells, random.choice([2, 2, 3, 4]))
    return Puzzle(genre, grid, frozenset(Mark("clues", cell, "?") for cell in cells))


def shadings(puzzle):
    grid = puzzle.grid
    return product(*((0,) if cell in grid.holes else (0, 1) for cell in grid.cells))


@cache
def partitions(grid):
    edges = list(grid.pairs())
    found = set()
    for choice in product((False, True), repeat=len(edges)):
        joined = {edge for edge, chosen in zip(edges, choice, strict=True) if chosen}
        groups = grid.groups(
            grid.cells, lambda a, b, joined=joined: (min(a, b), max(a, b)) in joined
        )
        label = {cell: number for number, group in enumerate(groups) for cell in group}
        found.add(tuple(label.get(cell, -1) for cell in grid.cells))
    return sorted(found)


def some_of(bits, share, random):
    return mask_of(bit for bit in cells_of(bits) if random.random() < share)
