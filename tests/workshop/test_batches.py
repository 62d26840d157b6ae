import math
from collections import Counter
from itertools import combinations

import pytest
import shapely
from shapely.affinity import translate

from cutgen.base.errors import OptionError, ProofError
from cutgen.drawing.parts import Kit, Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import CUT, ENGRAVE
from cutgen.drawing.shapes import Circle, Drawing, label, polygon, rectangle
from cutgen.workshop.job.estimates import seconds
from cutgen.workshop.nesting.problem import Shape
from cutgen.workshop.nesting.squeeze import squeeze
from tests.cut_readers import Dxf
from tests.readers import page_texts
from tests.workshop.orders import DISC, HALVES, RING, block, in_a_tray, order

BLOCKS = Kit("blocks", (block("large", 90, 90), block("small", 40, 40, 2)))


def sizes(job):
    return [(sheet.width, sheet.height) for sheet in job.sheets.values()]


def names(sheets):
    return Counter(each.piece.name for sheet in sheets for each in sheet.placements)


def material(tmp_path, text):
    (tmp_path / "wood.toml").write_text(text)
    return str(tmp_path / "wood.toml")


def test_offcuts_are_used_once_each_in_order_and_the_last_size_as_often_as_needed():
    job = order(BLOCKS, copies=6, sheet=["100x55", "30x30", (100, 100), "200x150"])
    assert sizes(job) == [(100, 55), (100, 100), (200, 150), (200, 150), (200, 150)]
    assert names(job.sheets.values()) == {"large": 6, "small": 12}
    assert job.warnings == ("no part that was left fits 1 offcut, of 30 x 30 mm",)
    assert "--sheet 100x55 --sheet 30x30 --sheet 100x100 --sheet 200x150" in job.command
    assert all(report.passed for report in job.reports.values())


@pytest.mark.parametrize("sheet", ["254x254", (254, 254), ["10in", "10in"], [(254, 254)]])
def test_one_size_may_be_a_pair(sheet):
    assert sizes(order(BLOCKS, sheet=sheet)) == [(254, 254)]


def test_a_part_that_only_an_offcut_takes_is_put_there():
    assert names(order(BLOCKS, sheet="100x100\n60x60").sheets.values()) == {"large": 1, "small": 2}
    with pytest.raises(OptionError, match="large is 90 x 90 mm"):
        order(BLOCKS, copies=2, sheet="100x100\n60x60")


def test_whole_sets_keep_each_set_on_one_sheet():
    job = order(BLOCKS, copies=7, sheet=["150x100", "290x150"], whole_sets=True, labels="numbers")
    marks = [Counter(each.label for each in sheet.placements) for sheet in job.sheets.values()]
    assert [len(each) for each in marks] == [1, 3, 3]
    assert all(set(each.values()) == {3} for each in marks)
    with pytest.raises(OptionError, match="one set takes 2 sheets"):
        order(BLOCKS, sheet="100x100", whole_sets=True)


def test_hidden_layers_get_their_own_files_and_kerf():
    job = order(HALVES, material="hardwood-6mm", base_material="mdf-3mm")
    assert list(job.sheets) == ["toy", "toy-base"]
    (base,) = Dxf(job.files["toy-base.dxf"]).on("CUT")
    assert base.line.bounds[2] - base.line.bounds[0] == pytest.approx(100.8 + 0.15)
    assert "base" not in names([job.sheets["toy"]])
    assert job.is_kin("toy-base-sheet-02.svg")
    assert "no part is a hidden layer" in order(BLOCKS, base_material="mdf-3mm").warnings[0]


@pytest.mark.parametrize("kit", [HALVES, RING, DISC], ids=["square", "ring", "disc"])
@pytest.mark.parametrize("more", [{}, {"kerf": 0.2}, {"kerf": 0.3, "tabs": 2}])
def test_a_shared_puzzle_is_cut_from_the_middle_of_its_frame(kit, more):
    job = order(kit, layout="shared", **more)
    assert names(job.sheets.values()) == {"the blank of puzzle": 1, "base": 1}
    (report,) = job.reports.values()
    assert report.findings == ()
    assert (report.parts, report.holes) == (len(kit.parts), 1), "only the notch is waste"


def test_the_beam_frees_every_piece_from_the_frame():
    dxf = Dxf(order(HALVES, layout="shared", kerf=0.2).files["toy.dxf"])
    burned = shapely.union_all([entity.line.buffer(0.1) for entity in dxf.on("CUT")])
    areas = shapely.area(shapely.get_parts(burned.envelope.buffer(1) - burned))
    for piece in (79.8 * 29.8, 79.8 * 49.8):
        assert min(abs(areas - piece)) < 3


