import hashlib
import math
from collections import Counter

import pytest
import shapely
from shapely import LineString, Polygon

from cutgen.designs.city_square.dice import Dice
from cutgen.designs.city_square.geometry.constructions.house_rules import Limits, read_house
from cutgen.designs.city_square.geometry.constructions.remodel import remodelled
from cutgen.designs.city_square.geometry.constructions.sketches import sketches
from cutgen.designs.city_square.geometry.drafts import VillageKind, drafts
from cutgen.designs.city_square.geometry.village import find_village

LIMITS = Limits(unit=5, sides=(20, 80), least_area=500, straight=False, gabled=False)
COTTAGE = (0, 0), (8, 0), (8, 4), (10, 4), (4, 10), (0, 6)


def floors_on_the_edge(plan):
    edge = shapely.box(0, 0, plan.side, plan.side).exterior.buffer(0.01)
    floors = (plot.move.points(p for p in plot.outline if p[1] == 0) for plot in plan.plots)
    return sum(edge.contains(LineString(floor)) for floor in floors)


@pytest.mark.parametrize("grade", ["medium", "hard"])
@pytest.mark.parametrize("houses", range(4, 9))
def test_every_sketch_is_a_square_of_houses_that_begin_with_their_floors(grade, houses):
    for sketch in sketches(grade, houses, False):
        shapes = [Polygon(ring) for ring in sketch.rings]
        assert len(shapes) == houses
        assert sum(shape.area for shape in shapes) == sketch.side**2
        assert shapely.union_all(shapes).equals(shapely.box(0, 0, sketch.side, sketch.side))
        assert {read_house(ring, sketch.limits).floor for ring in sketch.rings} == {0}


@pytest.mark.parametrize("straight", [False, True])
@pytest.mark.parametrize("houses", range(4, 9))
def test_every_hard_construction_has_sketches(houses, straight):
    assert {sketch.standing for sketch in sketches("hard", houses, straight)} == {0, 1, 2}


@pytest.mark.parametrize(("grade", "houses"), [("medium", 4), ("hard", 4), ("hard", 7)])
def test_wandering_seams_change_the_houses_and_still_fill_the_square(grade, houses):
    sketch = sketches(grade, houses, False)[0]
    plans = remodelled(Dice("test"), [sketch])
    areas = set()
    for plan in (next(plans) for _ in range(4)):
        shapes = [Polygon(plot.placed).buffer(1e-7) for plot in plan.plots]
        areas.add(tuple(round(shape.area) for shape in shapes))
        assert sum(shape.area for shape in shapes) == pytest.approx(100**2)
        assert (
            shapely.union_all(shapes).symmetric_difference(shapely.box(0, 0, 100, 100)).area < 0.01
        )
        assert floors_on_the_edge(plan) == plan.standing == sketch.standing
    assert len(areas) > 1


def test_a_house_is_found_whichever_way_up_it_lies():
    aslant = tuple((y - x, -x - y) for x, y in COTTAGE[2:] + COTTAGE[:2])
    house = read_house(aslant, LIMITS._replace(unit=5 / math.sqrt(2)))
    assert house.floor == 4
    assert [(round(x / 5, 6), round(y / 5, 6)) for x, y in house.upright] == list(COTTAGE)
    assert {"gable", "eaves"} <= house.features


@pytest.mark.parametrize(
    "ring",
    [
        ((0, 0), (8, 0), (8, 8), (0, 8)),
        ((0, 0), (12, 0), (6, 6)),
        ((0, 0), (12, 0), (12, 2), (6, 8), (0, 2)),
        ((0, 0), (4, 0), (4, 4), (12, 4), (6, 10), (0, 4)),
        COTTAGE[::-1],
    ],
    ids=["no roof", "no walls", "too low for a door", "would topple", "clockwise"],
)
def test_other_shapes_are_not_houses(ring):
    assert read_house(ring, LIMITS) is None


def test_six_of_every_ten_hard_villages_have_no_floor_on_the_edge_and_none_has_three():
    kind = VillageKind(4, "solid", False, "hard")
    plans = [next(drafts(kind, number, Dice(str(number)))) for number in range(70, 80)]
    assert Counter(map(floors_on_the_edge, plans)) == {0: 6, 1: 2, 2: 2}


@pytest.mark.parametrize("number", [1, 3, 4])
def test_every_hard_house_could_take_a_corner_with_its_ridge(number):
    for outline in find_village(number, 4, "solid", False, "hard").plan.outlines:
        x, y = max(outline, key=lambda point: point[1])
        corner = Polygon([(x, y), (x - 200, y - 200), (x + 200, y - 200)])
        assert corner.buffer(1e-6).contains(Polygon(outline))


@pytest.mark.slow
@pytest.mark.parametrize("goal", ["solid", "plaza"])
def test_each_grade_has_three_times_the_dead_ends_of_easy(goal):
    easy, medium, hard = (
        sorted(find_village(number, 4, goal, False, grade).dead_ends for number in range(1, 6))[2]
        for grade in ("easy", "medium", "hard")
    )
    assert min(medium, hard) >= 3 * max(easy, 1)


def test_straight_medium_houses_have_no_inside_corner_and_hard_ones_few_edges():
    for outline in find_village(1, 4, "solid", True, "medium").plan.outlines:
        assert Polygon(outline).convex_hull.area == pytest.approx(Polygon(outline).area)
    assert max(map(len, find_village(1, 4, "solid", True, "hard").plan.outlines)) <= 7


@pytest.mark.slow
def test_a_number_keeps_its_houses_in_every_grade():
    plans = [
        find_village(number, houses, goal, straight, grade).plan
        for grade in ("medium", "hard")
        for goal in ("solid", "plaza")
        for number, houses, straight in ((1, 4, False), (3, 4, False), (2, 4, True), (2, 5, False))
    ]
    corners = [round(x + y, 3) for plan in plans for each in plan.outlines for x, y in each]
    assert hashlib.sha256(repr(corners).encode()).hexdigest()[:16] == "eebb2633309cbdb0"
