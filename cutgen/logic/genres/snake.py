from collections.abc import Iterator

from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import ANY, Mark, Puzzle, Solution
from cutgen.logic.rules.count import Count
from cutgen.logic.rules.rule import Rule
from cutgen.logic.rules.snake import (
    NO_CORNER_TOUCH_TEXT,
    SNAKE_TEXT,
    NoCornerTouch,
    require_two_ends,
    snake,
)


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    grid = puzzle.grid
    yield from snake(grid, ends=tuple(puzzle.clues))
    yield NoCornerTouch(grid)
    for clue in puzzle.outside_clues:
        if clue.text != ANY:
            line = tuple(grid.line(clue.layer, clue.place))
            name = f"{'column' if clue.layer in ('top', 'bottom') else 'row'} {clue.place + 1}"
            yield Count(grid, line, int(clue.text), name, (clue,), noun="snake cell")


def true_clues(puzzle: Puzzle, solution: Solution) -> Iterator[Mark]:
    for side, lines in (("top", puzzle.grid.columns), ("left", puzzle.grid.rows)):
        for place, line in enumerate(lines):
            yield Mark(side, place, str(sum(solution[cell] for cell in line)))


GENRE = Genre(
    name="snake",
    title="Snake",
    text=(
        SNAKE_TEXT,
        "Its two ends are marked.",
        NO_CORNER_TOUCH_TEXT,
        "A clue is the number of the snake's cells in its row or column.",
    ),
    answer=Answer.SNAKE,
    rules=rules,
    true_clues=true_clues,
    drafter="snakes",
    clues=ClueKind.END,
    outside=ClueKind.NUMBER,
    default_size=(8, 8),
    validate=require_two_ends,
)
