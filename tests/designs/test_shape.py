"""make shape, judged from the parts that are cut."""

import re
from itertools import combinations
from random import Random

import pytest
import shapely

from cutgen.base.errors import LimitError, OptionError
from cutgen.base.options import read_options
from cutgen.base.sources import Source
from cutgen.booklet.make import make_booklet
from cutgen.designs.make import make
from cutgen.designs.shape import DESIGN
from cutgen.designs.shape.checks import too_fine
from cutgen.designs.shape.subject import read_subject
from cutgen.dissection.assembler import assemble
from cutgen.dissection.difficulty import dead_ends
from cutgen.dissection.names import OUTLINES
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.polygons.handling import least_width, sharpest_angle, thinnest_neck
from cutgen.dissection.polygons.likeness import Stencil, alike
from cutgen.dissection.reading import read_pieces, read_target
from cutgen.drawing.geometry import to_line, to_polygon
from cutgen.drawing.parts import Part
from cutgen.drawing.typeface import SHIPPED_FONTS
from tests.outlines import islands, uploaded
from tests.readers import page_texts

slow = pytest.mark.slow
KITE = shapely.Polygon([(0, 0), (120, 10), (105, 90), (20, 75)], [[(50, 35), (70, 38), (58, 52)]])
DUMBBELL = shapely.union_all(
    [shapely.box(0, 0, 40, 50), shapely.box(40, 9, 60, 11), shapely.box(60, 0, 100, 40)]
)
RED_LINE = '<path d="M15 20L100 20" stroke="red" fill="none"/>'


def built(**given):
    return DESIGN.build(read_options(DESIGN.options, {"tray": False} | given))


def kite(**given):
    return built(**{"outline": uploaded(KITE), "size": 120, "pieces": 6} | given)


def laid(product):
    kit = product.kits[0]
    return list(map(Part.transformed, kit.parts, kit.assembly))


def figures(product):
    return [Figure.of(part.outline, part.holes) for part in product.kits[0].parts]


def colours(drawing):
    return {shape.role.colour.fill for shape in drawing}


@pytest.mark.parametrize("grade", ["easy", "medium", pytest.param("hard", marks=slow)])
@pytest.mark.parametrize("cuts", ["straight", pytest.param("round", marks=slow)])
def test_the_pieces_make_the_outline_in_one_way(grade, cuts):
    product = kite(difficulty=grade, cuts=cuts)
    areas = [to_polygon(part.outline, part.holes) for part in laid(product)]
    whole = shapely.affinity.affine_transform(KITE, [1, 0, 0, -1, 0, 90])
    union = shapely.union_all([area.buffer(0.003, join_style="mitre") for area in areas])
    assert len(areas) == 6
    assert union.boundary.hausdorff_distance(whole.boundary) < 0.02
    assert sum(area.area for area in areas) == pytest.approx(KITE.area, abs=0.5)
    assert assemble(figures(product), Figure.from_shapely(KITE)).count == 1
    assert any(part.outline.bulges for part in laid(product)) == (cuts == "round")
    assert "geometric search" in product.facts[1]


@pytest.mark.parametrize("grade", ["easy", "medium"])
def test_straight_pieces_pass_the_checks_of_houses(grade):
    product = kite(difficulty=grade, cuts="straight", pieces=10)
    outlines = [Figure.of(part.outline).paths()[0].points for part in laid(product)]
    assert min(map(sharpest_angle, outlines)) >= 30
    assert min(map(thinnest_neck, outlines)) >= 3
    assert min(map(least_width, outlines)) >= 8
    assert not any(alike(*two) for two in combinations([Stencil(o, 45) for o in outlines], 2))
    assert "not searched" in product.facts[1]


@slow
def test_hard_has_many_more_dead_ends_than_easy():
    target = Figure.from_shapely(KITE)
    easy, hard = (
        sum(
            dead_ends(figures(kite(difficulty=grade, pieces=8, seed=seed)), target, most=100)
            for seed in (1, 2, 3)
        )
        for grade in ("easy", "hard")
    )
    assert hard >= 5 * max(easy, 1)


