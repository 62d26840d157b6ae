"""How parts will look when they come off the laser."""

from collections.abc import Iterable
from dataclasses import replace

from cutgen.drawing.geometry import painted
from cutgen.drawing.marks import Burns, burns
from cutgen.drawing.parts import Part
from cutgen.drawing.roles import BLACK, WHITE, Ink, Role
from cutgen.drawing.shapes import Curve, Drawing, Text

WOOD = Role("wood", Ink("#3a2412", "#e9cd9c", 0.3), Ink(BLACK, "#dddddd", 0.2))
FILLED = Role("filled area", Ink(fill="#6a4020"), Ink(fill="#555555"))
_SCORED = Role("scored line", Ink("#4a2c14", width=0.2))


def in_wood(outline: Curve, holes: Iterable[Curve], burned: Burns, ground: str) -> Drawing:
    """`ground` is the colour that shows through the holes."""
    hole = Role("hole", replace(WOOD.colour, fill=ground))
    return Drawing.of(
        replace(outline, role=WOOD, weight=1.0),
        (replace(curve, role=hole, weight=1.0) for curve in holes),
        painted(burned.filled, FILLED),
        (replace(curve, role=_SCORED, weight=1.0) for curve in burned.scored),
    )


def printed_in_wood(part: Part, ground: str = WHITE) -> Drawing:
    """For a page: with its areas filled, and its text still text."""
    texts = Drawing.of(each for each in part.decoration if isinstance(each, Text))
    curves = Drawing.of(each for each in part.decoration if not isinstance(each, Text))
    wood = in_wood(part.outline, part.holes, burns(curves, can_fill=True), ground)
    return Drawing.of(wood, texts.in_role(FILLED))
