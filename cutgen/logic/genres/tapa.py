from functools import partial

from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.rules.ring import ring_clues, wall_with_rings
from cutgen.logic.rules.wall import WALL_TEXT

GENRE = Genre(
    name="tapa",
    title="Tapa",
    text=(
        "Shade some cells, but no clue.",
        WALL_TEXT,
        "A clue lists, in any order, the lengths of the runs of shaded cells in the ring of "
        "eight around it.",
        "0 means that there is no run. A ? is a run of any length; alone, it also allows none.",
    ),
    answer=Answer.SHADING,
    rules=partial(wall_with_rings, shaded=True),
    true_clues=partial(ring_clues, shaded=True),
    drafter="walls.Walls",
    clues=ClueKind.RUNS,
)
