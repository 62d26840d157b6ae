from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.rules.islands import island_clues, islands_in_a_wall
from cutgen.logic.rules.wall import WALL_TEXT

GENRE = Genre(
    name="nurikabe",
    title="Nurikabe",
    text=(
        "Shade some cells, but no clue. The unshaded cells form islands, which may touch only at "
        "corners.",
        "Every island holds exactly one clue, which is its size. A ? is any size.",
        WALL_TEXT,
    ),
    answer=Answer.SHADING,
    rules=islands_in_a_wall,
    true_clues=island_clues,
    drafter="islands.Islands",
    clues=ClueKind.ANCHOR,
)
