from collections.abc import Iterator

from cutgen.base.errors import InputError
from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.length import Length
from cutgen.logic.rules.rule import Rule
from cutgen.logic.rules.snake import (
    NO_CORNER_TOUCH_TEXT,
    SNAKE_TEXT,
    NoCornerTouch,
    require_two_ends,
    snake,
)


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    grid, ends = puzzle.grid, tuple(puzzle.clues)
    yield from snake(grid, ends)
    yield NoCornerTouch(grid)
    tail = max(puzzle.layer("clues"), key=lambda end: int(end.text))
    yield Length(grid, tuple(grid.cells), int(tail.text), "the snake", (tail,), "cell", ends=ends)


def validate(puzzle: Puzzle) -> None:
    require_two_ends(puzzle)
    numbers = puzzle.clues.values()
    if "1" not in numbers or not all(number.isdigit() for number in numbers):
        ends = " and ".join(end.describe(puzzle.grid) for end in puzzle.layer("clues"))
        raise InputError(f"the ends must be 1 and the snake's length, not {ends}")


GENRE = Genre(
    name="finnish-snake",
    title="Finnish Snake",
    text=(
        SNAKE_TEXT,
        "It runs from the 1 to the other number, which is its length, counting both ends.",
        NO_CORNER_TOUCH_TEXT,
        "It passes through every dark cell, and through no dot.",
    ),
    answer=Answer.SNAKE,
    rules=rules,
    drafter="snakes.NumberedSnakes",
    clues=ClueKind.NUMBERED_END,
    default_size=(8, 8),
    validate=validate,
)
