import hashlib
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
import shapely
from shapely import Polygon

from cutgen.designs.city_square.art.houses import draw_village
from cutgen.designs.city_square.art.volumes import read_building
from cutgen.designs.city_square.geometry.plan import Plan, Plot, quarter_turns
from cutgen.designs.city_square.geometry.proof import count_solutions, fault_of_shape, fault_of_size
from cutgen.designs.city_square.geometry.village import SEARCH_TOLERANCE, find_village
from cutgen.dissection.assembler import assemble
from cutgen.dissection.plane.figure import Figure
from cutgen.dissection.polygons.likeness import Stencil, pair_off
from cutgen.drawing.geometry import to_line, to_polygon
from cutgen.drawing.plane import Move, polar

USUAL = range(1, 13)
KINDS = [
    *((number, 4, "solid", False) for number in USUAL[:6]),
    (1, 4, "solid", True),
    (1, 5, "solid", False),
    (1, 6, "solid", True),
    (1, 8, "solid", False),
    (1, 4, "plaza", False),
    (2, 4, "plaza", False),
    (1, 4, "plaza", True),
    (1, 6, "plaza", False),
]


GRADED = [
    *((number, 4, "solid", False, "hard") for number in (1, 3, 4)),
    (1, 4, "solid", False, "medium"),
    (1, 4, "plaza", False, "hard"),
]
SLOWER = [
    (2, houses, goal, straight, grade)
    for houses in (4, 5, 6)
    for goal in ("solid", "plaza")
    for straight in (False, True)
    for grade in ("medium", "hard")
] + [
    (1, 7, "solid", False, "medium"),
    (1, 7, "solid", False, "hard"),
    (1, 7, "plaza", False, "hard"),
]


@pytest.fixture(
    params=[
        pytest.param(kind, marks=[pytest.mark.slow] * (kind[1] > 6 or kind in SLOWER))
        for kind in (*KINDS, *GRADED, *SLOWER)
    ],
    ids=str,
)
def village(request):
    found = find_village(*request.param)
    assert len(found.plan.plots) == request.param[1]
    return found


def usual_plans():
    return [find_village(number, 4, "solid", False).plan for number in USUAL]


def test_the_houses_make_their_square(village):
    plan = village.plan
    houses = [Polygon(plot.move.points(plot.outline)) for plot in plan.plots]
    whole = shapely.union_all([house.buffer(1e-7, join_style="mitre") for house in houses])
    assert whole.area == pytest.approx(sum(house.area for house in houses))
    made = whole
    if plan.is_plaza:
        square = shapely.box(0, 0, plan.side, plan.side)
        (made,) = (hole for hole in map(Polygon, whole.interiors) if hole.contains(square.centroid))
        for corner in shapely.points(square.exterior.coords):
            assert sum(house.distance(corner) < 1e-6 for house in houses) == 1
    assert made.symmetric_difference(shapely.box(0, 0, plan.side, plan.side)).area < 1e-3


def test_no_house_breaks_when_a_3_mm_neck_is_eaten_away(village):
    for outline in village.plan.outlines:
        assert Polygon(outline).buffer(-1.49).geom_type == "Polygon"


def test_every_house_stands_on_a_floor_under_a_pitched_roof(village):
    for outline in village.plan.outlines:
        floor = [x for x, y in outline if y == 0]
        assert len(floor) == 2
        assert abs(floor[0] - floor[1]) >= 12
        kinds = {volume.kind for volume in read_building(outline).volumes}
        assert kinds & {"gable", "stepped gable", "hipped roof", "lean-to"}


def test_decoration_stays_inside_its_house_and_off_its_label(village):
    for house in draw_village(village, village.plan.side).houses:
        shape, label = to_polygon(house.part.outline), shapely.box(*house.part.label_box)
        lines = shapely.multilinestrings([to_line(each) for each in house.part.decoration])
        assert shape.buffer(-0.4).contains(lines)
        assert shape.contains(label)
        assert label.disjoint(lines)
        assert house.part.label_box.width >= 9
        assert {"glass", "woodwork", "roof"} <= {each.role.name for each in house.picture}
        assert shapely.union_all(lines).length == pytest.approx(lines.length, abs=0.1)


def test_four_houses_are_each_35_to_72_mm_both_ways():
    for outline in (outline for plan in usual_plans() for outline in plan.outlines):
        _, _, width, height = Polygon(outline).bounds
        assert 35 <= min(width, height) <= max(width, height) <= 72


def test_villages_differ():
    plans = usual_plans()
    assert {plan.construction for plan in plans} == {"pinwheel", "streets"}
    sets = [[Stencil(outline, 65) for outline in plan.outlines] for plan in plans]
    assert not any(pair_off(*pair) for pair in combinations(sets, 2))


def test_straight_houses_need_only_cuts_that_run_right_across():
    for outline in find_village(1, 6, "solid", True).plan.outlines:
        assert len(outline) <= 5
        assert Polygon(outline).equals(Polygon(outline).convex_hull)


@pytest.mark.slow
def test_a_number_keeps_its_houses():
    """People cut a village today and print its answer next year, on another machine."""
    plans = [find_village(*kind).plan for kind in KINDS]
    corners = [[(round(x), round(y)) for x, y in each] for plan in plans for each in plan.outlines]
    assert hashlib.sha256(repr(corners).encode()).hexdigest()[:16] == "f260de7abb4e4043"


@pytest.mark.parametrize("number", range(1, 7))
def test_a_fit_is_still_found_when_every_corner_is_half_a_millimetre_out(number):
    random, square = Random(number), Figure.rectangle(100, 100)
    pieces = [
        [polar(0.5, random.randrange(360), corner) for corner in outline]
        for outline in find_village(number).plan.outlines
    ]
    assert not assemble(pieces, square).count
    assert assemble(pieces, square, tolerance=SEARCH_TOLERANCE, most=1).count


def skeleton(floors):
    plots = []
    for turn, a in enumerate(floors):
        wing = 100 - floors[turn - 1]
        house = (0, 0), (a, 0), (a, 100 - a), (50, 50), (wing, wing), (0, wing)
        plots.append(Plot.of(house, quarter_turns(turn, 100)))
    return Plan("pinwheel", 100, tuple(plots))


def test_a_bare_pinwheel_is_refused_for_its_likeness():
    assert fault_of_shape(skeleton([68, 64, 70, 66])) == "two houses are alike"


def test_houses_that_could_nearly_swap_are_refused():
    plan = skeleton([68, 68.2, 68.4, 75])
    assert count_solutions(plan) == 1
    assert "wrong assembly" in fault_of_size(plan)


@pytest.mark.parametrize("goal", ["solid", "plaza"])
def test_a_house_out_of_place_is_refused(goal):
    plan = find_village(1, 4, goal, False).plan
    first, *rest = plan.plots
    slipped = Plot(first.outline, Move(first.move.dx + 0.1, first.move.dy, first.move.degrees))
    assert "do not make" in fault_of_shape(replace(plan, plots=(slipped, *rest)))
