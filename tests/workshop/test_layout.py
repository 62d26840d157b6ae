import random
import re
from itertools import combinations

import pytest
import shapely

from cutgen.base.errors import OptionError
from cutgen.drawing.parts import Kit
from cutgen.drawing.plane import Box, polar
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, rectangle
from cutgen.workshop.sheets import layout
from tests.cut_readers import Dxf, size
from tests.toys import PLATE, block, disc, shape, toy_dxf, toy_job
from tests.workshop import orders

RING = disc(40, "ring", holes=(Circle((0, 0), 30, CUT),))


def outlines_by_sheet(job):
    dxfs = [Dxf(content) for name, content in job.cut_files.items() if name.endswith(".dxf")]
    return [[entity.polygon for entity in dxf.on("CUT")] for dxf in dxfs]


def blob(dice):
    count, radius = dice.randint(3, 8), dice.uniform(8, 35)
    return shape(
        *(polar(radius * dice.uniform(0.6, 1), 360 * step / count) for step in range(count)),
        quantity=dice.randint(1, 4),
    )


@pytest.mark.parametrize("seed", range(3))
def test_parts_do_not_overlap_on_the_sheet(seed):
    dice = random.Random(seed)
    parts = [*(blob(dice) for _ in range(6)), disc(dice.uniform(4, 20), quantity=3)]
    width, height = dice.uniform(100, 200), dice.uniform(100, 200)
    gap, margin = dice.choice([0.5, 2, 6]), dice.choice([0, 5])
    job = toy_job(*parts, copies=2, sheet=f"{width}x{height}", gap=gap, margin=margin, kerf=0.3)
    sheets = outlines_by_sheet(job)
    assert sum(map(len, sheets)) == 2 * sum(part.quantity for part in parts)
    room = shapely.box(*Box(0, 0, width, height).grown(1e-5 - margin))
    for outlines in sheets:
        assert all(map(room.contains, outlines))
        assert all(one.distance(other) > gap - 1e-5 for one, other in combinations(outlines, 2))


def test_true_shapes_share_a_bounding_box():
    wedge = shape((0, 0), (80, 0), (0, 50))
    assert len(toy_job(wedge, copies=2, sheet="100x70").sheets) == 1


def test_an_exact_fit_is_found():
    assert len(toy_job(block(33.3, 20), copies=6, sheet="113.9x52").sheets) == 1


def test_parts_lie_in_holes_and_are_cut_before_them():
    smaller = disc(27, "smaller", holes=(rectangle(Box(-12, -12, 12, 12), CUT),))
    cuts = toy_dxf(RING, smaller, block(10, 10), sheet="82x82", margin=1).on("CUT")
    widths = [size(entity.line.bounds)[0] for entity in cuts]
    assert widths == pytest.approx([10, 24, 54, 60, 80])
    assert all(one.line.distance(other.line) > 1.999 for one, other in combinations(cuts, 2))


def test_grain_allows_only_half_turns():
    options = {"copies": 5, "sheet": "72x72", "margin": 0}
    assert len(toy_job(block(50, 16), **options).sheets) == 1
    sheets = outlines_by_sheet(toy_job(block(50, 16), **options, grain=True))
    sizes = [size(outline.bounds) for outlines in sheets for outline in outlines]
    assert sizes == [pytest.approx((50, 16))] * 5


def test_a_long_part_lies_across_the_sheet():
    (outlines,) = outlines_by_sheet(toy_job(block(110, 8), sheet="100x100"))
    assert outlines[0].area == pytest.approx(880)


@pytest.mark.parametrize("sheet", [None, "300x300"])
def test_one_set_stands_upright_in_a_row_in_order(sheet):
    sizes = [(50, 60), (70, 40), (40, 55), (60, 50)]
    (outlines,) = outlines_by_sheet(toy_job(*(block(*each) for each in sizes), sheet=sheet))
    assert [size(each.bounds) for each in outlines] == sizes
    assert [each.bounds[:2] for each in outlines] == [(5, 5), (57, 5), (129, 5), (171, 5)]


def test_a_part_larger_than_the_sheet_is_refused_with_a_sheet_that_works():
    parts = block(90, 40, "lid"), block(30, 70)
    with pytest.raises(OptionError, match=r"lid is 90\.2 x 40\.2 mm") as refusal:
        toy_job(*parts, sheet="60x60", kerf=0.2)
    works = re.search(r"--sheet (\S+) would work", str(refusal.value))[1]
    assert works == "101x81"
    assert toy_job(*parts, sheet=works, kerf=0.2).cut_files


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"copies": 1001}, "from 1 to 1,000"),
        ({"copies": 501, "kits": (Kit("a", (PLATE,)), Kit("b", (PLATE,)))}, "up to 500 would"),
        ({"copies": 51, "kits": (Kit("a", (disc(5, quantity=1000),)),)}, "up to 50 would"),
        ({"copies": 3, "names": "Ann,Bo"}, "2 names for 3 sets"),
        ({"names": "Ann,李"}, "U\\+674E"),
        ({"sheet": "60x60", "margin": 40}, "leaves 0 x 0 mm"),
    ],
)
def test_refusals_name_their_cause(options, cause):
    with pytest.raises(OptionError, match=cause):
        toy_job(PLATE, **options)


