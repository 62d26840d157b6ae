"""A board in colour: as it looks in wood, and dyed like a cloth for playing on paper."""

from dataclasses import replace

from cutgen.designs.ruma.art.figures import moved
from cutgen.designs.ruma.art.printing import Inks, dyed, printed
from cutgen.designs.ruma.art.signs import house
from cutgen.designs.ruma.board.cells import pile
from cutgen.designs.ruma.board.faces import Top
from cutgen.designs.ruma.board.layout import Layout
from cutgen.designs.ruma.game.rules import Position
from cutgen.drawing.geometry import painted
from cutgen.drawing.marks import burns
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Move, Point
from cutgen.drawing.roles import BLACK, Ink, Role
from cutgen.drawing.shapes import Circle, Drawing

BROWN = "#6b4423"
WOOD = Role("wood", Ink(BROWN, "#ecd3a8", 0.4))
PIT = Role("pit", Ink(BROWN, "#fffaf0", 0.35))
RUMA = Role("ruma", Ink(BROWN, "#ffdd33", 0.35), Ink(BLACK, "#d9d9d9", 0.35))
SEED = Role("seed", Ink(fill="#8c3a1e"), Ink(fill="#333333"))
ROOF = Role("roof", Ink(fill="#b8860b"), Ink(fill="#777777"))
HOUSE = Role("house", Ink("#b8860b", width=0.5), Ink("#777777", width=0.5))

_FLOOR = Role("floor", Ink("#4a2a10", "#f5e5c4", 0.7))
_SCORED = Role("scored", Ink("#4a2a10", width=0.22))
_FILLED = Role("filled", Ink(fill="#74421d"), Ink(fill="#777777"))
_WATERMARK = Role("watermark", Ink(fill="#efe2c6"), Ink(fill="#eeeeee"))


def in_wood(part: Part) -> Drawing:
    scored, filled = burns(part.decoration, can_fill=True)
    return Drawing.of(
        replace(part.outline, role=WOOD),
        Drawing.of(part.holes).in_role(_FLOOR),
        painted(filled, _FILLED),
        (replace(curve, role=_SCORED, weight=1) for curve in scored),
    )


def set_up(top: Part, layout: Layout, position: Position, counter: float) -> Drawing:
    """The finished wooden board, with counters on it."""
    piles = zip(position, layout.pits, strict=True)
    return Drawing.of(
        in_wood(top),
        Circle(layout.ruma.center, layout.ruma.radius, RUMA),
        *(seeds(count, pit.center, counter) for count, pit in piles),
    )


def on_paper(top: Top) -> Drawing:
    """At its true size. Print costs nothing a line, so every pit has a pale rosette too."""
    layout, ornament, inks = top.layout, top.ornament, Inks.of(top.ornament.dyes)
    rosette = ornament.rosette(0.8 * layout.pits[0].radius)
    floors = moved(rosette, *(Move(*pit.center) for pit in layout.pits))
    return Drawing.of(
        dyed(layout.outline, top.cloth, inks),
        Drawing.of(top.plates, top.halos).in_role(inks.plate),
        printed(top.rosettes, inks.bright),
        (Circle(pit.center, pit.radius, PIT) for pit in layout.pits),
        printed(floors, _WATERMARK),
        Circle(layout.ruma.center, layout.ruma.radius, RUMA),
        house(layout.ruma.center, 0.75 * layout.ruma.radius, ROOF, HOUSE),
        top.title(inks.deep),
        top.signs(inks.sign),
    )


def seeds(count: int, center: Point, diameter: float) -> Drawing:
    """Drawn a little small, so that they do not run together."""
    centers = Move(*center, scale=diameter).points(pile(count)[1])
    return Drawing.of(Circle(each, 0.43 * diameter, SEED) for each in centers)
