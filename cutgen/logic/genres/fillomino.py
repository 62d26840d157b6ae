from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Rule
from cutgen.logic.rules.sizes import SIZES_TEXT, Sizes, size_clues


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Sizes(puzzle.grid, tuple(puzzle.layer("clues")), largest=puzzle.grid.size)]


GENRE = Genre(
    name="fillomino",
    title="Fillomino",
    text=("Divide the grid into regions along the grid lines.", *SIZES_TEXT),
    answer=Answer.SIZES,
    rules=rules,
    true_clues=size_clues,
    drafter="sizes.Sizes",
    clues=ClueKind.NUMBER,
)
