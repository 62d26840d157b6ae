"""The lid that keeps the counters in the Ruma, and the clip that holds it there.

The clip is an open ring, a little wider than the Ruma and glued to the lid only at its back. It
springs against the wall, so it needs neither the material's thickness nor an exact kerf.
"""

import math

from cutgen.designs.ruma.art.figures import around, drop, petal
from cutgen.designs.ruma.art.ornament import Ornament
from cutgen.designs.ruma.art.signs import house
from cutgen.designs.ruma.board.cells import cell_diameter, pile
from cutgen.designs.ruma.board.faces import FULL, RUMA, SIMPLE, engraved
from cutgen.drawing.arcs import Arc
from cutgen.drawing.marks import Burn, Level, mark
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import ORIGIN, Box, polar
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Circle, Drawing, Path, label, line
from cutgen.drawing.typeface import SERIF

_EAVES = 2.5
"""The least that the lid overhangs the Ruma, for a fingernail to lift it by."""
_PLAY = 1.0
_OPENING = 24.0
"""The gap in the clip, in degrees."""
_GLUED = 70.0


def ruma_diameter(seeds: int, counter: float) -> float:
    """For every counter to lie flat inside the clip."""
    return cell_diameter(seeds, counter, 2 * _wall(pile(seeds)[0] * counter) + _PLAY)


def clip_part(ruma: float, seeds: int, counter: float) -> Part:
    # The grip outlasts a usual kerf that nobody allowed for, on both the clip and the Ruma.
    outer = (ruma + 0.5 + ruma / 200) / 2
    wall = min(_wall(ruma), (ruma - _PLAY - pile(seeds)[0] * counter) / 2)
    inner, first, sweep = outer - wall, 90 + _OPENING / 2, 360 - _OPENING
    # Each side is two arcs, since one of nearly a whole turn loses its centre to rounding.
    bend = Arc(ORIGIN, outer, first, sweep / 2).bulge
    bearings = [first, 270, first + sweep]
    points = [*(polar(outer, at) for at in bearings), *(polar(inner, at) for at in bearings[::-1])]
    outline = Path(tuple(points), CUT, True, (bend, bend, 1.0, -bend, -bend, 1.0))
    ticks = (
        line(polar(inner + 0.6, at), polar(outer - 0.6, at), ENGRAVE)
        for at in (270 - _GLUED / 2, 270 + _GLUED / 2)
    )
    return Part("clip", outline, decoration=Drawing.of(ticks))


def lid_part(ruma: float, ornament: Ornament) -> Part:
    radius = ruma / 2 + max(_EAVES, ruma / 40)
    rim = max(3.2, 0.17 * radius)
    inside = radius - 1.3 - rim - 0.8
    count = 2 * round(math.pi * (inside + 1) / (0.95 * rim))
    start, end = inside + 0.8, radius - 1.3
    ray = petal(start, end, 0.55 * rim, 0.4) if ornament.pointed else drop(start, end, 0.55 * rim)
    name_box = Box(-0.74 * inside, -0.6 * inside, 0.74 * inside, -0.24 * inside)
    size = 0.7 * name_box.width / SERIF.width(RUMA, 1)
    decoration = Drawing.of(
        engraved(around([ray], count)),
        Circle(ORIGIN, inside, SIMPLE),
        house((0, 0.3 * inside), 0.66 * inside, mark(Level.SIMPLE, Burn.FILL), SIMPLE),
        label(RUMA, name_box.center, size, FULL, SERIF),
    )
    return Part("lid", Circle(ORIGIN, radius, CUT), (), decoration, label_box=name_box)


def _wall(diameter: float) -> float:
    return max(2.5, diameter / 15)
