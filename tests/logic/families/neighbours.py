from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import (
    LARGE,
    blob,
    labelled,
    partitions,
    small_grid,
    with_owners,
    with_true_clues,
)

GENRES = ("neighbours",)


def tiny(genre, random):
    return with_owners(genre, small_grid(random, fit_for_partitions=True), random)


def candidates(puzzle):
    return [tuple(max(0, label) for label in labels) for labels in partitions(puzzle.grid)]


def plant(genre, random):
    grid, size = LARGE, 15
    parts = [set(column) for column in grid.columns]
    for _ in range(1500):
        one, other = random.sample(range(len(parts)), 2)
        both = parts[one] | parts[other]
        new = blob(grid, random.choice(sorted(both)), size, both, random)
        if len(new) == size and len(grid.groups(both - new)) == 1:
            parts[one], parts[other] = new, both - new
    clues = (Mark("clues", random.choice(sorted(part)), "?") for part in parts)
    return with_true_clues(
        Puzzle(genre, grid, frozenset(clues)), labelled(grid, parts), 0.8, random
    )
