"""What the tests of every genre need of each family, in a module that bears the family's name.

`GENRES` names its genres, and `plant(genre, random)` gives a puzzle of 15x15 or more with one of
its solutions. A planter works on plain lists, and shares nothing with the encodings.
"""

from importlib import import_module
from pathlib import Path

from cutgen.logic.grid import Grid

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
