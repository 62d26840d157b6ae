"""A sheet as a picture, for the job sheet and for previews. It never shows a solution."""

from dataclasses import replace

from cutgen.drawing.plane import Move
from cutgen.drawing.roles import BLACK, WHITE, Ink, Role
from cutgen.drawing.shapes import Curve, Drawing, rectangle
from cutgen.workshop.sheets import Sheet

_STOCK = Role("stock", Ink("#b5b0a8", "#f7f1e5", 0.2), Ink("#888888", WHITE, 0.2))
_PART = Role("part", Ink(BLACK, "#e6c898", 0.2), Ink(BLACK, "#dddddd", 0.2))
_HOLE = Role("hole", Ink(BLACK, "#f7f1e5", 0.2))
_ENGRAVED = Role("engraved line", Ink("#b03018", width=0.1))


def sheet_picture(sheet: Sheet, scale: float = 1.0, engraving: bool = True) -> Drawing:
    """Lines keep their width at any scale. A shared blank is drawn bare."""
    shapes: list[Curve] = [rectangle(sheet.box, _STOCK)]
    for placement in sorted(sheet.placements, key=lambda each: each.depth):
        cuts = placement.cuts
        shapes.append(replace(cuts.outline, role=_PART))
        shapes += [replace(hole, role=_HOLE) for hole in cuts.holes]
        if engraving and sheet.shop.profile.engrave and not cuts.seams:
            shapes += [replace(curve, role=_ENGRAVED) for curve in placement.engraving()]
    return Drawing.of(replace(shape.transformed(Move(scale=scale)), weight=1) for shape in shapes)
