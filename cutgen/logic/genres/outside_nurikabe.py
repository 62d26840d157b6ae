from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.rules.islands import island_clues, islands_in_a_wall
from cutgen.logic.rules.wall import WALL_TEXT

GENRE = Genre(
    name="outside-nurikabe",
    title="Outside Nurikabe",
    text=(
        "Shade some cells. The unshaded cells form islands, which may touch only at corners.",
        "A clue belongs to the first unshaded cell in its row or column, and is the size of that "
        "cell's island. A ? is any size.",
        "Every island has exactly one clue, and every clue an island of its own.",
        WALL_TEXT,
    ),
    answer=Answer.SHADING,
    rules=islands_in_a_wall,
    true_clues=island_clues,
    drafter="islands.IslandsInSight",
    outside=ClueKind.ANCHOR,
    default_size=(8, 8),
)
