from collections.abc import Iterator

from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import ANY, Mark, Puzzle, Solution
from cutgen.logic.rules.count import Count
from cutgen.logic.rules.line_pair import LinePair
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
    counts: dict[tuple[str, int], Count] = {}
    for clue in puzzle.outside_clues:
        if clue.text != ANY:
            kind = "column" if clue.layer in ("top", "bottom") else "row"
            counts[kind, clue.place] = Count(
                grid,
                tuple(sorted(grid.line(clue.layer, clue.place))),
                int(clue.text),
                f"{kind} {clue.place + 1}",
                (clue,),
                "snake cell",
            )
            yield counts[kind, clue.place]
    for (kind, place), count in counts.items():
        if before := counts.get((kind, place - 1)):
            yield LinePair(grid, before, count, ends)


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
    drafter="snakes.MarkedSnakes",
    clues=ClueKind.END,
    outside=ClueKind.NUMBER,
    default_size=(8, 8),
    validate=require_two_ends,
)
