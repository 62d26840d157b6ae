import pytest

from cutgen.drawing.geometry import painted
from cutgen.drawing.lettering import as_curves
from cutgen.drawing.marks import Burn, Level, at_level, burns, cleared, mark
from cutgen.drawing.page import Page
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import BLACK, CUT, ENGRAVE, Ink, Role
from cutgen.drawing.shapes import Circle, Drawing, Text, rectangle
from cutgen.files.pdf import write_pdf
from tests.readers import raster


def radii(curves):
    return [curve.radius for curve in curves]


def test_each_level_adds_to_the_last_and_plain_lines_always_stay():
    roles = [ENGRAVE, *map(mark, Level)]
    drawing = Drawing.of(Circle((0, 0), size, role) for size, role in enumerate(roles, 1))
    moved = drawing.transformed(Move(3, 4, 30))
    assert [radii(at_level(moved, level)) for level in Level] == [[1, 2], [1, 2, 3], [1, 2, 3, 4]]


def test_outlines_and_hatching_stand_in_where_nothing_can_be_filled():
    kinds = Burn.SCORE, Burn.FILL, Burn.SHADE, Burn.HATCH
    drawing = Drawing.of(Circle((0, 0), n, mark(Level.FULL, k)) for n, k in enumerate(kinds, 1))
    assert list(map(radii, burns(drawing, can_fill=True))) == [[1], [2, 3]]
    assert list(map(radii, burns(drawing, can_fill=False))) == [[1, 2, 4], []]


def test_letters_are_filled_with_their_counters_or_else_outlined():
    drawing = Drawing.of(Text("B8", (0, 0), 10, ENGRAVE))
    assert list(map(len, burns(drawing, can_fill=True))) == [0, 6]
    outlined = burns(drawing, can_fill=False).scored
    assert [each.points for each in outlined] == [each.points for each in as_curves(drawing)]


def test_only_ornament_wholly_in_a_box_gives_way():
    ornament = mark(Level.SIMPLE)
    circles = Circle((0, 0), 1, ENGRAVE), Circle((0, 0), 2, ornament), Circle((0, 0), 9, ornament)
    assert radii(cleared(Drawing.of(circles), Box(-5, -5, 5, 5))) == [1, 9]


def test_the_places_for_words_follow_quarter_turns_only():
    part = Part("lid", Circle((0, 0), 9, CUT), inscription_box=Box(0, 0, 4, 1))
    assert part.transformed(Move(degrees=90)).inscription_box == Box(-1, 0, 0, 4)
    assert part.transformed(Move(degrees=45)).inscription_box is None


def test_a_painted_fill_leaves_its_holes_and_fills_their_islands():
    squares = [rectangle(Box(25, 25, 25, 25).grown(half), CUT) for half in (5, 20, 10)]
    drawing = painted(squares, Role("dark", Ink(fill=BLACK)))
    dark = raster(write_pdf([Page(50, 50, drawing)], ""), 0) < 128
    assert dark.sum() / 100 == pytest.approx(40**2 - 20**2 + 10**2, rel=0.02)
