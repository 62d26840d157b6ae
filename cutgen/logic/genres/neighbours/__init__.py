"""Regions of one size that count their neighbours."""

from cutgen.logic.generate.revising import RevisingSetter
from cutgen.logic.genres.neighbours.drafter import NeighboursDrafter
from cutgen.logic.genres.neighbours.kinds import OwnedRegions
from cutgen.logic.genres.neighbours.rules import EqualRegions, neighbour_clues
from cutgen.logic.kinds.clues import OwnerClue
from cutgen.logic.model.puzzle import Genre, Puzzle
from cutgen.logic.model.rule import Rule


def _rules(puzzle: Puzzle) -> list[Rule]:
    return [EqualRegions(puzzle.grid, tuple(puzzle.layer("clues")))]


NEIGHBOURS = Genre(
    name="neighbours",
    title="Neighbours",
    text=(
        "Divide the grid into regions of equal size, each with exactly one clue. So a region's "
        "size is the number of cells divided by the number of clues.",
        "A clue tells how many other regions share an edge with its own. A ? is any number.",
    ),
    answer=OwnedRegions(),
    rules=_rules,
    true_clues=neighbour_clues,
    setter=RevisingSetter(NeighboursDrafter),
    clues=OwnerClue(),
    aliases=("neighbors",),
    default_size=(8, 8),
)

GENRES = (NEIGHBOURS,)
