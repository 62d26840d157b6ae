"""The card strip: a row of labelled boxes, the simplest board there is."""

import math

from cutgen.designs.ruma.board.layout import PLAY, SMALLEST_PIT, Cell
from cutgen.designs.ruma.board.parts import arrow, house
from cutgen.designs.ruma.pages.diagrams import HOUSE, MARK, PIT, RUMA
from cutgen.drawing.plane import Box
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Drawing, label, line, rectangle
from cutgen.drawing.typeface import BOLD

_RUMA = "Ruma"
_LEAST_HEIGHT = 42.0
_BORDER = 3.0
_BAND = 10.0
"""The height of the bands above and below the boxes, for the arrow and the labels."""


def card_strip(pits: int, pile: int, seeds: int, counter: float, width: float) -> list[Drawing]:
    """Boxes that take `pile` counters and a Ruma that takes them all, in lengths that fit."""

    def height(count: int, across: float) -> float:
        return math.ceil(count / ((across - PLAY) // counter)) * counter + PLAY

    width -= 2 * _BORDER
    narrowest = max(SMALLEST_PIT, max(2, math.isqrt(pile)) * counter + PLAY)
    # A Ruma that would make its length far taller than the others gets one to itself.
    ruma_apart = height(seeds, narrowest) > 2 * max(narrowest, height(pile, narrowest))
    names = [str(pit) for pit in range(1, pits + 1)] + [_RUMA] * (not ruma_apart)
    count = math.ceil(len(names) / max(1, width // narrowest))
    boxes = math.ceil(len(names) / count)
    across = max(narrowest, min(2 * narrowest, width // boxes))
    tall = max(_LEAST_HEIGHT, height(pile if ruma_apart else seeds, across))
    lengths = [_length(names[at : at + boxes], across, tall) for at in range(0, len(names), boxes)]
    if ruma_apart:
        wide = max(across, min(width, math.ceil(math.sqrt(2 * seeds)) * counter + PLAY))
        lengths.append(_length([_RUMA], wide, max(tall, height(seeds, wide))))
    return lengths


def _length(names: list[str], across: float, height: float) -> Drawing:
    boxes = []
    for index, name in enumerate(names):
        box = Box(index * across, 0, (index + 1) * across, height)
        cell = Cell(box.center, min(across, height) / 2, (box.center[0], -_BAND / 2))
        ground = (
            [rectangle(box, RUMA), *house(cell, HOUSE)] if name == _RUMA else [rectangle(box, PIT)]
        )
        boxes.append(Drawing.of(ground, label(name, cell.name_at, 6, MARK, BOLD)))
    length, level = len(names) * across, height + _BAND / 2
    edge = rectangle(Box(-_BORDER, -_BAND, length + _BORDER, height + _BAND), CUT)
    return Drawing.of(edge, *boxes, arrow(line((5, level), (length - 5, level), MARK), 6, MARK))
