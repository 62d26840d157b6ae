"""Every registered design's cut files, as a real laser program imports them."""

from dataclasses import replace
from functools import cache
from itertools import product

import numpy
import pytest
import shapely

from cutgen.designs.make import make
from cutgen.designs.registry import all_designs, find_design
from tests.cut_readers import Dxf
from tests.meerk40t_reader import Meerk40t
from tests.toys import PLATE, toy_job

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


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["dxf", "svg"])
@every_job
def test_it_reads_each_line_where_we_meant_it_and_in_order(meerk40t, name, kind, suffix):
    job = job_of(name, kind)
    assert job.sheets
    for stem, sheet in job.sheets.items():
        read = meerk40t.read(job.cut_files[f"{stem}.{suffix}"], suffix, sheet.height)
        meant = [line_of(curve) for curve in (*sheet.engraving, *sheet.cutting)]
        assert len(read) == len(meant)
        strays = shapely.hausdorff_distance([each.line for each in read], meant, densify=0.5)
        assert numpy.max(strays) < TOLERANCE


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
