"""Islands in a wall."""

from cutgen.logic.generate.revising import RevisingSetter
from cutgen.logic.genres.nurikabe.drafter import IslandDrafter, OutsideIslandDrafter
from cutgen.logic.genres.nurikabe.rules import island_clues, islands_in_a_wall
from cutgen.logic.kinds.clues import OwnerClue
from cutgen.logic.kinds.shading import SHADING
from cutgen.logic.links.codecs import NumbersCodec
from cutgen.logic.model.puzzle import HOLE_TEXT, Genre
from cutgen.logic.rules.wall import WALL_TEXT

NURIKABE = Genre(
    name="nurikabe",
    title="Nurikabe",
    text=(
        "Shade some cells, but no clue. The unshaded cells form islands, which may touch only at "
        "corners.",
        "Every island holds exactly one clue, which is its size.",
        WALL_TEXT,
    ),
    answer=SHADING,
    rules=islands_in_a_wall,
    true_clues=island_clues,
    setter=RevisingSetter(IslandDrafter),
    clues=OwnerClue(),
    holes=HOLE_TEXT,
    link=NumbersCodec("nurikabe"),
)

OUTSIDE_NURIKABE = Genre(
    name="outside-nurikabe",
    title="Outside Nurikabe",
    text=(
        "Shade some cells. The unshaded cells form islands, which may touch only at corners.",
        "A clue belongs to the first unshaded cell in its row or column, and is the size of that "
        "cell's island.",
        "Every island has exactly one clue, and every clue an island of its own.",
        WALL_TEXT,
    ),
    answer=SHADING,
    rules=islands_in_a_wall,
    true_clues=island_clues,
    setter=RevisingSetter(OutsideIslandDrafter),
    outside=OwnerClue(),
    holes=f"{HOLE_TEXT} A clue looks past it.",
    default_size=(8, 8),
)

GENRES = (NURIKABE, OUTSIDE_NURIKABE)
