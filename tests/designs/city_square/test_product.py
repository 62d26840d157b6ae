import re
from functools import cache

import pytest
import shapely

from cutgen.base.errors import OptionError
from cutgen.base.lengths import INCH, POINT
from cutgen.base.options import read_options
from cutgen.base.progress import listening
from cutgen.designs.city_square import DESIGN
from cutgen.designs.city_square.geometry import sizing
from cutgen.designs.city_square.geometry.proof import fault_of_size
from cutgen.designs.city_square.geometry.village import Village, find_village
from cutgen.designs.make import make
from cutgen.dissection.difficulty import dead_ends
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.roles import Theme
from cutgen.drawing.shapes import Text
from cutgen.files.pdf import write_pdf
from cutgen.paper.formats import A4, PageFormat
from tests.cut_readers import Dxf, size
from tests.readers import page_texts, raster


@cache
def product(**given):
    return DESIGN.build(read_options(DESIGN.options, given))


def pages(made, page_format=A4):
    leaflet = made.leaflet(page_format)
    return [*leaflet.front, *leaflet.play, *leaflet.solutions]


@pytest.mark.parametrize(("given", "side"), [({}, 100), ({"village": 2, "size": "6in"}, 152.4)])
def test_the_cut_file_holds_four_houses_with_the_area_of_the_square(given, side):
    dxf = Dxf(make(DESIGN, given).files["city-square.dxf"])
    houses = [entity.polygon for entity in dxf.on("CUT")]
    assert len(houses) == 4
    assert sum(house.area for house in houses) == pytest.approx(side**2, rel=1e-5)
    assert all(0.3499 <= each / side <= 0.7201 for house in houses for each in size(house.bounds))
    assert len({round(house.bounds[1], 3) for house in houses}) == 1


def test_the_assembly_lays_the_parts_edge_to_edge():
    (kit,) = product(village=3, size=120, frame=True).kits
    laid = zip(kit.parts, kit.assembly, strict=False)
    whole = shapely.union_all([to_polygon(part.transformed(move).outline) for part, move in laid])
    assert whole.symmetric_difference(shapely.box(0, 0, 120, 120)).area < 1e-6


@pytest.mark.parametrize(
    "given",
    [
        {},
        {"goal": "plaza"},
        {"straight": True},
        pytest.param({"village": "1-3"}, marks=pytest.mark.slow),
    ],
)
def test_a_size_too_small_is_refused_with_one_that_just_works(given):
    with pytest.raises(OptionError, match=r"size: in village \d at 5 mm") as refusal:
        product(size=5, **given)
    works = int(re.search(r"it works at (\d+) mm", str(refusal.value))[1])
    assert product(size=works, **given).kits
    with pytest.raises(OptionError, match=f"at {works - 1} mm, "):
        product(size=works - 1, **given)


def test_the_size_is_found_by_halving(monkeypatch):
    tried = []

    def fault_at(village, size, tolerance):
        tried.append(size)
        return "too small" if size < 60 + 10 * village.number else None

    monkeypatch.setattr(Village, "fault_at", fault_at)
    with pytest.raises(OptionError, match="it works at 80 mm, and not at 79 mm"):
        product(size=1, village="1-2")
    assert len(tried) < 18


def test_the_search_for_a_size_stops_at_its_limit_with_a_safe_one(monkeypatch):
    monkeypatch.setattr(sizing, "SEARCH_SECONDS", 1e-9)
    with pytest.raises(OptionError, match=r"it works at 125 mm; the search .* stopped"):
        product(size=6, tray=True, clearance=0.8)
    assert not fault_of_size(find_village(1).plan.at_size(125), 0.5 + 0.8 / 2)


@pytest.mark.slow
def test_a_class_set_warns_of_alike_villages_and_suggests_a_set_without_any():
    (warning,) = product(straight=True, village="1-12").warnings
    first, second = re.search(r"\((\d+) and (\d+)", warning).groups()
    assert product(straight=True, village=f"{first},{second}").warnings
    better = product(straight=True, village=warning.split("--village ")[1])
    assert len(better.kits) == 12
    assert not better.warnings


def test_a_list_of_villages_keeps_its_order_and_is_all_in_the_picture():
    made = product(village="5,1-2")
    names = ["Village 5", "Village 1", "Village 2"]
    assert [kit.name for kit in made.kits] == names
    assert [shape.text for shape in made.picture() if isinstance(shape, Text)] == names
    assert sum(shape.role.name == "house edge" for shape in made.picture()) == 12


def test_progress_names_the_village_throughout_its_search():
    told = []
    with listening(lambda *report: told.append(report)):
        DESIGN.build(read_options(DESIGN.options, {"village": "70707,70709"}))
    finding = told[: told.index((0, 2, "Checking the size"))]
    assert set(finding) == {(0, 2, "Finding village 70707"), (1, 2, "Finding village 70709")}
    assert len(finding) > 4


def test_the_summary_counts_dead_ends():
    outlines = find_village(1, 4, "solid", False, "hard").plan.outlines
    count = dead_ends(outlines, Figure.rectangle(100, 100))
    assert f"hard, with {count} dead ends" in product(difficulty="hard").facts[1]


