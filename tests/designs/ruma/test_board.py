import math
from itertools import combinations, pairwise

import pytest
import shapely
from shapely import LinearRing

from cutgen.base.errors import OptionError
from cutgen.designs.ruma.art.ornament import numbered_ornament
from cutgen.designs.ruma.board.cells import cell_diameter, pile
from cutgen.designs.ruma.board.faces import Top
from cutgen.designs.ruma.board.layout import lay_out
from cutgen.designs.ruma.board.lid import clip_part, lid_part, ruma_diameter
from cutgen.designs.ruma.board.parts import wooden_parts
from cutgen.drawing.geometry import to_line, to_polygon
from cutgen.drawing.marks import Level, at_level, burns, cleared
from cutgen.drawing.plane import Move
from cutgen.drawing.shapes import Circle, Text
from tests.designs.ruma import plain_game
from tests.designs.ruma.products import build, crowded

SHAPES = ["ring", "row", "boat"]


def outlines(shapes):
    return [
        shapely.box(*each.bounds).exterior if isinstance(each, Text) else to_line(each, 0.05)
        for each in shapes
    ]


def lines_of(part):
    return [shape for shape in part.decoration if not isinstance(shape, Text)]


@pytest.mark.parametrize("count", [*range(1, 21), 48, 144])
def test_a_pile_lies_flat_in_its_cell(count):
    centers = [(12 * x, 12 * y) for x, y in pile(count)[1]]
    assert len(centers) == count
    assert all(math.dist(*pair) > 12 - 1e-6 for pair in combinations(centers, 2))
    assert 2 * max(math.hypot(*center) + 6 for center in centers) < cell_diameter(count, 12)


def test_small_piles_need_no_more_room_than_the_best_known_packings():
    best = [1, 2, 2.155, 2.414, 2.701, 3, 3, 3.305, 3.613]
    assert [pile(count)[0] for count in range(1, 10)] == pytest.approx(best, abs=1e-3)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("pits", [1, 2, 3, 4, 5, 11, 24])
@pytest.mark.parametrize(("pit", "ruma"), [(25, 25), (35, 40), (45, 120), (180, 200)])
def test_cells_and_plates_keep_clear_of_each_other_and_of_the_edge(shape, pits, pit, ruma):
    top = Top(lay_out(shape, pits, pit, ruma), numbered_ornament(1))
    layout = top.layout
    assert [2 * cell.radius for cell in layout.cells] == [pit] * pits + [ruma]
    for one, other in combinations(layout.cells, 2):
        assert math.dist(one.center, other.center) - one.radius - other.radius > 4.99
    edge = to_polygon(layout.outline, tolerance=0.05)
    places = [to_polygon(each, tolerance=0.02) for each in (*top.halos, *top.plates)]
    assert edge.buffer(-2).contains(shapely.union_all(places))
    assert len(shapely.STRtree(places).query(places, "dwithin", 0.5).T) == len(places)
    turned_over = layout.outline.transformed(Move(2 * layout.outline.bounds.center[0], mirror=True))
    assert edge.hausdorff_distance(to_polygon(turned_over, tolerance=0.05)) < 0.1


def assert_well_engraved(shape, pits, pit, ruma, ornament):
    top = Top(lay_out(shape, pits, pit, ruma), numbered_ornament(ornament))
    parts = wooden_parts(top, (1,) * pits, 4)
    for part in parts:
        wood = to_polygon(part.outline, part.holes, tolerance=0.02).buffer(-0.5)
        shapely.prepare(wood)
        assert shapely.contains(wood, outlines(part.decoration)).all(), part.name
        assert all(curve.closed for curve in burns(part.decoration, can_fill=True).filled)
    # The shaft and the head of an arrow meet, and nothing else does.
    assert len(crowded(lines_of(parts.top))) == len(top.layout.ways)
    assert crowded([shape for shape in lines_of(parts.base) if shape.weight == 1]) == []
    assert len(parts.top.decoration.shapes) < 8000


