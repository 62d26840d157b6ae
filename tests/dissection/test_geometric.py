import math
from random import Random

import pytest
import shapely
from shapely.ops import split

from cutgen.base.deadline import Deadline
from cutgen.base.errors import LimitError
from cutgen.dissection.assembler import assemble
from cutgen.dissection.plane.figure import Figure
from cutgen.drawing.plane import Box, Move, polar
from cutgen.drawing.roles import CUT
from cutgen.drawing.shapes import Circle, Path, rectangle
from cutgen.files.outlines import read_outlines
from tests.dissections import (
    misfit,
    of_cells,
    random_dissection,
    scattered,
    tilings_by_brute_force,
)

DISC = Figure.of(Circle((0, 0), 50, CUT))


def count(pieces, target, **options):
    return assemble(pieces, target, use_lattice=False, **options).count


def curved(*vertices):
    """From (point, degrees that the edge after it turns)."""
    bulges = tuple(math.tan(math.radians(sweep) / 4) for _, sweep in vertices)
    return Figure.of(Path(tuple(point for point, _ in vertices), CUT, True, bulges))


def sector(degrees):
    return curved(((0, 0), 0), ((50, 0), degrees), (polar(50, degrees), 0))


def ring_sector(degrees):
    return curved(
        ((20, 0), 0), ((50, 0), degrees), (polar(50, degrees), 0), (polar(20, degrees), -degrees)
    )


def solved(pieces, target, seed=1):
    pieces, (target,) = scattered(pieces, seed), scattered([target], seed + 50)
    found = assemble(pieces, target, keep=5)
    assert all(misfit(pieces, each, target) < 2e-3 for each in found.solutions)
    return found.count


@pytest.mark.parametrize("seed", range(1, 9))
def test_it_counts_as_brute_force_does(seed):
    shapes, board = random_dissection(seed)
    one_sided = seed % 3 == 0
    pieces = scattered(map(of_cells, shapes), seed, flips=not one_sided)
    (target,) = scattered([of_cells(board)], seed, flips=False)
    expected = tilings_by_brute_force(shapes, board, one_sided)
    assert count(pieces, target, one_sided=one_sided) == expected


@pytest.mark.parametrize(
    ("angles", "necklaces"),
    [([90] * 4, 1), ([50, 70, 110, 130], 3), ([40, 40, 140, 140], 2), ([60, 60, 60, 80, 100], 2)],
)
def test_sectors_fill_a_disc_and_a_ring_as_beads_make_necklaces(angles, necklaces):
    assert solved(list(map(sector, angles)), DISC) == necklaces
    ring = Figure.of(Circle((0, 0), 50, CUT), [Circle((0, 0), 20, CUT)])
    assert solved(list(map(ring_sector, angles)), ring) == necklaces


def test_yin_and_yang_meet_in_cusps():
    drop = curved(((50, 0), 180), ((-50, 0), 180), ((0, 0), -180))
    assert solved([drop, drop], DISC) == 1


@pytest.mark.parametrize("seed", range(2))
def test_a_piece_outside_the_target_does_not_pay_for_a_gap(seed):
    drawn = "M0 {}a50 50 0 0 0 100 0a25 25 0 0 0 -50 0a25 25 0 0 1 -50 0z"
    paths = "".join(f'<path d="{drawn.format(y)}"/>' for y in (50, 250))
    head = '<svg width="400mm" height="400mm" viewBox="0 0 400 400">'
    regions = read_outlines(f"{head}{paths}</svg>".encode(), "drops.svg").regions
    drops = [Figure.of(region.outline) for region in regions]
    assert count(scattered(drops, seed) if seed else drops, DISC) == 1


def test_discs_and_the_stars_between_them():
    """Every edge leaves another at a tangent, and the whole has no corner."""
    star = curved(((10, 0), -90), ((0, 10), -90), ((-10, 0), -90), ((0, -10), -90))
    disc = Figure.of(Circle((0, 0), 10, CUT))
    drop = curved(((10, 0), 270), ((0, -10), -90), ((10, -20), -90), ((20, -10), -90))
    clover = curved(((0, 10), 270), ((-10, 0), 270), ((0, -10), 270), ((10, 0), 270))
    assert solved([star, *[disc] * 4], clover) == 1
    assert solved([drop, *[disc] * 3], clover) == 1


def test_a_rounded_target_has_no_corner_to_start_from():
    def end(length):
        return curved(
            *[((0, 0), 0), ((length - 10, 0), 90), ((length, 10), 0)],
            *[((length, 40), 90), ((length - 10, 50), 0), ((0, 50), 0)],
        )

    pieces = [end(22), end(31), Figure.rectangle(13, 50), Figure.rectangle(34, 50)]
    assert solved(pieces, Figure.of(rectangle(Box(0, 0, 100, 50), CUT, 10))) == 2


