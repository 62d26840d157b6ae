"""Boards to print and play on, at their true size."""

import math

from cutgen.designs.ruma import wording
from cutgen.designs.ruma.layout import PLAY, SMALLEST_PIT, Cell
from cutgen.designs.ruma.parts import arrow, house
from cutgen.designs.ruma.pictures import HOUSE, MARK, PIT, RUMA, SEED
from cutgen.drawing.page import Page
from cutgen.drawing.plane import ORIGIN, Box
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Drawing, label, line, rectangle
from cutgen.drawing.typeface import BOLD
from cutgen.paper.blocks import Block, beside, figure, panel, stack
from cutgen.paper.formats import PageFormat
from cutgen.paper.text import CAPTION, STRONG, Typesetter
from cutgen.paper.true_scale import true_scale_pages, true_scale_room

_GAP = 10.0
_BORDER = 3.0
_BAND = 10.0
"""The height of the bands above and below a strip's boxes, for its arrow and its labels."""


def play_pages(
    board: Drawing, title: str, note: str, counters: int, counter: float, page_format: PageFormat
) -> list[Page]:
    """The board, and below it the rules in short and paper counters, as far as they fit."""
    room = true_scale_room(title, note, page_format).grown(-1)
    setter = Typesetter(page_format)
    blocks = [figure(board)]
    for extra in (_reminder(setter, room.width), _counters(setter, room.width, counters, counter)):
        together = stack([*blocks, extra], _GAP)
        if together.width <= room.width + 1e-6 and together.height <= room.height:
            blocks.append(extra)
    return true_scale_pages(stack(blocks, _GAP, "center").drawing, title, note, page_format)


def card_strip(pits: int, pile: int, seeds: int, counter: float, width: float) -> Drawing:
    """Labelled boxes side by side; in several lengths if they cannot share that width."""
    room = width - 2 * _BORDER
    narrowest = max(SMALLEST_PIT, max(2, math.isqrt(pile)) * counter + PLAY)
    lengths = math.ceil((pits + 1) / max(1, room // narrowest))
    boxes_a_length = math.ceil((pits + 1) / lengths)
    across = max(narrowest, min(2 * narrowest, room // boxes_a_length))

    def height(count: int) -> float:
        return max(1.3 * across, math.ceil(count / ((across - PLAY) // counter)) * counter + PLAY)

    names = [*map(str, range(1, pits + 1)), "Ruma"]
    pieces = [names[first : first + boxes_a_length] for first in range(0, pits + 1, boxes_a_length)]
    strips = [_strip(each, across, height(seeds if "Ruma" in each else pile)) for each in pieces]
    return stack([figure(strip) for strip in strips], gap=4).drawing


def _strip(names: list[str], across: float, height: float) -> Drawing:
    boxes = []
    for index, name in enumerate(names):
        box = Box(index * across, 0, (index + 1) * across, height)
        boxes.append(
            Drawing.of(
                rectangle(box, RUMA if name == "Ruma" else PIT),
                house(Cell(box.center, across / 2, ORIGIN), HOUSE) if name == "Ruma" else (),
                label(name, (box.center[0], -_BAND / 2), 6, MARK, BOLD),
            )
        )
    length, level = len(names) * across, height + _BAND / 2
    edge = rectangle(Box(-_BORDER, -_BAND, length + _BORDER, height + _BAND), CUT)
    return Drawing.of(edge, *boxes, arrow(line((5, level), (length - 5, level), MARK), 6, MARK))


def _reminder(setter: Typesetter, width: float) -> Block:
    lead = setter.paragraph(wording.SOWING_IN_SHORT, width - 8, STRONG)
    return panel(stack([lead, *setter.items(wording.LANDINGS, width - 8)], gap=1))


def _counters(setter: Typesetter, width: float, count: int, diameter: float) -> Block:
    counter = figure(Drawing.of(Circle(ORIGIN, diameter / 2, SEED)))
    a_row = max(1, int(width // (diameter + 2)))
    rows = [beside([counter] * min(a_row, left), gap=2) for left in range(count, 0, -a_row)]
    caption = setter.paragraph(
        "Counters to cut out, if you have no beads.", width, CAPTION, "center"
    )
    return stack([*rows, caption], gap=2, align="center")
