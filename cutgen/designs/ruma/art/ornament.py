"""From an ornament's number to its patterns, its rosette and its dyes."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from cutgen.designs.ruma.art.borders import BORDERS
from cutgen.designs.ruma.art.fields import FIELDS
from cutgen.designs.ruma.art.figures import Figures, Repeat, around, dot, flower, moved, petal, ring
from cutgen.drawing.plane import Move


class Dyes(NamedTuple):
    """The colours of a printed board."""

    deep: str
    faded: str
    bright: str
    cloth: str


_DYES = (
    Dyes("#23395d", "#47608a", "#a8622d", "#f6ead0"),  # indigo and soga brown
    Dyes("#4f2d1a", "#7d5535", "#b9812f", "#f8eed6"),  # soga and gold
    Dyes("#7d2424", "#a64d42", "#35587e", "#faf0dc"),  # morinda red and blue
    Dyes("#1f4d45", "#44776b", "#b8563a", "#f5edd8"),  # green and brick
    Dyes("#1d3a6b", "#3f6297", "#4f7fb0", "#f7f4ea"),  # two blues
)
_LARGEST_ROSETTE = 16.0


@dataclass(frozen=True)
class Ornament:
    name: str
    field: Repeat
    border: Repeat
    petals: int
    pointed: bool
    dyes: Dyes

    def rosette(self, radius: float) -> Figures:
        """About the origin. A large one gains a crown of leaves and beads."""
        if radius > _LARGEST_ROSETTE:
            return moved(self.rosette(_LARGEST_ROSETTE), Move(scale=radius / _LARGEST_ROSETTE))
        if radius < 9:
            return flower(radius, min(self.petals, int(1.8 * radius)), self.pointed)
        heart, count = 0.5 * radius, 2 * self.petals
        crown = petal(heart + 1.6, radius, min(0.2 * radius, 4.4 * radius / count - 0.5), 0.45)
        return [
            *flower(heart, self.petals, self.pointed),
            ring(heart + 0.8),
            *around([crown], count),
            *around([dot((0.95 * radius, 0), 0.05 * radius)], count, 90 + 180 / count),
        ]


def numbered_ornament(number: int) -> Ornament:
    """The counts of fields, borders and dyes share no factor, so all three change at each step."""
    index, chance = number - 1, random.Random(number).random
    field, border = (list(names)[index % len(names)] for names in (FIELDS, BORDERS))
    return Ornament(
        name=f"{field} within a border of {border}",
        field=FIELDS[field](chance(), index // len(FIELDS) % 2 == 1),
        border=BORDERS[border](chance()),
        petals=6 + int(3 * chance()),
        pointed=chance() < 0.5,
        dyes=_DYES[index % len(_DYES)],
    )
