"""Chests, and the arrows that point to them."""

import math
from collections.abc import Iterator, Mapping

from cutgen.drawing.plane import Box, Move, Point, polar
from cutgen.drawing.roles import Role
from cutgen.drawing.shapes import Drawing, Path, Shape, line, polygon, rectangle
from cutgen.logic.picture import inks
from cutgen.logic.picture.layout import center
from cutgen.logic.puzzle import Puzzle, Solution
from cutgen.logic.rules.nearest import nearest_chests

_DEGREES = {"R": 0, "U": 90, "L": 180, "D": 270}
_SHAFT = 0.42
"""Half an arrow's thickness."""


def arrows(at: Point, roles: Mapping[str, Role]) -> Iterator[Path]:
    """All of a clue's arrows start from one point."""
    letters = "".join(roles)
    head, barb = (2.7, 1.7) if len(letters) == 1 else (2.2, 1.4)
    root = _root(at, letters)
    for letter, role in roles.items():
        length = math.dist(root, _tip(at, letters, letter))
        side = [(0.0, _SHAFT), (length - head, _SHAFT), (length - head, barb)]
        if len(letters) in (2, 3):
            side[0] = (-_SHAFT, _SHAFT)  # Fills the corner where two meet.
        outline = [*side, (length, 0.0), *((x, -y) for x, y in reversed(side))]
        yield polygon(Move(*root, _DEGREES[letter]).points(outline), role)


def _root(at: Point, letters: str) -> Point:
    """Drawn back from the way they point, so that together they sit in the middle of the cell."""
    for letter in letters:
        at = polar(-3.4 if len(letters) == 1 else -1.9, _DEGREES[letter], at)
    return at


def _tip(at: Point, letters: str, letter: str) -> Point:
    (x, y), reach = _root(at, letters), 3.5 if len(letters) == 1 else 4.0
    tip_x, tip_y = polar(reach, _DEGREES[letter], at)
    return (tip_x, y) if letter in "LR" else (x, tip_y)


def chest(at: Point, role: Role) -> Drawing:
    half, foot, seam, shoulder = 3.5, -2.8, 0.4, 1.3
    corners = (-half, foot), (half, foot), (half, shoulder), (1.9, 2.9), (-1.9, 2.9)
    round_corner = 0.4142
    bulges = (0.0, 0.0, round_corner, 0.0, round_corner, 0.0)
    return Drawing.of(
        Path((*corners, (-half, shoulder)), role, closed=True, bulges=bulges),
        line((-half, seam), (half, seam), inks.CHEST_TRIM),
        rectangle(Box(-0.8, -1.0, 0.8, 1.1), inks.CHEST_TRIM, 0.35),
    ).moved(*at)


def matched(puzzle: Puzzle, solution: Solution) -> Iterator[Shape]:
    """Each arrow in its chest's colour, with a dotted trail to it that tells the same in grey."""
    grid = puzzle.grid
    chests = [cell for cell in grid.cells if solution[cell]]
    colour = {cell: index % len(inks.CHESTS) for index, cell in enumerate(chests)}
    targets = {cell: dict(nearest_chests(grid, cell, solution)) for cell in puzzle.clues}
    for cell, letters in puzzle.clues.items():
        for letter in letters:
            tip, target = _tip(center(grid, cell), letters, letter), targets[cell][letter]
            yield line(tip, center(grid, target), inks.TRAILS[colour[target]])
    for cell in chests:
        yield from chest(center(grid, cell), inks.CHESTS[colour[cell]])
    for cell, letters in puzzle.clues.items():
        roles = {letter: inks.MATCHED_ARROWS[colour[targets[cell][letter]]] for letter in letters}
        yield from arrows(center(grid, cell), roles)
