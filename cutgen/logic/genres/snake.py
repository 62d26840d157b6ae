from collections.abc import Iterator

from cutgen.base.errors import InputError
from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.grid import Cell
from cutgen.logic.puzzle import ANY, END, MIDDLE, Mark, Puzzle, Solution
from cutgen.logic.rules.count import Count
from cutgen.logic.rules.fixed import Fixed
from cutgen.logic.rules.line_pair import LinePair
from cutgen.logic.rules.rule import Rule
from cutgen.logic.rules.snake import NO_CORNER_TOUCH_TEXT, SNAKE_TEXT, NoCornerTouch, snake


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    grid, ends = puzzle.grid, _ends(puzzle)
    yield from snake(grid, ends)
    yield NoCornerTouch(grid)
    for clue in puzzle.layer("clues"):
        if clue.text == MIDDLE:
            beside = tuple(sorted(grid.neighbours[clue.place]))
            yield Fixed(grid, (clue.place,), shaded=True)
            yield Count(grid, beside, 2, "the neighbourhood of {clue}", (clue,), "snake cell")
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


def validate(puzzle: Puzzle) -> None:
    if len(ends := _ends(puzzle)) > 2:
        places = ", ".join(map(puzzle.grid.name, ends[:6]))
        raise InputError(f"a snake has two ends, but the clues mark {len(ends)} ({places})")


def _ends(puzzle: Puzzle) -> tuple[Cell, ...]:
    return tuple(cell for cell, text in puzzle.clues.items() if text == END)


GENRE = Genre(
    name="snake",
    title="Snake",
    text=(
        SNAKE_TEXT,
        "An E is one of its ends.",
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
    validate=validate,
)
