"""A sheet or a set as wood, for the job sheet and for previews. Neither shows a solution."""

from dataclasses import replace

from cutgen.drawing.marks import Burns, burns
from cutgen.drawing.plane import Move
from cutgen.drawing.roles import WHITE, Ink, Role
from cutgen.drawing.shapes import Drawing, Text, rectangle
from cutgen.workshop.engraving.wood import in_wood
from cutgen.workshop.nesting.rows import tidy_rows
from cutgen.workshop.presets import Profile
from cutgen.workshop.sheets.pieces import Set
from cutgen.workshop.sheets.sheet import Sheet

_WASTE = "#f7f1e5"
_STOCK = Role("stock", Ink("#b5b0a8", _WASTE, 0.2), Ink("#888888", WHITE, 0.2))
_BARE = Burns([], [])
_MOST_ALIKE, _GAP = 4, 4.0


def sheet_picture(sheet: Sheet, scale: float = 1.0, engraving: bool = True) -> Drawing:
    """Lines keep their width at any scale. A shared blank is drawn bare."""
    parts = [
        in_wood(cuts.outline, cuts.holes, burned if engraving and not cuts.seams else _BARE, _WASTE)
        for placement, burned in sorted(sheet.burns, key=lambda each: each[0].depth)
        for cuts in [placement.cuts]
    ]
    whole = Drawing.of(rectangle(sheet.box, _STOCK), *parts).transformed(Move(scale=scale))
    return Drawing.of(each if isinstance(each, Text) else replace(each, weight=1) for each in whole)


def set_picture(one: Set, profile: Profile) -> Drawing:
    """Its parts upright and apart, with only a few of those that are alike."""
    labeller, parts = one.pieces[0].labeller, []
    for part in one.kit.parts:
        decoration = labeller.decoration(one.label, part) if profile.engrave else Drawing()
        wood = in_wood(part.outline, part.holes, burns(decoration, profile.fills), WHITE)
        parts += [wood] * min(part.quantity, _MOST_ALIKE)
    boxes = [part.bounds for part in parts]
    shifts = tidy_rows(boxes, _GAP)
    return Drawing.of(*(part.moved(*shift) for part, shift in zip(parts, shifts, strict=True)))
