"""Small designs that use the workshop's trays and cards, and take no time to prove."""

from dataclasses import dataclass

import shapely

from cutgen.designs.design import Design, Leaflet, Product
from cutgen.designs.make import make
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Drawing, Path, rectangle
from cutgen.workshop.tray import make_tray


@dataclass(frozen=True)
class NoOptions:
    pass


def block(name, width, height, quantity=1):
    return Part(name, rectangle(Box(0, 0, width, height), CUT), quantity=quantity)


def in_a_tray(parts, moves):
    placed = map(Part.transformed, parts, moves)
    tray = make_tray(shapely.union_all([to_polygon(part.outline) for part in placed]))
    return Kit("puzzle", (*parts, *tray.parts), tuple(moves))


HALVES = in_a_tray([block("upper", 80, 30), block("lower", 80, 50)], [Move(0, 50), Move()])
RING = in_a_tray(
    [block(f"bar {n}", 60, 20) for n in range(4)],
    [Move(), Move(80, 0, 90), Move(80, 80, 180), Move(0, 80, 270)],
)
DISC = in_a_tray(
    [Part(f"half {n}", Path(((40, 0), (-40, 0)), CUT, True, (1, 0))) for n in range(2)],
    [Move(), Move(degrees=180)],
)


def order(kit, pack=None, **options):
    product = Product("Toy", (kit,), lambda paper: Leaflet([]), Drawing, cards=pack)
    return make(Design("toy", "Toy", "A toy.", NoOptions, lambda options: product), options)