def test_the_saw_pattern_for_one_blank_has_the_frame_and_starts_in_its_notch():
    text = " ".join(" ".join(page_texts(order(HALVES).files["toy.pdf"])).split())
    assert "Drill the entry hole in the finger notch" in text
    assert "a blank of 115 x 115 mm" in text


def test_shared_blanks_give_way_where_they_would_take_more_sheets():
    kit = Kit("bars", (block("a", 60, 30), block("b", 60, 30)), (Move(), Move(0, 30)))
    job = order(kit, copies=6, sheet="72x106", layout="shared")
    assert len(job.sheets) == 4
    assert "would take 6 sheets" in job.warnings[0]


def test_seven_discs_share_a_sheet_that_takes_six_in_rows():
    parts = Part("disc", Circle((0, 0), 50, CUT)), block("chip", 8, 8, 3)
    job = order(Kit("discs", parts), copies=14, sheet="304x304")
    assert len(job.sheets) == 2
    assert names(job.sheets.values()) == {"disc": 14, "chip": 42}
    for sheet in job.sheets.values():
        woods = [each.cuts.polygon() for each in sheet.placements]
        assert min(a.distance(b) for a, b in combinations(woods, 2)) >= 2 - 1e-6
        assert shapely.box(*sheet.box.grown(-4.999)).contains(shapely.union_all(woods))


def test_large_parts_keep_to_rows_where_that_saves_a_sheet():
    board = Part("board", rectangle(Box(0, 0, 128.2, 127.3), CUT, 30), quantity=2)
    job = order(Kit("boards", (board, block("lid", 40, 40))), copies=20, sheet="400x400")
    assert len(job.sheets) == 5
    assert all(report.passed for report in job.reports.values())


@pytest.mark.parametrize(("count", "side"), [(3, 3.9319), (5, 4.8284), (7, 5.7321), (10, 6.7474)])
def test_squeezing_comes_near_the_proven_least_square_for_discs(count, side):
    """The sides are in radii."""
    disc = shapely.Point(0, 0).buffer(50, 64)
    shapes, roomy, tight = [Shape({0: disc}, count)], side * 50 * 1.015, side * 50 * 0.995
    discs = [translate(disc, *spot[2:4]) for spot in squeeze(shapes, [0] * count, roomy, roomy)]
    assert shapely.box(0, 0, roomy, roomy).contains(shapely.union_all(discs))
    assert not any(a.intersects(b) for a, b in combinations(discs, 2))
    assert squeeze(shapes, [0] * count, tight, tight) is None


def test_the_cost_of_a_set(tmp_path):
    wood = material(tmp_path, 'price = 12\nprice-size = "400x300"\ncurrency = "EUR"')
    facts = dict(order(BLOCKS, material=wood, copies=4, sheet="200x150").facts)
    assert facts["Cost"].startswith("1.50 EUR a set in material, 6.00 EUR in all")
    assert (
        "no price-size"
        in dict(order(BLOCKS, material=material(tmp_path, "price = 3")).facts)["Cost"]
    )
    assert "Cost" not in dict(order(BLOCKS).facts)


def test_the_time_counts_passes_travel_and_fills(tmp_path):
    wood = material(tmp_path, "passes = 3\ncut-speed = 10\ntravel-speed = 100\nfill-speed = 50")
    disc = Part("disc", Circle((0, 0), 20, CUT))
    (sheet,) = order(Kit("disc", (disc,)), material=wood).sheets.values()
    assert seconds(sheet) == pytest.approx((3 * 4 * math.pi, 0, 0, 3 * math.hypot(45, 25) / 100))
    marked = Part("disc", disc.outline, (), Drawing.of(label("H", (0, 0), 20, ENGRAVE)))
    (sheet,) = order(Kit("disc", (marked,)), material=wood, profile="lightburn").sheets.values()
    ((width, height),) = sheet.fill_sweeps
    assert seconds(sheet).filling == pytest.approx(height / 0.1 * (width + 10) / 50)


def test_a_thin_neck_in_a_piece_that_is_cut_from_its_frame_is_refused():
    bay = [(30, 0.6), (50, 0.6), (50, 40), (30, 40)]
    neck = [(0, 0), (80, 0), (80, 40), (50, 40), (50, 0.6), (30, 0.6), (30, 40), (0, 40)]
    parts = [Part(name, polygon(each, CUT)) for name, each in (("neck", neck), ("bay", bay))]
    job = order(in_a_tray(parts, [Move(), Move()]), layout="shared")
    assert max(len(each.piece.members) for each in job.sheets["toy"].placements) == 3
    with pytest.raises(ProofError, match=r"a part is only 0\.6 mm wide"):
        _ = job.cut_files