def cut_up(shape, seed, wave):
    """Into five pieces, along straight or wavy lines."""
    random, parts = Random(seed), [shape]
    while len(parts) < 5:
        *others, largest = sorted(parts, key=lambda part: part.area)
        x, y = largest.centroid.coords[0]
        across = Move(x + random.uniform(-6, 6), y + random.uniform(-6, 6), random.uniform(0, 180))
        line = across.points((n / 3, wave * math.sin(n / 25)) for n in range(-450, 450))
        halves = list(split(largest, shapely.LineString(line).simplify(1e-6)).geoms)
        parts = others + halves if min(half.area for half in halves) > 100 else parts
    return list(map(Figure.from_shapely, parts))


TURNS = [math.tau * step / 600 for step in range(600)]
ELLIPSE = shapely.Polygon([(70 * math.cos(turn), 45 * math.sin(turn)) for turn in TURNS])


@pytest.mark.parametrize("seed", range(8))
def test_corners_rounded_to_a_hundredth_of_a_millimetre_still_fit(seed):
    pieces = scattered(cut_up(shapely.box(0, 0, 100, 100), seed, wave=0), seed)
    corners = [[(round(x, 2), round(y, 2)) for x, y in p.paths()[0].points] for p in pieces]
    assert count(corners, Figure.rectangle(100, 100)) == 1


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
@pytest.mark.parametrize("shape", [shapely.box(0, 0, 100, 100), ELLIPSE], ids=["square", "ellipse"])
def test_free_curves_that_are_drawn_as_short_lines(shape, seed):
    assert solved(cut_up(shape, seed, wave=5), Figure.from_shapely(shape), seed) == 1


def test_a_search_from_no_corner_does_not_claim_to_be_complete():
    coin = DISC.shape - shapely.box(-12, -12, 12, 12)
    found = assemble(cut_up(coin, 1, wave=0), Figure.from_shapely(coin), most=1)
    assert (found.count, found.is_complete) == (1, False)


def test_a_bulge_fits_only_its_own_hollow():
    def halves(bulge, hollow):
        left = curved(((0, 0), 0), ((40, 0), bulge), ((40, 100), 0), ((0, 100), 0))
        return [left, curved(((40, 0), 0), ((100, 0), 0), ((100, 100), 0), ((40, 100), -hollow))]

    assert count(halves(60, 60), Figure.rectangle(100, 100)) == 1
    assert count(halves(60, 61), Figure.rectangle(100, 100)) == 0


def test_a_piece_may_lie_in_the_hole_of_another():
    frame = Figure.of([(0, 0), (90, 0), (90, 70), (0, 70)], [Circle((30, 30), 20, CUT)])
    assert solved([frame, Figure.of(Circle((0, 0), 20, CUT))], Figure.rectangle(90, 70)) == 1


def test_a_hole_may_touch_the_rim():
    target = Figure.of([(0, 0), (20, 0), (20, 30), (0, 30)], [[(10, 10), (0, 10), (10, 20)]])
    pieces = [
        [(20, 20), (20, 30), (10, 30)],
        [(0, 0), (10, 0), (10, 10), (0, 10)],
        [(10, 20), (10, 0), (20, 0), (20, 10)],
        [(0, 10), (10, 20), (20, 10), (20, 20), (10, 30), (0, 30)],
    ]
    assert count(scattered(pieces), target) == assemble(pieces, target).count == 2


def test_the_tip_of_one_part_may_touch_the_side_of_another():
    parts = [[(0, 0), (1, 0), (1, 2), (0, 1)], [(1, 1), (2, 0), (2, 2)]]
    pieces = [[(0, 0), (1, 0), (0, 1)]] * 5
    assert count(pieces, Figure.together(map(Figure.of, parts))) == 2
    parts = [[(0, 1), (2, 3), (0, 3)], [(1, 2), (1, 1), (2, 1), (2, 2)]]
    assert count(parts, Figure.together(map(Figure.of, parts))) == 1


def test_the_parts_of_a_target_may_lie_at_any_angle():
    small = Figure.rectangle(10, 20).transformed(Move(50, 0, 17))
    target = Figure.together([Figure.rectangle(20, 30), small])
    assert solved([Figure.rectangle(10, 20)] * 4, target) == 3


def test_it_stops_at_the_deadline():
    with pytest.raises(LimitError):
        count([Figure.rectangle(1, 2)] * 50, Figure.rectangle(10, 10), deadline=Deadline(0.05))
