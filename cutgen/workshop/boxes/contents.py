"""The room that a kit takes when it is put away, with its puzzle unsolved."""

import math
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

import shapely

from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Move
from cutgen.drawing.shapes import Drawing
from cutgen.workshop.nesting.problem import Nest, Shape
from cutgen.workshop.nesting.rows import nest_in_rows

LEAST_FLOOR = 84.0, 60.0
"""It takes any player's card, and leaves the lid room for its springs."""
_PLAY = 2.0
"""Between two parts, and half of it at each wall."""
_HEADROOM, _LEAST_DEPTH = 2.0, 8.0
_FOLDED_CARD = 0.6
_GROWTHS = 1.0, 1.05, 1.1, 1.2, 1.35, 1.5, 2.0


class Room(NamedTuple):
    length: float
    width: float
    depth: float


class Paper(NamedTuple):
    """What lies on top of the wood."""

    height: float = 0.0
    """Of a pile that is as large as the puzzle."""
    cards: int = 0
    """Folded player's cards, which lie in as many piles as the floor takes."""

    def depth(self, length: float, width: float) -> float:
        long, short = LEAST_FLOOR
        piles = max(length // long * (width // short), length // short * (width // long))
        # The headroom takes the first card.
        return self.height + _FOLDED_CARD * max(0, math.ceil(self.cards / piles) - 1)


def room_for(kits: Sequence[Kit], thickness: Callable[[Part], float], paper: Paper) -> Room:
    """One room for all the kits, with the least wood around it."""
    sizes = [sorted(size) for kit in kits for size in _rigid_sizes(kit)]
    width, length = (max(each) + _PLAY for each in zip(*sizes, strict=True))
    length, width = max(length, LEAST_FLOOR[0]), max(width, LEAST_FLOOR[1])
    shapes = [(kit, _shapes(kit)) for kit in kits]

    def room(growths: tuple[float, float]) -> Room:
        floor = math.ceil(length * growths[0] - 1e-6), math.ceil(width * growths[1] - 1e-6)
        piles = (
            sum(max(thickness(kit.parts[spot.shape]) for spot in layer) for layer in layers)
            for kit, own in shapes
            for layers in [nest_in_rows(own, *floor)]
        )
        depth = math.ceil(max(piles) + paper.depth(*floor) + _HEADROOM)
        return Room(*floor, max(_LEAST_DEPTH, depth))

    rooms = map(room, product(_GROWTHS, _GROWTHS))
    return min((each for each in rooms if each.length >= each.width), key=_wood)


def packed(kit: Kit, room: Room) -> Nest:
    """Layers of parts in plain rows, which anybody can lay again."""
    return nest_in_rows(_shapes(kit), room.length, room.width)


def _rigid_sizes(kit: Kit) -> list[tuple[float, float]]:
    """Of each part, and of the solved puzzle, which its owner may want to keep so."""
    boxes = [part.bounds for part in kit.parts]
    placed = zip(kit.parts, kit.assembly, strict=False)
    boxes.append(Drawing.of(part.outline.transformed(move) for part, move in placed).bounds)
    return [(box.width, box.height) for box in boxes]


def _shapes(kit: Kit) -> list[Shape]:
    def turned(part: Part, degrees: float) -> shapely.Polygon:
        return shapely.box(*part.outline.transformed(Move(degrees=degrees)).bounds.grown(_PLAY / 2))

    return [
        Shape({each: turned(part, each) for each in (0, 90)}, part.quantity) for part in kit.parts
    ]


def _wood(room: Room) -> float:
    """The floor and the lid, two ends, and two sides that are double."""
    return 2 * room.length * room.width + (4 * room.length + 2 * room.width) * room.depth
