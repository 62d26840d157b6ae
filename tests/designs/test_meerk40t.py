"""Every registered design's cut files, as a real laser program imports them."""

from dataclasses import replace
from functools import cache
from itertools import product

import numpy
import pytest
import shapely

from cutgen.designs.make import make
from cutgen.designs.registry import all_designs, find_design
from cutgen.drawing.roles import ENGRAVE
from cutgen.drawing.shapes import Circle, Drawing, Path
from tests.cut_readers import Dxf
from tests.meerk40t_reader import Meerk40t
from tests.toys import PLATE, disc, toy_job

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:meerk40t")

TOLERANCE = 0.02
NAMES = [design.name for design in all_designs()]
JOBS = {
    "plain": {},
    "tabs": {"tabs": 2, "profile": "red-cut", "kerf": 0.2},
    "r12 with tabs": {"tabs": 2, "profile": "r12"},
}
CASES = [*product(NAMES, JOBS), ("ruma", "lone arcs")]
JOBS["lone arcs"] = {"tabs": 5, "profile": "red-cut"}
every_job = pytest.mark.parametrize(("name", "kind"), CASES)


@pytest.fixture(scope="module")
def meerk40t(tmp_path_factory):
    program = Meerk40t(tmp_path_factory.mktemp("meerk40t"))
    yield program
    program.close()


@cache
def built_once(name):
    design = find_design(name)
    return replace(design, build=cache(design.build))


@cache
def job_of(name, kind):
    return make(built_once(name), JOBS[kind])


def line_of(curve):
    points = curve.flattened(0.001)
    return shapely.LineString(points + points[: curve.closed])


def part_by_part(sheet):
    return [
        curve
        for placement, burns in sheet.burns
        for curve in (*burns.scored, *placement.cuts.holes, *sheet.freeing(placement))
    ]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["dxf", "svg"])
@every_job
def test_it_reads_each_line_where_we_meant_it_and_in_order(meerk40t, name, kind, suffix):
    job = job_of(name, kind)
    assert job.sheets
    for stem, sheet in job.sheets.items():
        read = meerk40t.read(job.cut_files[f"{stem}.{suffix}"], suffix, sheet.height)
        curves = [*sheet.engraving, *sheet.cutting] if suffix == "dxf" else part_by_part(sheet)
        meant = [line_of(curve) for curve in curves]
        assert len(read) == len(meant)
        strays = shapely.hausdorff_distance([each.line for each in read], meant, densify=0.5)
        assert numpy.max(strays) < TOLERANCE


def check_project(meerk40t, job):
    """Against the DXF, which another writer made and a third reader reads."""
    for stem in job.sheets:
        read = meerk40t.read(job.cut_files[f"{stem}.lbrn2"], "lbrn2", 0)
        dxf = Dxf(job.cut_files[f"{stem}.dxf"])
        layers = [("ENGRAVE-FILL", "op raster"), ("ENGRAVE", "op cut"), ("CUT", "op cut")]
        assert meerk40t.layers == layers
        assert len(read) == len(dxf.entities)
        for layer, _ in layers:
            lines = [each.line for each in read if each.layers == {layer}]
            assert len(lines) == len(dxf.on(layer))
            tree = shapely.STRtree(lines)
            for meant in (each.line for each in dxf.on(layer)):
                near = tree.geometries[tree.query(meant.buffer(TOLERANCE).envelope, "contains")]
                assert min(shapely.hausdorff_distance(near, meant, densify=0.5)) < TOLERANCE


def test_it_reads_a_lightburn_projects_arcs_either_way_round(meerk40t):
    bends = Path(((5, 15), (25, 15), (45, 15)), ENGRAVE, bulges=(0.2, -0.3, 0))
    plate = replace(PLATE, decoration=Drawing.of(PLATE.decoration, bends))
    check_project(meerk40t, toy_job(plate, disc(90), profile="lightburn", kerf=0.2))


@pytest.mark.slow
@pytest.mark.parametrize("tabs", [0, 2])
@pytest.mark.parametrize("name", NAMES)
def test_it_reads_a_lightburn_project_with_each_shape_on_its_layer(meerk40t, name, tabs):
    given = {"profile": "lightburn", "kerf": 0.2, "tabs": tabs, "inscription": "For Bo"}
    check_project(meerk40t, make(built_once(name), given))


def test_it_fills_scores_and_cuts_the_svg_for_a_k40(meerk40t):
    plate = replace(PLATE, decoration=Drawing.of(PLATE.decoration, Circle((25, 25), 9, ENGRAVE)))
    read = meerk40t.read(toy_job(plate, profile="k40").cut_files["toy.svg"], "svg", 60)
    *letters, ring, hole, outline = (each.operations for each in read)
    assert letters == [{"op raster"}] * 2
    assert (ring, hole, outline) == ({"op engrave"}, {"op cut"}, {"op cut"})


@pytest.mark.slow
@every_job
def test_no_polyline_has_a_single_bulge_code(name, kind):
    job = job_of(name, kind)
    for stem in job.sheets:
        entities = Dxf(job.cut_files[f"{stem}.dxf"]).entities
        polylines = [each for each in entities if each.kind == "LWPOLYLINE"]
        assert 1 not in {sum(bulge != 0 for *_, bulge in each.vertices) for each in polylines}


@pytest.mark.parametrize("suffix", ["dxf", "svg"])
def test_it_cuts_red_decoration_through_and_so_needs_red_cut(meerk40t, suffix):
    default, red_cut = (
        meerk40t.read(toy_job(PLATE, profile=profile).cut_files[f"toy.{suffix}"], suffix, 60)
        for profile in ("default", "red-cut")
    )
    assert "op cut" in default[0].operations
    assert (red_cut[0].operations, red_cut[-1].operations) == ({"op engrave"}, {"op cut"})
