from io import BytesIO

import pytest
import shapely
import svgelements
from shapely.affinity import scale

from cutgen.designs.kerf_test import DESIGN
from cutgen.designs.make import make
from tests.readers import page_texts


@pytest.fixture(scope="module")
def job():
    return make(DESIGN, {})


def cut_outlines(svg):
    shapes = svgelements.SVG.parse(BytesIO(svg), ppi=25.4).elements()
    cuts = [
        each for each in shapes if isinstance(each, svgelements.Path) and each.stroke == "black"
    ]
    return sorted((shapely.box(*each.bbox()) for each in cuts), key=lambda box: box.area)


def span(area, axis):
    return area.bounds[axis + 2] - area.bounds[axis]


@pytest.mark.parametrize("kerf", [(0.08, 0.08), (0.15, 0.32)])
def test_a_simulated_beam_leaves_gaps_of_ten_kerfs(job, kerf):
    def burnt(area, side):
        squeezed = scale(area, 1 / kerf[0], 1 / kerf[1], origin=(0, 0))
        return scale(squeezed.buffer(side / 2), *kerf, origin=(0, 0))

    *tiles, one, other, _ = cut_outlines(job.cut_files["kerf-test.svg"])
    for axis in (0, 1):
        slot = burnt(max(one, other, key=lambda each: span(each, axis)), 1)
        gap = span(slot, axis) - sum(span(burnt(tile, -1), axis) for tile in tiles)
        assert gap / 10 == pytest.approx(kerf[axis], abs=0.001)


def test_it_is_cut_as_drawn_whatever_is_asked(job):
    asked = make(DESIGN, {"kerf": 0.3, "material": "birch-ply-3mm", "tabs": 2})
    assert asked.cut_files == job.cut_files
    assert any("--kerf is ignored" in warning for warning in asked.warnings)


def test_the_pdf_turns_readings_into_the_setting(job):
    first, *rest = page_texts(job.files["kerf-test.pdf"])
    assert "1.8 0.071 0.18" in first
    assert "--kerf-y" in first
    assert not any("saw" in page for page in rest)
