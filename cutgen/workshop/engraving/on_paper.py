"""Engraving in the PDF: on a sawyer's pattern, and the inscription on the cover."""

from collections.abc import Sequence
from dataclasses import replace

from cutgen.drawing.geometry import painted
from cutgen.drawing.marks import Burn, Level, at_level, mark_of
from cutgen.drawing.page import Page
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import CUT, ENGRAVE, Ink, Role
from cutgen.drawing.shapes import Curve, Drawing, Shape, Text, rectangle
from cutgen.paper.formats import PageFormat
from cutgen.workshop.engraving.wood import printed_in_wood
from cutgen.workshop.engraving.words import Words

_DARKENED = Role("area to darken", Ink(fill="#e06a60"), Ink(fill="#888888"))
_DETAIL = Role(
    "small decoration", Ink(ENGRAVE.colour.stroke, width=0.13), Ink("#777777", width=0.13)
)
_SMALLEST_DASHED = 16.0
"""Dashes tell a long line from one to saw, but would turn a window into a blur."""
_PLAQUE_HEIGHT, _PADDING, _GAP = 22.0, 3.5, 4.0


def for_the_saw(kit: Kit, decoration: str | None) -> Kit:
    """Full ornament would take days by hand, so a pattern has it only if it was asked for."""
    level = Level[(decoration or "simple").upper()]
    parts = (
        replace(part, decoration=_traceable(at_level(part.decoration, level))) for part in kit.parts
    )
    return replace(kit, parts=tuple(parts))


def _traceable(decoration: Drawing) -> Drawing:
    lines: list[Shape] = []
    areas: list[Curve] = []
    for shape in decoration:
        role = mark_of(shape)
        if isinstance(shape, Text):
            lines.append(shape)
        elif role.burn is Burn.FILL:
            areas.append(shape)
        elif role.burn is not Burn.SHADE:
            is_small = max(shape.bounds.width, shape.bounds.height) < _SMALLEST_DASHED
            is_detail = is_small and role.level is not Level.FULL
            lines.append(replace(shape, role=_DETAIL if is_detail else shape.role, weight=1.0))
    return Drawing.of(painted(areas, _DARKENED), lines)


def with_dedication(
    pages: Sequence[Page], inscription: Words | None, paper: PageFormat
) -> list[Page]:
    """A plaque at the foot of the cover, which shrinks as far as it must to make room."""
    if not inscription:
        return list(pages)
    if not pages or pages[0].true_scale:
        pages = [Page(paper.width, paper.height, Drawing()), *pages]
    cover, *others = pages
    body = paper.body
    side = body.width / 6
    room = Box(body.left + side, body.bottom, body.right - side, body.bottom + _PLAQUE_HEIGHT)
    room = room.grown(-_PADDING)
    lettering = inscription.set_in(room)
    plaque = lettering.bounds.grown(_PADDING)
    lowest = cover.drawing.bounds.bottom
    scale = min(1.0, (body.top - plaque.top - _GAP) / max(body.top - lowest, 1.0))
    shrink = Move(body.center[0] * (1 - scale), body.top * (1 - scale), scale=scale)
    drawing = Drawing.of(
        cover.drawing.transformed(shrink),
        printed_in_wood(Part("plaque", rectangle(plaque, CUT, _PADDING / 2), (), lettering)),
    )
    windows = tuple(each.transformed(shrink) for each in cover.windows)
    return [replace(cover, drawing=drawing, windows=windows), *others]
