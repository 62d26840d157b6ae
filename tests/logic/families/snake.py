from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle
from tests.logic.families import (
    LARGE,
    shading,
    shadings,
    small_grid,
    with_true_clues,
)

GENRES = ("snake", "finnish-snake", "haido-snake", "skyscrapers-snake", "sum-skyscrapers-snake")
candidates = shadings


def tiny(genre, random):
    grid, texts = small_grid(random), ""
    cells = random.sample(grid.cells, 2)
    if genre.name == "snake":
        texts = random.choice(["EE", "EE", "E", "EM", "M", ""])
    elif genre.clues:
        texts = "1", str(grid.distance(*cells) + random.choice([1, 1, 3, 3, 2]))
    marks = (Mark("clues", cell, text) for cell, text in zip(cells, texts, strict=False))
    return Puzzle(genre, grid, frozenset(marks))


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
