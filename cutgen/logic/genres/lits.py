from cutgen.logic.genre import Answer, Genre
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Rule
from cutgen.logic.rules.tetromino import UNLIKE_TEXT, tetrominoes
from cutgen.logic.rules.wall import WALL_TEXT, wall


def rules(puzzle: Puzzle) -> list[Rule]:
    return [*tetrominoes(puzzle, shaded=True), *wall(puzzle.grid, fewest=4 * len(puzzle.rooms))]


GENRE = Genre(
    name="lits",
    title="LITS",
    text=(
        "Shade exactly four cells in each region, in the shape of an L, I, T or S tetromino.",
        WALL_TEXT,
        UNLIKE_TEXT,
    ),
    answer=Answer.SHADING,
    rules=rules,
    drafter="tetrominoes.ShadedPieces",
    regions=True,
)
