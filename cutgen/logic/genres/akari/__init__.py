"""Lamps that light every cell, and never each other."""

from cutgen.logic.genres.akari.kinds import LAMPS, WALL, WallClue
from cutgen.logic.genres.akari.rules import lamp_rules, wall_numbers
from cutgen.logic.genres.akari.setter import LampSetter
from cutgen.logic.links.small_numbers import SmallNumbersCodec
from cutgen.logic.model.puzzle import HOLE_TEXT, Genre

AKARI = Genre(
    name="akari",
    title="Akari",
    text=(
        "Put lamps in some of the white cells, so that every white cell is lit.",
        "A lamp lights its own cell, and its row and column as far as the next black wall. No "
        "lamp may light another.",
        "A number tells how many lamps share an edge with its wall.",
    ),
    answer=LAMPS,
    rules=lamp_rules,
    true_clues=wall_numbers,
    setter=LampSetter(),
    clues=WallClue(),
    holes=f"{HOLE_TEXT} Light stops there, as it does at the edge of the grid.",
    aliases=("light-up",),
    link=SmallNumbersCodec("lightup", "akari", unnumbered=WALL),
)

GENRES = (AKARI,)
