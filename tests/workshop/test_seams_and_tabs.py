import math

import pytest
import shapely

from cutgen.base.errors import OptionError
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box, Move
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Path, rectangle
from tests.cut_readers import size
from tests.readers import page_texts
from tests.toys import PLATE, block, disc, shape, toy_dxf, toy_job

# A 60 mm square. The seam between the upper two ends in the middle of the lower one's slope.
THIRDS = {
    "assembly": (Move(), Move(), Move(60, 60, 180)),
    "layout": "shared",
}
PARTS = (
    shape((0, 0), (60, 0), (60, 40), (0, 20)),
    shape((0, 20), (20, 80 / 3), (20, 60), (0, 60)),
    shape((0, 0), (40, 0), (40, 100 / 3), (0, 20)),
)


def cut_lines(*parts, **options):
    return [entity.line for entity in toy_dxf(*parts, **options).on("CUT")]


def test_no_edge_is_cut_twice():
    lines = cut_lines(*PARTS, **THIRDS)
    assert sum(line.length for line in lines) == pytest.approx(240 + 4000**0.5 + 100 / 3)
    faces = shapely.polygonize([shapely.union_all(lines)]).geoms
    assert sorted(face.area for face in faces) == pytest.approx([2200 / 3, 3200 / 3, 1800])
    assert lines[-1].is_ring


def test_with_a_kerf_the_blank_keeps_its_size_and_the_seams_still_free_the_parts():
    lines = cut_lines(*PARTS, **THIRDS, kerf=0.4)
    assert size(lines[-1].bounds) == pytest.approx((60.4, 60.4))
    left = shapely.Polygon(lines[-1]).difference(shapely.MultiLineString(lines).buffer(0.2))
    assert size(left.bounds) == pytest.approx((60, 60))
    assert len(left.geoms) == 3
    assert left.geoms[0].distance(left.geoms[1]) == pytest.approx(0.4, abs=0.001)
    ends = [shapely.Point(seam.coords[end]) for seam in lines[:-1] for end in (0, -1)]
    assert sum(lines[-1].distance(end) < 1e-5 for end in ends) == 3


def test_a_curved_seam_stays_an_arc():
    lower = Part("lower", Path(((0, 0), (40, 0), (40, 20), (0, 20)), CUT, True, (0, 0, 0.3, 0)))
    upper = Part("upper", Path(((0, 20), (40, 20), (40, 40), (0, 40)), CUT, True, (-0.3, 0, 0, 0)))
    seam, _ = toy_dxf(lower, upper, assembly=(Move(),) * 2, layout="shared", kerf=0.2).on("CUT")
    half = pytest.approx(math.tan(math.atan(0.3) / 2))
    assert [abs(bulge) for *_, bulge in seam.vertices if bulge] == [half, half]
    assert seam.line.bounds[3] == pytest.approx(5.1 + 26)


def test_parts_outside_the_assembly_are_cut_apart():
    assert [line.is_ring for line in cut_lines(*PARTS, disc(5), **THIRDS)].count(True) == 2


def test_the_picture_of_a_shared_blank_hides_the_solution():
    assert len(toy_job(*PARTS, **THIRDS).picture().shapes) == 2


def test_the_job_sheet_tells_of_the_play_whichever_sheet_holds_the_blank():
    job = toy_job(*PARTS, block(80, 80), **THIRDS, sheet="100x100")
    assert [sheet.part_count for sheet in job.sheets.values()] == [1, 3]
    assert "one kerf of play" in " ".join(page_texts(job.files["toy.pdf"]))


def test_a_design_without_shared_edges_says_so():
    assert "--layout shared is ignored" in toy_job(PLATE, layout="shared").warnings[0]


def test_parts_that_do_not_join_are_refused():
    with pytest.raises(OptionError, match="do not join"):
        toy_job(block(9, 9), block(9, 9), assembly=(Move(), Move(9, 9)), layout="shared")


@pytest.mark.parametrize("part", [block(40, 20), disc(6), PARTS[0]])
@pytest.mark.parametrize(("count", "kerf_y"), [(2, 0.2), (3, 0.1), (5, 0.2)])
def test_tabs_leave_their_width_of_wood_and_keep_to_the_outline(part, count, kerf_y):
    (whole,) = cut_lines(part, kerf=0.2, kerf_y=kerf_y)
    stretches = cut_lines(part, kerf=0.2, kerf_y=kerf_y, tabs=count, tab_width=0.6)
    burnt = shapely.MultiLineString(stretches)
    assert whole.buffer(0.002).contains(burnt)
    tabs = shapely.line_merge(whole.difference(burnt.buffer(0.1))).geoms
    assert [tab.length for tab in tabs] == pytest.approx([0.6] * count, abs=0.01)
    if part.name != "disc":
        assert shapely.MultiPoint(whole.coords).distance(shapely.MultiLineString(tabs)) > 1


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("kerf_y", [0.45, 0.2])
def test_wide_tabs_keep_off_tight_arcs_and_each_other(count, kerf_y):
    tile = Part("tile", rectangle(Box(0, 0, 13.5, 13.5), CUT, 1))
    report = toy_job(tile, tabs=count, tab_width=2, kerf=0.45, kerf_y=kerf_y).reports["toy.dxf"]
    assert (report.passed, report.tabs) == (True, count)


def test_tabs_hold_every_piece_of_a_shared_blank():
    burnt = shapely.MultiLineString(cut_lines(*PARTS, **THIRDS, tabs=2, kerf=0.2)).buffer(0.1)
    assert shapely.box(0, 0, 80, 80).difference(burnt).geom_type == "Polygon"


def test_tabs_keep_a_web_between_parts():
    job = toy_job(block(30, 30), copies=4, tabs=4, gap=0.5, kerf=0.8)
    assert job.warnings == ("the gap is widened to 1.8 mm, to give the tabs a hold",)
    assert job.reports["toy.dxf"].passed


@pytest.mark.parametrize(("tabs", "cause"), [(1, "2 or more"), (8, "--tabs 4 would work")])
def test_a_senseless_number_of_tabs_is_refused(tabs, cause):
    with pytest.raises(OptionError, match=cause):
        toy_dxf(block(5, 5), tabs=tabs, tab_width=2)
