import math
import random

import pytest
import shapely
from shapely import affinity

from cutgen.base.errors import InputError
from cutgen.drawing.arcs import Arc
from cutgen.drawing.geometry import to_line, to_paths, to_polygon
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import CUT, ENGRAVE, PANEL, Theme
from cutgen.drawing.shapes import Circle, Drawing, Path, Text, label, line, rectangle
from cutgen.drawing.typeface import BOLD, SANS

# A 40 x 20 block with a half disc added on the right, and one bitten out on the left.
PUZZLE_PIECE = Path(((0, 0), (40, 0), (40, 20), (0, 20)), CUT, True, (0, 1, 0, -1))


def test_arcs_agree_with_ezdxf():
    from ezdxf.math import bulge_to_arc

    chance = random.Random(1)
    for _ in range(100):
        start, end = [(chance.uniform(-50, 50), chance.uniform(-50, 50)) for _ in range(2)]
        bulge = chance.choice([-1, 1]) * chance.uniform(0.01, 4)
        arc = Arc.between(start, end, bulge)
        center, _, _, radius = bulge_to_arc(start, end, bulge)
        assert (*arc.center, arc.radius, arc.bulge) == pytest.approx((*center, radius, bulge))
        assert (*arc.at(0), *arc.at(1)) == pytest.approx((*start, *end))
        path = Path((start, end), CUT, bulges=(bulge, 0))
        assert path.bounds == pytest.approx(to_line(path).bounds, abs=0.003)


@pytest.mark.parametrize("radius", [0.05, 3, 500])
@pytest.mark.parametrize("tolerance", [0.002, 0.05])
def test_chords_stay_within_the_tolerance(radius, tolerance):
    ring = to_line(Circle((7, 9), radius, CUT), tolerance)
    assert 0 < radius - ring.distance(shapely.Point(7, 9)) <= tolerance


def test_lengths_areas_and_bounds_count_the_arcs():
    assert PUZZLE_PIECE.length == pytest.approx(80 + 20 * math.pi)
    assert PUZZLE_PIECE.bounds == pytest.approx((0, 0, 50, 20))
    assert to_polygon(PUZZLE_PIECE).area == pytest.approx(800, abs=0.1)
    rounded = to_polygon(rectangle(Box(0, 0, 30, 20), CUT, 5))
    assert rounded.area == pytest.approx(600 - (4 - math.pi) * 25, abs=0.1)


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("curve", [PUZZLE_PIECE, Circle((3, 4), 5, CUT)])
def test_moves_agree_with_shapely(curve, mirror):
    expected = affinity.scale(to_polygon(curve), -2 if mirror else 2, 2, origin=(0, 0))
    expected = affinity.translate(affinity.rotate(expected, 37, origin=(0, 0)), 5, -8)
    moved = to_polygon(curve.transformed(Move(5, -8, 37, 2, mirror)))
    assert moved.hausdorff_distance(expected) < 0.01


def test_quarter_turns_are_exact():
    assert Move(degrees=270).point((3, 5)) == (5, -3)


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_mirrored_text_takes_the_mirrored_place(align):
    text = Text("Ruma", (10, 5), 4, align=align)
    left, bottom, right, top = text.bounds
    assert text.transformed(Move(mirror=True)).bounds == pytest.approx((-right, bottom, -left, top))


def test_a_drawing_is_fitted_in_the_middle():
    drawing = Drawing.of(PUZZLE_PIECE)
    assert drawing.fitted(Box(0, 0, 100, 100)).bounds == pytest.approx((0, 30, 100, 70))
    assert drawing.fitted(Box(0, 0, 100, 100), 1).bounds == pytest.approx((25, 40, 75, 60))
    level = Drawing.of(line((0, 0), (5, 0), CUT))
    assert level.fitted(Box(0, 0, 10, 10)).bounds == pytest.approx((0, 5, 10, 5))


def test_geometry_comes_back_as_paths():
    washer = shapely.box(0, 0, 9, 9) - shapely.box(3, 3, 6, 6)
    mixed = shapely.GeometryCollection(
        [washer, shapely.LineString([(0, 0), (3, 4)]), shapely.Polygon()]
    )
    paths = [(path.closed, len(path.points), path.length) for path in to_paths(mixed, CUT)]
    assert paths == [(True, 4, 36), (True, 4, 12), (False, 2, 5)]


def test_a_part_moves_as_one_and_is_cut_from_the_inside_out():
    hole, mark = Circle((30, 10), 2, CUT), label("1", (20, 10), 4, ENGRAVE)
    part = Part("piece", PUZZLE_PIECE, (hole,), Drawing.of(mark), label_box=Box(12, 1, 22, 5))
    assert part.drawing.shapes == (mark, hole, PUZZLE_PIECE)
    turned = part.transformed(Move(degrees=90))
    assert (turned.holes[0].center, turned.label_box) == ((-10, 30), (-5, 12, -1, 22))
    assert part.transformed(Move(degrees=45)).label_box is None


def test_a_mono_theme_has_no_colour_and_keeps_the_dashes():
    theme = Theme(mono=True, thinnest_line=0.27)
    ink = theme.ink(ENGRAVE)
    assert (ink.stroke, ink.width, ink.dashes) == ("#000000", 0.27, ENGRAVE.colour.dashes)
    assert theme.ink(PANEL).fill is None


@pytest.mark.parametrize("text", ["Tchuka Ruma", "Größe Ωμέγα Жук →"])
def test_text_widths_agree_with_freetype(text):
    from PIL import ImageFont

    font = ImageFont.truetype(BOLD.files[0], 2048, layout_engine=ImageFont.Layout.BASIC)
    expected = sum(map(font.getlength, text)) / 2048
    assert BOLD.width(text, 1) == pytest.approx(expected, rel=0.002)


def test_accents_are_composed_and_a_missing_character_is_named():
    assert SANS.runs("Zoe\u0308\u200b") == [(SANS.files[0], "Zoë")]
    with pytest.raises(InputError, match="U\\+6F22"):
        SANS.width("漢", 1)
    with pytest.raises(InputError, match="U\\+0007"):
        SANS.width("a\a", 1)


def test_a_bad_font_file_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="no such font file"):
        SANS.with_fallback(tmp_path / "none.ttf")
    (tmp_path / "bad.ttf").write_bytes(b"not a font at all")
    with pytest.raises(InputError, match="cannot be read as a TrueType font"):
        SANS.with_fallback(tmp_path / "bad.ttf")
