"""The wooden parts of a board."""

from typing import NamedTuple

from cutgen.designs.ruma.art.figures import around, petal
from cutgen.designs.ruma.board.faces import Top, engraved, underside
from cutgen.designs.ruma.board.lid import clip_part, lid_part
from cutgen.designs.ruma.game.rules import Position
from cutgen.designs.ruma.game.wording import engraved_rules
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import ORIGIN
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Drawing
from cutgen.workshop.tray import HiddenLayer

_SMALLEST_ENGRAVED_COUNTER = 8.0


class WoodenParts(NamedTuple):
    top: Part
    base: Part
    """Glued on with its engraving down, so that no part is burned on both sides."""
    lid: Part
    clip: Part
    counter: Part


def wooden_parts(top: Top, start: Position, counter: float) -> WoodenParts:
    layout, seeds, ruma = top.layout, sum(start), 2 * top.layout.ruma.radius
    holes = tuple(Circle(cell.center, cell.radius, CUT) for cell in layout.cells)
    rules = underside(layout, top.ornament, engraved_rules(start))
    return WoodenParts(
        Part("top", layout.outline, holes, top.engraving(), inscription_box=top.inscription_box),
        HiddenLayer("base", layout.outline, (), rules),
        lid_part(ruma, top.ornament),
        clip_part(ruma, seeds, counter),
        counter_part(counter, seeds),
    )


def counter_part(diameter: float, quantity: int) -> Part:
    bloom = Drawing()
    if diameter >= _SMALLEST_ENGRAVED_COUNTER:
        leaf = petal(0.06 * diameter, 0.38 * diameter, 0.17 * diameter)
        bloom = Drawing.of(engraved(around([leaf], 4, 45)))
    return Part("counter", Circle(ORIGIN, diameter / 2, CUT), (), bloom, quantity, sawn=False)
