import math
import random
import re

import pytest
import shapely
from shapely.affinity import scale, translate

from cutgen.base.errors import OptionError
from cutgen.designs.make import make
from cutgen.designs.registry import find_design
from cutgen.drawing.geometry import to_polygon
from cutgen.drawing.parts import Part
from cutgen.drawing.plane import Box, Move, polar
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Path, polygon, rectangle
from cutgen.workshop.cutting.cuts import Cuts
from cutgen.workshop.cutting.kerf import Kerf, compensate
from tests.cut_readers import size
from tests.toys import PLATE, block, shape, toy_dxf, toy_job

ARCH = Path(((0, 0), (30, 0), (30, 20), (0, 20)), CUT, True, (0, -0.2, 0.7, 0))
CRESCENT = Path(((0, 0), (40, 0)), CUT, True, (1, -0.3))
SLOTTED = shape((0, 0), (30, 0), (30, 20), (15.3, 20), (15.3, 8), (15, 8), (15, 20), (0, 20))


def star(dice):
    count = dice.randint(4, 7) * 2
    radii = [dice.uniform(*((20, 30) if index % 2 else (8, 16))) for index in range(count)]
    return polygon([polar(radius, 360 * i / count) for i, radius in enumerate(radii)], CUT)


def swept(figure, kerf_x, kerf_y, outwards=1):
    """Widened all round by an oval spot, or narrowed by it."""
    stretched = scale(figure, 1 / kerf_x, 1 / kerf_y, origin=(0, 0))
    return scale(stretched.buffer(outwards / 2, quad_segs=16), kerf_x, kerf_y, origin=(0, 0))


def assert_recovered(cut, nominal, kerf_x, kerf_y):
    left = cut.difference(swept(cut.boundary, kerf_x, kerf_y))
    assert nominal.difference(left.buffer(0.02)).is_empty
    # A beam cannot reach into an inside corner, so the part is allowed what it must leave there.
    reachable = swept(swept(nominal, kerf_x, kerf_y), kerf_x, kerf_y, outwards=-1)
    assert left.difference(reachable.buffer(0.02)).is_empty


@pytest.mark.parametrize("seed", range(12))
def test_a_simulated_beam_leaves_the_nominal_part(seed):
    dice = random.Random(seed)
    outline = [star(dice), ARCH, CRESCENT, rectangle(Box(-20, -15, 20, 15), CUT, 4)][seed % 4]
    holes = (Circle((0, 0), 3, CUT),) if seed % 4 == 0 else ()
    holes += (ARCH.transformed(Move(-8, -8, scale=0.5)),) if seed % 4 == 3 else ()
    move = Move(degrees=dice.uniform(0, 360), scale=dice.uniform(0.7, 4), mirror=seed % 3 == 0)
    part = Part("part", outline, holes).transformed(move)
    kerf_x = dice.uniform(0.08, 0.45)
    kerf_y = dice.uniform(0.08, 0.45) if seed >= 8 else kerf_x
    job = toy_job(part, kerf=kerf_x, kerf_y=kerf_y)
    *inner, outer = toy_dxf(part, kerf=kerf_x, kerf_y=kerf_y).on("CUT")
    cut = shapely.Polygon(outer.points, [hole.points for hole in inner])
    shift = job.sheets["toy"].placements[0].move[:2]
    assert_recovered(cut, translate(to_polygon(part.outline, part.holes), *shift), kerf_x, kerf_y)


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("city-square", {"size": 80}),
        ("city-square", {"size": 150, "village": 2}),
        ("ruma", {"shape": "row", "counter": 12}),
        ("grid", {"cell": 11}),
    ],
)
def test_a_simulated_beam_leaves_each_designs_parts(name, own):
    dice = random.Random(str(own))
    for part in make(find_design(name), own).product.kits[0].parts:
        nominal = Cuts(part.outline, part.holes)
        for kerf_x, kerf_y in [(dice.uniform(0.08, 0.45),) * 2, (dice.uniform(0.1, 0.45), 0.08)]:
            cut = compensate(nominal, Kerf(kerf_x, kerf_y)).polygon()
            assert_recovered(cut, nominal.polygon(), kerf_x, kerf_y)


