"""A puzzle turned and mirrored: the same puzzle to a solver."""

from dataclasses import replace

from cutgen.logic.genre import ClueKind
from cutgen.logic.grid import Cell, Grid
from cutgen.logic.puzzle import Mark, Puzzle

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
    marks = puzzle.marks
    if puzzle.regions:
        # Where in its room a clue stands makes no difference.
        marks = frozenset(
            mark._replace(place=puzzle.regions[mark.place]) if mark.layer == "clues" else mark
            for mark in marks
        )
    return repr((puzzle.genre.name, puzzle.grid, puzzle.regions, sorted(map(tuple, marks))))


def _flipped(puzzle: Puzzle, transpose: bool) -> Puzzle:
    """About the main diagonal, or else left to right."""
    old = puzzle.grid
    grid = Grid(old.height, old.width) if transpose else old

    def moved(cell: Cell) -> Cell:
        row, column = old.position(cell)
        return grid.cell(column, row) if transpose else grid.cell(row, old.width - 1 - column)

    def moved_mark(mark: Mark) -> Mark:
        layer, place, text = mark
        if mark.outside:
            if not transpose and layer in ("top", "bottom"):
                place = old.width - 1 - place
            sides = _TRANSPOSED_SIDES if transpose else _MIRRORED_SIDES
            return Mark(sides.get(layer, layer), place, text)
        if layer == "clues" and puzzle.genre.clues is ClueKind.ARROWS:
            arrows = text.translate(str.maketrans("UDLR", "LRUD" if transpose else "UDRL"))
            text = "".join(sorted(arrows, key="UDLR".index))
        return Mark(layer, moved(place), text)

    labels = dict(zip(map(moved, old.cells), puzzle.regions, strict=False))
    regions = grid.numbered_patches(labels[cell] for cell in grid.cells) if labels else ()
    marks = frozenset(map(moved_mark, puzzle.marks))
    return replace(puzzle, grid=grid, marks=marks, regions=regions)
