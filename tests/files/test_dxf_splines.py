import math

import numpy
import pytest
import shapely

from cutgen.files.dxf_reader import read_dxf
from cutgen.workshop.preflight import preflight
from tests.foreign_dxf import document, saved, square

FRAME = square(10, 10, 60)


def uniform_cubic_loop():
    """By the textbook's matrix."""
    basis = numpy.array([[-1, 3, -3, 1], [3, -6, 3, 0], [-3, 0, 3, 0], [1, 4, 1, 0]]) / 6
    powers = numpy.vander(numpy.linspace(0, 1, 200), 4)
    spans = [powers @ basis @ numpy.roll(FRAME, -first, axis=0) for first in range(4)]
    return shapely.LineString(numpy.vstack(spans))


def spline(space, controls, knots, closed=True):
    entity = space.add_spline()
    entity.control_points, entity.knots, entity.closed = controls, knots, closed


def spline_fit(add, flags, with_curve):
    polyline = add([], close=True, dxfattribs={"smooth_type": 6})
    polyline.dxf.flags |= 4
    polyline.append_vertices(FRAME, {"flags": flags | 16})
    if with_curve:
        polyline.append_vertices(uniform_cubic_loop().coords[::2], {"flags": flags | 8})


LOOPS = {
    "wrapped controls": lambda space: spline(space, FRAME + FRAME[:3], range(11)),
    "knots from below zero": lambda space: spline(space, FRAME + FRAME[:3], range(-3, 8)),
    "no closed flag": lambda space: spline(space, FRAME + FRAME[:3], range(11), closed=False),
    "one period": lambda space: spline(space, FRAME, range(5)),
    "spline-fit polyline": lambda space: spline_fit(space.add_polyline2d, 0, True),
    "spline-fit polyline in space": lambda space: spline_fit(space.add_polyline3d, 32, True),
    "its frame alone": lambda space: spline_fit(space.add_polyline2d, 0, False),
    "its frame alone in space": lambda space: spline_fit(space.add_polyline3d, 32, False),
}


def drawn(draw):
    made = document()
    draw(made.modelspace())
    return saved(made)


@pytest.mark.parametrize("draw", LOOPS.values(), ids=LOOPS)
def test_one_periodic_spline_stored_in_many_ways(draw):
    (stroke,) = read_dxf(drawn(draw), "a").strokes
    assert shapely.LineString(stroke.points).hausdorff_distance(uniform_cubic_loop()) < 0.005
    report = preflight(drawn(draw), "a")
    assert (report.findings, report.parts) == ((), 1)
    assert (report.width, report.height) == pytest.approx((55, 55), abs=0.005)


@pytest.mark.parametrize("count", [12, 13], ids=["once round", "first point repeated"])
def test_a_closed_spline_through_points_on_a_circle_has_no_kink(count):
    fits = [(20 * math.cos(math.pi * n / 6), 20 * math.sin(math.pi * n / 6)) for n in range(count)]
    content = drawn(lambda space: space.add_spline(fits, dxfattribs={"flags": 1}))
    (stroke,) = read_dxf(content, "a").strokes
    assert numpy.hypot(*stroke.points.T) == pytest.approx(20, abs=0.005)
    report = preflight(content, "a")
    assert (report.findings, report.parts) == ((), 1)


@pytest.mark.parametrize("closed", [True, False])
def test_a_false_closed_flag_is_named_as_the_cause(closed):
    knots = [0, 0, 0, 0.5, 1, 1, 1]
    made = document()
    spline(made.modelspace(), FRAME, knots, closed)
    made.modelspace()[0].dxf.degree = 2
    (finding,) = preflight(saved(made), "a").findings
    assert (finding.check, "marked as closed" in finding.message) == ("open", closed)
    made.modelspace().add_line(FRAME[0], FRAME[-1])
    assert preflight(saved(made), "a").findings == ()