@pytest.mark.parametrize("shape", SHAPES)
def test_engraving_stays_on_the_wood_with_its_lines_apart(shape):
    assert_well_engraved(shape, 4, 35, 40, 1 + SHAPES.index(shape))


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("pits", [1, 2, 5, 12])
@pytest.mark.parametrize(("pit", "ruma"), [(25, 25), (40, 45), (45, 120), (180, 200)])
def test_engraving_is_as_sound_on_boards_of_other_sizes(shape, pits, pit, ruma):
    assert_well_engraved(shape, pits, pit, ruma, pits + ruma + len(shape))


@pytest.mark.parametrize("shape", SHAPES)
def test_without_decoration_a_player_still_has_numbers_arrows_and_the_ruma(shape):
    top, base, *_ = build(shape=shape, challenges=0).kits[0].parts
    bare, simple = (at_level(top.decoration, level) for level in (Level.NONE, Level.SIMPLE))
    assert [each.text for each in bare if isinstance(each, Text)] == ["1", "2", "3", "4", "RUMA"]
    (halo,) = [each for each in bare if isinstance(each, Circle)]
    assert halo.center == top.holes[-1].center
    assert len(bare.shapes) < len(simple.shapes) < 100 < len(top.decoration.shapes)
    assert base.decoration.shapes
    assert not at_level(base.decoration, Level.SIMPLE).shapes


@pytest.mark.parametrize("shape", SHAPES)
def test_the_places_for_a_name_and_an_inscription_come_free(shape):
    top, _, lid, *_ = build(shape=shape, challenges=0).kits[0].parts
    for part, box in ((top, top.inscription_box), (lid, lid.label_box)):
        assert box.width > 22
        assert box.height > 5
        assert to_polygon(part.outline, part.holes).contains(shapely.box(*box))
        left = outlines(cleared(part.decoration, box))
        assert not shapely.intersects(shapely.box(*box), left).any()


@pytest.mark.parametrize("seeds", [1, 2, 8, 10, 37, 300])
@pytest.mark.parametrize("counter", [4, 10, 19, 40])
def test_the_clip_grips_the_ruma_around_all_the_counters_and_under_the_lid(seeds, counter):
    ruma = ruma_diameter(seeds, counter)
    clip = to_polygon(clip_part(ruma, seeds, counter).outline, tolerance=0.01)
    centre = shapely.Point(0, 0)
    outside = 2 * max(math.hypot(*point) for point in clip.exterior.coords)
    squeeze = outside - ruma
    assert 0.6 < squeeze < ruma / 35
    assert 2 * clip.distance(centre) - squeeze > pile(seeds)[0] * counter + 0.9
    assert outside / 2 - clip.distance(centre) > 2.45
    gap = 2 * shapely.LineString([(0, 0), (0, ruma)]).distance(clip)
    assert gap > math.pi * squeeze
    lid = lid_part(ruma, numbered_ornament(seeds))
    assert 2 * lid.outline.radius > outside


def test_a_base_too_small_for_the_rules_stays_plain_and_says_so():
    product = build(shape="row", pits=1, seeds=1)
    assert not product.kits[0].parts[1].decoration.shapes
    assert "too small for the rules" in product.facts[-1]


def test_nine_usual_boards_fit_a_square_of_400_mm_with_margins_gaps_and_kerf():
    assert 3 * (build().kits[0].parts[0].bounds.width + 0.25) + 2 * 2 + 2 * 5 <= 400


def test_play_runs_clockwise_or_to_the_right_as_the_arrows_do():
    ring, row = lay_out("ring", 5, 30, 40), lay_out("row", 5, 30, 40)
    assert not LinearRing([cell.center for cell in ring.cells]).is_ccw
    assert not LinearRing(ring.ways[0].flattened()).is_ccw
    assert all(one.center[0] < other.center[0] for one, other in pairwise(row.cells))
    assert all(way.points[0][0] < way.points[1][0] for way in row.ways)


@pytest.mark.parametrize("counter", [8, 16.25, 24])
def test_pits_follow_the_counter_and_the_largest_pile(counter):
    top, *_, counters = build(counter=counter, challenges=0).kits[0].parts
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


@pytest.mark.parametrize("ruma", [25, 30, 40, 75, 300])
@pytest.mark.parametrize("number", [1, 2])
def test_the_lines_on_a_lid_meet_or_keep_apart(ruma, number):
    lid = lid_part(ruma, numbered_ornament(number))
    assert [place for place in crowded(lines_of(lid)) if place[0] > 0] == []
