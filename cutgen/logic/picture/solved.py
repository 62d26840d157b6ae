"""A puzzle as it is printed, and with its solution."""

from collections.abc import Collection, Iterator
from itertools import count

from cutgen.drawing.shapes import Circle, Drawing, Shape, line
from cutgen.logic.genre import Answer
from cutgen.logic.grid import Cell, Grid
from cutgen.logic.picture import inks, marks, treasure
from cutgen.logic.picture.layout import borders, center, filled, ruling, unlike
from cutgen.logic.puzzle import Puzzle, Solution


def draw_puzzle(puzzle: Puzzle, solution: Solution | None = None) -> Drawing:
    """Blank or solved, it covers the same box."""
    if solution and puzzle.genre.answer.divides:
        return _divided(puzzle, solution)
    grid = puzzle.grid
    shaded = [cell for cell, value in enumerate(solution or ()) if value]
    lines = Drawing.of(ruling(puzzle), borders(grid, unlike(grid, puzzle.regions)))
    if solution and puzzle.genre.answer is Answer.CHESTS:
        arrowless = puzzle.without(puzzle.layer("clues"))
        return Drawing.of(lines, marks.clues(arrowless), treasure.matched(puzzle, solution))
    return with_shading(puzzle, shaded, lines)


def with_shading(puzzle: Puzzle, shaded: Collection[Cell], lines: Drawing) -> Drawing:
    """Shaded cells in the genre's manner, layered with the grid's lines and its clues."""
    grid, answer, givens = puzzle.grid, puzzle.genre.answer, marks.dark_givens(puzzle)
    if answer is Answer.SNAKE:
        ground = filled(grid, shaded, inks.SNAKE_CELL)
        return Drawing.of(ground, givens, lines, _snake(grid, shaded), marks.clues(puzzle))
    if answer is Answer.CHESTS:
        chests = [treasure.chest(center(grid, cell), inks.CHESTS[3]) for cell in shaded]
        return Drawing.of(lines, *chests, givens, marks.clues(puzzle))
    return Drawing.of(filled(grid, shaded, inks.SHADE), givens, lines, marks.clues(puzzle, shaded))


def _snake(grid: Grid, cells: Collection[Cell]) -> Iterator[Shape]:
    """Link by link, so that the pieces of an unfinished snake are drawn as well."""
    body = set(cells)
    for cell in sorted(body):
        links = [other for other in grid.neighbours[cell] if other in body]
        for other in links:
            if other > cell:
                yield line(center(grid, cell), center(grid, other), inks.SNAKE)
        if not links:
            yield Circle(center(grid, cell), 1.5, inks.SNAKE_SPOT)


def _divided(puzzle: Puzzle, solution: Solution) -> Drawing:
    grid = puzzle.grid
    sized = puzzle.genre.answer is Answer.SIZES
    tints = [size - 1 for size in solution] if sized else _map_colours(grid, solution)
    unclued = [cell for cell in grid.cells if sized and cell not in puzzle.clues]
    return Drawing.of(
        *(
            filled(grid, [cell], inks.TINTS[tint % len(inks.TINTS)])
            for cell, tint in enumerate(tints)
        ),
        ruling(puzzle),
        borders(grid, unlike(grid, solution)),
        (
            marks.number(str(solution[cell]), center(grid, cell), inks.WRITTEN, 4.4)
            for cell in unclued
        ),
        marks.clues(puzzle),
    )


def _map_colours(grid: Grid, regions: Solution) -> list[int]:
    """A colour for each cell, such that regions that touch differ."""
    colours = [-1] * grid.size
    for patch in grid.patches(regions):
        taken = {colours[cell] for cell in grid.around(patch)}
        free = next(colour for colour in count() if colour not in taken)
        for cell in patch:
            colours[cell] = free
    return colours
