from collections.abc import Iterator

from cutgen.base.errors import InputError
from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.count import Count
from cutgen.logic.rules.fixed import Fixed
from cutgen.logic.rules.nearest import Nearest, arrow_clues
from cutgen.logic.rules.rule import Rule


def rules(puzzle: Puzzle) -> Iterator[Rule]:
    grid = puzzle.grid
    yield Fixed(grid, tuple(puzzle.clues), shaded=False)
    for kind, lines in (("row", grid.rows), ("column", grid.columns)):
        for number, line in enumerate(lines, 1):
            yield Count(grid, tuple(line), 1, f"{kind} {number}", noun="chest")
    for clue in puzzle.layer("clues"):
        yield Nearest(grid, clue)


def validate(puzzle: Puzzle) -> None:
    grid = puzzle.grid
    if grid.width != grid.height:
        raise InputError(f"a Treasure grid must be square, not {grid.width}x{grid.height}")


GENRE = Genre(
    name="treasure",
    title="Treasure",
    text=(
        "Hide exactly one chest in every row and every column, but none on a clue or a dot. "
        "Chests may touch at corners.",
        "A clue has exactly one arrow for each of its nearest chests, counting steps along rows "
        "and columns. No two of these chests lie in the same direction.",
        "A chest lies left or right when it is further across than up or down, and up or down "
        "when it is the other way round. A nearest chest is never on an exact diagonal.",
    ),
    answer=Answer.CHESTS,
    rules=rules,
    true_clues=arrow_clues,
    drafter="chests.Chests",
    clues=ClueKind.ARROWS,
    default_size=(8, 8),
    validate=validate,
)