@pytest.mark.parametrize(
    ("given", "first"),
    [
        ({}, "Every house stands on the edge"),
        ({"difficulty": "hard", "village": 4}, "No house stands on the edge"),
        ({"difficulty": "hard", "village": 3}, "Just one house stands on the edge"),
        ({"difficulty": "hard", "village": 77005}, "edge of the square, doors outwards"),
        ({"goal": "plaza"}, "Every corner of the square lies above a wing"),
        ({"goal": "plaza", "difficulty": "hard"}, "beneath an overhang"),
    ],
)
def test_hints_tell_of_the_floors_then_mark_the_corners_then_lay_half_the_houses(given, first):
    words, start = product(**given).leaflet(A4).hints
    assert first in page_texts(write_pdf([words], ""))[0]
    assert sum(shape.role.name == "dot" for shape in words.drawing) == 4
    assert sum(shape.role.name == "house edge" for shape in start.drawing) == 2


@pytest.mark.slow
def test_no_page_before_the_hints_is_a_spoiler_or_shows_a_house_aslant():
    job = make(DESIGN, {"difficulty": "hard", "village": 4, "tray": True})
    texts = page_texts(job.files["city-square.pdf"])
    hints = next(index for index, text in enumerate(texts) if text.startswith("Hints"))
    assert "Hint 3" in texts[hints + 1]
    assert not any(page.spoiler for page in job.pages[:hints])
    for page in job.pages[:hints]:
        for edge in (shape for shape in page.drawing if shape.role.name == "house edge"):
            assert sum(y == edge.bounds.bottom for _, y in edge.points) == 2


def test_straight_hard_houses_warn_of_their_inside_corners():
    assert "mitre saw" in product(straight=True, difficulty="hard").warnings[0]
    assert not product(straight=True, difficulty="medium").warnings


def test_each_kit_has_the_card_of_its_own_village():
    made = product(village="5,1-2")
    assert [made.cards(kit)[0].title[-9:] for kit in made.kits] == [kit.name for kit in made.kits]


def test_near_misses_are_stated_as_a_search():
    cover = page_texts(write_pdf(pages(product())[:1], ""))[0]
    assert all("A search found no wrong one" in text for text in (cover, product().facts[0]))


def test_a_small_village_warns_of_its_fine_lines():
    assert "burn together" in product(size=65).warnings[0]
    assert not product().warnings


def test_a_tray_has_its_clearance_on_every_side():
    *houses, frame, base = product(tray=True, clearance=0.3).kits[0].parts
    assert len(houses) == 4
    assert base.outline == frame.outline
    (loose,) = product(frame=True, clearance=0.3).kits[0].parts[4:]
    assert size(loose.holes[0].bounds) == pytest.approx((100.6, 100.6))
    opening, notched = (shapely.Polygon(each.holes[0].points) for each in (loose, frame))
    assert (opening - notched).area < 1e-6
    assert 30 < (notched - opening).area < 100


def test_a_plaza_fits_its_tray_around_the_paving():
    made = product(goal="plaza", tray=True)
    *_, frame, base = made.kits[0].parts
    opening = frame.holes[0].bounds
    assert shapely.box(*opening.grown(-0.399)).contains(shapely.box(*made.solution().bounds))
    assert base.decoration.bounds == pytest.approx((0, 0, 44, 44))
    assert frame.bounds.center == pytest.approx((22, 22))
    assert made.kits[0].assembly == ()


@pytest.mark.parametrize(("goal", "words"), [("solid", "one solid 100"), ("plaza", "an empty 44")])
def test_the_leaflet_states_the_goal_first_and_the_solution_last(goal, words):
    all_pages = pages(product(goal=goal))
    cover, play, solution = page_texts(write_pdf(all_pages, ""))
    assert words in cover
    assert play.startswith("Print and play")
    assert solution.startswith("Solution")
    assert [page.spoiler for page in all_pages] == [False, False, True]


@pytest.mark.parametrize("side", [100, 170])
def test_print_and_play_shows_every_house_upright_at_its_true_size(side):
    made = product(size=side)
    play = made.leaflet(A4).play
    edges = [shape for page in play for shape in page.drawing if shape.role.name == "house edge"]
    printed = sorted(tuple(round(each, 6) for each in size(edge.bounds)) for edge in edges)
    cut = sorted(tuple(round(each, 6) for each in size(p.bounds)) for p in made.kits[0].parts)
    assert printed == cut
    assert all(page.true_scale for page in play)


@pytest.mark.slow
def test_a_class_set_has_a_kit_and_a_page_for_each_village_and_one_answer_key():
    made = product(village="4-6")
    names = ["Village 4", "Village 5", "Village 6"]
    assert [kit.name for kit in made.kits] == names
    assert made.kits[1] == product(village=5).kits[0]
    _, *play, key = page_texts(write_pdf(pages(made), ""))
    assert all(name in text and name in key for name, text in zip(names, play, strict=True))
    assert key.startswith("Answer key")


@pytest.mark.parametrize(
    "page_format",
    [PageFormat(148, 210), PageFormat(6 * INCH, 9 * INCH, type_size=16 * POINT)],
    ids=["a5", "large print"],
)
@pytest.mark.parametrize("given", [{}, {"goal": "plaza"}, {"size": 300}, {"village": "5,1-2"}])
def test_pages_keep_within_small_paper(page_format, given):
    room = shapely.box(*page_format.body.grown(1.5))
    made = product(**given)
    for page in (*pages(made, page_format), *made.leaflet(page_format).hints):
        assert room.contains(shapely.box(*page.drawing.bounds))


def test_the_mono_cover_saves_ink():
    content = write_pdf(pages(product())[:1], "", theme=Theme(mono=True))
    assert raster(content, pixels_per_mm=2).mean() > 240