def test_several_sheets_are_numbered():
    assert list(toy_job(PLATE, copies=2, sheet="70x70").files) == [
        "toy-sheet-01.dxf",
        "toy-sheet-01.svg",
        "toy-sheet-02.dxf",
        "toy-sheet-02.svg",
        "toy.pdf",
    ]


def test_too_many_lines_for_one_file(monkeypatch):
    monkeypatch.setattr(layout, "_BULKIEST_FILE", 100)
    assert list(map(len, outlines_by_sheet(toy_job(block(9, 9), copies=10)))) == [4, 4, 2]
    with pytest.raises(OptionError, match="about 4 would work"):
        toy_job(block(9, 9), copies=10, sheet="200x200")


def labels(**options):
    return [each.label for each in toy_job(PLATE, **options).sets]


def test_sets_are_told_apart():
    villages = Kit("Seventh", (PLATE,), number=7), Kit("Eighth", (PLATE,), number=8)
    assert labels(copies=2) == ["", ""]
    assert labels(copies=2, labels="numbers") == ["1", "2"]
    assert labels(kits=villages) == ["7", "8"]
    assert labels(kits=villages, labels="none") == ["", ""]
    assert labels(kits=villages, labels="numbers", copies=2) == ["7-1", "7-2", "8-1", "8-2"]
    assert labels(names="Zoë, Bo  Li,") == ["Zoë", "Bo Li"]
    assert labels(names="Li, Bo; Ng, Al") == ["Li, Bo", "Ng, Al"]


def test_a_number_in_a_kit_s_name_is_not_its_mark():
    assert labels(kits=(Kit("Nurikabe 9", (PLATE,)), Kit("Tapa 9", (PLATE,)))) == ["1", "2"]


@pytest.mark.parametrize(
    ("names", "copies", "marks"),
    [
        ("Ann,Bo,Ann", 1, ["Ann 1", "Bo", "Ann 2"]),
        ("Ann,ANN,Ann 1", 1, ["Ann 2", "ANN 3", "Ann 1"]),
        ("Ann,Ann,Bo,Cy,Cy,Di", 2, ["Ann", "Ann", "Bo", "Cy 1", "Cy 2", "Di"]),
    ],
)
def test_unlike_puzzles_never_share_a_mark(names, copies, marks):
    job = toy_job(kits=tuple(Kit(name, (PLATE,)) for name in "abc"), names=names, copies=copies)
    assert [each.label for each in job.sets] == marks
    assert "unlike puzzles have the same name" in job.warnings[0]


def test_copies_of_one_puzzle_may_share_a_name():
    job = toy_job(PLATE, names="Ann,Ann")
    assert ([each.label for each in job.sets], job.warnings) == (["Ann", "Ann"], ())


@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", "\n\n", ",\n", "\u2028", "\v"])
def test_lines_are_names(between):
    assert labels(names=between.join(["Li, Bo", "Al Ng", ""])) == ["Li, Bo", "Al Ng"]


def test_a_label_stays_in_its_box_when_the_part_is_turned():
    part = block(60, 20, label_box=Box(2, 2, 22, 8))
    dxf = toy_dxf(part, names="Åsa Jørgensen", sheet="30x70")
    left, bottom, right, top = shapely.total_bounds([each.line for each in dxf.on("ENGRAVE")])
    assert top - bottom == pytest.approx(20)
    assert right - left < 6
    assert dxf.on("CUT")[0].polygon.contains(shapely.box(left, bottom, right, top).buffer(1.99))


def test_labels_that_will_not_show_are_warned_of():
    assert "no place for a name" in toy_job(block(20, 20), labels="numbers").warnings[0]
    assert "is left off" in toy_job(PLATE, names="W" * 50).warnings[0]


def test_without_a_sheet_two_large_parts_lie_side_by_side_below_many_small_ones():
    parts = orders.block("piece", 45, 45, 12), orders.block("layer", 180, 120, 2)
    (sheet,) = orders.order(Kit("set", parts)).sheets.values()
    assert sheet.part_area / (sheet.width * sheet.height) > 0.75
