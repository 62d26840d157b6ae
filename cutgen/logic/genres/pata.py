from functools import partial

from cutgen.logic.genre import Answer, ClueKind, Genre
from cutgen.logic.rules.ring import ring_clues, wall_with_rings
from cutgen.logic.rules.wall import WALL_TEXT

GENRE = Genre(
    name="pata",
    title="Pata",
    text=(
        "Shade some cells, but no clue.",
        WALL_TEXT,
        "A clue lists, in any order, the lengths of the runs of unshaded cells in the ring of "
        "eight around it. "
        "Other clue cells count as unshaded, and the edge of the grid ends a run.",
        "0 means that there is no run. A ? is a run of any length; alone, it also allows none.",
    ),
    answer=Answer.SHADING,
    rules=partial(wall_with_rings, shaded=False),
    true_clues=partial(ring_clues, shaded=False),
    drafter="walls.Walls",
    clues=ClueKind.RUNS,
)
