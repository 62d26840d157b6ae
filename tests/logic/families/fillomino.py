from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import (
    LARGE,
    blob,
    partitions,
    small_grid,
    with_true_clues,
)

GENRES = ("fillomino", "fillomino-123")


def tiny(genre, random):
    return Puzzle(genre, small_grid(random, fit_for_partitions=True))


def candidates(puzzle):
    return {
        tuple(labels.count(label) if label >= 0 else 0 for label in labels)
        for labels in partitions(puzzle.grid)
    }


def plant(genre, random):
    solution = _any_sizes(LARGE, random) if genre.name == "fillomino" else _to_three(LARGE, random)
    return with_true_clues(Puzzle(genre, LARGE), solution, random.choice([0.3, 0.7]), random)


def _cut_up(grid, cells, sizes, random):
    free, size_at = set(cells), {}
    while free:
        part = blob(grid, min(free), random.choice(sizes), free, random)
        free -= part
        size_at |= dict.fromkeys(part, len(part))
    return size_at


def _is_valid(grid, sizes):
    return all(len(patch) == sizes[patch[0]] for patch in grid.patches(sizes))


def _any_sizes(grid, random):
    size_at = _cut_up(grid, grid.cells, [*range(1, 10), 13, 14, 16, 21], random)
    sizes = [size_at[cell] for cell in grid.cells]
    while not _is_valid(grid, sizes):
        for patch in grid.patches(sizes):
            for cell in patch:
                sizes[cell] = len(patch)
    return tuple(sizes)


def _to_three(grid, random):
    """Rows of 1 2 2 3 3 3, each shifted against the last, and then cut anew here and there."""
    sizes = [(1, 2, 2, 3, 3, 3)[(3 * row + at) % 6] for row, at in map(grid.position, grid.cells)]
    for _ in range(500):
        near = blob(grid, random.choice(grid.cells), 3, set(grid.cells), random)
        cells = [cell for patch in grid.patches(sizes) if near & set(patch) for cell in patch]
        size_at = _cut_up(grid, cells, [1, 2, 3, 3], random)
        changed = [size_at.get(cell, size) for cell, size in enumerate(sizes)]
        sizes = changed if _is_valid(grid, changed) else sizes
    return tuple(sizes)
