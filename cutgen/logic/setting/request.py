"""A request for a puzzle: what is refused at once, and what is said when time runs out."""

from dataclasses import replace
from random import Random

from cutgen.base.deadline import NO_DEADLINE, Deadline
from cutgen.base.errors import InputError, LimitError
from cutgen.base.kinds import Choice
from cutgen.logic.genre import Genre
from cutgen.logic.grid import Grid
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.setting.drafters import drafter_for
from cutgen.logic.setting.setter import Setter
from cutgen.logic.setting.symmetry import SYMMETRIES, Symmetry
from cutgen.logic.steps import GRADES

SHORTEST_SIDE, LONGEST_SIDE = 4, 40


def generate(
    genre: Genre,
    grid: Grid,
    difficulty: str,
    seed: str,
    symmetry: str = "none",
    deadline: Deadline = NO_DEADLINE,
) -> Puzzle:
    """The same arguments give the same puzzle: the deadline only decides whether there is one."""
    check_request(genre, grid, difficulty, symmetry)
    setter = Setter(genre, Symmetry(grid, symmetry), difficulty, Random(seed), deadline)
    try:
        while (puzzle := setter.attempt()) is None:
            deadline.check()
    except LimitError as error:
        raise LimitError(
            f"no {difficulty} {grid.width}x{grid.height} {genre.title} was found: {error}; "
            f"try {_within_reach(genre, grid, difficulty, symmetry)}"
        ) from None
    return replace(puzzle, difficulty=difficulty)


def check_request(genre: Genre, grid: Grid, difficulty: str, symmetry: str = "none") -> None:
    """Refuse at once what no amount of time would give."""
    Choice(GRADES).read(difficulty)
    Choice(SYMMETRIES).read(symmetry)
    usual = "x".join(map(str, genre.default_size))
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (grid.width, grid.height)):
        sides = f"{SHORTEST_SIDE} to {LONGEST_SIDE} cells"
        raise InputError(f"a generated grid has {sides} a side; try {usual}")
    if objection := drafter_for(genre).objection(Symmetry(grid, symmetry)):
        raise InputError(f"{genre.title} {objection}")


def _within_reach(genre: Genre, grid: Grid, difficulty: str, symmetry: str) -> str:
    width, height = genre.default_size
    if (grid.width, grid.height) != (width, height):
        return f"{width}x{height} at {difficulty}, or a longer time limit"
    if symmetry != "none":
        return "it without symmetry, or with a longer time limit"
    return "a longer time limit" + (f", or {width}x{height} at easy" * (difficulty != "easy"))
