"""The sketches that medium and hard villages start from, and the limits that their houses keep."""

import math
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from cutgen.designs.city_square.geometry.constructions.house_rules import (
    MOST_STRAIGHT_EDGES,
    Limits,
)
from cutgen.designs.city_square.geometry.constructions.lattice import Node, Ring
from cutgen.designs.city_square.geometry.plan import SIDE

_LEAST_SIDES = {4: 35, 5: 29, 6: 24, 7: 24, 8: 24}
_LEAST_SHARE = 0.439
"""Of the average house's area. The odd digit keeps rounding from deciding a close case."""


@dataclass(frozen=True)
class Sketch:
    rings: tuple[Ring, ...]
    """Each begins with its floor."""
    side: int
    limits: Limits

    @property
    def standing(self) -> int:
        """How many floors lie on the square's edge."""
        return sum(self.is_on_the_edge(*ring[:2]) for ring in self.rings)

    def is_on_the_edge(self, start: Node, end: Node) -> bool:
        return any(a == b and a in (0, self.side) for a, b in zip(start, end, strict=True))


@cache
def sketches(difficulty: str, houses: int, straight: bool) -> list[Sketch]:
    sections = files(__package__).joinpath("sketches.txt").read_text("utf-8").split("\n\n")
    section = next(each for each in sections if each.startswith(f"{difficulty} {houses}\n"))
    found = [_sketch(line, difficulty, straight) for line in section.splitlines()[1:]]
    most = MOST_STRAIGHT_EDGES if straight else math.inf
    return [sketch for sketch in found if max(map(len, sketch.rings)) <= most]


def _sketch(line: str, difficulty: str, straight: bool) -> Sketch:
    rings = tuple(tuple(map(_node, house.split())) for house in line.split("|"))
    side, houses = max(x for ring in rings for x, _ in ring), len(rings)
    # Four gables in the corners reach across the diagonal, so they are larger than other houses.
    gabled = difficulty == "hard" and houses == 4
    sides = _LEAST_SIDES[houses], 88 if gabled else 76 if difficulty == "hard" else 72
    limits = Limits(SIDE / side, sides, _LEAST_SHARE * SIDE**2 / houses, straight, gabled)
    return Sketch(rings, side, limits)


def _node(text: str) -> Node:
    x, y = text.split(",")
    return int(x), int(y)
