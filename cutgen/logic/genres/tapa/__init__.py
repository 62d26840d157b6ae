"""A wall, and clues that list its runs around them."""

from functools import partial

from cutgen.logic.generate.revising import RevisingSetter
from cutgen.logic.genres.tapa.drafter import WallDrafter
from cutgen.logic.genres.tapa.kinds import RunsClue
from cutgen.logic.genres.tapa.link import RunsCodec
from cutgen.logic.genres.tapa.rules import ring_clues, wall_with_rings
from cutgen.logic.kinds.shading import SHADING
from cutgen.logic.model.puzzle import Genre
from cutgen.logic.rules.wall import WALL_TEXT

TAPA = Genre(
    name="tapa",
    title="Tapa",
    text=(
        "Shade some cells, but no clue.",
        WALL_TEXT,
        "A clue lists, in any order, the lengths of the runs of shaded cells in the ring of "
        "eight around it.",
        "0 means that there is no run. A ? is a run of any length; alone, it also allows none.",
    ),
    answer=SHADING,
    rules=partial(wall_with_rings, shaded=True),
    true_clues=partial(ring_clues, shaded=True),
    setter=RevisingSetter(WallDrafter),
    clues=RunsClue(),
    link=RunsCodec("tapa"),
)

PATA = Genre(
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
    answer=SHADING,
    rules=partial(wall_with_rings, shaded=False),
    true_clues=partial(ring_clues, shaded=False),
    setter=RevisingSetter(WallDrafter),
    clues=RunsClue(),
)

GENRES = (TAPA, PATA)