@slow
@pytest.mark.parametrize("name", OUTLINES)
def test_a_shipped_outline_is_one_clean_part_and_a_target(name):
    subject = read_subject(read_options(DESIGN.options, {"outline": name})).at_size(100)
    assert (len(subject.figure.rings), subject.notes, too_fine(subject.area)) == (1, (), None)
    tangram = read_pieces(Source("tangram"))
    assert read_target(Source(name), tangram).figure.area == pytest.approx(tangram.area)


def test_artwork_runs_across_the_pieces_and_plain_ones_stay_plain():
    given = {"difficulty": "easy", "cuts": "straight"}
    drawn = laid(kite(outline=uploaded(KITE, extra=RED_LINE), **given))
    lines = shapely.union_all([to_line(each) for part in drawn for each in part.decoration])
    assert sum(bool(part.decoration.shapes) for part in drawn) > 1
    assert lines.bounds == pytest.approx((15, 70, 100, 70), abs=1)
    assert 80 < lines.length < 85
    plain = kite(**given).kits[0]
    assert not any(part.decoration.shapes or part.label_box for part in plain.parts)
    assert {move.mirror for move in plain.assembly} == {True, False}


@slow
def test_the_colours_are_on_the_paper_pieces():
    job = make(DESIGN, {"outline": "duck", "difficulty": "easy"})
    (page,) = [p for p in job.pages if any(b.title == "Print and play" for b in p.bookmarks)]
    assert {"#f6d258", "#f0923f"} <= colours(page.drawing)


@slow
def test_a_detail_that_is_too_fine_gets_its_place_and_a_size_that_works():
    given = {"outline": uploaded(DUMBBELL), "difficulty": "easy", "pieces": 4}
    with pytest.raises(OptionError, match=r"neck .* 50 mm from the left and 10 mm from") as error:
        built(size=100, **given)
    size = re.search(r"--size (\d+) would work", str(error.value))[1]
    assert len(built(size=size, **given).kits[0].parts) == 4


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"outline": "cat", "text": "Mia"}, "not both"),
        ({"text": " "}, "nothing that could be cut"),
        ({"pieces": 41}, "from 4 to 40"),
        ({"outline": "kat"}, "did you mean 'cat'"),
        ({"outline": uploaded(shapely.box(0, 0, 9, 9) | shapely.box(20, 3, 50, 40))}, "join the"),
        ({"outline": uploaded(shapely.Polygon([(0, 0), (99, 0), (0, 3)]))}, "redraw it"),
    ],
)
def test_what_cannot_be_made_is_refused(given, message):
    with pytest.raises(OptionError, match=message):
        built(**given)


def test_past_its_time_limit_it_suggests_something():
    with pytest.raises(LimitError, match="try fewer --pieces"):
        kite(pieces=20, time_limit=0.001)


@slow
def test_every_part_gets_pieces_and_a_finger_notch():
    kit = built(outline=uploaded(islands(Random(3))), pieces=9, tray=True).kits[0]
    assert [part.name for part in kit.parts[-3:]] == ["piece 9", "frame", "base"]
    assert len(kit.parts[-2].notches) == len(kit.parts[-2].holes) == 2


@slow
def test_text_is_one_outline_in_the_users_font():
    given = {"text": "Li", "difficulty": "easy", "size": 120, "tray": False}
    usual, serif = make(DESIGN, given), make(DESIGN, given | {"font": SHIPPED_FONTS[0]})
    assert serif.warnings == ()
    areas = [sum(each.area for each in figures(job.product)) for job in (usual, serif)]
    assert abs(areas[0] - areas[1]) > 100
    assert len(serif.product.kits[0].assembly) == 6


@slow
def test_a_recipe_takes_a_shape():
    recipe = 'title = "Zoo"\n[[section]]\ndesign = "shape"\noutline = "owl"\npieces = 9\n'
    assert any("puzzle of 9 pieces" in text for text in page_texts(make_booklet(recipe).pdf))
