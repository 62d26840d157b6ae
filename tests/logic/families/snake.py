from cutgen.logic.puzzle import Mark, Puzzle
from tests.logic.families import (
    LARGE,
    shading,
    with_true_clues,
)

GENRES = ("snake", "finnish-snake", "haido-snake", "skyscrapers-snake", "sum-skyscrapers-snake")


def plant(genre, random):
    body = max((_walk(LARGE, not genre.clues, random) for _ in range(150)), key=len)
    ends = {"snake": ("E", "E"), "finnish-snake": ("1", str(len(body)))}.get(genre.name, ())
    marks = (Mark("clues", body[-at], text) for at, text in enumerate(ends))
    puzzle = Puzzle(genre, LARGE, frozenset(marks))
    return with_true_clues(puzzle, shading(LARGE, set(body)), 0.6, random)


def _walk(grid, touches_corners, random):
    body, barred = [random.choice(grid.cells)], set()
    while steps := [at for at in grid.neighbours[body[-1]] if at not in barred and at not in body]:
        barred.update(grid.neighbours[body[-1]])
        if len(body) > 1 and not touches_corners:
            barred.update(
                grid.step(body[-2], down, across) for down in (-1, 1) for across in (-1, 1)
            )
        body.append(random.choice(steps))
    return body
