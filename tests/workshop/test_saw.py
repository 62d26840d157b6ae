import random
import re
from itertools import combinations

import pytest
import shapely

from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Circle, Drawing, Text, line, polygon, rectangle
from cutgen.files.pdf import write_pdf
from cutgen.paper.formats import A4, LETTER
from cutgen.workshop.saw.marks import ARROWHEAD, DRILL, ENTRY, SAW, part_pattern
from cutgen.workshop.saw.pages import one_blank_pages, saw_pages
from cutgen.workshop.saw.tools import bit_for, blade_for
from tests.readers import page_texts
from tests.toys import toy_job
from tests.workshop.orders import HALVES, order


def slab(width, height, holes=(), quantity=1):
    return Part("slab", rectangle(Box(0, 0, width, height), CUT), tuple(holes), quantity=quantity)


def words(pages):
    return " ".join(page_texts(write_pdf(pages, "")))


def shapes_in(role, page):
    drawings = [page.drawing, *(window.drawing for window in page.windows)]
    return [shape for each in drawings for shape in each if shape.role is role and shape.closed]


HALF = Part(
    "half",
    polygon([(0, 0), (80, 0), (0, 80)], CUT),
    decoration=Drawing.of(line((5, 5), (20, 5), ENGRAVE)),
)
DISSECTION = Kit("square", (HALF, HALF), (Move(), Move(80, 80, 180)))


def test_the_patterns_of_a_class_set_say_whose_they_are():
    job = toy_job(kits=(Kit("Village 3", (slab(40, 40),)), Kit("Village 4", (slab(40, 50),))))
    first, second, _ = page_texts(job.files["toy.pdf"])
    assert "Village 3: scroll-saw pattern" in first
    assert "Village 4: scroll-saw pattern" in second


def test_a_small_kit_and_its_guide_share_one_page():
    (page,) = saw_pages(DISSECTION, A4, 6)
    assert page.true_scale
    assert not page.spoiler
    text = words([page])
    for expected in ("6 mm thick", "Blade: #5", "grain", "Cutting order", "decorate, do not saw"):
        assert expected in text
    assert "entry hole" not in text
    assert "Forstner" not in text


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("seed", range(8))
def test_every_part_is_there_at_true_size_on_a_blank_that_holds_it(paper, seed):
    chance = random.Random(seed)
    sizes = [(chance.randint(8, 200), chance.randint(8, 150)) for _ in range(chance.randint(1, 6))]
    parts = [slab(*size, quantity=chance.choice([1, 2, 9])) for size in sizes]
    sawn = []
    for page in saw_pages(Kit("kit", tuple(parts)), paper, 3):
        if not page.true_scale:
            continue
        text, boxes = words([page]), [each.bounds for each in shapes_in(SAW, page)]
        areas = [shapely.box(*box) for box in boxes]
        assert all(one.distance(other) > 2.99 for one, other in combinations(areas, 2))
        everything = shapely.union_all(areas)
        assert shapely.box(*paper.body).contains(everything)
        labels = [shapely.box(*each.bounds) for each in page.drawing if isinstance(each, Text)]
        assert not everything.intersects(shapely.union_all(labels))
        # On a page that is turned, the grain arrow turns with the parts.
        tips = Drawing.of(shapes_in(ARROWHEAD, page)).bounds
        upright = 1 if tips.width > tips.height else -1
        used = Box(*everything.bounds)
        blank = map(int, re.search(r"Blank: (\d+) x (\d+) mm", text).groups())
        assert all(
            side >= needed + 9.99
            for side, needed in zip(blank, (used.width, used.height)[::upright], strict=True)
        )
        times = int((re.search(r"pattern (\d+) times", text) or [0, 1])[1])
        sawn += [(round(box.width, 6), round(box.height, 6))[::upright] for box in boxes] * times
    assert sorted(sawn) == sorted(
        size for size, part in zip(sizes, parts, strict=True) for _ in range(part.quantity)
    )


def test_hundreds_of_equal_tiles_take_few_pages():
    pages = saw_pages(Kit("tiles", (slab(14, 14, quantity=900),)), A4, 3)
    assert len(pages) <= 3
    assert re.search(r"saw this pattern \d+ times", words(pages))


def test_long_boards_share_their_tiles():
    pages = saw_pages(Kit("row", (slab(400, 50), slab(400, 50))), A4, 6)
    tiles = [page for page in pages if page.windows]
    assert len(tiles) == 2
    assert [each.length for each in shapes_in(SAW, tiles[0])] == pytest.approx([900, 900])


@pytest.mark.parametrize(
    "hole",
    [
        rectangle(Box(10, 10, 60, 40), CUT),
        rectangle(Box(10, 10, 60, 11.5), CUT),
        polygon([(10, 10), (60, 10), (60, 14), (14, 14), (14, 60), (10, 60)], CUT),
        Circle((50, 50), 40, CUT),
    ],
)
def test_an_inside_cut_has_its_entry_hole_in_the_waste(hole):
    part = slab(100, 100, [hole])
    (entry,) = [shape for shape in part_pattern(part) if shape.role is ENTRY]
    assert to_polygon(hole).contains_properly(to_polygon(entry))
    assert "entry hole" in words(saw_pages(Kit("kit", (part,)), A4, 6))


def test_round_pits_get_centres_and_a_bit_instead():
    part = slab(100, 60, [Circle((25, 30), 17.3, CUT)])
    circle, *arms = [shape for shape in part_pattern(part) if shape.role is DRILL]
    assert [circle.center, *(arm.bounds.center for arm in arms)] == [(25, 30)] * 3
    text = words(saw_pages(Kit("kit", (part,)), A4, 6))
    assert "Ø 34.6 with a 35 mm or 1 3/8 in Forstner bit" in text
    assert "entry hole" not in text


def test_bits_and_blades():
    assert bit_for(25.4) == "25 mm or 1 in Forstner bit"
    assert bit_for(12.6) == "12 mm or 1/2 in Forstner bit"
    assert bit_for(3.4) == "3.5 mm twist bit"
    assert [blade_for(each).name for each in (1.5, 3, 6, 19)] == ["#2/0", "#3", "#5", "#7"]
    assert SAW.colour.width <= blade_for(0.1).kerf


def test_the_one_blank_pattern_comes_after_a_warning_that_shows_nothing():
    warning, pattern = one_blank_pages(DISSECTION, A4, 6)
    assert "next page shows the solution" in words([warning])
    assert (warning.spoiler, shapes_in(SAW, warning)) == (False, [])
    assert pattern.spoiler
    assert pattern.true_scale
    blank = shapely.union_all([to_polygon(each) for each in shapes_in(SAW, pattern)])
    assert (blank.area, blank.envelope.area) == pytest.approx((6400, 6400))
    assert one_blank_pages(Kit("plain", (HALF,)), A4, 6) == []


@pytest.mark.parametrize(("paper", "size"), [("a3", (297, 420)), ("legal", (215.9, 355.6))])
def test_larger_paper_takes_a_long_part_on_one_page(paper, size):
    kit = Kit("bar", (slab(285, 80),))
    assert "tile A2" in words(order(kit).pages)
    pages = order(kit, paper=paper).pages
    assert "tile" not in words(pages)
    assert {(round(page.width, 1), round(page.height, 1)) for page in pages} == {size}


def test_a_plain_base_is_sawn_with_its_frame():
    pages = saw_pages(HALVES, A4, 6)
    assert "Tape a second blank under the frame" in " ".join(words(pages).split())
    widths = [round(each.bounds.width, 1) for page in pages for each in shapes_in(SAW, page)]
    assert widths.count(100.8) == 1
