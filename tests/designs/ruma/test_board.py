import math
from itertools import combinations, pairwise

import pytest
from shapely import LinearRing, MultiPoint

from cutgen.base.errors import OptionError
from cutgen.designs.ruma.board.layout import cell_diameter, lay_out, pile
from cutgen.designs.ruma.board.parts import board_parts
from cutgen.drawing.geometry import to_line, to_polygon
from cutgen.drawing.shapes import Circle, Text
from tests.designs.ruma import plain_game
from tests.designs.ruma.products import build


@pytest.mark.parametrize("count", [*range(1, 21), 48, 144])
def test_a_pile_lies_flat_in_its_cell(count):
    centers = [(12 * x, 12 * y) for x, y in pile(count)[1]]
    assert len(centers) == count
    assert all(math.dist(*pair) > 12 - 1e-6 for pair in combinations(centers, 2))
    assert 2 * max(math.hypot(*center) + 6 for center in centers) < cell_diameter(count, 12)


def test_small_piles_need_no_more_room_than_the_best_known_packings():
    best = [1, 2, 2.155, 2.414, 2.701, 3, 3, 3.305, 3.613]
    assert [pile(count)[0] for count in range(1, 10)] == pytest.approx(best, abs=1e-3)


@pytest.mark.parametrize("shape", ["ring", "row"])
@pytest.mark.parametrize("pits", [1, 2, 4, 5, 11, 24])
@pytest.mark.parametrize(("pit", "ruma"), [(25, 25), (35, 40), (45, 120), (180, 200)])
def test_holes_and_marks_keep_clear_of_each_other_and_of_the_edge(shape, pits, pit, ruma):
    top, base = board_parts(lay_out(shape, pits, pit, ruma))
    assert base.outline == top.outline
    assert not base.holes
    assert [2 * hole.radius for hole in top.holes] == [pit] * pits + [ruma]
    for one, other in combinations(top.holes, 2):
        assert math.dist(one.center, other.center) - one.radius - other.radius > 5.99
    edge = to_polygon(top.outline, tolerance=0.05)
    assert all(edge.contains(to_polygon(hole, tolerance=0.05).buffer(6)) for hole in top.holes)
    wood = to_polygon(top.outline, top.holes, tolerance=0.05)
    marks = [
        MultiPoint(mark.bounds.corners).envelope if isinstance(mark, Text) else to_line(mark, 0.05)
        for mark in top.decoration
    ]
    assert all(wood.contains(mark) for mark in marks)
    names = [mark.text for mark in top.decoration if isinstance(mark, Text)]
    assert names == [*map(str, range(1, pits + 1)), "RUMA"]


def test_play_runs_clockwise_or_to_the_right_as_the_arrow_does():
    ring, row = lay_out("ring", 5, 30, 40), lay_out("row", 5, 30, 40)
    assert not LinearRing([cell.center for cell in ring.cells]).is_ccw
    assert not LinearRing(ring.way.flattened()).is_ccw
    assert all(one.center[0] < other.center[0] for one, other in pairwise(row.cells))
    assert row.way.points[0][0] < row.way.points[1][0]


@pytest.mark.parametrize("counter", [8, 16.25, 24])
def test_pits_follow_the_counter_and_the_largest_pile(counter):
    top, _, counters = build(counter=counter, challenges=0).kits[0].parts
    assert plain_game.top_pile((2, 2, 2, 2)) == 4
    four_in_a_circle = (1 + math.sqrt(2)) * counter
    assert isinstance(top.holes[0], Circle)
    assert four_in_a_circle < 2 * top.holes[0].radius <= four_in_a_circle + 7
    assert (counters.quantity, 2 * counters.outline.radius) == (8, counter)


def test_only_a_start_that_cannot_be_won_is_warned_of():
    assert not build(start="3,1,1,2,3").warnings
    assert "cannot be won" in build(pits=5).warnings[0]


def test_counters_too_large_for_a_jewel_case_are_warned_of():
    assert not build(edition="cd").warnings
    assert "stacked" in build(edition="cd", counter=20).warnings[0]


@pytest.mark.parametrize(
    ("given", "blamed"),
    [
        ({"pits": 25}, "pits"),
        ({"seeds": 1000}, "seeds"),
        ({"start": "400,1"}, "start"),
        ({"start": "0,0,0"}, "start"),
        ({"start": "1,2,3", "pits": 4}, "start"),
        ({"edition": "cd", "start": "1,2,3"}, "start"),
        ({"edition": "cd", "start": "1,2,3,4,5"}, "start"),
        ({"edition": "cd", "pits": 7}, "edition"),
        ({"pits": 24, "seeds": 1, "shape": "row", "counter": 40, "challenges": 1}, "counter"),
    ],
)
def test_a_board_that_makes_no_sense_is_refused(given, blamed):
    with pytest.raises(OptionError) as refusal:
        build(**given)
    assert refusal.value.option == blamed