def test_kerf_is_the_whole_width_and_holds_on_both_axes():
    hole, outline = toy_dxf(PLATE, kerf="0,2").on("CUT")
    assert size(outline.line.bounds) == pytest.approx((50.2, 50.2))
    assert size(hole.line.bounds) == pytest.approx((9.8, 9.8))
    assert len(outline.vertices) == 4


@pytest.mark.parametrize("kerf_y", [0, 0.1])
def test_x_and_y_may_differ(kerf_y):
    hole, outline = toy_dxf(PLATE, kerf=0.3, kerf_y=kerf_y).on("CUT")
    assert size(outline.line.bounds) == pytest.approx((50.3, 50 + kerf_y), abs=0.002)
    assert size(hole.line.bounds) == pytest.approx((9.7, 10 - kerf_y), abs=0.01)


def test_x_and_y_belong_to_the_machine_when_a_part_is_turned():
    (outline,) = toy_dxf(block(80, 20), sheet="40x100", kerf=0.3, kerf_y=0.1).on("CUT")
    assert size(outline.line.bounds) == pytest.approx((20.3, 80.1))


@pytest.mark.parametrize("outline", [ARCH, CRESCENT, ARCH.transformed(Move(mirror=True))])
def test_arcs_that_meet_at_corners_stay_arcs_about_the_same_centres(outline):
    moved = compensate(Cuts(outline), Kerf(0.4, 0.4)).outline
    for (*_, old), (*_, new) in zip(outline.segments(), moved.segments(), strict=True):
        assert (old is None) == (new is None)
        if old:
            assert math.dist(old.center, new.center) < 1e-6
            assert abs(new.radius - old.radius) == pytest.approx(0.2)


@pytest.mark.parametrize(
    "outline",
    [
        polygon([(0, 0), (20, 0), (20, 9), (9.05, 9), (9, 9.05), (9, 20), (0, 20)], CUT),
        polygon([(0, 0), (30, 0), (30, 20), (17, 20), (15, 4), (13, 20), (0, 20)], CUT),
        Path(
            ((0, 0), (20, 0), (20, 9), (9.1, 9), (9, 9.1), (9, 20), (0, 20)),
            CUT,
            True,
            (0, 0, 0, -0.41421356, 0, 0.3, 0),
        ),
        Path(
            ((0, 0), (20, 0), (20, 9), (9.05, 9), (9, 9.05), (9, 20), (0, 20)),
            CUT,
            True,
            (0.2, 0, 0, 0, 0, 0, 0),
        ),
    ],
)
def test_offset_corners_do_not_cross_themselves(outline):
    (cut,) = toy_dxf(Part("part", outline), kerf=0.45).on("CUT")
    assert cut.line.is_simple
    nominal = to_polygon(outline)
    assert cut.polygon.area == pytest.approx(nominal.area + nominal.length * 0.225, abs=0.8)


@pytest.mark.parametrize(
    ("part", "narrowest"),
    [
        (SLOTTED, 0.3),
        (block(20, 20, "shape", holes=(Circle((10, 10), 0.2, CUT),)), 0.3),
        (block(20, 20, "shape", holes=(rectangle(Box(5, 10, 15, 10.35), CUT),)), 0.25),
    ],
)
def test_a_kerf_that_would_erase_a_feature_is_refused_with_one_that_works(part, narrowest):
    with pytest.raises(OptionError, match="would erase a hole or slot in shape") as refusal:
        toy_job(part, kerf=0.45)
    works = float(re.search(r"up to ([\d.]+) mm", str(refusal.value))[1])
    assert works == pytest.approx(narrowest, abs=0.021)
    assert toy_job(part, kerf=works).sheets
