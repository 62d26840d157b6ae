from cutgen.logic.genre import Answer, Genre
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Rule
from cutgen.logic.rules.tetromino import UNLIKE_TEXT, tetrominoes
from cutgen.logic.rules.wall import WALL_TEXT, wall


def rules(puzzle: Puzzle) -> list[Rule]:
    shaded_cells = puzzle.grid.size - 4 * len(puzzle.rooms)
    return [*tetrominoes(puzzle, shaded=False), *wall(puzzle.grid, fewest=shaded_cells)]


GENRE = Genre(
    name="tsli",
    title="TSLI",
    text=(
        "Shade all but four cells of each region. The four unshaded ones form an L, I, T or S "
        "tetromino, never a square.",
        WALL_TEXT,
        UNLIKE_TEXT,
        "Unshaded cells of different regions may form a 2x2 block.",
    ),
    answer=Answer.SHADING,
    rules=rules,
    drafter="tetrominoes.UnshadedPieces",
    regions=True,
    default_size=(8, 8),
)
