from cutgen.logic.model.puzzle import Puzzle
from cutgen.logic.solve.confirm import is_solution
from tests.logic.families import (
    LARGE,
    labelled,
    shading,
    shadings,
    small_grid,
    with_rooms,
    with_true_clues,
)

GENRES = ("heyawake",)
candidates = shadings


def tiny(genre, random):
    return with_rooms(genre, small_grid(random), 4, random)


def plant(genre, random):
    grid, shaded = LARGE, set()
    for cell in random.sample(grid.cells, grid.size):
        rest = set(grid.cells) - shaded - {cell}
        if shaded.isdisjoint(grid.neighbours[cell]) and len(grid.groups(rest)) == 1:
            shaded.add(cell)
    solution, rooms = shading(grid, shaded), [set(grid.cells)]
    for _ in range(120):
        room, axis = random.choice(rooms), random.randrange(2)
        line = grid.position(random.choice(sorted(room)))[axis]
        part = {cell for cell in room if grid.position(cell)[axis] < line}
        cut = [each for each in (*rooms, part, room - part) if each and each is not room]
        if is_solution(Puzzle(genre, grid, regions=labelled(grid, cut)), solution):
            rooms = cut
    puzzle = Puzzle(genre, grid, regions=labelled(grid, rooms))
    return with_true_clues(puzzle, solution, 0.8, random)
