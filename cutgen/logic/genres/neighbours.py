from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.puzzle import Puzzle
from cutgen.logic.rules.estates import Estates, neighbour_clues
from cutgen.logic.rules.rule import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Estates(puzzle.grid, tuple(puzzle.layer("clues")))]


GENRE = Genre(
    name="neighbours",
    title="Neighbours",
    text=(
        "Divide the grid into regions of equal size, each with exactly one clue. So a region's "
        "size is the number of cells divided by the number of clues.",
        "A clue tells how many other regions share an edge with its own. A ? is any number.",
    ),
    answer=Answer.REGIONS,
    rules=rules,
    true_clues=neighbour_clues,
    drafter="estates.Estates",
    clues=ClueKind.ANCHOR,
    aliases=("neighbors",),
    default_size=(8, 8),
)
