"""A puzzle turned and mirrored: the same puzzle to a solver."""

from dataclasses import replace

from cutgen.logic.model.grid import Cell, Grid
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle

_MIRRORED_SIDES = {"left": "right", "right": "left"}
_TRANSPOSED_SIDES = {"top": "left", "left": "top", "bottom": "right", "right": "bottom"}


def turned(puzzle: Puzzle) -> list[Puzzle]:
    """All eight rotations and reflections, the puzzle itself first."""
    versions = [puzzle]
    while len(versions) < 8:
        versions.append(_flipped(versions[-1], transpose=len(versions) % 2 == 1))
    return versions


def fingerprint(puzzle: Puzzle) -> str:
    """Equal for two puzzles exactly when one is the other, turned or mirrored."""
    return min(map(_spelled_out, turned(puzzle)))


def _spelled_out(puzzle: Puzzle) -> str:
    marks = sorted(
        (mark.layer, puzzle.regions[mark.place], mark.text)
        if puzzle.kind_of(mark).speaks_for_room
        else tuple(mark)
        for mark in puzzle.marks
    )
    grid = puzzle.grid
    layout = grid.width, grid.height, sorted(grid.holes), puzzle.regions, sorted(puzzle.borders)
    return repr((puzzle.genre.name, layout, marks, sorted(puzzle.options)))


def _flipped(puzzle: Puzzle, transpose: bool) -> Puzzle:
    """About the main diagonal, or else left to right."""
    old = puzzle.grid
    grid = Grid(old.height, old.width) if transpose else old

    def moved(cell: Cell) -> Cell:
        row, column = old.position(cell)
        return grid.cell(column, row) if transpose else grid.cell(row, old.width - 1 - column)

    def moved_mark(mark: Mark) -> Mark:
        layer, place, _ = mark
        text = puzzle.kind_of(mark).flipped(mark.text, transpose)
        if mark.outside:
            if not transpose and layer in ("top", "bottom"):
                place = old.width - 1 - place
            sides = _TRANSPOSED_SIDES if transpose else _MIRRORED_SIDES
            return Mark(sides.get(layer, layer), place, text)
        return Mark(layer, moved(place), text)

    grid = replace(grid, holes=frozenset(map(moved, old.holes)))
    labels = dict(zip(map(moved, old.cells), puzzle.regions, strict=False))
    regions = grid.numbered_patches(labels[cell] for cell in grid.cells) if labels else ()
    marks = frozenset(map(moved_mark, puzzle.marks))
    pairs = ((moved(one), moved(other)) for one, other in puzzle.borders)
    borders = frozenset((min(pair), max(pair)) for pair in pairs)
    return replace(puzzle, grid=grid, marks=marks, regions=regions, borders=borders)
