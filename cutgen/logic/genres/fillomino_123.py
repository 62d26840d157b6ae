from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.rule import Rule
from cutgen.logic.rules.sizes import SIZES_TEXT, Sizes, size_clues


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Sizes(puzzle.grid, tuple(puzzle.layer("clues")), largest=3)]


GENRE = Genre(
    name="fillomino-123",
    title="Fillomino 1-2-3",
    text=("Divide the grid into regions of one, two or three cells.", *SIZES_TEXT),
    answer=Answer.SIZES,
    rules=rules,
    true_clues=size_clues,
    drafter="sizes.SizesToThree",
    clues=ClueKind.NUMBER,
    aliases=("trinudo",),
)
